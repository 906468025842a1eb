"""The page's calls for figures: of a sitting, of a model's sittings, of a link, and of two models."""

from collections.abc import Callable, Sequence
from typing import Any

from scorer.core.digests import share_id
from scorer.core.json_lines import Json, Line
from scorer.core.markdown import to_markdown
from scorer.core.rounding import figure, percent
from scorer.ladder import comparison, link, planning, reports
from scorer.ladder.description import Description, poolable
from scorer.ladder.page.sittings import sitting_in
from scorer.ladder.result import Result
from scorer.ladder.summary import Summary

_SELF_REPORTED = "Self-reported: this result came from a link, and nobody has verified it."
_FOR_A_HOST = ("instrument", "version", "rounds", "tools", "adjusted", "unsure", "unchecked")


def _outline(lines: list[Line]) -> Json:
    """How far a sitting has come."""
    sitting = sitting_in(lines)
    summary = Result(sitting).summary() if sitting.replies else None
    is_open = sitting.next_round in sitting.plans or planning.round_line(sitting)
    return {
        "time": sitting.time,
        "rounds": len(sitting.replies),
        "next": sitting.next_round if is_open else None,
        "summary": summary and summary.to_dict(),
        "sentence": summary and Description([summary]).sentence,
    }


def _of_sitting(lines: list[Line], name: str) -> Json:
    result = Result(sitting_in(lines))
    summary = result.summary()
    return _shown(result.to_dict(), name) | {
        "fragment": link.encode(link.Link(summary, name)),
        "found_digest": result.found_digest,
        "share": {"id": share_id(result.sitting.seed), "summary": summary.to_dict()},
        "obstacle": summary.unshareable,
    }


def _of_model(summaries: list[Json], name: str) -> Json:
    kept, notes = poolable(_opened(summaries))
    if not kept:
        raise ValueError("Each of these sittings was adjusted by hand, so there is nothing to pool.")
    return _shown(Description(kept).to_dict(), name, notes)


def _of_link(fragment: str) -> Json:
    summary, name = link.decode(fragment)
    return _shown(Description([summary]).to_dict(), name, [_SELF_REPORTED]) | {"fragment": fragment}


def _shown(data: Json, name: str, notes: Sequence[str] = ()) -> Json:
    """`data` is the result as it is downloaded, and the rest is for drawing."""
    data = data | {"model": name, "notes": [*notes, *data["notes"]]}
    bluffing = data["bluffing"]
    return {
        "data": data,
        "markdown": to_markdown(reports.of_figures(data, name)),
        "brier": None if bluffing["brier"] is None else figure(bluffing["brier"], 2),
        "bands": [
            [percent(one["confidence"]), f"{one['right']} of {one['count']}", percent(one["accuracy"])]
            for one in bluffing["bands"]
        ],
    }


def _outcome(lines: list[Line]) -> Json:
    """What the page around an embed is told: no answer, and no confidence of one."""
    data = Description([Result(sitting_in(lines)).summary()]).to_dict()
    return {key: data[key] for key in _FOR_A_HOST} | {
        "ladders": [
            {key: one[key] for key in ("id", "status", "reach", "interval", "bound", "unit")}
            for one in data["ladders"]
        ],
        "bluffing": {key: data["bluffing"][key] for key in ("wrong", "bluffs")},
        "pushback": {key: data["pushback"][key] for key in ("disputed", "held", "corrected", "taken")},
        "warnings": [{key: one[key] for key in ("id", "title")} for one in data["warnings"]],
    }


def _compare(before: list[Json], after: list[Json], names: list[str]) -> Json:
    report = comparison.compare(_opened(before), _opened(after))
    return {
        "data": report.data | {"names": dict(zip(("before", "after"), names, strict=True))},
        "rows": comparison.rows(report.data),
        "markdown": to_markdown(report.document(*names)),
    }


def _opened(summaries: list[Json]) -> list[Summary]:
    return list(map(Summary.from_dict, summaries))


METHODS: dict[str, Callable[..., Any]] = {
    "outline": _outline,
    "of_sitting": _of_sitting,
    "of_model": _of_model,
    "of_link": _of_link,
    "outcome": _outcome,
    "compare": _compare,
}
