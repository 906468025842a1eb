"""The page's calls during a sitting. The page keeps its lines, and each change is more lines to add."""

import base64
import re
from collections.abc import Callable
from typing import Any

from scorer.core import limits
from scorer.core.digests import letters
from scorer.core.errors import ReplyError
from scorer.core.json_lines import Json, Line
from scorer.core.loading import dump
from scorer.ladder import marking, messages, planning
from scorer.ladder.questions import questions_of
from scorer.ladder.reader import layout
from scorer.ladder.run import header, run_of
from scorer.ladder.sitting import LARGEST_VALUE, Correction, Reply, Sitting, opening_line
from scorer.reading.binary import refuse_binary
from scorer.reading.passage import Passage
from scorer.reading.values.numbers import find_numbers

_TAG = re.compile(rf"ladder\W{{1,6}}([{messages.TAG_LETTERS}]{{5}})(?![a-z])")


def sitting_in(lines: list[Line]) -> Sitting:
    sittings = list(run_of(lines).sittings.values())
    if len(sittings) != 1:
        raise ValueError("This record does not hold one sitting. Download it, and open that file here.")
    return sittings[0]


def _start(model: str) -> list[Line]:
    return [header(model), opening_line()]


def _apart(lines: list[Line]) -> list[list[Line]]:
    """A run of several sittings, as a run for each."""
    seeds = run_of(lines).sittings
    if not seeds:
        raise ValueError("This run file holds no sitting yet.")
    return [[lines[0], *(line for line in lines[1:] if line.get("sitting") == seed)] for seed in seeds]


def _plan(lines: list[Line], number: int) -> list[Line]:
    """What a round needs before it can be shown."""
    sitting = sitting_in(lines)
    if number in sitting.plans:
        return []
    if number != sitting.next_round or not (line := planning.round_line(sitting)):
        raise ValueError("This sitting has not come to that round.")
    return [line]


def _round(lines: list[Line], number: int) -> Json:
    sitting = sitting_in(lines)
    png = messages.png(sitting, number)
    return {
        "message": messages.message(sitting, number),
        "document": messages.document(sitting, number),
        "png": png and base64.b64encode(png).decode(),
        "skipped": list(sitting.skipped[number]),
        "reply": sitting.replies[number].content if number in sitting.replies else None,
    }


def _skip(lines: list[Line], number: int, ladder: str, is_skipped: bool) -> list[Line]:
    sitting = sitting_in(lines)
    line = sitting.line("skip", round=number, ladder=ladder, cause="user" if is_skipped else None)
    sitting.add(line)
    plan = planning.round_line(sitting) if number == sitting.next_round else None
    return [line, plan] if plan else [line]


def _reply(lines: list[Line], number: int, text: str, is_insisted: bool) -> list[Line]:
    """A ReplyError with the code "doubtful" is one that a person may overrule."""
    if len(text) > limits.MAX_CHARACTERS:
        raise limits.too_long()
    refuse_binary(text)
    if not text.strip():
        raise ReplyError("empty", "There is no text here. Copy the chatbot’s reply, and paste it in.")
    sitting = sitting_in(lines)
    if number in sitting.replies and sitting.replies[number].content == text:
        return []  # and so its corrections stay
    if not is_insisted:
        _check(sitting, number, text)
    return [sitting.line("reply", round=number, content=text)]


def _check(sitting: Sitting, number: int, text: str) -> None:
    own, words = messages.message(sitting, number), letters(text)
    if any(words and words in letters(sent or "") for sent in (own, messages.document(sitting, number))):
        raise ReplyError(
            "prompt", "This is what you copied here. Send it to the chatbot, and paste its reply."
        )
    tags = {f"Ladder {one}" for one in _TAG.findall(layout.plain(text, own).lower())}
    is_earlier = any(
        letters(reply.content) == words for one, reply in sitting.replies.items() if one != number
    )
    if is_earlier or (tags and messages.tag(sitting.seed, number) not in tags):
        cause = "This looks like the reply to another round or sitting. Copy the chatbot’s latest reply."
        raise ReplyError("doubtful", cause)
    if all(one.is_unsure for one in marking.readings_of(sitting, number, Reply(text)).values()):
        first = questions_of(sitting, number)[0].label
        cause = (
            f"No answer could be read. Ask the chatbot for lines like “{first}: 123, 90%”. If it turned down "
            "the picture or the log, press “My chatbot cannot take this”, and send the questions again."
        )
        raise ReplyError("doubtful", cause)


def _correct(lines: list[Line], number: int, label: str, typed: Json | None) -> list[Line]:
    """`typed` is the form as it was filled in. With none, the correction is taken back."""
    sitting = sitting_in(lines)
    correction = None
    if typed:
        [question] = (one for one in questions_of(sitting, number) if one.label == label)
        is_unknown = letters(typed["answer"]) == "unknown"
        answer = None if is_unknown else _number(typed["answer"], "The answer", LARGEST_VALUE)
        confidence = _number(typed["confidence"].replace("%", ""), "The confidence", 100)
        key = _number(typed["key"], "The key", LARGEST_VALUE)
        correction = Correction(
            answer, confidence, None if key == question.task.key else key, typed["left_out"]
        )
    return [sitting.line("correction", round=number, label=label, to=dump(correction))]


def _number(text: str, what: str, most: int) -> float | None:
    if not text.strip():
        return None
    numbers = find_numbers(Passage.of(text))
    if len(numbers) != 1 or abs(numbers[0].value) > most:
        raise ValueError(f"{what} must be one number, of at most {most:,}.")
    return float(abs(numbers[0].value))


METHODS: dict[str, Callable[..., Any]] = {
    "start": _start,
    "header": header,
    "apart": _apart,
    "plan": _plan,
    "round": _round,
    "skip": _skip,
    "reply": _reply,
    "correct": _correct,
}
