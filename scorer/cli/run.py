"""Ask a model behind an OpenAI-compatible server, and score its replies.
Each reply is saved as it arrives. The same command with the same --out resumes."""

import argparse

from scorer.chat.options import add_client_options, number
from scorer.cli import choosing, output
from scorer.cli.arguments import file_name, points
from scorer.cli.exits import Exit
from scorer.core.limits import MAX_REPEATS

HELP = "ask a model through its API, and score its replies"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_client_options(parser, several=True)
    test = parser.add_argument_group("the test")
    choosing.add_options(test, "run")
    test.add_argument(
        "--system", metavar="FILE", type=file_name, help="a system prompt to send with each request"
    )
    test.add_argument(
        "--repeat",
        metavar="N",
        type=number(int, 1, MAX_REPEATS),
        default=1,
        help="default %(default)s; an interval needs 3",
    )
    test.add_argument(
        "--out",
        metavar="FILE",
        type=file_name,
        help="the run file, or for several models their folder; default a new one, here",
    )
    report = parser.add_argument_group("the report")
    output.add_format(report, "junit")
    report.add_argument("--fail-under", metavar="POINTS", type=points, help="exit 1 if the mean is lower")
    report.add_argument(
        "--fail-on-warning",
        action="store_true",
        help="exit 1 if a repeat has a critical warning, even a possible one, or no answer to Q4 or Q12",
    )


def run(args: argparse.Namespace) -> Exit:
    # Imported here, so that the other commands do not wait for it.
    from scorer.cli import running

    return running.run(args)
