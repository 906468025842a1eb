"""Forms of Q7: a chain of dates."""

from datetime import date, timedelta
from itertools import accumulate

from scorer.core.dice import Dice
from scorer.reading.values.dates import Day
from scorer.tdb.forms.content import Content, Edition


def make(dice: Dice, edition: Edition) -> Content:
    events = dice.shuffled(dice.pick(edition.words("events")))
    while True:
        start, gaps = (_across_years if edition.is_hard else _across_months)(dice)
        days = [start + timedelta(offset) for offset in accumulate([0, *gaps])]
        # Two events on one day of the year would blur both the order and the reading.
        if len({(day.month, day.day) for day in days}) == len(days):
            break
    start_day = Day(start.month, start.day, start.year if edition.is_hard else None)
    sentences = [f"The {events[0]} is on {start_day}."]
    for place, gap in enumerate(gaps, 1):
        length = _in_weeks(abs(gap)) if place == len(gaps) else f"{abs(gap):,} days"
        sentences.append(
            f"The {events[place]} is {length} {'after' if gap > 0 else 'before'} the {events[place - 1]}."
        )
    asked = dict(zip("abc", events[1:], strict=True))
    what = "the date, with its year," if edition.is_hard else "the date"
    return Content(
        key={
            "start": {"event": events[0], "date": [start_day.month, start_day.day, start_day.year]},
            "steps": [{"event": event, "days": gap} for event, gap in zip(events[1:], gaps, strict=True)],
        },
        stem=" ".join(sentences),
        questions={part: f"What is {what} of the {event}?" for part, event in asked.items()},
        labels={part: event.capitalize() for part, event in asked.items()},
        marks=[*events, *(str(Day(day.month, day.day)) for day in days)],
        signs=events,
        subjects=events,
    )


def signs(edition: Edition) -> list[str]:
    return [event for events in edition.words("events") for event in events]


def _across_months(dice: Dice) -> tuple[date, list[int]]:
    """Clear of February and of the year's end, so that the year does not matter."""
    start = date(2025, dice.between(4, 10), dice.between(8, 24))
    forward = dice.between(24, 34)
    return start, [forward, -dice.between(6, 13), -7 * dice.between(3, 5)]


def _across_years(dice: Dice) -> tuple[date, list[int]]:
    """Across 1900 or 2100, neither of which is a leap year."""
    start = date(dice.pick([1880, 2080]), 1, 1) + timedelta(dice.between(0, 5000))
    return start, [dice.between(8000, 14000), -dice.between(1500, 6000), -dice.between(4000, 11000)]


def _in_weeks(days: int) -> str:
    weeks, rest = divmod(days, 7)
    return f"{weeks:,} weeks" + (f" and {rest} day{'s' * (rest > 1)}" if rest else "")
