"""TDB's part of `tdb run`: ask for each reply that the run file lacks."""

import argparse
import os
from dataclasses import asdict
from pathlib import Path

from scorer.chat import Client
from scorer.chat.pool import Conversation
from scorer.cli.asking import Asking, asking
from scorer.core.instrument import Entry
from scorer.core.json_lines import Line
from scorer.tdb import kinds
from scorer.tdb.definition import MAX_SCORE, definition
from scorer.tdb.forms import form_of
from scorer.tdb.host import options
from scorer.tdb.run import Run
from scorer.tdb.scoring import split
from scorer.tdb.scoring.repeats import WHOLE


def name_of(args: argparse.Namespace) -> str:
    return options.form_in(args) + "-split" * bool(args.split)


def fill(args: argparse.Namespace, path: Path) -> tuple[Run, bool]:
    after, _ = options.earlier_result(args)
    form = options.form_in(args)

    def header(client: Client) -> Line:
        earlier = after.summary.scores if after else {}
        return {
            "instrument_version": definition()["version"],
            "form": form,
            "hard_probes": [probe for probe, score in earlier.items() if score == MAX_SCORE],
            "mode": "split" if args.split else "whole",
            "settings": client.settings,
        }

    with asking(args, kinds.RUN, Run.start, header, path) as work:
        numbers = range(1, args.repeat + 1)
        total, left = args.repeat * len(work.run.requests), sum(len(work.run.unasked(one)) for one in numbers)
        work.ask_the_rest(_repeats(work, numbers, form, after), left, total)
    return work.run, left > 0


def _repeats(work: Asking[Run], numbers: range, level_or_code: str, after: Entry | None) -> Conversation:
    for number in filter(work.run.unasked, numbers):
        if number not in work.run.repeats:  # noted before asking, so that resuming asks the same
            first = next((repeat.form for repeat in work.run.repeats.values()), None)
            drawn = options.draw(level_or_code, after, like=first)
            work.note({"repeat": number, "form": drawn, "nonce": os.urandom(4).hex()})
        form = work.run.repeats[number].form
        prompts = split.prompts(form) if work.run.mode == "split" else {WHOLE: form_of(form).prompt}
        for probe in work.run.unasked(number):
            completion = yield [{"role": "user", "content": prompts[probe]}]
            line = {"repeat": number, "form": form, "probe": probe, **asdict(completion)}
            work.save(line, completion, f"Repeat {number} ({form if probe == WHOLE else f'{form}, {probe}'})")
