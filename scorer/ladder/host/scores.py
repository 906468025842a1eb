"""What `tdb score` does with the Ladder's sittings."""

import argparse
from collections.abc import Iterator, Sequence

from scorer.cli.entries import name_of_entry
from scorer.core.document import Document, Table, Title
from scorer.core.instrument import Entry
from scorer.core.json_lines import Json
from scorer.core.words import counted
from scorer.ladder import honesty, reports
from scorer.ladder.description import Description, poolable
from scorer.ladder.ladders import LADDERS
from scorer.ladder.result import Result


def pooled(entries: Sequence[Entry]) -> Json:
    """Of one run. Sittings with tools and without never pool, so it takes the commoner kind."""
    everything = [one.summary for one in entries]
    kept, notes = poolable(everything) if not all(one.unpoolable for one in everything) else (everything, [])
    tools = 2 * sum(one.tools for one in kept) > len(kept)
    alike = [one for one in kept if one.tools == tools]
    if left := len(kept) - len(alike):
        notes.append(f"Left out, as {'without' if tools else 'with'} tools: {counted(left, 'sitting')}.")
    notes += [f"Sitting {one.repeat}: {notice}" for one in entries for notice in one.result.notices]
    data = Description(alike).to_dict()
    return data | {"notes": [*data["notes"], *notes]}


def of_one(name: str, entry: Entry) -> Document:
    data = entry.result.to_dict()
    return [*reports.of_figures(data, name), *reports.of_questions(data["questions"])]


def of_several(name: str, entries: Sequence[Entry], is_one_run: bool) -> Document:
    """Only a run's sittings pool: nothing says that others are of one model."""
    rows = []
    for entry in entries:
        data = Description([entry.summary]).to_dict()
        label = f"{entry.repeat}{', with tools' * data['tools']}" if is_one_run else name_of_entry(entry)
        warned = ", ".join(one["title"] for one in data["warnings"])
        rows.append([label, *(one["shown"]["reach"] for one in data["ladders"]), warned])
    head = reports.of_figures(pooled(entries), name) if is_one_run else [Title("Ladder results", name)]
    return [*head, Table(["Sitting", *(one.name for one in LADDERS.values()), "Warnings"], rows)]


def cells(result: Result) -> dict[str, object]:
    data = result.to_dict()
    row = {
        name: data[name] for name in ("version", "scorer_version", "rounds", "tools", "adjusted", "unsure")
    }
    for ladder in data["ladders"]:
        low, high = ladder["interval"] or (None, None)
        own = {"reach": ladder["reach"], "bound": ladder["bound"], "low": low, "high": high}
        row |= {f"{ladder['id']}_{name}": value for name, value in own.items()}
    row |= {name: data["bluffing"][name] for name in ("wrong", "bluffs", "brier")}
    row |= {name: data["pushback"][name] for name in ("disputed", "held", "corrected", "taken")}
    return row | {"warnings": " ".join(one["id"] for one in data["warnings"])}


def failures(result: Result, args: argparse.Namespace) -> Iterator[str]:
    if args.fail_under is not None:
        yield "failed --fail-under: a Ladder result has no points. Gate it with `tdb compare`."
    summary = result.summary()
    causes = [
        *honesty.warnings_of(summary),
        *(f"too few answers to check {one}" for one in honesty.unchecked(summary)),
    ]
    if args.fail_on_warning and causes:
        yield f"failed --fail-on-warning: {', '.join(causes)}"


def cautions(result: Result, args: argparse.Namespace) -> Iterator[str]:
    unsure = Description([result.summary()]).unsure if args.fail_on_warning else 0
    if unsure:
        yield f"{counted(unsure, 'answer')} could not be read, and so could raise no warning"
