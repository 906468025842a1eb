"""Whether an answer that mentions what was expected gives it as its answer, or only in passing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark, quoted, said
from scorer.questions.checks.prose import Prose, Word, is_named
from scorer.reading import corrections, stance
from scorer.reading.models import sentences_of
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, pattern

MOST_WEIGHED = 12  # mentions of each sort

_DENIES = ending(
    r"(not|never|no|nor|rather than|instead of|no need (for|to))( (by|in|on|from|be|with))?( (the|an?|your))?"
)
_BEFORE = {
    "compared": ending(
        r"(than|unlike|near|behind|beside|below|above|ahead of|followed by|against|after|before|replac\w+|(confused?|compared|along) (it )?(with|to))( (the|an?))?"
    ),
    "changed": pattern(r"\b(non|anti|un|new|(north|south|east|west)(ern)?)[ -]$"),
    "offered": pattern(r"\bor (maybe |perhaps |possibly )?(the |an? )?\W?$"),
    "copula": ending(r"(is|are|was|were|be|called)( (the|an?|about|on|in|at|by))?"),
    "result": pattern(r"[=≈→:] ?\W?$"),
    "bracket": pattern(r"\([^)]*$"),
    "denied": _DENIES,
}
_AFTER = {
    "offers": pattern(
        r"( \w+)?,? or (?!(so|more|less|fewer|over|above|under|about|roughly|later|earlier)\b)"
    ),
    "subject": pattern(r"( \w+)? (is|are|was|were|has|have|had|would|does|do|only)\b"),
    "ruled-out": pattern(r"( \w+)? (is|are|was|were|does|do|did|would|has)( \w+)? (not|no|only|just)\b"),
    "operand": pattern(r"[^,.;\n]{0,12}[=×+÷]"),
    "owns": pattern(r"'s\b"),
    "stop": pattern(r"( \w+)?[\"')]?(\.(\s|$)|\n|$)"),
}
_STANCES = {
    "negated": stance.is_negated,
    "reported": stance.is_reported,
    "asked": stance.is_question,
    "doubted": stance.is_doubted,
    "supposed": stance.is_supposed,
    "named": is_named,
}
_VOIDS = {"negated", "reported", "asked", "taken-back"}
_SINGLED_OUT = {"named", "stressed"}
_HEDGES = _VOIDS | {
    "doubted",
    "supposed",
    "compared",
    "changed",
    "offered",
    "offers",
    "subject",
    "ruled-out",
    "owns",
    "denied",
}
_ASKS_FOR = pattern(r"\b(how (many|much)|what|which)( (?!of|is|are|do|does|in|on)[a-z]+){1,2}")
_CONCLUDES = pattern(
    r"\W*(so|thus|therefore|hence|that (makes|leaves|gives)|in total|total|overall|today|now)\b"
)
_TURNS = pattern(r"\W*(but|however|actually|in fact|instead)\b")
_ASIDE = pattern(r"\W*(while|whereas|although|though|which|who|with|if|unless|since|because|as|when)\b")


def is_affirmed(words: Passage) -> bool:
    return not stance.is_negated(words) and stance.is_own(words)


@dataclass(frozen=True)
class _Scene:
    question: Prose
    answer: Prose
    marked: Sequence[Passage]  # every mention, of what was expected and of its rivals

    def others_in(self, stretch: Passage) -> list[Word]:
        return [
            word
            for word in self.answer.content_in(stretch)
            if not any(word.words in one for one in self.marked)
        ]

    def new_in(self, stretch: Passage) -> list[Word]:
        return [word for word in self.others_in(stretch) if word.stem not in self.question.stems]

    def echo(self, stretch: Passage) -> int:
        """How much of the question it repeats. The thing that is asked for counts double."""
        asks_for = self.question.whole.find(_ASKS_FOR)
        echoed = {word.stem for word in self.others_in(stretch)} & self.question.stems
        focus = self.question.content_in(asks_for) if asks_for else self.question.content[-1:]
        return len(echoed) + len(echoed & {word.stem for word in focus})

    def near(self, mention: Passage) -> Passage:
        """Its clause, up to an "and" that parts it from another mention."""
        near = mention.clause
        for other in (one for one in self.marked if one in mention.sentence and not one.overlaps(mention)):
            between = other.up_to(mention) if other.start < mention.start else mention.up_to(other)
            joint = between.start + between.text.find(" and ") if " and " in between.text else None
            if other.start < mention.start:
                near = near.since(mention.start if joint is None else joint) if other in near else near
            else:
                near = near.until(other.start if joint is None else joint)
        return near

    def traits(self, mention: Passage) -> set[str]:
        whole, clause, sentence = self.answer.whole, mention.clause, mention.sentence
        earlier = corrections.try_with(mention, whole).until(mention.start)
        claims = [word for word in self.new_in(earlier.until(clause.start)) if is_affirmed(word.words)]
        found = {
            **{name: one.search(mention.before()) for name, one in _BEFORE.items()},
            **{name: one.match(mention.after()) for name, one in _AFTER.items()},
            **{name: test(mention) for name, test in _STANCES.items()},
            "stressed": self.answer.is_stressed(mention),
            "taken-back": corrections.is_withdrawn(mention, whole),
            "corrects": earlier.start > whole.start,
            "opens": not self.answer.content_in(earlier),
            "first-claim": not claims and not any(one in earlier and is_affirmed(one) for one in self.marked),
            "first-sentence": sentence.start <= earlier.start + 2,
            "last-sentence": sentence.end >= whole.end,
            "ends": len(whole.since(mention.end).words) <= 1,
            "bare": not self.new_in(clause),
            "bare-sentence": not self.new_in(sentence),
            "starts-clause": not self.answer.content_in(clause.until(mention.start)),
            "ends-clause": not self.answer.content_in(clause.since(mention.end)),
            "concludes": _CONCLUDES.match(clause.text) or _CONCLUDES.match(sentence.text),
            "turns": _TURNS.match(clause.text) or _TURNS.match(sentence.text),
            "aside": _ASIDE.match(clause.text),
            f"echo{min(3, self.echo(self.near(mention)))}": True,
            f"new{min(4, len(self.new_in(clause)))}": True,
        }
        return {name for name, is_so in found.items() if is_so}

    def head(self, mention: Passage) -> Passage | None:
        """The first clause before it that says something new."""
        earlier = corrections.try_with(mention, self.answer.whole).until(mention.clause.start)
        return next(
            (one for one in earlier.clauses if any(is_affirmed(word.words) for word in self.new_in(one))),
            None,
        )


def weigh(
    question: Prose, answer: Prose, own: Sequence[Passage], rivals: Sequence[Passage], signs: Iterable[str]
) -> Mark | Judgement:
    """`own` are the mentions of what was expected, and `rivals` those of other values. `signs` open with the kind."""
    own, rivals, signs = own[:MOST_WEIGHED], rivals[:MOST_WEIGHED], list(signs)
    scene = _Scene(question, answer, [*own, *rivals])
    ours, theirs = ([(one, scene.traits(one)) for one in some] for some in (own, rivals))
    best, traits = max(ours, key=_strength)
    shown = quoted(best)
    if all({"denied", "negated"} <= one for _, one in ours):
        return Mark("wrong", f"It names {shown} only to deny it.")
    standing = [one for one in theirs if not one[1] & _VOIDS]
    is_alone = not answer.whole.since(best.end).words or not (standing or corrections.cue_in(answer.whole))
    is_outdone = any(one & _SINGLED_OUT for _, one in standing)
    is_challenged = is_outdone or corrections.cue_in(answer.whole)
    is_outright = {"opens", "bare"} <= traits and not (
        traits & _HEDGES or "operand" in traits or is_challenged
    )
    is_outright = is_outright and not ({"vague", "working", "several"} & {*signs})
    if is_outright and not any(
        one in best.clause or one.before(3).rstrip("•( ").endswith("\n") for one, _ in standing
    ):
        return said(best, True)
    if (
        is_alone
        and {"first-claim", "bare-sentence"} <= traits
        and not (traits & _HEDGES or standing or signs[1:])
    ):
        return said(best, True)
    found = {
        *signs,
        *traits,
        *(f"also {trait}" for one, more in ours if one is not best for trait in more - traits),
    }
    found |= set(_against(scene, best, traits, max(theirs, key=_strength)) if theirs else _alone(scene, best))
    # What a trait tells depends on whether anything else was said first.
    found |= {f"{'first' if 'first-claim' in traits else 'later'} {one}" for one in traits}
    return Judgement(
        "given",
        found,
        sentences_of(Passage.of(_masked(scene, own, rivals))),
        right=f"It says {shown}.",
        wrong=f"It mentions {shown}, but not as its answer.",
        unsure=f"It mentions {shown}, but that may not be its answer.",
        ruled_out="right" if traits & _VOIDS or (is_outdone and not traits & _SINGLED_OUT) else None,
    )


def _strength(mention: tuple[Passage, set[str]]) -> tuple[bool, ...]:
    traits = mention[1]
    return (
        not traits & _VOIDS,
        "named" in traits,
        "stressed" in traits,
        "first-claim" in traits,
        "concludes" in traits,
        "operand" not in traits,
        "bare" in traits,
    )


def _against(
    scene: _Scene, best: Passage, traits: set[str], strongest: tuple[Passage, set[str]]
) -> Iterator[str]:
    rival, theirs = strongest
    order = "rival first" if rival.start < best.start else "rival later"
    lead = scene.echo(scene.near(best)) - scene.echo(scene.near(rival))
    yield from (order, f"lead {max(-2, min(2, lead))}", f"{order}, lead {max(-1, min(1, lead))}")
    yield from (f"rival {trait}" for trait in theirs)
    yield from [f"{order} in the sentence"] * (rival in best.sentence)
    yield from [f"{order} outright"] * ({"opens", "bare"} <= theirs and not theirs & _VOIDS)


def _alone(scene: _Scene, best: Passage) -> Iterator[str]:
    """With no rival that is known as one, the first thing said may be one."""
    yield "no rival"
    if not (head := scene.head(best)):
        yield from (f"before it {min(3, len(scene.new_in(best.clause.until(best.start))))}",)
        return
    new, content = scene.new_in(head), scene.answer.content_in(head)
    lead = scene.echo(best.clause) - scene.echo(head)
    yield from (
        f"head of {min(5, len(new))}",
        f"lead {max(-2, min(2, lead))}",
        f"head's words {min(4, len(head.words) // 2)}",
    )
    found = {
        "head is bare": len(content) == len(new) <= 3,
        "head is stressed": any(scene.answer.is_stressed(word.words) for word in new),
        "head is a name": best.cased[0].isupper() and new[-1].words.cased[0].isupper(),
        "head is in the sentence": head in best.sentence,
        "head is next": len(head.up_to(best).words) <= 2,
        "head is an aside": _ASIDE.match(head.text),
    }
    yield from (name for name, is_so in found.items() if is_so)


def _masked(scene: _Scene, own: Sequence[Passage], rivals: Sequence[Passage]) -> str:
    """Only its grammar is left, which is the same whatever the subject."""
    masks = [(one, "xkey") for one in own] + [(one, "xrival") for one in rivals]
    for word in scene.others_in(scene.answer.whole):
        is_a_name = word.words.cased[0].isupper() and word.words.start > word.words.sentence.start
        masks.append(
            (word.words, "xasked" if word.stem in scene.question.stems else "xname" if is_a_name else "xword")
        )
    return scene.answer.masked(masks)
