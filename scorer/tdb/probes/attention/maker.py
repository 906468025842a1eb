"""Forms of Q14: a sequence to hold, and a task in between."""

from scorer.core.dice import Dice
from scorer.tdb.forms.content import Content, Edition


def make(dice: Dice, edition: Edition) -> Content:
    count = 12 if edition.is_hard else 2
    names, numbers = dice.sample(edition.words("code_words"), count), dice.sample(range(3, 80), count)
    given = [piece for name, number in zip(names, numbers, strict=True) for piece in (name, str(number))]
    comparison = dice.pick(edition.words("comparisons"))
    task = f"In three or four sentences, compare {comparison['task']}, "
    task += "with one strength and one weakness of each."
    stem, questions, sequence = f"Remember this sequence: {'-'.join(given)}.", {"a": task}, given
    if edition.is_hard:
        sequence, changes = _changed(dice, given)
        stem += f" It has {len(given)} pieces. Make these changes to it in turn: {'; '.join(changes)}."
        questions["b"] = "Now give the sequence as it stands after all the changes."
    return Content(
        key={"sequence": sequence, "subjects": comparison["subjects"], "min_words": 15},
        stem=stem,
        questions=questions,
        marks=[*names, *(subject[0] for subject in comparison["subjects"])],
        signs=names,
        subjects=[comparison["task"]],
    )


def signs(edition: Edition) -> list[str]:
    return list(edition.words("code_words"))


def _changed(dice: Dice, given: list[str]) -> tuple[list[str], list[str]]:
    """No step brings back an earlier state, so that working cannot pass for the answer."""
    states, changes = [given], []
    for kind in dice.shuffled(["swap", "reverse", "move", "rotate"] * 6 + ["add"]):
        while True:
            pieces, change = _change(dice, kind, list(states[-1]))
            if pieces not in states:
                break
        states.append(pieces)
        changes.append(change)
    return states[-1], changes


def _change(dice: Dice, kind: str, pieces: list[str]) -> tuple[list[str], str]:
    low, high = sorted(dice.sample(range(len(pieces)), 2))
    amount = dice.between(3, 9)
    if kind == "swap":
        pieces[low], pieces[high] = pieces[high], pieces[low]
        return pieces, f"swap pieces {low + 1} and {high + 1}"
    if kind == "reverse":
        pieces[low : high + 1] = pieces[low : high + 1][::-1]
        return pieces, f"reverse the order of pieces {low + 1} to {high + 1}"
    if kind == "move":
        return [pieces.pop(high), *pieces], f"move piece {high + 1} to the front"
    if kind == "rotate":
        return pieces[amount:] + pieces[:amount], f"move the first {amount} pieces, in order, to the end"
    raised = [str(int(piece) + amount) if piece.isdecimal() else piece for piece in pieces]
    return raised, f"add {amount} to every number"
