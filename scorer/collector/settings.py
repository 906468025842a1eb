"""What an operator can set."""

import os
import re
from dataclasses import dataclass

import limits

from scorer.collector import CollectorError

DEFAULT_DATABASE = "sqlite:///tdb-collector.sqlite3"
_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_DEFAULT_PORT = re.compile(r"http://.*:80|https://.*:443")


@dataclass(frozen=True)
class Settings:
    database_url: str = DEFAULT_DATABASE
    origins: tuple[str, ...] = ()  # the sites that may call it from a browser
    proxies: int = 0  # how many stand in front, each adding to X-Forwarded-For
    submit_limit: str = "10/minute;100/day"
    stats_limit: str = "60/minute"
    model_limit: str = "2/day"  # results from one client for one model, in each instrument

    def __post_init__(self) -> None:
        for origin in self.origins:
            if not _ORIGIN.fullmatch(origin):
                raise CollectorError(
                    f"{origin!r} is not an origin. Give the scheme and host alone, such as https://example.org"
                )
            if _DEFAULT_PORT.fullmatch(origin):
                raise CollectorError(f"Give the origin {origin!r} without its port, as browsers send it.")
        for limit in (self.submit_limit, self.stats_limit, self.model_limit):
            try:
                limits.parse_many(limit)
            except ValueError as error:
                raise CollectorError(f"{limit!r} is not a rate limit, such as 10/minute;100/day") from error


def database_url() -> str:
    return os.environ.get("DATABASE_URL") or DEFAULT_DATABASE
