"""Own questions on the Compare page."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from scorer.core.endings import Ending
from scorer.core.errors import ReplyError
from scorer.core.instrument import Entry
from scorer.questions.marking import Reply, lacked, read, result_of, span
from scorer.questions.question import Questions, QuestionsError
from scorer.questions.replies import only_reply_in
from scorer.questions.sheet import typed_question


def settled(rows: Any) -> Any:
    """From the editor's rows, of which some may be empty."""
    questions = []
    for number, row in enumerate(rows, 1):
        try:
            questions += [typed_question(row)] if (row["question"] + row["answer"]).strip() else []
        except ValueError as error:
            raise QuestionsError(f"Question {number}: {error}") from None
    if not questions:
        raise QuestionsError("Type at least one question, or open a file of them.")
    return Questions(tuple(questions)).to_list()


def draw(test: str, like: str | None) -> str:
    return _questions(test).id


def prompts(test: str, form: str) -> list[str]:
    return _questions(test).prompts


def taken(test: str, form: str, message: int, text: str, is_whole: bool) -> str:
    questions = _questions(test)
    found = only_reply_in(text, questions)
    reply = Reply(questions.messages[message - 1], found.text, found.ending)
    try:
        lacking = lacked(reply, read(reply, questions))
    except ReplyError as error:
        if error.code != "unrelated":
            raise
        if not is_whole:
            raise ReplyError("incomplete", error.message) from None
    else:
        if lacking and not is_whole:
            is_cut = lacking == list(range(lacking[0], reply.numbers.stop))
            cure = (
                "Tell the chatbot to continue, and paste the rest."
                if is_cut
                else "Copy the whole reply again."
            )
            raise ReplyError(
                "cut-off" if is_cut else "incomplete", f"This has no whole answer to {span(lacking)}. {cure}"
            )
    return found.text


def entry(test: str, form: str, replies: Sequence[str]) -> Entry:
    questions = _questions(test)
    pairs = zip(questions.messages, replies, strict=True)
    result = result_of([Reply(numbers, text, Ending.FINISHED) for numbers, text in pairs], questions)
    return Entry(result.summary(), result)


@lru_cache(maxsize=8)
def _questions(test: str) -> Questions:
    return Questions.from_list(json.loads(test))
