"""A question, a key or an answer as words. All are cleaned alike, so that markup never decides a mark."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from scorer.reading.cleaning import chat_page, clean_format, shorthand
from scorer.reading.mapped import Edit, MappedText
from scorer.reading.passage import Passage
from scorer.reading.patterns import ending, pattern, word_set
from scorer.reading.values.numbers import CARDINALS, ORDINALS

SMALL_WORDS = word_set("""
    a about actually also am an and answer are as at be because been believe but by called can certainly
    correct could did do does for from had has have he here how i if in is it its known likely many me much my
    no not of ok okay on option or probably question really s she should so sure that the their them there
    they think this to was we well were what when where which who will with would yes you your
""")

_TIME = re.compile(
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?"
    r"(?: ?(?P<half>[ap])\.?m| in the (?:morning|(?P<late>afternoon|evening)))\b"
    r"|(?P<of_day>\d\d?):(?P<past>\d\d)\b(?!:)"
)
_WORD = re.compile(
    rf"""{_TIME.pattern.replace(" ", "[ ]")}
      | [\w.+-]{{1,64}}@[\w-]{{1,64}}(?:\.[\w-]{{1,64}}){{1,4}}  # an email address
      | \d{{1,3}}(?:,\d{{3}})+ | \d+(?:\.\d+)+ | \d+(?:st|nd|rd|th)\b | \d+
      | [^\W\d_]+(?:\+\+|\#)?""",
    re.VERBOSE,
)
_SPELLINGS = {"our": "or", "ae": "e", "oe": "e", "ph": "f", "iz": "is", "yz": "ys", "grey": "gray"}
_ENDINGS = ("ies", "ied", "ing", "es", "ed", "s", "e")
_BRITISH_END = re.compile(r"(?<=[tb])re(?=s?$)")
_DOUBLED = re.compile(r"(?<=\w\w)([b-df-hj-np-tv-z])\1$")
_SHORTEST_STEM = 3
_ANSWER_LABEL = pattern(r"[\s•#]{0,4}((final |short )?answer|ans|a(?=:))\s?[:=]\s{0,3}")
_STRESSED = re.compile(r"\*\*([^*\n]{1,80})(?<!:)\*\*(?!:)|\\boxed\{(.{1,80})\}")
_IS_NAMED = ending(r"(answer|the result|choice)( is| would be)?:? ?((the|an?|option|about) )?\(?")


@dataclass(frozen=True, slots=True)
class Word:
    stem: str
    plain: str  # in lower case, without accents
    words: Passage

    @property
    def is_small(self) -> bool:
        """A capital on its own is no article, as in "vitamin A"."""
        return self.plain in SMALL_WORDS and not (self.plain == "a" and self.is_a_name)

    @property
    def is_a_name(self) -> bool:
        return self.words.cased[0].isupper() and self.words.start > self.words.sentence.start


@lru_cache(maxsize=8192)
def forms(word: str) -> tuple[str, str]:
    """Its stem, and its plain spelling."""
    plain = "".join(sign for sign in unicodedata.normalize("NFKD", word) if not unicodedata.combining(sign))
    if time := _TIME.fullmatch({"noon": "12pm", "midday": "12pm", "midnight": "12am"}.get(plain, plain)):
        hour = int(time["of_day"] or int(time["hour"]) % 12 + 12 * bool(time["half"] == "p" or time["late"]))
        return f"{hour}:{time['past'] or time['minute'] or '00'}", plain
    if "@" in plain:
        return plain, plain
    if plain[:1].isdigit():
        return plain.replace(",", "").rstrip("stndrh").removesuffix(".00"), plain
    if (number := CARDINALS.get(plain, ORDINALS.get(plain))) is not None:
        return str(number), plain
    stem = _BRITISH_END.sub("er", plain)
    for british, american in _SPELLINGS.items() if len(plain) > 4 or plain == "grey" else ():
        stem = stem.replace(british, american)
    stems = (stem.removesuffix(end) for end in _ENDINGS if stem.endswith(end) and not stem.endswith("ss"))
    stem = next((one for one in stems if len(one) >= _SHORTEST_STEM), stem)
    return _DOUBLED.sub(r"\1", stem.removesuffix("y") if len(stem) > _SHORTEST_STEM else stem), plain


class Prose:
    def __init__(self, text: str) -> None:
        self.raw = text
        clean = shorthand.spell_out(chat_page.drop_courtesies(clean_format(text))).text.strip()
        label = _ANSWER_LABEL.match(clean.lower())
        self.whole = Passage.of(clean[label.end() :] if label else clean)

    @cached_property
    def words(self) -> list[Word]:
        whole = self.whole
        return [Word(*forms(match[0]), whole.of_match(match)) for match in _WORD.finditer(whole.text)]

    @cached_property
    def content(self) -> list[Word]:
        """Without its small words."""
        return [word for word in self.words if not word.is_small]

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(word.stem for word in self.content)

    def content_in(self, stretch: Passage) -> list[Word]:
        first, last = (bisect_left(self.content, place, key=_start) for place in (stretch.start, stretch.end))
        return self.content[first:last]

    @cached_property
    def _stressed(self) -> list[Passage]:
        texts = (Prose(bold or boxed).whole.text for bold, boxed in _STRESSED.findall(self.raw)[:8])
        # Words that stand there twice cannot be placed.
        places = ((self.whole.text.find(text), text) for text in texts if self.whole.text.count(text) == 1)
        return [self.whole.at(start, start + len(text)) for start, text in places]

    def masked(self, masks: Iterable[tuple[Passage, str]]) -> str:
        edits: list[Edit] = []
        for words, mask in sorted(masks, key=lambda one: (one[0].start, -one[0].end)):
            if not edits or words.start >= edits[-1][1]:
                edits.append((words.start, words.end, f" {mask} " if words.before(1).isalnum() else mask))
        return MappedText(self.whole.text).edit(edits).text

    def is_stressed(self, words: Passage) -> bool:
        return any(words.overlaps(one) for one in self._stressed)


def is_named(words: Passage) -> bool:
    """As in "the answer is ..."."""
    return _IS_NAMED.search(words.before()) is not None


def _start(word: Word) -> int:
    return word.words.start
