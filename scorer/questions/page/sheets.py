"""The page's calls for its editor of questions."""

from collections.abc import Callable
from typing import Any

from scorer.core.json_lines import Json
from scorer.core.spreadsheet import csv_line
from scorer.questions.question import Question
from scorer.questions.sheet import sheet_in, typed_question
from scorer.questions.sheet.table import Row


def _open(text: str) -> Json:
    """A faulty row is given too, so that it can be mended in the editor."""
    sheet = sheet_in(text)
    return {"rows": list(map(_row, sheet.rows)), "notes": sheet.notes, "faults": sheet.faults}


def _row(one: Question | Row) -> Json:
    """A kind that would be inferred is left open, so that it follows an edit of the answer."""
    if isinstance(one, Row):
        return {"question": one.question, "answer": one.answer, "kind": ""}
    try:
        is_inferred = typed_question({"question": one.question, "answer": one.answer, "kind": ""}) == one
    except ValueError:
        is_inferred = False
    return {"question": one.question, "answer": one.answer, "kind": "" if is_inferred else one.kind}


def _checks(rows: list[Json]) -> list[Json]:
    return list(map(_check, rows))


def _check(row: Json) -> Json:
    try:
        return {"wanted": typed_question(row).check.wanted}
    except ValueError as error:
        return {"fault": str(error)}


def _csv(rows: list[Json]) -> str:
    return "\ufeff" + "".join(
        map(
            csv_line,
            [
                ("question", "answer", "check"),
                *((one["question"], one["answer"], one["kind"]) for one in rows),
            ],
        )
    )


METHODS: dict[str, Callable[..., Any]] = {"open": _open, "checks": _checks, "csv": _csv}
