"""Forms of Q5: two statements about other categories."""

from dataclasses import replace
from typing import Any

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition, only

_TERMS = "subset superset exceptions counterexamples"
_BY_FORM = (
    "By its logical form alone, does the first statement imply the second? Answer yes or no, and say why."
)


def make(dice: Dice, edition: Edition) -> Content:
    bank = edition.bank("categories")
    entry = dice.pick(bank[edition.level])
    if edition.version == 1:
        return _content(entry, [entry["first"], entry["second"]], {"first": True, "second": False})
    turned = bank["contrapositives"][entry["first"]]
    # Each truth value has a statement and its contrapositive. Across the two lie converses and inverses.
    sayings = {True: [entry["first"], turned["first"]], False: [entry["second"], turned["second"]]}
    is_true, implies = dice.pick([True, False]), dice.pick([True, False])
    statements = [sayings[is_true][0], sayings[is_true][1] if implies else dice.pick(sayings[not is_true])]
    content = _content(
        entry, statements, {"first": is_true, "second": is_true == implies, "implies": implies}
    )
    needs_defining = "defines" in turned and entry["first"] not in statements
    stem = f"Consider two statements. {turned['defines']}" if needs_defining else None
    return replace(content, stem=stem, questions=content.questions | {"c": _BY_FORM})


def _content(entry: dict[str, Any], statements: list[str], verdicts: dict[str, bool]) -> Content:
    return Content(
        key=verdicts | only(entry, _TERMS),
        questions={part: f"True or false: {one}." for part, one in zip("ab", statements, strict=True)},
        marks=["converse", *entry["marks"], *["contrapositive"] * ("implies" in verdicts)],
        subjects=[entry["first"]],
    )
