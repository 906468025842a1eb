"""The page's calls about the table, the answers behind it, and marking them."""

from collections.abc import Callable
from typing import Any

from scorer.core.document import tone_of
from scorer.core.json_lines import Json, Line
from scorer.core.markdown import to_markdown
from scorer.core.spreadsheet import to_csv
from scorer.lineup import answers, link
from scorer.lineup.answers import Given
from scorer.lineup.comparison import comparison_of
from scorer.lineup.documents import document, to_page
from scorer.lineup.table import Lineup, line_up

_WRITERS = {"html": to_page, "csv": to_csv, "markdown": to_markdown}
_MOST_PRINTED = 22  # probes, with which ten chatbots still fit one page


def _table(lines: list[Line]) -> Json:
    models = comparison_of(lines).models
    lineup = line_up(models)
    return {
        "table": lineup.to_dict(),
        "printed": _printed(lineup),
        "waiting": len(answers.waiting(models)),
        "fragment": link.fragment(lineup.without_wording()),
        "worded_fragment": link.fragment(lineup),
        "markdown": to_markdown(document(lineup)),
    }


def _printed(lineup: Lineup) -> list[str]:
    """The probes on which the chatbots differ most."""
    rows = sorted(
        lineup.sections[-1].rows,
        key=lambda row: (-len({one.tone for one in row.cells}), row.cells[0].tone == "good"),
    )
    return [row.id for row in rows[:_MOST_PRINTED]]


def _file(lines: list[Line], kind: str, with_answers: bool) -> str:
    models = comparison_of(lines).models
    return _WRITERS[kind](document(line_up(models), models if with_answers else None))


def _answers(lines: list[Line], row: str) -> list[Json]:
    """An answer that a model gave several times is shown once."""
    comparison = comparison_of(lines)
    same: dict[tuple[str, ...], list[Given]] = {}
    for one in answers.all_given(comparison.models):
        if one.row == row:
            same.setdefault((one.model, one.answer.question, one.answer.text, one.answer.verdict), []).append(
                one
            )
    return [
        _shown(first)
        | {
            "model": first.model,
            "numbers": [one.number for one in (first, *rest)],
            "chosen": comparison.marks.get(first.key, ""),
        }
        for first, *rest in same.values()
    ]


def _shown(given: Given) -> Json:
    answer = given.answer
    told = {name: getattr(answer, name) for name in ("text", "verdict", "why", "ask", "choices", "is_open")}
    return told | {
        "key": given.key,
        "tone": "fair" if answer.share is None or answer.is_open else tone_of(answer.share),
    }


def _waiting(lines: list[Line]) -> list[Json]:
    """With nothing that tells whose each is."""
    models = comparison_of(lines).models
    cards = []
    for one in answers.waiting(models):
        text, why = (
            answers.anonymous(words, models, one.answer.question + one.answer.ask)
            for words in (one.answer.text, one.answer.why)
        )
        cards.append(_shown(one) | {"question": one.answer.question, "text": text, "why": why})
    return cards


METHODS: dict[str, Callable[..., Any]] = {
    "table": _table,
    "file": _file,
    "answers": _answers,
    "waiting": _waiting,
}
