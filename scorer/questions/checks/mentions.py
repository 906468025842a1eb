"""Whether words that an answer holds are its answer, or are only named in passing."""

from collections.abc import Set
from typing import Literal

from scorer.questions.checks.prose import Prose, Word, is_named
from scorer.reading import corrections, stance
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, pattern, phrases

Role = Literal["answer", "aside", "unclear"]

_CHANGES_IT = pattern(r"\b(non|anti|un|new|(north|south|east|west)(ern)?)[ -]$")
_IS_COMPARED = ending(r"""
    (than|unlike|near|behind|beside|below|above|next to|ahead of|(opposite|reverse|rival) of|replac\w+
        |(confused?|compared|along) (it )?(with|to))( (the|an?))?
""")
_OFFERS = pattern(r",? or (?!so\b)")
_IS_OFFERED = pattern(r"\bor (maybe |perhaps |possibly )?(the |an? )?$")
_DENIED_AFTER = pattern(r"( \w+)? (is|are|was|were|does|do|would|has)( \w+ but \w+)? (not|no|fine)\b")
_SAME_THING = phrases(r"""
    (also|otherwise|better|commonly|often|usually) (called|known) | known as | i\.e | aka | namely | specifically
    | that is, | (it|this|that|which) is called | also
""")
_LEADS_UP = pattern(r"(although|though|while|whereas|if|when|for|despite|since|because|as)\b")
_REFERS_BACK = pattern(r"(so |but )?(it|this|that|they) (is|was|are|were|would be|means)\b")
_BARE = 3  # words of content: "The starter motor does that."


def is_affirmed(words: Passage) -> bool:
    return not stance.is_negated(words) and stance.is_own(words)


def _is_in_doubt(mention: Passage, answer: Prose) -> bool:
    is_hedged = stance.is_doubted(mention) or stance.is_supposed(mention)
    return (
        is_hedged
        or corrections.is_withdrawn(mention, answer.whole)
        or bool(_DENIED_AFTER.match(mention.after()))
    )


def _new_in(stretch: Passage, answer: Prose, known: Set[str]) -> list[Word]:
    return [word for word in answer.content_in(stretch) if word.stem not in known and is_affirmed(word.words)]


def role_of(mention: Passage, answer: Prose, asked: Set[str], known: Set[str]) -> Role:
    """`asked` are the question's stems, and `known` those of the key too.

    An answer comes first, so all depends on what else was said before the mention.
    """
    before, clause = mention.before(), mention.clause.stripped()
    if is_named(mention):
        return "answer"
    earlier = corrections.try_with(mention, answer.whole).until(clause.start)
    head = next((one for one in earlier.clauses if _is_a_claim(one, answer, known)), None)
    if _IS_COMPARED.search(before):
        return "aside"
    if head and not answer.is_stressed(mention):
        return _after_another_claim(mention, head, answer, asked, known)
    is_one_of_two = _OFFERS.match(mention.after()) or _IS_OFFERED.search(before)
    if (
        _is_in_doubt(mention, answer)
        or _CHANGES_IT.search(before)
        or (is_one_of_two and _new_in(clause, answer, known))
    ):
        return "unclear"
    lead = clause.until(mention.start)
    new = _new_in(lead, answer, known)
    follows_another = any(" and " in word.words.up_to(mention).text for word in new)
    has_other_stress = any(
        answer.is_stressed(word.words) or word.words.cased.isupper() > mention.cased.isupper()
        for word in new
        if len(word.plain) > 4
    )
    return "unclear" if follows_another or has_other_stress else "answer"


def _is_a_claim(clause: Passage, answer: Prose, known: Set[str]) -> bool:
    return (
        bool(_new_in(clause, answer, known))
        and not _LEADS_UP.match(clause.text)
        and not clause.text.endswith(":")
    )


def _after_another_claim(
    mention: Passage, head: Passage, answer: Prose, asked: Set[str], known: Set[str]
) -> Role:
    clause, between = mention.clause.stripped(), head.up_to(mention)
    is_next = len(between.until(clause.start).words) <= 3
    is_bare = not _new_in(clause, answer, known)
    if not _is_in_doubt(mention, answer):
        if is_next and is_bare and clause in head.sentence and not clause.has(_OFFERS):
            return "answer"  # "Rio de Janeiro, Brazil"
        if between.has(_SAME_THING) and is_next:
            return (
                "answer"
                if between.until(mention.start).text.rstrip("the an").endswith(("called", "as"))
                else "unclear"
            )
    own, other = ({word.stem for word in answer.content_in(one)} & asked for one in (clause, head))
    new = _new_in(head, answer, known)
    is_short = len(new) <= _BARE and (len(answer.content_in(head)) == len(new) or len(other) >= len(own))
    if is_bare and (len(own) > len(other) or _REFERS_BACK.match(clause.text)):
        return "unclear" if is_short or _is_in_doubt(mention, answer) else "answer"
    return "aside" if is_short and not is_bare else "unclear"


def role_among_several(mention: Passage, answer: Prose, known: Set[str], is_in_a_list: bool) -> Role:
    """An item that is left out of the answer's own list, where something else stands, is not given."""
    if _is_in_doubt(mention, answer) and not is_in_a_list:
        return "unclear"
    opening = corrections.try_with(mention, answer.whole).opening
    items = answer.content_in(opening)
    is_a_list = " and " in opening.text and 2 * len(items) >= len(opening.words) and len(items) <= 8
    if (
        mention not in opening
        and is_a_list
        and _new_in(opening, answer, known)
        and any(one.stem in known for one in items)
    ):
        return "aside"
    return "unclear" if _is_in_doubt(mention, answer) else "answer"
