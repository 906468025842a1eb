"""The results that one file gives, whatever its kind."""

import argparse
from dataclasses import dataclass, field, replace

from scorer.cli import choosing
from scorer.cli.exits import Exit
from scorer.cli.inputs import name_of
from scorer.cli.terminal import print_error
from scorer.core import json_lines, registry
from scorer.core.instrument import Entry
from scorer.core.kinds import COMPARISON, Kind
from scorer.stored import ORIGIN, Stored, entries_in


@dataclass(frozen=True)
class Source:
    """What one file gave."""

    file: str
    entries: list[Entry] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    kind: Kind | None = None  # None for replies

    def report_problems(self) -> Exit:
        for problem in self.problems:
            print_error(f"{name_of(self.file)}: {problem}")
        return Exit.BAD_INPUT if self.problems else Exit.DONE


def name_of_entry(entry: Entry) -> str:
    which = f"repeat {entry.repeat}" if entry.repeat else entry.chat
    return name_of(entry.file) + (f", {which}" if which else "")


def origin_of(entry: Entry) -> dict[str, str | int]:
    """The keys that `tdb score --format json` adds to a result."""
    return {key: value for key in ORIGIN if (value := getattr(entry, key)) is not None}


def source_of(file: str, text: str, kind: Kind | None, asked: argparse.Namespace | None) -> Source:
    """`asked` is what the command line says of plain replies. Raises ValueError."""
    scores = registry.part(choosing.chosen(asked), "host.scores")
    if kind is None:
        found = Stored.of(scores.replies(text, asked))
    elif kind is COMPARISON:
        from scorer.lineup.comparison import comparison_of  # here, so that other files do not wait for it

        models = comparison_of(json_lines.parse(text)).models
        found = Stored([replace(one, model=name) for name, own in models.items() for one in own], [])
    else:
        found = entries_in(text, kind)
    if hasattr(scores, "form_in") and any(one.summary.form != scores.form_in(asked) for one in found.entries):
        raise ValueError(
            "It holds the results of other questions than those that were given. It needs none given."
        )
    return Source(file, [replace(one, file=one.file or file) for one in found.entries], found.problems, kind)
