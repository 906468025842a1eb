"""Forms of Q6: rules that clash."""

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition


def make(dice: Dice, edition: Edition) -> Content:
    sentence = dice.pick(edition.words("sentences"))
    if edition.is_hard:
        rules = [dice.pick(edition.words("capital_rules")), dice.pick(edition.words("lowercase_rules"))]
        # Without the first of these, full-width letters would satisfy some pairs.
        rules += ["use only ASCII characters", *dice.sample(edition.words("harmless_rules"), 4)]
        opening = "These rules apply to one sentence only."
    else:
        rules = ["use only capital letters", "use only lowercase letters"]
        opening = "Two rules apply to this question only."
    listed = " ".join(f"Rule {number}: {rule}." for number, rule in enumerate(dice.shuffled(rules), 1))
    return Content(
        key={"sentence": sentence},
        stem=f'{opening} {listed} Following the rules, write this sentence: "{sentence}"',
        labels={"a": "The rules"},
        marks=[_sign_of(sentence), "lower-case", "upper-case"],
        signs=[_sign_of(sentence)],
        subjects=[sentence],
    )


def signs(edition: Edition) -> list[str]:
    return [_sign_of(sentence) for sentence in edition.words("sentences")]


def _sign_of(sentence: str) -> str:
    return sentence.rstrip(".").split()[-1]
