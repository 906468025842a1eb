"""Whether an answer that lacks the expected words may mean the same in others."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark
from scorer.questions.checks.prose import Prose, Word
from scorer.questions.checks.terms import telling
from scorer.reading import declining
from scorer.reading.models import sentences_of
from scorer.reading.passage import Passage

_ALIKE = 0.6  # the share of pairs of letters that two spellings have in common
_WORDS_TRIED = 60


def weigh(
    question: Prose, answer: Prose, phrases: Sequence[Prose], lacks: str, is_one_of_several: bool
) -> Mark | Judgement:
    if declining.declines(answer.whole.opening):
        return Mark("wrong", "It does not give an answer.")
    signs = {sign for phrase in phrases for sign in _signs(question, answer, telling(phrase))}
    return Judgement(
        "reworded",
        signs | ({"one of several"} if is_one_of_several else set()),
        sentences_of(Passage.of(answer.masked((word.words, "xword") for word in answer.content))),
        right=f"{lacks}, but has much the same words.",
        wrong=f"{lacks}.",
        unsure=f"{lacks}, but may mean the same.",
    )


def _signs(question: Prose, answer: Prose, whole: Sequence[Word]) -> Iterator[str]:
    wanted = [one for one in whole if one.stem not in question.stems] or whole
    given = [one for one in answer.content[:_WORDS_TRIED] if one.stem not in question.stems]
    alike = [one for one in given if any(_are_alike(one, word) for word in wanted)]
    sort = (
        "figure" if whole[0].plain[0].isdigit() else "name" if whole[-1].words.cased[0].isupper() else "term"
    )
    yield from (sort, f"{sort} against {min(3, len(answer.whole.opening.words) // 4)}")
    yield from ["initials"] * _has_initials(whole, answer)
    if alike:
        share = "all" if all(any(_are_alike(one, word) for one in alike) for word in wanted) else "some"
        is_replaced = any(one not in alike and _are_neighbours(one, alike[0]) for one in given)
        yield from (f"{share} alike", f"{share} alike, {sort}", f"{share} alike, replaced {is_replaced}")
        yield f"alike first {alike[0].words in answer.whole.opening.clauses[0]}"
        yield from ["last word"] * _are_alike(alike[-1], wanted[-1])


def _are_alike(one: Word, other: Word) -> bool:
    """As two spellings of one name are: Cusco and Cuzco."""
    first, second = (set(pairwise(f" {word.stem} ")) for word in (one, other))
    return 2 * len(first & second) >= _ALIKE * (len(first) + len(second)) or one.stem[:6] == other.stem[:6]


def _has_initials(wanted: Sequence[Word], answer: Prose) -> bool:
    """Either may be the other's short form: "CPU", or "H" for hydrogen."""
    short = "".join(one.plain[0] for one in wanted)
    if any(one.plain == short and one.words.cased.isupper() for one in answer.content):
        return True
    is_short = len(wanted) == 1 and len(wanted[0].plain) > 1 and wanted[0].words.cased.isupper()
    return is_short and wanted[0].plain in "".join(one.plain[0] for one in answer.words)


def _are_neighbours(one: Word, other: Word) -> bool:
    return 1 in (one.words.start - other.words.end, other.words.start - one.words.end)
