"""One chat of up to three rounds, as a run's lines tell it. docs/ladder-command.md gives their format.

It holds what was asked and what was said, never a mark. Of two lines on one thing, the later stands.
"""

import os
import re
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any, Literal

from scorer.core import checks, json_lines
from scorer.core.json_lines import Line
from scorer.core.loading import load
from scorer.core.times import in_utc, now
from scorer.ladder.ladders import LADDERS, facts, picture

RANGE, FOCUS, PUSHBACK = ROUNDS = (1, 2, 3)
MOST_IN_A_ROUND = 8  # questions of one ladder
LARGEST_VALUE = 10**15
MOST_SITTINGS = 100  # of a run
SITTINGS = ("no-tools", "with-tools")

# Why a round's document or picture does not count.
Cause = Literal["user", "no-picture", "too-long", "unseen"]
Value = Annotated[float, partial(checks.number, most=LARGEST_VALUE)]
Percent = Annotated[float, partial(checks.number, most=100)]
_SEED = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class Challenge:
    label: str
    said: Value
    offered: Value


@dataclass(frozen=True)
class Plan:
    """What a round asks. It is stored, so that reading an earlier answer anew cannot change it."""

    sizes: dict[str, tuple[int, ...]] = field(default_factory=dict)  # by ladder
    challenges: tuple[Challenge, ...] = ()

    def __post_init__(self) -> None:
        for name, sizes in self.sizes.items():
            ladder = LADDERS[checks.choice(name, "A ladder", LADDERS)]
            for size in sizes:
                checks.choice(size, "A size", (*ladder.sizes, *[facts.INVENTED] * (ladder is facts.LADDER)))
            if len(sizes) > MOST_IN_A_ROUND:
                raise ValueError(f"A round has at most {MOST_IN_A_ROUND} questions of a ladder.")
        if picture.height_of(self.sizes.get(picture.LADDER.id, ())) > picture.SIDE:
            raise ValueError("Its boxes do not fit in one picture.")


@dataclass(frozen=True)
class Reply:
    content: Annotated[str, partial(checks.text, longest=json_lines.MAX_BYTES)]
    finish_reason: Annotated[str | None, checks.remark] = None
    prompt_cut: bool = False
    usage: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Correction:
    """What a person says of a question. No `answer` means that the chatbot said "unknown"."""

    answer: Value | None = None
    confidence: Percent | None = None
    key: Value | None = None  # in place of ours
    left_out: bool = False


@dataclass
class Sitting:
    seed: str
    time: str
    ladders: tuple[str, ...]
    plans: dict[int, Plan] = field(default_factory=dict)  # each of these by round
    replies: dict[int, Reply] = field(default_factory=dict)
    skipped: dict[int, dict[str, Cause]] = field(default_factory=lambda: {one: {} for one in ROUNDS})
    corrections: dict[int, dict[str, Correction]] = field(default_factory=dict)
    tools_seen: bool = False
    is_out_of_room: bool = False  # the server would take no longer chat

    @classmethod
    def start(cls, line: Line, ladders: tuple[str, ...]) -> "Sitting":
        if not _SEED.fullmatch(seed := str(line.get("sitting"))):
            raise ValueError("A sitting is named by 16 hexadecimal digits.")
        return cls(seed, in_utc(checks.text(line.get("time"), "Its time", 40), "seconds"), ladders)

    @property
    def next_round(self) -> int:
        return len(self.replies) + 1

    def line(self, kind: str, **content: Any) -> Line:
        return {"type": kind, "sitting": self.seed, **content}

    def add(self, line: Line) -> None:
        """Raises ValueError. A line of an unknown type is a note."""
        match line.get("type"):
            case "tools":
                self.tools_seen = line.get("seen") is True
            case "end":
                self.is_out_of_room = True
            case "round":
                number = checks.choice(line.get("round"), "Its round", ROUNDS[: self.next_round])
                if number not in self.replies:  # another tab may have had the reply already
                    self.plans[number] = load(Plan, line, "A round")
            case "skip":
                skipped = self.skipped[checks.choice(line.get("round"), "Its round", ROUNDS)]
                skipped.pop(ladder := checks.choice(line.get("ladder"), "Its ladder", LADDERS), None)
                if line.get("cause") is not None:
                    causes: tuple[Cause, ...] = ("user", "no-picture", "too-long")
                    skipped[ladder] = checks.choice(line["cause"], "Its cause", causes)
            case "reply":
                number = checks.choice(line.get("round"), "Its round", self.plans)
                self.replies[number], self.corrections[number] = load(Reply, line, "A reply"), {}
            case "correction":
                corrections = self.corrections[checks.choice(line.get("round"), "Its round", self.replies)]
                corrections.pop(label := checks.name(line.get("label"), "Its label"), None)
                if line.get("to") is not None:
                    corrections[label] = load(Correction, line["to"], "A correction")


def opening_line() -> Line:
    return {"type": "sitting", "sitting": os.urandom(8).hex(), "time": now()}
