"""The replies in a file: itself if it is prose, or else those in a chat's export or an API's response."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scorer.core.endings import Ending
from scorer.core.errors import ReplyError
from scorer.core.json_lines import Line
from scorer.questions.question import Questions
from scorer.reading.files import chats, responses
from scorer.reading.files.chats import ASSISTANT, USER, Turn
from scorer.reading.files.wrapped import replies_inside


@dataclass(frozen=True)
class Found:
    text: str
    ending: Ending = Ending.UNTOLD
    model: str | None = None


def replies_in(text: str, questions: Questions) -> list[Found]:
    """At least one. Raises ReplyError."""
    found = replies_inside(text, lambda values: _in_json(values, questions))
    return list(dict.fromkeys(found)) or [Found(text)]


def only_reply_in(text: str, questions: Questions) -> Found:
    first, *others = replies_in(text, questions)
    if others:
        raise ReplyError("several-replies", f"This holds {len(others) + 1} replies. Score each on its own.")
    return first


def _in_json(values: list[Line], questions: Questions) -> list[Found]:
    if turns := responses.turns_in(values):
        return [_extended(Found(""), turn) for turn in turns]
    known = chats.chats_among(values)
    found = [one for chat in known for branch in chat.branches for one in _in_chat(branch, questions)]
    if known and not found:
        raise ReplyError(
            "not-a-reply", "This is JSON with no reply to these questions in it. Copy the reply itself."
        )
    return found


def _in_chat(turns: list[Turn], questions: Questions) -> Iterator[Found]:
    """The first message starts a reply, and what answers each of the others is added to it."""
    prompts = [" ".join(prompt.split()) for prompt in questions.prompts]
    current, is_asked = None, False
    for turn in turns:
        if turn.role == USER:
            asked = [prompt in " ".join("".join(turn.texts).split()) for prompt in prompts]
            is_asked = any(asked)
            if asked[0]:
                yield from [current] if current and current.text else ()
                current = Found("")
        elif turn.role == ASSISTANT and current and is_asked:
            current = _extended(current, turn)
    yield from [current] if current and current.text else ()


def _extended(found: Found, turn: Turn) -> Found:
    # "Finished" does not say that every question was asked in that message.
    ending = turn.ending if turn.ending.is_cut else found.ending
    return replace(
        found,
        text=f"{found.text}\n{''.join(turn.texts)}".lstrip(),
        ending=ending,
        model=turn.model or found.model,
    )
