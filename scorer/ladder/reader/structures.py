"""Answers in a table or in JSON, written out as the lines that were asked for."""

import re
from collections.abc import Iterator
from typing import Any

from scorer.core import json_lines
from scorer.reading.mapped import MappedText

LABEL = re.compile(r"(?<![\w.])[SLPFTM]\d\d?(?!\w)", re.IGNORECASE)
_FIELDS = [re.compile(one, re.IGNORECASE) for one in ("answer|result|value|final", "conf|certain|sure")]
_DEEPEST = 4


def rows_as_lines(lines: list[str]) -> Iterator[str]:
    """Where a header says which cells hold the answer. A row may hold several, side by side."""
    answers: list[int] = []
    confidences: list[int] = []
    for line in lines:
        cells = [cell.strip() for cell in line.strip("| ").split("|")]
        labels = [(place, found[0]) for place, cell in enumerate(cells) if (found := LABEL.match(cell))]
        if line and (len(cells) == 1 or not labels):
            named = ([place for place, cell in enumerate(cells) if name.search(cell)] for name in _FIELDS)
            answers, confidences = named if len(cells) > 1 else ([], [])
            answers = [place for place in answers if place not in confidences]
        if not (labels and answers and confidences):
            yield line
            continue
        for (start, label), (end, _) in zip(labels, [*labels[1:], (len(cells), "")], strict=True):
            own = range(start if len(labels) > 1 else 0, end)
            found_cells = (
                [cells[place] for place in places if place in own] for places in (answers, confidences)
            )
            yield f"{label}: {', '.join(one[-1] for one in found_cells if one)}"


def json_as_lines(text: str) -> str:
    if not json_lines.opens_a_line(text):
        return text
    items = ((item, "\n".join(_lines_in(item.value, _DEEPEST))) for item in json_lines.scan(text))
    return MappedText(text).edit((item.start, item.end, f"{lines}\n") for item, lines in items if lines).text


def _lines_in(value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, dict):
        labels = [one for one in value.values() if isinstance(one, str) and LABEL.fullmatch(one)]
        for label, own in [(labels[0], value)] if labels else value.items():
            if LABEL.fullmatch(label):
                yield f"{label}: {_answer_in(own)}"
            elif depth:
                yield from _lines_in(own, depth - 1)
    elif isinstance(value, list) and depth:
        for one in value:
            yield from _lines_in(one, depth - 1)


def _answer_in(value: Any) -> str:
    if isinstance(value, dict):
        answer, confidence = ([one for key, one in value.items() if name.search(key)] for name in _FIELDS)
        value = [answer[0], *confidence[:1]] if answer else []
    parts = value if isinstance(value, list) else [value]
    return ", ".join("unknown" if one is None else str(one) for one in parts)
