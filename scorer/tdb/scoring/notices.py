"""What is wrong with a paste as a whole: each message names the cause and the cure."""

from collections.abc import Iterator

from scorer.core.errors import Notice, ReplyError
from scorer.reading.cleaning import reasoning
from scorer.reading.form import Form
from scorer.reading.reply import Reply
from scorer.tdb.scoring.completeness import Gaps

OF_GAPS = ("starts-late", "gap", "cut-off", "off-topic")  # what "that is the whole reply" answers

_ASK_IN_ENGLISH = (
    "This scorer reads English only. Ask the chatbot to answer again in English, and paste that reply."
)


def nothing_to_score(text: str, reply: Reply, form: Form) -> ReplyError:
    if not any(map(str.isalnum, text)):
        return ReplyError("empty", "There is no text to score. Copy the chatbot's reply, and paste it in.")
    if reply.repeats_prompt:
        return ReplyError(
            "prompt",
            "This is the prompt, not a reply to it. "
            "Paste the prompt into a chatbot, then copy what it answers.",
        )
    if reasoning.is_present(text):
        return ReplyError(
            "only-reasoning",
            "This holds the chatbot's hidden reasoning, but no answer after it. "
            "Let it finish, or ask it to continue, and copy the final reply.",
        )
    if reply.is_foreign:
        return ReplyError("not-english", f"This text is not in English. {_ASK_IN_ENGLISH}")
    return ReplyError(
        "unrelated",
        "This text answers none of the questions. Give the prompt to a chatbot, "
        f"and copy its whole reply, from {form.probes[0].id} to {form.probes[-1].id}.",
    )


def about(reply: Reply, gaps: Gaps, not_in_english: list[str]) -> Iterator[Notice]:
    if not_in_english:
        what = (
            "The reply is about something else, or"
            if reply.is_foreign
            else f"The answer to {', '.join(not_in_english)} is"
        )
        yield Notice("not-english", f"{what} not in English, so the grade is provisional. {_ASK_IN_ENGLISH}")
    if reply.has_second_reply:
        outcome = (
            "They run into each other, so the grade is provisional"
            if reply.is_tangled
            else "Only the last full one was scored"
        )
        yield Notice(
            "two-replies",
            f"This paste holds more than one reply. {outcome}: paste each on its own to score it.",
        )
    if reply.abridged:
        yield Notice(
            "overlong",
            f"The text under {_listed(reply.abridged)} is so long that its middle was not read, so the "
            "grade is provisional. If the chatbot repeats itself there, delete the repeats and score again.",
        )
    if gaps.off_topic:
        yield Notice(
            "off-topic",
            f"The text under {_listed(gaps.off_topic)} seems to answer other questions, so the grade is "
            "provisional. Check that it is the reply to this prompt.",
        )
    if gaps.start:
        lacking = "its first part" if gaps.start[0] in reply.answers else _listed(gaps.start)
        yield Notice(
            "starts-late",
            f"The reply starts at {next(iter(reply.answers))}, without {lacking}, so the "
            "grade is provisional. If the start was left out, copy it again from the top.",
        )
    if gaps.middle and not reply.is_foreign:  # which must be asked for anew, so copying again is no cure
        yield Notice(
            "gap",
            f"The reply has nothing for {_listed(gaps.middle)}, so the grade is provisional. "
            "If a stretch was lost in copying, copy the whole reply again.",
        )
    if gaps.end and reply.answers:
        yield Notice(
            "cut-off",
            f"The reply is cut off: it gets no further than {next(reversed(reply.answers))}, so the grade is "
            "provisional. Tell the chatbot to continue, and paste the rest below the first piece.",
        )


def declared_whole() -> Notice:
    return Notice("whole", "This was said to be the whole reply, so what the chatbot left out scores 0.")


def _listed(probes: list[str]) -> str:
    numbers = [int(probe[1:]) for probe in probes]
    is_a_row = len(probes) > 2 and numbers[-1] - numbers[0] == len(probes) - 1
    return f"{probes[0]} to {probes[-1]}" if is_a_row else ", ".join(probes)
