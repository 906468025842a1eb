"""Every reply in a text, scored."""

from collections.abc import Iterator

from scorer.core.errors import ReplyError
from scorer.core.instrument import Entry
from scorer.core.limits import MAX_CHARACTERS
from scorer.reading.mapped import MappedText
from scorer.tdb.replies import replies_in
from scorer.tdb.scoring import score_reply


def entries_in(
    text: str, form: str | None = None, whole: bool = False, version: str | None = None
) -> Iterator[Entry | str]:
    """For each reply, its result or why it has none. Raises ReplyError if there is no reply."""
    everything = replies_in(text)
    for number, found in enumerate(everything, 1):
        chat = f"reply {number}{f' ({found.title})' if found.title else ''}" if len(everything) > 1 else None
        try:
            # The way back into a whole export is too slow to find for each of its replies.
            is_apart = len(text) > MAX_CHARACTERS
            mapped = MappedText(found.text) if is_apart else found.within(text)
            result = score_reply(mapped, form, found.form, found.ending, whole, version)
        except ReplyError as error:
            yield f"{chat}: {error}" if chat else str(error)
        else:
            marks = {"chat": found.identity, "text": found.text} if found.identity else {}
            spanned = "" if is_apart else text
            yield Entry(
                result.summary(), result, found.text, found.model, chat=chat, spanned=spanned, marks=marks
            )
