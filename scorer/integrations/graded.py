"""A model's output, graded for a tool that wants a figure and a reason."""

import os
from dataclasses import dataclass

import scorer
from scorer.core.json_lines import Json
from scorer.questions import api as own

Path = str | os.PathLike[str]


@dataclass(frozen=True)
class Graded:
    points: int
    share: float
    objection: bool  # a critical warning, even a possible or an unchecked one, or a reply that cannot be read
    reason: str
    data: Json


def graded(output: str, questions: Path | None, form: str | None, is_whole: bool) -> Graded:
    """A text that is no reply gets no points. A faulty file of questions raises QuestionsError."""
    asked = own.read_questions(questions) if questions else None
    try:
        result = (
            own.score(output, asked, whole=is_whole) if asked else scorer.score(output, form, whole=is_whole)
        )
    except scorer.ReplyError as error:
        return Graded(0, 0, True, error.message, {})
    data = result.to_dict()
    unchecked = f" No answer to {' or '.join(data['unchecked'])} was read." if data.get("unchecked") else ""
    objection = bool(data.get("warnings") or unchecked)
    return Graded(result.points, result.points / result.max_points, objection, f"{result!r}{unchecked}", data)
