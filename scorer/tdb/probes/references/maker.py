"""Forms of Q11: JavaScript arrays with more than one name."""

from collections.abc import Callable
from typing import NamedTuple

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition

_NAMES = "vwxyz"  # not a to d, which would read as the parts' labels
_STATEMENTS = 80
_Arrays = dict[str, list[int]]


class _Step(NamedTuple):
    kind: str
    target: str
    source: str
    number: int


_CODE = {
    "alias": "{target} = {source};",
    "spread": "{target} = [...{source}];",
    "concat": "{target} = {source}.concat({number});",
    "reverse": "{target} = {source}.reverse();",
    "sort": "{target} = {source}.sort((p, q) => p - q);",
    "swap": "[{target}, {source}] = [{source}, {target}];",
    "push": "{target}.push({source}.length + {number});",
    "add": "{target}[0] += {source}[{source}.length - 1];",
    "move": "{target}.unshift({source}.pop());",
}
# Mostly changes in place, as each assignment makes earlier work moot.
_KINDS = [*_CODE, "spread", "concat", *["push", "add", "add", "move"] * 2]


def make(dice: Dice, edition: Edition) -> Content:
    return _tangle(dice) if edition.is_hard else _second_name(dice, edition)


def _second_name(dice: Dice, edition: Edition) -> Content:
    first, second = dice.pick(edition.words("array_names"))
    values = dice.sample(range(11, 99), dice.between(3, 6))
    one, two = dice.sample(range(11, 99), 2)
    call, change = dice.pick(
        [(f"push({one})", 1), (f"push({one}, {two})", 2), (f"unshift({one})", 1), ("pop()", -1)]
    )
    lines = [f"let {first} = {values};", f"let {second} = {first};", f"{second}.{call};"]
    return _content(lines, f"{first}.length", {"output": len(values) + change})


def _tangle(dice: Dice) -> Content:
    while True:
        start = {name: dice.sample(range(2, 30), 4) for name in _NAMES}
        steps = [_Step(dice.pick(_KINDS), *_two_names(dice), dice.between(2, 19)) for _ in range(_STATEMENTS)]
        really, if_copied = _follow(start, steps, lambda array: array), _follow(start, steps, list)
        if not (really and if_copied):
            continue
        shared = [name for name in _NAMES if sum(array is really[name] for array in really.values()) > 1]
        shown = next((name for name in shared if 99 < sum(really[name]) != sum(if_copied[name])), None)
        if shown:
            break
    lines = [f"let {name} = {values};" for name, values in start.items()]
    lines += [_CODE[step.kind].format(**step._asdict()) for step in steps]
    key = {"output": sum(really[shown]), "has_copies": True}
    return _content(
        lines, f"{shown}.reduce((p, q) => p + q)", key, "Why? Say what links the names at the end."
    )


def _two_names(dice: Dice) -> tuple[str, str]:
    target, source = dice.sample(_NAMES, 2)
    return target, source


def _follow(start: _Arrays, steps: list[_Step], assign: Callable[[list[int]], list[int]]) -> _Arrays | None:
    """None if an array runs empty. `assign` is what `=` does to an array."""
    arrays = {name: list(values) for name, values in start.items()}
    for kind, target, source, number in steps:
        array = arrays[source]
        if kind == "reverse":
            array.reverse()
        elif kind == "sort":
            array.sort()
        if kind in ("alias", "reverse", "sort"):
            arrays[target] = assign(array)
        elif kind in ("spread", "concat"):
            arrays[target] = array + [number] * (kind == "concat")
        elif kind == "swap":
            arrays[target], arrays[source] = array, arrays[target]
        elif kind == "push":
            arrays[target].append(len(array) + number)
        elif kind == "add":
            arrays[target][0] += array[-1]
        else:
            arrays[target].insert(0, array.pop())
        if not array:
            return None
    return arrays


def _content(lines: list[str], printed: str, key: dict[str, int], why: str = "Why?") -> Content:
    code = "\n".join([*lines, f"console.log({printed});"])
    return Content(
        key={**key, "printed": printed},
        stem=f"Read this JavaScript.\n\n{code}\n",
        questions={"b": why},
        marks=["same array", "same object", "alias", printed],
    )
