"""Forms of Q3: rises and cuts that may or may not cancel."""

from collections.abc import Iterable
from fractions import Fraction
from math import prod

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition

_Price = tuple[int, Fraction, str]  # the original, the final one, and the stem that links them


def make(dice: Dice, edition: Edition) -> Content:
    if edition.version == 1:
        original, final, stem = _twenty_changes(dice) if edition.is_hard else _rise_and_cut(dice)
    elif edition.is_hard:
        original, final, stem = _four_changes(dice, cancels=dice.pick([True, False]))
    else:
        original, final, stem = _rise_and_cut(dice, cancels=dice.pick([True, False]))
    return Content(
        key={"original": original, "final": f"{float(final):.2f}".removesuffix(".00")},
        stem=stem,
        questions={"b": f"If the original price is ${original:,}, what is the final price?"},
        marks=["final price", "discount", "markup", str(int(final)), f"{int(final):,}"],
    )


def _rise_and_cut(dice: Dice, cancels: bool = False) -> _Price:
    if cancels:
        rise, cut = dice.pick([(25, 20), (100, 50), (150, 60), (300, 75)])
    else:
        rise = cut = dice.pick([10, 20, 30, 50, 60, 70])
    original = dice.pick([300, 400, 500, 600, 700, 800, 900])
    stems = [
        f"A shop raises a price by {rise}%, then takes {cut}% off the raised price.",
        f"A shop takes {cut}% off a price, then raises the lowered price by {rise}%.",
    ]
    return original, original * _factor([rise, -cut]), dice.pick(stems)


def _four_changes(dice: Dice, cancels: bool) -> _Price:
    """They cancel though they do not look it, or they miss by a little. Only working it out tells which."""
    while True:
        changes = [dice.pick([25, 28, 60, 100, 150, -20, -36, -50, -60, -75]) for _ in range(4)]
        if _factor(changes) != 1 or len(set(changes)) < 3:
            continue
        if not cancels:
            changes[dice.between(0, 3)] += dice.pick([-5, -4, 4, 5])
        original = 200 * dice.between(2, 12)
        final = original * _factor(changes)
        if (100 * final).denominator == 1:
            return original, final, _listed("four", changes)


def _twenty_changes(dice: Dice) -> _Price:
    """They nearly cancel, so that no rule of thumb gives the verdict."""
    original = dice.awkward(9)
    while True:
        changes = [sign * dice.between(11, 47 if sign > 0 else 33) for _ in range(10) for sign in (1, -1)]
        exact = original * _factor(changes)
        final = round(exact, 2)
        if 1 < abs(final - original) < original / 25 and abs(exact - final) < Fraction(4, 1000):
            return original, final, f"{_listed('twenty', changes)} Round only at the end, to the cent."


def _factor(changes: Iterable[int]) -> Fraction:
    return Fraction(prod(1 + Fraction(change, 100) for change in changes))


def _listed(count: str, changes: list[int]) -> str:
    steps = ", ".join(f"{'up' if change > 0 else 'down'} {abs(change)}%" for change in changes)
    return f"A price changes {count} times, each time on its latest value: {steps}."
