"""Rate limits that keep no address.

A client is counted under one of 65,536 buckets, so each bucket stands for tens of thousands of addresses.
The buckets are dealt afresh each day.
"""

import hashlib
import ipaddress
import time
from typing import Any

import sqlalchemy as sa
from flask import Flask, request
from flask_limiter import Limiter
from limits.storage import Storage

from scorer.collector import DatabaseAway, tables
from scorer.collector.database import Database

DAY = 86_400
_COUNTS = tables.rate_counts
_COUNT = """
    INSERT INTO rate_counts AS counts (bucket, expires, hits) VALUES (%s, %s, %s)
    ON CONFLICT (bucket) DO UPDATE SET
        hits = excluded.hits + CASE WHEN counts.expires >= excluded.expires THEN counts.hits ELSE 0 END,
        expires = greatest(counts.expires, excluded.expires)
    RETURNING hits
"""


def attach_limiter(app: Flask, database: Database, proxies: int) -> Limiter:
    """Collectors on PostgreSQL share their counts through it. One on SQLite counts in memory."""
    shared: dict[str, Any] = {"storage_uri": "tdb-database://", "storage_options": {"database": database}}
    storage = {"storage_uri": "memory://"} if database.is_sqlite else shared
    return Limiter(lambda: bucket(proxies), app=app, **storage)


def bucket(proxies: int) -> str:
    """Of the client whose request this is."""
    return hashlib.sha256(f"{time.time() // DAY} {_network(_client(proxies))}".encode()).hexdigest()[:4]


def window_end(now: int, length: int) -> int:
    """Windows are fixed to the clock, so a row does not tell when its first request came."""
    return now - now % length + length


def count(connection: sa.Connection, key: str, end: int, amount: int = 1) -> int:
    """Adds to a count on PostgreSQL, and gives the sum. Its row stays locked until the transaction ends."""
    hits: int = connection.exec_driver_sql(_COUNT, (key, end, amount)).scalar_one()
    return hits


def _client(proxies: int) -> str:
    # Not Werkzeug's ProxyFix: it honours quotes, so a client's open quote would swallow what a proxy adds.
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.remote_addr or ""]
    return (hops[-1 - proxies].strip() if proxies < len(hops) else "") or hops[-1]


def _network(client: str) -> str:
    """One subscriber has a whole /64 of IPv6. Some proxies add the port."""
    host = client.partition("]")[0].lstrip("[") if client.count(":") != 1 else client.partition(":")[0]
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return ""
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or address.packed[:8].hex())
    return str(address)


class DatabaseCounts(Storage):
    STORAGE_SCHEME = ["tdb-database"]  # noqa: RUF012 (the base class's type)

    def __init__(self, uri: str, database: Database, **options: Any) -> None:
        super().__init__(uri, **options)
        self._database = database
        self._swept = 0

    @property
    def base_exceptions(self) -> type[Exception]:
        return DatabaseAway

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now = int(time.time())
        if now - self._swept > 60:
            self._swept = now
            ended = sa.select(_COUNTS.c.bucket).where(_COUNTS.c.expires <= now)
            # Waiting for a row that a submission holds could deadlock with it.
            self._delete(_COUNTS.c.bucket.in_(ended.with_for_update(skip_locked=True)))
        with self._database.writing() as connection:
            connection.exec_driver_sql("SET LOCAL synchronous_commit = off")  # a lost count does no harm
            return count(connection, key, window_end(now, expiry), amount)

    def get(self, key: str) -> int:
        return self._current(key, _COUNTS.c.hits)

    def get_expiry(self, key: str) -> float:
        return self._current(key, _COUNTS.c.expires) or time.time()

    def clear(self, key: str) -> None:
        self._delete(_COUNTS.c.bucket == key)

    def reset(self) -> int:
        return self._delete(sa.true())

    def check(self) -> bool:
        try:
            self.get("")
        except DatabaseAway:
            return False
        return True

    def _current(self, key: str, column: sa.Column[int]) -> int:
        query = sa.select(column).where(_COUNTS.c.bucket == key, _COUNTS.c.expires > int(time.time()))
        with self._database.reading() as connection:
            return connection.scalar(query) or 0

    def _delete(self, condition: sa.ColumnElement[bool]) -> int:
        with self._database.writing() as connection:
            return connection.execute(sa.delete(_COUNTS).where(condition)).rowcount
