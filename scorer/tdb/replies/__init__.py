"""The replies in a text: itself if it is prose, or else those that its JSON holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from scorer.core import json_lines
from scorer.core.endings import Ending, ending_of
from scorer.core.errors import ReplyError
from scorer.core.json_lines import Line
from scorer.reading.cleaning import json_text
from scorer.reading.files import chats, responses
from scorer.reading.files.wrapped import replies_inside
from scorer.reading.mapped import MappedText
from scorer.tdb.replies.exchanges import Exchange, exchanges_in

_PROBE = re.compile(r"\bQ(\d\d?)[a-d]?\b")
# Where a program that we do not know may keep a reply, and where it keeps what is none.
_REPLY_KEYS = ("content", "text", "response", "reply", "answer", "output", "completion", "message", "result")
_OTHER_KEYS = re.compile(r"think|thought|reason|prompt|input|question|expect|target", re.IGNORECASE)
_REASON_KEY = re.compile(r"(?:finish|stop|done)_?(?:reason|type)", re.IGNORECASE)
_FEWEST_PROBES = 3
_LONGEST_TITLE = 80
_DEEPEST = 12


@dataclass(frozen=True)
class FoundReply:
    text: str
    title: str = ""  # of its chat
    model: str | None = None
    form: str | None = None  # the code of the prompt that it answers, where the chat holds that
    ending: Ending = Ending.UNTOLD
    identity: str = ""  # its chat's, where the app gives one
    pieces: tuple[tuple[str, str], ...] = field(default=(), repr=False)  # none for prose

    def within(self, source: str) -> MappedText:
        """Its text, with the way back to the text in which it was found."""
        if not self.pieces:
            return MappedText(self.text)
        values = [(item.start, item.end) for item in json_lines.scan(source) if item.value is not None]
        return json_text.strings_of(source, values, self.pieces)


def replies_in(text: str) -> list[FoundReply]:
    """At least one. Raises ReplyError for our own output, and for JSON that holds no reply."""
    found = replies_inside(text, lambda values: _in_known_shapes(values) or _in_any_shape(values, text))
    return found or [FoundReply(text)]


def only_reply_in(text: str) -> FoundReply:
    first, *others = replies_in(text)
    if others:
        raise ReplyError(
            "several-replies",
            f"This holds {len(others) + 1} replies to the prompt. Score each on its own.",
        )
    return first


def _in_known_shapes(values: list[Line]) -> list[FoundReply]:
    if turns := responses.turns_in(values):
        return [_found(Exchange().extended(turn)) for turn in turns]
    known = chats.chats_among(values)
    found = []
    for chat in known:
        # Branches that part after the reply all hold the same one.
        exchanges = dict.fromkeys(one for branch in chat.branches for one in enumerate(exchanges_in(branch)))
        found += [_found(exchange, chat.title, chat.identity) for _, exchange in exchanges]
    if found or not known:
        return found
    answers = [
        turn for chat in known for branch in chat.branches for turn in branch if turn.role and turn.texts
    ]
    if len(answers) == 1 and answers[0].role == chats.ASSISTANT:  # one message, and no prompt to go by
        return [_found(Exchange().extended(answers[0]))]
    raise ReplyError(
        "not-a-reply", "This is a chat app's export, but no chat in it answers the prompt. Check the file."
    )


def _in_any_shape(values: list[Line], text: str) -> list[FoundReply]:
    """A reply under a key such as "output". Of several, nothing says which was shown and which abandoned."""
    fewest = _FEWEST_PROBES if json_text.holds_answers(text) else 1
    found = {one for one in _texts_in(values) if len(set(_PROBE.findall(one))) >= fewest}
    if len(found) > 1:
        raise ReplyError(
            "not-a-reply",
            f"This is JSON of a kind that is not known here, with {len(found)} texts that may be replies. "
            "Copy the one that you want scored.",
        )
    ending = next((one for one in _endings_in(values) if one.is_cut), Ending.UNTOLD)
    return [_found(Exchange((("", one),), ending)) for one in found]


def _endings_in(value: object, depth: int = 0) -> Iterator[Ending]:
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, one in members if depth < _DEEPEST else ():
        yield from [ending_of(one)] if _REASON_KEY.fullmatch(str(key)) else _endings_in(one, depth + 1)


def _texts_in(value: object, key: str = "", depth: int = 0) -> Iterator[str]:
    if isinstance(value, str) and key.lower().endswith(_REPLY_KEYS):
        yield value
    elif isinstance(value, list) and depth < _DEEPEST:
        for one in value:
            yield from _texts_in(one, key, depth + 1)
    elif isinstance(value, dict) and depth < _DEEPEST:
        about = f"{value.get('type')} {value.get('content_type')}"
        if chats.role_of(value) != chats.USER and not (
            _OTHER_KEYS.search(about) or value.get("thought") is True
        ):
            for name, one in value.items():
                yield from () if _OTHER_KEYS.search(name) else _texts_in(one, name, depth + 1)


def _found(exchange: Exchange, title: str = "", identity: str = "") -> FoundReply:
    # An app's "finished" does not say that all the probes were asked in that one message.
    ending = exchange.ending if exchange.ending.is_cut else Ending.UNTOLD
    name = " ".join(title.split())[:_LONGEST_TITLE]
    return FoundReply(exchange.text, name, exchange.model, exchange.form, ending, identity, exchange.pieces)
