"""Many conversations, with a bounded number of requests under way.

Threads only wait for servers. The conversations run on the caller's thread, so they need no locks.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from queue import Empty, SimpleQueue

from scorer.chat.client import Client
from scorer.chat.completion import Completion, Message
from scorer.chat.errors import ChatError

# It yields each request's messages. It gets the completion back, or the ChatError is raised in it.
# One that does not raise it again has dealt with it.
Conversation = Generator[Sequence[Message], Completion, None]

GRACE = 5.0  # seconds that a failed client's other requests still get
_POLL = 0.2  # on Windows, Ctrl+C cannot break into a wait


@dataclass
class _Lane:
    client: Client
    waiting: deque[Conversation]
    busy: int = 0
    error: ChatError | None = None
    given_up_at: float = float("inf")


_Answers = SimpleQueue[tuple[_Lane, Conversation, Completion | Exception]]


def converse(
    work: Mapping[Client, Iterable[Conversation]],
    at_once: int,
    on_failure: Callable[[Client, ChatError], None] = lambda client, error: None,
) -> dict[Client, ChatError]:
    """Gives each client's first failure. After it, that client is asked no more, and the others go on."""
    lanes = [_Lane(client, deque(own)) for client, own in work.items()]
    answers: _Answers = SimpleQueue()
    while True:
        while sum(lane.busy for lane in lanes) < at_once and (ready := [one for one in lanes if one.waiting]):
            # The least busy goes first, so that a server that hangs cannot take every place.
            lane = min(ready, key=lambda lane: (lane.busy, -len(lane.waiting)))
            _go_on(lane, lane.waiting.popleft(), None, answers)
        if not any(lane.waiting or (lane.busy and time.monotonic() < lane.given_up_at) for lane in lanes):
            return {lane.client: lane.error for lane in lanes if lane.error}
        try:
            lane, conversation, answer = answers.get(timeout=_POLL)
        except Empty:
            continue
        lane.busy -= 1
        if isinstance(answer, Completion):
            _go_on(lane, conversation, answer, answers)
        elif not isinstance(answer, ChatError):
            raise answer
        elif not lane.error:
            try:
                _send(lane, conversation, conversation.throw(answer), answers)
            except StopIteration:
                pass
            except ChatError:
                lane.error, lane.given_up_at = answer, time.monotonic() + GRACE
                lane.waiting.clear()
                on_failure(lane.client, answer)


def _go_on(lane: _Lane, conversation: Conversation, completion: Completion | None, answers: _Answers) -> None:
    try:
        messages = next(conversation) if completion is None else conversation.send(completion)
    except StopIteration:
        return
    _send(lane, conversation, messages, answers)


def _send(lane: _Lane, conversation: Conversation, messages: Sequence[Message], answers: _Answers) -> None:
    def ask() -> None:
        try:
            answers.put((lane, conversation, lane.client.ask(messages)))
        except Exception as error:
            answers.put((lane, conversation, error))

    if not lane.error:
        lane.busy += 1
        # Python waits for an executor's threads as it exits, so Ctrl+C would wait for the server.
        threading.Thread(target=ask, daemon=True).start()
