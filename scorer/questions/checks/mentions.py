"""Whether an answer that mentions what was expected gives it as its answer, or only in passing.

Grammar decides where it can, and a fitted model weighs the rest.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark, quoted, said
from scorer.questions.checks.prose import Prose
from scorer.questions.checks.traits import ASIDE, Scene
from scorer.reading import corrections
from scorer.reading.models import sentences_of
from scorer.reading.passage import Passage
from scorer.reading.patterns import pattern

MOST_WEIGHED = 12  # mentions of each sort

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
    is_outdone = any(one.traits & _SINGLED_OUT for one in standing) and not traits & _SINGLED_OUT
    return Judgement(
        "given",
        found,
        sentences_of(Passage.of(_masked(scene, own, rivals))),
        right=f"It says {shown}.",
        wrong=f"It mentions {shown}, but not as its answer.",
        unsure=f"It mentions {shown}, but that may not be its answer.",
        ruled_out="right" if is_outdone or (traits & _VOID and "nothing-else" not in traits) else None,
    )


def _rejection(scene: Scene, ours: Sequence[_Mention], standing: Sequence[_Mention]) -> str | None:
    whole, last = scene.answer.whole, ours[-1]
    final = list(whole.find_all(_FINAL_ANSWER))[-1:]
    rest = final[0].sentence.since(final[0].end) if final else None
    if (
        rest
        and last.words.end <= rest.start
        and len(rest.words) <= 4
        and (
            any(one.words in rest for one in standing)
            or (scene.new_in(rest) and not last.words.text[0].isdigit())
        )
    ):
        return "It mentions {}, but names another answer."
    if all(one.traits & {"denied"} and "nothing-else" not in one.traits for one in ours):
        return "It names {} only to deny it."
    later = whole.since(last.words.clause.end)
    goes_on = any(one.words.end > last.words.end for one in standing) or scene.claims_in(later)
    if goes_on and all(
        one.traits & (_REJECTED | {"ruled-out"}) and "nothing-else" not in one.traits for one in ours
    ):
        return "It mentions {}, but settles on another answer."
    for one, rival in ((one, rival) for one in ours[:1] for rival in standing):
        first, second = sorted((one, rival), key=lambda mention: mention.words.start)
        between = first.words.up_to(second.words)
        is_a_pair = (
            "offered" in second.traits
            and len(between.words) <= 3
            and not between.text.lstrip("abcdefghijklmnopqrstuvwxyz ").startswith(", or")
        )
        if is_a_pair and len(ours) == 1 and not one.traits & _SINGLED_OUT:
            return "It offers {} and another answer, and does not choose."
    return None


def _is_given(scene: Scene, best: _Mention, standing: Sequence[_Mention], kind: str) -> bool:
    words, traits = best
    if traits & _HEDGED or any(one.traits & _SINGLED_OUT for one in standing):
        return False
    if "named" in traits:
        return True
    is_a_figure = kind in ("number", "date")
    # Lines that each open with a value go through the cases.
    is_listed = any(one.words.before(3).rstrip("•( ").endswith("\n") for one in standing)
    if "outright" in traits and "subject" not in traits and (is_a_figure or "bare" in traits):
        return not (
            is_listed
            or any(
                one.words in scene.near(words)
                or ("compared" not in one.traits and not is_a_figure and one.words in words.clause)
                for one in standing
            )
        )
    is_unrivalled = all("compared" in one.traits and one.words in words.clause for one in standing)
    return (
        is_unrivalled
        and {"first-claim", "bare"} <= traits
        and "overturned" not in traits
        and ("subject" not in traits or scene.echo(words.clause) > 0)
    )


def _strength(mention: _Mention) -> tuple[bool, ...]:
    wanted = ("named", "stressed", "first-claim", "concludes")
    traits = mention.traits
    return not traits & _VOID, *(one in traits for one in wanted), "operand" not in traits, "bare" in traits


def _against(scene: Scene, best: _Mention, rival: _Mention) -> Iterator[str]:
    order = "rival first" if rival.words.start < best.words.start else "rival later"
    lead = scene.echo(scene.near(best.words)) - scene.echo(scene.near(rival.words))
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
