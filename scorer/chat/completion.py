"""A model's answer, read from the many shapes in which servers send it."""

import base64
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from scorer.chat.errors import ChatError, failure
from scorer.core.endings import Ending, ending_of
from scorer.core.json_lines import as_object, as_objects
from scorer.reading import messages
from scorer.reading.cleaning import reasoning

Message = Mapping[str, Any]  # {"role": "user", "content": "…"}; with a picture, the content is a list

_COUNTS = ("prompt_tokens", "completion_tokens", "total_tokens")
# Tokenizers give each of these a token or more, but for a sign that now and then joins the next word.
_AT_LEAST_A_TOKEN = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|\d+|[^\w\s]+")
_LEAST_SHARE_COUNTED = 0.75
_SHORTEST_CUT_PROMPT = 500  # characters


@dataclass(frozen=True)
class Completion:
    content: str  # the answer or the refusal; empty if there was neither
    reasoning: str | None = None
    finish_reason: str | None = None
    refused: bool = False
    model: str | None = None  # as the server names it
    usage: dict[str, int] = field(default_factory=dict)
    prompt_cut: bool = False  # the server counted far fewer prompt tokens than were sent
    sent: dict[str, float] = field(default_factory=dict)  # the token limit and the temperature
    seconds: float = 0.0
    time: str = ""  # when it arrived: ISO 8601, UTC

    @property
    def ending(self) -> Ending:
        return ending_of(self.finish_reason)


def user_message(text: str, png: bytes | None = None) -> Message:
    if png is None:
        return {"role": "user", "content": text}
    picture = {"url": f"data:image/png;base64,{base64.b64encode(png).decode()}"}
    parts = [{"type": "image_url", "image_url": picture}, {"type": "text", "text": text}]
    return {"role": "user", "content": parts}


def has_picture(asked: Sequence[Message]) -> bool:
    return any(isinstance(message["content"], list) for message in asked)


def read_completion(data: bytes, asked: Sequence[Message], mask: Callable[[str], str]) -> Completion:
    """From the body of a 200. Raises ChatError if it holds no answer, or one that the server broke off."""

    def text(*pieces: object) -> str | None:
        return mask("".join(piece for piece in pieces if isinstance(piece, str))) or None

    body = _body(data)
    choice = _first_choice(body)
    answer = as_object(choice.get("message"))
    content, tagged = reasoning.apart(text(*messages.shown(answer.get("content"))) or "")
    refusal = text(answer.get("refusal"))
    apart = messages.shown(answer.get("reasoning") or answer.get("reasoning_content"))
    usage = as_object(body.get("usage"))
    return Completion(
        content=content or refusal or "",
        reasoning=text(*apart) or text(*messages.thoughts(answer.get("content"))) or tagged or None,
        finish_reason=text(choice.get("finish_reason")),
        refused=refusal is not None,
        model=text(body.get("model")),
        usage=_counts(usage),
        prompt_cut=_is_prompt_cut(asked, usage),
    )


def _body(data: bytes) -> dict[str, Any]:
    try:
        body = json.loads(data.decode("utf-8", "replace"))
    except (ValueError, RecursionError):
        body = None
    if isinstance(body, list) and any("error" in one for one in as_objects(body)):
        raise failure(200, body, {})
    if not isinstance(body, dict):
        message = "The server's answer is not JSON. Check --base-url, which usually ends in /v1."
        raise ChatError(message, permanent=False)
    return body


def _first_choice(body: dict[str, Any]) -> dict[str, Any]:
    choice = next(iter(as_objects(body.get("choices"))), {})
    if error := body.get("error") or choice.get("error"):
        raise failure(200, error, {})
    ending = ending_of(choice.get("finish_reason"))
    if ending is Ending.BROKEN:
        raise ChatError("The server broke off its answer.", permanent=False, said=choice["finish_reason"])
    # Gemini sends no message when its filter stops one, or when thinking has used up the tokens.
    if not isinstance(choice.get("message"), dict) and ending not in (Ending.FILTERED, Ending.LIMIT):
        raise ChatError("The server's answer holds no message.", permanent=False)
    return choice


def _counts(usage: dict[str, Any]) -> dict[str, int]:
    counts = {name: usage.get(name) for name in _COUNTS}
    counts["reasoning_tokens"] = as_object(usage.get("completion_tokens_details")).get("reasoning_tokens")
    return {name: count for name, count in counts.items() if type(count) is int}


def _is_prompt_cut(asked: Sequence[Message], usage: dict[str, Any]) -> bool:
    prompt = "\n".join(text for message in asked for text in messages.shown(message["content"]))
    tokens, cached = (
        usage.get("prompt_tokens"),
        as_object(usage.get("prompt_tokens_details")).get("cached_tokens"),
    )
    if type(tokens) is not int or tokens <= 0 or len(prompt) < _SHORTEST_CUT_PROMPT:
        return False
    if type(cached) is int and cached > tokens:  # then this server counts them apart
        tokens += cached
    return tokens < _LEAST_SHARE_COUNTED * len(_AT_LEAST_A_TOKEN.findall(prompt))
