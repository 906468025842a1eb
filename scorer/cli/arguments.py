"""Pieces of the command line that several commands have."""

import argparse
import math
from datetime import date
from pathlib import Path


def file_name(text: str) -> Path:
    if text in ("", "-"):  # the first is usually an unset shell variable
        raise argparse.ArgumentTypeError("give the name of a file")
    return Path(text)


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a day, such as 2026-01-31") from None


def points(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of points: give 0 or more")
    return value


def option_of(fact: str) -> str:
    return f"--{fact.replace('_', '-')}"
