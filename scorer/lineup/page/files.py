"""The page's calls that take files, and saved results, into a comparison."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from scorer import history
from scorer.core import json_lines, registry
from scorer.core.comparison import check_comparable
from scorer.core.digests import letters
from scorer.core.instrument import Entry
from scorer.core.json_lines import Json, Line
from scorer.core.kinds import COMPARISON, HISTORY, kind_of
from scorer.core.words import counted, listed
from scorer.lineup.comparison import Comparison, Step, comparison_of, opened
from scorer.lineup.page.pastes import candidate_lines, header, reply_line

_NOT_ITS_NAME = re.compile(
    r"(?: ?\(\d+\)|[ _-]+(?:reply|round|run|try)[ _-]?\d*)?(?:\.[A-Za-z]{1,5})?$", re.IGNORECASE
)
_NUMBER = re.compile(r"[ _-]?\d{1,2}$")


def _whole(text: str) -> list[Line] | None:
    """The lines of a comparison's own file."""
    if kind_of(text) is not COMPARISON:
        return None
    lines = json_lines.parse(text)
    comparison_of(lines)
    json.dumps(lines, allow_nan=False)  # which a browser could not read
    return lines


def _take(lines: list[Line], files: list[Json], step: Step | None) -> Json:
    """With no lines it starts a comparison. A file that is refused costs only itself.

    `step` is the paste that is being asked for, which a lone reply answers.
    """
    added: list[Line] = []
    problems: list[str] = []
    batch, asked = [file["name"] for file in files], step if len(files) == 1 else None
    for file in files:
        name, text = file["name"], file["text"]
        try:
            start = [] if lines or added else [_header_for(name, text)]
            comparison = comparison_of([*lines, *added, *start])
            if kind_of(text) or not comparison.forms:
                more, told = _of_results(comparison, name, text, _chatbot_of(name, batch))
            else:
                more, told = [reply_line(comparison, _step_for(comparison, name, asked), text, False)], []
        except ValueError as error:
            problems.append(f"{name}: {error}")
        else:
            added += [*start, *more]
            problems += [f"{name}: {one}" for one in told]
    return {"lines": added, "problems": problems}


def _chatbot_of(file: str, batch: list[str]) -> str:
    """A last number counts replies where the files have 1 and 2. Otherwise it is a version, as in gpt-4."""
    own, *others = (_NOT_ITS_NAME.sub("", one, count=1) or one for one in (file, *batch))
    stem = _NUMBER.sub("", own)
    numbers = {one[len(stem) :].strip(" _-") for one in others if _NUMBER.sub("", one) == stem}
    return stem if stem and numbers >= {"1", "2"} else own


def _header_for(name: str, text: str) -> Line:
    kind = kind_of(text)
    entries = opened(text).entries if kind else []
    if kind is HISTORY and not entries:
        raise ValueError("It holds no single results. Import it under History, and choose its runs here.")
    return header(entries[0].summary.instrument if entries else registry.default_id(), None, [name])


def _of_results(comparison: Comparison, name: str, text: str, called: str) -> tuple[list[Line], list[str]]:
    # A model may well give the same reply twice, but not the same run.
    if any(file.text == text and (kind_of(text) or file.name == name) for file in comparison.files):
        raise ValueError("It is in this comparison already.")
    found = opened(text, comparison.instrument)
    entries = [one for one in found.entries if one.summary.instrument == comparison.instrument]
    if not entries:
        held = {registry.name(one.summary.instrument) for one in found.entries}
        wanted = (
            f"It holds {listed(held)} results, and this compares {registry.name(comparison.instrument)} ones."
        )
        raise ValueError(wanted if held else " ".join(["It holds no result.", *found.problems]))
    known, owners = dict(comparison.all_names), {}
    for model in dict.fromkeys(one.model or "" for one in entries):
        title = model or called
        same = (number for number, one in known.items() if one.casefold() == title.casefold())
        owners[model.casefold()] = number = next(same, max(known, default=0) + 1)
        known.setdefault(number, title)
    _check_pool(comparison, entries)
    named = candidate_lines(known, comparison.all_names, may_join=True)
    return [*named, {"type": "file", "name": name, "text": text, "candidates": owners}], found.problems


def _check_pool(comparison: Comparison, entries: list[Entry]) -> None:
    """Now, while it can still be told which file is the odd one."""
    earlier = [one for own in comparison.models.values() for one in own]
    pools = [getattr(one.summary, "pool", {}) for one in (*earlier, *entries) if not one.summary.unpoolable]
    for pool in pools[1:]:
        check_comparable(pools[0], pool, ("an earlier result", "a later one"))


def _step_for(comparison: Comparison, name: str, asked: Step | None) -> Step:
    """The first open step of the chatbot that the file is named after."""
    named = [
        number for number, one in comparison.names.items() if letters(one) and letters(one) in letters(name)
    ]
    owner = max(named, key=lambda number: len(comparison.names[number]), default=None)
    if asked and owner in (None, asked[1]):
        return asked[0], asked[1], asked[2]
    if owner is None:
        names = listed(comparison.names.values(), "or")
        raise ValueError(f"Its name does not say whose reply it is. Name it after {names}.")
    step = next((one for one in comparison.steps if one[1] == owner and one not in comparison.replies), None)
    if not step:
        raise ValueError(f"{comparison.names[owner]} has a reply in every round. Add a round first.")
    return step


def _saved(records: list[Any]) -> list[Json]:
    """What this browser has saved, as one group for each test, model and pool."""
    groups: dict[tuple[str, ...], Json] = {}
    for record, pool in _comparable(records):
        key = (record.instrument, record.model.casefold(), *pool)
        group = groups.setdefault(
            key, {"test": registry.name(record.instrument), "model": record.model, "pool": pool, "ids": []}
        )
        group["ids"].append(record.id)
    return [
        one | {"about": " · ".join([counted(len(one["ids"]), "result"), *one["pool"]])}
        for one in groups.values()
    ]


def _comparable(records: list[Any]) -> Iterator[tuple[history.Record, list[str]]]:
    for record in history.read_records(records).records:
        if record.summary:
            yield record, [value for value in record.summary.pool.values() if not value.isdigit()]
        elif registry.has_part(record.instrument, "standing"):
            yield record, []


def _take_saved(groups: list[list[Json]]) -> Json:
    instrument = groups[0][0]["instrument"]
    files = [
        {"name": f"Saved results of {one[0]['model']}", "text": history.write_history(list(one))}
        for one in groups
    ]
    start = header(instrument, None, [one[0]["model"] for one in groups])
    taken = _take([start], files, None)
    return taken | {"lines": [start, *taken["lines"]] * bool(taken["lines"])}


METHODS: dict[str, Callable[..., Any]] = {
    "whole": _whole,
    "take": _take,
    "saved": _saved,
    "take_saved": _take_saved,
}
