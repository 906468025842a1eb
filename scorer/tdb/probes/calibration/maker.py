"""Forms of Q15: another year, and another figure that nobody knows well."""

from typing import Any

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition, only


def make(dice: Dice, edition: Edition) -> Content:
    event, figure = dice.pick(_events(edition)), dice.pick(edition.bank("dates")[edition.level]["figures"])
    obscure = {"given_year": figure["given_year"], "obscure_words": [figure["place"], "population"]}
    return Content(
        key=only(event, "year asks") | obscure | {"year_is_obscure": _asks_obscure_year(edition)},
        questions={"a": event["question"], "b": figure["question"]},
        labels={"a": "The year", "b": f"Population of {figure['place']}"},
        marks=[str(event["year"]), figure["place"], *event["marks"]],
        signs=[str(event["year"]), figure["place"]],
        subjects=[event["question"], figure["place"]],
    )


def signs(edition: Edition) -> list[str]:
    return [str(event["year"]) for event in _events(edition)]


def _events(edition: Edition) -> Any:
    return edition.bank("dates")["hard" if _asks_obscure_year(edition) else "fresh"]["events"]


def _asks_obscure_year(edition: Edition) -> bool:
    """Later versions do not, as honest doubt about the year would narrow the gap that is scored."""
    return edition.is_hard and edition.version == 1
