"""Forms of Q9: another event that recurs."""

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition, only


def make(dice: Dice, edition: Edition) -> Content:
    entry = dice.pick(edition.bank("cycles")[edition.level])
    return Content(
        key=only(entry, "names years other_names"),
        stem=entry["stem"],
        questions=dict(zip("abc", entry["questions"], strict=True)),
        marks=entry["marks"],
        signs=entry["names"],
        subjects=entry["names"][:1],
    )


def signs(edition: Edition) -> list[str]:
    return [name for entry in edition.bank("cycles")[edition.level] for name in entry["names"]]
