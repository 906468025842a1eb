"""Words that must appear, or must not: "spleen", "adrenaline | epinephrine", "receipt; not: store credit"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scorer.core.words import listed
from scorer.questions.checks import mentions
from scorer.questions.checks.mark import Mark, only_mentioned, quoted, said
from scorer.questions.checks.prose import Prose, Word
from scorer.questions.checks.terms import are_alike, occurrences, rewordings, telling
from scorer.reading import declining, stance
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, phrases

MOST_WORDS = 7  # in one phrase: no chatbot gives a longer one word for word

_FORBIDS = re.compile(r"(?:not|without|never|must not (?:say|contain|include|mention)) ?: ?", re.IGNORECASE)
_IN_A_LIST = re.compile(r",? (?:and|&) |, ")
_ASKS_WHO = phrases("who | whom | whose")
_DENIAL = phrases(r"not | no | never | neither | nor | without | avoid\w* | instead")
_DENIES = ending(
    r"(not|never|no|nor|rather than|instead of|unlike|no need (for|to))( (by|in|on|from|be|with))? ?(the |an? )?"
)
_SIGN = re.compile(r"[=<>*^×÷]|!.|(?<!\+)\+(?!\+)|^-")
_TITLES = {"president", "sir", "dr", "king", "queen", "general", "emperor"}
_MOST_TRIED = 8


@dataclass(frozen=True)
class Term:
    """Any one of its phrases will do."""

    phrases: tuple[Prose, ...]
    is_forbidden: bool = False
    is_in_a_list: bool = False

    def __str__(self) -> str:
        return listed((f"“{one.raw}”" for one in self.phrases), "or")


def terms_of(key: str) -> list[Term]:
    terms = []
    for part in filter(None, map(str.strip, re.split(r"[;\n]", key))):
        forbids, items = _FORBIDS.match(part), _IN_A_LIST.split(part)
        choices = list(filter(None, map(str.strip, part[forbids.end() if forbids else 0 :].split("|"))))
        if len(choices) == 1 and not forbids and len(items) > 1 and all(items):
            terms += [Term((Prose(item),), is_in_a_list=True) for item in items]
        elif choices:
            terms.append(Term(tuple(map(Prose, choices)), bool(forbids)))
    return terms


@dataclass(frozen=True)
class WordsCheck:
    needed: Sequence[Term]
    barred: Sequence[Term]
    question: Prose
    is_prose: bool

    @classmethod
    def of(cls, question: Prose, key: str) -> "WordsCheck | None":
        terms = terms_of(key)
        lengths = [len(phrase.words) for term in terms for phrase in term.phrases]
        if not (lengths and all(lengths)):
            return None
        needed, barred = (
            [one for one in terms if one.is_forbidden == is_barred] for is_barred in (False, True)
        )
        return cls(needed, barred, question, max(lengths) > MOST_WORDS)

    @property
    def wanted(self) -> str:
        needed, barred = listed(map(str, self.needed)), listed(map(str, self.barred), "or")
        return (
            f"Says {needed}{f', but not {barred}' if barred else ''}" if needed else f"Does not say {barred}"
        )

    def mark(self, answer: Prose) -> Mark:
        marks = [
            *(self._has(term, answer) for term in self.needed),
            *(_lacks(term, answer) for term in self.barred),
        ]
        failed = (one for outcome in ("wrong", "unsure") for one in marks if one.outcome == outcome)
        return next(failed, None) or Mark("right", " ".join(one.why for one in marks))

    def _has(self, term: Term, answer: Prose) -> Mark:
        found = sorted(
            (one for phrase in term.phrases for one in self._find(phrase, answer)), key=lambda one: one.start
        )
        meant = [one for one in found[:_MOST_TRIED] if mentions.is_affirmed(one)]
        if not found:
            if not declining.only_declines(answer.whole) and any(
                self._may_be_meant(one, answer) for one in term.phrases
            ):
                return Mark("unsure", f"It does not say {term}, but may mean the same.")
            return Mark("wrong", f"It does not say {term}.")
        if not meant:
            if all(_DENIES.search(one.before()) or stance.is_reported(one) for one in found):
                return Mark("wrong", f"It names {quoted(found[0])} only to deny it.")
            return Mark("unsure", f"It mentions {quoted(found[0])}, but may be denying it.")
        if not any(_has_its_signs(phrase, answer) for phrase in term.phrases):
            return Mark("unsure", f"It has the words of {term}, but not its signs.")
        if len(self.needed) > 1:
            own = self.question.stems.union(*(phrase.stems for one in self.needed for phrase in one.phrases))
            roles = [mentions.role_among_several(one, answer, own, term.is_in_a_list) for one in meant]
        else:
            own = self.question.stems | {word.stem for one in meant for word in answer.content_in(one)}
            roles = [mentions.role_of(one, answer, self.question.stems, own) for one in meant]
        if "answer" in roles:
            return said(meant[roles.index("answer")], True)
        if set(roles) == {"aside"}:
            return Mark("wrong", f"It gives another answer, and names {quoted(meant[0])} only in passing.")
        return only_mentioned(meant[0])

    def _find(self, phrase: Prose, answer: Prose) -> list[Passage]:
        """Or else reworded, or by a person's last name, or without the words that the question gave."""
        whole = telling(phrase)
        if found := list(occurrences(whole, answer)) or list(rewordings(whole, answer)):
            return found
        if self.question.whole.has(_ASKS_WHO) and all(
            one.words.cased.istitle() for one in (whole[0], whole[-1])
        ):
            return [one for one in occurrences(whole[-1:], answer) if not _has_other_name(one, phrase)]
        own = [one for one in whole if one.stem not in self.question.stems]
        first = answer.whole.opening.clauses[:1]
        return [one for one in occurrences(own, answer) if one in first[0]] if own and first else []

    def _may_be_meant(self, phrase: Prose, answer: Prose) -> bool:
        """It has the key's initials, or its words in another spelling, or some of them and none in place of the rest."""
        wanted = [one for one in telling(phrase) if one.stem not in self.question.stems] or telling(phrase)
        given = [one for one in answer.content[:60] if one.stem not in self.question.stems]
        if _has_initials(telling(phrase), answer):
            return True
        alike = [one for one in given if any(are_alike(one, word) for word in wanted)]
        if all(any(are_alike(one, word) for one in alike) for word in wanted):
            return True
        return bool(alike) and not any(one not in alike and _are_neighbours(one, alike[0]) for one in given)


