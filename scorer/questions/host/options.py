"""The options by which a command is given a person's own questions."""

import argparse
from typing import TYPE_CHECKING

from scorer.chat.options import number
from scorer.cli.arguments import file_name
from scorer.cli.exits import Stop
from scorer.cli.terminal import print_error

if TYPE_CHECKING:
    from scorer.questions.question import Questions


def add_options(parser: "argparse._ActionsContainer", command: str) -> None:
    parser.add_argument(
        "--questions", metavar="FILE", type=file_name, help="your own questions and answers, as CSV or TSV"
    )
    if command == "prompt":
        parser.add_argument(
            "--message",
            metavar="N",
            type=number(int, 1, 200),
            help="of several that --questions needs, only this one",
        )


def given(args: argparse.Namespace) -> list[str]:
    return [f"--{name}" for name in ("questions", "message") if getattr(args, name, None)]


def questions_in(args: argparse.Namespace) -> "Questions":
    """Read once, so that its notes are told once. Raises Stop."""
    from scorer.questions.api import QuestionsError, read_questions  # here, so that other tests do not wait

    if args.questions is None:
        raise Stop("--message needs --questions FILE.")
    if "read_questions" not in args:
        try:
            args.read_questions = read_questions(args.questions)
        except (OSError, QuestionsError) as error:
            raise Stop(
                f"{args.questions}: {error.strerror if isinstance(error, OSError) else error}"
            ) from None
        for note in args.read_questions.notes:
            print_error(f"{args.questions}: {note}")
    questions: Questions = args.read_questions
    return questions
