"""Times written one way, so that they sort and compare as text."""

import reprlib
from datetime import UTC, datetime


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def in_utc(time: str, timespec: str = "milliseconds") -> str:
    """One with no offset is in UTC already. Raises ValueError."""
    try:
        moment = datetime.fromisoformat(time)
        moment = moment.astimezone(UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError) as error:
        raise ValueError(f"The time {reprlib.repr(time)} is not like 2026-12-25T09:30:00Z.") from error
    return moment.replace(tzinfo=None).isoformat(timespec=timespec) + "Z"
