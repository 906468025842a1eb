"""One instrument's results, and the aggregates that change in the same transaction."""

import json
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from operator import itemgetter
from typing import Any, ClassVar, Generic, TypeVar

import sqlalchemy as sa

from scorer.collector.allowance import Claim
from scorer.collector.database import Database

Sent = TypeVar("Sent")

Share = tuple[dict[str, Any], dict[str, int]]
"""A row of an aggregate, and what one result adds to it."""


class Ledger(ABC, Generic[Sent]):
    table: ClassVar[sa.Table]
    totals: ClassVar[tuple[sa.Table, ...]]
    replaces: ClassVar[bool]  # whether a later result under the same id takes the place of the first

    def __init__(self, database: Database) -> None:
        self.database = database

    @abstractmethod
    def _row(self, submission: Sent) -> dict[str, Any]:
        """Without the day."""

    @abstractmethod
    def _submission(self, row: sa.Row[Any]) -> Sent: ...

    @abstractmethod
    def _shares(self, submission: Sent, row: Mapping[Any, Any]) -> Sequence[Share]:
        """One for each of `totals`, under the keys and the day that its row has."""

    def add(self, submission: Sent, day: date, claim: Claim | None = None) -> Sent | None:
        """Gives what its id held before, if anything. If the claim is refused, nothing changes."""
        row = self._row(submission) | {"day": day.isoformat()}
        for place, amounts in self._shares(submission, row):
            row |= place | amounts
        # Two replacements could lock the same aggregates in opposite orders, so they take turns.
        with self.database.submitting(alone=self.replaces) as connection:
            earlier = replaced_key = None
            if not self._insert(connection, row):
                stored = connection.execute(sa.select(self.table).where(self.table.c.id == row["id"])).one()
                earlier, replaced_key = self._submission(stored), stored.model_key
                if earlier == submission or not self.replaces:
                    return earlier
                self._remove(connection, stored)
                self._insert(connection, row)
            if claim:
                claim.commit(connection, replaced_key)
            else:
                connection.commit()
        return earlier

    def _insert(self, connection: sa.Connection, row: dict[str, Any]) -> bool:
        """With its shares. False if its id is already there."""
        if not self.database.is_sqlite:
            statement = _postgresql_statement(self.table, self.totals)
            return connection.exec_driver_sql(statement, {"row": json.dumps(row)}).rowcount > 0
        row = row | {name: json.dumps(row[name]) for name in _json_columns(self.table)}
        statements = _sqlite_statements(self.table, self.totals)
        return all(connection.exec_driver_sql(sql, values_of(row)).rowcount for sql, values_of in statements)

    def _remove(self, connection: sa.Connection, row: sa.Row[Any]) -> None:
        connection.execute(sa.delete(self.table).where(self.table.c.id == row.id))
        shares = self._shares(self._submission(row), row._mapping)
        for table, (place, amounts) in zip(self.totals, shares, strict=True):
            less = {name: table.c[name] - amount for name, amount in amounts.items()}
            connection.execute(sa.update(table).filter_by(**place).values(less))
            connection.execute(sa.delete(table).filter_by(**place, results=0))

    def results(self) -> Iterator[tuple[Sent, date]]:
        with self.database.reading() as connection:
            query = sa.select(self.table).order_by(self.table.c.day, self.table.c.id)
            for row in connection.execution_options(yield_per=1000).execute(query):
                yield self._submission(row), row.day

    def purge(self, *conditions: sa.ColumnElement[bool]) -> int:
        with self.database.writing(locking=self.table) as connection:
            deleted = connection.execute(sa.delete(self.table).where(*conditions)).rowcount
            self._rebuild(connection)
        self.database.forget_deleted()
        return deleted

    def rebuild(self) -> int:
        with self.database.writing(locking=self.table) as connection:
            return self._rebuild(connection)

    def _rebuild(self, connection: sa.Connection) -> int:
        totals: list[dict[tuple[Any, ...], Counter[str]]] = [defaultdict(Counter) for _ in self.totals]
        count = 0
        for row in connection.execute(sa.select(self.table).execution_options(yield_per=1000)):
            count += 1
            shares = self._shares(self._submission(row), row._mapping)
            for rows, (place, amounts) in zip(totals, shares, strict=True):
                rows[tuple(place.items())].update(amounts)
        for table, rows in zip(self.totals, totals, strict=True):
            connection.execute(sa.delete(table))
            if rows:
                connection.execute(sa.insert(table), [dict(key) | dict(sums) for key, sums in rows.items()])
        return count


@cache
def _json_columns(table: sa.Table) -> list[str]:
    return [column.name for column in table.c if isinstance(column.type, sa.JSON)]


@cache
def _sqlite_statements(
    results: sa.Table, totals: tuple[sa.Table, ...]
) -> list[tuple[str, Callable[[dict[str, Any]], tuple[Any, ...]]]]:
    """Values go by position: sqlite3 yields to other threads at every named one, with the lock held."""

    def insert(table: sa.Table) -> str:
        conflict = "ON CONFLICT DO NOTHING" if table is results else _or_add(table)
        marks = ", ".join("?" * len(table.c))
        return f"INSERT INTO {table} ({', '.join(table.c.keys())}) VALUES ({marks}) {conflict}"

    return [(insert(table), itemgetter(*table.c.keys())) for table in (results, *totals)]


@cache
def _postgresql_statement(results: sa.Table, totals: tuple[sa.Table, ...]) -> str:
    """One round trip for the result and all its aggregates."""

    def insert(table: sa.Table) -> str:
        return f"INSERT INTO {table} SELECT given.* FROM json_populate_record(NULL::{table}, %(row)s) given"

    increments = [f"into_{table} AS ({insert(table)}, stored {_or_add(table)})" for table in totals]
    stored = f"stored AS ({insert(results)} ON CONFLICT DO NOTHING RETURNING id)"
    return f"WITH {stored}, {', '.join(increments)} SELECT id FROM stored"


def _or_add(table: sa.Table) -> str:
    keys = table.primary_key.columns.keys()
    sums = [
        f"{column.name} = {column} + excluded.{column.name}" for column in table.c if not column.primary_key
    ]
    return f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {', '.join(sums)}"
