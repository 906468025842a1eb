"""What `tdb score` does with replies to own questions, and with their results."""

import argparse
from collections.abc import Iterator, Sequence

from scorer.cli import gates
from scorer.cli.entries import name_of_entry
from scorer.core.document import Cell, Document, Figure, Notes, Paragraph, Table, Title
from scorer.core.errors import ComparisonError, ReplyError
from scorer.core.instrument import Entry
from scorer.core.junit import Case
from scorer.core.words import clipped
from scorer.questions import kinds, reports
from scorer.questions.api import score_found
from scorer.questions.host.options import questions_in
from scorer.questions.replies import replies_in
from scorer.questions.result import Result
from scorer.questions.standing import standing

_IF_WHOLE = "If the chatbot wrote no more than this, add --whole for a final result."


def replies(text: str, args: argparse.Namespace) -> Iterator[Entry | str]:
    """For each reply in the text, its result or why it has none. Raises ReplyError if there is no reply."""
    questions = questions_in(args)
    everything = replies_in(text, questions)
    for number, found in enumerate(everything, 1):
        chat = f"reply {number}" if len(everything) > 1 else None
        try:
            result = score_found(found, questions, getattr(args, "whole", False))
        except ReplyError as error:
            yield f"{chat}: {error}" if chat else str(error)
        else:
            yield Entry(result.summary(), result, found.text, found.model, chat=chat)


def form_in(args: argparse.Namespace) -> str:
    return questions_in(args).id


def of_one(name: str, entry: Entry) -> Document:
    may_be_whole = entry.text and not entry.repeat and not entry.result.complete
    return [*reports.of_result(entry.result, name), *[Paragraph(_IF_WHOLE)] * bool(may_be_whole)]


def of_several(name: str, entries: Sequence[Entry], is_one_run: bool) -> Document:
    """Only a run's repeats get a mean: nothing says that other results are of one model."""
    rows: list[list[Cell]] = [
        [
            f"Repeat {one.repeat}" if is_one_run else name_of_entry(one),
            Figure(f"{one.summary.points}/{one.summary.max_points}"),
            f"{one.summary.count('unsure')} unsure{', incomplete' * (not one.summary.complete)}",
        ]
        for one in entries
    ]
    head: Document = [
        Title(f"{kinds.NAME} results", name),
        Table(["Result", "Points", "Marks"], rows, needs_header=False),
    ]
    try:
        return [*head, *(reports.of_standing(standing(entries)) if is_one_run else [reports.SIGNED])]
    except ComparisonError as error:
        return [*head, Notes([f"No mean. {error}"]), reports.SIGNED]


def cells(result: Result) -> dict[str, object]:
    return {
        **{
            name: getattr(result, name)
            for name in ("form", "scorer_version", "points", "max_points", "complete")
        },
        **dict(zip(("lowest_points", "highest_points"), result.points_range, strict=True)),
        "unsure": " ".join(result.labels("unsure")),
        **{one.id: None if one.diagnosis == "unsure" else one.score for one in result.probes},
    }


def cases(result: Result) -> Iterator[Case]:
    for one in result.probes:
        answer = clipped(one.answer, 300) or "none"
        why = f"{one.rationale} Expected: {one.expected or one.kind}. Answer: {answer}"
        is_failed = one.diagnosis in ("wrong", "unanswered")
        yield Case(
            f"{one.id} {clipped(one.question, 80)}",
            why * is_failed,
            f"Unsure. {why}" * (one.diagnosis == "unsure"),
        )


def warned(results: Sequence[Result]) -> str:
    return "own questions raise no critical warning, so it could check nothing. Use --fail-under."


def failures(result: Result, args: argparse.Namespace) -> Iterator[str]:
    return gates.of_one(result, args, warned([result]))


cautions = gates.cautions
