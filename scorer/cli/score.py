"""Score saved replies. A file that cannot be scored is reported, and the rest are still scored."""

import argparse
import codecs
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol, cast

from scorer.cli import arguments, choosing, output
from scorer.cli.entries import Source, name_of_entry, origin_of
from scorer.cli.exits import Exit
from scorer.cli.inputs import name_of
from scorer.cli.sources import load
from scorer.cli.terminal import printable, write
from scorer.core import registry
from scorer.core.document import Document
from scorer.core.instrument import Entry
from scorer.core.junit import Case, Suite
from scorer.core.kinds import HISTORY
from scorer.core.spreadsheet import csv_line

HELP = "score saved replies, folders of them and run files"
_PART = "host.scores"


class Scores(Protocol):
    """An instrument's module `host.scores`, if this command takes its results.

    A test of one prompt also has `replies`, `cases` and `warned`.
    """

    def cases(self, result: Any, /) -> Iterable[Case]:
        """For JUnit."""

    def warned(self, results: Sequence[Any], /) -> str | None:
        """Why --fail-on-warning fails."""

    def of_one(self, name: str, entry: Entry, /) -> Document: ...

    def of_several(self, name: str, entries: Sequence[Entry], is_one_run: bool, /) -> Document: ...

    def cells(self, result: Any, /) -> Mapping[str, object]:
        """Its row of a CSV, by column."""

    def failures(self, result: Any, args: argparse.Namespace, /) -> Iterator[str]:
        """Why --fail-under or --fail-on-warning fails."""

    def cautions(self, result: Any, args: argparse.Namespace, /) -> Iterator[str]:
        """Why a gate's outcome, whichever it is, is not certain."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="a reply, a chat export, a run file, JSON results or a folder of them; - is standard input",
    )
    choosing.add_options(parser, "score")
    parser.add_argument(
        "--whole",
        action="store_true",
        help="each reply is all that the chatbot wrote: what it left out scores 0, and the grade is final",
    )
    output.add_format(parser, "junit")
    parser.add_argument(
        "--fail-under", metavar="POINTS", type=arguments.points, help="exit 1 if a reply has fewer points"
    )
    parser.add_argument(
        "--fail-on-warning",
        action="store_true",
        help="exit 1 if a reply has a critical warning, even a possible one, or is not checked for one",
    )


def run(args: argparse.Namespace) -> Exit:
    printer, code = _Printer(args.format), Exit.DONE
    for source in load(*args.files, asked=args):
        is_taken = all(
            entry.result and registry.has_part(entry.summary.instrument, _PART) for entry in source.entries
        )
        if source.kind and (source.kind is HISTORY or not is_taken):
            source = Source(source.file, problems=[f"This is {source.kind.name}. {source.kind.cure}"])
        elif args.format == "junit" and not all(hasattr(_scores_of(one), "cases") for one in source.entries):
            source = Source(
                source.file, problems=["Its questions are meant to fail, so it has no JUnit report."]
            )
        failures: list[str] = []
        cautions: list[str] = []
        if source.entries:
            scores = _scores_of(source.entries[0])
            printer.show(source, scores)
            for entry in source.entries:
                name = name_of_entry(entry)
                failures += (f"{name}: {why}" for why in scores.failures(entry.result, args))
                cautions += (f"{name}: {why}" for why in scores.cautions(entry.result, args))
        code = max(code, source.report_problems(), output.gate(failures, cautions))
    printer.finish()
    return code


def _scores_of(entry: Entry) -> Scores:
    return cast(Scores, registry.part(entry.summary.instrument, _PART))


def suite_of(name: str, entry: Entry, scores: Scores) -> Suite:
    return Suite(name, list(scores.cases(entry.result)))


class _Printer:
    """Prints each file's results as soon as they are read."""

    def __init__(self, format_name: str) -> None:
        self._format = format_name
        self._columns: list[str] = []
        self._in_full: dict[Scores, list[Entry]] = {}
        self._suites: list[Suite] = []

    def show(self, source: Source, scores: Scores) -> None:
        has_repeats = source.kind and source.kind.is_run and len(source.entries) > 1
        if has_repeats and self._format not in ("json", "csv", "junit"):
            name = _titled(name_of(source.file), source.entries[0].model)
            self._document(scores.of_several(name, source.entries, True))
            if self._format == "table":
                return
        for entry in source.entries:
            if self._format == "json":
                output.show("json", (), origin_of(entry) | entry.result.to_dict())
            elif self._format == "junit":
                self._suites.append(suite_of(_titled(name_of_entry(entry), entry.model), entry, scores))
            elif self._format == "csv":
                self._row(entry, scores)
            else:
                self._document(scores.of_one(_titled(name_of_entry(entry), entry.model), entry))
                self._in_full.setdefault(scores, []).append(entry)

    def finish(self) -> None:
        if self._format == "junit":
            output.show_suites(self._suites)
        for scores, entries in self._in_full.items():
            if len(entries) > 1 and self._format == "table":
                self._document(scores.of_several("Overview", entries, False))

    def _document(self, document: Document) -> None:
        output.show(self._format, document)
        write(b"" if self._format == "table" else b"\n")

    def _row(self, entry: Entry, scores: Scores) -> None:
        origin = {"file": entry.file, "model": entry.model, "repeat": entry.repeat, "time": entry.time}
        cells = {key: printable(one) if isinstance(one, str) else one for key, one in origin.items()}
        row = {**cells, **scores.cells(entry.result)}
        if list(row) != self._columns:  # another instrument starts a new table
            mark = b"\r\n" if self._columns else codecs.BOM_UTF8  # without it, Excel does not read UTF-8
            self._columns = list(row)
            write(mark + csv_line(row).encode())
        write(csv_line(row.values()).encode())


def _titled(name: str, model: str | None) -> str:
    return f"{model} ({name})" if model else name
