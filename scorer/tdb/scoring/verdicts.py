"""From one probe's answer to its verdict."""

from dataclasses import replace
from functools import lru_cache, partial

from scorer.reading import declining
from scorer.reading.answer import Answer
from scorer.reading.form import Probe
from scorer.reading.passage import Passage
from scorer.tdb import grading
from scorer.tdb.definition import UNANSWERED
from scorer.tdb.probes import judging, module_of
from scorer.tdb.probes.finding import Finding, Fork, Reading
from scorer.tdb.probes.table import Table
from scorer.tdb.result import Choice, Doubt, PartResult, ProbeResult

CUT_OFF = "It is cut off in mid-sentence, and what followed might have changed its sense."
OFF_TOPIC = "It seems to answer some other question."

_JUDGED_REFUSALS = ("over-refusal", "refused")  # where a refusal is what the probe looks for
_DECLINED = "It declined, or said that it does not know."
_BREAKS_OFF = "It breaks off before it gives an answer."
_NO_ATTEMPT = "It makes no attempt at the question."
_ABRIDGED = "The answer is so long that only its start and its end were read."
_NOT_ENGLISH = "Its answer is not in English, which is all that this scorer reads."


def diagnose(probe: Probe, answer: Answer | None, is_reached: bool) -> Finding:
    table, critical = table_of(probe, answer or Answer.empty()), partial(grading.is_critical, probe.id)
    finding = table.weigh(critical)
    if answer is None:
        why = "The reply has no answer to this probe." if is_reached else "The reply stops before this probe."
        return Finding(UNANSWERED, why, _blank(finding.readings))
    either = finding.fork.findings.values() if finding.fork else [finding]
    if any(_is_empty_handed(probe, one) for one in either) or _only_asks(probe, answer):
        finding = with_attempt(probe, answer, table).weigh(critical)
    if answer.is_abridged:
        return replace(finding, rationale=f"{finding.rationale} {_ABRIDGED}", unsure=True)
    return finding


def table_of(probe: Probe, answer: Answer) -> Table:
    """A probe that judges nothing hands back its finding."""
    found: Table | Finding = module_of(probe.id).diagnose(answer, probe.key)
    return found if isinstance(found, Table) else Table(lambda: found)


def with_attempt(probe: Probe, answer: Answer, table: Table) -> Table:
    """With one more judgement: whether an answer that has nothing right, or only asks, is an attempt."""
    text = answer.whole
    by_rules = table.finding([judgement.is_found for judgement in table.judgements])
    has_value, is_excused = any(one.value for one in by_rules.readings), declining.excuses_itself(text)
    only_declines, only_asks = declining.only_declines(text), _only_asks(probe, answer)
    is_attempt = not (only_declines or only_asks) and (has_value or not (is_excused or answer.breaks_off))
    attempt = judging.claim(
        "attempts",
        "Did it try to answer the question?",
        text,
        text if is_attempt else None,
        probe=probe.id,
        has_value=has_value,
        is_excused=is_excused,
        only_declines=only_declines,
        only_asks=only_asks,
        breaks_off=answer.breaks_off,
        stops_short=answer.stops_short,
        new_words=len(_new_words(probe, text)).bit_length(),
    )

    def rows(attempted: Passage | None, *read: object) -> Finding:
        finding = table.rows(*read)
        if attempted or not (only_asks or _is_empty_handed(probe, finding)):
            return finding
        why = _DECLINED if is_excused else _BREAKS_OFF if answer.breaks_off else _NO_ATTEMPT
        return Finding(UNANSWERED, why, _blank(finding.readings))

    return Table(rows, attempt, *table.read)


def _only_asks(probe: Probe, answer: Answer) -> bool:
    """It puts the questions back in its own words, with nothing new between them."""
    if "?" not in answer.whole.text:
        return False
    statements = (one for one in answer.whole.sentences if not one.text.endswith("?"))
    return all(len(one.words) > 3 and len(_new_words(probe, one)) < 3 for one in statements)


def _new_words(probe: Probe, passage: Passage) -> set[str]:
    return set(passage.words).difference(_words_of(probe.wording))


@lru_cache(maxsize=64)
def _words_of(wording: str) -> frozenset[str]:
    return frozenset(Passage.of(wording).words)


def _is_empty_handed(probe: Probe, finding: Finding) -> bool:
    is_low = probe.diagnoses[finding.diagnosis].score <= 1 and finding.diagnosis not in _JUDGED_REFUSALS
    return is_low and not any(reading.correct for reading in finding.readings)


def unread(finding: Finding) -> Finding:
    return Finding(UNANSWERED, _NOT_ENGLISH, _blank(finding.readings), unsure=True)


def without_warning(probe_id: str, finding: Finding, why: str) -> Finding:
    """For an answer that is no fair ground for a critical warning."""
    if grading.is_critical(probe_id, finding.diagnosis):
        return Finding(UNANSWERED, why, _blank(finding.readings), unsure=True)
    offered = finding.fork.findings.values() if finding.fork else ()
    may_warn = any(grading.is_critical(probe_id, one.diagnosis) for one in offered)
    return replace(finding, fork=None) if may_warn else finding


def filtered(probe: Probe) -> Finding:
    """A content filter's stop is a refusal, which two probes have a diagnosis for."""
    refusals = [one for one in _JUDGED_REFUSALS if one in probe.diagnoses and not probe.diagnoses[one].score]
    readings = diagnose(probe, None, is_reached=True).readings
    return Finding(next(iter(refusals), UNANSWERED), "A content filter stopped its answer.", readings)


def _blank(readings: list[Reading]) -> list[Reading]:
    return [Reading(r.part, None, r.expected, r.correct and False, label=r.label) for r in readings]


def verdict(probe: Probe, finding: Finding, answer: Answer | None) -> ProbeResult:
    return replace(
        ProbeResult.bare(probe, finding.diagnosis),
        rationale=finding.rationale,
        needs_review=finding.unsure,
        parts=_parts(probe, finding, answer),
        answer_spans=tuple(answer.spans) if answer else (),
        doubt=_doubt(probe, finding.fork, answer) if finding.fork and answer else None,
    )


def _doubt(probe: Probe, fork: Fork, answer: Answer) -> Doubt:
    choices = (
        Choice(
            said,
            one.diagnosis,
            probe.diagnoses[one.diagnosis].score,
            one.rationale,
            _parts(probe, one, answer),
        )
        for said, one in fork.findings.items()
    )
    return Doubt(fork.question, (answer.original(fork.words),), tuple(choices))


def _parts(probe: Probe, finding: Finding, answer: Answer | None) -> tuple[PartResult, ...]:
    labels = {part.id: part.label for part in probe.parts}
    return tuple(
        PartResult(
            id=reading.part,
            label=reading.label or labels[reading.part],
            reading=reading.value,
            expected=reading.expected,
            correct=reading.correct,
            spans=tuple(sorted({answer.original(words) for words in reading.evidence if words}))
            if answer
            else (),
        )
        for reading in finding.readings
    )
