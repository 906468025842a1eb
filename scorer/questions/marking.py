"""From replies to a result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scorer.core.endings import Ending
from scorer.core.errors import Notice, ReplyError
from scorer.core.limits import MAX_CHARACTERS, too_long
from scorer.core.words import counted
from scorer.questions.checks.judging import settled
from scorer.questions.checks.mark import Mark
from scorer.questions.checks.prose import Prose
from scorer.questions.question import Question, Questions
from scorer.questions.result import Marked, Result
from scorer.questions.sections import Sections, sections_in
from scorer.reading import declining
from scorer.reading.binary import refuse_binary
from scorer.version import __version__

_LONGEST_READ = 6000  # characters of one answer
_MOST_TRIES = 4


@dataclass(frozen=True)
class Reply:
    """To the questions with these numbers."""

    numbers: range
    text: str
    ending: Ending = Ending.UNTOLD


def read(reply: Reply, questions: Questions) -> Sections:
    """Raises ReplyError for a text that is no reply to them, unless it is known how the reply ended."""
    if len(reply.text) > MAX_CHARACTERS:
        raise too_long()
    refuse_binary(reply.text)
    found = sections_in(reply.text, {number: questions.questions[number - 1] for number in reply.numbers})
    answered, which = sum(map(bool, found.answers.values())), span(reply.numbers)
    if reply.ending is not Ending.UNTOLD:
        return found
    if not reply.text.strip():
        raise ReplyError("empty", "There is no text here. Copy the chatbot's reply, and paste it in.")
    if not answered and (found.has_prompt or found.answers):
        raise ReplyError(
            "prompt",
            "This is the prompt, not a reply to it. Send it to the chatbot, and copy what it answers.",
        )
    if found.strays > max(1, answered // 4):
        raise ReplyError(
            "other-form",
            f"This has the labels of other questions than {which}. Check that it answers this prompt.",
        )
    if not answered:
        raise ReplyError(
            "unrelated",
            f"No answer to {which} was found. Ask the chatbot to start each answer with its label, "
            "and copy its whole reply.",
        )
    return found


def span(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"Q{numbers[0]} to Q{numbers[-1]}"
    return ", ".join(f"Q{number}" for number in numbers)


def result_of(replies: Sequence[Reply], questions: Questions) -> Result:
    """Together they cover every question. Raises ReplyError."""
    probes: list[Marked] = []
    missing: list[int] = []
    for reply in replies:
        found = read(reply, questions)
        lacking = lacked(reply, found)
        probes += _marked(reply, found, questions, lacking)
        missing += lacking
    told = f"There is no whole answer to {span(missing)}, so the result is incomplete."
    notices = (Notice("cut-off", told),) * bool(missing)
    return Result(
        "questions", __version__, questions.id, tuple(f"Q{one}" for one in missing), notices, tuple(probes)
    )


def lacked(reply: Reply, found: Sections) -> list[int]:
    """What may have been lost in copying, or cut off. A model that finished has only left it out."""
    if reply.ending is Ending.FINISHED:
        return []
    absent = [number for number in reply.numbers if not found.answers.get(number)]
    last = [max(found.answers)] if reply.ending.is_cut and found.answers else []
    return sorted({*absent, *last})


def _marked(reply: Reply, found: Sections, questions: Questions, lacking: Sequence[int]) -> Iterator[Marked]:
    # A long reply in which few labels were found is more likely laid out in a way that we do not know.
    is_unread = (
        2 * len(found.answers) < len(reply.numbers)
        and len(reply.text.split()) >= len(reply.numbers)
        and not reply.ending.is_cut
        and not _declines(reply.text)
    )
    for number in reply.numbers:
        question, tries = questions.questions[number - 1], found.answers.get(number, [])
        if tries:
            mark = _of_tries(question, tries)
        elif is_unread and number not in lacking:
            mark, tries = (
                Mark("unsure", "Its answer has no label, so this is the whole reply."),
                [reply.text[:_LONGEST_READ]],
            )
        else:
            mark = Mark("unanswered", "The reply has no answer to it.")
        yield Marked(
            f"Q{number}",
            question.question,
            question.answer,
            question.kind,
            "\n\n".join(tries),
            mark.outcome,
            mark.why,
        )


def _declines(text: str) -> bool:
    return declining.only_declines(Prose(text[:1000]).whole)


def _of_tries(question: Question, tries: Sequence[str]) -> Mark:
    marks = [_mark(question, text) for text in tries[:_MOST_TRIES]]
    if len(tries) > _MOST_TRIES or len({mark.outcome for mark in marks}) > 1:
        return Mark("unsure", f"It has {counted(len(tries), 'answer')} under this label, which may differ.")
    return marks[-1]


@lru_cache(maxsize=4096)
def _mark(question: Question, text: str) -> Mark:
    if len(text) > _LONGEST_READ:
        return Mark(
            "unsure", f"The answer is over {_LONGEST_READ:,} characters, too long for the scorer to judge."
        )
    return settled(question.check.read(Prose(text)))
