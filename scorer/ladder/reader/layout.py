"""Which words of a reply stand under which label."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from scorer.core.digests import letters
from scorer.reading.cleaning import characters, chat_page, clean_format, json_text
from scorer.reading.mapped import MappedText

_LABEL = r"(?<![\w.])[SLPFTM]\d\d?(?!\w)"
_RUN_OF_LABELS = re.compile(rf"{_LABEL}(?:(?: ?[-,/&] ?|,? (?:and|to|through) ){_LABEL})*", re.IGNORECASE)
_ONE_LABEL = re.compile(_LABEL, re.IGNORECASE)
_RANGE = re.compile(r"([a-z])(\d+)(?: ?- ?| to | through )\1(\d+)", re.IGNORECASE)
# What may stand on a line before its label: a bullet, a list's number, or a word such as "Question".
_LEAD = re.compile(
    r"""[\W_]{0,8}(?:\d\d?[.)]\ |\d\d?\ ?\|\ ?)?
        (?:(?:now|next|for|question|label|box|final|answer|to)\b\W{1,3}){0,3}""",
    re.VERBOSE | re.IGNORECASE,
)
_CLOSED = re.compile(r"""["')\]]? ?[:=]""")
_JOINED_ON = re.compile(r"(?<=%)(?=[SLPFTM]\d\d?:)")  # the line breaks were lost
_NAMED_LABEL = re.compile(r""""(?:label|id|question)": ?$""", re.IGNORECASE)
_LOG_EVENT = re.compile(
    r"\d{1,4}\. (?:\w+ pays \w+ \d+ coins|\w+ and \w+ swap purses|Correction: event [\w ]+)\."
)
_DEGREES = re.compile(r"""(\d\d?) ?° ?(\d\d?(?:\.\d+)?) ?'(?: ?(\d\d?(?:\.\d+)?) ?(?:"|''))?""")
_COLUMNS = (re.compile(r"answer|result|value|final", re.I), re.compile(r"confiden|certain|sure|conf\b", re.I))
_LONGEST_LEAD = 40


@dataclass(frozen=True)
class Section:
    text: str
    is_shared: bool = False  # with other labels, as under "S4-S6:"
    is_last: bool = False


def plain(text: str, message: str) -> str:
    """Without markup, without the chat before the message, and without the message's own lines."""
    mapped = json_text.unwrap(characters.undo_percent_encoding(MappedText(text)))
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
        if own in others and (label := _ONE_LABEL.search(line)):
            kept.append(f"{label[0]}:")  # a repeated question, with its answer below
        elif not _LOG_EVENT.fullmatch(line):
            kept.append(line)
    return _DEGREES.sub(_in_degrees, "\n".join(_answer_columns(kept)))


def _in_degrees(match: re.Match[str]) -> str:
    return f"{int(match[1]) + float(match[2]) / 60 + float(match[3] or 0) / 3600:.3f}°"


def _answer_columns(lines: list[str]) -> Iterator[str]:
    """A table's row becomes an answer line, where its header says which cells hold the answer."""
    columns: list[int] = []
    for line in lines:
        cells = [cell.strip() for cell in line.strip("| ").split("|")]
        label = next(filter(None, map(_ONE_LABEL.match, cells[:2])), None)
        if len(cells) > 1 and not label:
            found = [[place for place, cell in enumerate(cells) if name.search(cell)] for name in _COLUMNS]
            columns = [own[-1] for own in found] if all(found) else []
        elif len(cells) == 1 and line:
            columns = []
        if label and columns and max(columns) < len(cells):
            answer, confidence = (cells[place] for place in columns)
            yield f"{label[0]}: {answer}, {confidence}"
        else:
            yield line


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
    return bool(opens_line or _CLOSED.match(text, match.end()) or _NAMED_LABEL.search(before))


def _labels_in(words: str) -> list[str]:
    named = [label.upper() for label in _ONE_LABEL.findall(words)]
    for letter, first, last in _RANGE.findall(words):
        named += [f"{letter.upper()}{number}" for number in range(int(first) + 1, int(last))]
    return named


def mentions(text: str, label: str) -> bool:
    return re.search(rf"{label}(?!\d)", text, re.IGNORECASE) is not None
