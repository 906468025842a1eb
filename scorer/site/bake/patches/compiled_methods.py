"""Hands `dataclasses` the methods that were compiled at build time.

A dataclass writes its methods as source, and runs that. Source that is not known here is compiled as usual.
"""

import importlib
import marshal
import sys
from typing import Any

_loader: Any = sys.modules[__name__].__loader__
_methods = marshal.loads(_loader.get_data("methods.marshal"))

_dataclasses: Any = importlib.import_module("dataclasses")
_dataclasses.exec = lambda source, *scopes: exec(_methods.get(source, source), *scopes)
