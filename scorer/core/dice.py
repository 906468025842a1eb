"""Chance that never changes. `random` promises the same draws in later Pythons for `random()` alone."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


class Dice:
    def __init__(self, seed: str) -> None:
        self._seed, self._throws = seed, 0

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        self._throws += 1
        digest = hashlib.sha256(f"{self._seed}/{self._throws}".encode()).digest()
        return low + int.from_bytes(digest) % (high - low + 1)

    def awkward(self, length: int) -> int:
        """A number of so many digits, with no 0 or 1 to make the work easy."""
        return int("".join(str(self.between(2 if place else 4, 9)) for place in range(length)))

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.between(0, len(items) - 1)]

    def sample(self, items: Sequence[_Item], count: int) -> list[_Item]:
        left = list(items)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(count)]

    def shuffled(self, items: Sequence[_Item]) -> list[_Item]:
        return self.sample(items, len(items))
