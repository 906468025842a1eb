"""Chats in the exports of apps, each walked by its own tree."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from scorer.core.endings import Ending, ending_of
from scorer.core.errors import ReplyError
from scorer.core.json_lines import Line, as_object, as_objects
from scorer.reading.messages import shown

USER, ASSISTANT = "user", "assistant"
_ROLES = {"user": USER, "human": USER, "assistant": ASSISTANT, "model": ASSISTANT}
_PARENT_KEYS = ("parentId", "parent_id", "parent_message_uuid", "parentMessageId", "parent")
_IDENTITY_KEYS = ("conversation_id", "uuid", "id", "create_time", "createdAt")
_HIDDEN_CHANNELS = ("analysis", "commentary")
_MOST_BRANCHES = 200


@dataclass(frozen=True)
class Turn:
    role: str | None  # None for a system's or a tool's
    texts: list[str]  # what was shown, in the very strings of the JSON
    ending: Ending = Ending.UNTOLD
    model: str | None = None


@dataclass(frozen=True)
class Chat:
    title: str
    branches: list[list[Turn]]  # several only where the export does not say which one was kept
    identity: str = ""  # the app's id for it, or its time, which a copy of the export has too


def chats_in(value: Line) -> list[Chat]:
    """Empty if it is no export that we know."""
    identity = next((str(value[key]) for key in _IDENTITY_KEYS if value.get(key)), "")
    return [replace(chat, identity=identity) for chat in _chats_in(value)]


def chats_among(values: list[Line]) -> list[Chat]:
    """Those of an export, or else one chat if the values are its messages."""
    known = [chat for value in values for chat in chats_in(value)]
    return [listed("", values, None)] if not known and any(map(role_of, values)) else known


def _chats_in(value: Line) -> list[Chat]:
    title = name_in(value, "title", "name") or ""
    if isinstance(value.get("mapping"), dict):
        return [Chat(title, _branches(value["mapping"], value.get("current_node"), _chatgpt_turn))]
    chat = as_object(value.get("chat", value))
    history = as_object(chat.get("history"))
    if isinstance(history.get("messages"), dict):  # Open WebUI
        return [Chat(title, _branches(history["messages"], history.get("currentId"), turn_of))]
    if "chat_messages" in value:  # Claude
        return [listed(title, as_objects(value["chat_messages"]), value.get("current_leaf_message_uuid"))]
    if "chunkedPrompt" in value:  # AI Studio
        return [Chat(title, [_ai_studio_turns(value)])]
    if "eval" in value and "samples" in value:  # Inspect
        return [_inspect_chat(sample) for sample in as_objects(value["samples"])]
    messages = as_objects(chat.get("messages") or value.get("contents"))
    if any("versions" in message for message in messages):
        return [Chat(title, [[_lm_studio_turn(message) for message in messages]])]
    return [listed(title, messages, None)] if any(map(role_of, messages)) else []


def listed(title: str, messages: list[Line], current: object) -> Chat:
    """A list of messages, which is a tree if they name their parents."""
    nodes = {name_in(message, "uuid", "id", "messageId"): message for message in messages}
    if len(nodes) == len(messages) and any(_parent_of(message) in nodes for message in messages):
        return Chat(title, _branches(nodes, current, turn_of))
    return Chat(title, [list(map(turn_of, messages))])


def role_of(message: Line) -> str | None:
    if "isCreatedByUser" in message:  # LibreChat, whose sender is the model's name
        return USER if message["isCreatedByUser"] else ASSISTANT
    return _ROLES.get((name_in(message, "role", "sender") or "").lower())


def turn_of(message: Line) -> Turn:
    texts = shown(message.get("content") or message.get("parts") or message.get("text"))
    if message.get("isThought") or message.get("channel") in _HIDDEN_CHANNELS:
        texts = []
    # Claude's app turns a long prompt into an attachment.
    texts += shown([one.get("extracted_content") for one in as_objects(message.get("attachments"))])
    reason = name_in(message, "finish_reason", "finishReason", "stop_reason")
    return Turn(role_of(message), texts, ending_of(reason), name_in(message, "model"))


def name_in(value: Line, *keys: str) -> str | None:
    return next((value[key] for key in keys if isinstance(value.get(key), str) and value[key]), None)


def _branches(
    nodes: dict[str | None, Line], current: object, turn: Callable[[Line], Turn]
) -> list[list[Turn]]:
    """The way from the root to the current message or, where none is named, to each last one."""
    parents = {name: _parent_of(as_object(node)) for name, node in nodes.items()}
    inner = set(parents.values())
    is_named = isinstance(current, str) and current in nodes
    ends = [str(current)] if is_named else [name for name in nodes if name not in inner]
    if len(ends) > _MOST_BRANCHES:
        raise ReplyError(
            "not-a-reply", f"A chat in this export has over {_MOST_BRANCHES} branches. Copy the reply itself."
        )
    turns = {name: turn(as_object(node)) for name, node in nodes.items()}
    return [[turns[name] for name in _back_to_root(end, parents)][::-1] for end in ends]


def _back_to_root(name: str | None, parents: dict[str | None, str]) -> Iterator[str | None]:
    seen = set()
    while name in parents and name not in seen:
        seen.add(name)
        yield name
        name = parents[name]


def _parent_of(message: Line) -> str:
    return name_in(message, *_PARENT_KEYS) or ""


def _chatgpt_turn(node: Line) -> Turn:
    message = as_object(node.get("message"))
    if fragments := as_objects(message.get("fragments")):  # DeepSeek's app has the same tree
        role = USER if fragments[0].get("type") == "REQUEST" else ASSISTANT
        texts = [one.get("content") for one in fragments if one.get("type") in ("REQUEST", "RESPONSE")]
        return turn_of({"role": role, "content": texts, "model": message.get("model")})
    facts = as_object(message.get("metadata"))
    is_for_a_tool = message.get("recipient") not in (None, "all")
    is_hidden = is_for_a_tool or facts.get("is_visually_hidden_from_conversation")
    return turn_of(
        {
            "role": None if is_hidden else as_object(message.get("author")).get("role"),
            "content": message.get("content"),
            "channel": message.get("channel"),
            "finish_reason": as_object(facts.get("finish_details")).get("type"),
            "model": facts.get("model_slug"),
        }
    )


def _ai_studio_turns(value: Line) -> list[Turn]:
    model = {"model": as_object(value.get("runSettings")).get("model")}
    return [turn_of(chunk | model) for chunk in as_objects(as_object(value["chunkedPrompt"]).get("chunks"))]


def _lm_studio_turn(message: Line) -> Turn:
    versions, selected = as_objects(message.get("versions")), message.get("currentlySelected", 0)
    if type(selected) is not int or not 0 <= selected < len(versions):
        return Turn(None, [])
    version = versions[selected]
    steps = [
        step.get("content")
        for step in as_objects(version.get("steps"))
        if step.get("type") == "contentBlock" and as_object(step.get("style")).get("type") != "thinking"
    ]
    model = as_object(version.get("senderInfo")).get("senderName")
    return turn_of({"role": version.get("role"), "content": steps or version.get("content"), "model": model})


def _inspect_chat(sample: Line) -> Chat:
    """Its `output` repeats the last message, with the reason for its end."""
    output = as_object(sample.get("output"))
    ending = {"stop_reason": next(iter(as_objects(output.get("choices"))), {}).get("stop_reason")}
    if ending["stop_reason"] == "unknown":
        ending = {}
    *earlier, last = as_objects(sample.get("messages")) or [{}]
    title = f"sample {sample.get('id')}, epoch {sample.get('epoch')}"
    return Chat(title, [[*map(turn_of, earlier), turn_of({"model": output.get("model")} | last | ending)]])
