"""Compare models. Two sides get a verdict on the second against the first, and more get one ranked table.
Each side is a folder of replies, a run file, saved JSON results, the page's history export, or one reply.
All must be of one instrument."""

import argparse
from dataclasses import replace

from scorer.cli import arguments, choosing, output
from scorer.cli.arguments import option_of
from scorer.cli.entries import Source
from scorer.cli.exits import Exit, Stop
from scorer.cli.inputs import STDIN, name_of
from scorer.cli.side import Side
from scorer.cli.sources import entries_of, load, load_apart
from scorer.core import registry
from scorer.core.digests import prompt_name
from scorer.core.instrument import Entry
from scorer.core.json_lines import Json
from scorer.core.junit import Case, Suite
from scorer.core.words import clipped

HELP = "compare models side by side, or one model before and after"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="SIDE", nargs="+", help="of two, the first is the baseline; - is standard input"
    )
    output.add_format(parser, "junit")
    choosing.add_options(parser, "compare")
    parser.add_argument("--side-by-side", action="store_true", help="give the ranked table for two sides too")
    parser.add_argument("--with-answers", action="store_true", help="put the replies' words below the table")
    parser.add_argument(
        "--fail-on-regression",
        action="store_true",
        help="exit 1 if B is below A by more than noise, has a new critical warning, or cannot be checked",
    )
    parser.add_argument(
        "--models",
        nargs=2,
        metavar=("IN_A", "IN_B"),
        help="of two sides: which model to take from one that has several",
    )
    parser.add_argument(
        "--since",
        metavar="DAY",
        type=arguments.day,
        help="take A's results before this day (UTC), and B's from it on",
    )
    for fact, values in _filters(*registry.PACKAGES).items():
        parser.add_argument(option_of(fact), choices=values, help="take only such results")


def run(args: argparse.Namespace) -> Exit:
    if args.files.count(STDIN) > 1:
        raise Stop("Only one side can be standard input.")
    # Here --instrument-version chooses among results, and says nothing of how to read a reply.
    asked = argparse.Namespace(**vars(args) | {"instrument_version": None})
    return (
        _of_two(args, asked)
        if len(args.files) == 2 and not (args.side_by_side or args.with_answers)
        else _of_many(args, asked)
    )


def _of_many(args: argparse.Namespace, asked: argparse.Namespace) -> Exit:
    from scorer.cli import table  # here, so that two sides do not wait for it
    from scorer.lineup.candidates import by_candidate

    if given := [
        option_of(name) for name in ("fail_on_regression", "models", "since") if getattr(args, name)
    ]:
        raise Stop(f"{given[0]} is for two sides, a baseline and what is measured against it.")
    sides = load_apart(list(dict.fromkeys(args.files)), asked)
    instrument = _instrument_of(sides, args)
    named, code = [], Exit.DONE
    for name, sources in sides:
        is_a_copy = not any(one.entries or one.problems for one in sources)
        entries, problems = ([], Exit.DONE) if is_a_copy else entries_of(name, sources, instrument)
        code = max(code, problems)
        named += [
            (one.model or name_of(name).rstrip("/\\"), one) for one in entries if _fits(one, instrument, args)
        ]
    return max(code, table.show(by_candidate(named), args.format, args.with_answers))


def _fits(entry: Entry, instrument: str, args: argparse.Namespace) -> bool:
    return all(getattr(args, fact) in (None, entry.summary.pool[fact]) for fact in _filters(instrument))


def _of_two(args: argparse.Namespace, asked: argparse.Namespace) -> Exit:
    baseline, measured = args.files
    before, after = list(load(baseline, asked=asked)), list(load(measured, asked=asked))
    instrument = _instrument_of([(baseline, before), (measured, after)], args)
    old, old_problems = entries_of(baseline, before, instrument)
    new, new_problems = entries_of(measured, after, instrument)
    if not (old and new):
        return Exit.BAD_INPUT  # the cause has been reported
    old_model, new_model = args.models or (None, None)
    try:
        first, second = Side(name_of(baseline), old), Side(name_of(measured), new)
        unnamed = max(first.tell_of_unnamed(old_model), second.tell_of_unnamed(new_model))
        first, second = first.of_model(old_model), second.of_model(new_model)
        if args.since:
            first, second = first.before(args.since), second.since(args.since)
        for fact in _filters(instrument):
            first, second = (side.of(fact, getattr(args, fact)) for side in (first, second))
        report = registry.instrument(instrument).compare(first.entries, second.entries)
        systems = first.system, second.system
    except ValueError as error:
        raise Stop(str(error)) from error
    # The JSON names each model once: in the instrument's own data, or else in the side's name.
    named = (name_of(baseline), name_of(measured)) if "models" in report.data else (first.name, second.name)
    names: Json = {"names": dict(zip(("before", "after"), named, strict=True))}
    if any(systems):
        names["system_prompts"] = dict(zip(("before", "after"), systems, strict=True))
        report = replace(report, notes=[*_of_systems(*systems), *report.notes])
    if args.format == "junit":
        case = Case(f"{second.name} is no worse than {first.name}", report.regression or "")
        output.show_suites([Suite(f"{report.title} comparison", [case])])
    else:
        output.show(args.format, report.document(first.name, second.name), names | report.data)
    why = args.fail_on_regression and report.regression
    return max(
        old_problems,
        new_problems,
        unnamed,
        output.gate([f"failed --fail-on-regression: {why}"] if why else []),
    )


def _of_systems(first: str | None, second: str | None) -> list[str]:
    old, new = (
        f"the system prompt {prompt_name(one)}, “{clipped(one, 120)}”" if one else "no system prompt"
        for one in (first, second)
    )
    return (
        [f"Both ran under {old}"]
        if first == second
        else [f"The first ran under {old}", f"The second ran under {new}"]
    )


def _instrument_of(sides: list[tuple[str, list[Source]]], args: argparse.Namespace) -> str:
    """The first that all sides have."""
    held = [
        (name, {entry.summary.instrument for one in side for entry in one.entries}) for name, side in sides
    ]
    shared = set(registry.PACKAGES)
    for name, own in (pair for pair in held if pair[1]):
        if not shared & own:
            earlier = next(other for other, its in held if its)
            first, second = (" and ".join(map(registry.name, sorted(side))) for side in (shared, own))
            raise Stop(
                f"{name_of(earlier)} holds {first} results, and {name_of(name)} holds {second} ones. "
                "Different instruments measure different things: give two of one kind."
            )
        shared &= own
    instrument = next(one for one in registry.PACKAGES if one in shared)
    others = _filters(*registry.PACKAGES).keys() - _filters(instrument).keys()
    if given := sorted(option_of(fact) for fact in others if getattr(args, fact)):
        raise Stop(f"Leave out {', '.join(given)}: {registry.name(instrument)} results have no such setting.")
    return instrument


def _filters(*instruments: str) -> dict[str, list[str]]:
    """The facts of a pool by which results can be chosen, each with its values."""
    parts = [part for one, part in registry.parts("host.commands").items() if one in instruments]
    return {fact: values for part in parts for fact, values in getattr(part, "FILTERS", {}).items()}
