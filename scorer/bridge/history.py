"""The page's calls about saved results and run files."""

from collections.abc import Callable, Sequence
from typing import Any

from scorer.bridge.graders import grader_named, summary_from
from scorer.core import registry
from scorer.core.digests import prompt_name
from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry, Summary
from scorer.core.json_lines import Json
from scorer.core.kinds import HISTORY, kind_of
from scorer.core.shown import written
from scorer.history import MAX_NAME, History, Record, read_history, read_records, write_history
from scorer.runs import read_run


def _overview(records: list[Any]) -> Json:
    history = read_records(records)
    return {
        "series": _all_series(history),
        "others": sum(record.summary is None for record in history.records),
        "unreadable": len(history.problems),
    }


def _all_series(history: History) -> list[Json]:
    """One for each model and pool, the most recently tested first."""
    found = []
    for model, records in history.by_model().items():
        pools: dict[str, list[tuple[Record, Summary]]] = {}
        for record in records:
            if record.summary:
                pools.setdefault(_pool_key(record.summary), []).append((record, record.summary))
        found += [_series(model, pairs) for pairs in pools.values()]
    return sorted(found, key=lambda series: series["entries"][-1]["time"], reverse=True)


def _pool_key(summary: Summary) -> str:
    return " ".join([summary.instrument, *summary.pool.values()])


def _series(model: str, pairs: Sequence[tuple[Record, Summary]]) -> Json:
    first = pairs[0][1]
    grader = grader_named(first.instrument)
    try:
        description = written(grader.describe([summary for _, summary in pairs]))
    except ComparisonError:
        description = None  # each entry says why it does not count
    entries = [
        {"id": record.id, "time": record.time, "summary": summary.to_dict(), "unpoolable": summary.unpoolable}
        | grader.figures(summary)
        for record, summary in pairs
    ]
    return {
        "key": f"{_pool_key(first)} {model.casefold()}",
        "model": model,
        "instrument": first.instrument,
        "pool": _pool_key(first),
        **first.pool,
        "entries": entries,
        "description": description,
    }


def _compare(before: list[Json], after: list[Json]) -> Any:
    instruments = {one.get("instrument") for one in (*before, *after)} or {registry.default_id()}
    if len(instruments) > 1:
        raise ComparisonError("These results are of different instruments, which measure different things.")
    first, second = ([Entry(summary_from(one)) for one in side] for side in (before, after))
    return written(grader_named(*instruments).compare(first, second).data)


def _open(text: str, instrument: str = registry.default_id()) -> Json | None:
    """An export, or a run file of the page's own instrument. Of another's run it says only whose it is."""
    kind = kind_of(text)
    if kind and kind.is_run:
        return _run(text) if kind.instrument == instrument else {"kind": kind.instrument}
    return _import(text) if kind is HISTORY else None


def _import(text: str) -> Json:
    history = read_history(text)
    records = [record.to_dict() for record in history.records]
    return {"kind": "export", "records": records, "problems": list(history.problems)}


def _run(text: str) -> Json:
    run = read_run(text)
    system = next((one.system for one in run.scored()), None)
    # A record has no place for a system prompt, so its name keeps it out of the plain model's mean.
    model = f"{run.model[: MAX_NAME - 30]} (system prompt {prompt_name(system)})" if system else run.model
    records = tuple(
        Record.of(one.result, one.text, model, str(one.time), f"{one.repeat} {one.time}")
        for one in run.scored()
    )
    series = _all_series(History(records, ()))
    numbers = {record.id: one.repeat for record, one in zip(records, run.scored(), strict=True)}
    for one in series:
        one["key"] = f"run {one['key']}"
        for entry in one["entries"]:
            entry["repeat"] = numbers[entry["id"]]
    return {
        "kind": "run",
        "model": model,
        "records": [record.to_dict() for record in records],
        "series": series,
        "problems": run.problems(),
    }


METHODS: dict[str, Callable[..., Any]] = {
    "overview": _overview,
    "compare": _compare,
    "open": _open,
    "import": _import,
    "export": write_history,
}
