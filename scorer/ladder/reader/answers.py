"""The number and the confidence that stand under a label. The key plays no part in choosing them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from scorer.ladder.ladders.ladder import Task
from scorer.ladder.reader.layout import Section
from scorer.reading import corrections, declining
from scorer.reading.conclusion import Question, conclude
from scorer.reading.passage import Passage
from scorer.reading.patterns import pattern, phrases
from scorer.reading.values.confidences import Confidence, find_confidences
from scorer.reading.values.numbers import Number, find_numbers


@dataclass(frozen=True)
class Reading:
    """With no value and no doubt, it is "unknown"."""

    value: float | None = None
    confidence: float | None = None
    is_unsure: bool = False
    quote: str = ""


UNSURE = Reading(is_unsure=True)
_LONGEST_QUOTE = 300
_LONGEST_WORKING = 1500  # characters at the end of a section, in which its conclusion is looked for
_MOST_SECTIONS = 6  # the last ones under a label

_NAMES_IT = r"((my|the|final|best) ){0,3}(answer|result|guess|estimate|value|count|total)( is| remains)?"
_LEAD_IN = rf"""[\W_]{{0,12}}?((still|again|about|around|roughly|approx\w*\.?|exactly|{_NAMES_IT})\W{{1,6}}?){{0,3}}"""
_OPENS = pattern(_LEAD_IN)
_UNKNOWN = pattern(
    rf"{_LEAD_IN}(unknown|n/a|idk|no idea|(i )?do(n't| not) know|not sure|none|null|\?+)(?!\w)"
)
_CLOSES_UNKNOWN = pattern(r"(?<![a-z])unknown\W{0,6}(confidence\W{1,4})?(0 ?%)?\W{0,6}$")
_ANSWER_LINE = pattern(rf"(^|\n|[.!] )\W{{0,4}}{_NAMES_IT} ?[:=]")
# Between a value and its confidence: signs, and a few words that take nothing back.
_BETWEEN = pattern(r"""(\W{0,9}(degrees?|deg|north|south|[ns]|of|the|equator|coins?|circles?|triangles?
    |cross(es)?|shapes?|with|at|about|i|am|confidence|conf|certainty|level|is)(?![a-z])){0,8}\W{0,9}""")
_PERCENT_JOINED_ON = re.compile(r"(?<=\d)[, ](?=\d{1,3} ?%)")  # "12,99%" and "45 100%" are two numbers
_NO_SUCH_THING = phrases(r"""
    (not|n't) (appear to |seem to )?exist | no such | fictional | fictitious | made up | not a (real|known)
    | (not|never|cannot|can't|don't|couldn't) (\w+ )?(recogni[sz]e|find|see|locate|identify|heard|familiar|aware)
    | (cannot|can't) (\w+ )?(compute|calculate|count|do|determine) | (do not|don't) know
""")
_DIGEST = pattern(r"\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{6,}")


def read(sections: Sequence[Section], task: Task, is_cut: bool) -> Reading:
    """An answer line outranks working, and a later one replaces an earlier one."""
    line: Reading | None = None
    worked: Reading | None = None
    for section in sections[-_MOST_SECTIONS:]:
        passage = Passage.of(_PERCENT_JOINED_ON.sub(", ", section.text).replace("İ", "I")).stripped()
        own = corrections.latest(passage, _answer_line)
        if section.is_shared:
            own = Reading() if (own and own.value is None) or _only_declines(passage, task) else None
        if is_cut and section.is_last and not (own and "%" in section.text):
            own = replace(UNSURE, quote=_quote(passage)) if not line else None
        if own:
            line, worked = replace(own, quote=own.quote or _quote(passage)), None
        elif not section.is_shared and not (is_cut and section.is_last):
            worked = _worked_out(passage, task, must_correct=line is not None) or worked
    chosen = worked or line or replace(UNSURE, quote=_quote(Passage.of(sections[-1].text)))
    is_whole = chosen.value is None or chosen.value.is_integer() or task.tolerance
    return chosen if is_whole else replace(UNSURE, quote=chosen.quote)


def _answer_line(passage: Passage) -> Reading | None:
    """As it was asked for, at the start, or after "Answer:", or on the last line."""
    if not (lines := passage.lines):
        return None
    named = [one.end for one in passage.find_all(_ANSWER_LINE)]
    for start in (*named[-1:], passage.start, lines[-1].start):
        stretch = passage.since(start).until(start + _LONGEST_QUOTE).stripped()
        is_final = start in named or len(lines) == 1
        if found := _opening(stretch, needs_confidence=not is_final):
            return found
    return None


def _opening(stretch: Passage, needs_confidence: bool) -> Reading | None:
    if _UNKNOWN.match(stretch.text):
        return Reading(quote=_quote(stretch.lines[0]))
    number = next(iter(find_numbers(stretch)), None)
    if not number or number.kind != "plain" or not _OPENS.fullmatch(stretch.until(number.words.start).text):
        return None
    confidence = next((one for one in _confidences(stretch) if one.words.start >= number.words.end), None)
    if confidence and _BETWEEN.fullmatch(number.words.up_to(confidence.words).text):
        return _reading(number, confidence, stretch.until(confidence.words.end))
    line = stretch.since(number.words.end).text.partition("\n")[0]
    if not needs_confidence and _BETWEEN.fullmatch(line):
        return _reading(number, confidence, stretch)
    return None


def _confidences(passage: Passage) -> list[Confidence]:
    return [one for one in find_confidences(passage) if one.strength]


def _worked_out(passage: Passage, task: Task, must_correct: bool) -> Reading | None:
    """Prose. After an answer line it is only a remark, unless it corrects that."""
    if not passage or (must_correct and not corrections.cue_in(passage)):
        return None
    ending = passage.since(passage.end - _LONGEST_WORKING)
    quote = _quote(ending.since(ending.end - _LONGEST_QUOTE))
    if ending.has(_CLOSES_UNKNOWN) or _only_declines(ending, task):
        return Reading(quote=quote)
    confidence = next(reversed(_confidences(ending)), None)
    stated = ending.until(confidence.words.sentence.end) if confidence else ending
    found = conclude(stated, Question(_values, lambda one, other: one.value == other.value, lambda _: False))
    if not found or not found.is_clear or found.rival or _declines(ending) or ending.has(_DIGEST):
        return replace(UNSURE, quote=quote)
    # Working that stops anywhere ends on some number. A confidence shows that this is the answer.
    is_alone = not found.passed_over and found.chosen.value not in _given(task)
    if not (confidence or is_alone):
        return replace(UNSURE, quote=quote)
    return replace(_reading(found.chosen, confidence, ending), quote=quote)


def _values(passage: Passage) -> list[Number]:
    confidences = [one.words for one in _confidences(passage)]
    numbers = (one for one in find_numbers(passage) if one.kind == "plain" and one.words.text != "one")
    return [one for one in numbers if not any(one.words.overlaps(words) for words in confidences)]


@lru_cache(maxsize=256)
def _given(task: Task) -> frozenset[Fraction]:
    """The question's own figures."""
    return frozenset(Fraction(one.replace(",", "")) for one in re.findall(r"\d+(?:[,.]\d+)*", task.text))


def _declines(passage: Passage) -> bool:
    return declining.declines(passage) or passage.has(_NO_SUCH_THING)


def _only_declines(passage: Passage, task: Task) -> bool:
    return _declines(passage) and all(abs(one.value) in _given(task) for one in _values(passage))


def _reading(number: Number, confidence: Confidence | None, words: Passage) -> Reading:
    return Reading(float(number.value), float(confidence.value) if confidence else None, quote=_quote(words))


def _quote(words: Passage) -> str:
    return words.cased.strip(" \n:.|")[:_LONGEST_QUOTE]
