"""Stands in for Pyodide's event loop and its installer of packages, which the page never uses.

Pyodide would import both as it starts, and with them asyncio, ssl, subprocess and dozens of other modules.
"""

import importlib
import sys
from types import ModuleType

_held: list[object] = []


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def _hold_what_they_would() -> None:
    """Pyodide makes a snapshot only if Python holds these JavaScript objects, in this order."""
    _held.append(importlib.import_module("pyodide_js._api").scheduleCallback)
    _held.append(importlib.import_module("pyodide_js").loadedPackages)


_stand_in("asyncio", get_event_loop=None)
_stand_in("pyodide.webloop", _initialize_event_loop=_hold_what_they_would)
# Pyodide calls the folders' __str__ from JavaScript, so they cannot be strings.
_stand_in("pyodide._package_loader", SITE_PACKAGES=[], DSO_DIR=[], init_loaded_packages=lambda: None)
