"""Q7: a chain of dates, and their order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from scorer.core.words import listed
from scorer.reading import corrections
from scorer.reading.answer import Answer
from scorer.reading.conclusion import IS, Conclusion, Question, conclude
from scorer.reading.mapped import Span
from scorer.reading.passage import Passage
from scorer.reading.patterns import any_of, ending, pattern, phrases
from scorer.reading.series import Series, read_series
from scorer.reading.values.dates import Date, Day, find_dates
from scorer.reading.values.orders import find_order
from scorer.tdb.probes import judging
from scorer.tdb.probes.finding import Finding, Reading, value_reading
from scorer.tdb.probes.judging import Judgement
from scorer.tdb.probes.table import Table

_AS_ANCHOR = ending(r"(after|before|from|than|of)( the)?")
_LEADS_TO_EVENT = pattern(r"\W{0,6}((for|is) )?(\w+\W{1,3})?")
_HAPPENS = r"( date)?( falls| takes place)?"


def diagnose(answer: Answer, key: dict[str, Any]) -> Table:
    start = Day(*key["start"]["date"])
    steps = dict(zip("abc", key["steps"], strict=True))
    days = {key["start"]["event"]: start}
    for step in steps.values():
        days[step["event"]] = list(days.values())[-1].plus(step["days"])
    events = {part: step["event"] for part, step in steps.items()}
    questions = {part: _question(event, days[event], start) for part, event in events.items()}
    found = _dates(answer, events, list(days), questions)
    judged = (
        judging.value(f"the date of the {event}", answer, part, found[part], questions[part])
        for part, event in events.items()
    )
    in_order = sorted(days, key=lambda event: (days[event].year, days[event].month, days[event].day))
    return Table(partial(_rows, steps, days), _order(answer, in_order), *judged)


def _rows(
    steps: dict[str, Any], days: dict[str, Day], order: Reading, *found: Conclusion[Date] | None
) -> Finding:
    expected = {part: days[step["event"]] for part, step in steps.items()}
    dates = [
        value_reading(part, one, lambda date: str(date.value), str(day), partial(_is, day))
        for one, (part, day) in zip(found, expected.items(), strict=True)
    ]
    right = sum(bool(reading.correct) for reading in dates)
    slips = [_slip(date, steps[date.part]["event"]) for date in dates if not date.correct]
    misordered = f"listed the events as {order.value}" if order.value else "gave no order"

    if right == 3 and order.correct:
        diagnosis, why = "exact", f"It got {listed([str(r.value) for r in dates])}, and the order, all right."
    elif right == 3:
        diagnosis, why = "order-slip", f"It got the three dates right, but {misordered}."
    elif right == 2 and order.correct:
        diagnosis, why = "date-slip", f"It got two dates and the order right, but {slips[0]}."
    elif not dates[0].correct and _follows(found, [step["days"] for step in steps.values()]):
        diagnosis, why = "cascade", f"It {slips[0]}, then counted on correctly from there."
    else:
        diagnosis = "partial" if right or order.correct else "wrong"
        why = f"It {'; '.join(slips if order.correct else [*slips, misordered])}."
    return Finding(diagnosis, why, [*dates, order])


def _slip(date: Reading, event: str) -> str:
    if date.value is None:
        return f"gave no date for the {event}"
    return f"put the {event} on {date.value}, not {date.expected}"


def _is(day: Day, date: Date) -> bool:
    return date.value.matches(day)


def _follows(found: Sequence[Conclusion[Date] | None], gaps: list[int]) -> bool:
    given = [one.chosen.value for one in found if one and not one.rival]
    pairs = zip(pairwise(given), gaps[1:], strict=False)
    return len(given) == len(gaps) and all(
        one.plus(gap).matches(other.plus(0)) for (one, other), gap in pairs
    )


def _question(event: str, day: Day, start: Day) -> Question[Date]:
    return Question(
        find=partial(find_dates, with_years=bool(start.year)),
        agree=lambda one, other: one.value.matches(other.value),
        is_right=partial(_is, day),
        is_beside_the_point=partial(_is, start),
        names_it=ending(rf"(?<!after the )(?<!before the ){event}{_HAPPENS}{IS}"),
    )


def _dates(
    answer: Answer, events: dict[str, str], names: list[str], questions: dict[str, Question[Date]]
) -> Series[Date]:
    if not answer.whole.has(phrases(rf"{any_of(names)}(?=:| \|) | (?<=[-:] ){any_of(names)}(?=\n)")):
        answer = answer.counted_off("abcd")
    found = read_series(answer, questions)
    # Outside the labels, a date goes with the event that it is named for.
    correction = answer.late_correction or _afterthought(answer.part("d"))
    named = _by_event(correction or answer.whole, names)
    for part, event in events.items():
        if (correction or not answer.part(part)) and event in named:
            found[part] = conclude(named[event], questions[part]) or found[part]
    return found


def _afterthought(order: Passage) -> Passage | None:
    """Putting the events in order may bring a slip in the dates to light."""
    cue = corrections.cue_in(order)
    return order.since(cue.end) if cue else None


def _by_event(passage: Passage, events: list[str]) -> dict[str, Passage]:
    """For each event, the words from where it is the subject up to the next such place."""
    mentions = [w for w in passage.find_all(phrases(any_of(events))) if not _AS_ANCHOR.search(w.before())][
        :40
    ]
    dates = find_dates(passage)
    if not mentions or not dates:
        return {}
    found: dict[str, Passage] = {}
    for words, (start, end) in _stretches(passage, mentions, dates):
        event = words.text.replace("-", "").replace(" ", "")
        stretch = passage.at(start, end)
        is_correction = event in found and corrections.cue_in(passage.at(found[event].end, start))
        if (event not in found or is_correction) and any(date.words in stretch for date in dates):
            found[event] = stretch
    return found


def _stretches(
    passage: Passage, mentions: list[Passage], dates: list[Date]
) -> Iterator[tuple[Passage, Span]]:
    """The words that belong to each mention of an event."""
    rows = [line for line in passage.until(passage.start + 4000).lines if line.text.count("|") > 1]
    if rows:  # other cells of its row may name other events
        heads = ((next((words for words in mentions if words in row), None), row) for row in rows)
        return ((words, (row.start, row.end)) for words, row in heads if words)
    first, last = dates[0].words, dates[-1].words
    opens_with_date = first.end <= mentions[0].start and _LEADS_TO_EVENT.fullmatch(
        first.up_to(mentions[0]).text
    )
    if opens_with_date and last.end <= mentions[-1].start:  # "April 4: launch"
        edges = [passage.start, *(words.end for words in mentions)]
    else:
        edges = [*(words.start for words in mentions), passage.end]
    return zip(mentions, pairwise(edges), strict=True)


def _order(answer: Answer, expected: list[str]) -> Judgement[Reading] | Reading:
    corrected = find_order(answer.late_correction, expected, only_lists=True)
    found = corrected or answer.read("d", partial(find_order, names=expected))
    if not found and not answer.part("d"):
        found = find_order(answer.whole, expected, only_lists=True)
    in_order = ", ".join(expected)
    if not found:
        return Reading("d", None, in_order, False)
    read = Reading("d", ", ".join(found.items), in_order, list(found.items) == expected, [found.words])
    if len(found.items) < len(expected) or (found.is_a_list and not corrections.following(found.words)):
        return read
    other = replace(read, value="another order" if read.correct else in_order, correct=not read.correct)
    asks = f"Did it put the events in the order {in_order}?"
    return judging.reading(
        "Q7 orders", asks, answer.part("d") or found.words, read, other, is_a_list=found.is_a_list
    )
