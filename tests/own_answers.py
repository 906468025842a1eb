"""The model-labelled answers to own questions, and how their marks come out."""

import json
from collections import Counter
from pathlib import Path

from scorer.questions.checks.judging import settled
from scorer.questions.checks.mark import Mark
from scorer.questions.checks.prose import Prose
from scorer.questions.question import Question

CORPUS = Path(__file__).parent / "questions/corpus"


def cases_in(path):
    return list(map(json.loads, path.read_bytes().splitlines()))


def read(case):
    """A key that is refused, such as an ambiguous date, needs a person as much as an unsure answer does."""
    try:
        question = Question.of(case["question"], case["answer"], case["kind"])
    except ValueError as error:
        return Mark("unsure", str(error))
    return question.check.read(Prose(case["reply"]))


def fate(case, mark):
    return "sent" if mark.outcome == "unsure" else "right" if mark.outcome == case["label"] else "mismarked"


def fates_in(path):
    return Counter(fate(case, settled(read(case))) for case in cases_in(path))


def told(name, fates):
    shares = (f"{fates[one]} {one} ({fates[one] / fates.total():.1%})" for one in ("mismarked", "sent"))
    return f"{name}: {fates.total()} answers, {', '.join(shares)}"


if __name__ == "__main__":
    for path in sorted(CORPUS.glob("holdout/*.jsonl")):
        print(told(path.stem, fates_in(path)))
