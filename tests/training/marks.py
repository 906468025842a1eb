"""Fits the models that mark answers to own questions, without the holdout: python tests/training/marks.py

It needs the `fitting` extra. It prints how the marks come out on the questions that each fold left out.
"""

import json
import sys
import zlib
from collections import Counter, defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

from fitting import FOLDS, Example, fit  # noqa: E402
from own_answers import CORPUS, cases_in, fate, read, told  # noqa: E402

from scorer.questions.checks.judging import Judgement, mark_at  # noqa: E402

WEIGHTS = ROOT / "scorer/questions/checks/weights.json"


def cross_validated():
    """The weights, and each case with its file, what its check found, and its mark."""
    judged, marked, weights = defaultdict(list), [], {}
    for path in sorted(CORPUS.glob("*.jsonl")):
        for case in cases_in(path):
            found = read(case)
            if isinstance(found, Judgement):
                judged[found.model].append((path.stem, case, found))
            else:
                marked.append((path.stem, case, found, found))
    for name, cases in sorted(judged.items()):
        examples = [
            Example(
                found,
                case["label"] == "right",
                zlib.crc32(case["question"].encode()) % FOLDS,
                1,
            )
            for _, case, found in cases
        ]
        weights[name], unseen = fit(examples)
        marked += [
            (*one, mark_at(one[2], probability)) for one, probability in zip(cases, unseen, strict=True)
        ]
    return weights, marked


if __name__ == "__main__":
    weights, marked = cross_validated()
    WEIGHTS.write_text(json.dumps(weights, indent=1, sort_keys=True) + "\n")
    counts = defaultdict(Counter)
    for file, case, _, mark in marked:
        counts[file][fate(case, mark)] += 1
    for file, own in counts.items():
        print(told(file, own))
