"""Hands `re` the patterns that were compiled at build time.

It leans on the insides of `re`. That is safe, as the very same interpreter compiled them. Any other pattern
is compiled as usual.
"""

import importlib
import marshal
import sys
from typing import Any

_loader: Any = sys.modules[__name__].__loader__
_patterns, _planes = marshal.loads(_loader.get_data("patterns.marshal"))

_bytes = bytearray(sum(map(len, _planes)))
for _place, _plane in enumerate(_planes):
    _bytes[_place :: len(_planes)] = _plane
_code = memoryview(_bytes).cast("I")
del _planes, _plane

_compiler: Any = importlib.import_module("re._compiler")
_plain = _compiler.compile


def _compile(pattern: Any, flags: int = 0) -> Any:
    if (pattern, flags) not in _patterns:
        return _plain(pattern, flags)
    all_flags, (start, end), groups, numbers = _patterns[pattern, flags]
    names = {number: name for name, number in numbers.items()}
    by_number = tuple(map(names.get, range(groups + 1)))
    return _compiler._sre.compile(pattern, all_flags, _code[start:end].tolist(), groups, numbers, by_number)


_compiler.compile = _compile
