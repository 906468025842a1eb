"""The instruments. Nothing outside an instrument's own folder names it: it asks here."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scorer.core.instrument import Instrument

# Each id with its package. The first is the default, to which a plain reply belongs.
PACKAGES = {
    "tdb": "scorer.tdb",
    "agency": "scorer.agency",
    "ladder": "scorer.ladder",
    "questions": "scorer.questions",
}


def default_id() -> str:
    return next(iter(PACKAGES))


def name(instrument_id: str) -> str:
    """As people write it."""
    return str(part(instrument_id, "kinds").NAME)


def instrument(instrument_id: str) -> "Instrument":
    found: Instrument = part(instrument_id, "plugin").INSTRUMENT
    return found


def part(instrument_id: str, name: str) -> ModuleType:
    """A module of an instrument's package, such as "host.commands"."""
    return import_module(f"{PACKAGES[instrument_id]}.{name}")


def parts(name: str) -> dict[str, ModuleType]:
    """By id, of the instruments that have this module."""
    return {one: part(one, name) for one in PACKAGES if has_part(one, name)}


def has_part(instrument_id: str, name: str) -> bool:
    """A page has the whole of its own instrument, but of most others only their `kinds`."""
    return instrument_id in PACKAGES and find_spec(f"{PACKAGES[instrument_id]}.{name}") is not None
