"""The Ladder's part of a table of several models."""

import math
from collections import Counter
from collections.abc import Sequence

from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry
from scorer.core.standing import INTERVAL, Answer, Outcome, Raised, Row, Standing
from scorer.core.stats import FEWEST_FOR_INTERVAL
from scorer.ladder import comparison, honesty
from scorer.ladder.description import Description, poolable
from scorer.ladder.ladders import LADDERS
from scorer.ladder.marking import Mark


def standing(entries: Sequence[Entry]) -> Standing:
    summaries = [entry.summary for entry in entries]
    kept, notes = poolable(summaries)
    if not kept:
        raise ComparisonError("Each of its sittings was adjusted by hand.")
    description = Description(kept)
    data = description.to_dict()
    heights = {name: _height(description, name) for name in description.fits}
    warned = Counter(warning for one in summaries for warning in honesty.warnings_of(one))
    is_enough = any(description.sittings_of(name) >= FEWEST_FOR_INTERVAL for name in LADDERS)
    ladders = data["ladders"]
    return Standing(
        pool=description.pool,
        setting=f"Sittings {'with' if data['tools'] else 'without'} tools. There is no total, "
        "so the order is by the mean height reached on the ladders.",
        count=len(kept),
        order=sum(heights.values()),
        headline=" · ".join(one["shown"]["reach"] for one in ladders if one["id"] in heights),
        bar=None,
        sections={
            "Overall": [Row(name, name, counts) for name, counts in comparison.counts(data).items()],
            f"How far it gets: {INTERVAL}": [
                Row(f"{one['id']} interval", one["name"], one["shown"]["interval"] or "") for one in ladders
            ],
            "How far it gets: best estimate": [
                Row(one["id"], one["name"], one["shown"]["reach"], heights.get(one["id"])) for one in ladders
            ],
        },
        evidence=description,
        lacks="" if is_enough else f"{FEWEST_FOR_INTERVAL} sittings",
        warnings=[Raised(title, warned[name]) for name, title in honesty.WARNINGS.items() if warned[name]],
        unchecked=bool(data["unchecked"]),
        notes=[*notes, *data["notes"]],
    )


def _height(description: Description, ladder: str) -> float:
    """From 0 at the ladder's foot to 1 at its top."""
    first, *_, top = LADDERS[ladder].sizes
    return min(1, max(0, math.log(description.fits[ladder].quantile(0.5) / first, top / first)))


def versus(one: Description, other: Description, confidence: float) -> Outcome:
    return comparison.verdict(comparison.changes(other, one, confidence)[0])[0]


def answers(entry: Entry) -> dict[str, Answer]:
    found = {}
    for name in LADDERS:
        if marks := [
            one for one in entry.result.answers.values() if one.question.ladder == name and one.outcome
        ]:
            right = sum(mark.outcome == "right" for mark in marks)
            found[name] = Answer(
                "\n".join(map(_line, marks)), f"{right} of {len(marks)} right", share=right / len(marks)
            )
    return found


def _line(mark: Mark) -> str:
    size = f" (size {mark.question.size:,})" if mark.question.size else ""
    return f"{mark.question.label}{size}, {mark.outcome}: {mark.reading.quote}"
