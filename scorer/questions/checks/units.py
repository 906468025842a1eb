"""The unit that stands beside a number. `units.json` gives each one's size, and any offset."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from scorer.core.digests import letters
from scorer.core.resources import load_json
from scorer.reading.passage import Passage
from scorer.reading.patterns import pattern

_NAME = r"(?P<name>°? ?[a-zµμ$€£]{1,12}(/[a-z]{1,4})?)(?![\w^/])"
_AFTER = pattern(
    rf"[ -]?(degrees? |an? |business |working |calendar )?{_NAME}( (per|an?) (?P<time>hour|second))?"
)
# Here the letter case tells a milli from a mega.
_PREFIXES = {"": 0, "k": 3, "M": 6, "G": 9, "m": -3, "μ": -6}
_METRIC = re.compile(r" ?(?P<prefix>[kMGmμ]?)(?P<base>Wh|Hz|Pa|N[·×]?m|[JWVNΩ]|A(?! [a-z]))(?![\w^/])")
_ASKED_IN = pattern(r"\b(in|many) (degrees )?(?P<name>°?[a-z/]{1,12})(?![\w^/]| per )")


@dataclass(frozen=True)
class Unit:
    measure: str
    size: Fraction
    offset: Fraction

    @property
    def is_money(self) -> bool:
        return self.measure.startswith("money")

    def holds(self, other: "Unit") -> bool:
        return self.measure == other.measure and self.size > other.size and not self.offset

    def into(self, other: "Unit", value: Fraction) -> Fraction:
        return (value + self.offset) * self.size / other.size - other.offset


@cache
def _units() -> dict[str, Unit]:
    found: dict[str, Unit] = {}
    for measure, sizes in load_json("units.json", __name__).items():
        for names, size in sizes.items():
            scale, offset = (Fraction(str(one)) for one in (size if isinstance(size, list) else (size, 0)))
            found |= dict.fromkeys(names.split(), Unit(measure, scale, offset))
    return found


def _named(name: str) -> Unit | None:
    bare = name.replace(" ", "")
    return _units().get(bare) or (_units().get(bare.removesuffix("s")) if len(bare) > 2 else None)


def unit_of(number: Passage) -> Unit | None:
    if metric := _METRIC.match(number.at(number.end, number.end + 8).cased):
        return Unit(letters(metric["base"]), Fraction(10) ** _PREFIXES[metric["prefix"]], Fraction(0))
    after = _AFTER.match(number.after(30))
    unit = (
        _named(number.before(1)) if follows_a_currency(number) else _named(after["name"]) if after else None
    )
    if unit and after and after["time"] and unit.measure == "length":
        return Unit("speed", unit.size / _units()[after["time"]].size, Fraction(0))
    return unit


def with_unit(number: Passage) -> Passage:
    """Its unit may be all that is wrong with it."""
    if follows_a_currency(number):
        return number.at(number.start - 1, number.end)
    name = _AFTER.match(number.after(30)) if unit_of(number) else None
    return number.at(number.start, number.end + name.end()) if name else number


def follows_a_currency(number: Passage) -> bool:
    return number.before(1) in ("$", "€", "£")


def units_named_in(question: Passage) -> set[Unit]:
    return set(filter(None, map(_named, re.findall(r"°?[a-z/]+", question.text))))


def unit_asked_in(question: Passage) -> Unit | None:
    """As in "How many days ...?" and "... in metres?"."""
    return next(filter(None, (_named(match["name"]) for match in _ASKED_IN.finditer(question.text))), None)
