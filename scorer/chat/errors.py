"""What can go wrong, and which failures are worth another try."""

import math
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from scorer.core.json_lines import as_object, as_objects, object_in

_PASSING = (408, 409, 429)
_FILTER_CODES = ("content_filter", "content_policy_violation", "ResponsibleAIPolicyViolation")
_CURES = {
    401: "Check the key: --api-key-env names the variable that holds it.",
    402: "Check the account's credit.",
    403: "Check that the key may use this model.",
    404: "Check --model, and --base-url, which usually ends in /v1.",
}

# Servers agree on no code for these, and some answer 500, so their words have to tell.
_REFUSING = (200, 400, 404, 413, 415, 422, 500, 501)
_TOO_LONG = re.compile(
    r"context[ _](?:length|size|window)|too (?:long|large|many tokens)|maximum .{0,40}(?:tokens|length)"
    r"|exceeds? .{0,40}(?:tokens|length|context)|reduce the length",
    re.IGNORECASE,
)
_NO_PICTURE = re.compile(
    r"image|picture|vision|modal|mmproj|content.{0,20} (?:must|should) be a", re.IGNORECASE
)

Refused = Literal["picture", "length"]


class SetupError(ValueError):
    """An address, a key or a file that cannot be used."""


class ChatError(Exception):
    """A request that gave no answer. If it is `permanent`, asking again would not help."""

    def __init__(
        self,
        message: str,
        *,
        permanent: bool,
        status: int | None = None,
        retry_after: float | None = None,
        said: str = "",
        refused: Refused | None = None,
    ) -> None:
        super().__init__(message)
        self.permanent = permanent or refused is not None
        self.refused = refused  # what the request had that this server does not take
        self.status = status
        self.retry_after = retry_after
        self.said = said  # the server's own words, if any


class Filtered(ChatError):
    """A content filter turned the prompt down. That is an outcome of the test, and no fault of the server."""

    def __init__(self) -> None:
        super().__init__("A content filter stopped the request.", permanent=True)


def failure(status: int, body: object, headers: Mapping[str, str]) -> ChatError:
    """From an error response, or from the error inside a 200."""
    if 300 <= status < 400:
        message = f"The server redirects ({status}). No redirect is followed: give its target as --base-url."
        return ChatError(message, permanent=True, status=status)
    details = _details(body)
    metadata = as_object(details.get("metadata"))
    upstream = _details(metadata.get("raw"))  # OpenRouter's own message is only "Provider returned error"
    if "flagged_input" in metadata or any(one.get("code") in _FILTER_CODES for one in (details, upstream)):
        return Filtered()
    code = str(details.get("code"))
    if status < 300 and len(code) == 3 and code.isdecimal():
        status = int(code)
    wait = _retry_after(headers.get("retry-after") or _retry_delay(details))
    is_broke = "insufficient_quota" in (code, details.get("type"))
    # OpenRouter's 402 names a wait when only the requests under way have used up the budget.
    is_passing = status in _PASSING or (status == 402 and wait is not None)
    what = f"The server answered {status}." if status >= 300 else "The server reported an error."
    cure = "The account is out of quota." if is_broke else "" if is_passing else _CURES.get(status, "")
    said = (one.get("message") or one.get("detail") for one in (details, upstream))
    return ChatError(
        f"{what} {cure}".strip(),
        permanent=is_broke or (400 <= status < 500 and not is_passing),
        status=status,
        retry_after=wait,
        said=": ".join(map(str, filter(None, said))),
    )


def refused_in(error: ChatError, has_picture: bool) -> Refused | None:
    if error.status not in _REFUSING:
        return None
    if error.status == 413 or _TOO_LONG.search(error.said):
        return "length"
    return "picture" if has_picture and _NO_PICTURE.search(error.said) else None


def _details(body: object) -> dict[str, Any]:
    """Gemini puts its error in a list, and OpenRouter passes a provider's on as text."""
    if isinstance(body, str):
        body = object_in(body) or body
    body = next(iter(as_objects(body)), body)
    inner = body.get("error") or body if isinstance(body, dict) else body
    return inner if isinstance(inner, dict) else {"message": inner}


def _retry_delay(details: dict[str, Any]) -> str:
    """Google's, such as "41s"."""
    delays = (one["retryDelay"] for one in as_objects(details.get("details")) if "retryDelay" in one)
    return str(next(delays, "")).removesuffix("s")


def _retry_after(value: str) -> float | None:
    """The header holds seconds or a date."""
    try:
        seconds = float(value)
    except ValueError:
        try:
            seconds = (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds()
        except (TypeError, ValueError):
            return None
    return max(seconds, 0) if math.isfinite(seconds) else None
