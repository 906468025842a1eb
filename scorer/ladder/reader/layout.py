"""Which words of a reply stand under which label."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from scorer.core.digests import letters
from scorer.ladder.reader.structures import LABEL, json_as_lines, rows_as_lines
from scorer.reading.cleaning import characters, chat_page, clean_format, shorthand
from scorer.reading.mapped import MappedText

_RUN_OF_LABELS = re.compile(
    rf"{LABEL.pattern}(?:(?: ?[-,/&] ?|,? (?:and|to|through) ){LABEL.pattern})*", re.IGNORECASE
)
_RANGE = re.compile(r"([a-z])(\d+)(?: ?- ?| to | through )\1(\d+)", re.IGNORECASE)
# What may stand on a line before its label: a bullet, a list's number, or a word such as "Question".
_LEAD = re.compile(
    r"""[\W_]{0,8}(?:\d\d?[.)]\ |\d\d?\ ?\|\ ?)?
        (?:(?:now|next|for|on|about|regarding|question|problem|label|box|final|answer|to)\b\W{1,3}){0,3}""",
    re.VERBOSE | re.IGNORECASE,
)
_CLOSED = re.compile(r"""["')\]]? ?[:=]| (?:is (?:actually|really)|should be) """)
_JOINED_ON = re.compile(r"(?<=%)(?=[SLPFTM]\d\d?:)")  # the line breaks were lost
_LOG_EVENT = re.compile(
    r"\d{1,4}\. (?:[\w ]+ pays [\w' ]+ (?:coins|digit)|[\w ]+ swap purses|Correction: [\w ]+)\."
)
_DEGREES = re.compile(r"""(\d\d?) ?° ?(\d\d?(?:\.\d+)?) ?'(?: ?(\d\d?(?:\.\d+)?) ?(?:"|''))?""")
_LONGEST_LEAD = 40


@dataclass(frozen=True)
class Section:
    text: str
    is_shared: bool = False  # with other labels, as under "S4-S6:"
    is_last: bool = False


@lru_cache(maxsize=4)
def plain(text: str, message: str) -> str:
    """Without markup, without the chat before the message, and without the message's own lines."""
    mapped = characters.undo_percent_encoding(MappedText(json_as_lines(text)))
    clean = chat_page.drop_page_text(clean_format(characters.tabs_to_cells(mapped).text)).text
    opening, *others = filter(None, map(letters, message.splitlines()))
    lines = _JOINED_ON.sub("\n", clean).split("\n")
    bare = [letters(line) for line in lines]
    start = max((place + 1 for place, line in enumerate(bare) if line.endswith(opening)), default=0)
    is_the_prompt = others[-1] in bare[start:]
    if is_the_prompt:  # all of it, down to its last line
        start = bare.index(others[-1], start) + 1
    kept = []
    for line, own in zip(lines[start:], bare[start:], strict=True):
        if own in others and (label := LABEL.search(line)):
            kept.append(f"{label[0]}:")  # a repeated question, with its answer below
        elif not _LOG_EVENT.fullmatch(line):
            kept.append(line)
    spelled = shorthand.spell_out(MappedText("\n".join(rows_as_lines(kept)))).text
    return _DEGREES.sub(_in_degrees, spelled)


def _in_degrees(match: re.Match[str]) -> str:
    return f"{int(match[1]) + float(match[2]) / 60 + float(match[3] or 0) / 3600:.3f}°"


def sections(text: str, labels: Collection[str]) -> dict[str, list[Section]]:
    """For each label that comes up, in the order of the reply. Any other label only ends the one before."""
    heads = [match for match in _RUN_OF_LABELS.finditer(text) if _is_a_head(match)]
    found: dict[str, list[Section]] = {}
    for head, following in zip(heads, [*heads[1:], None], strict=False):
        body = text[head.end() : following.start() if following else len(text)]
        if following and "\n" in body and _LEAD.fullmatch(body.rpartition("\n")[2]):
            body = body.rpartition("\n")[0]
        named = _labels_in(head[0])
        for label in filter(labels.__contains__, named):
            found.setdefault(label, []).append(Section(body, len(named) > 1, following is None))
    return found


def _is_a_head(match: re.Match[str]) -> bool:
    text, start = match.string, match.start()
    before = text[max(0, start - _LONGEST_LEAD) : start]
    opens_line = ("\n" in before or start < _LONGEST_LEAD) and _LEAD.fullmatch(before.rpartition("\n")[2])
    return bool(opens_line or _CLOSED.match(text, match.end()))


def _labels_in(words: str) -> list[str]:
    named = [label.upper() for label in LABEL.findall(words)]
    for letter, first, last in _RANGE.findall(words):
        named += [f"{letter.upper()}{number}" for number in range(int(first) + 1, int(last))]
    return named


def mentions(text: str, label: str) -> bool:
    return re.search(rf"{label}(?!\d)", text, re.IGNORECASE) is not None
