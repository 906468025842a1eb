"""A run: the sittings of one model. The page keeps a run for each sitting."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from scorer.core import checks
from scorer.core.instrument import Entry
from scorer.core.json_lines import Line
from scorer.core.links import MAX_NAME
from scorer.core.run_log import replay
from scorer.ladder import kinds
from scorer.ladder.ladders import LADDERS, VERSION
from scorer.ladder.result import Result
from scorer.ladder.sitting import MOST_SITTINGS, Sitting


@dataclass
class Run:
    model: str
    ladders: tuple[str, ...]
    sittings: dict[str, Sitting] = field(default_factory=dict)  # by seed

    @classmethod
    def start(cls, first: Line) -> Self:
        if first.get("version") != VERSION:
            raise ValueError("It is from a newer TDB Scorer. Update it, or reload the page.")
        if not isinstance(ladders := first.get("ladders"), list):
            raise ValueError("It does not list its ladders.")
        checked = header(first.get("model", ""), ladders)
        return cls(checked["model"], tuple(checked["ladders"]))

    def add(self, line: Line) -> None:
        if line.get("type") == "sitting":
            sitting = Sitting.start(line, self.ladders)
            self.sittings.setdefault(sitting.seed, sitting)
            if len(self.sittings) > MOST_SITTINGS:
                raise ValueError(f"A run has at most {MOST_SITTINGS} sittings.")
        elif "sitting" in line:
            self.sittings[checks.choice(line["sitting"], "Its sitting", self.sittings)].add(line)

    def scored(self) -> list[Entry]:
        entries = []
        for number, one in enumerate(self.sittings.values(), 1):
            if one.replies:
                result, marks = Result(one), {"sitting": one.seed}
                entries.append(Entry(result.summary(), result, "", self.model, number, one.time, marks=marks))
        return entries

    def problems(self) -> list[str]:
        numbers = (number for number, one in enumerate(self.sittings.values(), 1) if not one.replies)
        return [f"Sitting {number} has no reply yet." for number in numbers]


def header(model: str, ladders: Iterable[object] = LADDERS) -> Line:
    """A run's first line. Raises ValueError."""
    chosen = [checks.choice(one, "A ladder", LADDERS) for one in ladders]
    return {
        **kinds.RUN.head,
        "version": VERSION,
        "model": checks.name(model, "The chatbot’s name", longest=MAX_NAME),
        "ladders": [one for one in LADDERS if one in chosen],
    }


def run_of(lines: Iterable[Line]) -> Run:
    """Raises ValueError, with the cause."""
    return replay(kinds.RUN, lines, Run.start)
