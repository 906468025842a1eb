"""A command's report, in the format that was asked for."""

import argparse
import json
from collections.abc import Iterable, Sequence

from scorer.cli.exits import Exit
from scorer.cli.terminal import print_error, write
from scorer.core.document import Document
from scorer.core.html import to_html
from scorer.core.json_lines import Json
from scorer.core.junit import Suite, to_junit
from scorer.core.markdown import to_markdown
from scorer.core.spreadsheet import to_csv

_WRITERS = {"markdown": to_markdown, "csv": to_csv, "html": to_html}


def add_format(parser: "argparse._ActionsContainer", *more: str) -> None:
    parser.add_argument(
        "--format", choices=("table", "json", *_WRITERS, *more), default="table", help="default table"
    )


def show(format_name: str, document: Document, data: Json | None = None) -> None:
    """`data` is what the format "json" prints."""
    if format_name == "json":
        write(json.dumps(data) + "\n")
    elif format_name == "table":
        from scorer.cli.layout import to_text  # here, so that scripts do not wait for rich

        write(to_text(document))
    else:  # in UTF-8 in every locale: a lookalike of a harmless character could be markup
        write(_WRITERS[format_name](document).encode(errors="replace"))


def show_suites(suites: Sequence[Suite]) -> None:
    write(to_junit(suites).encode())


def gate(failures: Iterable[str], cautions: Iterable[str] = ()) -> Exit:
    """Tells each reason for which a --fail-… option fails, and then the cautions, which fail nothing."""
    told = list(failures)
    for line in (*told, *cautions):
        print_error(line)
    return Exit.GATE_FAILED if told else Exit.DONE
