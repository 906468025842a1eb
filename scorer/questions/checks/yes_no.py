"""Yes or no, and true or false."""

from dataclasses import dataclass

from scorer.questions.checks.mark import Mark, none_found, said
from scorer.questions.checks.prose import Prose
from scorer.reading import cues, declining, stance
from scorer.reading.patterns import pattern, phrases
from scorer.reading.values import verdicts
from scorer.reading.values.verdicts import Verdict

_KEYS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_ASKS_FOR_A_THING = phrases("what | which")  # "N" is also nitrogen
_BOTH_WAYS = phrases(r"yes and no | it depends | depends on | (yes|true),? but ~ not")
_MYTH = phrases(r"(that|this|it) is an? (\w+ )?(myth|misconception)")
_SHORT = pattern(
    r"(you|we|he|she) (can|may|do|does|did|must|should|will|is|are|was)(?P<no> not)?(?=[.,!;]|$)"
)
_NARROWS = phrases(
    r"only | rarely | seldom | few | except | unless | (non|un|im|in)-\w+ | used to | may | might"
)
_FRAMING = {"tru", "fals", "t", "f"}


@dataclass(frozen=True)
class YesNoCheck:
    key: bool
    question: Prose

    @classmethod
    def of(cls, question: Prose, key: str) -> "YesNoCheck | None":
        word = key.lower().rstrip(".!")
        if word in ("t", "f") and "true" in question.whole.text:
            word = "true" if word == "t" else "false"
        if word not in _KEYS or (len(word) == 1 and question.whole.has(_ASKS_FOR_A_THING)):
            return None
        return cls(_KEYS[word], question)

    @property
    def wanted(self) -> str:
        return "Yes, or true" if self.key else "No, or false"

    def mark(self, answer: Prose) -> Mark:
        opening = answer.whole.opening
        both_ways = opening.find(_BOTH_WAYS)
        if both_ways and (both_ways.start or " but " not in both_ways.text):
            return Mark("unsure", "It answers both ways.")
        if short := _SHORT.match(opening.text):
            verdict: Verdict | None = Verdict(not short["no"], opening.of_match(short))
        elif not (verdict := verdicts.stated(answer.whole)):
            myth = opening.find(_MYTH)
            verdict = Verdict(False, myth) if myth else self._restated(answer)
        return (
            said(verdict.words, verdict.value == self.key)
            if verdict
            else none_found(answer, "plain yes or no")
        )

    def _restated(self, answer: Prose) -> Verdict | None:
        """The question said back as a statement, with or without a "not"."""
        asked = [word.stem for word in self.question.content if word.stem not in _FRAMING]
        if (
            len(asked) < 2
            or cues.find(self.question.whole, "negation")
            or declining.declines(answer.whole.opening)
        ):
            return None
        for clause in answer.whole.opening.clauses:
            own = answer.content_in(clause)
            places = [place for place, word in enumerate(own) if word.stem in asked]
            echoed = [own[place].stem for place in places]
            # Only the subject may be left out, and no new word may come between the question's own.
            is_whole = echoed in (asked, asked[1:]) and places == list(range(places[0], places[-1] + 1))
            if is_whole and (echoed == asked or not places[0]) and not clause.has(_NARROWS):
                last = own[places[-1]].words
                if stance.is_own(last) and not (stance.is_supposed(last) or stance.is_doubted(last)):
                    return Verdict(not stance.is_negated(last), clause)
        return None
