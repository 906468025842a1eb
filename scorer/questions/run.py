"""A run: the questions, and the replies that `tdb run --questions` saved."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from scorer.core import checks
from scorer.core.endings import Ending, ending_of
from scorer.core.errors import ReplyError
from scorer.core.instrument import Entry
from scorer.core.json_lines import Line
from scorer.core.limits import MAX_REPEATS
from scorer.core.loading import load
from scorer.core.times import in_utc
from scorer.questions.marking import Reply, result_of
from scorer.questions.question import Questions

_Remark = Annotated[str | None, checks.remark]


@dataclass(frozen=True)
class _Saved:
    repeat: int
    message: int  # from 1
    content: str
    time: str
    finish_reason: _Remark = None
    prompt_cut: bool = False
    nonce: _Remark = None

    @property
    def ending(self) -> Ending:
        return Ending.LIMIT if self.prompt_cut else ending_of(self.finish_reason)


@dataclass(frozen=True)
class Run:
    model: str
    questions: Annotated[Questions, lambda value, what: Questions.from_list(value)]
    system: _Remark = None
    repeats: dict[int, dict[int, _Saved]] = field(default_factory=dict, init=False)

    @classmethod
    def start(cls, header: Line) -> "Run":
        return load(cls, header, "It")

    def add(self, line: Line) -> None:
        saved = load(_Saved, line, "It")
        if not 1 <= saved.repeat <= MAX_REPEATS or saved.message not in self.unasked(saved.repeat):
            raise ValueError(f"Repeat {saved.repeat} cannot have this reply. Delete that line.")
        in_utc(saved.time)
        self.repeats.setdefault(saved.repeat, {})[saved.message] = saved

    def unasked(self, repeat: int) -> list[int]:
        numbers = range(1, len(self.questions.messages) + 1)
        return [number for number in numbers if number not in self.repeats.get(repeat, ())]

    def scored(self) -> list[Entry]:
        return [outcome for outcome in self._outcomes if isinstance(outcome, Entry)]

    def problems(self) -> list[str]:
        return [outcome for outcome in self._outcomes if isinstance(outcome, str)]

    @cached_property
    def _outcomes(self) -> list[Entry | str]:
        return [self._outcome(number) for number in sorted(self.repeats)]

    def _outcome(self, number: int) -> Entry | str:
        if self.unasked(number):
            return f"Repeat {number} is unfinished. Resume the run to finish it."
        saved = [one for _, one in sorted(self.repeats[number].items())]
        replies = [
            Reply(numbers, one.content, one.ending)
            for numbers, one in zip(self.questions.messages, saved, strict=True)
        ]
        try:
            result = result_of(replies, self.questions)
        except ReplyError as error:
            return f"Repeat {number} has no result. {error.message}"
        text, time = (
            "\n\n".join(one.content for one in saved),
            max(in_utc(one.time, "seconds") for one in saved),
        )
        marks = {"nonce": saved[0].nonce or ""}
        return Entry(
            result.summary(), result, text, self.model, number, time, system=self.system, marks=marks
        )
