"""A long log of a story, and what one person has at some point of it."""

from scorer.core.dice import Dice
from scorer.ladder.ladders.ladder import Ladder, Task, rising
from scorer.ladder.ladders.story import PEOPLE, RULES, story_of

SIZES = rising(2, 4096)
FIRST_PART = 256  # events, which a small model has room for; the second round sends more if they are needed


def document(seed: str, last: int, codes: tuple[int, int]) -> str:
    """The first part, or else the second up to the event `last`. A code stands at each end."""
    story, is_first = story_of(seed), last <= FIRST_PART
    purses = ", ".join(f"{name} {coins}" for name, coins in zip(PEOPLE, story.coins(0), strict=True))
    title = "THE LOG" if is_first else "THE LOG, PART 2"
    opening = [f"Eight people each start with a purse of coins: {purses}.", RULES] if is_first else []
    events = story.lines(FIRST_PART) if is_first else story.lines(last)[FIRST_PART:]
    return "\n".join([f"{title}. Its opening code is {codes[0]}.", *opening, *events]) + (
        f"\nEND OF {title}. Its closing code is {codes[1]}.\n"
    )


def _make(seed: str, size: int, nth: int, label: str) -> Task:
    first, last = story_of(seed).coins(0), story_of(seed).coins(size)
    people = Dice(f"{seed}/log/{size}").shuffled(range(len(PEOPLE)))
    # An amount that the log's opening states could be found by searching, so those people come last.
    person = sorted(people, key=lambda one: last[one] in first)[nth % len(people)]
    return Task(
        f"Using only events 1 to {size} of the log, how many coins does {PEOPLE[person]} have?",
        last[person],
    )


LADDER = Ladder(
    id="log",
    letter="L",
    name="Long document",
    about="Keep track of eight purses through a log of payments, swaps and corrections.",
    unit="event",
    deed="keeps track of {amount} {units} in a log",
    sizes=SIZES,
    first_sizes=(4, 16, 64, FIRST_PART),
    make=_make,
    luck=lambda size: 0.03,
)
