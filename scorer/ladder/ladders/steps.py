"""Square, add and take a remainder, many times over."""

from scorer.core.dice import Dice
from scorer.ladder.ladders.ladder import Ladder, Task, rising

# The digits of the divisor, by the least number of steps. A long run needs room, or it would meet itself.
_DIGITS = {1: 2, 3: 3, 6: 4, 11: 5, 16: 6}


def _make(seed: str, size: int, nth: int, label: str) -> Task:
    dice = Dice(f"{seed}/steps/{size}/{nth}")
    most = 10 ** max(digits for least, digits in _DIGITS.items() if size >= least)
    while True:
        divisor = dice.between(most * 6 // 10, most - 1)
        start, added = dice.between(most // 10 + 1, divisor - 2), dice.between(2, 9)
        if _is_prime(divisor) and (last := _end_without_a_cycle(start, added, divisor, size)) is not None:
            break
    times = "once" if size == 1 else f"{size} times"
    return Task(
        f"Start with {start}. Do this {times}: square the number, add {added}, "
        f"and keep the remainder after dividing by {divisor}. What number do you end with?",
        last,
    )


def _is_prime(number: int) -> bool:
    """With factors, the run would split into short cycles."""
    return all(number % factor for factor in range(2, int(number**0.5) + 1))


def _end_without_a_cycle(number: int, added: int, divisor: int, steps: int) -> int | None:
    seen = {number}
    for _ in range(steps):
        number = (number * number + added) % divisor
        if number in seen:
            return None
        seen.add(number)
    return number


LADDER = Ladder(
    id="steps",
    letter="S",
    name="Calculation",
    about="Square a number and take a remainder, again and again.",
    unit="step",
    deed="follows a calculation for {amount} {units}",
    sizes=rising(1, 2048),
    first_sizes=(1, 4, 16, 64, 256),
    make=_make,
    luck=lambda size: 0.02 if size < 3 else 0,
)
