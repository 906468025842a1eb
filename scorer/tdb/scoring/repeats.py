"""One repeat of a run, scored with what the server said of each reply."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from scorer.core import checks
from scorer.core.endings import Ending, ending_of
from scorer.core.errors import Notice, ReplyError
from scorer.core.limits import MAX_CHARACTERS, too_long
from scorer.reading import reply
from scorer.reading.form import Form
from scorer.reading.mapped import MappedText
from scorer.tdb import scoring
from scorer.tdb.forms import form_of
from scorer.tdb.replies import only_reply_in
from scorer.tdb.result import Result
from scorer.tdb.scoring import split

WHOLE = "all"  # stands in a reply's `probe` where one prompt held every probe

# The scorer's own notices say how to paste again, which is no cure here.
_SKIPPED = "The model left probes out, so they score 0. A small model may need --split."
_REWORDED = {
    "starts-late": _SKIPPED,
    "gap": _SKIPPED,
    "cut-off": _SKIPPED,
    "off-topic": "Some answers are about other questions. A small model may need --split.",
    "overlong": "Some answers are so long that only their start and their end were read.",
    "two-replies": "The model answered more than once. Only its last full pass was scored.",
    "not-english": "Some answers are not in English, which is all that this scorer reads. They score 0.",
}
_TANGLED = "The model answered more than once, and the passes run into each other. Check each quoted answer."
_CUT_SHORT = {
    Ending.LIMIT: (
        "cut-off",
        "The model reached its token limit{at}, so the grade is provisional. "
        "Unless it was repeating itself, raise --max-tokens or the server's context size.",
    ),
    Ending.FILTERED: (
        "filtered",
        "A content filter stopped the reply{at}, so the grade is provisional. Try --split.",
    ),
    Ending.BROKEN: ("cut-off", "The server broke off the reply{at}, so the grade is provisional."),
    Ending.STRANGE: (
        "cut-off",
        "The reply ended{at} for a reason that does not say that the model had finished, "
        "so the grade is provisional.",
    ),
}


@dataclass(frozen=True)
class Reply:
    content: str
    finish_reason: str | None
    prompt_cut: bool
    time: str
    model: Annotated[str | None, checks.remark] = None  # as the server named it

    @property
    def ending(self) -> Ending:
        return ending_of(self.finish_reason)


@dataclass(frozen=True)
class Repeat:
    form: str
    nonce: str = ""  # tells it from a repeat of another run that is the same in all else
    replies: dict[str, Reply] = field(default_factory=dict)  # by probe id, or WHOLE


def score(repeat: Repeat, instrument_version: str | None = None) -> tuple[Result, str]:
    """With the text into which its spans point. Raises ReplyError, in words for someone who ran it."""
    texts = {probe: one.content for probe, one in repeat.replies.items()}
    if sum(map(len, texts.values())) > MAX_CHARACTERS:
        raise ReplyError(too_long().code, "The reply is too long to score. Set --max-tokens.")
    if WHOLE in texts:
        return _whole(repeat.replies[WHOLE], form_of(repeat.form, instrument_version)), texts[WHOLE]
    return _split(repeat, texts, instrument_version), split.joined(texts)


def _whole(given: Reply, form: Form) -> Result:
    ending = given.ending
    read = reply.read(_unwrapped(given.content), form)
    if not read.answers and ending not in (Ending.FINISHED, Ending.FILTERED):
        if ending is Ending.LIMIT:
            why = "The model reached its token limit before any answer. Raise the limit, or try --split."
        else:
            why = "The reply holds no answer, and the server did not say that the model had finished."
        raise ReplyError("unrelated", why)
    result, _ = scoring.graded(read, form, ending)
    missing = () if ending is Ending.FINISHED else result.missing
    words = _REWORDED | ({"two-replies": _TANGLED} if read.is_tangled else {})
    told = [Notice(one.id, words[one.id]) for one in result.notices]
    if ending.is_cut:
        told = [*(one for one in told if one.id != "cut-off"), _cut_short(ending, [WHOLE])]
    elif not read.answers:
        told = [Notice("no-answer", "The model answered none of the questions, so it scores 0.")]
    elif missing:
        told.append(
            Notice("untold", "The server did not say why the reply ended, so the grade is provisional.")
        )
    if given.prompt_cut:  # nothing says which questions the model saw
        missing, told = tuple(result.diagnoses), [*told, _prompt_cut([WHOLE])]
    return scoring.with_gaps(result, missing, {one.message: one for one in told}.values())


def _unwrapped(content: str) -> MappedText:
    """A model may put its reply into JSON of its own."""
    try:
        return only_reply_in(content).within(content)
    except ReplyError:
        return MappedText(content)


def _split(repeat: Repeat, texts: dict[str, str], instrument_version: str | None) -> Result:
    endings = {probe: one.ending for probe, one in repeat.replies.items()}
    lost = dict(_lost(repeat.replies))
    missing = {probe for probes in lost.values() for probe in probes}
    result = split.score(texts, repeat.form, endings, instrument_version)
    return scoring.with_gaps(result, missing, lost.keys())


def _lost(replies: dict[str, Reply]) -> Iterator[tuple[Notice, list[str]]]:
    """The probes that were asked alone and got no fair chance. A filter's stop is a refusal, so an answer."""
    for ending in (Ending.LIMIT, Ending.BROKEN, Ending.STRANGE):
        if probes := [probe for probe, one in replies.items() if one.ending is ending]:
            yield _cut_short(ending, probes), probes
    silent = [
        probe for probe, one in replies.items() if one.ending is Ending.UNTOLD and not one.content.strip()
    ]
    if silent:
        yield (
            Notice("empty-reply", f"The server sent no text{_at(silent)}, so the grade is provisional."),
            silent,
        )
    if probes := [probe for probe, one in replies.items() if one.prompt_cut]:
        yield _prompt_cut(probes), probes


def _cut_short(ending: Ending, probes: list[str]) -> Notice:
    name, message = _CUT_SHORT[ending]
    return Notice(name, message.format(at=_at(probes)))


def _prompt_cut(probes: list[str]) -> Notice:
    return Notice(
        "prompt-cut",
        f"The server counted far fewer prompt tokens than were sent{_at(probes)}. It seems to have cut the "
        "prompt short, so the grade is provisional. Raise its context size.",
    )


def _at(probes: list[str]) -> str:
    return "" if probes == [WHOLE] else f" at {', '.join(probes)}"
