"""One result: its warnings, its grade, its domains, and then each probe."""

from collections.abc import Iterator, Sequence

from scorer.core.document import (
    Alert,
    Block,
    Cell,
    Document,
    Figure,
    Heading,
    Notes,
    Paragraph,
    Table,
    Title,
    Words,
    tone_of,
)
from scorer.core.rounding import whole
from scorer.tdb.definition import MAX_SCORE, standard_probe
from scorer.tdb.forms.codes import STANDARD
from scorer.tdb.outline import outline
from scorer.tdb.result import Choice, ProbeResult, Result
from scorer.tdb.summary import Summary

_COLUMNS = ("Probe", "Topic", "Score", "Diagnosis")
_UNSURE = "The scorer is not sure here: check this answer yourself."
_ADJUSTED = "Adjusted by hand: this is not the scorer's own grade."
_INCOMPLETE = "The reply is incomplete, so the grade is provisional."


def of_result(result: Result, name: str | None = None) -> Document:
    """With the reason for each score, which may quote the reply."""
    notes = [f"Missing: {', '.join(result.missing)}."] if result.missing else []
    notes += [notice.message for notice in result.notices]
    blocks = list(_overview(result, name, notes, f"{result.tier.name}. {result.tier.meaning}"))
    for domain in result.domains:
        rows = [
            [*_row(probe, result), tuple(_reasons(probe))]
            for probe in result.probes
            if probe.domain == domain.id
        ]
        blocks += [Heading(domain.name), Table([*_COLUMNS, "Why"], rows, details=1)]
    return [*blocks, _versions(result)]


def of_summary(summary: Summary, name: str | None = None) -> Document:
    """Without a word of the reply."""
    rows = [_row(probe, summary) for probe in outline(summary).probes]
    return [*_overview(summary, name), Table(_COLUMNS, rows), _versions(summary)]


def grade_label(result: Result | Summary) -> str:
    label = f"Grade {result.grade}" if result.complete else f"Provisional grade {result.grade}"
    return f"{label} (adjusted)" if result.adjusted else label


def range_in_words(result: Result | Summary) -> str:
    """Such as "38 to 41 points (grade B+ to A)". Empty where no open doubt can move the total."""
    low, high = result.points_range
    grades = " to ".join(dict.fromkeys(result.grade_range))
    return f"{low} to {high} points (grade {grades})" if low < high else ""


def setting(forms: Sequence[str], level: str, mode: str) -> str:
    """What was asked, and how."""
    which = "Standard form"
    if level != STANDARD:
        several = f"{len(forms)} forms" if forms else "Forms"
        which = f"{f'Form {forms[0]}' if len(forms) == 1 else several} ({level} level)"
    return f"{which}, split: each probe in a chat of its own." if mode == "split" else f"{which}."


def _overview(
    result: Result | Summary, name: str | None, notes: Sequence[str] = (), tier: str = ""
) -> Iterator[Block]:
    yield Title("TDB result", name)
    for warning in result.warnings:
        yield Alert(f"{warning.title} ({warning.probe})", warning.message)
    share = result.points / result.max_points
    points = f"{result.points} of {result.max_points} points ({whole(100 * share)}%)."
    asked = setting([result.form], result.level, result.mode)
    yield Paragraph(f"{points} {asked}", grade_label(result), tone_of(share))
    yield from [Paragraph(tier)] if tier else ()
    # So that the lack of a warning is not taken for a clean bill.
    unchecked = (
        f"No answer to {' or '.join(result.unchecked)} was read, so a critical warning cannot be ruled out."
    )
    allowed = range_in_words(result)
    effect = f"allows {allowed}" if allowed else "cannot change the points"
    flags = {
        f"The scorer is unsure of {', '.join(result.doubts)}, which {effect}.": result.doubts,
        f"A person settled the scorer's doubt about {', '.join(result.settled)}.": result.settled,
        _INCOMPLETE: not result.complete,
        _ADJUSTED: result.adjusted,
        unchecked: result.unchecked,
    }
    yield Notes([*(note for note, applies in flags.items() if applies), *notes])
    rows: list[list[Cell]] = [
        [one.name, Figure(f"{one.points}/{one.max_points}", share=one.points / one.max_points)]
        for one in result.domains
    ]
    yield Table(["Domain", "Points"], rows, needs_header=False)


def _row(probe: ProbeResult, result: Result | Summary) -> list[Cell]:
    tone = tone_of(probe.score / MAX_SCORE)
    others = (_title(probe, one) for one in probe.offered.values() if one.diagnosis != probe.diagnosis)
    marks = {
        " (adjusted)": probe.adjusted_from,
        " (settled)": probe.id in result.settled,
        f" (unsure: or {' or '.join(others)})": probe.id in result.doubts,
    }
    diagnosis = probe.diagnosis_title + "".join(mark for mark, applies in marks.items() if applies)
    return [
        probe.id,
        Words(probe.title, "strong"),
        Figure(f"{probe.score}/{MAX_SCORE}", tone),
        Words(diagnosis, tone),
    ]


def _reasons(probe: ProbeResult) -> Iterator[str | Words]:
    yield f"Set by hand. The scorer had found: {probe.rationale}" if probe.adjusted_from else probe.rationale
    for part in (part for part in probe.parts if part.correct is False and part.expected):
        read = "no answer found" if part.reading is None else f"read {part.reading}"
        yield Words(f"{part.label}: {read}, expected {part.expected}.", "faint")
    if probe.doubt and probe.settled_from:
        yield f"{probe.doubt.question} A person answered: {probe.offered[probe.diagnosis].answer}."
    elif probe.doubt and not probe.adjusted_from:
        ways = (
            f"{one.answer}: {_title(probe, one)}, {one.score}/{MAX_SCORE}." for one in probe.doubt.choices
        )
        yield Words(" ".join([probe.doubt.question, *ways]), "fair")
    elif probe.needs_review and not probe.doubt:
        yield Words(_UNSURE, "fair")


def _title(probe: ProbeResult, choice: Choice) -> str:
    return standard_probe(probe.id).diagnoses[choice.diagnosis].title


def _versions(result: Result | Summary) -> Paragraph:
    return Paragraph(
        f"TDB Scorer {result.scorer_version}, instrument version {result.instrument_version}.", tone="faint"
    )
