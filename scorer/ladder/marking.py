"""What became of each question of a round: its answer, against its key."""

from dataclasses import dataclass, replace
from typing import Literal

from scorer.core.endings import Ending, ending_of
from scorer.ladder import messages
from scorer.ladder.questions import LOG, MARKER, Question, attachments, needs_attachment, questions_of
from scorer.ladder.reader import layout, read
from scorer.ladder.reader.answers import Reading
from scorer.ladder.sitting import RANGE, Cause, Correction, Reply, Sitting

# "Unknown" is not reached, and is no bluff. "Unsure" is ours: it counts neither way.
Outcome = Literal["right", "wrong", "unknown", "unsure"]
_FEWEST_RIGHT_IF_SEEN = 2


@dataclass(frozen=True)
class Mark:
    question: Question
    reading: Reading
    correction: Correction | None = None
    is_void: bool = False  # the chatbot did not have what the question is about

    @property
    def value(self) -> float | None:
        return self.correction.answer if self.correction else self.reading.value

    @property
    def confidence(self) -> float | None:
        return self.correction.confidence if self.correction else self.reading.confidence

    @property
    def key(self) -> float | None:
        given = self.correction.key if self.correction else None
        return self.question.task.key if given is None else given

    @property
    def outcome(self) -> Outcome | None:
        """None for a question that does not count."""
        if self.is_void or (self.correction and self.correction.left_out):
            return None
        if self.value is None:
            return "unsure" if self.reading.is_unsure and not self.correction else "unknown"
        return "right" if replace(self.question.task, key=self.key).accepts(self.value) else "wrong"

    @property
    def is_adjusted(self) -> bool:
        """To say what an unreadable answer was is no adjustment, and nor is to vouch for a marker."""
        if not self.correction or self.question.is_marker:
            return False
        is_as_read = (self.value, self.confidence) == (self.reading.value, self.reading.confidence)
        return (
            not (is_as_read or self.reading.is_unsure)
            or self.correction.left_out
            or self.correction.key is not None
        )


def readings_of(sitting: Sitting, number: int, reply: Reply) -> dict[str, Reading]:
    """By label."""
    asked = tuple((one.label, one.task) for one in questions_of(sitting, number))
    message = messages.message(sitting, number)
    readings = dict(read(reply.content, message, asked, ending_of(reply.finish_reason)))
    for label, task in asked:  # a code cannot be guessed, so it is as good in any layout
        is_unread = label.startswith(MARKER) and readings[label].is_unsure
        if is_unread and f"{task.key}" in layout.plain(reply.content, message):
            readings[label] = Reading(task.key, quote=f"{task.key}")
    return readings


def marked(sitting: Sitting, number: int) -> tuple[list[Mark], dict[str, Cause]]:
    """A round's marks, and the ladders whose document or picture the chatbot lacked in it."""
    reply = sitting.replies[number]
    readings, corrections = readings_of(sitting, number, reply), sitting.corrections[number]
    marks = [
        Mark(one, readings[one.label], corrections.get(one.label)) for one in questions_of(sitting, number)
    ]
    unseen = [one for one in attachments(sitting, number) if not _was_seen(one, marks, reply)]
    gaps: dict[str, Cause] = {**dict.fromkeys(unseen, "unseen"), **sitting.skipped[number]}
    if reply.prompt_cut and LOG in sitting.plans[number].sizes:
        gaps.setdefault(LOG, "unseen")

    def is_void(one: Question) -> bool:
        if reply.prompt_cut and (one.ladder == LOG or sitting.plans[number].challenges):
            return True
        lacked_first = one.ladder == LOG and LOG in sitting.skipped[RANGE]
        return lacked_first or (one.ladder in gaps and needs_attachment(number, one.ladder, one.size))

    return [replace(one, is_void=not one.question.is_marker and is_void(one.question)) for one in marks], gaps


def drops_what_was_seen(sitting: Sitting, number: int, marks: list[Mark]) -> bool:
    """Whether a person has left out a document or a picture that the chatbot plainly had."""
    dropped = (one for one in attachments(sitting, number) if one in sitting.skipped[number])
    standing = [replace(one, is_void=False) for one in marks]
    return any(_was_seen(one, standing, sitting.replies[number]) for one in dropped)


def _was_seen(ladder: str, marks: list[Mark], reply: Reply) -> bool:
    """Its markers show it, and so do answers that could not have been found without it."""
    own = [one for one in marks if one.question.ladder == ladder]
    found = [one.outcome == "right" for one in own if one.question.is_marker]
    right = [one.outcome == "right" for one in own if not one.question.is_marker]
    if ladder != LOG:
        return all(found) or sum(right) >= _FEWEST_RIGHT_IF_SEEN
    # A cut loses one end. A weak model misses both, even where its server has counted the whole prompt.
    is_counted = (
        reply.usage.get("prompt_tokens", 0) > 0 and ending_of(reply.finish_reason) is not Ending.UNTOLD
    )
    return all(found) or right[-1] or (is_counted and not any(found))
