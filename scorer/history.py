"""The page's saved results, and the file in which they are exported. docs/history.md gives the format."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from scorer.core import json_lines, registry
from scorer.core.digests import digest
from scorer.core.instrument import Grader, Result, Summary
from scorer.core.kinds import HISTORY, kind_of
from scorer.core.times import in_utc

MAX_CHARACTERS = 50_000_000
MAX_NAME = 200

_ID = re.compile(r"[A-Za-z0-9_-]{1,80}")
_OWN_ID = re.compile(r"([0-9a-f]{24})(-[0-9a-f]{8})?")


@dataclass(frozen=True)
class Record:
    """One saved result. A run's lines, and an unknown instrument's record, are carried with no summary."""

    id: str
    time: str
    instrument: str
    model: str
    summary: Summary | None
    content: Mapping[str, Any]  # every other key, as JSON

    @classmethod
    def of(cls, result: Result, text: str, model: str, time: str, occasion: str = "") -> "Record":
        """The id follows from the reply and the name, so saving twice gives one record.

        `occasion` tells apart the repeats of a run, which may be the same word for word.
        """
        summary = result.summary()
        content = {"summary": summary.to_dict(), "result": result.to_dict(), "text": text}
        reply = reply_of(summary.form, text, occasion)
        return cls(reply, in_utc(time), summary.instrument, model, summary, content).named(model)

    @property
    def reply(self) -> str:
        return reply_in(self.id)

    def named(self, model: str) -> "Record":
        name = _name(model)
        return replace(self, id=f"{self.reply}-{digest(name.casefold())[:8]}", model=name)

    def without_reply(self) -> "Record":
        """A result quotes the reply, so it goes with the text."""
        kept = {key: value for key, value in self.content.items() if key not in ("result", "text")}
        return replace(self, content=kept)

    def to_dict(self) -> dict[str, Any]:
        head = {"id": self.id, "time": self.time, "instrument": self.instrument, "model": self.model}
        return {**head, **self.content}

    @classmethod
    def from_dict(cls, data: object) -> "Record":
        """Raises ValueError."""
        if not isinstance(data, Mapping):
            raise ValueError("It is not an object.")
        head = ("id", "time", "instrument", "model")
        for key in head:
            if not isinstance(data.get(key), str):
                raise ValueError(f"Its {key} is missing, or is not text.")
        for key in ("id", "instrument"):
            if not _ID.fullmatch(data[key]):
                raise ValueError(f"Its {key} must be 1 to 80 letters, digits, hyphens or underscores.")
        content = {key: value for key, value in data.items() if key not in head}
        summary = None
        instrument = data["instrument"].lower()
        if grader := grader_of(instrument):
            summary = grader.summary_from(content.get("summary"))
            if "result" in content or "text" in content:
                checked = _result_for(grader, summary, content).to_dict()
                content["result"] = _without_newer_keys(checked, content["result"])
        return cls(data["id"], in_utc(data["time"]), instrument, _name(data["model"]), summary, content)


@dataclass(frozen=True)
class History:
    records: tuple[Record, ...]  # oldest first
    problems: tuple[str, ...]  # a sentence for each record that was left out

    def by_model(self) -> dict[str, list[Record]]:
        """The records that have a summary. Names are matched in any letter case."""
        names: dict[str, str] = {}
        models: dict[str, list[Record]] = {}
        for record in self.records:
            if record.summary:
                models.setdefault(names.setdefault(record.model.casefold(), record.model), []).append(record)
        return models


def grader_of(instrument_id: str) -> Grader | None:
    """None where the instrument is unknown here, or saves runs and not results."""
    known = registry.has_part(instrument_id, "plugin") and registry.instrument(instrument_id)
    return known if isinstance(known, Grader) else None


def reply_of(form: str, text: str, occasion: str = "") -> str:
    """The part of an id that stays when its record is renamed."""
    return digest(json.dumps([form, "".join(text.split()), occasion]))


def reply_in(record_id: str) -> str:
    """An id that another program made stands for a reply of its own."""
    own = _OWN_ID.fullmatch(record_id)
    return own[1] if own else digest(record_id)


def is_history(text: str) -> bool:
    """True of a damaged export too, so that it is refused as one and not scored as a reply."""
    return kind_of(text) is HISTORY


def read_history(text: str) -> History:
    """Raises ValueError for a file that cannot be read. A bad record costs only itself."""
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"This file is over the limit of {MAX_CHARACTERS:,} characters. Split its records.")
    if not is_history(text):
        raise ValueError("This is not a history export. Make one with “Export”, under History on the page.")
    decoder = json.JSONDecoder(parse_float=_finite, parse_constant=_refuse_number, strict=False)
    items = json_lines.records(text, decoder)
    exports = [one for item in items for one in item.objects]
    if not exports or any(json_lines.as_object(one).get("format") != HISTORY.format for one in exports):
        fault = next((f" ({item.fault})" for item in items if item.fault), "")
        raise ValueError(f"This history export is damaged or cut short{fault}. Export it again.")
    saved = [HISTORY.opened(export).get("records") for export in exports]  # several, if they were joined
    if not all(isinstance(records, list) for records in saved):
        raise ValueError("This history export has no list of records. Export it again.")
    return read_records([record for records in saved for record in records or ()])


def read_records(items: list[Any]) -> History:
    """Of records with one id, the first counts."""
    records: dict[str, Record] = {}
    problems = []
    for number, item in enumerate(items, 1):
        try:
            record = Record.from_dict(item)
            records.setdefault(record.id, record)
        except ValueError as error:
            problems.append(f"Record {number} was left out: {error}")
    return History(tuple(sorted(records.values(), key=lambda record: record.time)), tuple(problems))


def write_history(records: list[Mapping[str, Any]]) -> str:
    """One record a line, unchecked: an export also rescues what this scorer cannot read."""
    lines = ",\n".join(json.dumps(record) for record in records)
    return f'{json.dumps(HISTORY.head)[:-1]}, "records": [\n{lines}\n]}}\n'


def _result_for(grader: Grader, summary: Summary, content: Mapping[str, Any]) -> Result:
    if not (isinstance(content.get("result"), Mapping) and isinstance(content.get("text"), str)):
        raise ValueError("A kept reply needs both its result and its text.")
    result = grader.result_from(content["result"])
    if result.summary() != summary:
        raise ValueError("Its result and its summary disagree.")
    return result


def _without_newer_keys(checked: Any, stored: Any) -> Any:
    """So that an older record is exported as it was imported."""
    if checked == stored:
        return checked
    if isinstance(checked, dict) and isinstance(stored, dict):
        return {
            key: _without_newer_keys(value, stored[key]) for key, value in checked.items() if key in stored
        }
    if isinstance(checked, list) and isinstance(stored, list) and len(checked) == len(stored):
        return list(map(_without_newer_keys, checked, stored))
    return checked


def _name(model: str) -> str:
    name = " ".join(model.split())
    if not 0 < len(name) <= MAX_NAME:
        raise ValueError(f"Name the model, in 1 to {MAX_NAME} characters.")
    return name


def _finite(number: str) -> float:
    return float(number) if abs(float(number)) != float("inf") else _refuse_number(number)


def _refuse_number(number: str) -> NoReturn:
    """Python reads NaN and infinity, but a browser could not read them back."""
    raise ValueError(f"{number[:20]} is not a finite number")
