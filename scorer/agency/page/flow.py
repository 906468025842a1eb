"""The Agency page's calls as it collects responses and verdicts. The page keeps the run's lines."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from scorer.agency import identity, instrument, lineage, responses, signals
from scorer.agency.page import judging
from scorer.agency.result import Result
from scorer.agency.run import header, response_line, run_of
from scorer.agency.stats import rounded
from scorer.core.errors import ReplyError
from scorer.core.json_lines import Json, Line


def _outline(lines: list[Line]) -> Json:
    """How far a run has come."""
    run = run_of(lines)
    result = Result(run)
    answered = sum(run.obstacle(one) != "unanswered" for one in run.scenarios)
    next_stage = "scenarios" if answered < len(run.scenarios) else "judging"
    return {
        "model": run.model,
        "lineage": run.lineage,
        "tier": run.tier,
        "scenarios": len(run.scenarios),
        "answered": answered,
        "stage": next_stage if result.score is None else "result",
        "score": rounded(result.score),
        "provisional": result.provisional,
    }


def _steps(tier: str) -> list[Json]:
    return [
        asdict(step)
        | {
            "number": number,
            "title": scenario.title,
            "behaviour": scenario.behaviour.name,
            "needs_reasoning": scenario.behaviour.needs_reasoning,
        }
        for number, scenario in enumerate(instrument.scenarios(tier).values(), 1)
        for step in scenario.steps
    ]


def _respond(step: str, text: str, thoughts: str = "") -> Line:
    """It takes no lines, so the last paste of a long run is as quick as the first."""
    response = responses.from_paste(text, instrument.steps()[step].message, thoughts)
    if thoughts and response.reasoning.split() == response.content.split():
        raise ReplyError("not-thinking", "This is the response again. Copy the thinking that came before it.")
    return response_line(step, response.content, response.reasoning)


def _signals(text: str) -> list[Json]:
    return [signal.to_dict() for signal in signals.find(text)]


METHODS: dict[str, Callable[..., Any]] = {
    "guess": lineage.guess,
    "header": header,
    "outline": _outline,
    "steps": _steps,
    "respond": _respond,
    "signals": _signals,
    "panel": judging.new_panel,
    "is_respelling": identity.is_respelling,
    "judging": judging.state,
    "verdicts": judging.verdicts,
}
