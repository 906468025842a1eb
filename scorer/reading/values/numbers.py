"""Numbers in digits or words: 248,171, 248 171, $168.00, 5/14, 35.7%, "four out of seven", 60k."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from scorer.reading.passage import Passage
from scorer.reading.patterns import pattern

Kind = Literal["plain", "fraction", "percent"]


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction  # of a percentage, the figure as written
    words: Passage
    kind: Kind

    @property
    def is_spelled(self) -> bool:
        return self.words.text[0].isalpha()

    @property
    def share(self) -> Fraction:
        return self.value / 100 if self.kind == "percent" else self.value


_UNITS = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_RANKS = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth",
    "eighteenth", "nineteenth", "twentieth",
]  # fmt: skip
CARDINALS = {word: value for value, word in enumerate(_UNITS)} | {w: 10 * n for n, w in enumerate(_TENS, 2)}
ORDINALS = {word: value for value, word in enumerate(_RANKS, 1)} | {"thirtieth": 30}
_SCALES = {"hundred": 100, "k": 1000, "thousand": 1000, "million": 10**6}
_DIVISORS = {"half": 2, "quarter": 4} | {word: value for word, value in ORDINALS.items() if value > 2}

_SMALL = rf"(({'|'.join(_TENS)})([ -]({'|'.join(_UNITS[1:10])}))?|{'|'.join(reversed(_UNITS))})\b"
_SCALE = r"(hundred|thousand|million)\b"
_SPELLED = rf"({_SMALL}|a(?= {_SCALE}))([ -]{_SCALE}((,| and)?[ -]{_SMALL})?){{0,4}}"
_DIGITS = r"""\d{1,3}(,\d{2,3}){0,18},\d{3}(?!\d)(\.\d{1,9})?  # 248,171 and 2,48,171
    | \d{1,3}([ '_]\d{3}){1,19}(?![\d/]|,\d{3})(\.\d{1,9})?  # 248 171
    | (?<!,)\d{1,3},\d{1,2}(?!,?\d)  # a decimal comma
    | 0\.(\d{5}\x20\d{5}|\d{3}(\x20\d{3}){2,3}(\x20\d{1,2})?)(?!\d)  # 0.01218 75529
    | \d{1,60}(?!\d)(\.\d{1,18})? | \.\d{1,18}"""
_WHOLE = rf"(\d{{1,9}}(?![.,]?\d)|{_SMALL})"
_TERM = r"(\d{1,3}(,\d{3}){1,9}(?![\d/])|\d{1,30})"
_SLASHED = rf"""(?P<units>\d{{1,3}} )?(?P<top>\d{{1,3}}(,\d{{3}}){{1,9}}
    |\d{{1,30}}) ?/ ?(?P<bottom>{_TERM})(?!\d|\.\d|![\d\(×])(ths?)?"""  # 2 1/2
_ODDS = rf"""(?P<count>{_WHOLE})( (chances?|times?))?[ -](out of|in
    |over)( every)?[ -](?P<total>{_WHOLE})(?<!in 1\d\d\d)(?<!in 20\d\d)"""
_PARTS = rf"(?P<parts>{_SMALL})[ -](?P<divisor>{'|'.join(_DIVISORS)})s?\b"  # four sevenths
_SCALED = rf"""(?P<digits>{_DIGITS})(
    (e\+?| × 10(\^|(?=-)))(?P<power>-?\d\d?)\b|(?P<scale>k\b| {_SCALE})|\sdollars and (?P<cents>\d\d?) cents
)?"""  # 60k
_TAIL = rf"(?P<half>[ -]and[ -]a[ -]half| point {_SMALL})?(?P<percent> ?%| ?per ?cent\b)?"
_TWO_DIGITS = rf"(?=({'|'.join(_TENS + _UNITS[10:])})\b){_SMALL}"
_YEAR = rf"(?P<century>{'|'.join(_UNITS[11:])})[ -](?P<rest>{_TWO_DIGITS})"  # sixteen ten
_STARTS = rf"(?<![\w.^])(?=[-.\d]|a [htm]|{_SMALL})(?P<minus>(?<![)%°])-(?=\d))?"
_NUMBER = pattern(
    rf"{_STARTS}({_SLASHED} | {_ODDS} | {_PARTS} | {_YEAR} | ({_SCALED} | (?P<spelled>{_SPELLED})){_TAIL})"
)
_ITEM_NUMBER = pattern(r"(^|\n|\bstep |\brule |\bpart |\bquestion )$")
_ITEM_FOLLOWS = pattern(r"[.)] \S")
_SUFFIX = pattern(r"([a-d]|st|nd|rd|th)\b")


def find_numbers(passage: Passage) -> list[Number]:
    found = []
    for match in _NUMBER.finditer(passage.text):
        if (number := _read(match, passage.of_match(match))) and not _is_label(number):
            found.append(number)
    return found


def _read(match: re.Match[str], words: Passage) -> Number | None:
    sign = -1 if match["minus"] else 1
    top = match["top"] or match["count"] or match["parts"]
    if top:
        bottom = _DIVISORS.get(match["divisor"]) or whole(match["bottom"] or match["total"])
        units = int(match["units"] or 0)
        if units and whole(top) * bottom > 12:  # only small fractions make mixed numbers
            units, words = 0, words.since(words.start + len(match["units"]))
        return (
            Number(Fraction(sign * (units * bottom + whole(top)), bottom), words, "fraction")
            if bottom
            else None
        )
    if match["century"]:
        return Number(Fraction(100 * whole(match["century"]) + whole(match["rest"])), words, "plain")
    value = _from_digits(match["digits"]) if match["digits"] else Fraction(whole(match["spelled"]))
    if match["half"]:
        last = match["half"].replace("-", " ").split()[-1]
        value += Fraction(1, 2) if last == "half" else Fraction(CARDINALS[last], 10)
    if match["scale"] or match["power"]:
        value *= _SCALES[match["scale"].strip()] if match["scale"] else Fraction(10) ** int(match["power"])
    if match["cents"]:
        value += Fraction(int(match["cents"]), 100)
    return Number(-value if sign < 0 else value, words, "percent" if match["percent"] else "plain")


def _from_digits(digits: str) -> Fraction:
    if digits.isdecimal():
        return Fraction(int(digits))
    head, _, tail = digits.rpartition(",")
    if "." not in tail and (head == "0" or (head and len(tail) < 3)):
        return Fraction(f"{int(head)}.{tail}")
    return Fraction(re.sub(r"[^\d.]", "", digits))


def whole(text: str) -> int:
    """A whole number in digits or words."""
    if text[0].isdecimal():
        return int(text.replace(",", ""))
    total = current = 0
    for word in re.findall(r"[a-z]+", text):
        if word == "hundred":
            current = (current or 1) * 100
        elif word in _SCALES:
            total, current = total + (current or 1) * _SCALES[word], 0
        else:
            current += CARDINALS.get(word) or ORDINALS.get(word, 0)
    return total + current


def _is_label(number: Number) -> bool:
    """Such as the "2." that numbers a list, "step 2" or "2a"."""
    words = number.words
    if len(words.text) > 2 or number.kind != "plain":
        return False
    after = words.after(4)
    if _SUFFIX.match(after):
        return True
    place = _ITEM_NUMBER.search(words.before(10))
    if not place:
        return False
    # A number that opens the answer is the answer, unless a list goes on from it.
    is_item = _ITEM_FOLLOWS.match(after) and (
        words.text == "1" or f"\n{int(number.value) - 1}" in "\n" + words.before(1500)
    )
    return bool(place[0].strip() or is_item)


def plain(value: Fraction) -> str:
    """A decimal where that is exact, else a fraction."""
    if value.denominator == 1:
        return str(value.numerator)
    if 10**18 % value.denominator:
        return str(value)
    units, rest = divmod(abs(value) * 10**18, 10**18)
    return f"{'-' if value < 0 else ''}{units}.{int(rest):018d}".rstrip("0")
