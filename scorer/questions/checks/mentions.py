"""Whether an answer that mentions what was expected gives it as its answer, or only in passing.

Grammar decides where it can, and a fitted model weighs the rest.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark, quoted, said
from scorer.questions.checks.prose import Prose
from scorer.questions.checks.traits import ASIDE, Scene
from scorer.reading import corrections, language
from scorer.reading.models import sentences_of
from scorer.reading.passage import Passage
from scorer.reading.patterns import pattern

MOST_WEIGHED = 12  # mentions of each sort
_LONGEST_NAMED = 4  # words

_REJECTED = {"denied", "former", "mistaken", "reported", "taken-back"}
_VOID = _REJECTED | {"negated", "asked"}
_SINGLED_OUT = {"named", "stressed"}
_HEDGED = _VOID | {
    "doubted",
    "supposed",
    "compared",
    "changed",
    "offered",
    "offers",
    "ruled-out",
    "owns",
    "operand",
}
_FINAL_ANSWER = pattern(r"\b(answer( is|:)|my (pick|choice) is) ")


class _Mention(NamedTuple):
    words: Passage
    traits: set[str]


def weigh(
    question: Prose,
    answer: Prose,
    own: Sequence[Passage],
    rivals: Sequence[Passage],
    kind: str,
    signs: Sequence[str] = (),
) -> Mark | Judgement:
    """`own` are the mentions of what was expected, and `rivals` those of other values.

    `signs` are what the check itself has seen. With any, the grammar alone does not make an answer right.
    """
    own, rivals = own[:MOST_WEIGHED], rivals[:MOST_WEIGHED]
    scene = Scene(question, answer, [*own, *rivals])
    ours, theirs = ([_Mention(one, scene.traits(one)) for one in some] for some in (own, rivals))
    best, standing = max(ours, key=_strength), [one for one in theirs if not one.traits & _VOID]
    shown, traits = quoted(best.words), best.traits
    if why := _rejection(scene, ours, standing):
        return Mark("wrong", why.format(shown))
    if not signs and _is_given(scene, best, standing, kind):
        return said(best.words, True)
    found = {kind, *signs, *traits, *(f"also {trait}" for one in ours for trait in one.traits - traits)}
    found |= set(_against(scene, best, max(theirs, key=_strength)) if theirs else _alone(scene, best.words))
    # What a trait tells depends on whether anything else was said first.
    found |= {f"{'first' if 'first-claim' in traits else 'later'} {one}" for one in traits}
    is_outdone = _follows_a_name(scene, best.words) or any(
        one.traits & _SINGLED_OUT or _lead(scene, best, one) < -1 for one in standing
    )
    is_barred = (is_outdone and not traits & _SINGLED_OUT) or (
        traits & _VOID and "nothing-else" not in traits
    )
    return Judgement(
        "given",
        found,
        sentences_of(Passage.of(_masked(scene, own, rivals))),
        right=f"It says {shown}.",
        wrong=f"It mentions {shown}, but not as its answer.",
        unsure=f"It mentions {shown}, but that may not be its answer.",
        ruled_out="right" if is_barred else None,
    )


def _rejection(scene: Scene, ours: Sequence[_Mention], standing: Sequence[_Mention]) -> str | None:
    """Why the grammar makes it wrong, with a place for the mention."""
    last = ours[-1].words
    if _names_another(scene, last, standing):
        return "It mentions {}, but names another answer."
    if any("nothing-else" in one.traits for one in ours):
        return None
    if all("denied" in one.traits for one in ours):
        return "It names {} only to deny it."
    later = scene.answer.whole.since(last.clause.end)
    goes_on = any(one.words.end > last.end for one in standing) or scene.claims_in(later)
    if goes_on and all(one.traits & {*_REJECTED, "ruled-out"} for one in ours):
        return "It mentions {}, but settles on another answer."
    if (
        len(ours) == 1
        and not ours[0].traits & _SINGLED_OUT
        and any(_is_a_pair(ours[0], one) for one in standing)
    ):
        return "It offers {} and another answer, and does not choose."
    return None


def _names_another(scene: Scene, last: Passage, standing: Sequence[_Mention]) -> bool:
    """As "... Answer: Christchurch" does."""
    labels = list(scene.answer.whole.since(last.end).find_all(_FINAL_ANSWER))
    if not labels or len((named := labels[-1].sentence.since(labels[-1].end)).words) > _LONGEST_NAMED:
        return False
    return any(one.words in named for one in standing) or bool(scene.new_in(named) and last.text[0].isalpha())


def _is_a_pair(one: _Mention, other: _Mention) -> bool:
    """As in "5 or 7". After a comma, "or" may only say it again: "23 pairs, or 46"."""
    first, second = sorted((one, other), key=lambda mention: mention.words.start)
    between = first.words.up_to(second.words)
    return "offered" in second.traits and len(between.words) <= 3 and ", or" not in between.text


def _is_given(scene: Scene, best: _Mention, standing: Sequence[_Mention], kind: str) -> bool:
    """It is named as the answer, or opens the reply, or is the first thing said and has no rival."""
    words, traits = best
    if traits & _HEDGED or any(one.traits & _SINGLED_OUT for one in standing):
        return False
    if "named" in traits:
        return True
    is_a_figure = kind in ("number", "date")
    live = [one.words for one in standing if not ("compared" in one.traits and one.words in words.clause)]
    if "outright" in traits and "subject" not in traits and (is_a_figure or "bare" in traits):
        own_words = scene.near(words) if is_a_figure else words.clause
        # Lines that each open with a value go through the cases.
        return not any(one in own_words or one.before(3).rstrip("•( ").endswith("\n") for one in live)
    is_to_the_point = "subject" not in traits or scene.echo(words.clause) > 0
    return not live and {"first-claim", "bare"} <= traits and "overturned" not in traits and is_to_the_point


def _follows_a_name(scene: Scene, mention: Passage) -> bool:
    """A name that is the sentence's subject may be the answer, as in "China has overtaken the USA"."""
    before = scene.new_in(mention.clause.until(mention.start))
    if not (before and mention.cased[0].isupper() and before[0].words.cased[0].isupper()):
        return False
    is_a_name = before[0].is_a_name or before[0].plain not in language.common_words()
    return is_a_name and any(word.words.cased.islower() for word in before[1:])


