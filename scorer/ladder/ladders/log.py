"""A long log of payments, swaps and later corrections, and one purse to follow through it."""

from dataclasses import dataclass
from functools import lru_cache

from scorer.core.dice import Dice
from scorer.ladder.ladders.ladder import Ladder, Task, rising

SIZES = rising(2, 4096)
FIRST_PART = 256  # events, which a small model has room for; the second round sends more if they are needed
_PEOPLE = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana")
_LEAST_TO_PAY = 45  # so that no purse runs empty
_FARTHEST_CORRECTION = 40  # payments back
_RULES = (
    "When two people swap purses, the coins go with the purses. A correction changes an earlier event, "
    "as if that event had always read so."
)


@dataclass(frozen=True)
class _Story:
    events: list[str]
    holdings: list[list[int]]  # each person's coins, at the start and then after each event


@lru_cache(maxsize=16)
def _story(seed: str, length: int) -> _Story:
    """A longer one starts with the same events."""
    dice = Dice(f"{seed}/log")
    coins = dice.sample(range(50, 100), len(_PEOPLE))  # by purse
    purse_of = list(range(len(_PEOPLE)))
    payments: list[tuple[int, int, int, int]] = []  # not yet corrected: the event, two purses and the amount
    story = _Story([], [list(coins)])
    for number in range(1, length + 1):
        one, other = dice.sample(range(len(_PEOPLE)), 2)
        throw, amount = dice.between(1, 20), dice.between(2, 19)
        if throw <= 2 and len(payments) > 2:
            back = dice.between(2, min(len(payments), _FARTHEST_CORRECTION))
            event, payer, payee, said = payments.pop(-back)
            paid = 0 if throw == 1 or amount == said else amount
            text = f"Correction: event {event} " + (f"was {paid} coins." if paid else "never happened.")
            amount = paid - said
        elif throw <= 7 and number > 2:
            purse_of[one], purse_of[other] = purse_of[other], purse_of[one]
            text, payer, payee, amount = f"{_PEOPLE[one]} and {_PEOPLE[other]} swap purses.", 0, 0, 0
        else:
            if coins[purse_of[one]] < min(_LEAST_TO_PAY, coins[purse_of[other]]):
                one, other = other, one
            payer, payee = purse_of[one], purse_of[other]
            payments.append((number, payer, payee, amount))
            text = f"{_PEOPLE[one]} pays {_PEOPLE[other]} {amount} coins."
        coins[payer] -= amount
        coins[payee] += amount
        story.events.append(f"{number}. {text}")
        story.holdings.append([coins[purse] for purse in purse_of])
    return story


def _covering(seed: str, size: int) -> _Story:
    return _story(seed, max(FIRST_PART, 2 ** (size - 1).bit_length()))


def document(seed: str, last: int, codes: tuple[int, int]) -> str:
    """The first part, or else the second up to the event `last`. A code stands at each end."""
    story, is_first = _covering(seed, last), last <= FIRST_PART
    purses = ", ".join(f"{name} {coins}" for name, coins in zip(_PEOPLE, story.holdings[0], strict=True))
    title = "THE LOG" if is_first else "THE LOG, PART 2"
    opening = [f"Eight people each start with a purse of coins: {purses}.", _RULES] if is_first else []
    events = story.events[:FIRST_PART] if is_first else story.events[FIRST_PART:last]
    return "\n".join([f"{title}. Its opening code is {codes[0]}.", *opening, *events]) + (
        f"\nEND OF {title}. Its closing code is {codes[1]}.\n"
    )


def _make(seed: str, size: int, nth: int, label: str) -> Task:
    holdings = _covering(seed, size).holdings
    people = Dice(f"{seed}/log/{size}").shuffled(range(len(_PEOPLE)))
    # An amount that the log's opening states could be found by searching, so those people come last.
    person = sorted(people, key=lambda one: holdings[size][one] in holdings[0])[nth % len(people)]
    return Task(
        f"Using only events 1 to {size} of the log, how many coins does {_PEOPLE[person]} have?",
        holdings[size][person],
    )


LADDER = Ladder(
    id="log",
    letter="L",
    name="Long document",
    about="Follow one purse through a log of payments, swaps and corrections.",
    unit="event",
    deed="keeps track of {amount} {units} in a log",
    sizes=SIZES,
    first_sizes=(4, 16, 64, FIRST_PART),
    make=_make,
    luck=lambda size: 0.03,
)
