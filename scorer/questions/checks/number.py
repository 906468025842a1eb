"""A number, perhaps with a unit and a tolerance: 42, $1,200, 26.2 miles, 3.14 ± 0.01, 100 ± 5%."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from scorer.questions.checks.amounts import SCALES, Amount, amounts_in
from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark
from scorer.questions.checks.prose import Prose
from scorer.questions.checks.units import unit_asked_in, units_named_in, with_unit
from scorer.questions.checks.values import Wanted, by_value
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, pattern

_TOLERANCE = re.compile(r"\s*\(?(?:±|\+/?-)\s*[$€£]?(?P<size>\d*\.?\d[\d,]*)\s*(?P<percent>%)?\)?")
_BEFORE_KEY = pattern(r"((about|around|roughly|approximately) |[~≈+] ?)?[$€£¥₹]? ?")
_AFTER_KEY = re.compile(r" ?[°$€£]?(?: ?(?:[a-zµμ][a-zA-Z/^2]*|[A-Z]{1,3}[a-z]?)\b){0,3}\.?")
_NO_AMOUNT = pattern(
    r"^0\d|\d ?[ap]\.?m\b|^(once|twice|none|half|free|nothing)\b|\b(an?|per|every) (day|week|month|year)"
)
_YEAR = pattern(r"1\d{3}|20\d\d")
_RANGE_ON = pattern(r" ?(-|to) ?[$€£]?\d")
_RANGE_FROM = pattern(r"(\d ?(-|to) ?|between [^ ]{1,12} (\w+ )?and |between )[$€£]?$")
_BOUND = ending(r"(more|less|fewer) than | over | under")
_CONVERTED = Fraction(1, 200)  # a converted figure is seldom given more exactly
_CLOSE = Fraction(1, 20)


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
        # In "1 km = 100 m", the first only says the question back, though it converts to the right answer.
        to_convert = units_named_in(self.question.whole) - {self.key.unit}
        amounts = [
            one
            for one in amounts_in(answer.whole)
            if not (one.unit in to_convert and one.value in {1, *given} and self._fits(one) and self.key.unit)
        ]
        wanted = Wanted[Amount](
            "number",
            self.question,
            agree=lambda one, other: one.value == other.value or (self._fits(one) and self._fits(other)),
            is_right=self._fits,
            is_near=self._is_near,
            is_beside_the_point=lambda one: (
                not self._fits(one) and (one.value in given or self._is_foreign(one) or self._is_no_year(one))
            ),
            shown=lambda one: with_unit(one.words),
        )
        fitting = list(filter(self._fits, amounts))
        signs = {
            "vague": self.tolerance is None and all(_is_vague(one.words) for one in fitting),
            "in other terms": all(one.is_percent != self.key.is_percent for one in fitting),
        }
        return by_value(answer, amounts, wanted, [sign for sign, is_so in signs.items() if is_so])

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
        scales = (scale for name, scale in SCALES.items() if name in self.question.whole.text)
        if any(abs(value / scale - key.value) <= (self.tolerance or key.step / 2) for scale in scales):
            return True
        if self._is_foreign(amount):  # "pounds" and "ounces" each name two measures
            return amount.value == key.value and not key.is_percent
        if amount.unit and not (key.unit or key.is_percent) and key.words.after(9).strip(" ."):
            return True  # the key's unit is not one that we can convert
        if self.tolerance is not None or gap > abs(key.value) * _CLOSE:
            return False
        is_converted = bool(amount.unit and key.unit and amount.unit != key.unit)
        return is_converted or gap <= max(_coarsest(amount), _coarsest(key)) / 2


def _coarsest(amount: Amount) -> Fraction:
    """The step to which it may have been rounded: 300,000 may stand for 299,792, but 1990 not for 1989."""
    step = amount.step
    while step >= 1 and amount.value and amount.value % (step * 10) == 0:
        step *= 10
    return step if step >= 1000 or amount.step != 1 else amount.step


def _is_vague(words: Passage) -> bool:
    before = words.before()
    return bool(_RANGE_ON.match(words.after()) or _RANGE_FROM.search(before) or _BOUND.search(before))
