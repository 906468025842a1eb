"""Counts and lists, as a sentence has them."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    names = list(items)
    return f" {joint} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def clipped(text: str, longest: int) -> str:
    """On one line."""
    line = " ".join(text.split())
    return line if len(line) <= longest else f"{line[: longest - 1].rstrip()}…"
