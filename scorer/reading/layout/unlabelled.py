"""Where each probe's answer starts when the prompt's labels are gone.

The text is cut into blocks, and the likeliest path through the probes is found (Viterbi). Other
numbering and the words of each block are evidence; going back, skipping, and changing probe inside
a paragraph cost.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from scorer.reading.form import Form
from scorer.reading.layout import topics
from scorer.reading.layout.abridging import MOST_UNITS
from scorer.reading.layout.labels import Label, places
from scorer.reading.passage import SENTENCE_END
from scorer.reading.patterns import pattern

_OWN_NUMBER = 8.0
_OPENS_LIKE_ANSWER = 1.5
_SKIP, _GO_BACK = 0.3, 5.0
_AT_NUMBER, _AT_PARAGRAPH, _AT_LINE, _IN_LINE = 0.0, 0.2, 1.4, 2.6
_OPENINGS = {
    "verdict": pattern(r"\W{0,4}(yes|no|nope|true|false)\b"),
    "number": pattern(r"\W{0,4}(it \w{1,9} )?\d{1,9}\W{0,3}($|\n|because)"),
}
_HEADING = pattern(r"(^|\n)# ")
_AFTER_A_HEADING = pattern(r"(^|\n)# [^\n]+\n\Z")
_TAKES_UP = pattern(r"(\w+,? ){1,5}question (?P<number>\d\d?)[,:]")  # "As for question 5,"
_FIRST_LETTER = pattern(r"[•#| ]{0,4}\(?a[.):] ")

# Where a path entered its probe, the probe's number, and the path before that.
_Path = tuple[int, int, "_Path"] | None


@dataclass(frozen=True, slots=True)
class _Block:
    start: int
    label: Label | None
    cost: float  # of starting another probe here
    weights: Counter[int]
    opening: str

    def as_start_of(self, number: int, part: str = "") -> Label:
        end, own = (self.label.end, self.label.part) if self.label else (self.start, "")
        return Label(self.start, end, number, part or own, opens_line=True)


def find_starts(text: str, numbers: list[Label], form: Form) -> list[Label]:
    if numbers and _stands_alone(numbers[0], numbers, form):
        return numbers[:1]
    numbers = _outermost(text, numbers, len(form.probes))
    blocks = list(_blocks(text, numbers, form))
    items = _in_sequence(blocks)
    # A list that counts on past the last probe has numbered some parts, so its numbers name no probe.
    runs_past = len(items) > len(form.probes) + 1
    labels = _counted_off(text, blocks, items, form) or _by_content(
        text, blocks, form, 0 if runs_past else _OWN_NUMBER
    )
    return _with_inner_items(labels, items) if runs_past else labels


def _by_content(text: str, blocks: list[_Block], form: Form, own_number: float) -> list[Label]:
    labels = []
    path = _best_path(blocks, form, own_number)
    while path:
        index, number, path = path
        labels.append(blocks[index].as_start_of(number))
    labels.reverse()
    return labels if _is_a_reply(text, labels, form) else []


def _outermost(text: str, numbers: list[Label], count: int) -> list[Label]:
    """Without the numbers of lists inside the answers, where those can be told."""
    if 0 <= len(_HEADING.findall(text)) - count <= 1:
        return [label for label in numbers if "#" in text[max(0, label.start - 2) : label.start + 1]]
    if numbers and numbers[0].start < 4:
        return [label for label in numbers if label.number >= numbers[0].number]
    return numbers


def _with_inner_items(labels: list[Label], items: list[_Block]) -> list[Label]:
    """So that the number of a probe's second item is not read as a value."""
    starts = [label.start for label in labels]
    inner = (
        item.as_start_of(labels[index - 1].number)
        for item in items
        if (index := bisect_right(starts, item.start)) and starts[index - 1] != item.start
    )
    return sorted([*labels, *inner], key=lambda label: label.start)


def _stands_alone(first: Label, numbers: list[Label], form: Form) -> bool:
    """One probe alone: no ordinary list starts from 7."""
    goes_on = any(label.opens_line and label.number > first.number for label in numbers)
    return first.start < 4 and 1 < first.number <= len(form.probes) and not goes_on


