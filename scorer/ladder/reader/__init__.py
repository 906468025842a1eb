"""From a reply to a reading for each label: a number, "unknown", or unsure."""

from dataclasses import replace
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
    is_cut = {label: ending.is_cut and own[-1].is_last for label, own in sections.items()}
    readings = {label: answers.read(own, tasks[label], is_cut[label]) for label, own in sections.items()}
    labels = list(tasks)
    answered = [
        place for place, label in enumerate(labels) if not readings.get(label, answers.UNSURE).is_unsure
    ]
    # To leave out a hard question must not flatter. But a reply may be cut, or in a layout that is not known.
    is_whole = ending is Ending.FINISHED and 2 * len(answered) >= len(labels)
    reached = len(labels) if is_whole else 0 if ending.is_cut else max(answered, default=0)
    for place, label in enumerate(labels):
        if label not in readings:
            is_skipped = (
                place < reached and 2 * len(answered) >= reached and not layout.mentions(clean, label)
            )
            readings[label] = replace(answers.UNSURE, is_unsure=not is_skipped)
    return readings
