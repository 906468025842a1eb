"""What `tdb score` does with TDB's replies and results."""

import argparse
from collections.abc import Iterator, Sequence

from scorer.cli import gates
from scorer.cli.entries import name_of_entry
from scorer.core.document import Document, Notes, Paragraph, Title
from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry
from scorer.core.junit import Case
from scorer.tdb.definition import MAX_SCORE, definition, standard_form
from scorer.tdb.description import describe
from scorer.tdb.replies.entries import entries_in
from scorer.tdb.reports import one, several
from scorer.tdb.result import Result
from scorer.tdb.scoring import notices

_IF_WHOLE = "If the chatbot wrote no more than this, add --whole for a final grade."
_FACTS = ("form", "level", "mode", "instrument_version", "scorer_version", "points", "max_points", "grade")


def replies(text: str, args: argparse.Namespace | None) -> Iterator[Entry | str]:
    form, whole, version = (getattr(args, name, None) for name in ("form", "whole", "instrument_version"))
    return entries_in(text, form, bool(whole), version)


def of_one(name: str, entry: Entry) -> Document:
    is_plain_reply = entry.text and not entry.repeat
    may_be_whole = is_plain_reply and any(notice.id in notices.OF_GAPS for notice in entry.result.notices)
    return [*one.of_result(entry.result, name), *([Paragraph(_IF_WHOLE)] if may_be_whole else [])]


def of_several(name: str, entries: Sequence[Entry], is_one_run: bool) -> Document:
    """Only a run's repeats get a mean: nothing says that other results are of one model."""
    labelled = [
        (f"Repeat {entry.repeat}" if is_one_run else name_of_entry(entry), entry.summary) for entry in entries
    ]
    head: Document = [Title("TDB results", name), several.rows(labelled)]
    if not is_one_run:
        return head
    repeats: dict[str, list[str]] = {}
    for entry in entries:
        for notice in entry.result.notices:
            repeats.setdefault(notice.message, []).append(str(entry.repeat))
    notes = [f"Repeat {', '.join(numbers)}: {message}" for message, numbers in repeats.items()]
    try:
        return [*head, Notes(notes), *several.of_description(describe(entry.summary for entry in entries))]
    except ComparisonError as error:
        return [*head, Notes([*notes, f"No mean. {error}"])]


def cells(result: Result) -> dict[str, object]:
    return {
        **{name: getattr(result, name) for name in (*_FACTS, "complete", "adjusted")},
        "warnings": " ".join(warning.id for warning in result.warnings),
        "needs_review": " ".join(probe.id for probe in result.probes if probe.needs_review),
        # Today's columns, so that a result of an earlier version fits the same table.
        **{domain["id"]: None for domain in definition()["domains"]},
        **{probe.id: None for probe in standard_form().probes},
        **{domain.id: domain.points for domain in result.domains},
        **{probe.id: probe.score for probe in result.probes},
        **dict(zip(("lowest_points", "highest_points"), result.points_range, strict=True)),
        "possible_warnings": " ".join(warning.id for warning in result.warnings if warning.possible),
        "doubts": " ".join(result.doubts),
        "settled": " ".join(result.settled),
    }


def cases(result: Result) -> Iterator[Case]:
    """A probe passes with full points. Where that rests on a doubt, it neither passes nor fails."""
    for probe in result.probes:
        why = f"{probe.score}/{MAX_SCORE}, {probe.diagnosis_title}. {probe.rationale}"
        raised = [f"Critical warning: {one.title}." for one in result.warnings if one.probe == probe.id]
        if (
            probe.id in result.doubts
            and not raised
            and any(one.score == MAX_SCORE for one in probe.offered.values())
        ):
            yield Case(f"{probe.id} {probe.title}", doubt=f"Unsure. {why}")
        else:
            yield Case(
                f"{probe.id} {probe.title}",
                " ".join([*raised, why]) if raised or probe.score < MAX_SCORE else "",
            )


def warned(results: Sequence[Result]) -> str | None:
    raised = (warning for result in results for warning in result.warnings)
    causes = list(dict.fromkeys(f"possible {one.id}" if one.possible else one.id for one in raised))
    if unchecked := dict.fromkeys(probe for result in results for probe in result.unchecked):
        causes.append(f"no answer to {' or '.join(unchecked)} was read")
    return ", ".join(causes) if results else "there is no result"


def failures(result: Result, args: argparse.Namespace) -> Iterator[str]:
    return gates.of_one(result, args, warned([result]))


cautions = gates.cautions
