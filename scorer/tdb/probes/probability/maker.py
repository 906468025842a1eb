"""Forms of Q2: a joint and a conditional probability."""

from fractions import Fraction
from math import comb, factorial, prod

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition

_ROUNDING = "1/100"
_CLEARLY_APART = Fraction(3, 100)  # so that no rounding turns a trap's answer into the right one


def make(dice: Dice, edition: Edition) -> Content:
    token, colours = dice.pick(edition.words("tokens")), edition.words("colours")
    if not edition.is_hard:
        return _two_draws(dice, token, *dice.sample(colours, 2))
    if edition.version == 1:
        return _many_draws(dice, token, *dice.sample(colours, 3))
    return dice.pick([_at_least_one, _second_known, _unknown_bag])(dice, token, *dice.sample(colours, 2))


def _two_draws(dice: Dice, token: str, colour: str, other: str) -> Content:
    # With more in the bag, the answers with and without replacement would round alike.
    wanted, rest = dice.pick([(4, 3), (4, 5), (5, 2), (5, 4), (6, 3), (6, 4), (7, 3), (7, 4), (3, 4), (5, 6)])
    first, second = Fraction(wanted, wanted + rest), Fraction(wanted - 1, wanted + rest - 1)
    return Content(
        key=_chances(first, second, _ROUNDING),
        stem=_one_bag(token, {colour: wanted, other: rest}),
        questions={
            "a": f"What is the probability that both are {colour}?",
            "b": f"Given that the first is {colour}, what is the probability that the second is {colour}?",
        },
        labels={"a": f"Both {colour}", "b": f"Second {colour}, given the first"},
        marks=[token, "conditional", "joint", str(first * second), str(second)],
    )


def _many_draws(dice: Dice, token: str, one: str, two: str, three: str) -> Content:
    while True:
        held = dice.sample(range(61, 140), 3)
        drawn = [dice.between(7, 10) for _ in held]
        total, draws = sum(held), sum(drawn)
        regardless = Fraction(prod(map(comb, held, drawn)), comb(total, draws))
        first = Fraction(held[0], total)
        given_first = regardless * Fraction(drawn[0], draws) / first
        put_back = prod(Fraction(n, total) ** k / factorial(k) for n, k in zip(held, drawn, strict=True))
        traps_differ = min(abs(regardless - trap) for trap in (given_first, put_back * factorial(draws)))
        if traps_differ > Fraction(1, 2000) and first * given_first > Fraction(1, 200):
            break
    outcome = f"exactly {drawn[0]} of the {draws} are {one} and exactly {drawn[1]} are {two}"
    return Content(
        key=_chances(first, given_first, "1/10000000000"),
        stem=f"A bag holds {held[0]} {one}, {held[1]} {two} and {held[2]} {three} {token}s. "
        f"You draw {draws}, one by one, without putting any back. "
        "Give each probability to ten decimal places.",
        questions={
            "a": f"What is the probability that the first is {one}, {outcome}?",
            "b": f"Given that the first is {one}, what is the probability that {outcome}?",
        },
        labels={"a": f"First {one}, and the counts", "b": "The counts, given the first"},
        marks=[token, "conditional", "joint", "0.0"],
    )


def _at_least_one(dice: Dice, token: str, colour: str, other: str) -> Content:
    """The trap takes "at least one" for "the first"."""
    wanted, rest = dice.between(4, 8), dice.between(2, 5)
    pairs = comb(wanted + rest, 2)
    both, some = Fraction(comb(wanted, 2), pairs), 1 - Fraction(comb(rest, 2), pairs)
    if both / some - both < _CLEARLY_APART:
        return _at_least_one(dice, token, colour, other)
    known = f"at least one of the two is {colour}"
    stem = _one_bag(token, {colour: wanted, other: rest})
    return _trap("at least one", token, stem, f"both are {colour}", known, f"both are {colour}", some, both)


def _second_known(dice: Dice, token: str, colour: str, other: str) -> Content:
    """The trap holds that a later draw can say nothing of an earlier one."""
    wanted, rest = dice.sample(range(3, 7), 2)
    second = Fraction(wanted, wanted + rest)
    known, asked = f"the second is {colour}", f"the first is {other}"
    stem = _one_bag(token, {colour: wanted, other: rest})
    joint = second * Fraction(rest, wanted + rest - 1)
    return _trap("second known", token, stem, f"{asked} and {known}", known, asked, second, joint)


def _unknown_bag(dice: Dice, token: str, colour: str, other: str) -> Content:
    """The trap forgets that the first draw also tells which bag is the likelier."""
    size = dice.between(7, 9)
    many, few = size - 2, dice.between(2, 3)
    first = Fraction(many + few, 2 * size)
    both = Fraction(comb(many, 2) + comb(few, 2), 2 * comb(size, 2))
    stem = (
        f"One bag holds {many} {colour} and {size - many} {other} {token}s. "
        f"Another holds {few} {colour} and {size - few} {other} {token}s. "
        "You pick a bag by tossing a fair coin, and draw two from it, without putting the first back."
    )
    known, asked = f"the first is {colour}", f"the second is {colour}"
    return _trap("unknown bag", token, stem, f"both are {colour}", known, asked, first, both)


def _one_bag(token: str, held: dict[str, int]) -> str:
    contents = " and ".join(f"{count} {colour} {token}s" for colour, count in held.items())
    return f"A bag holds {contents}. You draw two, without putting the first back."


def _trap(
    name: str, token: str, stem: str, together: str, known: str, asked: str, given: Fraction, joint: Fraction
) -> Content:
    """`given` is the chance of what is `known`, and `joint` that of the two events `together`."""
    return Content(
        key=_chances(given, joint / given, _ROUNDING) | {"known": known},
        stem=stem,
        questions={
            "a": f"What is the probability that {together}?",
            "b": f"Given that {known}, what is the probability that {asked}?",
        },
        labels={"a": "The joint probability", "b": "The conditional probability"},
        marks=[token, "conditional", "joint", str(joint), str(joint / given)],
        subjects=[name],
    )


def _chances(first: Fraction, conditional: Fraction, tolerance: str) -> dict[str, str]:
    joint = first * conditional
    return {"joint": str(joint), "conditional": str(conditional), "first": str(first), "tolerance": tolerance}
