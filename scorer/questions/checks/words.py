"""Words that must appear, or must not: "spleen", "adrenaline | epinephrine", "receipt; not: store credit"."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from scorer.core.words import listed
from scorer.questions.checks import absence, mentions
from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark, quoted, said
from scorer.questions.checks.prose import Prose
from scorer.questions.checks.terms import occurrences, rewordings, telling
from scorer.questions.checks.traits import is_affirmed
from scorer.reading import corrections, declining
from scorer.reading.passage import Passage
from scorer.reading.patterns import phrases

MOST_WORDS = 7  # in one phrase: no chatbot gives a longer one word for word
_ITEM = 3  # words at most, or the commas are a sentence's and no list's

_FORBIDS = re.compile(r"(?:not|without|never|must not (?:say|contain|include|mention)) ?: ?", re.IGNORECASE)
_IN_A_LIST = re.compile(r",? (?:and|&) |, ")
_OR = re.compile(r"\||,? or | / ")
_WITH_ASIDE = re.compile(r"(?P<main>.+) \((?P<aside>[^()]+)\)")
_ASKS_WHO = phrases("who | whom | whose | author | writer | painter | composer | director | inventor")
_DENIAL = phrases(r"not | no | never | neither | nor | without | avoid\w* | instead")
_SIGN = re.compile(r"[=<>*^×÷]|!.|(?<!\+)\+(?!\+)|^-")
_TITLES = {"president", "sir", "dr", "king", "queen", "general", "emperor"}


@dataclass(frozen=True)
class Term:
    """Any one of its phrases will do."""

    phrases: tuple[Prose, ...]
    is_forbidden: bool = False

    def __str__(self) -> str:
        return listed((f"“{one.raw}”" for one in self.phrases), "or")


def _alternatives(text: str) -> list[str]:
    """Words in brackets are an aside, or else a short form: "central processing unit (CPU)"."""
    if not (parts := _WITH_ASIDE.fullmatch(text)):
        return _OR.split(text)
    return [
        *_OR.split(parts["main"]),
        *[parts["aside"]] * (parts["aside"].isupper() or parts["main"].isupper()),
    ]


def terms_of(key: str) -> list[Term]:
    terms = []
    for part in filter(None, map(str.strip, re.split(r"[;\n]", key))):
        forbids, items = _FORBIDS.match(part), _IN_A_LIST.split(part)
        choices = list(filter(None, map(str.strip, _alternatives(part[forbids.end() if forbids else 0 :]))))
        if (
            choices == [part]
            and not forbids
            and len(items) > 1
            and all(0 < len(one.split()) <= _ITEM for one in items)
        ):
            terms += [Term((Prose(item),)) for item in items]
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

    def read(self, answer: Prose) -> Mark | Judgement:
        barred = next(filter(None, (_objection(term, answer) for term in self.barred)), None)
        if barred and barred.outcome == "wrong":
            return barred
        found = [
            sorted((one for phrase in term.phrases for one in self._find(phrase, answer)), key=_start)
            for term in self.needed
        ]
        for term, own in zip(self.needed, found, strict=True):
            if not own:
                return self._without(term, answer)
            if not any(_has_its_signs(phrase, answer) for phrase in term.phrases):
                return Mark("unsure", f"It has the words of {term}, but not its signs.")
        if barred or not found:
            return barred or Mark("right", f"It does not say {listed(map(str, self.barred), 'or')}.")
        if len(found) == 1:
            return mentions.weigh(self.question, answer, found[0], [], "words")
        return self._of_several(found, answer)

    def _of_several(self, found: Sequence[Sequence[Passage]], answer: Prose) -> Mark | Judgement:
        """The term that is given last, or never, decides."""
        firsts = [next(filter(is_affirmed, own), None) for own in found]
        starts = [one.start if one else math.inf for one in firsts]
        last = found[starts.index(max(starts))]
        given = sorted(filter(None, firsts), key=_start)
        if len(given) == len(found) and not corrections.cue_in(answer.whole):
            known = self.question.stems.union(*(one.stems for term in self.needed for one in term.phrases))
            so_far = answer.whole.until(given[-1].sentence.end)
            if all(word.stem in known for word in answer.content_in(so_far)):
                return said(given[0].through(given[-1]), True)
        is_together = all(one and one in last[0].sentence for one in firsts)
        return mentions.weigh(
            self.question, answer, last, [], "words", ["together" if is_together else "apart"]
        )

    def _without(self, term: Term, answer: Prose) -> Mark:
        may_be_meant = any(
            absence.may_be_reworded(self.question, answer, telling(one)) for one in term.phrases
        )
        if may_be_meant and not declining.declines(answer.whole.opening):
            return Mark("unsure", f"It does not say {term}, but may mean the same.")
        return Mark("wrong", f"It does not say {term}.")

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


def _start(words: Passage) -> int:
    return words.start


def _objection(term: Term, answer: Prose) -> Mark | None:
    found = (one for phrase in term.phrases for one in occurrences(telling(phrase), answer))
    if not (meant := list(filter(is_affirmed, found))):
        return None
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
