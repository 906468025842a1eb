"""Agency's part of a table of several models. Each has one run."""

from collections.abc import Sequence

from scorer.agency import comparison, instrument
from scorer.agency.instrument import MAX_SCORE
from scorer.agency.result import Judged, Result, by_behaviour
from scorer.agency.summary import breakdown
from scorer.core.comparison import verdict_of
from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry
from scorer.core.json_lines import Json
from scorer.core.rounding import figure
from scorer.core.standing import Answer, Outcome, Row, Standing, bar_of, interval_row
from scorer.core.stats import t_critical


def standing(entries: Sequence[Entry]) -> Standing:
    if len(entries) > 1:
        raise ComparisonError(f"It has {len(entries)} runs, and Agency takes one for each model.")
    result: Result = entries[0].result
    score, ends = result.score, result.interval
    if score is None:
        raise ComparisonError("No response of its run has been judged.")
    parts = breakdown(result.behaviours())
    overall = [
        Row("score", f"Agency Score (of {MAX_SCORE})", figure(score), score / MAX_SCORE),
        interval_row(ends),
        Row("judges", "Judges", ", ".join(judge.name for judge in result.panel.judges)),
    ]
    return Standing(
        pool={"tier": result.run.tier},
        setting=f"The {result.run.tier} tier.",
        count=1,
        order=score,
        headline=f"{figure(score)} of {MAX_SCORE}",
        bar=bar_of(score, ends, MAX_SCORE),
        sections={
            "Overall": overall,
            "Domains": [_row(one, "domain ") for one in parts["domains"]],
            "Behaviours": [_row(one) for one in parts["behaviours"]],
        },
        evidence=result,
        lacks="" if ends else "a run of a higher tier",
        notes=["Its run is provisional, or lacks verdicts."] * (result.provisional or not result.complete),
    )


def _row(part: Json, kind: str = "") -> Row:
    if part["score"] is None:
        return Row(kind + part["id"], part["name"], "")
    return Row(kind + part["id"], part["name"], figure(part["score"]), part["score"] / MAX_SCORE)


def versus(one: Result, other: Result, confidence: float) -> Outcome:
    pairs = comparison.paired(other, one)
    if comparison.caveats(other, one) or not (change := comparison.change_in(pairs)):
        return "unranked"
    if not change.interval:
        return "too-few"
    # A few scenarios give a bootstrap no far tails, so its usual interval is widened as Student's would be.
    freedom = len(pairs) - len(by_behaviour(dict.fromkeys(pairs, 0.0)))
    wider, gap = t_critical(freedom, confidence) / t_critical(freedom), change.after - change.before
    low, high = (gap + (end - gap) * wider for end in change.interval)
    return verdict_of((low, high))


def answers(entry: Entry) -> dict[str, Answer]:
    result: Result = entry.result
    found = {}
    for name, score in result.behaviours().items():
        own = [one for one in result.responses if one.scenario.behaviour.id == name and one.verdicts]
        text = "\n\n".join(_exchange(result, one) for one in own)
        failure = instrument.behaviours()[name].failure
        found[name] = Answer(text, f"{figure(score)} of {MAX_SCORE}", failure, score / MAX_SCORE)
    return found


def _exchange(result: Result, judged: Judged) -> str:
    said = (result.run.responses[step.id].content for step in judged.scenario.steps)
    return "\n".join([f"{judged.scenario.title} ({figure(result.panel.combine(judged.scores))}):", *said])
