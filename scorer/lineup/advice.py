"""Which model to choose, in plain words. Critical warnings weigh first, and noise decides nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from scorer.core.standing import Outcome, Standing
from scorer.core.words import listed

Verdict = Literal["winner", "safer", "all-warned", "doubtful", "tie", "too-few", "unranked"]
Outcomes = Mapping[tuple[str, str], Outcome]


@dataclass(frozen=True)
class Advice:
    verdict: Verdict
    headline: str
    reasons: Sequence[str]
    choice: str | None = None


def is_warned(standing: Standing) -> bool:
    return any(not warning.possible for warning in standing.warnings or ())


def advise(ranked: Mapping[str, Standing], outcomes: Outcomes, absent: Sequence[str]) -> Advice:
    """`ranked` has the best first. `absent` names the models that have no result to show."""
    warned = [name for name, one in ranked.items() if is_warned(one)]
    field = [name for name in ranked if name not in warned] or warned
    first, *rest = field
    told = list(_warnings(ranked))

    def those(*wanted: Outcome, among: Sequence[str] = rest) -> list[str]:
        return [name for name in among if outcomes[first, name] in wanted]

    if "unranked" in outcomes.values():
        why = "They were not tested like with like: their judges differ, or a run lacks verdicts."
        return Advice("unranked", "No winner: these results cannot be ranked.", [*told, why])
    if absent or any(ranked[name].lacks for name in field) or those("too-few"):
        return Advice(
            "too-few",
            "No winner yet: there are too few results to tell.",
            [*told, *_so_far(ranked, field, absent)],
        )
    below = those("better")
    beaten = [f"{first} scores clearly higher than {listed(below)}."] * bool(below)
    level = those("noise", "mixed", "worse")
    if field is warned:
        apart = [f"The scores cannot tell {listed([first, *level])} apart."] * bool(level)
        return Advice(
            "all-warned", "None is recommended: each has a critical warning.", [*told, *beaten, *apart]
        )
    if level:
        why = (
            "Each is ahead on something."
            if those("mixed", "worse")
            else "The gap could be noise. More results may part them."
        )
        return Advice(
            "tie", f"The results cannot tell {listed([first, *level])} apart.", [*told, *beaten, why]
        )
    if doubts := list(_doubts(first, ranked[first], those("doubtful"))):
        return Advice("doubtful", f"{first} leads, but that is not certain yet.", [*told, *beaten, *doubts])
    if higher := [name for name in warned if outcomes[name, first] in ("better", "doubtful")]:
        scores = "scores" if len(higher) == 1 else "score"
        headline = f"{first} is the safer choice, though {listed(higher)} {scores} higher."
        return Advice("safer", headline, [*told, *beaten], first)
    clean = [f"{first} is the only one with no critical warning."] * (not rest)
    return Advice("winner", f"Choose {first}.", [*told, *clean, *beaten], first)


def _warnings(ranked: Mapping[str, Standing]) -> Iterator[str]:
    """Models with the same warnings share a sentence."""
    groups: dict[tuple[str, ...], list[str]] = {}
    for name, one in ranked.items():
        if titles := tuple(warning.title.lower() for warning in one.warnings or () if not warning.possible):
            groups.setdefault(titles, []).append(name)
    for titles, names in groups.items():
        what = "a critical warning" if len(titles) == 1 else "critical warnings"
        yield f"{listed(names)} {'has' if len(names) == 1 else 'have'} {what}: {listed(titles)}."


def _so_far(ranked: Mapping[str, Standing], field: Sequence[str], absent: Sequence[str]) -> Iterator[str]:
    best = [name for name in field if ranked[name].order == ranked[field[0]].order]
    among = " of those with no critical warning" * (len(field) < len(ranked))
    if len(best) > 1:
        yield f"So far {listed(best)} are level."
    elif len(field) > 1:
        yield f"So far {field[0]} is the highest{among}, but that could be luck."
    if absent:
        yield f"There is no result yet for {listed(absent)}."
    if needed := next((one.lacks for one in ranked.values() if one.lacks), None):
        yield f"For a winner, each needs {needed}."


def _doubts(name: str, standing: Standing, close: Sequence[str]) -> Iterator[str]:
    if standing.warnings:
        titles = listed(one.title.lower() for one in standing.warnings)
        yield f"{name} may have a critical warning: {titles}. Check that first."
    if standing.unchecked:
        yield f"{name} left out what a critical warning is checked on, so one cannot be ruled out."
    if close:
        yield f"Its lead over {listed(close)} rests on unsure answers, or on results that are left out."
