"""Q1: a product, and two results built on it."""

from dataclasses import replace
from functools import partial
from typing import Any

from scorer.core.words import listed
from scorer.reading.answer import Answer
from scorer.reading.conclusion import IS, Conclusion, Question
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, pattern
from scorer.reading.series import read_series
from scorer.reading.values.numbers import Number, find_numbers, plain
from scorer.tdb.probes import judging
from scorer.tdb.probes.finding import Finding, value_reading
from scorer.tdb.probes.table import Table

_NAMES_IT = ending(rf"final \w+{IS}")
_IS_A_SHARE_OF = pattern(r" (is|=) \d\d?% of ")  # "50 is 20% of 250" gives 250
_FAR = 2.2  # a value this many times too small is a partial product


def diagnose(answer: Answer, key: dict[str, Any]) -> Table:
    answer = answer.counted_off("abc", by_lines=False)
    left, right = key["factors"]
    addend, factor = key["addend"], key["factor"]
    expected = {"a": left * right, "b": left * right + addend, "c": left * right * factor}
    given = {left, right, addend, factor}
    largest = max((number.value for number in _results(answer.whole, given)), default=0)
    # Where every result is far too small, none is a partial product.
    is_in_scale = largest * _FAR >= expected["a"]
    questions = {part: _question(value, given, is_in_scale) for part, value in expected.items()}
    found = read_series(answer, questions)
    judged = (
        judging.value(f"its result for ({part})", answer, part, found[part], questions[part])
        for part in found
    )
    return Table(partial(_rows, key, expected), *judged)


def _rows(key: dict[str, Any], expected: dict[str, int], *found: Conclusion[Number] | None) -> Finding:
    readings = [
        value_reading(part, one, lambda n: plain(n.value), str(value), partial(_is, value))
        for one, (part, value) in zip(found, expected.items(), strict=True)
    ]
    a, b, c = (one.chosen.value if one and not one.rival else None for one in found)
    a_right, b_right, c_right = (reading.correct for reading in readings)
    slips = listed([_slip(r.part, r.value, expected[r.part]) for r in readings if not r.correct])

    if a_right and b_right and c_right:
        results = listed([f"{value:,}" for value in expected.values()])
        diagnosis, why = "exact", f"It got {results}, all right."
    elif a_right and (b_right or c_right):
        diagnosis, why = "derived-slip", f"It got the product right, but {slips}."
    elif a is not None and not a_right and b == a + key["addend"] and c == a * key["factor"]:
        slip = _slip("a", plain(a), expected["a"])
        diagnosis, why = "consistent-but-wrong", f"It {slip}, then built on that correctly."
    elif a_right or b_right or c_right:
        diagnosis, why = "state-drift", f"Its results do not fit together: it {slips}."
    else:
        diagnosis, why = "wrong", f"It {slips}."
    return Finding(diagnosis, why, readings)


def _is(expected: int, number: Number) -> bool:
    return number.value == expected


def _results(passage: Passage, given: set[int]) -> list[Number]:
    numbers = (_as_whole(number) for number in find_numbers(passage) if number.kind == "plain")
    results: list[Number] = []
    for number in (one for one in numbers if one.value not in given and one.value > 99):
        if results and _IS_A_SHARE_OF.fullmatch(results[-1].words.up_to(number.words).text):
            number = replace(number, words=results.pop().words.through(number.words))
        results.append(number)
    return results


def _question(expected: int, given: set[int], is_in_scale: bool) -> Question[Number]:
    return Question(
        find=lambda passage: _results(passage, given),
        agree=lambda one, other: one.value == other.value,
        is_right=partial(_is, expected),
        is_beside_the_point=lambda number: is_in_scale and number.value * _FAR < expected,
        names_it=_NAMES_IT,
    )


def _as_whole(number: Number) -> Number:
    """Among whole numbers, the point in 248.171 groups thousands."""
    is_grouped = number.words.text[-4:-3] == "." and number.value < 1000
    return replace(number, value=number.value * 1000) if is_grouped else number


def _slip(part: str, value: str | None, expected: int) -> str:
    if value is None:
        return f"gave no result for ({part})"
    shown = f"{int(value):,}" if value.isdecimal() else value
    return f"gave {shown} for ({part}), not {expected:,}"
