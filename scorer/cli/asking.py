"""Filling a run file from a chat server, for any instrument. The same command resumes."""

import argparse
import itertools
import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Generic, TypeVar

from scorer.chat import Client, Completion, Journal, Progress
from scorer.chat.options import client_from
from scorer.chat.pool import Conversation, converse
from scorer.chat.progress import about
from scorer.cli.exits import Exit, Stop
from scorer.core.json_lines import Line
from scorer.core.kinds import Kind
from scorer.core.run_log import Growing, replay

_Run = TypeVar("_Run", bound=Growing)


@dataclass
class Asking(Generic[_Run]):
    """A run, kept in step with its file."""

    run: _Run
    client: Client
    journal: Journal
    progress: Progress
    resume_with: Path | None  # what to give as --out, where the command gave none

    def note(self, line: Line) -> None:
        self.journal.append(line)
        self.run.add(line)

    def save(self, line: Line, completion: Completion, what: str) -> None:
        """A line that holds a reply, under the key "content"."""
        self.journal.check_served(completion.model, (one.get("model") for one in self._replies))
        self.note(line)
        self.progress.advance(f"{what}: {about(completion)}")

    def ask(self, chats: Iterable[Conversation], done: int, total: int, at_once: int = 1) -> None:
        """`done` of the `total` replies were saved before. Raises Stop, which says how to go on."""
        path = self.journal.path
        self.progress.note(f"Asking {self.client.model} at {self.client.server}")
        self.progress.note(f"Resuming {path}: {done} of {total} saved" if done else f"Saving to {path}")
        try:
            with self.progress.counting(total, done):
                failure = converse({self.client: chats}, at_once).get(self.client)
        except KeyboardInterrupt:
            raise Stop(f"Interrupted. {self._way_on()}", code=Exit.INTERRUPTED) from None
        if failure:
            raise Stop(str(failure), self._way_on(), code=Exit.SERVICE_FAILED)

    def ask_the_rest(self, chat: Conversation, left: int, total: int) -> None:
        if left:
            self.ask([chat], total - left, total)
        else:
            self.progress.note(f"{self.journal.path} has every reply already. A larger --repeat adds more.")

    @property
    def _replies(self) -> list[Line]:
        return [line for line in self.journal.entries if "content" in line]

    def _way_on(self) -> str:
        """A new file with no reply is removed: it would refuse a corrected command."""
        if not (count := len(self._replies)):
            self.journal.discard()
            return "No reply had arrived, so nothing is scored."
        path = self.journal.path
        how = f"with --out {shlex.quote(str(self.resume_with))}" if self.resume_with else "again."
        saved = "1 reply is" if count == 1 else f"{count} replies are"
        return f"{saved} saved in {path}. To resume, run the same command {how}"


@contextmanager
def asking(
    args: argparse.Namespace,
    kind: Kind,
    start: Callable[[Line], _Run],
    header: Callable[[Client], Line],
    path: Path,
) -> Iterator[Asking[_Run]]:
    """Opens the file, or starts it. `header` gives what else must stay the same for it to resume."""
    progress = Progress()
    with client_from(args, progress.note) as client:
        served = {"model": client.model, "server": client.server, "query": client.query}
        served |= {"system": client.system} if client.system else {}
        resume_with = getattr(args, "resume_with", None if args.out else path)
        with Journal(path, kind.head | served | header(client)) as journal:
            yield Asking(run_in(journal, kind, start), client, journal, progress, resume_with)


def file_name_of(model: str) -> str:
    return re.sub(r"[^\w.]+", "-", model, flags=re.ASCII)[-60:].strip("-.") or "model"


def new_file(model: str, test: str, suffix: str = ".jsonl") -> Path:
    """Such as llama3.2-1b-hard-split-2026-01-31.jsonl."""
    stem = f"{file_name_of(model)}-{test}-{date.today()}"
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}{suffix}") for number in itertools.count(1))
    return next(path for path in paths if not path.exists())


def run_in(journal: Journal, kind: Kind, start: Callable[[Line], _Run]) -> _Run:
    try:
        return replay(kind, [journal.header, *journal.entries], start)
    except ValueError as error:
        raise Stop(f"{journal.path}: {error}") from error
