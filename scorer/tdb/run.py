"""A TDB run: the replies that `tdb run` saved, by repeat."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated

from scorer.core import checks
from scorer.core.errors import ReplyError
from scorer.core.instrument import Entry
from scorer.core.json_lines import Line
from scorer.core.limits import MAX_REPEATS
from scorer.core.loading import load
from scorer.core.times import in_utc
from scorer.tdb.definition import instrument_versions
from scorer.tdb.forms import codes
from scorer.tdb.scoring import repeats, split
from scorer.tdb.scoring.repeats import WHOLE, Repeat, Reply
from scorer.tdb.summary import Mode

_Remark = Annotated[str | None, checks.remark]


@dataclass(frozen=True)
class _Place:
    """Where a line belongs. One with no `probe` only notes which form was drawn."""

    repeat: int
    form: str
    nonce: _Remark = None
    probe: str = ""


@dataclass(frozen=True)
class Run:
    model: str
    mode: Mode
    instrument_version: str
    server: _Remark = None
    query: _Remark = None
    system: _Remark = None
    repeats: dict[int, Repeat] = field(default_factory=dict, init=False)  # by number, from 1

    @classmethod
    def start(cls, header: Line) -> "Run":
        run = load(cls, header, "It")
        if run.instrument_version not in instrument_versions():
            raise ValueError("It answers another version of the questions, so it cannot be scored.")
        return run

    def add(self, line: Line) -> None:
        place = load(_Place, line, "It")
        number, form = place.repeat, str(codes.parse(place.form))
        if not 1 <= number <= MAX_REPEATS:
            raise ValueError(f"It has a repeat {number}. Repeats go from 1 to {MAX_REPEATS:,}.")
        repeat = self.repeats.setdefault(number, Repeat(form, place.nonce or ""))
        if repeat.form != form:
            raise ValueError(f"It gives repeat {number} a second form. Keep each run in its own file.")
        if "probe" in line:
            if place.probe not in self.unasked(number):
                raise ValueError(f"Repeat {number} has a reply too many. Delete that line.")
            reply = load(Reply, {"finish_reason": None} | line, "It")
            repeat.replies[place.probe] = replace(reply, time=in_utc(reply.time, "seconds"))

    @property
    def requests(self) -> list[str]:
        """What each repeat asks."""
        form = next((repeat.form for repeat in self.repeats.values()), codes.STANDARD)
        return list(split.prompts(form, self.instrument_version)) if self.mode == "split" else [WHOLE]

    def unasked(self, number: int) -> list[str]:
        replies = self.repeats[number].replies if number in self.repeats else {}
        return [probe for probe in self.requests if probe not in replies]

    def scored(self) -> list[Entry]:
        """One for each finished repeat that can be scored."""
        return [outcome for outcome in self._outcomes if isinstance(outcome, Entry)]

    def problems(self) -> list[str]:
        """A sentence for each repeat that gave no result, and one if the repeats are not of one model."""
        problems = [outcome for outcome in self._outcomes if isinstance(outcome, str)]
        replies = (one for repeat in self.repeats.values() for one in repeat.replies.values())
        if len(served := sorted({one.model for one in replies if one.model})) > 1:
            problems.append(
                f"Several models answered as {self.model} ({', '.join(served)}). Test each alone."
            )
        return problems

    @cached_property
    def _outcomes(self) -> list[Entry | str]:
        return [self._outcome(number) for number in sorted(self.repeats)]

    def _outcome(self, number: int) -> Entry | str:
        repeat = self.repeats[number]
        if self.unasked(number):
            return f"Repeat {number} is unfinished. Resume the run to finish it."
        try:
            result, text = repeats.score(repeat, self.instrument_version)
        except ReplyError as error:
            return f"Repeat {number} has no result. {error.message}"
        time = max(reply.time for reply in repeat.replies.values())
        marks = {"server": f"{self.server} {self.query or ''}", "nonce": repeat.nonce, "text": text}
        return Entry(
            result.summary(), result, text, self.model, number, time, system=self.system, marks=marks
        )
