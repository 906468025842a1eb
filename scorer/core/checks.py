"""Checks of one value from a file, a form or a stranger. Each gives it back, or raises ValueError."""

import math
import re
import reprlib
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

LONGEST_NAME = 100
VERSION = re.compile(r"[0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,4}")

_Value = TypeVar("_Value")


def name(value: object, what: str, may_be_empty: bool = False, longest: int = LONGEST_NAME) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else None
    if text is None or not (text or may_be_empty) or len(text) > longest or not text.isprintable():
        rule = f"{what} must be one line of text, of at most {longest} characters."
        raise ValueError(rule + _fault_in(text))
    return text


def _fault_in(name: str | None) -> str:
    """Those that a reader would not see in the rule."""
    if unseen := next((sign for sign in name or "" if not sign.isprintable()), None):
        return f" It holds an invisible character, U+{ord(unseen):04X}."
    return " It is empty." if name == "" else ""


def visible(text: str) -> str:
    """One line, without the invisible characters that can make it read as another."""
    shown = (sign for sign in text if sign.isspace() or unicodedata.category(sign) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(shown).split())


def choice(value: Any, what: str, choices: Collection[_Value]) -> _Value:
    if not any(type(value) is type(one) and value == one for one in choices):  # 1 == True, so types count too
        listed = f" It is one of: {', '.join(map(str, choices))}." if len(choices) < 10 else ""
        raise ValueError(f"{what} cannot be {reprlib.repr(value)}.{listed}")
    chosen: _Value = value
    return chosen


def number(value: object, what: str, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= most:
        limit = "0 or more" if math.isinf(most) else f"from 0 to {most:g}"
        raise ValueError(f"{what} must be a number {limit}.")
    return value


def text(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{what} must be text.")
    if len(value) > longest:
        raise ValueError(f"{what} is over the limit of {longest:,} characters.")
    return value


def remark(value: object, what: str) -> str | None:
    """What a file only notes in passing. Anything but text is dropped, so that it cannot spoil the file."""
    return value if isinstance(value, str) else None


def version(value: object, what: str) -> str:
    if not (isinstance(value, str) and VERSION.fullmatch(value)):
        raise ValueError(f"{what} must be three numbers, such as 0.1.0.")
    return value


def keys(value: object, what: str, needed: Collection[str], strict: bool = True) -> Mapping[str, Any]:
    """An object with these keys and, if `strict`, no others."""
    if not isinstance(value, Mapping):
        raise ValueError(f"{what} must be an object.")
    if strict and (unknown := [key for key in value if key not in needed]):
        raise ValueError(f"{what} has the unknown key {str(unknown[0])[:40]!r}.")
    if missing := [key for key in needed if key not in value]:
        raise ValueError(f"{what} lacks the key {missing[0]!r}.")
    return value
