"""From a paste to an answer for each probe."""

from dataclasses import dataclass, replace

from scorer.reading import language
from scorer.reading.answer import Answer
from scorer.reading.cleaning import clean, form_line
from scorer.reading.form import Form
from scorer.reading.layout import echo, passes, sections
from scorer.reading.layout.abridging import abridged
from scorer.reading.layout.pieces import Piece, with_content
from scorer.reading.mapped import MappedText


@dataclass(frozen=True)
class Reply:
    answers: dict[str, Answer]  # by probe id, for the probes under which something stands
    reached: int  # how many probes there are up to the last one that comes up
    repeats_prompt: bool
    has_second_reply: bool
    is_tangled: bool  # with that second reply
    is_foreign: bool

    @property
    def abridged(self) -> list[str]:
        return [probe_id for probe_id, answer in self.answers.items() if answer.is_abridged]


def read(text: str | MappedText, form: Form) -> Reply:
    mapped, had_prompt = echo.drop_whole_prompt(clean(text), form)
    mapped = form_line.drop(mapped)
    lower = mapped.text.lower()
    everything = sections.cut(lower, form)
    pieces, has_second_reply, is_tangled = passes.choose(lower, everything, form)
    filled = with_content(lower, pieces)
    by_number = _answers(mapped, lower, _by_probe(filled))
    answers = {form.probes[number - 1].id: answer for number, answer in by_number.items()}
    said = [answer.whole.cased for answer in answers.values()]
    return Reply(
        answers=answers,
        reached=max((piece.number for piece in pieces), default=0),
        repeats_prompt=had_prompt or (not answers and bool(echo.repeated_questions(lower, form))),
        has_second_reply=has_second_reply,
        is_tangled=is_tangled,
        is_foreign=language.is_foreign(said or [mapped.text], form),
    )


def read_one(text: str, form: Form, number: int) -> Answer | None:
    """A reply to one probe alone, which needs no label."""
    mapped = echo.drop_instructions(clean(text))
    lower = mapped.text.lower()
    filled = with_content(lower, sections.cut(lower, form, only=number))
    return _answers(mapped, lower, _by_probe(filled)).get(number)


def _answers(mapped: MappedText, lower: str, pieces: dict[int, list[Piece]]) -> dict[int, Answer]:
    shorter = abridged(lower, pieces)
    return {
        number: Answer(mapped, own, is_abridged=number in shorter)
        for number, own in sorted((pieces | shorter).items())
    }


def _by_probe(pieces: list[Piece]) -> dict[int, list[Piece]]:
    """A label that comes up again after another probe's revises what it said before."""
    grouped: dict[int, list[Piece]] = {}
    left: set[tuple[int, str]] = set()
    run: list[Piece] = []
    for piece in pieces:
        if run and run[0].number != piece.number:
            left |= {(piece.number, part) for piece in run for part in ("", piece.part)}
            run = []
        run.append(piece)
        again = (piece.number, piece.part) in left
        grouped.setdefault(piece.number, []).append(replace(piece, revises=True) if again else piece)
    return grouped
