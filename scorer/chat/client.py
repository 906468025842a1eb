"""One model on one server."""

import random
import textwrap
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Self

from scorer.chat.completion import Completion, Message, has_picture, read_completion
from scorer.chat.endpoint import endpoint_of
from scorer.chat.errors import ChatError, Filtered, Refused, refused_in
from scorer.core.times import now

if TYPE_CHECKING:
    from httpx2 import BaseTransport

DEFAULT_TIMEOUT = 600.0
DEFAULT_RETRIES = 4
LONGEST_WAIT = 120
_LONGEST_QUOTE = 300
# Masking a short dummy key in a reply could change its score. In an error it does no harm.
_SHORTEST_SECRET_IN_ERROR, _SHORTEST_SECRET_IN_REPLY = 4, 12


class Client:
    """Threads may share one. `on_retry` is told, in a sentence, of each wait."""

    def __init__(
        self,
        base_url: str,
        model: str,
        *,
        api_key_env: str | None = None,
        system: str | None = None,
        max_tokens: int | None = None,
        temperature: float | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        retries: int = DEFAULT_RETRIES,
        on_retry: Callable[[str], None] = lambda sentence: None,
        sleep: Callable[[float], None] = time.sleep,
        transport: "BaseTransport | None" = None,
    ) -> None:
        self._endpoint = endpoint_of(base_url, api_key_env)
        self.server, self.model, self.system = self._endpoint.url, model, system
        self.query = self._endpoint.query_digest
        asked = {"max_tokens": max_tokens, "temperature": temperature}
        self.settings = {name: value for name, value in asked.items() if value is not None}
        self._retries, self._on_retry, self._sleep = retries, on_retry, sleep
        self._is_closed = False
        self._limit_name = "max_completion_tokens" if self._endpoint.is_openai else "max_tokens"

        from scorer.chat.transport import Transport  # here, so that other commands do not wait for openai

        self._transport = Transport(self._endpoint, timeout, transport)

    def ask(self, messages: Sequence[Message]) -> Completion:
        """Raises ChatError once a failure is permanent or the retries are used up."""
        retried = 0
        if self.system:
            messages = [{"role": "system", "content": self.system}, *messages]
        while True:
            try:
                return self._ask_once(messages)
            except ChatError as unmasked:
                error = self._masked(unmasked, refused_in(unmasked, has_picture(messages)))
            is_final = error.permanent or self._is_closed or retried == self._retries
            if is_final or (error.retry_after or 0) > LONGEST_WAIT:
                raise error  # outside the handler, so that it keeps no link to the unmasked one
            # The jitter keeps threads that failed together from coming back together.
            backoff = min(2**retried, LONGEST_WAIT / 2) * random.uniform(1, 1.25)
            wait = backoff if error.retry_after is None else error.retry_after
            retried += 1
            self._on_retry(f"{error} Retry {retried} of {self._retries} in {wait:.0f} s.")
            self._sleep(wait)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._is_closed = True  # a request that is still under way is not retried
        self._transport.close()

    def _ask_once(self, messages: Sequence[Message]) -> Completion:
        names = {"max_tokens": self._limit_name}
        sent = {names.get(name, name): value for name, value in self.settings.items()}
        start = time.monotonic()
        try:
            body = self._transport.post({"model": self.model, "messages": list(map(dict, messages)), **sent})
            completion = read_completion(
                body, messages, lambda text: self._endpoint.masked(text, _SHORTEST_SECRET_IN_REPLY)
            )
        except Filtered:
            completion = Completion("", finish_reason="content_filter")
        except ChatError as error:
            if error.status != 400 or "max_tokens" not in sent or "max_completion_tokens" not in error.said:
                raise
            self._limit_name = "max_completion_tokens"  # one of OpenAI's models, behind another host
            return self._ask_once(messages)
        return replace(
            completion,
            sent=sent,
            seconds=round(time.monotonic() - start, 2),
            time=now(),
        )

    def _masked(self, error: ChatError, refused: Refused | None) -> ChatError:
        message, said = (
            self._endpoint.masked(text, _SHORTEST_SECRET_IN_ERROR) for text in (str(error), error.said)
        )
        said = textwrap.shorten(said[: 10 * _LONGEST_QUOTE], _LONGEST_QUOTE)
        if said:
            message += f" It said: “{said}”"
        if (error.retry_after or 0) > LONGEST_WAIT:
            message += f" It asks for a wait of {error.retry_after:,.0f} s."
        return ChatError(
            message,
            permanent=error.permanent,
            status=error.status,
            retry_after=error.retry_after,
            said=said,
            refused=refused,
        )
