"""From the names on a command line to results: files and folders, with each result counted once."""

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from scorer.cli.entries import Source, source_of
from scorer.cli.exits import Exit
from scorer.cli.folders import files_in
from scorer.cli.inputs import STDIN, name_of, read_text
from scorer.cli.terminal import print_error
from scorer.core import registry
from scorer.core.instrument import Entry
from scorer.core.kinds import REPORT, kind_of

_NO_RESULTS = "It holds no result."
_TO_THE_SECOND = len("2026-01-31T12:00:00")


def load(*names: str, asked: argparse.Namespace | None = None) -> Iterator[Source]:
    """One source for each file."""
    return _without_copies(source for name in names for source in _load(name, asked))


def load_apart(names: list[str], asked: argparse.Namespace) -> list[tuple[str, list[Source]]]:
    """The sources of each name. A result that two of them hold counts once."""
    found = [(name, source) for name in names for source in _load(name, asked)]
    kept = list(zip(found, _without_copies(source for _, source in found), strict=True))
    return [(name, [source for (owner, _), source in kept if owner == name]) for name in names]


def entries_of(name: str, sources: Iterable[Source], instrument: str) -> tuple[list[Entry], Exit]:
    """Those of one instrument. Problems are reported as they are met, and finding nothing is one."""
    entries, code = [], Exit.DONE
    for source in sources:
        own = [entry for entry in source.entries if entry.summary.instrument == instrument]
        if source.entries and not own:
            other, wanted = map(registry.name, (source.entries[0].summary.instrument, instrument))
            source = Source(
                source.file, problems=[f"It holds {other} results, where {wanted} ones are needed."]
            )
        code = max(code, source.report_problems())
        entries += own
    if not (entries or code):
        code = Source(name, problems=[_NO_RESULTS]).report_problems()
    return entries, code


def _load(name: str, asked: argparse.Namespace | None) -> Iterator[Source]:
    if not name:  # usually an unset shell variable; Path would take it for the current folder
        yield Source('""', problems=["The file's name is empty."])
    elif name == STDIN or not _is_folder(name):
        yield _load_file(name, asked)
    else:
        yield from _load_folder(name, asked)


def _is_folder(name: str) -> bool:
    try:
        return Path(name).is_dir()
    except OSError:
        return False  # reading it names the cause


def _load_folder(name: str, asked: argparse.Namespace | None) -> Iterator[Source]:
    files = files_in(Path(name))
    names, skipped = {file.name for file in files}, 0
    for file in files:
        source = _load_file(str(file), asked)
        if source.kind is REPORT:
            print_error(f"{file}: Skipped, as it is a report that TDB Scorer wrote.")
        elif names & ({Path(entry.file).name for entry in source.entries} - {file.name}):
            print_error(f"{file}: Skipped, as it holds the results of other files here. Name it to read it.")
        else:
            yield source
            continue
        skipped += 1
    if skipped == len(files):
        yield Source(
            name, problems=[_NO_RESULTS if files else "This folder has no files, or only hidden ones."]
        )


def _load_file(file: str, asked: argparse.Namespace | None) -> Source:
    kind = None
    try:
        text = read_text(file)
        source = source_of(file, text, kind := kind_of(text), asked)
    except OSError as error:
        source = Source(file, problems=[str(error.strerror)])
    except ValueError as error:
        source = Source(file, problems=[str(error)])
    return replace(source, kind=kind, problems=source.problems or ([] if source.entries else [_NO_RESULTS]))


def _without_copies(sources: Iterable[Source]) -> Iterator[Source]:
    """Plain replies are never copies: a model may well give the same one twice."""
    seen: dict[tuple[object, ...], list[tuple[str, Entry]]] = {}
    for source in sources:
        kept, originals = [], {}
        for entry in source.entries:
            earlier = (file for file, other in seen.get(_likeness(entry), ()) if _agree(entry, other))
            if (original := next(earlier, None)) is None:
                kept.append(entry)
            else:
                originals[name_of(original)] = True
        for entry in kept:
            if likeness := _likeness(entry):
                seen.setdefault(likeness, []).append((source.file, entry))
        if originals:
            print_error(
                f"{name_of(source.file)}: Skipped {len(source.entries) - len(kept)} of its results, "
                f"as copies of those in {', '.join(originals)}."
            )
        yield replace(source, entries=kept)


def _likeness(entry: Entry) -> tuple[object, ...]:
    if not (entry.time or entry.marks):
        return ()
    when = (entry.time or "")[:_TO_THE_SECOND] or entry.marks.get("chat")
    return (
        (entry.model or "").casefold(),
        entry.system,
        when,
        entry.summary.form,
        *entry.summary.diagnoses.values(),
    )


def _agree(one: Entry, other: Entry) -> bool:
    """In all that both of them say. A result that was saved from a run says less than the run does."""
    first, second = (
        {**entry.marks, **({"repeat": entry.repeat} if entry.repeat else {})} for entry in (one, other)
    )
    return all(first[key] == second[key] for key in first.keys() & second.keys())
