"""Days of the year: "April 4", "4th of April", "Apr. 4th", 2025-04-04, 4/4."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from scorer.reading.passage import Passage, remembered
from scorer.reading.patterns import pattern
from scorer.reading.values.numbers import CARDINALS, ORDINALS, whole

MONTHS = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
    "November", "December",
]  # fmt: skip
_COMMON_YEAR = 2025


@dataclass(frozen=True, slots=True)
class Day:
    month: int
    day: int
    year: int | None = None

    def __str__(self) -> str:
        return f"{MONTHS[self.month - 1]} {self.day}" + (f", {self.year}" if self.year else "")

    def matches(self, other: "Day") -> bool:
        """A year counts only where both have one."""
        in_one_year = not (self.year and other.year) or self.year == other.year
        return (self.month, self.day) == (other.month, other.day) and in_one_year

    def plus(self, days: int) -> "Day":
        """A day past the month's end (March 35) counts on from there, as the reply that wrote it does."""
        moved = date(self.year or _COMMON_YEAR, self.month, 1) + timedelta(self.day - 1 + days)
        return Day(moved.month, moved.day, self.year and moved.year)


@dataclass(frozen=True, slots=True)
class Date:
    value: Day
    words: Passage


_NUMBER_OF = {name[:3].lower(): number for number, name in enumerate(MONTHS, 1)}
MONTH = "(" + "|".join(f"{name[:3]}({name[3:]})?" for name in map(str.lower, MONTHS)) + r"|sept)(?![a-z])"
_IN_WORDS = "|".join([*ORDINALS, *CARDINALS])
_DAY = rf"(\d\d?(st|nd|rd|th)?(?![.,]?\d|\w)|((twenty|thirty)[ -])?({_IN_WORDS})\b)"
_NOT_A_COUNT = r"(?! (days?|weeks?|more)\b)"
_A_YEAR = r"(1[89]|2[01])\d\d"
_YEAR = rf"((,? |-|,? (of|in) ){_A_YEAR}\b)?"
_MONTH_THEN_DAY = rf"(?P<month>{MONTH})\.?[ -]?(the )?(?P<day>{_DAY}){_NOT_A_COUNT}{_YEAR}"  # Apr. 4th
_NO_DAY_FOLLOWS = r"(?!\.? \d\d?(?![.,]?\d)(st|nd|rd|th)?\b)"
_OF = r"((day )?of (that (same )?)?)?"
_DAY_THEN_MONTH = rf"(?P<day2>{_DAY})\.?[ -]?{_OF}(?P<month2>{MONTH}){_NO_DAY_FOLLOWS}{_YEAR}"
_JOINT = r"((?<=\d{4}-\d\d)-|/|(?<=\d\d)[-.](?=\d\d\b))"
_IN_DIGITS = rf"({_A_YEAR}[-/])?(?P<first>\d\d?){_JOINT}(?P<second>\d\d?)([-/.](\d\d)?\d\d)?\b"  # 4/4
_DATE = pattern(rf"(?<![\w/])({_MONTH_THEN_DAY} | {_DAY_THEN_MONTH} | {_IN_DIGITS})")
_SAME_MONTH = pattern(r"""
    \b(?P<day>\d\d?)(st|nd|rd|th)( of (the same|that|that same) month
        |(?<=on the ...)(?=[.,;])|(?<=on the ....)(?=[.,;]))
""")
_ANOTHER_DAY = pattern(r"( or|[,.] (sorry|no|i mean),?) (?P<day>\d\d?)(st|nd|rd|th)?(?=[.,;]?(\n|$)|\.\s)")
_MONTHS_END = pattern(rf"\blast day of (?P<month>{MONTH})")
_ITS_YEAR = pattern(_A_YEAR)
_ANY_MONTH = pattern(rf"\b{MONTH}")
_DAY_FIRST = pattern(r"\b(1[3-9]|[23]\d)[/.]0?\d\b")  # 26/03


def month_named(name: str) -> int:
    return _NUMBER_OF[name[:3]]


def find_dates(passage: Passage, with_years: bool = False) -> list[Date]:
    found = []
    for match in _DATE.finditer(passage.text):
        if day := _day(match, passage):
            year = _ITS_YEAR.search(match[0]) if with_years else None
            found.append(Date(replace(day, year=int(year[0])) if year else day, passage.of_match(match)))
            if (again := _ANOTHER_DAY.match(passage.text, match.end())) and match["day"]:
                found.append(
                    Date(replace(found[-1].value, day=int(again["day"])), passage.of_match(again, "day"))
                )
    for match in _SAME_MONTH.finditer(passage.text):
        words = passage.of_match(match)
        if months := _ANY_MONTH.findall(words.before(300)):
            found.append(Date(Day(month_named(months[-1]), int(match["day"])), words))
    for match in _MONTHS_END.finditer(passage.text):
        month = month_named(match["month"])
        found.append(Date(Day(month % 12 + 1, 1).plus(-1), passage.of_match(match)))
    return sorted(found, key=lambda date: date.words.start)


@remembered
def _has_a_day_first(opening: Passage) -> bool:
    return opening.has(_DAY_FIRST)


def _day(match: re.Match[str], passage: Passage) -> Day | None:
    if match["first"]:
        month, day = int(match["first"]), int(match["second"])
        # 05/03 is day first where the answer has such a date that can be nothing else.
        if month > 12 or (day <= 12 and _has_a_day_first(passage.at(0, 2000))):
            month, day = day, month
        return Day(month, day) if 1 <= month <= 12 and day else None
    written = match["day"] or match["day2"]
    number = int(written.rstrip("stndrh")) if written[0].isdecimal() else whole(written)
    return Day(month_named(match["month"] or match["month2"]), number)
