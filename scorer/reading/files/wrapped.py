"""Whether a text is a reply itself, or JSON that is wrapped around some."""

import re
from collections.abc import Callable
from typing import TypeVar

from scorer.core import json_lines
from scorer.core.errors import ReplyError
from scorer.core.json_lines import Item, Line
from scorer.core.kinds import kind_of
from scorer.reading.cleaning import json_text

_LABELLED_LINE = re.compile(r"^[ \t*#>|•-]{0,9}(?:Q\d|\d\d?[a-d]?[.)] )", re.MULTILINE | re.IGNORECASE)
_HOLDS_MORE_THAN_A_REPLY = re.compile(
    r"""(?: reasoning(?:_content)? | thinking | thoughts? | mapping | chat_messages | versions )
            ["']?\s?[:=]\s?(?:["'](?!["'])|[\[{](?![\]}])|true)
      | reason["']?\s?[:=]\s?["'<][\w.]{0,20}?(?:length|max_?tokens|content_filter)
    """,
    re.VERBOSE | re.IGNORECASE,
)

_Reply = TypeVar("_Reply")


def replies_inside(text: str, find: Callable[[list[Line]], list[_Reply]]) -> list[_Reply]:
    """What `find` sees in its JSON objects, or nothing if it is a reply itself. Raises ReplyError."""
    if kind := kind_of(text):
        raise kind.refusal()
    items = _json_in(text)
    if not items:
        _refuse_printout(text)
        return []
    # Of a document that is damaged, only the inner objects parse, and they do not say which branch counts.
    is_damaged = any(item.fault for item in items)
    values = [one for item in items for one in item.objects if isinstance(one, dict)]
    found = [] if is_damaged else find(values)
    if found or json_text.holds_answers(text):
        return found
    cause = "is damaged or cut short" if is_damaged else "holds no reply to the prompt"
    raise ReplyError("not-a-reply", f"This is JSON, and it {cause}. Copy the chatbot's reply itself.")


def _json_in(text: str) -> list[Item]:
    """Nothing for prose, even if it quotes some JSON."""
    if not json_lines.opens_a_line(text):
        return []
    items = json_lines.records(text)
    is_mostly_values = 2 * sum(item.end - item.start for item in items if item.value is not None) > len(text)
    opens_with_damage = bool(items) and items[0].value is None and not _LABELLED_LINE.search(text)
    is_one_line_of_many = len(items) == 1 and 2 * (items[0].end - items[0].start) < len(text)
    return items if is_mostly_values or (opens_with_damage and not is_one_line_of_many) else []


def _refuse_printout(text: str) -> None:
    """In a web page or in Python's notation, the tree cannot be walked, so the text shown cannot be told."""
    if json_text.has_escaped_labels(text) and _HOLDS_MORE_THAN_A_REPLY.search(text):
        raise ReplyError(
            "not-a-reply",
            "This is a chat or a response as a program prints it, with more in it than a finished reply. "
            "Give it as JSON, such as an export's conversations.json, or copy the reply itself.",
        )
