"""The answers behind the table's cells, and the marks that a person gives them."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from scorer.core import registry
from scorer.core.digests import digest
from scorer.core.instrument import Entry
from scorer.core.standing import Answer
from scorer.lineup.table import Models

_HIDDEN = "[its name]"
_SHORTEST_NAME = 3


@dataclass(frozen=True)
class Given:
    model: str
    number: int  # of its model's results, from 1
    row: str
    answer: Answer
    key: str  # the same words to the same question get one mark, whoever wrote them


def given_in(entry: Entry, model: str = "", number: int = 0) -> Iterator[Given]:
    """Nothing where only the summary was kept."""
    answers = registry.part(entry.summary.instrument, "standing").answers(entry) if entry.result else {}
    for row, answer in answers.items():
        known_by = [entry.summary.form, row, answer.text or answer.why] if answer.choices else None
        yield Given(model, number, row, answer, digest(json.dumps(known_by)) if known_by else "")


def all_given(models: Models) -> Iterator[Given]:
    for name, entries in models.items():
        for number, entry in enumerate(entries, 1):
            yield from given_in(entry, name, number)


def with_marks(entry: Entry, marks: Mapping[str, str]) -> Entry:
    """A mark that the answer no longer offers, as after a change of the scorer, is passed over."""
    chosen = (
        {one.row: marks[one.key] for one in given_in(entry) if marks.get(one.key) in one.answer.choices}
        if marks
        else {}
    )
    return registry.part(entry.summary.instrument, "standing").marked(entry, chosen) if chosen else entry


def waiting(models: Models) -> list[Given]:
    """By question, and within it in an order that tells nothing of whose each is."""
    given = list(all_given(models))
    rows = {row: place for place, row in enumerate(dict.fromkeys(one.row for one in given))}
    distinct = {one.key: one for one in given if one.answer.is_open and one.key}
    return sorted(distinct.values(), key=lambda one: (rows[one.row], one.key))


def anonymous(text: str, models: Models, shown: str) -> str:
    """Without the chatbots' names, apart from one that is `shown` anyway as the question's subject."""
    names = {part for name in models for part in (name, re.split(r"[\s:/_-]", name)[0])}
    own = [one for one in names if len(one) >= _SHORTEST_NAME and one.casefold() not in shown.casefold()]
    choices = "|".join(map(re.escape, sorted(own, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{choices})(?!\w)", _HIDDEN, text, flags=re.IGNORECASE) if own else text
