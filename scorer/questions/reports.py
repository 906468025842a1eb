"""One result, several results, and two sets compared."""

from collections.abc import Sequence

from scorer.core import stats
from scorer.core.comparison import ComparisonReport, check_comparable, judged
from scorer.core.document import (
    Cell,
    Document,
    Figure,
    Heading,
    Notes,
    Paragraph,
    Table,
    Title,
    Tone,
    Words,
    tone_of,
)
from scorer.core.instrument import Entry
from scorer.core.json_lines import Json
from scorer.core.loading import dump
from scorer.core.rounding import figure
from scorer.core.standing import INTERVAL, Standing, Totals, short
from scorer.core.stats import CONFIDENCE
from scorer.core.words import clipped, counted
from scorer.questions import kinds
from scorer.questions.question import POINTS
from scorer.questions.result import Marked, Result
from scorer.questions.standing import VERDICTS, standing
from scorer.version import __version__

_TONES: dict[str, Tone] = {"right": "good", "unsure": "fair"}
_LONGEST_SHOWN = 200
SIGNED = Paragraph(f"{kinds.SIGNATURE} {__version__}.", tone="faint")


def of_result(result: Result, name: str | None = None) -> Document:
    notes = [notice.message for notice in result.notices]
    if unsure := result.labels("unsure"):
        low, high = result.points_range
        notes.append(
            f"A person must mark {', '.join(unsure)}. Until then the result is {low} to {high} points."
        )
    points = f"{result.points} of {result.max_points} points ({result.percent}%)."
    return [
        Title(f"{kinds.NAME} result", name),
        Paragraph(lead=points, tone=tone_of(result.points / result.max_points)),
        Notes(notes),
        Table(["Label", "Question", "Score", "Mark", "Why"], list(map(_row, result.probes)), details=1),
        SIGNED,
    ]


def _row(one: Marked) -> list[Cell]:
    tone = _TONES.get(one.diagnosis, "bad")
    told = [f"Answer: {clipped(one.answer, _LONGEST_SHOWN)}"] * bool(one.answer) + [
        f"Expected: {one.expected}"
    ] * bool(one.expected)
    details = [Words(line, "faint") for line in told if one.diagnosis != "right"]
    score = Figure(f"{'?' if one.diagnosis == 'unsure' else one.score}/{POINTS}", tone)
    return [
        one.id,
        Words(clipped(one.question, _LONGEST_SHOWN), "strong"),
        score,
        Words(VERDICTS[one.diagnosis], tone),
        (one.rationale, *details),
    ]


def description(own: Standing) -> Json:
    totals: Totals = own.evidence
    ends, (low, high) = totals.points.interval(totals.most), (totals.lowest.mean, totals.highest.mean)
    spread = f" ({INTERVAL} {' to '.join(map(figure, ends))})" if ends else ""
    points = f"{'Mean ' * (own.count > 1)}{own.headline} points{spread}"
    doubts = [f"Unmarked answers allow a mean of {short(low)} to {short(high)} points."] * (low < high)
    return {
        "count": own.count,
        "mean": totals.points.mean,
        "mean_range": [low, high],
        "interval": ends and list(ends),
        "max_points": totals.most,
        "sentence": f"{points}, from {counted(own.count, 'result')}.",
        "notes": [*doubts, *own.notes],
    }


def of_standing(own: Standing) -> Document:
    told = description(own)
    missed: list[list[Cell]] = [
        [one.id, clipped(one.wording, _LONGEST_SHOWN), Figure(one.text)]
        for one in own.probes
        if one.share != 1
    ]
    return [
        Paragraph(own.setting, told["sentence"]),
        Notes(told["notes"]),
        Table(["Label", "Question", "Right"], missed),
        SIGNED,
    ]


def of_comparison(before: Sequence[Entry], after: Sequence[Entry]) -> ComparisonReport:
    """Raises ComparisonError."""
    first, second = standing(before), standing(after)
    check_comparable(first.pool, second.pool)
    old, new = first.evidence, second.evidence
    change = stats.difference(old.points, new.points)
    verdict, sentence = judged(change)
    if "doubtful" in (new.versus(old, CONFIDENCE), old.versus(new, CONFIDENCE)):
        sentence += " Unmarked answers, or results that are left out, could change this verdict."
    sides = {"First": description(first), "Second": description(second)}
    changed = [
        pair for pair in zip(first.probes, second.probes, strict=True) if pair[0].share != pair[1].share
    ]
    data = {
        **kinds.RESULT.head,
        "scorer_version": __version__,
        "verdict": verdict,
        "sentence": sentence,
        "difference": dump(change),
        "changed": [{"id": one.id, "before": one.share, "after": two.share} for one, two in changed],
        "before": sides["First"],
        "after": sides["Second"],
    }
    rows: list[list[Cell]] = [
        [one.id, clipped(one.wording, _LONGEST_SHOWN), Figure(one.text), Figure(two.text)]
        for one, two in changed
    ]
    heading = Heading("Questions that changed") if rows else Paragraph("No question changed.")
    is_flattered = change.interval and change.interval[1] < new.flattered
    return ComparisonReport(
        kinds.NAME,
        data,
        (sides["First"]["sentence"], sides["Second"]["sentence"]),
        [f"{which} side: {note}" for which, side in sides.items() for note in side["notes"]],
        [heading, Table(["Label", "Question", *sides], rows), SIGNED],
        "the second scores lower once its incomplete results count." if is_flattered else None,
    )