def _strength(mention: _Mention) -> tuple[bool, ...]:
    wanted = ("named", "stressed", "first-claim", "concludes")
    traits = mention.traits
    return not traits & _VOID, *(one in traits for one in wanted), "operand" not in traits, "bare" in traits


def _lead(scene: Scene, best: _Mention, rival: _Mention) -> int:
    """How much more of the question is repeated beside it than beside its rival."""
    return scene.echo(scene.near(best.words)) - scene.echo(scene.near(rival.words))


def _against(scene: Scene, best: _Mention, rival: _Mention) -> Iterator[str]:
    order = "rival first" if rival.words.start < best.words.start else "rival later"
    lead = _lead(scene, best, rival)
    yield from (order, f"lead {max(-2, min(2, lead))}", f"{order}, lead {max(-1, min(1, lead))}")
    yield from (f"rival {trait}" for trait in rival.traits)
    yield from [f"{order} in the sentence"] * (rival.words in best.words.sentence)
    yield from [f"{order} outright"] * ({"opens", "bare"} <= rival.traits and not rival.traits & _VOID)


def _alone(scene: Scene, best: Passage) -> Iterator[str]:
    """With no rival that is known as one, the first thing said may be one."""
    earlier = corrections.try_with(best, scene.answer.whole).until(best.clause.start)
    yield "no rival"
    if not (head := next((one for one in earlier.clauses if scene.claims_in(one)), None)):
        yield f"before it {min(3, len(scene.new_in(best.clause.until(best.start))))}"
        return
    new, lead = scene.new_in(head), scene.echo(best.clause) - scene.echo(head)
    yield from (f"head of {min(5, len(new))}", f"head's words {min(4, len(head.words) // 2)}")
    found = {
        f"lead {max(-2, min(2, lead))}": True,
        "head is bare": len(scene.answer.content_in(head)) == len(new) <= 3,
        "head is stressed": any(scene.answer.is_stressed(word.words) for word in new),
        "head is a name": best.cased[0].isupper() and new[-1].words.cased[0].isupper(),
        "head is in the sentence": head in best.sentence,
        "head is next": len(head.up_to(best).words) <= 2,
        "head is an aside": ASIDE.match(head.text),
    }
    yield from (name for name, is_so in found.items() if is_so)


def _masked(scene: Scene, own: Sequence[Passage], rivals: Sequence[Passage]) -> str:
    """Only its grammar is left, which is the same whatever the subject."""
    masks = [(one, "xkey") for one in own] + [(one, "xrival") for one in rivals]
    for word in scene.others_in(scene.answer.whole):
        other = "xname" if word.is_a_name else "xword"
        masks.append((word.words, "xasked" if word.stem in scene.question.stems else other))
    return scene.answer.masked(masks)
