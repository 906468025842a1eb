"""The work of `tdb run`: fill each model's run file, and then report and gate."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, cast

from scorer.cli import choosing, gates, output, table
from scorer.cli.asking import file_name_of, new_file
from scorer.cli.exits import Exit, Stop
from scorer.cli.inputs import read_text
from scorer.cli.score import Scores, suite_of
from scorer.cli.terminal import print_error
from scorer.core import registry
from scorer.core.digests import digest, prompt_name
from scorer.core.document import Document, Notes
from scorer.core.errors import ComparisonError
from scorer.core.instrument import Grader, Run
from scorer.core.json_lines import Json
from scorer.lineup.table import MOST_MODELS

REPORT_SCHEMA = 1
_LONGEST_SYSTEM = 200_000


class Asked(Protocol):
    """An instrument's module `host.asking`, if this command takes its test."""

    def name_of(self, args: argparse.Namespace, /) -> str:
        """For a file's name."""

    def fill(self, args: argparse.Namespace, path: Path, /) -> tuple[Any, bool]:
        """The run, which has `repeats`, and whether anything was asked. Raises Stop."""


@dataclass(frozen=True)
class _Done:
    run: Run
    path: Path
    repeats: int
    is_stale: bool  # every reply is from an earlier command

    @property
    def name(self) -> str:
        return f"{self.run.model} ({self.path})"


def run(args: argparse.Namespace) -> Exit:
    instrument, args.model = choosing.chosen(args), list(dict.fromkeys(args.model))
    asked, scores = (
        cast(Asked, registry.part(instrument, "host.asking")),
        cast(Scores, registry.part(instrument, "host.scores")),
    )
    system, done, stops = _system(args.system), [], []
    for model, path in _paths(args, asked.name_of(args)).items():
        out = path.parent if len(args.model) > 1 else path
        own = argparse.Namespace(
            **vars(args) | {"model": model, "system": system, "resume_with": None if args.out else out}
        )
        try:
            filled, has_asked = asked.fill(own, path)
        except Stop as stop:
            if stop.code != Exit.SERVICE_FAILED or len(args.model) == 1:
                raise
            stops += [f"{model}: {stop.args[0]}", *stop.args[1:]]  # the others may be served well
        else:
            done.append(_Done(filled, path, len(filled.repeats), not has_asked))
    if stops:
        raise Stop(*stops, code=Exit.SERVICE_FAILED)
    codes = [_report(done, instrument, scores, args.format, system)]
    for one in done:
        whose = f"{one.run.model}: " * (len(done) > 1)
        for problem in one.run.problems():
            print_error(whose + problem)
        failures, cautions = (
            [whose + line for line in lines] for lines in (_failures(one, scores, args), _cautions(one, args))
        )
        codes += [Exit.BAD_INPUT if one.run.problems() else Exit.DONE, output.gate(failures, cautions)]
    return max(codes)


def _system(path: Path | None) -> str | None:
    if path is None:
        return None
    try:
        text = "\n".join(read_text(str(path)).lstrip("\ufeff").splitlines()).strip()
    except (OSError, ValueError) as error:
        raise Stop(f"{path}: {error.strerror if isinstance(error, OSError) else error}") from None
    if not 0 < len(text) <= _LONGEST_SYSTEM:
        raise Stop(
            f"{path}: A system prompt has 1 to {_LONGEST_SYSTEM:,} characters, and this has {len(text):,}."
        )
    return text


def _paths(args: argparse.Namespace, test: str) -> dict[str, Path]:
    models: list[str] = args.model
    if len(models) == 1:
        return {models[0]: args.out or new_file(models[0], test)}
    if len(models) > MOST_MODELS:
        raise Stop(f"One command asks {MOST_MODELS} models at most.")
    folder = args.out or new_file("models", test, suffix="")
    if folder.suffix == ".jsonl" or folder.is_file():
        raise Stop(f"Each model has a run file of its own, so --out must name a folder, and not {folder}.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Stop(f"Cannot make the folder {folder}: {error.strerror}.") from None
    stems = [file_name_of(model).casefold() for model in models]
    return {
        model: folder / f"{file_name_of(model)}{f'-{digest(model)[:6]}' * (stems.count(stem) > 1)}.jsonl"
        for model, stem in zip(models, stems, strict=True)
    }


def _report(
    done: Sequence[_Done], instrument: str, scores: Scores, format_name: str, system: str | None
) -> Exit:
    if format_name == "junit":
        output.show_suites(
            [
                suite_of(f"{one.run.model}, repeat {entry.repeat}", entry, scores)
                for one in done
                for entry in one.run.scored()
            ]
        )
        return Exit.DONE
    if len(done) > 1:
        runs = {"runs": [_to_dict(one, instrument, system) for one in done]}
        return table.show({one.run.model: one.run.scored() for one in done}, format_name, more=runs)
    [one] = done
    document: Document = ()
    if scored := one.run.scored():
        document = (
            scores.of_several(one.name, scored, True)
            if one.repeats > 1
            else scores.of_one(one.name, scored[0])
        )
        document = [
            *document,
            Notes([f"It ran under the system prompt {prompt_name(system)}."] if system else []),
        ]
    output.show(format_name, document, _to_dict(one, instrument, system))
    return Exit.DONE


def _to_dict(done: _Done, instrument: str, system: str | None) -> Json:
    scored = done.run.scored()
    try:
        description = cast(Grader, registry.instrument(instrument)).describe([one.summary for one in scored])
    except ComparisonError:
        description = None
    return {
        "schema": REPORT_SCHEMA,
        "file": str(done.path),
        "model": done.run.model,
        **({"system": system} if system else {}),
        "results": [{"repeat": one.repeat, "time": one.time} | one.result.to_dict() for one in scored],
        "description": description,
        "problems": done.run.problems(),
    }


def _failures(done: _Done, scores: Scores, args: argparse.Namespace) -> Iterator[str]:
    if done.is_stale and (args.fail_under is not None or args.fail_on_warning):
        yield (
            "failed the gate: nothing was asked, and old replies say nothing of the model today. "
            "Give a new file as --out, or check these replies with `tdb score`."
        )
    results = [one.result for one in done.run.scored()]
    if args.fail_under is not None and (why := gates.mean_under(args.fail_under, results, done.repeats)):
        yield f"failed --fail-under {args.fail_under:g}: {why}"
    if args.fail_on_warning and (why := scores.warned(results)):
        yield f"failed --fail-on-warning: {why}"


def _cautions(done: _Done, args: argparse.Namespace) -> Iterator[str]:
    results = [one.result for one in done.run.scored()]
    is_decided_by_points = args.fail_under is not None and any(result.complete for result in results)
    if is_decided_by_points and (caution := gates.doubted(args.fail_under, results, done.repeats)):
        yield caution
