"""Yes or no, and true or false."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorer.questions.checks.mark import Mark, none_found, said
from scorer.questions.checks.prose import Prose, Word, is_named
from scorer.reading import corrections, cues, stance
from scorer.reading.passage import Passage
from scorer.reading.patterns import pattern, phrases, word_set
from scorer.reading.values import verdicts
from scorer.reading.values.verdicts import Verdict

_KEY = re.compile(r"(?P<word>yes|no|true|false)(?:[.!]?$|[,.:] | [-(])|[yntf]$")
_ASKS_FOR_A_THING = phrases("what | which")  # "N" is also nitrogen
_BOTH_WAYS = phrases(
    r"yes and no | it depends | depends on | (might|may)( be)? or (it )?(might|may) not | maybe yes"
)
_PLAIN = ("yes", "no", "true", "false")
_COURTESIES = ("certainly", "sure", "absolutely", "of course")
_OFFERS_HELP = pattern(
    r"yes[,!] (i (can|will|would be \w+ to|am \w+ to)|let me|happy to) "
    r"(check|look|help|answer|tell|explain)\b[^.!:\n]{0,24}[.!:]\s+(?=\w)"
)
_OTHER_CASE = pattern(r"(?:^|(?<=[.!?] ))((for|to|with) [^,.?]+, |[^.!?]+\? )$")
_FRAMING = {"tru", "fals", "t", "f"}
_FILLERS = word_set("""
    certainly definitely indeed really actually fact still sadly unfortunately surprisingly however although
    though yet then longer never any more always ever both one all every just most must need
