"""TDB's part of `tdb prompt`."""

import argparse
import sys

from scorer.cli.entries import name_of_entry
from scorer.cli.exits import Exit
from scorer.cli.terminal import printable, write
from scorer.tdb.forms import codes, form_of
from scorer.tdb.host import options


def run(args: argparse.Namespace) -> Exit:
    after, problems = options.earlier_result(args)
    if after:
        whose = f"{after.model}, in " if after.model else ""
        _tell(f"Fitted to {whose}{name_of_entry(after)} ({after.summary.points} points).")
    code = options.draw(options.form_in(args), after)
    prompt = form_of(code, args.instrument_version).prompt
    # A file or a pipe gets the exact bytes, whatever the locale: a changed prompt is a different test.
    write(prompt if sys.stdout and sys.stdout.isatty() else prompt.encode())
    if code != codes.STANDARD:
        _tell(f"This is form {code}. Score its reply with: tdb score --form {code} FILE")
    return problems


def _tell(line: str) -> None:
    print(printable(line), file=sys.stderr)
