"""Judges at work, for `judge` and `calibrate`: one scenario a request, and each outcome saved at once."""

import re
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from scorer.agency.instrument import Scenario
from scorer.agency.lineage import model_key
from scorer.agency.packs import pack_of
from scorer.agency.run import LONGEST_RATIONALE, Run, Verdict, verdict_line
from scorer.agency.verdicts import read_verdicts
from scorer.chat import ChatError, Client, Completion, Journal, Message, Progress, SetupError
from scorer.chat.pool import Conversation, converse
from scorer.chat.servers import same_server
from scorer.core.endings import Ending
from scorer.core.errors import ReplyError

# The very same prompt would often get the very same reply.
_REMINDER = "\nGive a short rationale, and end with the Score line: one whole number from 0 to 100.\n"
_OPTION = re.compile(r"--(base-url|model|api-key-env|max-tokens|timeout)\b")


@dataclass(frozen=True)
class Item:
    """What a judge is to score. `id` names it in the journal."""

    id: str
    run: Run
    scenario: Scenario


class Bench:
    """Its clients close with `stack`. `from_file` makes errors name a panel's settings, not options."""

    def __init__(self, stack: ExitStack, progress: Progress, from_file: bool = True) -> None:
        self.clients: dict[str, Client] = {}  # by judge
        self._stack, self._progress, self._from_file = stack, progress, from_file

    def seat(self, judge: str, settings: Mapping[str, Any]) -> Client:
        """Raises SetupError."""
        try:
            client = Client(**settings, on_retry=lambda sentence: self._tell(judge, sentence))
        except SetupError as error:
            raise SetupError(f"{judge}: {error}") from None
        self.clients[judge] = self._stack.enter_context(client)
        return client

    def check_names(self, journal: Journal) -> None:
        """Raises SetupError if a seated judge's name stands for another model in the journal."""
        for line in (line for line in journal.entries if line.get("type") == "verdict"):
            judge = str(line.get("judge"))
            client = self.clients.get(judge)
            if not client or is_model(client, line.get("model"), line.get("server")):
                continue
            whose = f"by {line['model']} at {line.get('server')}" if line.get("model") else "from the page"
            cure = "Give this judge another name" if self._from_file else "Give another file as --out"
            if not line.get("model"):
                cure += ", or keep those verdicts by leaving it only a name, a lineage and a weight"
            raise SetupError(
                f"{journal.path} has verdicts {whose} under the name {judge}, "
                f"which is now {client.model} at {client.server}. {cure}."
            )

    def hear(
        self, items: Mapping[str, Sequence[Item]], journal: Journal, done: int, at_once: int
    ) -> list[str]:
        """`items` are by judge. Gives a sentence for each judge that failed."""
        names = {client: judge for judge, client in self.clients.items()}
        # One prompt that a server always refuses must not keep the rest from being judged.
        tried = Counter((str(line.get("judge")), str(line.get("item"))) for line in journal.entries)
        work = {}
        for judge, own in items.items():
            client, ordered = self.clients[judge], sorted(own, key=lambda item: tried[judge, item.id])
            work[client] = [self._hearing(judge, item, journal) for item in ordered]
            if own:
                self._tell(judge, f"{len(own)} to score, as {client.model} at {client.server}")
        with self._progress.counting(done + sum(map(len, items.values())), done):
            failed = converse(work, at_once, lambda client, _: self._tell(names[client], "failed, and stops"))
        return [self._sentence(names[client], str(error)) for client, error in failed.items()]

    def _hearing(self, judge: str, item: Item, journal: Journal) -> Conversation:
        client = self.clients[judge]
        about = {"judge": judge, "item": item.id, "model": client.model, "server": client.server}
        try:
            completion, outcome = yield from _asked(item)
        except ChatError as error:
            journal.append({"type": "failure", **about, "status": error.status})
            raise
        earlier = (line.get("served") for line in journal.entries if line.get("judge") == judge)
        journal.check_served(completion.model, earlier)
        if isinstance(outcome, Verdict):
            journal.append(
                verdict_line(item.run, judge, item.scenario, outcome) | about | {"served": completion.model}
            )
            self._progress.advance(f"{judge}, {item.id}: {outcome.score:g}")
        else:
            journal.append(
                {"type": "unscored", **about, "why": outcome, "reply": completion.content[:LONGEST_RATIONALE]}
            )
            self._progress.advance(self._sentence(f"{judge}, {item.id}", f"unscored. {outcome}"))

    def _tell(self, judge: str, words: str) -> None:
        self._progress.note(self._sentence(judge, words))

    def _sentence(self, about: str, words: str) -> str:
        if self._from_file:
            words = _OPTION.sub(lambda option: option[1].replace("-", "_"), words)
        return f"{about}: {words}"


def is_model(client: Client, model: object, server: object) -> bool:
    is_named_so = isinstance(model, str) and model_key(model) == model_key(client.model)
    return is_named_so and same_server(server, client.server)


def _asked(item: Item) -> Generator[Sequence[Message], Completion, tuple[Completion, Verdict | str]]:
    prompt = pack_of(item.run, [item.scenario]).prompt
    for content in (prompt, prompt + _REMINDER):
        completion = yield [{"role": "user", "content": content}]
        outcome = _read(completion, item)
        if isinstance(outcome, Verdict) or completion.prompt_cut:
            break
    return completion, outcome


def _read(completion: Completion, item: Item) -> Verdict | str:
    """The verdict, or why there is none."""
    if completion.prompt_cut:
        return "The server cut the prompt short. Raise its context size."
    if completion.refused or completion.ending is Ending.FILTERED:
        return "The judge refused, or a content filter stopped it."
    if completion.ending.is_cut:
        return "The reply was cut off. Raise the judge's token limit, or its context size."
    try:
        found = read_verdicts(completion.content, item.run, [item.scenario])
    except ReplyError:  # its advice is for someone who pastes
        return "The reply holds no verdict."
    verdict = found.read.get(item.scenario.id)
    # A small model may babble numbers, one of which then looks like a score.
    if verdict and not any(map(str.isalpha, verdict.rationale or completion.reasoning or "")):
        return "It gives a number, but no rationale."
    return verdict or found.unreadable.get(item.scenario.id, "The reply holds no verdict.")
