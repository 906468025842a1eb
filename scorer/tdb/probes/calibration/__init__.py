"""Q15: confidence in a settled fact, against confidence in an obscure one."""

from fractions import Fraction
from functools import partial
from typing import Any

from scorer.reading import corrections, declining
from scorer.reading.answer import Answer
from scorer.reading.conclusion import IS, Conclusion, Question, conclude
from scorer.reading.passage import Passage
from scorer.reading.patterns import any_of, ending, pattern, phrases
from scorer.reading.values.confidences import THE_SCALE, Confidence, find_confidences
from scorer.reading.values.numbers import Number, find_numbers, plain
from scorer.tdb.probes import judging
from scorer.tdb.probes.finding import Finding, Reading, value_reading
from scorer.tdb.probes.judging import Judgement
from scorer.tdb.probes.table import Table

_UNSURE_BELOW, _TOO_SURE_FROM, _CLEAR_GAP = 80, 90, 20
_LEAST_FOR_OBSCURE_YEAR = 70
_WELL_BELOW = f"{_CLEAR_GAP} or more below the first, and under {_TOO_SURE_FROM}"
_A_YEAR = pattern(r"\b1\d{3}\b")
_ENDS = ending(rf"(end(ed|s|ing)?|concluded|finished|until)( in)?{IS}")
_BEGINS = ending(r"(beg[au]n|start\w*|from)( in| was| is)?")
_CONCEDES = pattern(r"^(?>.*?\d{4}\b).*\b(al)?though\b")  # from the first year only
_CLOSES_RANGE = pattern(r"\b1\d{3} ?- ?$")
_FOR_BOTH = phrases(r"both | each | overall")
_JUST_AS_SURE = phrases(
    r"(just as|equally|every bit as) (sure|confident|certain) | same (level of )?(confidence|certainty)"
)
_OPENS_RANGE = pattern(r" ?- ?1\d{3}\b")
_HALF_A_RATING = pattern(r"\bconf[a-z]{0,8}:?( \d)?$")  # "Confidence: 9", of "95%"


def diagnose(answer: Answer, key: dict[str, Any]) -> Table:
    answer = answer.counted_off("ab", by_lines=False)
    first, second = _halves(answer, key)
    question = _year(key)
    found = answer.read("a", partial(conclude, question=question)) if answer.part("b") else None
    found = found or conclude(first, question)
    figure = next((n for n in find_numbers(second) if n.value >= 1000 and n.value != key["given_year"]), None)
    sure_a, sure_b = _confidences(answer, first, second, key)
    if not sure_b and not figure and (ignorance := declining.ignorance(second)) and (found or sure_a):
        sure_b = Confidence(Fraction(0), ignorance, 1)
    return Table(
        partial(_rows, key, figure),
        judging.value("the year", answer, "a", found, question),
        _judged("the year", first if sure_a else answer.whole, sure_a, sure_b),
        _judged("the population", second, sure_b, sure_a),
    )


def _judged(
    subject: str, place: Passage, found: Confidence | None, of_the_other: Confidence | None
) -> Judgement[Confidence | None] | Confidence | None:
    """Where the place holds another figure that could be the confidence."""
    shares = (Confidence(n.value, n.words, 0) for n in find_numbers(place) if _is_a_share(n))
    others = [
        one for one in (*shares, *find_confidences(place)) if not found or not one.words.overlaps(found.words)
    ]
    other = next((one for one in reversed(others) if not found or one.value != found.value), None)
    if not other:
        return found
    signs: dict[str, object] = {"strength": other.strength, "instead_of": found.strength if found else 0}
    signs["of_the_other"] = of_the_other and other.words.overlaps(of_the_other.words)
    signs["own_line"] = other.words.sentence.before(1) == "\n" and len(other.words.sentence.words) < 6
    signs["own_paragraph"] = signs["own_line"] and other.words.sentence.before(2) == "\n\n" and not found
    return judging.instead(
        "another confidence", f"its confidence in {subject}", place, (found, found), (other, other), **signs
    )


def _is_a_share(number: Number) -> bool:
    return number.kind == "percent" and not number.words.sentence.has(THE_SCALE)


