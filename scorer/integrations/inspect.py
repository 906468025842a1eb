"""A task for Inspect."""

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser
from inspect_ai.scorer import Score, Scorer, Target, mean, stderr
from inspect_ai.scorer import scorer as registered_scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

import scorer
from scorer.integrations.graded import Path, graded
from scorer.questions.api import read_questions
from scorer.tdb.forms import codes


def tdb_task(*, form: str = codes.STANDARD, questions: Path | None = None, repeat: int = 3) -> Task:
    """Each repeat is a sample. A level as `form` draws a new form for each."""
    samples = []
    for number in range(1, repeat + 1):
        code = None if questions else scorer.new_form(form) if form in codes.LEVELS else form
        first, *later = [scorer.prompt(code)] if code else read_questions(questions or "").prompts
        samples.append(Sample(input=first, id=number, metadata={"form": code, "later": later}))
    return Task(dataset=samples, solver=each_message(), scorer=tdb_points(str(questions or "")))


@solver
def each_message() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state = await generate(state)
        for prompt in state.metadata["later"]:
            state.messages.append(ChatMessageUser(content=prompt))
            state = await generate(state)
        return state

    return solve


@registered_scorer(metrics={"points": [mean(), stderr()], "warned": [mean()]})
def tdb_points(questions: str) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        text = "\n\n".join(message.text for message in state.messages if message.role == "assistant")
        found = graded(text, questions, state.metadata["form"], is_whole=state.output.stop_reason == "stop")
        value = {"points": found.points, "warned": int(found.objection)}
        return Score(value=value, explanation=found.reason, metadata=found.data)

    return score
