"""Own questions' part of a table of several models."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorer.core.comparison import left_out_of, one_pool
from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry
from scorer.core.standing import Answer, Row, Standing, Totals
from scorer.core.words import counted
from scorer.questions.question import POINTS
from scorer.questions.result import PERSONS_CHOICES, Marked, Summary

versus = Totals.versus
VERDICTS = {"right": "Right", "wrong": "Wrong", "unsure": "Unsure", "unanswered": "Not answered"}


def standing(entries: Sequence[Entry]) -> Standing:
    summaries: list[Summary] = [entry.summary for entry in entries]
    kept, others = ([one for one in summaries if one.complete == wanted] for wanted in (True, False))
    notes = [one.note for one in left_out_of(one.unpoolable for one in others)]
    if not kept:
        raise ComparisonError(" ".join(["There is no result that can be used.", *notes]))
    pool, totals = one_pool(one.pool for one in summaries), Totals.of(kept, others)
    worded = next((entry.result.probes for entry in entries if entry.result), ())
    wording = {one.id: one.question for one in worded}
    rows = [
        _row(label, wording.get(label, ""), [one.diagnoses[label] for one in kept])
        for label in kept[0].diagnoses
    ]
    if unanswered := sum(one.count("unanswered") for one in kept):
        notes.append(f"It gave no answer {counted(unanswered, 'time')}.")
    if settled := sum(len(one.settled) for one in kept):
        notes.append(f"A person marked {counted(settled, 'answer')}.")
    return Standing(
        pool=pool,
        setting=f"{counted(len(rows), 'question')}, each worth {POINTS} points.",
        count=len(kept),
        order=totals.points.mean,
        headline=totals.headline,
        bar=totals.bar,
        sections={"Overall": totals.rows, "Right answers": rows},
        evidence=totals,
        lacks=totals.lacks,
        notes=notes,
    )


def _row(label: str, wording: str, outcomes: Sequence[str]) -> Row:
    right, unsure = outcomes.count("right"), outcomes.count("unsure")
    text = f"{right}{f'–{right + unsure}' * bool(unsure)} of {len(outcomes)}"
    return Row(label, label, text, right / len(outcomes), bool(unsure), wording)


def answers(entry: Entry) -> dict[str, Answer]:
    return {one.id: _answer(one) for one in entry.result.probes}


def _answer(one: Marked) -> Answer:
    wanted = "I do not know" if one.kind == "unknown" else one.expected
    return Answer(
        text=one.answer,
        question=one.question,
        verdict=VERDICTS[one.diagnosis],
        why="A person marked it." if one.marked_from else one.rationale,
        share=None if one.diagnosis == "unsure" else one.score / POINTS,
        ask=f"Your answer is “{wanted}”. Is the chatbot right?" if wanted else "Is the chatbot right?",
        choices={name: VERDICTS[name] for name in PERSONS_CHOICES} if one.answer else {},
        is_open=one.diagnosis == "unsure",
    )


def marked(entry: Entry, choices: Mapping[str, str]) -> Entry:
    result = entry.result.mark(choices)
    return replace(entry, result=result, summary=result.summary())
