"""The call by which a page that keeps runs opens a file."""

from scorer.core import json_lines
from scorer.core.json_lines import Json
from scorer.core.kinds import HISTORY, kind_of
from scorer.runs import read_run


def _open(text: str, instrument: str) -> Json:
    """The lines of one of its own runs. Of any other file it says only what kind that is."""
    kind = kind_of(text)
    if not (kind and kind.is_run and kind.instrument == instrument):
        return {"kind": kind.instrument if kind and kind.is_run else "export" if kind is HISTORY else "other"}
    read_run(text)
    lines = json_lines.parse(text)
    for line in lines:
        json_lines.to_line(line)  # refuses NaN, which a browser could not read
    return {"kind": "run", "lines": lines}


METHODS = {"open": _open}
