"""How many results count from one client for one model."""

import hashlib
import math
import time
from dataclasses import dataclass

import limits
import sqlalchemy as sa

from scorer.collector import listings, rate_limits


class AllowanceSpent(Exception):
    def __init__(self, seconds: int) -> None:
        hours = math.ceil(seconds / 3600)
        super().__init__(
            "Your network has already shared as many results for this model as can count for now, "
            f"so this one was not taken. Try again in {f'{hours} hours' if hours > 1 else 'an hour'}."
        )
        self.seconds = seconds  # until there is more


class Allowance:
    """PostgreSQL counts it in the result's transaction. SQLite's one writer counts it in memory."""

    def __init__(self, rate: str, is_shared: bool) -> None:
        self._limits = set(limits.parse_many(rate))
        self._is_shared = is_shared
        self._counts: dict[str, tuple[int, int]] = {}  # the window's end and its hits; 65,536 for each limit

    def commit(self, connection: sa.Connection, counter: str) -> None:
        """Commits the transaction and uses one, or raises AllowanceSpent and uses none."""
        now = int(time.time())
        counts, spent_until = {}, 0
        for limit in sorted(self._limits, key=str):  # every collector locks its rows in the same order
            # Buckets are dealt afresh at midnight, so no window outlasts it.
            end = min(rate_limits.window_end(now, length) for length in (limit.get_expiry(), rate_limits.DAY))
            key = limit.key_for(counter, "model")
            hits = self._hits(connection, key, end)
            counts[key] = end, hits
            if hits > limit.amount:
                spent_until = max(spent_until, end)
        if spent_until:
            raise AllowanceSpent(spent_until - now)
        connection.commit()
        if not self._is_shared:
            self._counts |= counts

    def _hits(self, connection: sa.Connection, key: str, end: int) -> int:
        """With this one."""
        if self._is_shared:
            return rate_limits.count(connection, key, end)
        known_end, hits = self._counts.get(key, (end, 0))
        return hits + 1 if known_end >= end else 1


@dataclass(frozen=True)
class Claim:
    """One result's call on the allowance."""

    allowance: Allowance
    bucket: str
    instrument: str
    model: str  # the key that its name is merged into, or its own

    def commit(self, connection: sa.Connection, replaced_key: str | None) -> None:
        """A result that takes the place of one for the same model is free."""
        if replaced_key and listings.of_key(connection, replaced_key).head(replaced_key) == self.model:
            return connection.commit()
        # From the bucket and not the address, so that it tells no more of the address than the bucket does.
        # It is cut short, so that by itself it fits every model.
        counter = hashlib.sha256(f"{self.bucket} {self.instrument} {self.model}".encode()).hexdigest()[:4]
        return self.allowance.commit(connection, counter)
