"""The page's calls that start a comparison and lead through its pastes. A change is given as lines to add."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from scorer.core import checks, registry
from scorer.core.digests import letters
from scorer.core.errors import ReplyError
from scorer.core.json_lines import Json, Line
from scorer.core.kinds import COMPARISON
from scorer.core.links import MAX_NAME
from scorer.core.words import clipped, counted, listed
from scorer.lineup.comparison import MOST_ROUNDS, Comparison, Step, comparison_of
from scorer.lineup.table import FEWEST_MODELS, MOST_MODELS

_LONGEST_TITLE = 70
_SHORTEST_TELLING = 200  # characters: shorter replies may well be the same by chance


def header(instrument: str, test: Any, names: Sequence[str]) -> Line:
    """The history lists a record under its `model`."""
    return {**COMPARISON.head, "model": clipped(listed(names), MAX_NAME), "takes": instrument, "test": test}


def candidate_lines(names: dict[int, str], known: dict[int, str], may_join: bool = False) -> list[Line]:
    """For those that change. An empty name removes its candidate. Raises ValueError."""
    tidy = {number: checks.name(name, "A chatbot's name", True, MAX_NAME) for number, name in names.items()}
    kept = [name for name in (known | tidy).values() if name]
    folded = [name.casefold() for name in kept]
    twice = next((name for name in kept if folded.count(name.casefold()) > 1), None)
    if twice and not may_join:
        raise ValueError(f"Two chatbots are named “{twice}”. Give each a name of its own.")
    if len(set(folded)) > MOST_MODELS:
        raise ValueError(f"A comparison has {MOST_MODELS} chatbots at most, and this would have more.")
    return [
        {"type": "candidate", "candidate": number, "name": name}
        for number, name in tidy.items()
        if known.get(number, "") != name
    ]


def _start(names: list[str], instrument: str, test: Any, rounds: int) -> list[Line]:
    named = candidate_lines(dict(enumerate(filter(str.strip, names), 1)), {})
    if len(named) < FEWEST_MODELS:
        raise ValueError(f"Name at least {FEWEST_MODELS} chatbots.")
    pasting = comparison_of([header(instrument, None, [])]).pasting
    settled = pasting.settled(test)
    drawn = [_round_line(number + 1, pasting.draw(json.dumps(settled), None)) for number in range(rounds)]
    return [header(instrument, settled, [line["name"] for line in named]), *named, *drawn]


def _round_line(number: int, form: str) -> Line:
    return {"type": "round", "round": number, "form": form}


def _add_round(lines: list[Line]) -> list[Line]:
    comparison = comparison_of(lines)
    if len(comparison.forms) >= MOST_ROUNDS:
        raise ValueError(f"A comparison has {MOST_ROUNDS} rounds at most.")
    return [
        _round_line(
            len(comparison.forms) + 1, comparison.pasting.draw(comparison.test, comparison.forms.get(1))
        )
    ]


def _rename(lines: list[Line], names: dict[str, str], added: str) -> list[Line]:
    """Where all results are from files, to give two the same name joins them."""
    comparison = comparison_of(lines)
    known = comparison.all_names
    new = {max(known, default=0) + 1: added} if added.strip() else {}
    return candidate_lines({int(one): name for one, name in names.items()} | new, known, not comparison.forms)


def _outline(lines: list[Line]) -> Json:
    """How far it has come. Nothing is scored for this."""
    comparison = comparison_of(lines)
    steps, names = comparison.steps, list(dict.fromkeys(comparison.names.values()))
    title = listed(names)
    return {
        "instrument": comparison.instrument,
        "test": registry.name(comparison.instrument),
        "title": title if 0 < len(title) <= _LONGEST_TITLE else counted(len(names), "chatbot"),
        "names": comparison.names,
        "rounds": len(comparison.forms),
        "messages": max((message for _, _, message in steps), default=0),
        "steps": [{"step": step, "is_done": step in comparison.replies} for step in steps],
        "left": sum(step not in comparison.replies for step in steps),
        "files": [file.name for file in comparison.files],
    }


def _step(lines: list[Line], step: Step) -> Json:
    comparison = comparison_of(lines)
    number, _, message = place = checks.choice(tuple(step), "A step", comparison.steps)
    return {"prompt": comparison.prompts(number)[message - 1], "reply": comparison.replies.get(place)}


def _reply(lines: list[Line], step: Step, text: str, is_insisted: bool) -> list[Line]:
    comparison = comparison_of(lines)
    return [reply_line(comparison, checks.choice(tuple(step), "A step", comparison.steps), text, is_insisted)]


def reply_line(comparison: Comparison, step: Step, text: str, is_insisted: bool) -> Line:
    """Raises ReplyError."""
    number, candidate, message = step
    content = comparison.pasting.taken(comparison.test, comparison.forms[number], message, text, is_insisted)
    if not is_insisted:
        _refuse_a_copy(comparison, step, content)
    return {"type": "reply", "round": number, "candidate": candidate, "message": message, "content": content}


def _refuse_a_copy(comparison: Comparison, step: Step, content: str) -> None:
    """Usually the clipboard still held the last reply."""
    if len(content) < _SHORTEST_TELLING:
        return
    own = letters(content)
    for (number, candidate, _), earlier in comparison.replies.items():
        is_other = (number, candidate) != step[:2] and candidate in comparison.names
        if is_other and abs(len(earlier) - len(content)) < 50 and letters(earlier) == own:
            raise ReplyError(
                "copy",
                f"This is word for word what {comparison.names[candidate]} replied in round {number}. "
                "Did you copy the new reply?",
            )


METHODS: dict[str, Callable[..., Any]] = {
    "start": _start,
    "add_round": _add_round,
    "rename": _rename,
    "outline": _outline,
    "step": _step,
    "reply": _reply,
}
