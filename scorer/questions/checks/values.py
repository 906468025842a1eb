"""Marking an answer by the value that it gives, of all that it mentions: a number, a date or a choice."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from scorer.questions.checks.mark import Mark, none_found, only_mentioned, quoted, said
from scorer.questions.checks.prose import Prose, is_named
from scorer.reading import corrections, stance
from scorer.reading.conclusion import Question, Value, conclude, is_stated
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, pattern, phrases

_MOST_MENTIONS = 60
_ASKS_FOR = pattern(r"\bhow (many|much)( (?!of|is|are|do|does|in|on)[a-z]+){1,2}")
_WORKING = pattern(r"[=≈→]|[.,] (so|thus|therefore|hence)\b|\btotal\b")
_GOES_ON = pattern(r"[=×+÷]|\b(is|are|was|were|gives|makes)\b")
_LEADS_TO = phrases(r"so | works out | which is | that is | i\.e | giving | making | totall?ing")
_THE_WHOLE = ending(r"(out )?of (the|its|all)")
_JOINT = re.compile(r"\band\b")
_OFFERS = pattern(r"[^\d.\n]{0,16}\bor (maybe |perhaps |possibly )?(the |an? )?\W?$")
_SINCE = ending(r"since | from | after")
_COPULA = ending(r"is | are | was | be")
_ENDS_THERE = pattern(r"[.,]( |\n|$)|\n|$")
_ASKS_WHEN = phrases(r"when | date | year")


@dataclass(frozen=True)
class Wanted(Generic[Value]):
    """What a check knows of the values of its kind."""

    what: str
    question: Prose
    agree: Callable[[Value, Value], bool]
    is_right: Callable[[Value], bool]
    is_near: Callable[[Value], bool] = lambda _: False  # a person might accept it
    is_beside_the_point: Callable[[Value], bool] = lambda _: False
    is_a_word: bool = False  # which can be a sentence's subject, and is no operand


def by_value(answer: Prose, mentions: Sequence[Value], wanted: Wanted[Value]) -> Mark:
    if len(mentions) > _MOST_MENTIONS:
        return Mark("unsure", "It mentions too many values for the scorer to tell its answer.")
    stated = [one for one in mentions if _is_stated(one.words, wanted)]
    own = corrections.latest(answer.whole, lambda stretch: _candidates(stretch, stated, wanted))
    if not own:
        denied = (one for one in mentions if wanted.is_right(one) and stance.is_negated(one.words))
        one = next(denied, None)
        return Mark("wrong", f"It denies {quoted(one.words)}.") if one else none_found(answer, wanted.what)
    accepted = [one for one in own if wanted.is_right(one) or wanted.is_near(one)]
    chosen = _chosen(answer, own, wanted)
    if not accepted:
        return said((chosen or own[0]).words, False)
    if not chosen or stance.is_doubted(chosen.words):
        return only_mentioned(accepted[0].words)
    if rival := next(
        (one for one in own if _is_offered_with(chosen, one) and not wanted.agree(chosen, one)), None
    ):
        return Mark("unsure", f"It offers both {quoted(chosen.words)} and {quoted(rival.words)}.")
    if not wanted.is_right(chosen) and (wanted.is_near(chosen) or _is_restated(chosen, accepted[0])):
        return Mark("unsure", f"It says {quoted(chosen.words)}, which is close, or may mean the same.")
    return said(chosen.words, wanted.is_right(chosen))


def _is_stated(words: Passage, wanted: Wanted[Value]) -> bool:
    """To "When?", "since May" is an answer and no starting point."""
    if wanted.is_a_word or (_SINCE.search(words.before()) and wanted.question.whole.has(_ASKS_WHEN)):
        return not stance.is_negated(words) and stance.is_own(words)
    return is_stated(words) and not (stance.is_question(words) or _THE_WHOLE.search(words.before()))


def _candidates(stretch: Passage, stated: Sequence[Value], wanted: Wanted[Value]) -> list[Value]:
    own = [one for one in stated if one.words in stretch]
    return [one for one in own if _is_claimed(one.words) or not wanted.is_beside_the_point(one)] or own


def _is_claimed(words: Passage) -> bool:
    """Even one of the question's own figures is an answer in "The median is 4."."""
    return bool((not words.start or _COPULA.search(words.before())) and _ENDS_THERE.match(words.after(2)))


