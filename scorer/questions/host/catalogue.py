"""What the editor of questions is told at build time."""

from scorer.core.json_lines import Json
from scorer.questions.checks import KINDS
from scorer.questions.question import MOST_QUESTIONS
from scorer.questions.sheet import WORKBOOK


def catalogue() -> Json:
    kinds = {name: kind.name for name, kind in KINDS.items() if name != "either"}
    return {"kinds": list(kinds.items()), "most": MOST_QUESTIONS, "workbook": WORKBOOK}
