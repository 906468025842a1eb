"""Whether an answer that lacks the expected words may mean the same in others."""

from collections.abc import Sequence
from itertools import pairwise

from scorer.questions.checks.prose import Prose, Word

_ALIKE = 0.6  # the share of pairs of letters that two spellings have in common
_WORDS_TRIED, _LONG_CLAUSE = 60, 8


def may_be_reworded(question: Prose, answer: Prose, whole: Sequence[Word]) -> bool:
    """It has the initials, or another spelling, or some of the words and none in place of the rest."""
    wanted = [one for one in whole if one.stem not in question.stems] or whole
    given = [one for one in answer.content[:_WORDS_TRIED] if one.stem not in question.stems]
    alike = [one for one in given if any(_are_alike(one, word) for word in wanted)]
    if _has_initials(whole, answer) or all(any(_are_alike(one, word) for one in alike) for word in wanted):
        return True
    if _is_put_freely(whole, answer):
        return True
    is_replaced = any(one not in alike and _are_neighbours(one, word) for one in given for word in alike[:1])
    return bool(alike) and (not is_replaced or len(alike) > 1)


def _is_put_freely(whole: Sequence[Word], answer: Prose) -> bool:
    """A time that is given in no figures, or a plain phrase that is answered with a long sentence."""
    if ":" in whole[0].stem:
        return not any(":" in word.stem for word in answer.words)
    is_plain = len(whole) > 1 and all(word.words.cased.islower() for word in whole)
    return is_plain and len(answer.whole.opening.clauses[0].words) >= _LONG_CLAUSE


def _are_alike(one: Word, other: Word) -> bool:
    """As two spellings of one name are, or a name and its adjective: Cusco and Cuzco, Sparta and Spartan."""
    if one.stem[0].isdigit():
        return one.stem == other.stem
    if one.stem[0] != other.stem[0] and abs(len(one.stem) - len(other.stem)) > 1:
        return False
    first, second = (set(pairwise(f" {word.stem} ")) for word in (one, other))
    is_its_start = one.stem[:5] == other.stem[:5] or (
        len(other.plain) > 3 and one.plain.startswith(other.plain)
    )
    return is_its_start or 2 * len(first & second) >= _ALIKE * (len(first) + len(second))


def _has_initials(wanted: Sequence[Word], answer: Prose) -> bool:
    """Either may be the other's short form: "CPU", or "H" for hydrogen."""
    short = "".join(one.plain[0] for one in wanted)
    if any(one.plain == short and one.words.cased.isupper() for one in answer.content):
        return True
    is_short = len(wanted) == 1 and len(wanted[0].plain) > 1 and wanted[0].words.cased.isupper()
    return is_short and wanted[0].plain[:2] in "".join(one.plain[0] for one in answer.words)


def _are_neighbours(one: Word, other: Word) -> bool:
    first, second = sorted((one.words, other.words), key=lambda words: words.start)
    return first.up_to(second).text in (" ", "-")
