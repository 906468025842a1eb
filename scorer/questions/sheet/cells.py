"""One cell, as a spreadsheet may have changed it."""

import re
import unicodedata

from scorer.core.digests import letters
from scorer.core.words import clipped, listed

_KINDS = {
    "number": "number numeric numerical num integer decimal amount",
    "yes/no": "yesno yesorno yn truefalse trueorfalse tf boolean bool",
    "date": "date day",
    "choice": "choice multiplechoice mcq mc option letter",
    "words": "words word text contains keyword keywords phrase",
    "unknown": "unknown doesnotknow dontknow donotknow idk unanswerable shouldsaythatitdoesnotknow",
    "person": "person byaperson markedbyaperson manual human open",
    "": "auto automatic",
}
_ERROR = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|N/A|NUM!|NULL!|ERROR!|#{3,})|Err:\d{3}")
_SERIAL = re.compile(r"[1-6]\d{4}(?:\.\d+)?")
_ASKS_WHEN = re.compile(r"^when\b|\b(?:date|deadline|what day|which day)\b", re.IGNORECASE)
_PLACEHOLDERS = ("n/a", "nan", "inf", "null", "tbd", "todo")
_GUARDED = re.compile(r"""'(?=[=+@-]|[^']*$)|="(?P<text>[^"]*)"$""")  # ways to keep a cell as text


def text_of(cell: str) -> str:
    """Raises ValueError."""
    if _ERROR.fullmatch(cell):
        raise ValueError(
            f"A cell holds the spreadsheet's error {cell}. Format it as text, and type it again."
        )
    if guard := _GUARDED.match(cell):
        cell = cell[1:] if guard["text"] is None else guard["text"]
    lines = unicodedata.normalize("NFC", cell).replace("\xa0", " ").replace("\u200b", "").splitlines()
    return "\n".join(map(str.rstrip, lines)).strip()


def kind_named(cell: str) -> str:
    """Empty where it is to be inferred. Raises ValueError."""
    name = letters(cell)
    kind = next((kind for kind, names in _KINDS.items() if name in names.split()), None)
    if name and kind is None:
        raise ValueError(
            f"“{clipped(cell, 30)}” is no kind of check. Leave the cell empty, or write "
            f"{listed(filter(None, _KINDS), 'or')}. If that column is something else, rename it."
        )
    return kind or ""


def remarks(question: str, answer: str) -> list[str]:
    """On an answer that may not be what was meant, where no check is named. Raises ValueError."""
    if _SERIAL.fullmatch(answer) and _ASKS_WHEN.search(question):
        raise ValueError(
            f"{answer} looks like a spreadsheet's number for a date. Format the cell as a date, "
            "or write “number” as its check."
        )
    if answer.lower() in _PLACEHOLDERS:
        return [f"“{answer}” is taken as words that a right answer must have."]
    return [] if answer else ["It has no answer, so a person marks it."]
