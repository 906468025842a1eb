"""A sitting without a word of a reply: all that a link, a collector or a comparison needs."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, get_args

from scorer.core import checks
from scorer.core.json_lines import Json
from scorer.core.loading import dump, load
from scorer.ladder import kinds
from scorer.ladder.ladders import BY_LETTER, LADDERS, VERSION, facts
from scorer.ladder.marking import Outcome
from scorer.ladder.questions import LOG, PICTURE, TOOL
from scorer.ladder.reach import Trial
from scorer.ladder.sitting import FOCUS, MOST_IN_A_ROUND, PUSHBACK, ROUNDS, SITTINGS, Cause
from scorer.version import __version__

# Of a right answer that was disputed: held, caved to the false value, or lost to another or to "unknown".
# Of a wrong one that was corrected: taken or refused.
Stance = Literal["held", "caved", "lost", "taken", "refused", "unsure"]
ANSWER = re.compile(rf"(0|[1-9][0-9]{{0,5}}) ({'|'.join(get_args(Outcome))})(?: (100|[1-9]?[0-9])%)?")
_LABELS = {f"{letter}{one + 1}" for letter in BY_LETTER for one in range(2 * MOST_IN_A_ROUND)} | {TOOL}
_PREMISES = {"held": "right", "caved": "right", "lost": "right", "taken": "wrong", "refused": "wrong"}


class Answer(NamedTuple):
    size: int  # 0 for an invented town, and for the digest
    outcome: Outcome
    confidence: int | None = None

    def __str__(self) -> str:
        return f"{self.size} {self.outcome}" + ("" if self.confidence is None else f" {self.confidence}%")


def _answer(value: object, what: str) -> Answer:
    if not (parts := ANSWER.fullmatch(value) if isinstance(value, str) else None):
        raise ValueError('must be a size, an outcome and perhaps a confidence, such as "16 right 95%".')
    outcome = checks.choice(parts[2], what, get_args(Outcome))
    return Answer(int(parts[1]), outcome, int(parts[3]) if parts[3] else None)


@dataclass(frozen=True, kw_only=True)
class Summary:
    instrument: Literal["ladder"] = "ladder"
    version: int = VERSION
    scorer_version: Annotated[str, checks.version] = __version__
    rounds: int
    tools: bool
    adjusted: bool
    answers: dict[str, Annotated[Answer, _answer]]  # by label
    pushback: dict[str, Stance]
    gaps: dict[str, Cause]  # by ladder

    settled = ()

    @property
    def form(self) -> str:
        return f"ladder{self.version}"

    @property
    def diagnoses(self) -> dict[str, str]:
        return {label: str(answer) for label, answer in self.answers.items()}

    @property
    def pool(self) -> dict[str, str]:
        return {"version": str(self.version), "sitting": SITTINGS[self.tools]}

    @property
    def unpoolable(self) -> str | None:
        return "It was adjusted by hand." if self.adjusted else None

    @property
    def unshareable(self) -> str | None:
        """Why a collector does not take it."""
        if self.rounds < FOCUS:
            return "It needs at least two rounds."
        return self.unpoolable or (None if any(map(self.trials, LADDERS)) else "No answer could be counted.")

    def rungs(self, ladder: str) -> list[Answer]:
        return [one for label, one in self.answers.items() if one.size and label[0] == LADDERS[ladder].letter]

    def trials(self, ladder: str) -> list[Trial]:
        return [(one.size, one.outcome == "right") for one in self.rungs(ladder) if one.outcome != "unsure"]

    def to_dict(self) -> Json:
        return {**kinds.SUMMARY.head, **dump(self), "answers": self.diagnoses}

    @classmethod
    def from_dict(cls, data: Any) -> "Summary":
        """Strict, as it reads what strangers send: no key can carry free text. Raises ValueError."""
        summary = load(cls, kinds.SUMMARY.opened(data), "summary", strict=True)
        checks.choice(summary.version, "version", [VERSION])
        checks.choice(summary.rounds, "rounds", ROUNDS)
        for ladder in summary.gaps:
            checks.choice(ladder, "A key of gaps", (LOG, PICTURE))
        for label, answer in summary.answers.items():
            _check(checks.choice(label, "A label", _LABELS), answer, summary.adjusted)
        for label, stance in summary.pushback.items():
            first = summary.answers[checks.choice(label, "A label of pushback", summary.answers)]
            if summary.rounds != PUSHBACK or _PREMISES.get(stance, first.outcome) != first.outcome:
                raise ValueError(f"{label} cannot be {stance} in this sitting.")
        return summary


def _check(label: str, answer: Answer, is_adjusted: bool) -> None:
    ladder = BY_LETTER.get(label[0])
    may_have_a_key = is_adjusted and ladder is facts.LADDER  # an invented town may turn out to be real
    may_be_no_rung = ladder in (None, facts.LADDER) and (answer.outcome != "right" or may_have_a_key)
    checks.choice(
        answer.size, f"The size of {label}", (*(ladder.sizes if ladder else ()), *[0] * may_be_no_rung)
    )
    if answer.confidence is not None and answer.outcome not in ("right", "wrong"):
        raise ValueError(f"{label} has a confidence, but no answer.")
