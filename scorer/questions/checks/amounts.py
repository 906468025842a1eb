"""Numbers with their units, as people write them: "8.1 billion", "minus 40", "twice", "10 feet 6 inches"."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from scorer.questions.checks.units import Unit, follows_a_currency, unit_of
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, pattern
from scorer.reading.values.numbers import Number, find_numbers

_IN_A_NAME = pattern(r"[a-z]{2}-$")  # carbon-14
_OTHER_VALUES: dict[str, int | Fraction] = {
    "none": 0,
    "nothing": 0,
    "free": 0,
    "once": 1,
    "twice": 2,
    "thrice": 3,
    "a dozen": 12,
    "half": Fraction(1, 2),
}
_OTHER_WORDS = pattern(rf"(?<!and a )(?<![\w-])({'|'.join(_OTHER_VALUES)})\b(?<!one half)")
_IDLE = ("one", *_OTHER_VALUES)
_AND_A_HALF = pattern(r"\ban?(?= [a-z]+ and a half\b)")
_STRESSES = ending(r"just|only|exactly")
_NEXT_UNIT = pattern(r" ?[a-z]{1,8} (and )?")
_MINUS = pattern(r"(?<![\d)%] )\b(minus|negative) $")
_BELOW_ZERO = pattern(r"( degrees)? below zero")
_LARGE = pattern(r" ?(?P<name>billion|bn|mn|trillion)\b")
_LARGE_SUM = pattern(r" ?(?P<name>billion|bn?|mn?|trillion|tn)\b")  # after a currency's sign, "m" is no metre
SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SCALES_BY_INITIAL = {name[0]: SCALES[name] for name in ("million", "billion", "trillion")}


@dataclass(frozen=True)
class Amount:
    words: Passage
    value: Fraction
    step: Fraction  # of its last digit; 0 for a fraction
    unit: Unit | None
    is_percent: bool


def amounts_in(passage: Passage) -> list[Amount]:
    numbers = [one for one in find_numbers(passage) if not _IN_A_NAME.search(one.words.before(4))]
    for words in passage.find_all(_OTHER_WORDS):
        numbers.append(Number(Fraction(_OTHER_VALUES[words.text]), words, "plain"))
    numbers += [Number(Fraction(3, 2), words, "fraction") for words in passage.find_all(_AND_A_HALF)]
    numbers.sort(key=lambda one: one.words.start)
    # Beside other numbers, these usually count nothing: "one of them", "once it boils".
    counted = [
        one
        for one in numbers
        if one.words.text not in _IDLE
        or one.words.start == passage.start
        or _STRESSES.search(one.words.before())
    ]
    amounts: list[Amount] = []
    for amount in map(_amount, counted or numbers):
        amounts.append(
            _joined(amounts.pop(), amount) if amounts and _goes_on(amounts[-1], amount) else amount
        )
    return amounts


def _goes_on(first: Amount, second: Amount) -> bool:
    """As in "10 feet 6 inches"."""
    between = first.words.up_to(second.words)
    is_next = len(between.text) < 14 and _NEXT_UNIT.fullmatch(between.text)
    return bool(is_next and first.unit and second.unit and first.unit.holds(second.unit))


def _joined(first: Amount, second: Amount) -> Amount:
    more = second.unit.into(first.unit, second.value) if first.unit and second.unit else 0
    return replace(first, words=first.words.through(second.words), value=first.value + more, step=Fraction(0))


def _amount(number: Number) -> Amount:
    words, value = number.words, number.value
    digits = re.match(r"-?[\d,]*(?:\.(\d+))?", words.text)
    written = digits[0].replace(",", "") if digits else ""
    step = Fraction(0 if number.kind == "fraction" else 1)
    if step and digits and written.strip("-") and Fraction(written):
        step = abs(value / Fraction(written)) / 10 ** len(digits[1] or "")
    if large := (_LARGE_SUM if follows_a_currency(words) else _LARGE).match(words.after(12)):
        scale, words = _SCALES_BY_INITIAL[large["name"][0]], words.at(words.start, words.end + large.end())
        value, step = value * scale, step * scale
    if minus := _MINUS.search(words.before(14)):
        words, value = words.at(words.start - len(minus[0]), words.end), -value
    elif _BELOW_ZERO.match(words.after(20)):
        value = -value
    return Amount(words, value, step, unit_of(words), number.kind == "percent")
