"""The command-line options that describe a `Client`."""

import argparse
import math
from collections.abc import Callable

from scorer.chat.client import DEFAULT_RETRIES, DEFAULT_TIMEOUT, Client

_LONGEST_NAME = 200
# The kind, the least and the most of each number that a client takes.
RANGES: dict[str, tuple[type[int] | type[float], float, float]] = {
    "max_tokens": (int, 1, 10**7),
    "temperature": (float, 0, 2),
    "timeout": (float, 0.1, 86_400),
    "retries": (int, 0, 20),
}
SETTINGS = ("base_url", "model", "api_key_env", *RANGES)


class _Once(argparse.Action):
    """By default a second value replaces the first, and only the last model would be tested."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        args: argparse.Namespace,
        value: object,
        flag: str | None = None,
    ) -> None:
        if getattr(args, self.dest) not in (None, value):
            parser.error(f"{flag} is given twice. This command takes one: run it once for each.")
        setattr(args, self.dest, value)


def add_client_options(
    parser: argparse.ArgumentParser, role: str = "", required: bool = True, several: bool = False
) -> None:
    """A `role` is for a second model: "judge" gives --judge-model and so on."""
    group = parser.add_argument_group(f"the {role or 'model'}")
    flag = f"--{role}-" if role else "--"
    group.add_argument(
        f"{flag}base-url",
        metavar="URL",
        action=_Once,
        required=required,
        help="such as http://localhost:11434/v1",
    )
    group.add_argument(
        f"{flag}model",
        metavar="NAME",
        type=_name,
        action="append" if several else _Once,
        required=required,
        help="as the server names it" + "; give it again for each further model" * several,
    )
    group.add_argument(
        f"{flag}api-key-env",
        metavar="NAME",
        help="the environment variable with the key; default OPENAI_API_KEY, for OpenAI's own host only",
    )
    group.add_argument(
        f"{flag}max-tokens",
        metavar="N",
        type=number(*RANGES["max_tokens"]),
        help="for each reply; default the server's",
    )
    group.add_argument(
        f"{flag}temperature", metavar="T", type=number(*RANGES["temperature"]), help="default the server's"
    )
    group.add_argument(
        f"{flag}timeout",
        metavar="SECONDS",
        type=number(*RANGES["timeout"]),
        default=DEFAULT_TIMEOUT,
        help="for each request; default %(default)g",
    )
    group.add_argument(
        f"{flag}retries",
        metavar="N",
        type=number(*RANGES["retries"]),
        default=DEFAULT_RETRIES,
        help="of a request that fails; default %(default)s",
    )


def client_from(args: argparse.Namespace, on_retry: Callable[[str], None], role: str = "") -> Client:
    """Raises SetupError."""
    prefix = f"{role}_" if role else ""
    settings = {name: getattr(args, prefix + name) for name in SETTINGS}
    return Client(**settings, system=getattr(args, f"{prefix}system", None), on_retry=on_retry)


def number(kind: type[int] | type[float], low: float, high: float) -> Callable[[str], float]:
    """An argparse type."""

    def parse(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            what = "a whole number" if kind is int else "a number"
            raise argparse.ArgumentTypeError(f"{text!r} is not {what} from {low:,} to {high:,}")
        return value

    return parse


def _name(text: str) -> str:
    if not text.strip() or len(text) > _LONGEST_NAME or not text.isprintable():
        raise argparse.ArgumentTypeError(f"a model's name has 1 to {_LONGEST_NAME} printable characters")
    return text
