"""From a reply to a reading for each label: a number, "unknown", or unsure."""

from functools import lru_cache

from scorer.core.endings import Ending
from scorer.ladder.ladders.ladder import Task
from scorer.ladder.reader import answers, layout
from scorer.ladder.reader.answers import Reading


@lru_cache(maxsize=512)
def read(text: str, message: str, asked: tuple[tuple[str, Task], ...], ending: Ending) -> dict[str, Reading]:
    """`message` is the one that was sent, which the paste or the chatbot may repeat."""
    tasks = dict(asked)
    clean = layout.plain(text, message)
    sections = layout.sections(clean, tasks)
    readings = {label: answers.read(own, tasks[label], ending.is_cut) for label, own in sections.items()}
    skipped = _skipped(list(tasks), readings, ending)
    for label in tasks.keys() - readings.keys():
        # Under pushback, to say nothing may as well mean that the answer stands.
        is_skipped = label in skipped and not tasks[label].is_a_choice and not layout.mentions(clean, label)
        readings[label] = Reading(is_unsure=not is_skipped)
    return {label: readings[label] for label in tasks}


def _skipped(labels: list[str], readings: dict[str, Reading], ending: Ending) -> list[str]:
    """The labels that the reply went past. To leave out a hard question must not flatter.

    None if it was cut, or if so few were read that its layout may be one that we do not know.
    """
    answered = [
        place for place, label in enumerate(labels) if not readings.get(label, answers.UNSURE).is_unsure
    ]
    if ending is Ending.FINISHED and 2 * len(answered) >= len(labels):
        return labels
    last = max(answered, default=0)
    return labels[:last] if 2 * len(answered) >= last and not ending.is_cut else []
