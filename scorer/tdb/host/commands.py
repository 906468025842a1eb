"""The options by which `tdb compare` chooses among TDB's results."""

from scorer.tdb.definition import definition, instrument_versions
from scorer.tdb.forms import codes
from scorer.tdb.summary import MODES

FILTERS = {
    "instrument_version": instrument_versions(),
    "level": codes.LEVELS,
    "mode": MODES,
    "form_version": [str(version) for version in range(1, definition()["form_version"] + 1)],
}