def _blocks(text: str, numbers: list[Label], form: Form) -> Iterator[_Block]:
    labels = {label.start: label for label in numbers}
    inside = {label.end + 1 for label in numbers}
    starts = sorted({0, *labels, *({match.end() for match in SENTENCE_END.finditer(text)} - inside)})
    has_lines = text.count("\n") > len(starts) // 4
    del starts[MOST_UNITS // 2 : -MOST_UNITS // 2]  # the middle of such a reply will not be read
    for start, end in pairwise([*starts, len(text)]):
        label = labels.get(start)
        before = text[max(0, start - 2) : start]
        body = text[label.end if label else start : end]
        is_under_heading = _AFTER_A_HEADING.search(text, max(0, start - 100), start) is not None
        if is_under_heading and before == "?\n":
            label, body = None, text[start:end]  # "4. Both names ..." answers the heading's question
        if (label and label.opens_line) or _FIRST_LETTER.match(body):
            cost = _AT_NUMBER
        elif not start or before == "\n\n" or body.startswith("#"):
            cost = _AT_PARAGRAPH
        elif is_under_heading:
            cost = 2 * _IN_LINE
        else:
            cost = _AT_LINE if before.endswith("\n") or not has_lines else _IN_LINE
        opening = next((kind for kind, shape in _OPENINGS.items() if shape.match(body)), "")
        weights = topics.weigh(body, form)
        if named := _TAKES_UP.match(body):
            weights[int(named["number"])] += 2 * topics.MARK
        yield _Block(start, label, cost, weights, opening)


def _counted_off(text: str, blocks: list[_Block], in_sequence: list[_Block], form: Form) -> list[Label]:
    """Just as many items as probes, or as parts, are those, unless their words say otherwise."""
    count = len(form.probes)
    probes = [(number, "") for number in range(1, count + 1)]
    numbered = [block for block in blocks if block.cost == _AT_NUMBER]
    paragraphs = [block for block in blocks if not block.start or text.endswith("\n\n", 0, block.start)]
    for items, due in ((in_sequence, places(form)), (numbered, probes), (paragraphs, probes)):
        if len(items) == len(due) + 1 and not (items[0].weights or items[0].label):
            items = items[1:]  # "Here are my answers."
        if len(items) != len(due):
            continue
        labels = [block.as_start_of(*place) for block, place in zip(items, due, strict=True)]
        firsts = [label for label in labels if label.part in ("", "a")]
        found = [(label.number, one) for label, one in zip(firsts, _weights(text, firsts, form), strict=True)]
        agree = sum(weights[number] >= 2 for number, weights in found)
        clash = sum(
            max(weights.values(), default=0) >= weights[number] + topics.MARK for number, weights in found
        )
        if agree > count // 2 and clash <= 1:
            return labels
    return []


def _in_sequence(blocks: list[_Block]) -> list[_Block]:
    """The lines that are numbered 1, 2, 3 and so on."""
    found: list[_Block] = []
    for block in blocks:
        if block.label and block.label.opens_line and block.label.number == len(found) + 1:
            found.append(block)
    return found


def _weights(text: str, labels: list[Label], form: Form) -> list[Counter[int]]:
    ends = [label.start for label in labels[1:]] + [len(text)]
    return [topics.weigh(text[label.end : end], form) for label, end in zip(labels, ends, strict=False)]


def _best_path(blocks: list[_Block], form: Form, own_number: float) -> _Path:
    openings = ["", *(probe.topics.get("opens") for probe in form.probes)]
    scores = [0.0] + [float("-inf")] * len(form.probes)  # state 0 is whatever precedes the reply
    paths: list[_Path] = [None] * len(scores)
    for index, block in enumerate(blocks):
        best = max(range(len(scores)), key=scores.__getitem__)
        back_score, back_path = scores[best] - _GO_BACK, paths[best]
        ahead_score, ahead_path = scores[0], paths[0]
        for number in range(1, len(scores)):
            weight = block.weights[number]
            bonus = -block.cost + (_OPENS_LIKE_ANSWER if block.opening == openings[number] else 0)
            if block.label and block.label.number == number:
                # Inside a line, "4." is more often the end of a sentence.
                bonus += own_number if block.label.opens_line or block.label.part else own_number / 3
            stay_score, stay_path = scores[number], paths[number]
            entry_score, entry_path = ahead_score, ahead_path
            may_go_back = weight >= topics.MARK and block.cost <= _AT_PARAGRAPH and best > number
            if may_go_back and back_score > entry_score:
                entry_score, entry_path = back_score, back_path
            if entry_score + bonus > stay_score - 1e-9:
                scores[number], paths[number] = entry_score + bonus, (index, number, entry_path)
            scores[number] += weight
            ahead_score -= _SKIP
            if stay_score >= ahead_score:
                ahead_score, ahead_path = stay_score, stay_path
    return paths[max(range(len(scores)), key=scores.__getitem__)]


def _is_a_reply(text: str, labels: list[Label], form: Form) -> bool:
    """Any numbered list has a path; a reply also has the probes' words in the probes' places."""
    weights = [found[label.number] for label, found in zip(labels, _weights(text, labels, form), strict=True)]
    marked = sum(weight >= topics.MARK for weight in weights)
    if marked >= 3 or not marked:
        return marked * 3 >= len(labels) > 0
    is_numbered = any(label.end > label.start for label in labels)
    return marked * 2 >= len(labels) and (is_numbered or max(weights) > topics.MARK or len(text) < 40)
