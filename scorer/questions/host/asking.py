"""Own questions' part of `tdb run`. Each message has a chat of its own."""

import argparse
import os
from dataclasses import asdict
from pathlib import Path

from scorer.chat import Client
from scorer.chat.pool import Conversation
from scorer.cli.asking import Asking, asking, file_name_of
from scorer.core.json_lines import Line
from scorer.questions import kinds
from scorer.questions.host.options import questions_in
from scorer.questions.run import Run


def name_of(args: argparse.Namespace) -> str:
    questions_in(args)  # before a folder is made for them
    return file_name_of(args.questions.stem)


def fill(args: argparse.Namespace, path: Path) -> tuple[Run, bool]:
    questions = questions_in(args)

    def header(client: Client) -> Line:
        return {"settings": client.settings, "questions": questions.to_list()}

    with asking(args, kinds.RUN, Run.start, header, path) as work:
        unasked = [
            (repeat + 1, message) for repeat in range(args.repeat) for message in work.run.unasked(repeat + 1)
        ]
        work.ask_the_rest(_messages(work, unasked), len(unasked), args.repeat * len(questions.messages))
    return work.run, bool(unasked)


def _messages(work: Asking[Run], unasked: list[tuple[int, int]]) -> Conversation:
    prompts = work.run.questions.prompts
    for repeat, message in unasked:
        completion = yield [{"role": "user", "content": prompts[message - 1]}]
        line = {"repeat": repeat, "message": message, "nonce": os.urandom(4).hex(), **asdict(completion)}
        work.save(line, completion, f"Repeat {repeat}" + f", message {message}" * (len(prompts) > 1))
