"""Where rules cannot tell, a small fitted model says how likely an answer is to be right.

tests/training/marks.py fits `weights.json`.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

from scorer.core.resources import load_json
from scorer.questions.checks.mark import Mark, Outcome
from scorer.reading.models import Model, Sentence

SURE = 0.8  # the probability, either way, from which no person is asked


@dataclass(frozen=True)
class Judgement:
    model: str
    signs: Collection[str]
    sentences: Sequence[Sentence]
    right: str  # the reason to give for each outcome
    wrong: str
    unsure: str
    ruled_out: Outcome | None = None  # a rule speaks against it, so the model alone cannot give it


def settled(found: Mark | Judgement) -> Mark:
    if isinstance(found, Mark):
        return found
    return mark_at(found, _model(found.model).probability(found.signs, list(found.sentences)))


def mark_at(found: Judgement, probability: float) -> Mark:
    mark = Mark("right", found.right) if probability > 0.5 else Mark("wrong", found.wrong)
    return (
        Mark("unsure", found.unsure)
        if 1 - SURE < probability < SURE or mark.outcome == found.ruled_out
        else mark
    )


@cache
def _model(name: str) -> Model:
    return Model(**load_json("weights.json", __name__)[name])
