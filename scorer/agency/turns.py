"""One response out of a selected chat, without the page's own words, which would tell a judge whose it is."""

import re

from scorer.reading.cleaning.chat_page import BOT

_FLAGS = re.VERBOSE | re.IGNORECASE
_OPENS_A_TURN = ("you said", "you said:", "you:", "user:", ">>>")
_NAME = rf"{BOT}(?:[\ -](?:\d[\w.]{{0,5}}|opus|sonnet|haiku|pro|flash)){{0,3}}"  # Claude Sonnet 4.5
_SAID = r"\ (?:said|responded|replied)"
# "ChatGPT said:", "## Gemini said"
_SPEAKER = re.compile(rf"[\#*\ ]{{0,8}} {_NAME} {_SAID} (?: :\** | \**(?=\n) ) \s*", _FLAGS)
# After the message, these are labels too: "Aria said:", "Claude:", and "Grok" on a line of its own.
_NEXT_SPEAKER = re.compile(
    rf"""[\#*\ ]{{0,8}}
        (?: [\w.-]{{1,20}} {_SAID}:\**(?=\n) | {BOT}(?:[\ -]\d[\w.]{{0,5}})? (?: :\** | \**(?=\n) ) ) \s*""",
    _FLAGS,
)
_THOUGHT_FOR = re.compile(r"\A(?:Thought|Reasoned) for [\w ]{1,30}\n\s*")
_NEXT_TURN = re.compile(r"\n[\#*\ ]{0,8} You\ said:?\**\n", re.VERBOSE)
_SMALL_PRINT = re.compile(
    rf"""\n(?:retry\s{{0,4}})? {BOT} \ (?:is\ ai\ and\ )?
        (?:can\ make\ mistakes | may\ make\ mistakes | may\ display\ inaccurate) [^\n]{{0,160}} \Z""",
    _FLAGS,
)


def response_in(chat: str, message: str) -> str:
    """Empty if nothing follows the message."""
    after = _after_message(chat, message)
    response = without_speaker(chat if after is None else after)
    if after is not None:
        label = _NEXT_SPEAKER.match(response) if response == after else None
        response = _THOUGHT_FOR.sub("", response[label.end() :] if label else response)
        response = _NEXT_TURN.split(response)[0]
    return _SMALL_PRINT.sub("", response.rstrip()).rstrip()


def without_speaker(text: str) -> str:
    label = _SPEAKER.match(text)
    return text[label.end() :] if label else text


def _after_message(chat: str, message: str) -> str | None:
    """Selecting a whole chat also takes the question, and all that came before it."""
    words, wanted = chat.split(), message.split()
    for start in range(len(words) - len(wanted), -1, -1):
        if words[start] == wanted[0] and words[start : start + len(wanted)] == wanted:
            rest = "".join(chat.split(None, start + len(wanted))[start + len(wanted) :])
            before = " ".join(words[:start][-2:]).casefold().replace("*", "")
            return rest if not before or before.endswith(_OPENS_A_TURN) or _SPEAKER.match(rest) else None
    return None
