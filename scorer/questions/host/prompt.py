"""Own questions' part of `tdb prompt`."""

import argparse

from scorer.cli.exits import Exit, Stop
from scorer.cli.terminal import print_error, write
from scorer.core.words import clipped, counted
from scorer.questions.host.options import questions_in

_BETWEEN = "\n" + "=" * 40 + "\n\n"


def run(args: argparse.Namespace) -> Exit:
    questions = questions_in(args)
    prompts = questions.prompts
    if (args.message or 1) > len(prompts):
        raise Stop(
            f"There is no message {args.message}: these questions take {counted(len(prompts), 'message')}."
        )
    write((prompts[args.message - 1] if args.message else _BETWEEN.join(prompts)).encode())
    numbers = questions.messages[args.message - 1] if args.message else range(1, len(questions.questions) + 1)
    checks = (
        f"Q{number}: {clipped(questions.questions[number - 1].check.wanted, 100)}" for number in numbers
    )
    print_error("This is how each answer will be checked.", *checks)
    if len(prompts) > 1 and not args.message:
        print_error(
            f"These are {len(prompts)} messages, parted by lines of “=”. Send each by itself, and save all "
            "the replies in one file. --message N prints one of them."
        )
    return Exit.DONE
