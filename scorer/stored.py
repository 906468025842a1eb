"""The results in any file that TDB Scorer wrote: a run, saved results or a history export."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from scorer import history, runs
from scorer.core import json_lines, registry
from scorer.core.instrument import Entry, Grader
from scorer.core.kinds import HISTORY, Kind
from scorer.core.run_log import replay
from scorer.core.times import in_utc

ORIGIN = {"file": str, "model": str, "repeat": int, "time": str, "chat": str, "system": str}


@dataclass(frozen=True)
class Stored:
    entries: list[Entry]
    problems: list[str]

    @classmethod
    def of(cls, outcomes: Iterable[Entry | str]) -> "Stored":
        found = list(outcomes)
        return cls(
            [one for one in found if isinstance(one, Entry)], [one for one in found if isinstance(one, str)]
        )


def entries_in(text: str, kind: Kind, runs_of: str | None = None) -> Stored:
    """Of a history's runs, which are slow to score, only those of that instrument. Raises ValueError."""
    if kind.is_run:
        run = runs.read_run(text)
        return Stored(run.scored(), run.problems())
    if kind is HISTORY:
        saved = history.read_history(text)
        return Stored.of(
            [*(one for record in saved.records for one in _recorded(record, runs_of)), *saved.problems]
        )
    if grader := history.grader_of(kind.instrument):
        return Stored.of(_results(text, grader))
    raise kind.refusal()


def _recorded(record: history.Record, runs_of: str | None) -> Iterator[Entry | str]:
    content, grader = record.content, history.grader_of(record.instrument)
    if grader and record.summary:
        result = grader.result_from(content["result"]) if "result" in content else None
        yield Entry(
            record.summary,
            result,
            content.get("text", ""),
            record.model,
            time=record.time,
            marks={"record": record.id},
        )
    elif record.instrument == runs_of:
        kind, start = registry.part(runs_of, "kinds").RUN, registry.instrument(runs_of).start_run
        try:
            run = replay(kind, json_lines.as_objects(content.get("lines")), start)
        except ValueError as error:
            yield f"A run of {record.model} was left out: {error}"
        else:
            yield from (replace(one, model=record.model) for one in run.scored())


def _results(text: str, grader: Grader) -> Iterator[Entry | str]:
    """One a line, in a list, or pretty-printed as the page saves one. A bad line costs only itself."""
    lines = [(item.line, one) for item in json_lines.records(text) for one in item.objects]
    if not any("schema" in json_lines.as_object(data) for _, data in lines):
        raise ValueError("These results are damaged. Give one whole result, or one on each line.")
    for number, data in lines:
        try:
            yield _saved_entry(data, grader)
        except ValueError as error:
            yield f"Line {number} was left out: {error}"


def _saved_entry(data: Any, grader: Grader) -> Entry:
    if not isinstance(data, dict):
        raise ValueError("It is not a whole JSON object.")
    if "results" in data:
        raise ValueError("It is the report of a run. Give the run file itself.")
    result = grader.result_from(data)
    summary = grader.summary_from(result.summary().to_dict())  # a summary is checked more strictly
    origin = {key: data[key] for key, kind in ORIGIN.items() if type(data.get(key)) is kind}
    if "time" in origin:
        origin["time"] = in_utc(origin["time"], "seconds")
    return Entry(summary, result, **origin)
