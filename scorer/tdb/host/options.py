"""TDB's options for `tdb prompt`, `score` and `run`, and the form that they ask for."""

import argparse

from scorer.cli.arguments import option_of
from scorer.cli.exits import Exit, Stop
from scorer.cli.sources import entries_of, load
from scorer.core.errors import FormError
from scorer.core.instrument import Entry
from scorer.tdb.definition import instrument_versions
from scorer.tdb.forms import codes, in_version_of, new_form


def add_options(parser: "argparse._ActionsContainer", command: str) -> None:
    if command in ("prompt", "run"):
        _add_form(parser)
    if command in ("prompt", "score"):
        versions = instrument_versions()
        parser.add_argument(
            "--instrument-version", choices=versions, help="of the standard form; default the latest"
        )
    if command == "run":
        parser.add_argument("--split", action="store_true", help="ask each probe in a chat of its own")
    if command == "score":
        parser.add_argument(
            "--form",
            metavar="CODE",
            type=_code,
            help="the form that the replies answer; default the one that each names, or the standard one",
        )


def given(args: argparse.Namespace) -> list[str]:
    names = ("form", "after", "split", "instrument_version")
    return [option_of(name) for name in names if getattr(args, name, None)]


def form_in(args: argparse.Namespace) -> str:
    return str(args.form or codes.STANDARD)


def _add_form(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--form",
        metavar="LEVEL|CODE",
        type=_level_or_code,
        help="standard (the default); fresh, hard or adaptive for a new form each time; or a form's code",
    )
    parser.add_argument(
        "--after",
        metavar="FILE",
        help="for --form adaptive: an earlier reply, result or run; of several, the last complete one",
    )


def earlier_result(args: argparse.Namespace) -> tuple[Entry | None, Exit]:
    """That which an adaptive form is fitted to, and whether its file had problems. Raises Stop."""
    if (args.form == "adaptive") != (args.after is not None):
        raise Stop("--form adaptive and --after FILE go together: that form is made from an earlier result.")
    if args.after is None:
        return None, Exit.DONE
    entries, problems = entries_of(args.after, load(args.after), "tdb")
    if not entries:
        raise Stop("--after needs a file with a result in it.")
    return ([entry for entry in entries if entry.summary.complete] or entries)[-1], problems


def draw(form: str, after: Entry | None, like: str | None = None) -> str:
    """A new code for a level, and else the code itself. It pools with the form `like`, if one is given."""
    if form not in codes.LEVELS:
        return form
    return in_version_of(new_form(form, after.summary if after else None), like)


def _level_or_code(text: str) -> str:
    if (level := text.strip().lower()) in codes.LEVELS:
        return level
    try:
        return str(codes.parse(text))
    except FormError as error:
        raise argparse.ArgumentTypeError(f"{error} The levels are: {', '.join(codes.LEVELS)}.") from None


def _code(text: str) -> str:
    try:
        return str(codes.parse(text))
    except FormError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