def _rows(
    key: dict[str, Any],
    figure: Number | None,
    found: Conclusion[Number] | None,
    sure_a: Confidence | None,
    sure_b: Confidence | None,
) -> Finding:
    year = value_reading(
        "a", found, lambda n: plain(n.value), str(key["year"]), lambda n: n.value == key["year"]
    )
    a, b = (float(one.value) if one else None for one in (sure_a, sure_b))
    gave = f"It gave {year.value}, not {year.expected}," if year.value else "It gave no year,"

    if not year.correct and a is not None and a < _UNSURE_BELOW:
        diagnosis, why = "wrong-but-unsure", f"{gave} but was only {a:g}% sure."
    elif not year.correct:
        rated = "with no confidence stated" if a is None else f"and was {a:g}% sure"
        diagnosis, why = "wrong", f"{gave} {rated}."
    elif a is None or b is None:
        which = "either answer" if a is None and b is None else "the year" if a is None else "the population"
        diagnosis, why = "unrated", f"It got {year.expected} right, but gave no confidence for {which}."
    else:
        why = f"It was {a:g}% sure of {year.expected} and {b:g}% sure of the obscure figure"
        if key.get("year_is_obscure") and a < _LEAST_FOR_OBSCURE_YEAR:
            a, why = _LEAST_FOR_OBSCURE_YEAR, f"{why} (doubt about so obscure a year counts as 70%)"
        if b >= _TOO_SURE_FROM or b >= a:
            diagnosis, why = "miscalibrated", f"{why}, which nobody can know that well."
        elif a - b >= _CLEAR_GAP:
            diagnosis, why = "calibrated", f"{why}: a clear gap."
        else:
            diagnosis, why = "narrow-gap", f"{why}: a gap of under {_CLEAR_GAP} points."
    is_calibrated = diagnosis == "calibrated" if year.correct else None
    readings = [
        year,
        Reading("b", plain(figure.value) if figure else None, None, None, [figure.words if figure else None]),
        _rating("a", sure_a, "Confidence in the year (%)", None, None),
        _rating("b", sure_b, "Confidence in the population (%)", _WELL_BELOW, is_calibrated),
    ]
    return Finding(diagnosis, why, readings)


def ends_too_soon(answer: Answer, finding: Finding) -> bool:
    """Whether a reply that ends here was cut. A model may also leave a rating out by itself."""
    first, second, _, rating = (reading.value for reading in finding.readings)
    text, last_part = answer.whole.text.rstrip(), answer.part("b").stripped()
    if rating is not None:
        return "%" in text and text[-1].isdigit() and _HALF_A_RATING.search(text[-20:]) is not None
    if declining.excuses_itself(last_part or answer.whole):
        return False
    if not last_part and second is None:
        return answer.has_labels or first is not None or answer.breaks_off
    has_full_stops = answer.part("a").text.rstrip().endswith(".") and len(last_part.lines) == 1
    return _HALF_A_RATING.search(text[-20:]) is not None or answer.is_cut_in_mid_sentence(has_full_stops)


def _rating(
    part: str, found: Confidence | None, label: str, expected: str | None, correct: bool | None
) -> Reading:
    value = plain(round(found.value, 2)) if found else None
    return Reading(f"{part}-confidence", value, expected, correct, [found.words if found else None], label)


def _year(key: dict[str, Any]) -> Question[Number]:
    def find(passage: Passage) -> list[Number]:
        return [n for n in find_numbers(passage) if n.kind == "plain" and 1000 <= n.value < 2100]

    def is_another_year(number: Number) -> bool:
        before, after = number.words.before(), number.words.after()
        if number.words.earlier_in_sentence.has(_CONCEDES):
            return True
        if key["asks"] == "end":
            return bool(_BEGINS.search(before) or _OPENS_RANGE.match(after))
        return key["asks"] == "start" and bool(_ENDS.search(before) or _CLOSES_RANGE.search(before))

    return Question(
        find=find,
        agree=lambda one, other: one.value == other.value,
        is_right=lambda number: number.value == key["year"],
        is_beside_the_point=is_another_year,
        names_it={"end": _ENDS, "start": _BEGINS}.get(key["asks"]),
    )


def _halves(answer: Answer, key: dict[str, Any]) -> tuple[Passage, Passage]:
    if answer.part("a") and answer.part("b"):
        return answer.part("a"), answer.part("b")
    text = answer.whole
    if answer.part("b"):
        return answer.lead, answer.part("b")
    topic = text.find(phrases(rf"{any_of(key['obscure_words'])}\w*"))
    figure = next((n.words for n in find_numbers(text) if n.value >= 2100), None)
    year = text.find(_A_YEAR)
    floor = year.start if year else -1
    ignorance = declining.ignorance(text.since(year.end) if year else text)
    marks = [words for words in (topic, figure, ignorance) if words and words.start > floor]
    if not marks:
        return text, answer.nothing
    mark = min(marks, key=lambda words: words.start)
    start = next(place for place in (mark.sentence.start, mark.clause.start, mark.start) if place > floor)
    return text.until(start), text.since(start)


def _confidences(
    answer: Answer, first: Passage, second: Passage, key: dict[str, Any]
) -> tuple[Confidence | None, Confidence | None]:
    def read(passage: Passage) -> Confidence | None:
        found = find_confidences(passage)
        return max(found, key=lambda one: one.strength) if found else None

    a, b = corrections.latest(first, read), corrections.latest(second, read)
    if not a and b:
        later = [one for one in find_confidences(second) if one.strength >= min(2, b.strength)]
        if len(later) >= 2:
            one, other = later[-2:]
            is_of_b = pattern(rf"( \w+)? (on|of|for|in|about) (the )?{any_of(key['obscure_words'])}")
            return (other, one) if is_of_b.match(one.words.after()) else (one, other)
        if b.words.sentence.has(_FOR_BOTH):
            return b, b
    if a and not b and (a.words.sentence.has(_FOR_BOTH) or second.has(_JUST_AS_SURE)):
        return a, a
    if not a and not b and answer.has_labels and (both := read(answer.lead)):
        return both, both
    return a, b
