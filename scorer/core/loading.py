"""Dataclasses from JSON and back. A field's annotation says what it may hold.

It knows plain types, `X | None`, `Literal`, tuples, dicts and other dataclasses. `Annotated[X, check]` hands
the value to `check(value, what)` instead, such as one of `checks`.
"""

import reprlib
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

from scorer.core import checks

_Shape = TypeVar("_Shape")
_Loader = Callable[[Any], Any]
_PLAIN = {str, int, float, bool, NoneType}
_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


def load(shape: type[_Shape], data: object, what: str, strict: bool = False) -> _Shape:
    """Raises ValueError. `strict` is for strangers: it wants every key, and refuses unknown ones."""
    return cast(_Shape, _loader(cast(Any, shape), what, strict)(data))


def dump(value: Any) -> Any:
    """As JSON would give it back."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, tuple | list):
        return [dump(item) for item in value]
    if isinstance(value, dict):
        return {key: dump(item) for key, item in value.items()}
    if is_dataclass(value):
        return {name: dump(getattr(value, name)) for name in _field_names(cast(Any, type(value)))}
    return value


@cache
def _field_names(shape: Any) -> list[str]:
    return [field.name for field in fields(shape)]


@cache
def _loader(shape: Any, what: str, strict: bool) -> _Loader:
    """Annotations are read once, as a history can hold thousands of results."""
    origin, arguments = get_origin(shape), get_args(shape)
    if is_dataclass(shape):
        return _dataclass(shape, what, strict)
    if origin is Annotated:
        return lambda value: arguments[1](value, what)
    if origin is Literal:
        return lambda value: checks.choice(value, what, arguments)
    if origin is None:
        return lambda value: _typed(value, shape, what)
    if origin is dict:
        entry = _loader(arguments[1], "", strict)
        return lambda value: {
            key: _under(key, entry, one) for key, one in checks.keys(value, what, (), False).items()
        }
    if NoneType in arguments:
        present = _loader(arguments[0], what, strict)
        return lambda value: None if value is None else present(value)
    item = _loader(arguments[0], f"An item of {what}", strict)
    length = None if ... in arguments else len(arguments)
    return lambda value: tuple(map(item, _list(value, length, what)))


def _dataclass(shape: Any, what: str, strict: bool) -> _Loader:
    settable = [field for field in fields(shape) if field.init]
    own = {field.name: _loader(cast(Any, field.type), field.name, strict) for field in settable}
    needed = [one.name for one in settable if strict or one.default is one.default_factory is MISSING]

    def build(data: object) -> Any:
        given = checks.keys(data, what, needed, strict)
        return shape(**{name: loader(given[name]) for name, loader in own.items() if name in given})

    return build


def _under(key: str, loader: _Loader, value: Any) -> Any:
    """The key is named only on a fault, since a stranger's keys must not fill the cache."""
    try:
        return loader(value)
    except ValueError as error:
        raise ValueError(f"{reprlib.repr(key)[1:-1]} {str(error).lstrip()}") from None


def _typed(value: Any, shape: type, what: str) -> Any:
    if type(value) is not shape:
        raise ValueError(f"{what} cannot be {reprlib.repr(value)}. It must be {_NAMES[shape]}.")
    return value


def _list(value: Any, length: int | None, what: str) -> Any:
    if length not in (len(_typed(value, list, what)), None):
        raise ValueError(f"{what} must be a list of {length}.")
    return value
