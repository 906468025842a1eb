"""Working against conclusion: which of the values in a passage is its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from scorer.reading import corrections, stance
from scorer.reading.passage import Passage, remembered
from scorer.reading.patterns import Pattern, ending, pattern, phrases


class Mention(Protocol):
    @property
    def words(self) -> Passage: ...


Value = TypeVar("Value", bound=Mention)


@dataclass(frozen=True)
class Conclusion(Generic[Value]):
    chosen: Value
    rival: Value | None = None  # offered beside it with no choice made, which is wrong
    is_clear: bool = True
    passed_over: Sequence[Value] = ()  # the values among which it was chosen


@dataclass(frozen=True)
class Question(Generic[Value]):
    """What a probe knows about the value that it asks for."""

    find: Callable[[Passage], Sequence[Value]]
    agree: Callable[[Value, Value], bool]
    is_right: Callable[[Value], bool]
    is_beside_the_point: Callable[[Value], bool] = lambda _: False  # such as the question's own figures
    names_it: Pattern | None = None  # ends just before the value: "the final price is"


_ABOUT = r"((\w{2,}ly(?<!july)|about|around|just|still|then|now|therefore|an?|the|on|of|at) ){0,3}"
IS = rf"(( (is|are|was|(will|would|should|must) be|comes? (out )?to|equals?))?:? ?|:? [-=≈→] ){_ABOUT}"
_ANSWER = ending(rf"""
    (answer|so the result|solution|(go|going) with|i (will|would) say|settle on|precisely
        |(true|correct|actual|right) (value|result|figure|total|price|probability|year)){IS}
""")
_RESULT = ending(rf"""
    (so|thus|hence|therefore|then|finally|(?!given)(giv|get|leav|yield|mak|obtain|equal|total|pay|becom
        |simplif|reduc|land|bring|arriv|reach|drop|fall)\w*|(we|you) have|double it|(comes?|works?) out|comes?
        |must be|should be|rolls over|takes?|ends?|left with)( (you|us|it|to|up)){{0,2}}{IS}
