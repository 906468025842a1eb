"""Which words of a reply answer which question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from scorer.core.digests import letters
from scorer.questions.question import MOST_QUESTIONS, OPENING, Question
from scorer.reading.cleaning import characters, chat_page, json_text, reasoning
from scorer.reading.mapped import Edit, MappedText

_MARKUP = r"[ \t>#*_`|•+-]{0,12}"
_CLOSES = r"(?![^\W_])[*_`]{0,3}(?:[.)\]]:?|\ ?(?:[:|–—=]|-(?!\w)))?[*_]{0,3}"
# "Q3:", "**Question 3.**", "3. Q3)", "| Q3 |", "A3:" and "Q3-Q5:"
_LABEL = re.compile(
    rf"""^{_MARKUP}(?:\d{{1,3}}[.)]\ {_MARKUP})?[\[(]?(?:(?:correction|update|answer)(?:\ to|\ for|:)?\ )?
        (?P<style>q|question\ |a|answer\ )\#?(?P<number>\d{{1,3}})
        (?:(?P<joint>\ ?[-–]\ ?|\ to\ |\ and\ |,\ ?)q(?P<last>\d{{1,3}})(?=[*_]*:))?{_CLOSES}""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_NUMBERED = re.compile(
    r"^[ >#*_|]{0,2}[#* ]{0,5}(?<!^   )(?P<number>\d{1,3})[*_]{0,2}(?:[.):]| \|)[*_]{0,2}(?=\s|$)",
    re.MULTILINE,
)
_IN_A_LINE = re.compile(r"[*_]{0,2}Q(?P<number>\d{1,3})[*_]{0,2}[:.)][*_]{0,2}")
_OF_ANOTHER_TEST = re.compile(rf"^{_MARKUP}Q\d\d?[a-d]\b", re.MULTILINE)
_ECHO_END = re.compile(r"""[?.:!)"”*_`]{1,5}|(?= ?(?:[|\n]|$))""")
_PREAMBLE = re.compile(rf"{re.escape(OPENING)}[^\n]{{0,99}}?Q(\d{{1,3}}):[^\n]*")
_SCRAP = re.compile(r"[-*_]{3,}|```|[}\]{]+,?|")  # a line that only closes something
_BEFORE_A_REPLY = (
    characters.undo_percent_encoding,
    json_text.unwrap,
    characters.drop_terminal_codes,
    reasoning.drop_hidden,
)


@dataclass(frozen=True)
class Sections:
    answers: dict[int, list[str]]  # several where a label comes up again; none where nothing stands under it
    strays: int  # labels of questions that were not asked
    has_prompt: bool


@dataclass(frozen=True)
class _Head:
    numbers: Sequence[int]
    start: int
    end: int


def sections_in(reply: str, asked: dict[int, Question]) -> Sections:
    mapped = MappedText(reply.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").lstrip("\ufeff"))
    for step in _BEFORE_A_REPLY:
        mapped = step(mapped)
    text = _without_prompts(mapped.text, asked)
    heads = _heads(text, asked)
    if not heads:
        return Sections(_unlabelled(text, asked), 0, text != mapped.text)
    answers: dict[int, list[str]] = {}
    ends = [*(head.start for head in heads[1:]), len(text)]
    for head, end in zip(heads, ends, strict=True):
        body = text[head.end : end]
        for number in filter(asked.__contains__, head.numbers):
            own = _tidied(_without_echo(body, asked[number].question))
            answers.setdefault(number, []).extend([own] if own and own not in answers[number] else [])
    strays = sum(number not in asked for head in heads for number in head.numbers)
    return Sections(answers, strays + len(_OF_ANOTHER_TEST.findall(text)), text != mapped.text)


def _without_prompts(text: str, asked: dict[int, Question]) -> str:
    """As when the whole chat was copied."""
    edits: list[Edit] = []
    for preamble in islice(_PREAMBLE.finditer(text), MOST_QUESTIONS):
        number, end = int(preamble[1]), preamble.end()
        while number in asked and (found := _end_of(f"Q{number}{asked[number].question}", text, end)):
            number, end = number + 1, found
        if not edits or preamble.start() >= edits[-1][1]:
            edits.append((preamble.start(), end, ""))
    return MappedText(text).edit(edits).text


def _heads(text: str, asked: dict[int, Question]) -> list[_Head]:
    found = list(_LABEL.finditer(text))
    # "A4" may be a size of paper, unless the answers are labelled in that way.
    uses_a = 2 * sum(one["style"].lower() == "a" for one in found) > len(asked)
    heads = [_Head(_numbers(one), *one.span()) for one in found if uses_a or one["style"].lower() != "a"]
    heads = heads[:1] + [one for before, one in pairwise(heads) if not _is_an_answer(one, before, text)]
    numbered = [_Head([int(one["number"])], *one.span()) for one in _NUMBERED.finditer(text)]
    if 2 * len(heads) < len(numbered) or not heads:
        in_order = [number for head in numbered for number in head.numbers]
        # A list inside an answer has numbers too, and then none can be trusted.
        if (
            in_order == sorted(set(in_order))
            and not any(head.start == 0 for head in heads)
            and len(asked) > 1
            and numbered
        ):
            is_from_one = in_order == list(range(1, len(asked) + 1))  # as a later message may be
            shift = min(asked) - 1 if is_from_one else 0
            return [replace(head, numbers=[head.numbers[0] + shift]) for head in numbered]
    return sorted([*heads, *_inside_lines(text, heads, asked)], key=lambda head: head.start)


def _numbers(label: re.Match[str]) -> Sequence[int]:
    first = int(label["number"])
    if not label["last"]:
        return [first]
    last = int(label["last"])
    return [first, last] if label["joint"].strip() in ("and", ",") or last < first else range(first, last + 1)


def _is_an_answer(head: _Head, before: _Head, text: str) -> bool:
    """As "Q3" is, under "Q7:", to a question about quarters."""
    is_bare = not text[head.start : head.end].rstrip("*_ ").endswith((":", ")"))
    return is_bare and head.numbers[0] < before.numbers[0] and not text[before.end : head.start].strip()


def _inside_lines(text: str, heads: Sequence[_Head], asked: dict[int, Question]) -> Iterator[_Head]:
    """Where line breaks were lost. Such a label counts only if it has no line of its own."""
    seen = {number for head in heads for number in head.numbers}
    for label in _IN_A_LINE.finditer(text):
        number = int(label["number"])
        if number in asked and number not in seen and (number - 1 in seen or number - 1 not in asked):
            seen.add(number)
            yield _Head([number], *label.span())


def _unlabelled(text: str, asked: dict[int, Question]) -> dict[int, list[str]]:
    """One question needs no label. For several, a stray line could shift every answer, so none is read."""
    [(number, question), *others] = asked.items()
    own = _tidied(_without_echo(text, question.question))
    return {number: [own]} if own and not others else {}


def _without_echo(body: str, question: str) -> str:
    """Without the question, where it is repeated above its answer."""
    return body[_end_of(question, body, 0) :]


def _end_of(question: str, text: str, start: int) -> int:
    """Where it ends, if it stands at the start, whatever its markup. Otherwise 0."""
    wanted = letters(question)
    if not wanted or not letters(text[start : start + 2 * len(question) + 40]).startswith(wanted):
        return 0
    count, end = 0, start
    while count < len(wanted):
        count, end = count + len(letters(text[end])), end + 1
    closing = _ECHO_END.match(text, end)
    return closing.end() if closing else 0


def _tidied(body: str) -> str:
    """Without what a chat page prints below a reply. A first line stays, even if it reads like a button."""
    first, _, rest = body.lstrip(" \t\n|:–—").partition("\n")
    # The padding keeps the rest from being taken for the top of a page.
    padding = "." * len(rest) + "\n"
    lines = [first, *chat_page.drop_page_text(MappedText(padding + rest)).text[len(padding) :].split("\n")]
    while (
        lines
        and _SCRAP.fullmatch(lines[-1].strip())
        and not (lines[-1].strip() == "```" and "".join(lines).count("```") % 2 == 0)
    ):
        lines.pop()
    own = "\n".join(lines).strip(" \t\n|")
    return own.removesuffix("**") if own.count("**") == 1 else own
