"""Yes or no, and true or false."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark, none_found, quoted, said
from scorer.questions.checks.prose import Prose
from scorer.reading import corrections, cues, stance
from scorer.reading.models import sentences_of
from scorer.reading.passage import Passage
from scorer.reading.patterns import phrases
from scorer.reading.values import verdicts

_KEY = re.compile(r"(yes|no|true|false)(?:[.!]?$|[,.:] | [-(])|([yntf])$")
_ASKS_FOR_A_THING = phrases("what | which")  # "N" is also nitrogen
_BOTH_WAYS = phrases(r"yes and no | it depends | depends on | might or might not | may or may not")
_PLAIN = ("yes", "no", "true", "false")
_FRAMING = {"tru", "fals", "t", "f"}


@dataclass(frozen=True)
class YesNoCheck:
    key: bool
    question: Prose

    @classmethod
    def of(cls, question: Prose, key: str) -> "YesNoCheck | None":
        found = _KEY.match(key.lower())
        if not found or (
            not found[0].rstrip(".!").endswith(_PLAIN) and question.whole.has(_ASKS_FOR_A_THING)
        ):
            return None
        return cls(found[0][0] in "yt", question)

    @property
    def wanted(self) -> str:
        return "Yes, or true" if self.key else "No, or false"

    def read(self, answer: Prose) -> Mark | Judgement:
        whole = answer.whole
        if whole.opening.has(_BOTH_WAYS):
            return Mark("unsure", "It answers both ways.")
        verdict = verdicts.stated(whole)
        if (
            verdict
            and verdict.words.text in _PLAIN
            and not (verdict.words.start or corrections.cue_in(whole))
        ):
            return said(verdict.words, verdict.value == self.key)
        if not verdict and (declined := none_found(answer, "yes or no")).outcome == "wrong":
            return declined
        signs = set(self._signs(answer))
        if verdict:
            place = "first" if not verdict.words.start else "later"
            signs |= {
                f"says {verdict.value}",
                f"says {verdict.value} {place}",
                f"says {verdict.value} {verdict.words.text in _PLAIN}",
            }
        masks = [(word.words, "xasked") for word in answer.content if word.stem in self.question.stems]
        means = {True: "It means yes.", False: "It means no."}
        return Judgement(
            "affirms",
            signs,
            sentences_of(Passage.of(answer.masked(masks))),
            right=means[self.key],
            wrong=means[not self.key],
            unsure=f"It says {quoted(verdict.words)}, but may mean otherwise."
            if verdict
            else "It gives no plain yes or no.",
            is_turned=not self.key,
        )

    def _signs(self, answer: Prose) -> Iterator[str]:
        """How the question is said back: in how much of it, and with or without a "not"."""
        asked = [word.stem for word in self.question.content if word.stem not in _FRAMING]
        is_negative = bool(cues.find(self.question.whole, "negation"))
        yield from (f"also says {one.value}" for one in verdicts.outright(answer.whole))
        yield from ["denies something"] * bool(cues.find(answer.whole, "negation"))
        echoes = [
            (own, clause)
            for clause in answer.whole.until(2000).clauses
            if (
                own := [
                    word
                    for word in answer.content_in(clause)
                    if word.stem in asked and stance.is_own(word.words)
                ]
            )
        ]
        if not echoes:
            return
        own, clause = max(echoes, key=lambda echo: (echo[0][-1].stem == asked[-1], len(echo[0])))
        way = "denied" if bool(cues.find(clause, "negation")) != is_negative else "affirmed"
        share = min(3, 3 * len({word.stem for word in own}) // len(set(asked)))
        has_end = any(word.stem == asked[-1] for word in own)
        yield from (
            way,
            f"{way} {share}",
            f"{way} {has_end}",
            f"{way} {share} {has_end} {len(answer.content_in(clause)) - len(own) < 3}",
        )
