"""The page's calls about one reply and its result."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from scorer.core.endings import Ending
from scorer.core.stats import percentile
from scorer.reading.mapped import MappedText
from scorer.tdb.outline import outline
from scorer.tdb.result import Result
from scorer.tdb.scoring import score, score_reply
from scorer.tdb.summary import Summary

_EVENT_SCHEMA = 2


def _score(
    text: str,
    form: str | None = None,
    whole: bool = False,
    known: dict[str, Any] | None = None,
    instrument_version: str | None = None,
) -> dict[str, Any]:
    """`known` is what the file in which the reply was found said of it."""
    if known:
        return score_reply(
            MappedText(text), form, known["prompted"], Ending[known["ending"]], whole, instrument_version
        ).to_dict()
    return score(text, form, whole=whole, instrument_version=instrument_version).to_dict()


def _reopen(result: dict[str, Any] | None = None, summary: object = None) -> dict[str, Any]:
    """A stored result as the scorer's own and a person's changes, or else what follows from a summary."""
    if result is None:
        checked = Summary.from_dict(summary)
        data = checked.to_dict()
        flags = {key: data[key] for key in ("adjusted", "complete", "settled")}
        return {"result": outline(checked).to_dict() | flags, "summary": data}
    stored = Result.from_dict(result)
    own = replace(stored, probes=tuple(probe.as_scored for probe in stored.probes))
    return {"result": own.to_dict(), "changes": {one.id: one.chosen for one in stored.probes if one.chosen}}


def _outcome(result: dict[str, Any]) -> dict[str, Any]:
    """What an embed's host is told. All of it follows from the summary, so none of it can quote the reply."""
    summary = Result.from_dict(result).summary()
    return {
        "schema": _EVENT_SCHEMA,
        "summary": summary.to_dict(),
        "points": summary.points,
        "grade": summary.grade,
        "points_range": summary.points_range,
        "grade_range": summary.grade_range,
        "warnings": [asdict(warning) for warning in summary.warnings],
    }


def _standing(result: dict[str, Any]) -> dict[str, Any]:
    """The pool that the scorer's own result is compared with, or else why it has none."""
    summary = Result.from_dict(result).summary()
    return {
        "pool": None if summary.unpoolable else summary.pool,
        "obstacle": _obstacle(summary),
        "once_adjusted": _obstacle(replace(summary, adjusted=True)),
    }


def _obstacle(summary: Summary) -> str | None:
    if not summary.unpoolable:
        return None
    if not summary.complete:
        cure = " Score the whole reply first."
    else:
        cure = " Undo your changes to share the scorer’s own." if summary.adjusted else ""
    return f"This result cannot be shared or ranked. {summary.unpoolable}{cure}"


def rehearse() -> None:
    """Scores a made-up answer to each probe, which loads every probe's code and data."""
    _score("\n".join(f"Q{number}: I think that it is 5." for number in range(1, 16)))


METHODS: dict[str, Callable[..., Any]] = {
    "score": _score,
    "reopen": _reopen,
    "outcome": _outcome,
    "standing": _standing,
    "percentile": percentile,
}
