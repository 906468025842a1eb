"""A reply that is still in JSON's notation: an object of answers, or a text with its escapes."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable

from scorer.reading.mapped import Edit, MappedText, Span

_OPENS = re.compile(r"""\s{0,9}(?:```[a-z]{0,9}\s{1,9})?(?:[{"]|\[\s{0,9}\{)""")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"', re.DOTALL)
_MEMBER = re.compile(r'"(?P<key>[\w .-]{1,20})": ?(?:"(?P<text>(?:[^"\\\n]|\\.)*+)",?|\{|null,?)?')
_NUMBERED = re.compile(r'"(?:question|id|number|label)": ?"?Q?(?P<number>\d{1,3}[a-d]?)"?,(?:\s*+"answer":)?')
# The same records in YAML and in CSV.
_RECORD = re.compile(
    r"""^(?:[-\ ]{0,8}(?:question|id|label):\ "?(?P<yaml>Q\d\d?[a-d]?)"?\s{1,12}answer:\ (?:[|>]-?$)?
          | "?(?P<csv>Q\d\d?[a-d]?)"?(?:,(?!\ )|\t(?![^\n]*\t)))
        (?:"(?P<quoted>.*)"\r?$)?""",
    re.VERBOSE | re.MULTILINE,
)
_ESCAPED_BREAK = re.compile(r"\\n(?:\*\*)?Q\d")
_UNIT = r"\\u[0-9a-fA-F]{4}"
_ESCAPE = re.compile(rf'(?=\\u[dD][89abAB]){_UNIT}{_UNIT}|{_UNIT}|\\[nrt"\\/]')  # an emoji takes two units
_LABEL = r"(?:q|question[ _]?)?\d{1,2}[a-d]?"
_ANSWERS = re.compile(
    rf"""
      "{_LABEL}"\s{{0,9}}:                                                            # "Q3a": "No"
    | "(?:id|label|number|q|question)":\ ?"?{_LABEL}"?,[^{{}}]{{0,400}}"(?:a|answer|response)":
    | [\[,]\s{{0,9}}"q\d{{1,2}}[a-d]?[:.)](?!(?:[^"\\]|\\.){{0,400}}?\\nq\d)          # ["Q3a: No", ...
    """,
    re.VERBOSE | re.IGNORECASE,
)


def holds_answers(text: str) -> bool:
    """Whether a model answered in JSON. It often does so badly, so this does not need the text to parse."""
    return _ANSWERS.search(text) is not None


def has_escaped_labels(text: str) -> bool:
    return _ESCAPED_BREAK.search(text) is not None


def unwrap(text: MappedText) -> MappedText:
    if not _OPENS.match(text.text):
        text = text.edit(edit for record in _RECORD.finditer(text.text) for edit in _as_label(record))
        return text.sub(_ESCAPE, _character) if _ESCAPED_BREAK.search(text.text) else text
    text = text.sub(_NUMBERED, lambda match: f'"Q{match["number"]}": ')
    members = list(_MEMBER.finditer(text.text))
    if len(members) < 2 and not _ESCAPED_BREAK.search(text.text):
        return text
    return text.edit(edit for member in members for edit in _as_line(member)).sub(_ESCAPE, _character)


def strings_of(source: str, values: list[Span], pieces: Iterable[tuple[str, str]]) -> MappedText:
    """Strings that were parsed from these values of `source`, each after its joint, mapped back to it."""
    places: dict[str, list[Span]] = {}
    for start, end in values:
        for match in _STRING.finditer(source, start, end):
            places.setdefault(json.loads(match[0], strict=False), []).append(
                (match.start() + 1, match.end() - 1)
            )
    spans, position = [], 0
    for joint, text in pieces:
        own = places.get(text, [(position, position)])  # only an empty one can be missing
        start, position = own[bisect_left(own, (position,)) % len(own)]
        spans.append((joint, (start, position)))
    return MappedText(source).gather(spans).sub(_ESCAPE, _character)


def _as_label(record: re.Match[str]) -> list[Edit]:
    label = f"{record['yaml'] or record['csv']}: "
    if record["quoted"] is None:
        return [(record.start(), record.end(), label)]
    return [(record.start(), record.start("quoted"), label), (record.end("quoted"), record.end(), "")]


def _as_line(member: re.Match[str]) -> list[Edit]:
    label = f"\n{member['key']}: "
    if member["text"] is None:
        return [(member.start(), member.end(), label)]
    return [(member.start(), member.start("text"), label), (member.end("text"), member.end(), "")]


def _character(escape: re.Match[str]) -> str:
    return str(json.loads(f'"{escape[0]}"'))
