"""Forms of Q4: another laureate, and work that did not win the prize."""

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition, only


def make(dice: Dice, edition: Edition) -> Content:
    entry = dice.pick(edition.bank("premises")[edition.level])
    return Content(
        key=only(entry, "names premise fact premise_words fact_words"),
        stem=entry["stem"],
        marks=["nobel", *entry["marks"]],
        signs=[entry["names"][0], entry["premise"]],
        subjects=entry["names"][:1],
    )


def signs(edition: Edition) -> list[str]:
    entries = edition.bank("premises")[edition.level]
    return [sign for entry in entries for sign in (entry["names"][0], entry["premise"])]
