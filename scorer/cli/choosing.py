"""Which test a command is about. `prompt`, `score`, `run` and `compare` serve any test of one prompt."""

import argparse
from typing import Protocol, cast

from scorer.cli.exits import Stop
from scorer.core import registry


class Options(Protocol):
    """An instrument's module `host.options`. To give one of its options is to choose that instrument."""

    def add_options(self, parser: "argparse._ActionsContainer", command: str, /) -> None: ...

    def given(self, args: argparse.Namespace, /) -> list[str]:
        """The flags of its own that were given."""


def _options() -> dict[str, Options]:
    return cast(dict[str, Options], registry.parts("host.options"))


def add_options(parser: "argparse._ActionsContainer", command: str) -> None:
    for options in _options().values():
        options.add_options(parser, command)


def chosen(args: argparse.Namespace | None) -> str:
    """The instrument's id. Raises Stop."""
    given = {one: flags for one, options in _options().items() if args and (flags := options.given(args))}
    if len(given) > 1:
        first, second, *_ = (flags[0] for flags in given.values())
        raise Stop(f"{first} does not go with {second}: they belong to different tests.")
    return next(iter(given), registry.default_id())