def _chosen(answer: Prose, own: Sequence[Value], wanted: Wanted[Value]) -> Value | None:
    """None where nothing tells which of them is the answer."""
    first = own[0]
    if all(wanted.agree(first, one) for one in own):
        return first
    if named := [one for one in own if is_named(one.words)]:
        return named[-1]
    stressed = [one for one in own if answer.is_stressed(one.words)]
    if stressed and all(wanted.agree(stressed[0], one) for one in stressed):
        return stressed[0]
    last_try = corrections.try_with(first.words, answer.whole)
    if _opens(first.words, last_try, answer, wanted) and not _lists_them(own):
        return first
    if last_try.has(_WORKING) and not wanted.is_a_word:
        found = conclude(last_try, Question(lambda _: own, wanted.agree, lambda _: False))
        if found and found.is_clear and wanted.is_right(found.chosen):
            return found.chosen if "=" in last_try.text or _ends(found.chosen.words, last_try) else None
    return _most_relevant(answer, own, wanted)


def _opens(words: Passage, last_try: Passage, answer: Prose, wanted: Wanted[Value]) -> bool:
    """As an answer does, and not as the subject of a sentence or the start of a sum."""
    clause = words.clause.stripped()
    if len(answer.content_in(last_try.until(words.start))) > wanted.is_a_word:
        return bool(_COPULA.search(words.before()) and _ENDS_THERE.match(words.after(2))) and (
            clause.start <= last_try.stripped().start and bool(_echoed(clause, answer, wanted.question))
        )
    return (
        not clause.since(words.end).words if wanted.is_a_word else not clause.since(words.end).has(_GOES_ON)
    )


def _ends(words: Passage, last_try: Passage) -> bool:
    return len(words.sentence.since(words.end).until(last_try.end).words) <= 3


def _echoed(stretch: Passage, answer: Prose, question: Prose) -> set[str]:
    return {word.stem for word in answer.content_in(stretch)} & question.stems


def _lists_them(own: Sequence[Value]) -> bool:
    """Three lines that each open with a value go through the cases."""
    return sum(one.words.before(4).rstrip("•( ").endswith("\n") for one in own) >= 2


def _most_relevant(answer: Prose, own: Sequence[Value], wanted: Wanted[Value]) -> Value | None:
    """The value whose own words echo the question best. An answer comes first, so a later one must do better."""
    question = wanted.question
    asks_for = question.whole.find(_ASKS_FOR)
    last = [] if wanted.is_a_word else question.content[-1:]
    focus = {word.stem for word in (question.content_in(asks_for) if asks_for else last)}
    scores = []
    for place, one in enumerate(own):
        near = _own_words(one.words, own[place - 1].words if place else None, own[place + 1 :])
        echoed = _echoed(near, answer, question) - _echoed(one.words, answer, question)
        scores.append(len(echoed) + 3 * len(echoed & focus))
    first, best = own[0], own[scores.index(max(scores))]
    rivals = [(one, score) for one, score in zip(own, scores, strict=True) if not wanted.agree(best, one)]
    margin = max(scores) - max(score for _, score in rivals)
    if wanted.agree(first, best):
        is_apart = not wanted.is_a_word and all(one.words not in first.words.sentence for one, _ in rivals)
        return first if (margin or is_apart) and not _lists_them(own) else None
    is_ahead = margin >= 2 or (margin and not scores[0])
    if wanted.is_a_word:  # the question's words stand as well beside an option that is being ruled out
        return None
    return best if is_ahead and (wanted.is_right(best) or margin >= 3) else None


def _own_words(words: Passage, previous: Passage | None, later: Sequence[Value]) -> Passage:
    """Its clause, up to an "and" that parts it from another value."""
    near = words.clause
    if previous and previous in near:
        joint = previous.up_to(words).find(_JOINT)
        near = near.since(joint.end if joint else words.start)
    if later and later[0].words in words.sentence:
        joint = words.up_to(later[0].words).find(_JOINT)
        near = near.until((joint or later[0].words).start)
    return near


def _is_offered_with(one: Value, other: Value) -> bool:
    left, right = sorted((one.words, other.words), key=lambda words: words.start)
    return _OFFERS.match(left.up_to(right).text) is not None


def _is_restated(first: Value, second: Value) -> bool:
    """As in "0x1F (31)" and "23 pairs, so 46"."""
    between = first.words.up_to(second.words)
    is_in_brackets = "(" in between.text and len(between.words) <= 2
    return is_in_brackets or (second.words in first.words.sentence and between.has(_LEADS_TO))
