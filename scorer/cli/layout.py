"""A document, laid out for a terminal."""

import io
from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table as Grid
from rich.text import Text

from scorer.cli.terminal import printable
from scorer.core.document import (
    Alert,
    Block,
    Cell,
    Document,
    Figure,
    Heading,
    Notes,
    Paragraph,
    Table,
    Title,
    text_of,
    tone_of,
    words_in,
)

_MIN_WIDTH, _MAX_WIDTH = 24, 100  # longer lines are hard to read
_WIDE = 60  # from here on there is room for bars, and for more than two columns
_BAR_LENGTH, _WIDEST_FIGURE = 15, 16
_STYLES = {"": "", "strong": "bold", "good": "green", "fair": "yellow", "bad": "red", "faint": "dim"}


def to_text(document: Document) -> str:
    console = _console()
    with console.capture() as capture:
        for block in document:
            if shown := _block(block, console):
                console.print(shown)
                if not isinstance(block, Heading):
                    console.print()
    return "".join(line.rstrip() + "\n" for line in capture.get().splitlines())


def _console() -> Console:
    """Laid out for standard output but cut off from it, since rich would exit on a closed pipe."""
    terminal = Console()
    styled = terminal.color_system and not terminal.no_color and not terminal.legacy_windows
    return Console(
        file=io.TextIOWrapper(io.BytesIO(), terminal.encoding),
        color_system="standard" if styled else None,
        width=max(_MIN_WIDTH, min(terminal.width, _MAX_WIDTH)),
    )


def _block(block: Block, console: Console) -> RenderableType | None:
    match block:
        case Title(kind, name):
            return Text(printable(name or kind), "bold underline", overflow="fold")
        case Heading(words):
            return _text(words, "bold")
        case Paragraph(words, "", tone):
            return _text(words, _STYLES[tone])
        case Paragraph(words, lead, tone):
            pieces = [_text(lead, f"bold {_STYLES[tone]}"), _text(words)]
            return _joined(filter(None, pieces), "\n" if lead.endswith(".") else "   ")
        case Alert(title, message):
            return Panel(
                Group(_text(f"CRITICAL WARNING: {title}", "bold red"), _text(message)), border_style="red"
            )
        case Notes(lines) if lines:
            return Group(*(_text(f"Note: {line}", "yellow") for line in lines))
        case Table(rows=[_, *_]):
            return _stacked(block) if block.details else _table(block, console)
    return None


def _table(table: Table, console: Console) -> RenderableType:
    is_wide = console.width >= _WIDE
    if not is_wide and len(table.header) > 2:
        if table.needs_header:
            return Group(*(_as_list(table.header, row) for row in table.rows))
        return Group(*(_joined(map(_cell, row), "  ") for row in table.rows))
    grid = _grid(table.rows[0], table.wraps)
    if table.needs_header:
        grid.add_row(*(_text(name, "bold") for name in table.header))
    for row in table.rows:
        shares = [cell.share for cell in row if isinstance(cell, Figure) and is_wide]
        grid.add_row(*map(_cell, row), *(_bar(share, console) for share in shares if share is not None))
    return grid


def _as_list(header: Sequence[str], row: Sequence[Cell]) -> Group:
    first, *rest = _labelled(header, row)
    return Group(first, *(Padding(line, (0, 0, 0, 2)) for line in rest))


def _stacked(table: Table) -> Grid:
    """Each row is its label, its figures, and then its words with the details below them."""
    grid = _grid(["", *(cell for cell in table.rows[0] if isinstance(cell, Figure)), ""])
    grid.columns[0].min_width, grid.columns[0].no_wrap = (
        3,
        True,
    )  # so that tables line up
    for row in table.rows:
        label, *cells = row[: -table.details]
        words = _joined((_cell(cell) for cell in cells if not isinstance(cell, Figure)), ": ")
        details = _labelled(table.header[-table.details :], row[-table.details :])
        below = Group(words, *(details if table.details > 1 else [_cell(row[-1], "\n")]))
        grid.add_row(_cell(label), *(_cell(cell) for cell in cells if isinstance(cell, Figure)), below)
    return grid


def _grid(row: Sequence[Cell], wraps: bool = False) -> Grid:
    grid = Grid.grid(padding=(0, 2))
    for is_figure in (isinstance(cell, Figure) for cell in row):
        grid.add_column(
            overflow="fold",
            justify="right" if is_figure else "left",
            no_wrap=is_figure and not wraps,
            max_width=_WIDEST_FIGURE if is_figure and wraps else None,
        )
    return grid


def _labelled(header: Sequence[str], row: Sequence[Cell]) -> Iterator[Text]:
    return (_text(f"{name}: {text_of(cell)}") for name, cell in zip(header, row, strict=True))


def _cell(cell: Cell, between: str = "  ") -> Text:
    return _joined((_text(one.text, _STYLES[one.tone]) for one in words_in(cell)), between)


def _joined(pieces: Iterable[Text], between: str) -> Text:
    return Text(between, overflow="fold").join(pieces)


def _text(words: str, style: str = "") -> Text:
    """rich reads markup in a `str` but never in a `Text`, so every string comes through here."""
    return Text(printable(" ".join(words.split())), style, overflow="fold")


def _bar(share: float, console: Console) -> Text:
    full, empty = "#." if console.options.ascii_only else "█░"
    filled = round(_BAR_LENGTH * share)
    return Text.assemble((full * filled, _STYLES[tone_of(share)]), (empty * (_BAR_LENGTH - filled), "dim"))
