"""What each task of `tdb collector` does."""

import argparse
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from typing import Any

import sqlalchemy as sa

from scorer.cli.collector_export import exported
from scorer.cli.serve import start_collector
from scorer.cli.terminal import printable, write
from scorer.collector import CollectorError, decisions, sent_names
from scorer.collector.agency import panels
from scorer.collector.agency.store import AgencyStore
from scorer.collector.database import Database
from scorer.collector.ledger import Ledger
from scorer.collector.settings import Settings, database_url
from scorer.collector.store import Store
from scorer.site.server import address_of, listen, serve

_Conditions = list[sa.ColumnElement[bool]]
_LEDGERS: dict[str, Callable[[Database], Ledger[Any]]] = {"tdb": Store, "agency": AgencyStore}


def run(args: argparse.Namespace) -> None:
    if args.task == "serve":
        return _serve(args)
    with closing(Database(database_url())) as database:
        if database.file and not database.file.exists():
            raise CollectorError(
                f"There is no database at {database}. Go to the collector's folder, or set DATABASE_URL."
            )
        return _TASKS[args.task](database, args)


def _serve(args: argparse.Namespace) -> None:
    rates = {
        name: rate for name in ("submit_limit", "stats_limit", "model_limit") if (rate := getattr(args, name))
    }
    origins = tuple(origin.lower().removesuffix("/") for origin in args.allow_origin)
    settings = Settings(database_url(), origins, args.proxies, **rates)
    with listen(args.port, args.host) as listener:
        app = start_collector(settings)
        write(f"The collector is at {address_of(listener)} (Ctrl+C stops it)\n")
        serve(app, listener)


def _export(database: Database, args: argparse.Namespace) -> None:
    for line in exported(database, args.instrument, args.format):
        write(line)


def _names(database: Database, args: argparse.Namespace) -> None:
    sent = [one for one in sent_names.by_frequency(database) if args.all or one.is_waiting]
    for one in sent:
        state = "waiting" if one.is_waiting else f"listed as {one.listed_as}" if one.listed_as else "hidden"
        role = f"  a judge in {one.judged}" if one.judged else ""
        write(printable(f"{one.results:>7}  {one.spelling}  ({state}){role}") + "\n")
    if not sent:
        write("No results yet.\n" if args.all else "No name is waiting.\n")


def _approve(database: Database, args: argparse.Namespace) -> None:
    decisions.approve(database, args.name, args.new)
    write(f"Approved {printable(args.name)}.\n")


def _merge(database: Database, args: argparse.Namespace) -> None:
    target = decisions.merge(database, args.name, args.into, args.new)
    write(printable(f"{args.name} now counts as {target}.") + "\n")


def _hide(database: Database, args: argparse.Namespace) -> None:
    decisions.hide(database, args.name, args.new)
    write(f"{printable(args.name)} will not be listed.\n")


def _purge(database: Database, args: argparse.Namespace) -> None:
    if args.first and args.last and args.first > args.last:
        raise CollectorError(f"--from {args.first} is after --to {args.last}.")
    if all(given is None for given in (args.model, args.judge, args.first, args.last)):
        raise CollectorError("Say what to purge, with --model, --judge, --from or --to.")
    if args.judge is not None and args.instrument == "tdb":
        raise CollectorError("TDB results have no judges. Leave out --judge or --instrument.")
    only = args.instrument if args.judge is None else "agency"
    ledgers = [ledger(database) for name, ledger in _LEDGERS.items() if only in (None, name)]
    matches = [(ledger, _conditions(ledger, args)) for ledger in ledgers]
    if args.yes:
        deleted = sum(ledger.purge(*conditions) for ledger, conditions in matches)
        write(f"Results deleted: {deleted:,}. The aggregates are rebuilt.\n")
    else:
        _dry_run(database, matches, args.judge)


def _dry_run(database: Database, matches: list[tuple[Ledger[Any], _Conditions]], judge: str | None) -> None:
    keys = [] if judge is None else decisions.keys_of_model(database, judge)
    models, judges = Counter[str](), Counter[str]()
    with database.reading() as connection:
        for ledger, conditions in matches:
            models += sent_names.model_spellings(connection, ledger.table, conditions)
            if keys:
                judges += sent_names.judge_spellings(connection, keys, conditions)
    for heading, counts in (("Models", models), ("Judges", judges)):
        if counts:
            write(f"{heading}, as they were spelled:\n")
        for spelling, count in sorted(counts.items(), key=lambda one: (-one[1], one[0])):
            write(f"{count:>7}  {printable(spelling)}\n")
    write(f"Results that match: {models.total():,}. Nothing is deleted without --yes.\n")


def _conditions(ledger: Ledger[Any], args: argparse.Namespace) -> _Conditions:
    row = ledger.table.c
    conditions: _Conditions = []
    if args.model is not None:
        conditions.append(row.model_key.in_(decisions.keys_of_model(ledger.database, args.model)))
    if args.judge is not None:
        conditions.append(
            panels.has_judge(row.panel_key, decisions.keys_of_model(ledger.database, args.judge))
        )
    conditions += [row.day >= args.first] if args.first else []
    conditions += [row.day <= args.last] if args.last else []
    return conditions


def _rebuild(database: Database, _: argparse.Namespace) -> None:
    count = sum(ledger(database).rebuild() for ledger in _LEDGERS.values())
    write(f"The aggregates are rebuilt. Results: {count:,}.\n")


_TASKS: dict[str, Callable[[Database, argparse.Namespace], None]] = {
    "export": _export,
    "names": _names,
    "approve": _approve,
    "merge": _merge,
    "hide": _hide,
    "purge": _purge,
    "rebuild": _rebuild,
}
