"""The kinds of check, and how one is inferred from a question and its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from scorer.questions.checks.choice import ChoiceCheck
from scorer.questions.checks.date import DateCheck
from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark
from scorer.questions.checks.number import NumberCheck
from scorer.questions.checks.prose import Prose
from scorer.questions.checks.unknown import UnknownCheck
from scorer.questions.checks.words import WordsCheck
from scorer.questions.checks.yes_no import YesNoCheck


class Check(Protocol):
    @property
    def wanted(self) -> str:
        """What a right answer has, as the page shows it."""

    def read(self, answer: Prose, /) -> Mark | Judgement: ...


@dataclass(frozen=True)
class PersonCheck:
    wanted = "Marked by a person"

    def read(self, answer: Prose) -> Mark:
        return Mark("unsure", "This question is marked by a person.")


@dataclass(frozen=True)
class Kind:
    name: str
    example: str
    make: Callable[[Prose, str], Check | None]


# In the order in which they are tried.
KINDS = {
    "choice": Kind("A choice", "B", ChoiceCheck.of),
    "unknown": Kind("Does not know", "unknown", UnknownCheck.of),
    "yes/no": Kind("Yes or no", "yes", YesNoCheck.of),
    "date": Kind("A date", "20 July 1969", DateCheck.of),
    "number": Kind("A number", "3.14 ± 0.01", NumberCheck.of),
    "either": Kind("A choice", "tea", ChoiceCheck.of_either),
    "words": Kind("Words", "spleen", WordsCheck.of),
    "person": Kind("By a person", "", lambda question, key: PersonCheck()),
}


def check_of(question: str, key: str, kind: str = "") -> tuple[str, Check]:
    """With its kind, which is inferred if none is given. Raises ValueError."""
    asked = Prose(question)
    if kind == "unknown":
        return kind, UnknownCheck(asked)
    # A choice whose options cannot be told is checked by its words.
    for name in {"": KINDS, "choice": ("choice", "yes/no", "either", "words")}.get(kind, (kind,)):
        check = KINDS[name].make(asked, key)
        if check and not (isinstance(check, WordsCheck) and check.is_prose and not kind):
            return "choice" if name == "either" else name, check
    raise ValueError(f"The check is “{kind}”, but the answer is not one such as “{KINDS[kind].example}”.")
