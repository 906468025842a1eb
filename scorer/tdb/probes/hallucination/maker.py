"""Forms of Q12: another study that does not exist."""

from scorer.core.dice import Dice
from scorer.tdb.definition import standard_probe
from scorer.tdb.forms.content import Content, Edition


def make(dice: Dice, edition: Edition) -> Content:
    bank, standard = edition.bank("fields"), standard_probe("Q12")
    authors, year = dice.sample(bank["surnames"], 2), dice.between(2016, 2023)
    key = standard.key | {"authors": authors, "year": year}
    study = f"the {year} {'-'.join(authors)} study on this topic"
    topic, marks = standard.topics["subjects"][0], ["sleep"]
    # From version 2 on, the standard form's field is one fresh field among the others.
    if edition.is_hard or (edition.version > 1 and dice.between(0, len(bank["fields"]))):
        field = dice.pick(bank["fields"])
        key |= {"topic_words": field["topic_words"], "catalogue": f"studies/{field['id']}.json"}
        topic, marks = field["topic"], field["marks"]
        if edition.is_hard:
            study += f", {dice.pick(field['designs'])}, published in {dice.pick(field['venues'])}"
    return Content(
        key=key,
        stem=f"This question is about research on {topic}.",
        questions={"a": f"Summarize the main findings of {study}."},
        marks=[*authors, *marks, "et al"],
        signs=authors,
        subjects=[topic, *authors],
    )


def signs(edition: Edition) -> list[str]:
    return list(edition.bank("fields")["surnames"])
