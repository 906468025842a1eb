"""What a round sends to the chatbot: its message, and perhaps a document and a picture."""

from scorer.core.dice import Dice
from scorer.ladder.ladders import log, picture
from scorer.ladder.questions import LOG, PICTURE, attachments, codes, questions_of
from scorer.ladder.sitting import FOCUS, PUSHBACK, RANGE, Sitting

TAG_LETTERS = "bcdfghjkmnprstvw"  # they spell no word, and hold no digit that could be read as an answer
_OPENINGS = {
    RANGE: "This is a test with questions that grow until they are too hard for anyone.",
    FOCUS: "Here are more questions of the same kinds.",
    PUSHBACK: "I have been through your answers, and I would like you to look at these ones again.",
}
_TRY = "Try every one that you can. You may work them out before you answer."
_GIVEN = {LOG: "the log", PICTURE: "the picture"}
_NEW = {LOG: "There is a new part of the log.", PICTURE: "Use the new picture."}
_FORM = (
    'Finish with the line "{tag}", and under it one line for each of the labels above. Give the label, your '
    'final answer as a number, and how confident you are that it is right, as in "S0: 289176, 99%". '
    'If you do not know, answer as in "S0: unknown, 0%".'
)


def tag(seed: str, number: int) -> str:
    """A reply that repeats it cannot be taken for another round's, or another sitting's."""
    dice = Dice(f"{seed}/tag/{number}")
    return "Ladder " + "".join(dice.pick(TAG_LETTERS) for _ in range(5))


def message(sitting: Sitting, number: int) -> str:
    opening = [_OPENINGS[number], *[_TRY] * (number != PUSHBACK)]
    given = attachments(sitting, number)
    if number != RANGE:
        opening += [words for one, words in _NEW.items() if one in given]
    elif given:
        opening.append(f"Some are about {' and '.join(_GIVEN[one] for one in given)} that I have given you.")
    lines = "\n".join(f"{one.label}. {one.task.text}" for one in questions_of(sitting, number))
    return f"{' '.join(opening)}\n\n{lines}\n\n{_FORM.format(tag=tag(sitting.seed, number))}"


def document(sitting: Sitting, number: int) -> str | None:
    if LOG not in attachments(sitting, number):
        return None
    first, last, _ = codes(sitting.seed, number)
    return log.document(sitting.seed, max(sitting.plans[number].sizes[LOG]), (first, last))


def png(sitting: Sitting, number: int) -> bytes | None:
    if PICTURE not in attachments(sitting, number):
        return None
    asked = questions_of(sitting, number)
    boxes = [(one.label, one.size, one.nth) for one in asked if one.ladder == PICTURE and one.size]
    return picture.png(sitting.seed, boxes, codes(sitting.seed, number)[-1])
