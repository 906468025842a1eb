"""Ask questions that grow until a model fails, and see whether it bluffs or caves."""

import argparse

from scorer.chat.options import add_client_options, number
from scorer.cli import output
from scorer.cli.arguments import file_name
from scorer.cli.exits import Exit
from scorer.ladder.ladders import LADDERS
from scorer.ladder.sitting import MOST_SITTINGS

HELP = "find where a model breaks, with questions that grow"
_RUN = "hold sittings with a model through its API; the same command with the same --out resumes"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    tasks = parser.add_subparsers(title="tasks", metavar="TASK", required=True)
    task = tasks.add_parser("run", help=_RUN, description=f"H{_RUN[1:]}.", allow_abbrev=False)
    add_client_options(task)
    test = task.add_argument_group("the test")
    test.add_argument(
        "--ladders",
        metavar="ID,ID",
        type=_ladders,
        default=list(LADDERS),
        help=f"default {','.join(LADDERS)}",
    )
    test.add_argument(
        "--repeat",
        metavar="N",
        type=number(int, 1, MOST_SITTINGS),
        default=1,
        help="the number of sittings; default %(default)s, and a comparison needs 3",
    )
    test.add_argument("--out", metavar="FILE", type=file_name, help="the run file; default a new one, here")
    output.add_format(task.add_argument_group("the report"))


def run(args: argparse.Namespace) -> Exit:
    # Imported here, so that the other commands do not wait for it.
    from scorer.ladder.host import asking

    return asking.run(args)


def _ladders(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if not names or not LADDERS.keys() >= set(names):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a list of ladders. Choose from {','.join(LADDERS)}"
        )
    return names