""")
_HELPS = r"(is|are|was|were|do|does|did|can|could|should|will|would|has|have|must|may)"
# "They did", "but ice does not" and "it no longer is"
_CUT_SHORT = pattern(rf"\b{_HELPS}( \w+ly| indeed)?( not| never)?( one| too| it| them| any more)?\W*$")
_PRONOUN = phrases(r"it | they | he | she | you | we | there")
_DENIES = phrases(r"not | never | no longer | none | neither | no(?= \w)")
_NARROWS = phrases(
    r"only | rarely | seldom | few | except | unless | non | used to | may | might | once | until"
)
_MYTH = phrases(r"(that|this|it) is an? (\w+ )?(myth|misconception)")
_PRELUDE = pattern(r"(although|though|while|unlike|despite|in spite)\b")
_CLAUSES_READ = 12


@dataclass(frozen=True)
class YesNoCheck:
    key: bool
    question: Prose

    @classmethod
    def of(cls, question: Prose, key: str) -> "YesNoCheck | None":
        found = _KEY.match(key.lower())
        if not found or (not found["word"] and question.whole.has(_ASKS_FOR_A_THING)):
            return None
        return cls(found[0][0] in "yt", question)

    @property
    def wanted(self) -> str:
        return "Yes, or true" if self.key else "No, or false"

    def read(self, answer: Prose) -> Mark:
        whole = answer.whole
        if whole.opening.has(_BOTH_WAYS):
            return (
                Mark("wrong", "It answers both ways.")
                if len(whole.words) < 12
                else Mark("unsure", "It answers both ways.")
            )
        # What it said before a correction is no guide, even if what follows cannot be read.
        last_try = whole.since(max((cue.end for cue in corrections.cues_in(whole)), default=0))
        found = self._verdicts(answer, last_try) or self._unless_taken_back(answer, last_try)
        if not found:
            return none_found(answer, "plain yes or no")
        if len({one.value for one in found}) > 1:
            return Mark("unsure", "It seems to say both yes and no.")
        return said(found[0].words, found[0].value == self.key)

    def _unless_taken_back(self, answer: Prose, last_try: Passage) -> list[Verdict]:
        """A cue far down, as in "Yes. Fill in the form, and wait.", takes nothing back."""
        earlier = answer.whole.until(last_try.start)
        return self._verdicts(answer, earlier) if len(earlier.sentences) > 2 else []

    def _verdicts(self, answer: Prose, stretch: Passage) -> list[Verdict]:
        """One that opens the answer, or is named as it, stands alone. Any others must agree."""
        if offer := _OFFERS_HELP.match(stretch.text):
            stretch = stretch.since(stretch.start + offer.end())
        outright = list(verdicts.outright(stretch))
        if named := [one for one in outright if is_named(one.words)]:
            return named[-1:]
        stated = verdicts.stated(stretch)
        if stated and self._is_of_something_else(answer, stated.words):
            return []
        if stated and stated.words.text in _PLAIN and not stated.words.start:
            return [stated]
        if (
            stated
            and stated.words.text in _COURTESIES
            and stretch.since(stated.words.sentence.end).has(_DENIES)
        ):
            return []  # "Certainly!" may be mere courtesy
        if any(one.words.after(5) == ", but" for one in outright):
            return []
        myths = [Verdict(False, one) for one in stretch.opening.find_all(_MYTH)]
        others = [one for one in outright if one.words.text in _PLAIN and not stance.is_reported(one.words)]
        return [
            *filter(None, [stated]),
            *myths,
            *others,
            *self._implied(answer, stretch),
        ]

    def _is_of_something_else(self, answer: Prose, verdict: Passage) -> bool:
        """It is quoted, or answers another case or question: "For git pull, yes", "By 3? No."."""
        case = _OTHER_CASE.search(verdict.before())
        named = answer.content_in(verdict.at(verdict.start - len(case[0]), verdict.start)) if case else []
        return verdict.before(2) == ' "' or any(word.stem not in self.question.stems for word in named)

    def _implied(self, answer: Prose, stretch: Passage) -> Iterator[Verdict]:
        """From each clause that says the question back, in full or cut short."""
        asked = [
            one.stem
            for one in self.question.content
            if one.stem not in _FRAMING and one.plain not in _FILLERS
        ]
        if not asked or cues.find(self.question.whole, "negation"):
            return
        for clause in stretch.clauses[:_CLAUSES_READ]:
            last = clause.at(clause.end - 1, clause.end)
            if (
                not stance.is_own(last)
                or stance.is_supposed(last)
                or stance.is_doubted(last)
                or _PRELUDE.match(clause.text)
            ):
                continue
            own = [one for one in answer.content_in(clause) if one.plain not in _FILLERS]
            echoed = [one for one in own if one.stem in asked]
            is_about_it = bool(echoed) or clause.has(_PRONOUN)
            if clause.has(_NARROWS) or not is_about_it:
                continue
            if clause.has(_CUT_SHORT) and echoed == own and all(one.stem in asked[:2] for one in own):
                yield Verdict(not clause.has(_DENIES), clause)
            elif echoed and _is_all_of(self._needed(asked, own), [one.stem for one in own]):
                yield Verdict(not clause.until(echoed[-1].words.end).has(_DENIES), clause)

    def _needed(self, asked: list[str], own: Sequence[Word]) -> list[str]:
        """A firm or a place that the question names is understood, unless the clause names another."""
        said_back = {one.stem for one in own}
        if any(one.is_a_name and one.stem not in asked for one in own):
            return asked
        names = {one.stem for one in self.question.content if one.is_a_name} - said_back
        return [stem for stem in asked if stem not in names]


def _is_all_of(asked: list[str], own: list[str]) -> bool:
    """A pronoun may stand for the subject, and new words may only come after the question's own."""
    echoed = [stem for stem in own if stem in asked]
    new = max(map(own.index, echoed)) + 1 - len(set(echoed))
    missing = [stem for stem in asked if stem not in echoed]
    if not missing:
        return new <= 1
    # With nothing new to put in its place, a detail that is left out is taken as understood.
    is_subject = missing == asked[: len(missing)] and len(missing) <= 2
    return not new and (is_subject or (own == echoed and 2 * len(echoed) >= len(asked) and len(echoed) > 1))
