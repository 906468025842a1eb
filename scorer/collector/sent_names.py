"""The names that visitors have sent, for the operator to look through."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa

from scorer.collector import listings, names, tables
from scorer.collector.agency import panels
from scorer.collector.database import Database

_Condition = sa.ColumnElement[bool]


@dataclass(frozen=True)
class Sent:
    spelling: str
    results: int  # that name it, as the model or as a judge
    judged: int
    listed_as: str | None
    is_waiting: bool


def by_frequency(database: Database) -> list[Sent]:
    """One spelling of each name."""
    with database.reading() as connection:
        found = listings.of_all(connection)
        models, judges = list(_models(connection)), list(_judges(connection))
    spellings: dict[str, str] = {}
    results, judged = Counter[str](), Counter[str]()
    for counts, named in ((results, models), (judged, judges)):
        for key, spelling, count in named:
            spellings.setdefault(key, spelling.strip())
            counts[key] += count
    sent = [
        Sent(
            spelling, results[key] + judged[key], judged[key], found.listed_as(key), not found.is_decided(key)
        )
        for key, spelling in spellings.items()
    ]
    return sorted(sent, key=lambda one: (-one.results, one.spelling))


def was_sent(connection: sa.Connection, key: str) -> bool:
    places = [
        tables.model_totals.c.model_key == key,
        tables.agency_model_totals.c.model_key == key,
        panels.has_judge(tables.agency_pool_totals.c.panel_key, [key]),
    ]
    return any(connection.scalar(sa.select(sa.exists().where(place))) for place in places)


def model_spellings(connection: sa.Connection, table: sa.Table, conditions: list[_Condition]) -> Counter[str]:
    query = sa.select(_model_name(table).label("spelling"), sa.func.count()).where(*conditions)
    return Counter({name.strip(): count for name, count in connection.execute(query.group_by("spelling"))})


def judge_spellings(connection: sa.Connection, keys: list[str], conditions: list[_Condition]) -> Counter[str]:
    panels_sent = connection.scalars(sa.select(tables.agency_results.c.judges).where(*conditions))
    sent = Counter(judge["name"] for judges in panels_sent for judge in judges)
    return Counter({name: count for name, count in sent.items() if names.key_of(name) in keys})


def _model_name(table: sa.Table) -> sa.ColumnElement[str]:
    row = table.c
    return row.model_name + " " + row.model_version if "model_version" in row else row.model_name


def _models(connection: sa.Connection) -> Iterator[tuple[str, str, int]]:
    """A key, one of its spellings, and a count."""
    for table in (tables.results, tables.agency_results):
        key = table.c.model_key
        query = sa.select(key, sa.func.min(_model_name(table)), sa.func.count()).group_by(key)
        yield from connection.execute(query)


def _judges(connection: sa.Connection) -> Iterator[tuple[str, str, int]]:
    row = tables.agency_results.c
    query = sa.select(sa.func.min(sa.cast(row.judges, sa.Text)), sa.func.count()).group_by(row.panel_key)
    for judges, count in connection.execute(query):
        yield from ((names.key_of(judge["name"]), judge["name"], count) for judge in json.loads(judges))
