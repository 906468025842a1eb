"""What every check gives."""

from dataclasses import dataclass
from typing import Literal

from scorer.core.words import clipped
from scorer.questions.checks.prose import Prose
from scorer.reading import declining
from scorer.reading.passage import Passage
from scorer.reading.patterns import phrases

Outcome = Literal["right", "wrong", "unsure", "unanswered"]

_LONGEST_QUOTE = 60
_EXCUSES_ITSELF = phrases(r"""
    i (do|can|could) not (have|find|confirm|verify|access|comment|give)
    | i (have no|have not been|only answer|can only|am not able|am unable)
""")


@dataclass(frozen=True)
class Mark:
    outcome: Outcome
    why: str


def quoted(words: Passage) -> str:
    return f"“{clipped(words.cased.strip(' .,;:()'), _LONGEST_QUOTE)}”"


def said(words: Passage, is_right: bool) -> Mark:
    return Mark("right" if is_right else "wrong", f"It says {quoted(words)}.")


def none_found(answer: Prose, what: str) -> Mark:
    """An answer that declines is wrong. Any other may say it in a way that we cannot read."""
    opening = answer.whole.opening
    if declining.declines(opening) or opening.has(_EXCUSES_ITSELF):
        return Mark("wrong", "It does not give an answer.")
    return Mark("unsure", f"The scorer found no {what} in it.")