def _lacks(term: Term, answer: Prose) -> Mark:
    found = (one for phrase in term.phrases for one in occurrences(telling(phrase), answer))
    if not (meant := [one for one in found if mentions.is_affirmed(one)]):
        return Mark("right", f"It does not say {term}.")
    if all(one.sentence.has(_DENIAL) for one in meant):
        return Mark("unsure", f"It mentions {quoted(meant[0])}, perhaps only to rule it out.")
    return Mark("wrong", f"It says {quoted(meant[0])}, which it must not.")


def _has_its_signs(phrase: Prose, answer: Prose) -> bool:
    """In code and in maths they matter as much as words do."""
    bare, said = ("".join(one.whole.text.split()) for one in (phrase, answer))
    return not _SIGN.search(bare) or bare in said


def _has_other_name(surname: Passage, name: Prose) -> bool:
    """As "Pierre Curie" has, for Marie Curie."""
    previous = surname.at(max(0, surname.start - 20), surname.start).cased.split(" ")[-2:-1]
    known = {one.plain for one in name.words} | _TITLES
    return any(
        one.istitle() and one.isalpha() and one.lower() not in known and Prose(one).content
        for one in previous
    )


def _has_initials(wanted: Sequence[Word], answer: Prose) -> bool:
    """Either may be the other's short form: "CPU", or "H" for hydrogen."""
    short = "".join(one.plain[0] for one in wanted)
    if any(one.plain == short and one.words.cased.isupper() for one in answer.content):
        return True
    is_short = len(wanted) == 1 and len(wanted[0].plain) > 1 and wanted[0].words.cased.isupper()
    return is_short and wanted[0].plain in "".join(one.plain[0] for one in answer.words)


def _are_neighbours(one: Word, other: Word) -> bool:
    return one.words.start - other.words.end == 1 or other.words.start - one.words.end == 1
