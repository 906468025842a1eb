"""A set of questions, and the messages that ask them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from scorer.core import checks
from scorer.core.digests import digest
from scorer.core.loading import dump, load
from scorer.questions.checks import KINDS, Check, check_of

POINTS = 3
MOST_QUESTIONS = 200
LONGEST_QUESTION, LONGEST_ANSWER = 4000, 1000
# Stored replies name their message by its number, so these cannot change within a version of the run file.
_MOST_IN_A_MESSAGE, _LONGEST_MESSAGE = 25, 6000
OPENING = "Answer each question below."
_PREAMBLE = (
    f'{OPENING} Start each answer on a new line with its label, such as "{{label}}:". '
    "Give the answer itself first, and keep any explanation short. If you do not know, say so."
)


class QuestionsError(ValueError):
    code = "bad-questions"


@dataclass(frozen=True)
class Question:
    question: str
    answer: str
    kind: str

    @classmethod
    def of(cls, question: str, answer: str, kind: str = "") -> "Question":
        """With no kind, it is inferred. Raises ValueError."""
        if not checks.text(question, "The question", LONGEST_QUESTION).strip():
            raise ValueError("It has an answer, but no question.")
        checks.text(answer, "The answer", LONGEST_ANSWER)
        checks.choice(kind, "The check", ["", *KINDS])
        if not (answer or kind in ("person", "unknown") or (not kind and "?" in question)):
            raise ValueError(
                "It has no answer. Give one, or write “person” as its check to mark it yourself."
            )
        return cls(question, answer, _check_of(question, answer, kind)[0])

    @property
    def check(self) -> Check:
        return _check_of(self.question, self.answer, self.kind)[1]


_check_of = lru_cache(maxsize=4 * MOST_QUESTIONS)(check_of)


@dataclass(frozen=True)
class Questions:
    questions: tuple[Question, ...]
    notes: tuple[str, ...] = ()  # about the file that they came from

    def __post_init__(self) -> None:
        if not 0 < len(self.questions) <= MOST_QUESTIONS:
            raise QuestionsError(
                f"A set has 1 to {MOST_QUESTIONS} questions, and this has {len(self.questions):,}."
            )

    @classmethod
    def from_list(cls, data: Any) -> "Questions":
        """Raises ValueError."""
        stored = load(cls, {"questions": data}, "It").questions
        return cls(tuple(Question.of(one.question, one.answer, one.kind) for one in stored))

    def to_list(self) -> Any:
        return dump(self.questions)

    @cached_property
    def id(self) -> str:
        """It changes with any question, answer or check, and with their order."""
        return digest(
            json.dumps([[" ".join(cell.split()) for cell in one.values()] for one in self.to_list()])
        )[:12]

    @cached_property
    def messages(self) -> list[range]:
        """The numbers of the questions in each."""
        found, first, length = [], 1, 0
        for number, one in enumerate(self.questions, 1):
            if number > first and (
                number - first == _MOST_IN_A_MESSAGE or length + len(one.question) > _LONGEST_MESSAGE
            ):
                found.append(range(first, number))
                first, length = number, 0
            length += len(one.question)
        return [*found, range(first, len(self.questions) + 1)]

    @cached_property
    def prompts(self) -> list[str]:
        """Each stands by itself, so they can go to one chat or to several."""
        return ["\n\n".join(self._paragraphs(numbers)) + "\n" for numbers in self.messages]

    def _paragraphs(self, numbers: range) -> Iterator[str]:
        yield _PREAMBLE.format(label=f"Q{numbers[0]}")
        yield from (f"Q{number}. {self.questions[number - 1].question}" for number in numbers)
