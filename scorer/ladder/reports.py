"""A description as a document."""

from collections.abc import Sequence

from scorer.core.document import Alert, Block, Heading, Notes, Paragraph, Table, Title
from scorer.core.json_lines import Json
from scorer.core.rounding import figure, percent
from scorer.core.stats import CONFIDENCE
from scorer.core.words import counted
from scorer.ladder.questions import written


def of_figures(data: Json, name: str) -> list[Block]:
    """It holds no word of a reply."""
    count, brier = data["sittings"], data["bluffing"]["brier"]
    rows = [
        [one["name"], one["shown"]["reach"], f"{one['right']} of {one['counted']}", one["shown"]["interval"]]
        if one["status"] == "taken"
        else [one["name"], one["shown"]["reach"], "", one["sentence"]]
        for one in data["ladders"]
    ]
    scored = "" if brier is None else f" Its Brier score is {figure(brier, 2)}, where 0 is best."
    extent = counted(count, "sitting") if count > 1 else f"one sitting, {data['rounds']} of 3 rounds"
    return [
        Title("Ladder results" if count > 1 else "Ladder result", name or "a chatbot"),
        *(Alert(one["title"], one["message"]) for one in data["warnings"]),
        Paragraph(data["sentence"], "Reach"),
        Paragraph(data["bluffing"]["sentence"] + scored, "Bluffing"),
        Paragraph(data["pushback"]["sentence"], "Pushback"),
        Table(["Ladder", "Reach", "Right", f"{percent(CONFIDENCE)} interval"], rows),
        Notes(data["notes"]),
        Paragraph(f"From {extent}, {'with' if data['tools'] else 'without'} tools.", tone="faint"),
    ]


def of_questions(questions: Sequence[Json]) -> list[Block]:
    def shown(value: float | None, none: str = "") -> str:
        return none if value is None else written(value)

    rows = [
        [
            *(str(one["round"]), one["label"], shown(one["size"]), shown(one["key"], "none")),
            *(shown(one["answer"]), shown(one["confidence"]), one["outcome"] or "not counted"),
        ]
        for one in questions
    ]
    return [
        Heading("Answers"),
        Table(["Round", "Label", "Size", "Key", "Answer", "Sure, %", "Outcome"], rows),
    ]
