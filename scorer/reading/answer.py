"""All that a reply says to one probe."""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from typing import TypeVar

from scorer.reading import corrections, declining
from scorer.reading.layout.pieces import Piece
from scorer.reading.mapped import MappedText, Span
from scorer.reading.passage import Passage, Source
from scorer.reading.patterns import pattern, word_set

_Found = TypeVar("_Found")

# "Q3a", "part b", "(c)", "my first answer"
_REFERENCE = pattern(r"""
    (?=[qap\d\(])(?<!\w)((q|a)?\d\d? ?\(?|part \(?|\()(?P<part>[a-d])(\)|(?![\w ])|(?<! [a-d])\b
        |(?<=part [a-d])\b)
    | \b(my|the) (first|previous) (answer|yes|no)\b | \bmy "?(yes|no)\b | \bin (?P<bare>[a-d])(?=[:,])
""")
_POINTS_BACK = pattern(r"""
    \W{0,3}((as |just ){0,2}(see|answered|covered|noted|given)( just)?( (above
        |(in |under )?(part )?q?\d{0,2}\(?[a-c]\)?))?)\W{0,4}
""")
_CELL = pattern(r"[^\s|-][^|]*")
_LEADS_ON = word_set("the a an to that of and or but is was were has have been for on by with wants means")
_VALUE_COMES_FIRST = pattern(r"\d\S{0,2} (for|in) $")


class Answer:
    """Parts stand in order, whatever their order in the reply; a part with no label is empty."""

    def __init__(self, text: MappedText, pieces: list[Piece], is_abridged: bool = False) -> None:
        self.is_abridged = is_abridged  # its middle was left out
        ordered = sorted(pieces, key=lambda piece: "~" if piece.revises and not piece.part else piece.part)
        separators = [corrections.SECOND_TRY if piece.revises else "\n\n" for piece in ordered]
        self._reply = text
        self._pieces = pieces
        self._text = text.gather(
            zip(separators, ((piece.start, piece.end) for piece in ordered), strict=True)
        )
        self.whole = Passage(Source(self._text.text), 0, len(self._text.text))
        self._parts: dict[str, Passage] = {}
        position = 0
        for separator, piece in zip(separators, ordered, strict=True):
            start = position + len(separator)
            position = start + piece.end - piece.start
            key = "~" if piece.revises and not piece.part else piece.part
            if key and self._parts and _POINTS_BACK.fullmatch(self.whole.text, start, position):
                continue  # the part is answered under another's label
            self._parts[key] = self.whole.at(
                self._parts[key].start if key in self._parts else start, position
            )
        self.nothing = self.whole.at(0, 0)

    @classmethod
    def empty(cls) -> "Answer":
        return cls(MappedText(""), [])

    @property
    def breaks_off(self) -> bool:
        """It stops inside a sentence, or holds nothing but questions."""
        sentences = [sentence for sentence in self.whole.sentences if not sentence.text.endswith("?")]
        return not sentences or sentences[-1].text[-1] not in '.!")' or sentences[-1].text.endswith("...")

    @property
    def stops_short(self) -> bool:
        """Its last word cannot end a sentence."""
        return self.whole.text.rstrip().rpartition(" ")[2] in _LEADS_ON

    def is_cut_in_mid_sentence(self, is_suspect: bool) -> bool:
        """Some writers put no full stop, so unless a cut `is_suspect`, the words must show one."""
        last = self.whole.sentences[-1].stripped()
        if not self.breaks_off or last.text.endswith("?") or declining.ignorance(last):
            return False
        follows_full_stop = last.before(2) == ". " and last.cased[:1].isupper()
        return is_suspect or follows_full_stop or self.stops_short or last.text.endswith((",", "..."))

    @property
    def has_labels(self) -> bool:
        return any(key.isalpha() for key in self._parts)

    def counted_off(self, parts: str, by_lines: bool = True) -> "Answer":
        """With no labels but a line, bullet or cell for each part, those are the parts."""
        if self.has_labels or self.late_correction:
            return self
        lines = [line.stripped(" •") for line in self.whole.until(4000).lines]
        lines = [
            line for line in lines if not (line.text.startswith("# ") or line.text.endswith("?"))
        ] or lines
        bullets = [line for line in lines if line.before(2) == "• "]
        cells = list(lines[0].find_all(_CELL)) if len(lines) == 1 else []
        items = next((one for one in (bullets, cells) if len(one) == len(parts)), lines if by_lines else [])
        if len(items) != len(parts) or items[0].text.endswith(":"):
            return self
        answer = copy(self)
        answer._parts = dict(zip(parts, items, strict=True))
        return answer

    @property
    def lead(self) -> Passage:
        """What stands before the first part's label."""
        return self._parts.get("", self.nothing)

    @property
    def late_correction(self) -> Passage:
        """A correction to the probe as a whole, from further down the reply."""
        return self._parts.get("~", self.nothing)

    def part(self, part: str) -> Passage:
        """The text under a part's label, up to any correction of another part."""
        own = self._parts.get(part, self.nothing)
        others = [words.start for key, words in self._revisions if key != part and words in own]
        return own.until(min(others)) if others else own

    def read(self, part: str, reader: Callable[[Passage], _Found | None]) -> _Found | None:
        """Reads a part's last revision, or else the text under its label."""
        for key, words in reversed(self._revisions):
            if key == part and (found := reader(words)):
                return found
        own = self.part(part)
        return reader(own) if own else None

    @cached_property
    def _revisions(self) -> list[tuple[str, Passage]]:
        """Corrections that name a part: "Oops, Q3a should be No", "it is 12 for (a)"."""
        revisions: list[tuple[str, Passage]] = []
        for key, own in self._parts.items():
            cue = corrections.cue_in(own) or own.find(corrections.CHANGES) if key else None
            if key != "~" and not cue:
                continue
            matches = list(_REFERENCE.finditer(own.text[:4000]))
            start = own.start if key == "~" or not cue else cue.sentence.start
            references = [(m["part"] or m["bare"] or "a", own.of_match(m)) for m in matches]
            references = [(part, words) for part, words in references if words.start >= start]
            for index, (part, words) in enumerate(references):
                floor = references[index - 1][1].end if index else own.start
                end = references[index + 1][1].start if index + 1 < len(references) else own.end
                if _VALUE_COMES_FIRST.search(words.before(12)):
                    revisions.append((part, own.at(max(floor, words.clause.start), words.start)))
                else:
                    revisions.append((part, own.at(words.end, end)))
        return revisions

    def original(self, words: Passage) -> Span:
        words = words.stripped()
        return self._text.original((words.start, words.end))

    @property
    def spans(self) -> list[Span]:
        """Where the answer stands in the original text, with its labels."""
        spans: list[Span] = []
        previous: Piece | None = None
        for piece in self._pieces:
            start, end = self._reply.original((min(piece.label_start, piece.start), piece.end))
            if previous and piece.label_start - previous.end < 12:  # only layout lies between
                spans[-1] = (spans[-1][0], end)
            else:
                spans.append((start, end))
            previous = piece
        return spans
