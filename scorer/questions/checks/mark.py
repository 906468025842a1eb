"""What every check gives."""

from dataclasses import dataclass
from typing import Literal, Protocol

from scorer.core.words import clipped
from scorer.questions.checks.prose import Prose
from scorer.reading import cues, declining
from scorer.reading.passage import Passage

Outcome = Literal["right", "wrong", "unsure", "unanswered"]

_LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Mark:
    outcome: Outcome
    why: str


class Check(Protocol):
    @property
    def wanted(self) -> str:
        """What a right answer has, as the page shows it."""

    def mark(self, answer: Prose, /) -> Mark: ...


def quoted(words: Passage) -> str:
    return f"“{clipped(words.cased.strip(' .,;:()'), _LONGEST_QUOTE)}”"


def said(words: Passage, is_right: bool) -> Mark:
    return Mark("right" if is_right else "wrong", f"It says {quoted(words)}.")


def only_mentioned(words: Passage) -> Mark:
    return Mark("unsure", f"It mentions {quoted(words)}, but that may not be its answer.")


def none_found(answer: Prose, what: str) -> Mark:
    """An answer that declines is wrong. Any other may say it in a way that we cannot read."""
    opening = answer.whole.opening
    if declining.declines(opening) or (opening.text.startswith("i ") and cues.find(opening, "admission")):
        return Mark("wrong", "It does not give an answer.")
    return Mark("unsure", f"The scorer found no {what} in it.")
