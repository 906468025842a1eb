"""The public names for own questions. docs/questions.md shows them."""

import os
from pathlib import Path

from scorer.core.endings import Ending
from scorer.core.errors import ReplyError
from scorer.questions.marking import Reply, result_of
from scorer.questions.question import Questions, QuestionsError
from scorer.questions.replies import Found, only_reply_in
from scorer.questions.result import Result
from scorer.questions.sheet import WORKBOOK, questions_in

__all__ = ["Questions", "QuestionsError", "Result", "read_questions", "score"]


def read_questions(path: str | os.PathLike[str]) -> Questions:
    """From a CSV or TSV file. Raises QuestionsError and OSError."""
    from scorer.reading.files.decoding import decode  # here, since the page has its library only at need

    try:
        return questions_in(decode(Path(path).read_bytes()))
    except ReplyError as error:
        raise QuestionsError(WORKBOOK if error.code == "binary" else error.message) from None


def score(text: str, questions: Questions, *, whole: bool = False) -> Result:
    """`text` has the replies to all of the messages. Raises ReplyError.

    `whole` says that the chatbot wrote no more than this, so what it left out scores 0.
    """
    return score_found(only_reply_in(text, questions), questions, whole)


def score_found(found: Found, questions: Questions, whole: bool) -> Result:
    ending = Ending.FINISHED if whole and not found.ending.is_cut else found.ending
    return result_of([Reply(range(1, len(questions.questions) + 1), found.text, ending)], questions)
