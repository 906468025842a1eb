"""From a pasted text to its result."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from scorer.core.endings import Ending
from scorer.core.errors import Notice
from scorer.core.limits import MAX_CHARACTERS, too_long
from scorer.reading import reply
from scorer.reading.binary import refuse_binary
from scorer.reading.form import Form
from scorer.reading.mapped import MappedText
from scorer.reading.reply import Reply
from scorer.tdb.definition import definition
from scorer.tdb.forms import codes, form_of, identity, new_form
from scorer.tdb.replies import only_reply_in
from scorer.tdb.result import ProbeResult, Result
from scorer.tdb.scoring import completeness, notices, verdicts
from scorer.tdb.scoring.completeness import Gaps
from scorer.version import __version__


def prompt(form: str = codes.STANDARD, *, instrument_version: str | None = None) -> str:
    """The text to give to a chatbot. `form` is a code, or a level, of which it draws a new form."""
    return form_of(new_form(form) if form in codes.LEVELS else form, instrument_version).prompt


def score(
    text: str, form: str | None = None, *, whole: bool = False, instrument_version: str | None = None
) -> Result:
    """Scores a reply to the form with this code: by default the one that it names, or else the standard one.

    `whole` says that the chatbot wrote no more than this, so what it left out scores 0.
    `instrument_version` names an earlier standard form than today's. Any other code says its own.
    Raises ReplyError if the text is no reply, holds several, or answers another form.
    """
    _check(text)
    found = only_reply_in(text)
    return score_reply(found.within(text), form, found.form, found.ending, whole, instrument_version)


def score_reply(
    text: MappedText,
    form: str | None,
    prompted: str | None,
    ending: Ending,
    whole: bool,
    instrument_version: str | None = None,
) -> Result:
    """`prompted` is the form whose prompt is known to have been sent, and `form` the one that was meant."""
    _check(text.text)
    named = [prompted] if prompted else identity.all_named_in(text.text)
    asked = form_of(form if form is not None else named[-1] if named else codes.STANDARD, instrument_version)
    read = reply.read(text, asked)
    identity.refuse_another(asked, named, read.answers)
    if not read.answers:
        refusal = notices.nothing_to_score(text.text, read, asked)
        if not (whole and refusal.code == "unrelated"):
            raise refusal
    result, gaps = graded(read, asked, ending)
    if whole and gaps.left_out:
        told = [one for one in result.notices if one.id not in notices.OF_GAPS]
        return with_gaps(result, gaps.unread, [*told, notices.declared_whole()])
    return result


def graded(read: Reply, form: Form, ending: Ending) -> tuple[Result, Gaps]:
    """As a paste, and with what a person or a server that knows better may say was left out."""
    ids = [probe.id for probe in form.probes]
    findings = {
        probe.id: verdicts.diagnose(probe, read.answers.get(probe.id), number <= read.reached)
        for number, probe in enumerate(form.probes, 1)
    }
    gaps = completeness.gaps_in(read, form, findings) if read.answers else Gaps(end=ids)
    if ending.is_cut and not gaps.end:
        gaps = replace(gaps, end=ids[-1:])
    foreign = list(completeness.in_another_language(read, form, findings))
    if ending is not Ending.FINISHED:
        gaps = replace(gaps, cut=completeness.cut_in_mid_sentence(read, form, findings, gaps))
    unsure = {
        **dict.fromkeys(gaps.cut, verdicts.CUT_OFF),
        **dict.fromkeys(gaps.off_topic, verdicts.OFF_TOPIC),
    }
    for probe_id, why in unsure.items():
        findings[probe_id] = verdicts.without_warning(probe_id, findings[probe_id], why)
    for probe_id in foreign:
        findings[probe_id] = verdicts.unread(findings[probe_id])
    probes = [
        verdicts.verdict(probe, findings[probe.id], read.answers.get(probe.id)) for probe in form.probes
    ]
    gaps = replace(gaps, unread=[*foreign, *read.abridged, *(ids[-1:] if read.is_tangled else ())])
    missing = gaps.left_out.union(gaps.unread)
    return result_of(form, "whole", probes, missing, notices.about(read, gaps, foreign)), gaps


def result_of(
    form: Form, mode: str, probes: Iterable[ProbeResult], missing: Collection[str], told: Iterable[Notice]
) -> Result:
    result = Result(
        instrument=definition()["instrument"],
        instrument_version=form.instrument_version,
        scorer_version=__version__,
        form=form.code,
        level=form.level,
        mode=mode,
        missing=(),
        notices=(),
        probes=tuple(probes),
    )
    return with_gaps(result, missing, told)


def with_gaps(result: Result, missing: Collection[str], told: Iterable[Notice]) -> Result:
    in_order = tuple(probe.id for probe in result.probes if probe.id in missing)
    return replace(result, missing=in_order, notices=tuple(told))


def _check(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise too_long()
    refuse_binary(text)
