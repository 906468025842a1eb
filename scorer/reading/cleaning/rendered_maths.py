"""Maths selected from a rendered page, where each formula arrives two or three times.

KaTeX puts a formula in the page as MathML, as TeX and as HTML. A browser may copy them fused
("168168168") or one piece to a line. The HTML has each fraction upside down, then a zero-width space.
"""

import re
from collections.abc import Iterator

from scorer.reading.cleaning.characters import ZERO_WIDTH_SPACE
from scorer.reading.mapped import Edit, MappedText

_LONGEST = 160
_TRIES = 8
_HINT = re.compile(
    rf"""{ZERO_WIDTH_SPACE} | \n[^\w\n]\n | (?<!\w)([\w$][\w,./%-]{{2,11}})\1
      | [×=≈→][^\n=]{{1,40}}\d{{4}}[,.]?\d{{0,9}}\ ?[×=≈→] | \d[×=≈→]\d""",
    re.VERBOSE,
)
_SIGNIFICANT = re.compile(rf"[^\s/^{ZERO_WIDTH_SPACE}]")
_UPSIDE_DOWN = re.compile(rf"(?:(\d{{1,4}}) ?\n ?(\d{{1,4}}) ?\n ?|(\d{{2,8}})){ZERO_WIDTH_SPACE}")
_BREAKS = re.compile(rf"\s*[\n{ZERO_WIDTH_SPACE}]\s*")
_TRAILING_BREAK = re.compile(r"\n (?=[ ,.)])")


def keep_one_copy(text: MappedText) -> MappedText:
    hints = [match.start() for match in _HINT.finditer(text.text)]
    if not hints:
        return text
    # Fractions are turned on trial: only those inside a repeated formula really were upside down.
    trial = MappedText(text.text).sub(_UPSIDE_DOWN, _upright)
    margin = 3 * _LONGEST + abs(len(trial.text) - len(text.text))
    repeats = _repeats(trial.text, max(0, hints[0] - margin), hints[-1] + margin)
    return text.edit((*trial.original((start, end)), kept) for start, end, kept in repeats)


def _upright(match: re.Match[str]) -> str:
    if not match[3]:
        return f"{match[2]}/{match[1]}"
    digits = match[3]
    # Fused digits may begin with the end of the copy before, so every tail of them is tried. The best
    # split has a twin just before it, as a lone fraction does; next, a twin with a bar, from the TeX copy.
    splits = []
    for skip in range(len(digits) - 1):
        earlier = match.string[max(0, match.start() - 2 * _LONGEST) : match.start() + skip]
        for cut in range(skip + 1, len(digits)):
            bottom, top = digits[skip:cut], digits[cut:]
            twins = (f"{top}/{bottom}", top + bottom)
            if twins[0] in earlier or twins[1] in earlier:
                rank = (
                    earlier.endswith(twins),
                    twins[0] in earlier,
                    len(top + bottom),
                    -abs(len(bottom) - len(top) - 0.5),
                )
                splits.append((rank, f"{digits[:skip]}{top}/{bottom}"))
    return max(splits)[1] if splits else match[0]


def _repeats(text: str, since: int, until: int) -> Iterator[Edit]:
    places = [match.start() for match in _SIGNIFICANT.finditer(text, since, until)]
    signs = "".join([text[place] for place in places])
    done = 0
    for start, place in enumerate(places):
        if start < done or (place and text[place - 1].isalnum()):
            continue
        for length in _periods(signs, start):
            count = 3 if signs.startswith(signs[start : start + length], start + 2 * length) else 2
            first_end, end = places[start + length - 1] + 1, places[start + count * length - 1] + 1
            first, joint = text[place:first_end], text[first_end : places[start + length]]
            last = text[places[start + (count - 1) * length] : end]
            if _is_one_formula(first, joint, last, count) and _stands_apart(text, place, end):
                # A formula in pieces also stands apart from the line that it belongs to.
                lead = int(bool(joint) and text[max(0, place - 2) : place] == " \n")
                trail = _TRAILING_BREAK.match(text, end)
                yield (
                    place - lead,
                    trail.end() if trail else end,
                    " " * bool(lead) + _BREAKS.sub("", last) + " " * bool(trail),
                )
                done = start + count * length
                break


def _stands_apart(text: str, start: int, end: int) -> bool:
    """Not the start of a longer word, nor links of a chain such as KILO-9-79-7."""
    before, after = text[max(0, start - 2) : start], text[end : end + 2]
    is_linked = (before[1:] == "-" and before[0].isalnum()) or (after[:1] == "-" and after[1:].isalnum())
    return not after[:1].isalnum() and not is_linked


def _periods(signs: str, start: int) -> Iterator[int]:
    """The lengths of text that repeat at once from here, longest first."""
    found = []
    opening, again, limit = signs[start : start + 2], start + 1, start + _LONGEST
    for _ in range(_TRIES):
        again = signs.find(opening, again + 1, limit)
        if again < 0:
            break
        if signs.startswith(signs[start:again], again):
            found.append(again - start)
    return reversed(found)


def _is_one_formula(first: str, joint: str, last: str, count: int) -> bool:
    """Of `count` copies. `joint` follows the first."""
    if joint:  # a line apart, the first copy is in pieces
        return first != last and "\n" in joint and "\n" in first and max(map(len, first.split("\n"))) <= 16
    if first.startswith("(") and first.count("(") == 1 and first.endswith(")"):
        return False  # (5/8)(5/8) is a product
    return any(map(str.isalnum, last)) and len(last) > (2 if count == 2 else 1) and len(set(last)) > 1
