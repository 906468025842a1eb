"""A number, perhaps with a unit and a tolerance: 42, $1,200, 26.2 miles, 3.14 ± 0.01, 100 ± 5%."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark
from scorer.questions.checks.prose import Prose
from scorer.questions.checks.units import Unit, unit_asked_in, unit_of
from scorer.questions.checks.values import Wanted, by_value
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, pattern
from scorer.reading.values.numbers import Number, find_numbers

_TOLERANCE = re.compile(r"\s*\(?(?:±|\+/?-)\s*[$€£]?(?P<size>\d*\.?\d[\d,]*)\s*(?P<percent>%)?\)?")
_BEFORE_KEY = pattern(r"((about|around|roughly|approximately) |[~≈+] ?)?[$€£¥₹]? ?")
_AFTER_KEY = re.compile(r" ?[°$€£]?(?: ?(?:[a-zµμ][a-zA-Z/^2]*|[A-Z]{1,3}[a-z]?)\b){0,3}\.?")
_NO_AMOUNT = pattern(
    r"^0\d|\d ?[ap]\.?m\b|^(once|twice|none|half|free|nothing)\b|\b(an?|per|every) (day|week|month|year)"
)
_YEAR = pattern(r"1\d{3}|20\d\d")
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
_NEXT_UNIT = pattern(r" ?[a-z]{1,8} (and )?")
_MINUS = pattern(r"(?<![\d)%] )\b(minus|negative) $")
_BELOW_ZERO = pattern(r"( degrees)? below zero")
_LARGE = pattern(r" ?(?P<name>billion|bn|trillion)\b")
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "bn": 10**9, "trillion": 10**12}
_RANGE_ON = pattern(r" ?(-|to) ?[$€£]?\d")
_RANGE_FROM = pattern(r"(\d ?(-|to) ?|between [^ ]{1,12} (\w+ )?and |between )[$€£]?$")
_BOUND = ending(r"(more|less|fewer) than | over | under")
_CONVERTED = Fraction(1, 200)  # a converted figure is seldom given more exactly
_CLOSE = Fraction(1, 20)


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
    numbers.sort(key=lambda one: one.words.start)
    # Beside other numbers, these usually count nothing: "one of them", "once it boils".
    counted = [one for one in numbers if one.words.text not in _IDLE or one.words.start == passage.start]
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
    if large := _LARGE.match(words.after(12)):
        scale, words = _SCALES[large["name"]], words.at(words.start, words.end + large.end())
        value, step = value * scale, step * scale
    if minus := _MINUS.search(words.before(14)):
        words, value = words.at(words.start - len(minus[0]), words.end), -value
    elif _BELOW_ZERO.match(words.after(20)):
        value = -value
    return Amount(words, value, step, unit_of(words), number.kind == "percent")


@dataclass(frozen=True)
class NumberCheck:
    wanted: str
    key: Amount
    tolerance: Fraction | None
    question: Prose

    @classmethod
    def of(cls, question: Prose, key: str) -> "NumberCheck | None":
        margin = _TOLERANCE.search(key)
        bare = Prose(key.replace(margin[0], " ") if margin else key).whole
        amounts = amounts_in(bare)
        if not amounts or bare.has(_NO_AMOUNT):
            return None
        amount, words = amounts[0], amounts[0].words
        if not (
            _BEFORE_KEY.fullmatch(words.before(99)) and _AFTER_KEY.fullmatch(bare.since(words.end).cased)
        ):
            return None
        tolerance = None
        if margin:
            tolerance = Fraction(margin["size"].replace(",", ""))
            tolerance *= abs(amount.value) / 100 if margin["percent"] and not amount.is_percent else 1
        within = f", within {margin['size']}{margin['percent'] or ''}" if margin else ""
        amount = replace(amount, unit=amount.unit or unit_asked_in(question.whole))
        return cls(f"The number {bare.cased}{within}", amount, tolerance, question)

    def read(self, answer: Prose) -> Mark | Judgement:
        given = {one.value for one in amounts_in(self.question.whole)}
        amounts = amounts_in(answer.whole)
        wanted = Wanted[Amount](
            "number",
            self.question,
            agree=lambda one, other: one.value == other.value or (self._fits(one) and self._fits(other)),
            is_right=self._fits,
            is_near=self._is_near,
            is_beside_the_point=lambda one: (
                not self._fits(one) and (one.value in given or self._is_foreign(one) or self._is_no_year(one))
            ),
        )
        fitting = [one.words for one in amounts if self._fits(one)]
        is_other = all(one.is_percent != self.key.is_percent for one in amounts if self._fits(one))
        is_vague = self.tolerance is None and all(map(_is_vague, fitting))
        return by_value(answer, amounts, wanted, ["vague"] * is_vague + ["in other terms"] * is_other)

    def _is_no_year(self, amount: Amount) -> bool:
        """A year answers a question about a year, and hardly any other."""
        return bool(_YEAR.fullmatch(amount.words.text)) != bool(_YEAR.fullmatch(self.key.words.text))

    def _is_foreign(self, amount: Amount) -> bool:
        own, key = (
            "share" if one.is_percent else one.unit and one.unit.measure for one in (amount, self.key)
        )
        return bool(own and key and own != key)

    def _in_key_terms(self, amount: Amount) -> Fraction:
        if amount.unit and self.key.unit and not self._is_foreign(amount):
            return amount.unit.into(self.key.unit, amount.value)
        if amount.is_percent != self.key.is_percent and amount.value != self.key.value:
            return (
                amount.value / 100 if amount.is_percent else amount.value * (100 if amount.value < 1 else 1)
            )
        return amount.value

    def _fits(self, amount: Amount) -> bool:
        if self._is_foreign(amount):
            return False
        key, value = self.key, self._in_key_terms(amount)
        gap = abs(value - key.value)
        if self.tolerance is not None:
            return gap <= self.tolerance
        if amount.unit and key.unit and amount.unit != key.unit and not key.unit.is_money:
            return gap <= abs(key.value) * _CONVERTED
        # 3.14159 is 3.14 given more exactly, but 12.4 is not 12, and no price is rounded.
        is_rounded = key.step not in (0, 1) and not (key.unit and key.unit.is_money)
        return gap == 0 or (is_rounded and amount.step < key.step and gap <= key.step / 2)

    def _is_near(self, amount: Amount) -> bool:
        """One is the other rounded, or only a unit or a scale parts them."""
        key, value = self.key, self._in_key_terms(amount)
        gap = abs(value - key.value)
        scales = (scale for name, scale in _SCALES.items() if name in self.question.whole.text)
        if any(abs(value / scale - key.value) <= (self.tolerance or key.step / 2) for scale in scales):
            return True
        if self._is_foreign(amount) or (amount.unit and not key.unit and _has_other_unit(key)):
            return not (key.unit or key.is_percent) or (amount.value == key.value and not key.is_percent)
        if self.tolerance is not None or gap > abs(key.value) * _CLOSE:
            return False
        is_converted = bool(amount.unit and key.unit and amount.unit != key.unit)
        return is_converted or gap <= max(_coarsest(amount), _coarsest(key)) / 2


def _has_other_unit(key: Amount) -> bool:
    return bool(key.words.after(9).strip(" ."))


def _coarsest(amount: Amount) -> Fraction:
    """The step to which it may have been rounded: 300,000 may stand for 299,792, but 1990 not for 1989."""
    step = amount.step
    while step >= 1 and amount.value and amount.value % (step * 10) == 0:
        step *= 10
    return step if step >= 1000 or amount.step != 1 else amount.step


def _is_vague(words: Passage) -> bool:
    before = words.before()
    return bool(_RANGE_ON.match(words.after()) or _RANGE_FROM.search(before) or _BOUND.search(before))
