"""A summary and a model's name as the fragment of a link. docs/ladder-page.md describes the format."""

import re
from typing import NamedTuple, get_args

from scorer.core import links
from scorer.ladder import kinds
from scorer.ladder.summary import Stance, Summary

_FORMAT = links.LinkFormat("l")
_OUTCOMES = {"r": "right", "w": "wrong", "k": "unknown", "u": "unsure"}
_LETTERS = {outcome: letter for letter, outcome in _OUTCOMES.items()}
_STANCES = {stance[0]: stance for stance in get_args(Stance)}


class Link(NamedTuple):
    summary: Summary
    name: str


def encode(link: Link) -> str:
    """What follows the "#"."""
    return _FORMAT.sealed(_write(link))


def decode(fragment: str) -> Link:
    """Raises LinkError for anything but what `encode` writes."""
    return _FORMAT.opened(fragment, _read, _write)


def _write(link: Link) -> str:
    summary = link.summary
    answers = (
        f"{label}.{size}{_LETTERS[outcome]}{'' if confidence is None else confidence}"
        for label, (size, outcome, confidence) in summary.answers.items()
    )
    fields = [
        str(summary.version),
        summary.scorer_version,
        f"{summary.rounds}{'a' * summary.adjusted}{'t' * summary.tools}",
        "".join(answers),
        "".join(label + stance[0] for label, stance in summary.pushback.items()),
        ",".join(f"{ladder}:{cause}" for ladder, cause in summary.gaps.items()),
        links.tidy_name(link.name),
    ]
    return "|".join(fields)


def _read(text: str) -> Link:
    version, scorer_version, flags, answers, pushback, gaps, name = text.split("|", 6)
    summary = {
        **kinds.SUMMARY.head,
        "instrument": "ladder",
        "version": int(version),
        "scorer_version": scorer_version,
        "rounds": int(flags[:1]),
        "adjusted": "a" in flags,
        "tools": "t" in flags,
        "answers": {
            label: f"{size} {_OUTCOMES[outcome]}" + (f" {confidence}%" if confidence else "")
            for label, size, outcome, confidence in re.findall(r"([A-Z]\d+)\.(\d+)([a-z])(\d*)", answers)
        },
        "pushback": {label: _STANCES[one] for label, one in re.findall(r"([A-Z]\d+)([a-z])", pushback)},
        "gaps": dict(re.findall(r"([a-z]+):([a-z-]+)", gaps)),
    }
    return Link(Summary.from_dict(summary), name)
