"""Print the prompt. Paste all of it into a new chat, as one message."""

import argparse

from scorer.cli import choosing
from scorer.cli.exits import Exit
from scorer.core import registry

HELP = "print the prompt to paste into a chatbot"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choosing.add_options(parser, "prompt")


def run(args: argparse.Namespace) -> Exit:
    code: Exit = registry.part(choosing.chosen(args), "host.prompt").run(args)
    return code
