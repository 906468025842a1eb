"""Printing several models side by side."""

import shutil

from scorer.cli import output
from scorer.cli.exits import Exit, Stop
from scorer.cli.terminal import print_error, write
from scorer.core.errors import ComparisonError
from scorer.core.json_lines import Json
from scorer.lineup import documents
from scorer.lineup.table import Models, line_up

_FOR_LABELS, _FOR_A_MODEL, _WIDEST = 26, 17, 100  # columns of a terminal


def show(models: Models, format_name: str, with_answers: bool = False, more: Json | None = None) -> Exit:
    """`more` is added to the JSON. Raises Stop."""
    try:
        lineup = line_up(models)
    except ComparisonError as error:
        raise Stop(str(error)) from error
    room = min(shutil.get_terminal_size().columns, _WIDEST) - _FOR_LABELS
    across = max(1, room // _FOR_A_MODEL) if format_name == "table" else None
    document = documents.document(lineup, models if with_answers else None, across)
    if format_name == "html":
        write(documents.to_page(document).encode())
    elif format_name == "junit":
        output.show_suites(documents.suites(lineup))
    else:
        output.show(format_name, document, lineup.to_dict() | (more or {}))
    absent = [name for name in models if name not in (one.name for one in lineup.models)]
    for name in absent:
        print_error(f"{name} has no result that can go in the table.")
    return Exit.BAD_INPUT if absent else Exit.DONE
