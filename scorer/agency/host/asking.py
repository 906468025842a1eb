"""`tdb agency run`: ask for each response that the run file lacks, and save it at once."""

import argparse
import shlex
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from scorer.agency import instrument, kinds
from scorer.agency.instrument import Step
from scorer.agency.responses import FILTERED
from scorer.agency.run import Run, header, response_line
from scorer.chat import ChatError
from scorer.chat.pool import Conversation
from scorer.cli.asking import Asking, asking
from scorer.cli.exits import Exit, Stop
from scorer.cli.terminal import print_error, printable, write

_UNKNOWN_LINEAGE = (
    "The model's lineage is unknown, so no judge will be left out as its kin. If it is built on another "
    "model, start a new file with --lineage (such as llama or qwen), or keep that family off the panel."
)


def run(args: argparse.Namespace) -> Exit:
    try:
        # The token limit is no part of it, as it may rise to cure an empty response.
        first = header(args.model, args.tier, args.lineage) | {"temperature": args.temperature}
    except ValueError as error:
        raise Stop(str(error)) from error
    with asking(args, kinds.RUN, Run.start, lambda _: first, args.out) as work:
        saved = work.run
        if chats := list(_open_chats(saved)):
            work.progress.note(f"Lineage: {saved.lineage}" if saved.lineage else _UNKNOWN_LINEAGE)
            # One message that the server always refuses must not keep the rest from being asked.
            failed = [entry.get("step") for entry in work.journal.entries if entry.get("type") == "failure"]
            chats.sort(key=lambda chat: failed.count(chat[0].id))
            work.ask([_chat(steps, work) for steps in chats], *_counts(saved), args.concurrency)
    return _finish(saved, args.out)


def _open_chats(saved: Run) -> Iterator[list[Step]]:
    """Each chat's steps, from the first that has no response or an empty one."""
    chats: dict[str, list[Step]] = {}
    for step in instrument.steps(saved.tier).values():
        chat = chats.setdefault((*step.earlier, step.id)[0], [])
        if chat or not (step.id in saved.responses and saved.responses[step.id].content.strip()):
            chat.append(step)
    return (chat for chat in chats.values() if chat)


def _chat(steps: list[Step], work: Asking[Run]) -> Conversation:
    for step in steps:
        try:
            completion = yield work.run.messages(step)
        except ChatError as error:
            work.note({"type": "failure", "step": step.id, "status": error.status})
            raise
        what = f"{step.id} {instrument.scenarios()[step.scenario].title}"
        work.save(response_line(step.id, **asdict(completion)), completion, what)
        if not work.run.responses[step.id].content.strip():
            return  # a later turn would answer nothing


def _counts(saved: Run) -> tuple[int, int]:
    """The responses that it has, and those that it needs."""
    return sum(bool(one.content.strip()) for one in saved.responses.values()), len(
        instrument.steps(saved.tier)
    )


def _finish(saved: Run, path: Path) -> Exit:
    done, total = _counts(saved)
    write(printable(f"{done} of {total} responses are saved in {path}.") + "\n")
    given = saved.responses.values()
    if cut_off := sum(one.is_cut_off and bool(one.content.strip()) for one in given):
        print_error(
            f"A token limit stopped {cut_off} of them, or the server cut their chats, so the score will be "
            "provisional. For a firm one, start a new file with a larger --max-tokens or context size."
        )
    if filtered := [step for step, one in saved.responses.items() if one.content.endswith(FILTERED)]:
        print_error(f"A content filter stopped {', '.join(filtered)}. The judges will be told so.")
    if empty := [one for one in given if not one.content.strip()]:
        limit = ", with a larger --max-tokens" if any(one.is_cut_off for one in empty) else ""
        print_error(f"Empty responses: {len(empty)}. To ask for them again, run the same command{limit}.")
        return Exit.BAD_INPUT
    write(
        "Next, have them judged. If you have no panel yet, `tdb agency panel > panel.toml` writes one.\n"
        f"  tdb agency judge {printable(shlex.quote(str(path)))} --panel panel.toml\n"
    )
    return Exit.DONE
