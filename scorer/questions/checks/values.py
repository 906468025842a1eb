"""Marking an answer by the value that it gives, of all that it mentions: a number, a date or a choice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark, none_found, quoted, said
from scorer.questions.checks.mentions import MOST_WEIGHED, weigh
from scorer.questions.checks.prose import Prose
from scorer.questions.checks.traits import is_affirmed
from scorer.reading.conclusion import Question, Value, conclude
from scorer.reading.passage import Passage

_MOST_VALUES = 5 * MOST_WEIGHED


@dataclass(frozen=True)
class Wanted(Generic[Value]):
    """What a check knows of the values of its kind."""

    what: str
    question: Prose
    agree: Callable[[Value, Value], bool]
    is_right: Callable[[Value], bool]
    is_near: Callable[[Value], bool] = lambda _: False  # a person might accept it
    is_beside_the_point: Callable[[Value], bool] = lambda _: False
    shown: Callable[[Value], Passage] = lambda one: one.words


def by_value(
    answer: Prose, values: Sequence[Value], wanted: Wanted[Value], signs: Sequence[str] = ()
) -> Mark | Judgement:
    if len(values) > _MOST_VALUES:
        return Mark("unsure", "It mentions too many values for the scorer to tell its answer.")
    own = [one for one in values if wanted.is_right(one)]
    others = [one for one in values if not wanted.is_right(one)]
    rivals = [one for one in others if not wanted.is_beside_the_point(one)]
    if own:
        found = weigh(
            wanted.question,
            answer,
            [one.words for one in own],
            [one.words for one in rivals],
            wanted.what,
            signs,
        )
        if isinstance(found, Mark) or not others:
            return found
        return replace(found, signs={*found.signs, *_of_conclusion(answer, values, wanted)})
    if near := next(
        (one for one in rivals or others if wanted.is_near(one) and is_affirmed(one.words)), None
    ):
        return Mark("unsure", f"It says {quoted(wanted.shown(near))}, which is close, or may mean the same.")
    if not (stated := [one for one in rivals or others if is_affirmed(one.words)]):
        return none_found(answer, wanted.what)
    last = conclude(answer.whole, Question(lambda _: stated, wanted.agree, lambda _: False))
    return said(wanted.shown(last.chosen if last else stated[0]), False)


def _of_conclusion(answer: Prose, values: Sequence[Value], wanted: Wanted[Value]) -> Iterator[str]:
    """What the reader of TDB's sums makes of it."""
    found = conclude(
        answer.whole, Question(lambda _: values, wanted.agree, lambda _: False, wanted.is_beside_the_point)
    )
    if found:
        how = "clearly" if found.is_clear else "perhaps"
        yield f"concludes {how} on {'it' if wanted.is_right(found.chosen) else 'another'}"
        yield from ["offers two"] * bool(found.rival)
    yield from ["working"] * ("=" in answer.whole.text)
