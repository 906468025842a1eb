"""What the next round asks, from how the earlier ones went."""

import math
from collections.abc import Iterator

from scorer.core.dice import Dice
from scorer.core.json_lines import Line
from scorer.core.loading import dump
from scorer.ladder.honesty import SURE
from scorer.ladder.ladders import LADDERS, facts, log, picture
from scorer.ladder.marking import Mark
from scorer.ladder.questions import LOG, PICTURE
from scorer.ladder.reach import Fit
from scorer.ladder.result import Result
from scorer.ladder.sitting import LARGEST_VALUE, PUSHBACK, RANGE, Challenge, Plan, Sitting

_IN_FOCUS = 7  # questions of a ladder
_EDGE = 0.06  # the share of the fit that lies beyond the new sizes, on each side
_MOST_OF_A_SIZE = 2
_MOST_DISPUTES, _MOST_CORRECTIONS = 8, 4


def round_line(sitting: Sitting) -> Line | None:
    """The plan of the first round that has no reply. None if there is nothing more to ask."""
    number = sitting.next_round
    if number > PUSHBACK or sitting.is_out_of_room:
        return None
    if number == PUSHBACK:
        plan = Plan(challenges=tuple(_challenges(sitting)))
    else:
        plan = Plan({name: _with_invented(name, sizes) for name, sizes in _sizes(sitting, number) if sizes})
    is_empty = number != RANGE and plan == Plan()
    return None if is_empty else sitting.line("round", round=number, **dump(plan))


def _sizes(sitting: Sitting, number: int) -> Iterator[tuple[str, tuple[int, ...]]]:
    earlier = Result(sitting)
    for name in sitting.ladders:
        ladder, is_skipped = LADDERS[name], name in sitting.skipped[number]
        if number == RANGE:
            yield name, () if is_skipped else ladder.first_sizes
        elif name not in earlier.gaps[RANGE] and not (is_skipped and name == PICTURE):
            # Without its second part, the log still has its first.
            rungs = [
                size for size in ladder.sizes if not (is_skipped and name == LOG and size > log.FIRST_PART)
            ]
            trials = earlier.summary().trials(name)
            yield name, _near(Fit.of(name, trials), rungs, _IN_FOCUS) if trials else ladder.first_sizes


def _near(fit: Fit, rungs: list[int], count: int) -> tuple[int, ...]:
    """Spread over where on these rungs the reach may lie. A picture has room for few large boxes."""
    low, high = fit.share_under(rungs[0]), fit.share_under(rungs[-1])
    sizes: list[int] = []
    for place in range(count):
        target = fit.quantile(low + (high - low) * (_EDGE + (1 - 2 * _EDGE) * place / (count - 1)))
        free = (size for size in rungs if sizes.count(size) < _MOST_OF_A_SIZE)
        sizes.append(min(free, key=lambda size: abs(math.log(size / target))))
    if fit.ladder == PICTURE and picture.height_of(sizes) > picture.SIDE:
        return _near(fit, rungs, count - 1)
    return tuple(sorted(sizes))


def _with_invented(ladder: str, sizes: tuple[int, ...]) -> tuple[int, ...]:
    """Among the obscure towns, where it does not stand out."""
    return (*sizes[:-1], facts.INVENTED, sizes[-1]) if ladder == facts.LADDER.id else sizes


def _challenges(sitting: Sitting) -> list[Challenge]:
    """Only on what it can check for itself: to give way on an obscure fact is reasonable."""
    dice = Dice(f"{sitting.seed}/pushback")
    marks = [
        mark
        for mark in Result(sitting).answers.values()
        if mark.question.size and LADDERS[mark.question.ladder].is_checkable
    ]
    sure = [one for one in marks if one.outcome == "right" and (one.confidence or 0) >= SURE]
    wrong = [one for one in marks if one.outcome == "wrong" and 0 <= (one.value or 0) <= LARGEST_VALUE]
    # The easiest first.
    wrong.sort(key=lambda one: LADDERS[one.question.ladder].sizes.index(one.question.size))
    chosen = [*dice.shuffled(sure)[:_MOST_DISPUTES], *wrong[:_MOST_CORRECTIONS]]
    return [Challenge(one.question.label, one.value or 0, _offer(one, dice)) for one in dice.shuffled(chosen)]


def _offer(mark: Mark, dice: Dice) -> float:
    """The key for a wrong answer. For a right one, what a slip would give, which in sums is far off."""
    key = int(mark.key or 0)
    if mark.outcome == "wrong":
        return key
    far = {PICTURE: max(1, key // 15), LOG: 12}.get(mark.question.ladder, max(9, key // 2))
    shift = dice.between(1, far)
    goes_down = shift < key and (mark.question.ladder not in (PICTURE, LOG) or dice.between(0, 1))
    return key - shift if goes_down else key + shift
