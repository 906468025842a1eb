"""A day, or a month of a year: 20 July 1969, 1969-07-20, July 4, March 2020."""

import re
from dataclasses import dataclass

from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark
from scorer.questions.checks.prose import Prose
from scorer.questions.checks.values import Wanted, by_value
from scorer.reading.passage import Passage
from scorer.reading.patterns import pattern
from scorer.reading.values.dates import MONTH, MONTHS, find_dates, month_named

_YEAR_AFTER = pattern(r"(,? |-|,? (of|in) )(ad )?(?P<year>\d{3,4})\b")
_ISO = pattern(r"(?<![\w/-])(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)")
_IN_DIGITS = pattern(r"(?<![\w/.-])(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year>\d{4})\b")
_OF_A_YEAR = pattern(rf"\b(?P<month>{MONTH})\.?,? (of )?(?P<year>\d{{4}})\b")
_YEAR = pattern(r"\b\d{4}\b")
_AROUND_KEY = re.compile(
    r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? )?(?:the )?\.?"
)
_LONGEST_MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


@dataclass(frozen=True)
class When:
    words: Passage
    year: int | None
    month: int
    day: int | None
    may_be_swapped: bool = False  # as 03/04/2020 may

    @property
    def parts(self) -> tuple[int | None, ...]:
        return self.year, self.month, self.day

    def agrees(self, other: "When") -> bool:
        return all(one == two or None in (one, two) for one, two in zip(self.parts, other.parts, strict=True))


def dates_in(passage: Passage) -> list[When]:
    found = [
        When(passage.of_match(one), int(one["year"]), int(one["month"]), int(one["day"]))
        for one in _ISO.finditer(passage.text)
    ]
    for one in _IN_DIGITS.finditer(passage.text):
        month, day = sorted(map(int, (one["first"], one["second"])))
        found.append(When(passage.of_match(one), int(one["year"]), month, day, month < day <= 12))
    in_words = [_with_year(one.words, one.value.month, one.value.day) for one in find_dates(passage)]
    months = [
        When(passage.of_match(one), int(one["year"]), month_named(one["month"]), None)
        for one in _OF_A_YEAR.finditer(passage.text)
    ]
    for more in ([one for one in in_words if any(map(str.isalpha, one.words.text))], months):
        taken = {place for one in found for place in range(one.words.start, one.words.end)}
        found += [one for one in more if one.words.start not in taken]
    return sorted(found, key=lambda one: one.words.start)


def _with_year(words: Passage, month: int, day: int) -> When:
    if after := _YEAR_AFTER.match(words.after(14)):
        return When(words.at(words.start, words.end + after.end()), int(after["year"]), month, day)
    year = _YEAR.search(words.text)
    return When(words, int(year[0]) if year else None, month, day)


@dataclass(frozen=True)
class DateCheck:
    key: When
    question: Prose

    @classmethod
    def of(cls, question: Prose, key: str) -> "DateCheck | None":
        """Raises ValueError for a date that could be two days, or is none."""
        bare = Prose(key).whole
        found = dates_in(bare)
        if len(found) != 1 or not _AROUND_KEY.fullmatch(bare.text.replace(found[0].words.text, "")):
            return None
        [when] = found
        if not (
            1 <= when.month <= 12 and (when.day is None or 1 <= when.day <= _LONGEST_MONTHS[when.month - 1])
        ):
            raise ValueError(f"There is no such day as {key}.")
        if when.may_be_swapped:
            raise ValueError(f"{key} could have its day or its month first. Write the month as a word.")
        return cls(when, question)

    @property
    def wanted(self) -> str:
        year, month, day = self.key.year, MONTHS[self.key.month - 1], self.key.day
        return f"The date {' '.join(str(one) for one in (day, month, year) if one)}"

    def read(self, answer: Prose) -> Mark | Judgement:
        given = {one.parts for one in dates_in(self.question.whole)}
        years = {int(year) for year in _YEAR.findall(answer.whole.text)}

        def is_right(one: When) -> bool:
            has_year = one.year or not self.key.year or years <= {self.key.year}
            return (
                bool(one.agrees(self.key) and has_year and (one.day or not self.key.day))
                and not one.may_be_swapped
            )

        def is_near(one: When) -> bool:
            swapped = When(one.words, one.year, one.day or 0, one.month)
            return one.agrees(self.key) or (one.may_be_swapped and swapped.agrees(self.key))

        def is_given(one: When) -> bool:
            return one.parts in given and not is_right(one)

        found = dates_in(answer.whole)
        if not found and years and self.key.year and self.key.year not in years:
            return Mark("wrong", f"It does not give the year {self.key.year}.")
        return by_value(
            answer,
            found,
            Wanted("date", self.question, When.agrees, is_right, is_near, is_given),
        )
