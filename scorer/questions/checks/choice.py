"""One of the options that the question lists: "A) ... B) ...", or "tea or coffee?"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorer.core.words import clipped
from scorer.questions.checks.judging import Judgement
from scorer.questions.checks.mark import Mark, quoted
from scorer.questions.checks.prose import Prose, Word
from scorer.questions.checks.terms import occurrences, rewordings, telling
from scorer.questions.checks.values import Wanted, by_value
from scorer.reading.passage import Passage
from scorer.reading.patterns import pattern

_LISTED = re.compile(r"(?<![^\s,;(])\(?([A-Ja-j]|[1-9](?=\)|\. ))[).:] ?(?=\S)")
_LETTERS, _DIGITS = "ABCDEFGHIJ", "123456789"
_DIGIT = re.compile(r"(?:^|(?<=[(\n])|(?<=ption )|(?<=umber )|(?<=nswer is ))[1-9](?![\w%]|[.,]\d)")
_AFTER_OPTION = re.compile(r"(?:[,;]? or)?[\s,;.?•]*$")
_KEY = re.compile(r"(?:option )?\(?([a-j1-9])(?:[).:]? ?$|[).:] | - )")
# "A" is also an article and "I" a pronoun, so a letter needs a mark after it, or a word that brings it in.
_LETTER = re.compile(
    r"""(?<![\w'/°-])(?<!itamin\ )(?:
          [A-Ja-j](?=\)|[.:](?:\s|$)|$)
        | [B-HJ](?![\w+\#/']|-\w)
        | [AI](?=[,;\n]|\ [-(]|\ (?:is|or|and|because|would\ be)\b)
        | (?:(?<=ption\ )|(?<=hoice\ ))[A-Ja-j]\b
      )""",
    re.VERBOSE,
)
_OR = pattern(r",? or ")
_ITEM_BEFORE = pattern(r"((?<=[:,-] )|\ban? )[\w-]+( [\w-]+)?(?=, $)")
_LONGEST_SHOWN = 60


@dataclass(frozen=True)
class Pick:
    words: Passage
    option: int


@dataclass(frozen=True)
class ChoiceCheck:
    wanted: str
    question: Prose
    options: Sequence[Sequence[Word]]
    key: int
    labels: str = ""

    @classmethod
    def of(cls, question: Prose, key: str) -> "ChoiceCheck | None":
        """Raises ValueError for a letter that the question does not offer."""
        labels = _LETTERS if _listed(question.whole.cased, _LETTERS) else _DIGITS
        if not (texts := _listed(question.whole.cased, labels)):
            return None
        bare, lower = Prose(key).whole.text.rstrip("."), [text.lower() for text in texts]
        letter = _KEY.match(bare)
        letter = (
            letter
            if letter and letter[1].upper() in labels and not (labels == _DIGITS and bare in lower)
            else None
        )
        place = labels.index(letter[1].upper()) if letter else len(texts)
        if place >= len(texts) and bare in lower:
            place = lower.index(bare)
        if place >= len(texts):
            if letter:
                raise ValueError(f"The question has no option {letter[1].upper()}.")
            return None
        wanted = f"The choice {labels[place]}: {clipped(texts[place], _LONGEST_SHOWN)}"
        return cls(wanted, question, [telling(Prose(text)) for text in texts], place, labels)

    @classmethod
    def of_either(cls, question: Prose, key: str) -> "ChoiceCheck | None":
        """The key is one of the things that stand around the question's "or"."""
        wanted = telling(Prose(key))
        for joint in question.whole.find_all(_OR) if wanted and not re.search("[|;:]", key) else ():
            options = _around(joint, question, len(wanted))
            stems = [[word.stem for word in one] for one in options]
            if all(options) and stems.count(own := [word.stem for word in wanted]) == 1:
                return cls(f"The choice “{key}”", question, _apart(options), stems.index(own))
        return None

    def read(self, answer: Prose) -> Mark | Judgement:
        named = list(self._named(answer))
        letters = list(self._letters(answer.whole, named)) if self.labels else []
        following = {one.words.start: one for one in named if one.words.after(1) in ".\n"}
        for one in letters:
            text = following.get(one.words.end + 2)
            if text and one.words.after(1) in ").:" and text.option != one.option:
                both = quoted(one.words.through(text.words))
                return Mark("unsure", f"Its letter and its words disagree: {both}.")
        picks = sorted([*letters, *named], key=lambda one: one.words.start)
        wanted = Wanted[Pick](
            "option",
            self.question,
            lambda one, two: one.option == two.option,
            lambda one: one.option == self.key,
        )
        if (
            not self.labels
            and all(one.option != self.key for one in picks)
            and picks
            and self._may_be_reworded(answer, picks[0])
        ):
            return Mark(
                "unsure", f"It mentions {quoted(picks[0].words)}, but may give its answer in other words."
            )
        return by_value(answer, picks, wanted)

    def _may_be_reworded(self, answer: Prose, first: Pick) -> bool:
        """As "Plant them in the fall, so that they bloom in spring" is."""
        earlier = answer.content_in(answer.whole.until(first.words.clause.start))
        return any(word.stem not in self.question.stems for word in earlier) and not answer.is_stressed(
            first.words
        )

    def _letters(self, answer: Passage, named: Sequence[Pick]) -> Iterator[Pick]:
        for match in (_LETTER if self.labels == _LETTERS else _DIGIT).finditer(answer.cased):
            words, option = answer.of_match(match), self.labels.index(match[0].upper())
            if option < len(self.options) and not any(words in one.words for one in named):
                yield Pick(words, option)

    def _named(self, answer: Prose) -> Iterator[Pick]:
        """Of two options that overlap, such as "salt" and "salt water", the longer."""
        stems = [[word.stem for word in option] for option in self.options]
        found = [
            Pick(words, place)
            for place, option in enumerate(self.options)
            if option and stems.count(stems[place]) == 1  # or only signs part them, as in -1 and 1
            for words in list(occurrences(option, answer)) or rewordings(option, answer)
            if not all(word.is_small for word in option)
            or words.cased == option[0].words.through(option[-1].words).cased
        ]
        for one in found:
            if not any(one.words in two.words and one.words.text != two.words.text for two in found):
                yield one


def _listed(question: str, labels: str) -> list[str]:
    """Empty unless they run on from the first label."""
    heads: list[re.Match[str]] = []
    for match in _LISTED.finditer(question):
        if match[1].upper() == labels[len(heads) : len(heads) + 1]:
            heads.append(match)
        elif match[1].upper() == labels[0] and len(heads) == 1:
            heads = [match]
    ends = [*(head.start() for head in heads[1:]), len(question)]
    texts = [
        _AFTER_OPTION.sub("", question[head.end() : end]) for head, end in zip(heads, ends, strict=False)
    ]
    return texts if len(texts) > 1 else []


def _around(joint: Passage, question: Prose, length: int) -> list[Sequence[Word]]:
    sentence = joint.sentence
    before, after = (
        question.content_in(one) for one in (sentence.until(joint.start), sentence.since(joint.end))
    )
    options: list[Sequence[Word]] = [before[-length:], after[:length]]
    while options[0] and (item := sentence.until(options[0][0].words.start).find(_ITEM_BEFORE)):
        options.insert(0, question.content_in(item))
    return options


def _apart(options: Sequence[Sequence[Word]]) -> list[Sequence[Word]]:
    """Each by the first word that sets it apart: against "single cream", "double" says enough."""
    shared = set.intersection(*({word.stem for word in option} for option in options))
    return [[word for word in option if word.stem not in shared][:1] or option for option in options]
