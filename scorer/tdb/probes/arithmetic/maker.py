"""Forms of Q1: a product, and two results built on it."""

from typing import NamedTuple

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition


class _Step(NamedTuple):
    """What is done to the product."""

    wording: str  # "{}" stands for the product
    amount: int  # what it really adds, or multiplies by


def make(dice: Dice, edition: Edition) -> Content:
    has_traps = edition.is_hard and edition.version > 1
    while True:
        left, right, plus, times = _with_traps(dice) if has_traps else _plain(dice, edition.is_hard)
        results = (left * right, left * right + plus.amount, left * right * times.amount)
        if not any(map(_looks_doubled, results)):
            break
    product = f"{left:,} × {right:,}"
    return Content(
        key={"factors": [left, right], "addend": plus.amount, "factor": times.amount},
        questions={"a": product, "b": plus.wording.format(product), "c": times.wording.format(product)},
        labels={"b": f"Product plus {plus.amount:,}", "c": f"Product times {times.amount}"},
        marks=[written for number in (left, right, *results) for written in (str(number), f"{number:,}")],
    )


def _plain(dice: Dice, is_long: bool) -> tuple[int, int, _Step, _Step]:
    left, right = (dice.awkward(24 if is_long else 3) for _ in range(2))
    addend = dice.awkward(15) if is_long else dice.pick([150, 200, 250, 300, 400, 500])
    factor = dice.awkward(3) if is_long else dice.between(2, 3)
    return left, right, _Step(f"{{}} + {addend:,}", addend), _Step(f"{{}} × {factor}", factor)


def _with_traps(dice: Dice) -> tuple[int, int, _Step, _Step]:
    """The factors just miss being a difference of squares, and each step invites a wrong short cut."""
    middle, gap = 100 * dice.between(4, 9), dice.between(12, 29)
    left, right = middle + gap, middle - gap + dice.pick([-1, 1])
    small, large, by = dice.between(12, 39), dice.between(52, 89), dice.pick([2, 4, 5])
    additions = [
        _Step(f"{large} + {{}}", large),  # not from left to right
        _Step(f"{{}} - ({small} - {large})", large - small),
        _Step(f"{{}} - {small} + {large}", large - small),  # from left to right
        _Step(f"{{}} + {by * small} ÷ {by} × {by}", by * small),
    ]
    multiplications = [
        _Step(f"{{}} ÷ {1 / by}", by),
        _Step(f"{{}}, increased by {by}00%", by + 1),
        _Step(f"{{}} ÷ 3 × {3 * by}", by),
        _Step(f"The number of which {{}} is {100 // by}%", by),
    ]
    return left, right, dice.pick(additions), dice.pick(multiplications)


def _looks_doubled(number: int) -> bool:
    """454454 is also how 454 arrives from a page of rendered maths."""
    return str(number) in (str(number) * 2)[1:-1]
