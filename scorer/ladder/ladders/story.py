"""Eight people, their purses, and what happens between them.

Some payments depend on what everyone has at the time, so no purse can be followed without the others.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from scorer.core.dice import Dice

PEOPLE = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana")
RULES = (
    "A person's digit is the last digit of the number of coins that they have at that moment. "
    "A correction changes an earlier event, and everything after that event follows from the new version."
)
_RANKS = ("richest", "second richest", "third richest")
_PLAIN_EVENTS = 4  # at the start, for the lowest rungs
_LEAST_TO_PAY = 30
_FARTHEST_CORRECTION = 6  # events back

Coins = tuple[int, ...]  # each person's
Kind = Literal["pay", "digit", "rank", "swap", "correction"]
_MIX: dict[Kind, int] = {"pay": 6, "digit": 5, "rank": 5, "swap": 3, "correction": 4}
_KINDS = [kind for kind, count in _MIX.items() for _ in range(count)]


@dataclass(frozen=True, slots=True)
class _Event:
    kind: Kind
    one: int
    other: int
    figure: int  # an amount; or whose digit is paid

    def after(self, before: Coins) -> Coins | None:
        """None if it cannot happen, or would not say who pays."""
        coins, payer = list(before), self.one
        if self.kind == "swap":
            coins[self.one], coins[self.other] = coins[self.other], coins[self.one]
        elif self.kind != "correction":
            if self.kind == "rank":
                wealth = sorted(before, reverse=True)[self.one]
                payer = before.index(wealth)
                if before.count(wealth) > 1 or payer == self.other:
                    return None
            amount = before[self.figure] % 10 if self.kind == "digit" else self.figure
            if before[payer] < _LEAST_TO_PAY:
                return None
            coins[payer] -= amount
            coins[self.other] += amount
        return tuple(coins)

    def __str__(self) -> str:
        one, other = (
            f"The {_RANKS[self.one]}" if self.kind == "rank" else PEOPLE[self.one],
            PEOPLE[self.other],
        )
        if self.kind == "swap":
            return f"{one} and {other} swap purses."
        return f"{one} pays {other} " + (
            f"{PEOPLE[self.figure]}'s digit." if self.kind == "digit" else f"{self.figure} coins."
        )


class Story:
    """It grows as far as it is asked about."""

    def __init__(self, seed: str) -> None:
        self._dice = Dice(f"{seed}/log")
        start = tuple(self._dice.sample(range(50, 100), len(PEOPLE)))
        self._lines: list[str] = []
        self._known = [start]  # after each event, by the corrections up to there
        self._events: list[_Event] = []  # as corrected so far
        self._true = [start]  # after each of those
        self._corrected: set[int] = set()

    def lines(self, last: int) -> list[str]:
        self._grow(last)
        return self._lines[:last]

    def coins(self, last: int) -> Coins:
        self._grow(last)
        return self._known[last]

    def _grow(self, length: int) -> None:
        while (count := len(self._lines)) < length:
            event = self._drawn(is_plain=count < _PLAIN_EVENTS)
            text = self._correct(event) if event.kind == "correction" else str(event)
            if text and (coins := event.after(self._true[-1])):
                self._lines.append(f"{count + 1}. {text}")
                self._events.append(event)
                self._true.append(coins)
                self._known.append(coins)

    def _drawn(self, is_plain: bool) -> _Event:
        """From one throw, as a long story takes thousands."""
        throw, people = self._dice.between(0, 10**12), len(PEOPLE)
        throw, place = divmod(throw, len(_KINDS))
        kind: Kind = "pay" if is_plain else _KINDS[place]
        throw, one = divmod(throw, len(_RANKS) if kind == "rank" else people)
        throw, apart = divmod(throw, people - 1)
        return _Event(
            kind, one, (one + 1 + apart) % people, throw % people if kind == "digit" else 2 + throw % 18
        )

    def _correct(self, drawn: _Event) -> str | None:
        """Changes a recent payment, if all that came after it can still happen."""
        place = len(self._events) - 1 - drawn.one % _FARTHEST_CORRECTION
        if place < 0 or place in self._corrected or (old := self._events[place]).kind not in ("pay", "rank"):
            return None
        is_undone = drawn.other % 2 or drawn.figure == old.figure
        events = [drawn if is_undone else replace(old, figure=drawn.figure), *self._events[place + 1 :]]
        if len(replayed := list(_played(events, self._true[place]))) < len(events):
            return None
        self._events[place:], self._true[place + 1 :] = events, replayed
        self._corrected.add(place)
        return f"Correction: event {place + 1} " + (
            "never happened." if is_undone else f"was {drawn.figure} coins."
        )


def _played(events: list[_Event], coins: Coins) -> Iterator[Coins]:
    for event in events:
        if not (after := event.after(coins)):
            return
        yield (coins := after)


story_of = lru_cache(maxsize=16)(Story)
