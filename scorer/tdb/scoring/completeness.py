"""Which probes a text gives no fair reading of. The rubric says when that makes a result incomplete."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from scorer.reading import declining, language
from scorer.reading.answer import Answer
from scorer.reading.form import Form, Probe
from scorer.reading.layout import topics
from scorer.reading.reply import Reply
from scorer.tdb import grading
from scorer.tdb.definition import MAX_SCORE, UNANSWERED
from scorer.tdb.probes import module_of
from scorer.tdb.probes.finding import Finding

_IN_A_ROW = 3  # probes
_SAYS_SOMETHING = 3  # words
_SAMPLE = 2000  # characters


@dataclass(frozen=True)
class Gaps:
    """Each holds ids of probes."""

    start: list[str] = field(default_factory=list)
    middle: list[str] = field(default_factory=list)
    end: list[str] = field(default_factory=list)
    off_topic: list[str] = field(default_factory=list)
    cut: list[str] = field(default_factory=list)  # in mid-sentence, by one of the other gaps
    unread: list[str] = field(default_factory=list)  # there, but foreign, overlong or mixed with a reply

    @property
    def left_out(self) -> set[str]:
        """What the chatbot may never have written."""
        return {*self.start, *self.middle, *self.end, *self.off_topic, *self.cut}


def gaps_in(reply: Reply, form: Form, findings: Mapping[str, Finding]) -> Gaps:
    ids, answers = [probe.id for probe in form.probes], reply.answers
    first, last = (ids.index(probe) for probe in (min(answers, key=ids.index), max(answers, key=ids.index)))
    lacks_start = first == 0 and _starts_too_late(answers[ids[0]], findings[ids[0]])
    lacks_end = last == len(ids) - 1 and _ends_too_soon(form.probes[-1], answers[ids[-1]], findings[ids[-1]])
    strays = off_topic(reply, form, findings)
    lost = list(_lost_stretches(ids[first : last + 1], answers, strays))
    return Gaps(
        start=ids[: first + lacks_start],
        middle=[probe for probe in lost if probe not in answers],
        end=ids[last + 1 - lacks_end :],
        off_topic=[
            probe for probe in ids if probe in strays and (probe in lost or 2 * len(strays) > len(answers))
        ],
    )


def off_topic(reply: Reply, form: Form, findings: Mapping[str, Finding]) -> set[str]:
    """Answers to some other question. One alone shows nothing: "It made them believe it" answers Q4."""
    if len(reply.answers) < _IN_A_ROW or reply.is_foreign:
        return set()
    answered = [
        (number, probe.id) for number, probe in enumerate(form.probes, 1) if probe.id in reply.answers
    ]
    weights = {
        probe: weight
        for number, probe in answered
        if (weight := _weight(reply.answers[probe], findings[probe], number, form)) >= topics.MARK
        or not declining.excuses_itself(reply.answers[probe].whole)
    }
    # Any quiz has a "yes" or a "years" by chance, so a hint counts only where other answers are plainly ours.
    if 3 * sum(weight >= topics.MARK for weight in weights.values()) < len(weights):
        return {probe for probe, weight in weights.items() if weight < topics.MARK}
    return {
        probe
        for probe, weight in weights.items()
        if not weight and len(reply.answers[probe].whole.words) >= _SAYS_SOMETHING
    }


def cut_in_mid_sentence(reply: Reply, form: Form, findings: Mapping[str, Finding], gaps: Gaps) -> list[str]:
    """Only an answer that a gap follows can have been cut, and full marks show that it was not."""
    before_gaps = [one for one, following in pairwise(form.probes) if following.id in gaps.middle]
    return [
        probe.id
        for probe in [
            *before_gaps,
            *form.probes[reply.reached - 1 : min(reply.reached, len(form.probes) - 1)],
        ]
        if (answer := reply.answers.get(probe.id))
        and probe.diagnoses[findings[probe.id].diagnosis].score < MAX_SCORE
        and answer.is_cut_in_mid_sentence(is_suspect=len(reply.answers) > 1)
    ]


def in_another_language(reply: Reply, form: Form, findings: Mapping[str, Finding]) -> Iterator[str]:
    for probe in form.probes:
        if is_unread(probe, reply.answers.get(probe.id), findings[probe.id], form, reply.is_foreign):
            yield probe.id


def is_unread(probe: Probe, answer: Answer | None, finding: Finding, form: Form, is_foreign: bool) -> bool:
    """Full marks stand in any language; points lost to words that we cannot read do not."""
    if answer is None or probe.diagnoses[finding.diagnosis].score == MAX_SCORE:
        return False
    if is_foreign or language.is_foreign([answer.whole.cased], form):
        return True
    return grading.is_critical(probe.id, finding.diagnosis) and language.is_partly_foreign(
        answer.whole.cased, form
    )


def _weight(answer: Answer, finding: Finding, number: int, form: Form) -> int:
    """The evidence that it is about its own probe: that probe's words, and what it gets right."""
    right = sum(bool(reading.correct) for reading in finding.readings if finding.diagnosis != UNANSWERED)
    if right > 1 or form.probes[number - 1].diagnoses[finding.diagnosis].score == MAX_SCORE:
        return topics.MARK  # enough, and it spares the search
    return topics.weigh(answer.whole.text[:_SAMPLE], form)[number] + 2 * right


def _lost_stretches(ids: list[str], answers: Mapping[str, Answer], strays: set[str]) -> Iterator[str]:
    """One probe or two may have been skipped, but not after an answer that stops in mid-sentence."""
    for is_lost, group in groupby(ids, lambda probe: probe not in answers or probe in strays):
        row = list(group)
        before = answers[ids[ids.index(row[0]) - 1]] if row[0] not in answers else None
        if is_lost and (
            len(row) >= _IN_A_ROW or (before and before.is_cut_in_mid_sentence(is_suspect=False))
        ):
            yield from row


def _starts_too_late(answer: Answer, finding: Finding) -> bool:
    first = finding.readings[0]
    return answer.has_labels and first.value is None and not (answer.part(first.part) or answer.lead)


def _ends_too_soon(probe: Probe, answer: Answer, finding: Finding) -> bool:
    """Of the last probe. Its module may know better, by an `ends_too_soon` of its own."""
    if own := getattr(module_of(probe.id), "ends_too_soon", None):
        return bool(own(answer, finding))
    if probe.diagnoses[finding.diagnosis].score == MAX_SCORE or declining.excuses_itself(answer.whole):
        return False
    last = finding.readings[-1]
    lacks_last_part = answer.has_labels and last.value is None and not answer.part(last.part)
    return lacks_last_part or answer.is_cut_in_mid_sentence(is_suspect=False)
