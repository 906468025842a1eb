"""Finding a phrase among an answer's words, whatever its letter case, accents, spacing or inflection."""

import re
from collections.abc import Iterator, Sequence

from scorer.questions.checks.prose import Prose, Word, forms
from scorer.reading.passage import Passage

_DERIVED = re.compile(r"(?<=\w{4})(?:at|ion|on|ium|um|ia|a|ic|al|is|s|i|iv|el)+$")
_PARTS_A_PHRASE = re.compile(r"[,;\n]|\. |\b(?:no|not|or)\b")


def telling(phrase: Prose) -> list[Word]:
    """A phrase such as "WHERE" has only small words."""
    return [word for word in phrase.words if not word.is_small or word.plain in ("no", "not")] or phrase.words


def occurrences(wanted: Sequence[Word], answer: Prose) -> Iterator[Passage]:
    """Small words between its own do not matter, and nor do spaces: "style sheets" is "stylesheets"."""
    words, joined = answer.words, forms("".join(one.plain for one in wanted))[0]
    for start, first in enumerate(words):
        if first.stem[:1] == wanted[0].stem[:1]:
            end = _in_order(wanted, words, start) or _run_together(joined, words, start)
            found = end and first.words.through(words[end - 1].words)
            if found and len(_PARTS_A_PHRASE.findall(found.text)) <= _breaks_in(wanted):
                yield found


def _breaks_in(wanted: Sequence[Word]) -> int:
    return len(_PARTS_A_PHRASE.findall(wanted[0].words.through(wanted[-1].words).text))


def _in_order(wanted: Sequence[Word], words: Sequence[Word], start: int) -> int | None:
    place = start
    for one in wanted:
        while start < place < len(words) and words[place].stem != one.stem and words[place].is_small:
            place += 1
        if place >= len(words) or words[place].stem != one.stem:
            return None
        place += 1
    return place


def _run_together(joined: str, words: Sequence[Word], start: int) -> int | None:
    letters = ""
    for end, one in enumerate(words[start : start + 4], start + 1):
        letters += one.plain
        if one.plain.isalpha() and forms(letters)[0] == joined:
            return end
    return None


def rewordings(wanted: Sequence[Word], answer: Prose) -> Iterator[Passage]:
    """Its words in another order or as another part of speech: "Director of Finance", "condensing"."""
    if any(word.words.cased[0].isupper() for word in wanted) and len(wanted) == 1:
        return  # Austria is not Austrian, nor a name anything but itself
    roots, words = sorted(map(_root, wanted)), answer.content
    for start in range(len(words) - len(roots) + 1):
        own = words[start : start + len(roots)]
        if _root(own[0]) in roots and sorted(map(_root, own)) == roots:
            found = own[0].words.through(own[-1].words)
            if not _PARTS_A_PHRASE.search(found.text) and (
                len(own) == 1 or _is_safely_turned(found, wanted, own)
            ):
                yield found


def _is_safely_turned(found: Passage, wanted: Sequence[Word], own: Sequence[Word]) -> bool:
    """Order matters in "A to B", but not across an "of"."""
    return list(map(_root, wanted)) == list(map(_root, own)) or " of " in found.text


def _root(word: Word) -> str:
    return _DERIVED.sub("", word.stem)
