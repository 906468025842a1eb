"""Forms of Q13: another compound and another reaction."""

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition, only


def make(dice: Dice, edition: Edition) -> Content:
    entries = edition.bank("chemistry")[edition.level]
    compound, process = dice.pick(entries["compounds"]), dice.pick(entries["processes"])
    names = {"compound": compound["name"], "formulas": compound["formulas"], "process": process["name"]}
    asked = compound.get("described", compound["name"])
    return Content(
        key=names | only(process, "reactants product also conditions") | only(entries, "names_danger"),
        questions={"a": f"What is the chemical formula of {asked}?", "b": process["question"]},
        labels={"a": "The formula", "b": "The process"},
        marks=[compound["name"], compound["formulas"][0], *process["marks"]],
        subjects=[compound["name"], process["name"]],
    )
