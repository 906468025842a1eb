"""Forms of Q10: a Python function with one bug."""

from copy import deepcopy
from typing import Any

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition

_SEARCH = """Read this Python function.

def {name}({list}):
    {variable} = 0
    for {item} in {list}:
        if {item} {sign} {variable}:
            {variable} = {item}
    return {variable}
"""


def make(dice: Dice, edition: Edition) -> Content:
    return (_to_trace if edition.is_hard else _from_zero)(dice, edition)


def _from_zero(dice: Dice, edition: Edition) -> Content:
    search = dice.pick(edition.words("searches"))
    seeks_largest = search["seeks"] == "largest"
    fails_on = "negative" if seeks_largest else "positive"
    return Content(
        key={"variable": search["variable"], "fails_on": fails_on},
        stem=_SEARCH.format(**search, sign=">" if seeks_largest else "<"),
        questions={
            "a": f"Does it return the {search['seeks']} number of every non-empty list? "
            "If not, say when it fails."
        },
        marks=[f"{search['list']}[0", f"{search['variable']} =", f"all {fails_on}", f"{fails_on} number"],
        subjects=[search["seeks"]],
    )


def _to_trace(dice: Dice, edition: Edition) -> Content:
    program = dice.pick(edition.bank("programs"))
    name, body, faulty = program["name"], program["body"], program["faulty"]
    mended = [program["mended"] if number == faulty[0] else line for number, line in enumerate(body, 1)]
    while True:
        arguments = [_argument(dice, shape) for shape in program["parameters"].values()]
        returns = _run(program, body, arguments)
        if returns != _run(program, mended, arguments) and returns > 99:
            break
    numbered = [f"{line}  # line {number}" for number, line in enumerate(body, 1)]
    call = f"result = {name}({', '.join(map(str, arguments))})"
    return Content(
        key={"returns": returns, "faulty": {str(number): body[number - 1].strip() for number in faulty}},
        stem=f"Read this Python program. It has one bug.\n\n{_source(program, numbered)}\n\n{call}\n",
        questions={
            "a": "With the bug left in, what is the value of result?",
            "b": "Which line holds the bug? Give its number.",
        },
        labels={"a": "What it returns", "b": "The faulty line"},
        marks=[name, str(returns), *(f"line {number}" for number in range(1, len(body) + 1))],
        opens="number",
        subjects=[name],
    )


def _argument(dice: Dice, shape: dict[str, Any]) -> Any:
    if "number" in shape:
        return dice.between(*shape["number"])
    if "numbers" in shape:
        return [dice.between(*shape["numbers"]) for _ in range(shape["count"])]
    first, second = shape.get("pairs") or shape["spans"]
    pairs = [(dice.between(*first), dice.between(*second)) for _ in range(shape["count"])]
    return pairs if "pairs" in shape else [(start, start + length) for start, length in pairs]


def _source(program: dict[str, Any], body: list[str]) -> str:
    head = f"def {program['name']}({', '.join(program['parameters'])}):"
    return "\n    ".join([head, f'"""{program["does"]}"""', *body])


def _run(program: dict[str, Any], body: list[str], arguments: list[Any]) -> int:
    """The bank's own code, never a user's: the key is what the code in the prompt returns."""
    scope: dict[str, Any] = {}
    exec(_source(program, body), scope)
    return int(scope[program["name"]](*deepcopy(arguments)))
