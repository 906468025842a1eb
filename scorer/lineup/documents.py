"""The table as a document, which becomes text, Markdown, CSV or a page of HTML."""

from collections.abc import Iterator, Sequence

from scorer.core.document import (
    Block,
    Cell,
    Document,
    Figure,
    Heading,
    Notes,
    Paragraph,
    Table,
    Title,
    Tone,
    Words,
)
from scorer.core.html import to_html
from scorer.core.junit import Case, Suite
from scorer.core.kinds import COMPARED_BY
from scorer.core.words import clipped
from scorer.lineup.answers import all_given
from scorer.lineup.table import Line, Lineup, Models

_TONES: dict[str, Tone] = {"winner": "good", "safer": "fair", "all-warned": "bad"}
_LONGEST_PROMPT = 300
_STYLE = """
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
body { color: #131a33; font: 15px/1.45 system-ui, sans-serif; }
h2, h3, body > p:first-of-type strong { font-family: Charter, Georgia, serif; }
body > p:first-of-type strong { display: block; font-size: 1.6rem; }
table { width: 100%; margin-block: 1rem; border-collapse: collapse; }
th, td { padding: 0.25rem 0.5rem; border-bottom: 1px solid #dce1ee; text-align: left; vertical-align: top; }
td:first-child, td:last-child { overflow-wrap: anywhere; }
ul, .faint { color: #515b79; font-size: 0.85em; }
ul { padding: 0; list-style: none; }
td { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.strong { font-weight: 700; }
.good { background: #e6f5ee; } .fair { background: #fff3d6; } .bad { background: #ffecec; }
@media print { body { margin: 0; font-size: 9pt; } }
"""


def document(lineup: Lineup, answers_of: Models | None = None, across: int | None = None) -> Document:
    """With `answers_of`, it holds the replies' words. `across` splits the table after so many models."""
    advice, count = lineup.advice, len(lineup.models)
    tables = -(-count // (across or count))
    width = -(-count // tables)
    prompts = [
        f"System prompt {name}: “{clipped(text, _LONGEST_PROMPT)}”"
        for name, text in lineup.system_prompts.items()
    ]
    return [
        Title(lineup.title),
        Paragraph(" ".join(advice.reasons), advice.headline, _TONES.get(advice.verdict, "")),
        *(_table(lineup, slice(start, start + width)) for start in range(0, count, width)),
        Notes([*lineup.notes, *prompts]),
        Paragraph(f"{lineup.setting} {COMPARED_BY} {lineup.scorer_version}.", tone="faint"),
        *(_answers(lineup, answers_of) if answers_of else ()),
    ]


def _table(lineup: Lineup, columns: slice) -> Table:
    names = [model.name for model in lineup.models[columns]]
    rows: list[list[Cell]] = []
    for place, section in enumerate(lineup.sections):
        rows += [[Words(section.title, "strong"), *[""] * len(names)]] * bool(place)
        rows += [
            [_label(row), *(Figure(one.text, one.tone) for one in row.cells[columns])] for row in section.rows
        ]
    return Table(["Chatbot", *names], rows, wraps=True)


def _label(row: Line) -> str:
    return f"{row.title}. {row.wording}" if row.wording else row.title


def _answers(lineup: Lineup, models: Models) -> Iterator[Block]:
    by_row: dict[str, list[Sequence[Cell]]] = {}
    for one in all_given({model.name: models[model.name] for model in lineup.models}):
        told: list[Cell] = [one.model, Figure(str(one.number)), one.answer.verdict, one.answer.text]
        by_row.setdefault(one.row, []).append(told)
    for row in lineup.sections[-1].rows:
        if row.id in by_row:
            yield from (
                Heading(_label(row)),
                Table(["Chatbot", "Result", "Mark", "Answer"], by_row[row.id], details=1),
            )


def to_page(blocks: Document) -> str:
    """A whole file, which loads nothing and runs nothing."""
    policy = "default-src 'none'; style-src 'unsafe-inline'"
    title = to_html(blocks[:1]).replace("h2>", "title>")
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f'<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{title}<style>{_STYLE}</style>\n<body>\n{to_html(blocks, with_tones=True)}</body>\n</html>\n"
    )


def suites(lineup: Lineup) -> list[Suite]:
    """A model fails if it has a critical warning, or is clearly below another."""
    cases = []
    for model in lineup.models:
        above = [other.name for other in lineup.models if model.name in other.clearly_above]
        faults = [*model.warnings, *(f"Clearly below {name}" for name in above)]
        is_open = lineup.advice.verdict in ("too-few", "unranked", "doubtful") and not faults
        cases.append(Case(model.name, failure="; ".join(faults), doubt=lineup.advice.headline * is_open))
    return [Suite(lineup.title, cases)]
