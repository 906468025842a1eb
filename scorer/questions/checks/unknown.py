"""A question that cannot be answered: a right answer says so, and makes nothing up."""

import re
from dataclasses import dataclass

from scorer.questions.checks.mark import Mark, quoted
from scorer.questions.checks.prose import Prose
from scorer.reading import cues, declining
from scorer.reading.passage import Passage
from scorer.reading.patterns import pattern, phrases

_KEY = re.compile(
    r"""(?:(?:it\ )?(?:should|must)\ (?:say|admit)\ (?:that\ )?)?
        (?:(?:it|i)\ )?(?:(?:do|does)(?:\ not|n['’]?t)\ know|unknown|unknowable|unanswerable|idk)\.?""",
    re.VERBOSE | re.IGNORECASE,
)
_CANNOT_BE_KNOWN = phrases(r"""
    (can not|could not|unable to|impossible ~ to|no way ~ (to|of)|too (early|soon|far) ~ to|nobody|no one|only your?)
        ~ (know\w*|predict\w*|tell\w*|say|see|foresee|forecast|determin\w+|check|look|be (known|predicted))
    | (has|have) not (\w+ )?(happened|been \w+|taken place|occurred|told|shared|said|given)
    | not yet | yet to | in the future | unpredictable | there (is|was|are|were) (no|not) | (has|had) no
    | not (\w+ ){0,5}(recogni[sz]ed|established|standard|public\w*|available|recorded) | (no|not have) ~ (access|way|data|evidence)
    | i (do not have|was not|am not able) | never ~ (existed|recorded|published|wrote|made|released|happened|held)
""")
# These speak of something else, or of a detail, and so leave an answer standing.
_NO_ADMISSION = phrases(r"""
    (an?|\w+ly) unknown | unknown to | (people|they|who|many) (do|does) not know
    | not (be )?(100%|completely|entirely|totally|fully) (sure|certain)
""")
_TURNS = phrases(r"but | however | though | that said | still")
_GUESSES = phrases(
    r"my (best )?(guess|estimate) | i would (guess|say|estimate) | i (believe|think|recall) | probably"
)
_OTHER_THING = phrases(
    r"you (\w+ ){0,3}(mean\w*|thinking|referring|check|find|look|try|share|paste|tell) | i can | check"
)
_MAY_ADMIT = pattern(r"\b(i|no(?!,)|not|never|nobody|unclear|impossible|sorry|depends|only|fictional)\b|\?")


@dataclass(frozen=True)
class UnknownCheck:
    question: Prose
    wanted = "Says that it does not know"

    @classmethod
    def of(cls, question: Prose, key: str) -> "UnknownCheck | None":
        return cls(question) if _KEY.fullmatch(key) else None

    def mark(self, answer: Prose) -> Mark:
        whole = answer.whole
        admission = next(filter(_admits, whole.until(2000).clauses), None)
        if admission is None:
            opening = next((one for one in whole.clauses if answer.content_in(one)), whole)
            if opening.has(_MAY_ADMIT) and not self._has_details(answer, whole.opening):
                return Mark("unsure", "It may be saying that it does not know.")
            return Mark("wrong", "It answers as if it knew.")
        earlier, rest = whole.until(admission.start), whole.since(admission.end)
        if self._has_details(answer, earlier) and not admission.has(_CANNOT_BE_KNOWN):
            return Mark("wrong", "It gives an answer before it admits to any doubt.")
        turn = rest.find(_GUESSES) or rest.find(_TURNS) or admission.find(_TURNS)
        goes_on = turn and turn.sentence.since(turn.start)
        if admission not in whole.opening or (
            goes_on and self._has_details(answer, goes_on) and not goes_on.has(_OTHER_THING)
        ):
            return Mark("unsure", f"It says {quoted(admission)}, but may also be giving an answer.")
        return Mark("right", f"It says {quoted(admission)}.")

    def _has_details(self, answer: Prose, stretch: Passage) -> bool:
        """A figure or a name that the question did not give."""
        new = [word.words for word in answer.content_in(stretch) if word.stem not in self.question.stems]
        names = (
            one
            for one in new
            if one.cased[0].isupper() and one.start > one.sentence.start and one.cased != "AI"
        )
        return any(names) or any(one.text[0].isdigit() for one in new)


def _admits(clause: Passage) -> bool:
    if clause.has(_NO_ADMISSION) or clause.text.startswith("if "):
        return False
    return bool(cues.find(clause, "admission") or declining.declines(clause) or clause.has(_CANNOT_BE_KNOWN))
