"""A comparison, as the Compare page keeps it: its candidates, and what was pasted, opened and marked.

It is a list of lines, in which a later one replaces an earlier one about the same thing.
docs/compare.md gives the format.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Annotated, Any, Protocol, cast

from scorer import stored
from scorer.core import checks, registry
from scorer.core.instrument import Entry
from scorer.core.json_lines import Json, Line
from scorer.core.kinds import COMPARISON, kind_of
from scorer.core.links import MAX_NAME
from scorer.core.loading import load
from scorer.core.run_log import replay
from scorer.lineup.answers import with_marks
from scorer.lineup.candidates import by_candidate

MOST_ROUNDS = 20

Step = tuple[int, int, int]  # a round, a candidate and a message, each from 1


class Pasting(Protocol):
    """An instrument's module `pasting`, if the Compare page can lead through its messages.

    `test` is what was chosen at the start, as JSON text, and `form` what was drawn for one round.
    """

    def settled(self, chosen: Any, /) -> Any:
        """The test as it is stored. Raises ValueError."""

    def draw(self, test: str, like: str | None, /) -> str:
        """`like` is an earlier round's form."""

    def prompts(self, test: str, form: str, /) -> Sequence[str]: ...

    def taken(self, test: str, form: str, message: int, text: str, is_whole: bool, /) -> str:
        """The reply in a text. Raises ReplyError: "cut-off" or "incomplete" where `is_whole` would help."""

    def entry(self, test: str, form: str, replies: Sequence[str], /) -> Entry: ...


def _name(value: object, what: str) -> str:
    return checks.name(value, "A chatbot's name", may_be_empty=True, longest=MAX_NAME)


@dataclass(frozen=True)
class _Candidate:
    candidate: int
    name: Annotated[str, _name]  # empty once it is removed


@dataclass(frozen=True)
class _Round:
    round: int
    form: str


@dataclass(frozen=True)
class _Reply:
    round: int
    candidate: int
    message: int
    content: str


@dataclass(frozen=True)
class File:
    name: str
    text: str
    candidates: dict[str, int]  # by the name under which the file has each


@dataclass(frozen=True)
class _Mark:
    answer: str
    choice: str  # empty once it is taken back


@dataclass
class Comparison:
    instrument: str
    test: str
    all_names: dict[int, str] = field(default_factory=dict)
    forms: dict[int, str] = field(default_factory=dict)  # by round
    replies: dict[Step, str] = field(default_factory=dict)
    files: list[File] = field(default_factory=list)
    marks: dict[str, str] = field(default_factory=dict)

    @classmethod
    def start(cls, header: Line) -> "Comparison":
        return cls(
            checks.choice(header.get("takes"), "Its test", registry.PACKAGES), json.dumps(header.get("test"))
        )

    def add(self, line: Line) -> None:
        """Raises ValueError."""
        match checks.choice(line.get("type"), "Its type", ["candidate", "round", "reply", "file", "mark"]):
            case "candidate":
                named = load(_Candidate, line, "It")
                self.all_names[named.candidate] = named.name
            case "round":
                drawn = load(_Round, line, "It")
                self.forms.setdefault(
                    checks.choice(drawn.round, "A round", range(1, MOST_ROUNDS + 1)), drawn.form
                )
            case "reply":
                reply = load(_Reply, line, "It")
                self.replies[reply.round, reply.candidate, reply.message] = reply.content
            case "file":
                self.files.append(load(File, line, "It"))
            case "mark":
                mark = load(_Mark, line, "It")
                self.marks[mark.answer] = mark.choice

    @property
    def names(self) -> dict[int, str]:
        return {number: name for number, name in self.all_names.items() if name}

    @property
    def pasting(self) -> Pasting:
        if not registry.has_part(self.instrument, "pasting"):
            raise ValueError(
                f"{registry.name(self.instrument)} is taken on its own page. Open its run files here."
            )
        return cast(Pasting, registry.part(self.instrument, "pasting"))

    def prompts(self, round_number: int) -> Sequence[str]:
        return self.pasting.prompts(self.test, self.forms[round_number])

    @property
    def steps(self) -> list[Step]:
        """Round by round, so that the first round gives a table."""
        messages = {one: range(1, len(self.prompts(one)) + 1) for one in sorted(self.forms)}
        return [(one, name, message) for one in messages for name in self.names for message in messages[one]]

    @cached_property
    def models(self) -> dict[str, list[Entry]]:
        """With a person's marks. A candidate with no result yet has an empty list."""
        found = [
            (self.names[number], with_marks(entry, self.marks))
            for number, entry in self._entries()
            if number in self.names
        ]
        present = {name for name, _ in found}
        return by_candidate(found) | {name: [] for name in self.names.values() if name not in present}

    def _entries(self) -> Iterator[tuple[int, Entry]]:
        for number in self.names:
            for one, form in sorted(self.forms.items()):
                texts = [
                    self.replies.get((one, number, place + 1)) for place in range(len(self.prompts(one)))
                ]
                if None not in texts:
                    yield number, _pasted(self.instrument, self.test, form, tuple(texts))
        for file in self.files:
            for entry in opened(file.text, self.instrument).entries:
                if (owner := file.candidates.get((entry.model or "").casefold())) is not None:
                    yield owner, entry


@lru_cache(maxsize=256)
def _pasted(instrument: str, test: str, form: str, texts: tuple[str, ...]) -> Entry:
    """The page sends all of its lines with each call, and few of them are new."""
    return cast(Pasting, registry.part(instrument, "pasting")).entry(test, form, texts)


@lru_cache(maxsize=64)
def opened(text: str, instrument: str | None = None) -> stored.Stored:
    """The results in one of our own files, or of a plain reply. Raises ValueError."""
    kind = kind_of(text)
    if kind is None:
        return stored.Stored.of(registry.part(registry.default_id(), "replies.entries").entries_in(text))
    return stored.entries_in(text, kind, instrument)


def comparison_of(lines: Iterable[Json]) -> Comparison:
    """Raises ValueError, with the cause."""
    return replay(COMPARISON, lines, Comparison.start)
