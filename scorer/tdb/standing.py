"""TDB's part of a table of several models."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorer.core import words
from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry
from scorer.core.standing import Answer, Raised, Row, Standing, Totals, short
from scorer.tdb import grading
from scorer.tdb.definition import MAX_SCORE
from scorer.tdb.description import counted_and_others, describe, warning_counts
from scorer.tdb.forms import form_of
from scorer.tdb.reports.one import setting
from scorer.tdb.result import ProbeResult

versus = Totals.versus


def standing(entries: Sequence[Entry]) -> Standing:
    summaries = [entry.summary for entry in entries]
    description = describe(summaries)
    if description.mean is None:
        raise ComparisonError("An adaptive form is fitted to one model, so its results are not ranked.")
    counted, others = counted_and_others(summaries)
    totals = Totals.of(counted, [one for one in others if one.pool == description.pool])
    doubted = {probe for one in counted for probe in one.doubts}
    domains = [
        Row(one.id, f"{one.name} (of {one.max_points})", short(one.mean), one.mean / one.max_points)
        for one in description.domains
    ]
    probes = [
        Row(one.id, f"{one.id} {one.title}", short(one.mean), one.mean / MAX_SCORE, one.id in doubted)
        for one in description.probes
    ]
    notes = [one.note for one in description.left_out]
    if len(description.scorer_versions) > 1:
        notes.append(f"Different versions of the scorer graded it: {', '.join(description.scorer_versions)}.")
    if kept := sum(
        any(one.id == "whole" for one in entry.result.notices) for entry in entries if entry.result
    ):
        notes.append(f"In {words.counted(kept, 'result')} it left out probes, which score 0.")
    grade = Row("grade", "Grade", grading.grade_of(description.mean, description.instrument_version))
    return Standing(
        pool=description.pool,
        setting=setting((), description.level, description.mode),
        count=description.count,
        order=description.mean,
        headline=totals.headline,
        bar=totals.bar,
        sections={"Overall": [*totals.rows, grade], "Domains": domains, f"Probes (of {MAX_SCORE})": probes},
        evidence=totals,
        lacks=totals.lacks,
        warnings=[Raised(one.title, one.count, one.possible) for one in warning_counts(summaries)],
        unchecked=bool(set.intersection(*(set(one.unchecked) for one in summaries))),
        notes=notes,
    )


def answers(entry: Entry) -> dict[str, Answer]:
    # A result's spans point into the file in which its reply was found, where that is an export.
    text = entry.spanned or entry.text
    asked = form_of(entry.result.form, entry.result.instrument_version).probes
    return {
        probe.id: _answer(probe, text, one.wording)
        for probe, one in zip(entry.result.probes, asked, strict=True)
    }


def _answer(probe: ProbeResult, text: str, question: str) -> Answer:
    return Answer(
        question=question,
        text="\n".join(text[start:end] for start, end in probe.answer_spans).replace("**", "").strip(),
        verdict=f"{probe.score}/{MAX_SCORE}: {probe.diagnosis_title}",
        why=probe.rationale,
        share=probe.score / MAX_SCORE,
        ask=probe.doubt.question if probe.doubt else "",
        choices={} if probe.adjusted_from else {name: one.answer for name, one in probe.offered.items()},
        is_open=bool(probe.doubt and not probe.chosen),
    )


def marked(entry: Entry, choices: Mapping[str, str]) -> Entry:
    result = entry.result
    for probe_id, diagnosis in choices.items():
        result = result.settle(probe_id, diagnosis)
    return replace(entry, result=result, summary=result.summary())
