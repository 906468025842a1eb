"""The work of `tdb run`: ask for each reply that the run file lacks, and then report."""

import argparse
import os
from collections.abc import Iterator
from dataclasses import asdict

from scorer.chat import Client
from scorer.chat.pool import Conversation
from scorer.cli import output
from scorer.cli.asking import Asking, asking, new_file
from scorer.cli.exits import Exit
from scorer.cli.terminal import print_error
from scorer.core.document import Document
from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry
from scorer.core.json_lines import Json, Line
from scorer.tdb import kinds
from scorer.tdb.definition import MAX_SCORE, definition
from scorer.tdb.description import describe
from scorer.tdb.forms import form_of
from scorer.tdb.host import choosing, gates, scores
from scorer.tdb.run import Run
from scorer.tdb.scoring import split
from scorer.tdb.scoring.repeats import WHOLE

REPORT_SCHEMA = 1


def run(args: argparse.Namespace) -> Exit:
    after, _ = choosing.earlier_result(args)

    def header(client: Client) -> Line:
        earlier = after.summary.scores if after else {}
        return {
            "instrument_version": definition()["version"],
            "form": args.form,
            "hard_probes": [probe for probe, score in earlier.items() if score == MAX_SCORE],
            "mode": "split" if args.split else "whole",
            "settings": client.settings,
        }

    path = args.out or new_file(args.model, args.form + "-split" * args.split)
    with asking(args, kinds.RUN, Run.start, header, path) as work:
        numbers = range(1, args.repeat + 1)
        total, left = args.repeat * len(work.run.requests), sum(len(work.run.unasked(one)) for one in numbers)
        if left:
            work.ask([_repeats(work, numbers, args.form, after)], total - left, total)
        else:
            work.progress.note(f"{path} has every reply already. A larger --repeat adds more.")
    return _report(work.run, str(path), args, is_stale=not left)


def _repeats(work: Asking[Run], numbers: range, level_or_code: str, after: Entry | None) -> Conversation:
    for number in filter(work.run.unasked, numbers):
        if number not in work.run.repeats:  # noted before asking, so that resuming asks the same
            first = next((repeat.form for repeat in work.run.repeats.values()), None)
            drawn = choosing.draw(level_or_code, after, like=first)
            work.note({"repeat": number, "form": drawn, "nonce": os.urandom(4).hex()})
        form = work.run.repeats[number].form
        prompts = split.prompts(form) if work.run.mode == "split" else {WHOLE: form_of(form).prompt}
        for probe in work.run.unasked(number):
            completion = yield [{"role": "user", "content": prompts[probe]}]
            line = {"repeat": number, "form": form, "probe": probe, **asdict(completion)}
            work.save(line, completion, f"Repeat {number} ({form if probe == WHOLE else f'{form}, {probe}'})")


def _report(run: Run, file: str, args: argparse.Namespace, is_stale: bool) -> Exit:
    """`is_stale` says that every reply is from an earlier command."""
    name, scored = f"{run.model} ({file})", run.scored()
    document: Document = ()
    if scored:
        document = (
            scores.of_several(name, scored, True) if len(run.repeats) > 1 else scores.of_one(name, scored[0])
        )
    output.show(args.format, document, _to_dict(run, file))
    for problem in run.problems():
        print_error(problem)
    gate = output.gate(_failures(run, args, is_stale), _cautions(run, args))
    return max(Exit.BAD_INPUT if run.problems() else Exit.DONE, gate)


def _to_dict(run: Run, file: str) -> Json:
    try:
        description = describe(one.summary for one in run.scored()).to_dict()
    except ComparisonError:
        description = None
    return {
        "schema": REPORT_SCHEMA,
        "file": file,
        "model": run.model,
        "results": [{"repeat": one.repeat, "time": one.time} | one.result.to_dict() for one in run.scored()],
        "description": description,
        "problems": run.problems(),
    }


def _failures(run: Run, args: argparse.Namespace, is_stale: bool) -> Iterator[str]:
    if is_stale and (args.fail_under is not None or args.fail_on_warning):
        yield (
            "failed the gate: nothing was asked, and old replies say nothing of the model today. "
            "Give a new file as --out, or check these replies with `tdb score`."
        )
    results = [one.result for one in run.scored()]
    if args.fail_under is not None and (why := gates.mean_under(args.fail_under, results, len(run.repeats))):
        yield f"failed --fail-under {args.fail_under:g}: {why}"
    if args.fail_on_warning and (why := gates.warned(results)):
        yield f"failed --fail-on-warning: {why}"


def _cautions(run: Run, args: argparse.Namespace) -> Iterator[str]:
    results = [one.result for one in run.scored()]
    is_decided_by_points = args.fail_under is not None and any(result.complete for result in results)
    if is_decided_by_points and (caution := gates.doubted(args.fail_under, results, len(run.repeats))):
        yield caution