""")
_LEADS_TO = ending(f"to {_ABOUT}")  # "280, which the discount cuts to 168"
_CONCLUDES = pattern(r"\W{0,3}(so(?! far)|thus|hence|therefore)\b")
_AFTER_COPULA = ending(rf"(is|are|was|be){IS}")
_AFTER_SIGN = pattern(r"[=≈→] ?[$~≈]?$")
_OPERAND_BEFORE = pattern(r"""
    ([\d)%a-z] ?[×+÷^] ?|[\d)] ?/ ?|(\d|\))(?<!\b1\d{3})(?<!\b\d\d)(?<!\b\d) ?- ?|= \$?\d\d? ?- ?
        |\b(times|plus|minus|less|(multipl\w+|divid\w+) (it )?by|twice) |\d\) ?(?=\())[\($]{0,2}$
""")
_OPERAND_AFTER = pattern(r"""
    (?!\n)\)? ?[×+÷^] ?[\w\($]|\)? ?/ ?[\d\(]|\)? ?- ?\$?\d[\d,.]{0,9}( (days?|d\b|weeks?|is|gives)
        |\s?[-=+×]|\.?$)
        |\x20?- ?\((-\d{1,9}|\d{1,9} ?- ?\d{1,9})\)  # less a negative number, or a difference
        |\) ?\(\d| (times|plus|minus|less|multiplied by|divided by) \$?\d
""")
_REWRITTEN = pattern(r"""
    \"?(\)| ?[a-z]{1,8})? ?(=|→)|,? i\.e\.,? [a-z]{3,9} \d\d?(?![\d,])
    |,? (which|that|this) (simplifies|(\w+ ){0,2}does not exist)
""")
_STARTING_POINT = ending(rf"""
    (from|than|under|below|above|before|after|since|compared with|(\d+%|percent) (of|off)) {_ABOUT}
""")
_REASON = pattern(r"(because|since|as|while|whereas|although|though|if|with|which|i\.e\.|e\.g\.)\b")
_CHECK = phrases(r"check\w* | verif\w+ | estimate | for reference")
_OTHER_CASE = phrases(r"if ... (would|were) | had (you|we|it|the) | with replacement | then it would")
_TAKEN_BACK = pattern(r"[^.\n]{0,12}, but (that|this|it|a|the|i)\b")
_OR = pattern(
    r"""[^\d.\n]{0,24}\b(or(?! (about|roughly|approx|around))|possibly|maybe|perhaps
        |could (also )?be)\b[^\d.\n]{0,24}$"""
)
_OPENS = pattern(rf"[\s•|\"'\(\[=≈~$:-]{{0,6}}((it|that|this) is )?{_ABOUT}[$~≈]{{0,2}}$")
_STANDS_ALONE = pattern(r"""
    ( ?[a-z]{1,8})?[\"')\]]{0,2}([.!;](\s|$)|\n|$| \(| -
        |,? (because|since|as|not|rather|after|with|from|i\.e)\b|: )
""")


def conclude(passage: Passage, question: Question[Value]) -> Conclusion[Value] | None:
    mentions = question.find(passage)
    if not mentions:
        return None

    def within(stretch: Passage, values: Sequence[Value]) -> Conclusion[Value] | None:
        return _choose(stretch, [value for value in values if value.words in stretch], question)

    stated = [value for value in mentions if is_stated(value.words)]
    to_the_point = [value for value in stated if not question.is_beside_the_point(value)]
    return corrections.latest(passage, lambda stretch: within(stretch, to_the_point)) or corrections.latest(
        passage, lambda stretch: within(stretch, stated)
    )


@remembered
def is_stated(words: Passage) -> bool:
    """Not an operand, not denied, and not someone else's figure."""
    before = words.before()
    if _OPERAND_BEFORE.search(before) or _OPERAND_AFTER.match(words.after()):
        return False
    if _STARTING_POINT.search(before):
        return False
    return not (stance.is_reported(words) or (stance.is_negated(words) and not _AFTER_SIGN.search(before)))


def _choose(passage: Passage, values: list[Value], question: Question[Value]) -> Conclusion[Value] | None:
    if not values:
        return None
    if all(question.agree(values[0], value) for value in values):
        return Conclusion(values[0])
    main = [value for value in values if not _is_aside(value.words)] or values
    if _is_given_outright(passage, main[0]):  # "April 4. If you count from day one, it is April 3."
        main = [one for one in main if one is main[0] or not one.words.sentence.text.startswith("if ")]
    chosen, is_clear = _rank(passage, main, question)
    return Conclusion(chosen, _rival(chosen, main, question), is_clear, values)


def _rank(passage: Passage, values: list[Value], question: Question[Value]) -> tuple[Value, bool]:
    ends = [value for value in values if not _REWRITTEN.match(value.words.after())] or values
    for cue in (_ANSWER, question.names_it):
        named = [value for value in values if cue and cue.search(value.words.before(70))]
        if named:
            chosen = next((value for value in ends if value.words.start >= named[-1].words.start), named[-1])
            return _most_exact(chosen, values), True
    first = ends[0]
    if _is_given_outright(passage, first):
        return first, True
    main = [value for value in ends if not _is_a_reason(value)] or ends
    last = main[-1]
    closing = last.words.sentence
    said = [value for value in main if _AFTER_COPULA.search(value.words.before(70))]
    if _CONCLUDES.match(closing.text):
        last = next((value for value in reversed(said) if value.words in closing), last)
        return _most_exact(last, values), True
    if all(question.agree(last, value) for value in main) or _is_worked_out(last):
        return _most_exact(last, values), True
    # Nothing marks a conclusion. A reader who finds the right value standing would give it the benefit.
    right = next(filter(question.is_right, main), None)
    return right or _likeliest(passage, main, said), False


def _is_given_outright(passage: Passage, value: Mention) -> bool:
    words = value.words
    opens = words.start - passage.start < 40 and _OPENS.match(passage.until(words.start).text)
    return bool(opens and _STANDS_ALONE.match(words.after()))


def _likeliest(passage: Passage, values: list[Value], said: list[Value]) -> Value:
    """A closing statement; else the last result; else an opening statement that the rest explains."""
    last = values[-1]
    closing = last.words.sentence
    if closing.end >= passage.stripped().end and (said[-1:] == [last] or len(closing.words) <= 3):
        return last
    results = [value for value in values if _is_worked_out(value)]
    restated = [value for value in said if results and value.words.start > results[-1].words.start]
    opening = [value for value in said[:1] if value.words.sentence.start == values[0].words.sentence.start]
    return [*restated[-1:], *results[-1:], *opening, last][0]


def _is_a_reason(value: Mention) -> bool:
    clause = value.words.clause.text
    goes_on = clause.startswith("which") and (_is_worked_out(value) or _LEADS_TO.search(value.words.before()))
    return bool(_REASON.match(clause)) and not goes_on


def _is_worked_out(value: Mention) -> bool:
    before = value.words.before(70)
    return bool(_AFTER_SIGN.search(before) or _RESULT.search(before))


@remembered
def _is_aside(words: Passage) -> bool:
    sentence = words.sentence
    lead = sentence.until(words.start)
    in_brackets = lead.text.count("(") > lead.text.count(")")
    is_check = lead.has(_CHECK) and lead.start > 2
    return (
        in_brackets
        or is_check
        or sentence.has(_OTHER_CASE)
        or stance.is_question(words)
        or bool(_TAKEN_BACK.match(words.after()))
    )


def _most_exact(value: Value, values: list[Value]) -> Value:
    """Of "5/14 ≈ 0.4", the fraction."""
    index = next(index for index, other in enumerate(values) if other is value)
    while index and values[index - 1].words.up_to(values[index].words).text.strip() in ("≈", "~"):
        index -= 1
    return values[index]


def _rival(chosen: Value, values: list[Value], question: Question[Value]) -> Value | None:
    index = next(index for index, other in enumerate(values) if other is chosen)
    for other in values[max(0, index - 1) : index + 2]:
        if question.agree(chosen, other):
            continue
        left, right = sorted((chosen.words, other.words), key=lambda words: words.start)
        if _OR.match(left.up_to(right).text[:80]):
            is_settled = other.words is left and _ANSWER.search(right.before(70))
            return None if is_settled else other
    return None
