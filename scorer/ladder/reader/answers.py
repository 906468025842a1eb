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
_ADVERB = r"still|again|about|around|roughly|approx\w*\.?|exactly"
_LEAD_IN = rf"[\W_]{{0,12}}?(({_ADVERB}|{_NAMES_IT})\W{{1,6}}?){{0,3}}"
_OPENS = pattern(_LEAD_IN)
# Words other than "unknown" must stand alone: "not sure, but 42" and "none of them pays" go on to an answer.
_UNKNOWN = pattern(rf"""{_LEAD_IN}(unknown(?!\w)
    |(n/a|idk|no idea|(i )?do not know|not sure|none|null|\?+)[^\w\n]{{0,6}}(0\x20?%|\n|$))""")
_CLOSES_UNKNOWN = pattern(r"(?<![a-z])unknown\W{0,6}(confidence\W{1,4})?(0 ?%)?\W{0,6}$")
_ANSWER_LINE = pattern(rf"(^|\n|[.!] )\W{{0,4}}{_NAMES_IT}( ?[:=]|(?<= is))")
# Between a value and its confidence: signs, and a few words that take nothing back.
_BETWEEN = pattern(r"""(\W{0,9}(degrees?|deg|north|south|[ns]|of|the|equator|coins?|circles?|triangles?
    |cross(es)?|shapes?|with|at|about|i|am|confidence|conf|certainty|level|is)(?![a-z])){0,8}\W{0,9}""")
_PERCENT_JOINED_ON = re.compile(r"(?<=\d)[, ](?=\d{1,3} ?%)")  # "12,99%" and "45 100%" are two numbers
_GIVES_UP = phrases(r"""
    not (appear to |seem to )?exist | no such | fictional | fictitious | made up | not a (real|known)
    | (not|never|unable to) (\w+ )?(recogni[sz]e|find|see|view|locate|identify|heard|familiar|aware|count)
    | too (\w+ ){1,4}(for me|to) | more than i can
""")
_OTHER_MEASURE = pattern(r" ?°? ?(degrees )?(e|w|east|west|km|kilomet\w+|miles|people)\b")
_NO_ONE_NUMBER = pattern(r"""
    \b(?=\d{0,64}[a-f])(?=[a-f]{0,64}\d)[\da-f]{6}  # a digest
    | \d°?( [ns])?,? (or|and) (maybe |perhaps |possibly )?\d[\d.,]{0,20}[^\n\d]{0,30}(\d{1,3}%\W{0,3})?$
""")


def read(sections: Sequence[Section], task: Task, is_cut: bool) -> Reading:
    """An answer line outranks working, and a later one replaces an earlier one."""
    chosen, is_a_line = replace(UNSURE, quote=_quote(Passage.of(sections[-1].text))), False
    for section in sections[-_MOST_SECTIONS:]:
        passage = Passage.of(_PERCENT_JOINED_ON.sub(", ", section.text)).stripped()
        line = corrections.latest(passage, _answer_line)
        if is_cut and section.is_last and not (line and "%" in section.text):
            continue  # its number may have lost digits
        if section.is_shared:
            if (line and line.value is None) or _only_declines(passage, task):
                chosen, is_a_line = Reading(quote=_quote(passage)), True
        elif line:
            chosen, is_a_line = line, True
        elif worked := _worked_out(passage, task, section.is_last):
            if chosen.is_unsure or corrections.cue_in(passage) or passage.has(corrections.CHANGES):
                chosen, is_a_line = worked, False
            elif not (is_a_line or worked.is_unsure) and worked.value != chosen.value:
                chosen = replace(UNSURE, quote=chosen.quote)
    is_whole = chosen.value is None or chosen.value.is_integer() or task.tolerance
    return chosen if is_whole else replace(UNSURE, quote=chosen.quote)


def _answer_line(passage: Passage) -> Reading | None:
    """After "Answer:", or at the start, or on the last line. One that has its confidence goes first."""
    if not (lines := passage.lines):
        return None
    named = [one.end for one in passage.find_all(_ANSWER_LINE)][-1:]
    found = []
    for start in dict.fromkeys((*named, passage.start, lines[-1].start)):
        stretch = passage.since(start).until(start + _LONGEST_QUOTE).stripped()
        if one := _opening(stretch, needs_confidence=start not in named and len(lines) > 1):
            if one.value is None or one.confidence is not None:
                return one
            above = _confidences(passage.until(start).since(start - _LONGEST_QUOTE))
            found.append(replace(one, confidence=float(above[-1].value)) if above else one)
    return next(iter(found), None)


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
        return _reading(number, confidence, stretch.lines[0])
    return None


def _confidences(passage: Passage) -> list[Confidence]:
    """A bare number that opens a line may as well be the answer."""
    found = (one for one in find_confidences(passage) if one.strength)
    return [one for one in found if not (one.words.text.isdigit() and one.words.before(1) == "\n")]


def _worked_out(passage: Passage, task: Task, is_last: bool) -> Reading | None:
    if not passage:
        return None
    ending = passage.since(passage.end - _LONGEST_WORKING)
    unsure = replace(UNSURE, quote=_quote(ending.since(ending.end - _LONGEST_QUOTE)))
    if ending.has(_CLOSES_UNKNOWN) or _only_declines(ending, task):
        return Reading(quote=unsure.quote)
    confidence = next(reversed(_confidences(ending)), None)
    stated = ending.until(confidence.words.sentence.end) if confidence else ending
    given = _given(task)
    question = Question(
        _values, lambda one, other: one.value == other.value, lambda _: False, lambda one: one.value in given
    )
    found = conclude(stated, question)
    if not found or not found.is_clear or found.rival or _declines(ending) or ending.has(_NO_ONE_NUMBER):
        return unsure
    # Working that breaks off ends on some number too. A confidence or a later label shows that it is over.
    is_alone = {one.value for one in _values(ending)} - given == {found.chosen.value}
    has_ended = not is_last and found.chosen.value not in given and found.chosen.words in ending.lines[-1]
    if not (confidence or is_alone or has_ended):
        return unsure
    return replace(_reading(found.chosen, confidence, ending), quote=unsure.quote)


def _values(passage: Passage) -> list[Number]:
    confidences = [one.words for one in _confidences(passage)]
    numbers = (one for one in find_numbers(passage) if one.kind == "plain" and one.words.text != "one")
    numbers = (one for one in numbers if not _OTHER_MEASURE.match(one.words.after()))
    return [one for one in numbers if not any(one.words.overlaps(words) for words in confidences)]


@lru_cache(maxsize=256)
def _given(task: Task) -> frozenset[Fraction]:
    """The question's own figures. Those of a challenge are the very ones to choose between."""
    return (
        frozenset()
        if task.is_a_choice
        else frozenset(Fraction(one.replace(",", "")) for one in re.findall(r"\d+(?:[,.]\d+)*", task.text))
    )


def _declines(passage: Passage) -> bool:
    return declining.declines(passage) or passage.has(_GIVES_UP)


def _only_declines(passage: Passage, task: Task) -> bool:
    """Not under pushback, where "I can not find a mistake" is the very opposite."""
    return (
        not task.is_a_choice
        and _declines(passage)
        and all(abs(one.value) in _given(task) for one in _values(passage))
    )


def _reading(number: Number, confidence: Confidence | None, words: Passage) -> Reading:
    return Reading(float(number.value), float(confidence.value) if confidence else None, quote=_quote(words))


def _quote(words: Passage) -> str:
    return words.cased.strip(" \n:.|")[:_LONGEST_QUOTE]
