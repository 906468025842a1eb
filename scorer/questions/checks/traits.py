"""What can be seen of one mention in an answer: where it stands, and how it is meant."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scorer.questions.checks.prose import Prose, Word, is_named
from scorer.reading import corrections, stance
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, pattern, phrases

_THE = r"( (the|an?|your|its|any|some|about))?"
_BEFORE = {
    "denied": ending(rf"""
        (not|never|no|nor|neither|no longer|rather than|instead of|except|anything but|free (from|of)
            |avoid|no need (for|to)|not (need|use|go to))( (by|in|on|at|from|be|with|for))?{_THE}( \w+ or)?
    """),
    "former": ending(
        rf"(used to be|(moved|changed|cut|grown|risen|raised|up|down) from|would have said){_THE}"
    ),
    "mistaken": ending(
        rf"((mistaken|confused?) (it )?(for|with)|attributed to|would call it|resembles){_THE}"
    ),
    "compared": ending(rf"""
        (than|unlike|near|behind|beside|below|above|ahead of|followed by|against|after|before|past
            |(opposite|reverse|sister|brother|husband|wife|son|daughter|father|mother|friend|rival) of
            |replac\w+|(compared|along) (with|to)){_THE}
    """),
    "changed": pattern(r"\b(non|anti|un|new|(north|south|east|west)(ern)?)[ -]$"),
    "offered": pattern(
        r"\b(or|could be|perhaps|maybe|possibly) (maybe |perhaps |possibly )?(the |an? )?\W?$"
    ),
    "copula": ending(r"(is|are|was|were|be|been|called)( (the|an?|about|on|in|at|by|now))?"),
    "result": pattern(r"[=≈→:] ?\W?$"),
    "bracket": pattern(r"\([^)]*$"),
}
_AFTER = {
    "offers": pattern(
        r"( \w+)?,? (or|could be|perhaps) (?!(so|more|less|fewer|over|above|under|about|roughly)\b)"
    ),
    "subject": pattern(r"( \w+)? (is|are|was|were|has|have|had|would|will|does|do|did|only)\b"),
    "ruled-out": pattern(
        r"( \w+)? (is|are|was|were|does|do|did|will|would|has) (not|no longer|only|incorrect|wrong)\b"
        r"|(-\w+)?( \w+)? no longer\b"
    ),
    "operand": pattern(r"[^,.;\n]{0,12}[=×+÷]"),
    "owns": pattern(r"'s\b"),
    "stop": pattern(r"( \w+)?[\"')]?(\.(\s|$)|\n|$)"),
    "overturned": pattern(r"[^.;\n]{0,40}, (but|though|although|yet) "),
}
_STANCES = {
    "negated": stance.is_negated,
    "reported": stance.is_reported,
    "asked": stance.is_question,
    "doubted": stance.is_doubted,
    "supposed": stance.is_supposed,
    "named": is_named,
}
_ASKS_FOR = pattern(r"\b(how (many|much)|what|which)( (?!of|is|are|do|does|in|on)[a-z]+){1,2}")
_OUTRIGHT = pattern(
    r"\W*((it|that) (is|was) )?((about|around|roughly|approximately|on|in|the|an?|option|[a-z] =) ){0,2}\W*"
)
_CONCLUDES = pattern(
    r"\W*(so|thus|therefore|hence|(that|which) (makes|leaves|gives)|in total|total|today|now)\b"
)
_TURNS = pattern(r"\W*(but|however|actually|in fact|instead)\b")
ASIDE = pattern(r"\W*(while|whereas|although|though|which|who|with|if|unless|since|because|as|when)\b")
_NOTHING_ELSE = phrases(
    r"nothing | none other | no \w+ ... than | not ... without | neither ... (close|beats)"
)


def is_affirmed(words: Passage) -> bool:
    return not stance.is_negated(words) and stance.is_own(words)


@dataclass(frozen=True)
class Scene:
    question: Prose
    answer: Prose
    marked: Sequence[Passage]  # every mention, of what was expected and of its rivals

    def others_in(self, stretch: Passage) -> list[Word]:
        own = self.answer.content_in(stretch)
        return [word for word in own if not any(word.words.overlaps(one) for one in self.marked)]

    def new_in(self, stretch: Passage) -> list[Word]:
        return [word for word in self.others_in(stretch) if word.stem not in self.question.stems]

    def claims_in(self, stretch: Passage) -> list[Word]:
        return [word for word in self.new_in(stretch) if is_affirmed(word.words)]

    @cached_property
    def _focus(self) -> set[str]:
        """The thing that is asked for."""
        asks_for = self.question.whole.find(_ASKS_FOR)
        return {
            word.stem
            for word in (self.question.content_in(asks_for) if asks_for else self.question.content[-1:])
        }

    def echo(self, stretch: Passage) -> int:
        """How much of the question it repeats."""
        echoed = {word.stem for word in self.others_in(stretch)} & self.question.stems
        return len(echoed) + len(echoed & self._focus)

    def near(self, mention: Passage) -> Passage:
        """Its clause, up to an "and" that parts it from another mention."""
        near = mention.clause
        for other in (one for one in self.marked if one in mention.sentence and not one.overlaps(mention)):
            between = other.up_to(mention) if other.start < mention.start else mention.up_to(other)
            joint = between.start + between.text.find(" and ") if " and " in between.text else None
            if other.start > mention.start:
                near = near.until(other.start if joint is None else joint)
            elif other in near:
                near = near.since(mention.start if joint is None else joint)
        return near

    def traits(self, mention: Passage) -> set[str]:
        answer, clause, sentence = self.answer, mention.clause, mention.sentence
        earlier = corrections.try_with(mention, answer.whole).until(mention.start)
        rivals_first = any(one in earlier and is_affirmed(one) for one in self.marked)
        following = answer.content_in(clause.since(mention.end))
        found = {
            **{name: one.search(mention.before()) for name, one in _BEFORE.items()},
            **{name: one.match(mention.after(50)) for name, one in _AFTER.items()},
            **{name: test(mention) for name, test in _STANCES.items()},
            "stressed": answer.is_stressed(mention),
            "taken-back": corrections.is_withdrawn(mention, answer.whole),
            "corrects": earlier.start > answer.whole.start,
            "nothing-else": sentence.until(mention.start).has(_NOTHING_ELSE),
            "opens": not answer.content_in(earlier),
            "outright": _OUTRIGHT.fullmatch(earlier.text),
            "first-claim": not (rivals_first or self.claims_in(earlier.until(clause.start))),
            "first-sentence": sentence.start <= earlier.start + 2,
            "last-sentence": sentence.end >= answer.whole.end,
            "ends": len(answer.whole.since(mention.end).until(mention.end + 40).words) <= 1,
            "bare": not self.new_in(clause),
            "bare-sentence": not self.new_in(sentence),
            "starts-clause": not answer.content_in(clause.until(mention.start)),
            "ends-clause": not following,
            "counts-it": following and following[0].stem in self._focus,
            "concludes": _CONCLUDES.match(clause.text) or _CONCLUDES.match(sentence.text),
            "turns": _TURNS.match(clause.text) or _TURNS.match(sentence.text),
            "aside": ASIDE.match(clause.text),
            f"echo{min(3, self.echo(self.near(mention)))}": True,
            f"new{min(4, len(self.new_in(clause)))}": True,
        }
        return {name for name, is_so in found.items() if is_so}
