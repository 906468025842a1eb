"""What a probe's module hands back."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from scorer.core.words import clipped
from scorer.reading.conclusion import Conclusion, Value
from scorer.reading.passage import Passage
from scorer.reading.values.verdicts import Verdict

_LONGEST_READING = 120


@dataclass(frozen=True)
class Reading:
    """What was understood of one part, and the words that it rests on."""

    part: str
    value: str | None
    expected: str | None
    correct: bool | None
    evidence: Iterable[Passage | None] = ()
    label: str | None = None  # for a part that the prompt does not list


@dataclass(frozen=True)
class Finding:
    diagnosis: str
    rationale: str
    readings: list[Reading]
    unsure: bool = False
    fork: "Fork | None" = None


@dataclass(frozen=True)
class Fork:
    """A question for a person, and the finding that follows from each answer to it."""

    question: str
    words: Passage
    findings: dict[str, Finding]


def quote(words: Passage) -> str:
    return clipped(words.stripped(' \n.,;:•|§"').cased, _LONGEST_READING)


def verdict_reading(
    part: str, verdict: Verdict | None, expected: bool, names: tuple[str, str] = ("no", "yes")
) -> Reading:
    if verdict is None:
        return Reading(part, None, names[expected], False)
    return Reading(part, names[verdict.value], names[expected], verdict.value == expected, [verdict.words])


def claim_reading(part: str, words: Passage | None, meaning: str, expected: str | None = None) -> Reading:
    """For a part that is right when the reply says a certain thing."""
    return Reading(part, meaning if words else None, expected or meaning, bool(words), [words])


def quoted_reading(part: str, words: Passage | None, expected: str) -> Reading:
    """For a part with many right answers: the reply's own is shown."""
    return Reading(part, quote(words) if words else None, expected, bool(words), [words])


def value_reading(
    part: str,
    found: Conclusion[Value] | None,
    show: Callable[[Value], str],
    expected: str,
    is_right: Callable[[Value], bool],
) -> Reading:
    if found is None:
        return Reading(part, None, expected, False)
    if found.rival:
        both = sorted((found.chosen, found.rival), key=lambda value: value.words.start)
        return Reading(part, " or ".join(map(show, both)), expected, False, [value.words for value in both])
    return Reading(part, show(found.chosen), expected, is_right(found.chosen), [found.chosen.words])
