"""Forms: the probes with other content, made from a short code."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from scorer.core.errors import FormError
from scorer.reading.form import Form
from scorer.tdb.definition import MAX_SCORE, standard_form
from scorer.tdb.forms import codes
from scorer.tdb.forms.identity import named_in

if TYPE_CHECKING:
    from scorer.tdb.result import Result
    from scorer.tdb.summary import Summary

__all__ = ["form_of", "in_version_of", "named_in", "new_form"]

_MOST_DRAWS = 2000  # about one seed in twenty repeats nothing


def new_form(level: str, after: "Result | Summary | None" = None) -> str:
    """The code of a new form.

    An adaptive one is hard where the earlier result, `after`, scored 3, and asks about other subjects.
    """
    if level not in codes.LEVELS:
        raise FormError(f"There is no level {level!r}. Choose from: {', '.join(codes.LEVELS)}.")
    if level != "adaptive":
        return str(codes.draw(level))
    if after is None:
        raise FormError("An adaptive form is made from an earlier result. Score another form first.")
    from scorer.tdb.forms.making import repeats_a_subject

    earlier = form_of(after.form, after.instrument_version)
    scores = [probe.diagnoses[after.diagnoses[probe.id]].score for probe in earlier.probes]
    hard_probes = sum((score == MAX_SCORE) << index for index, score in enumerate(scores))
    # The seed is chosen to fit, so the code needs to say nothing of the earlier form.
    for _ in range(_MOST_DRAWS):
        if not repeats_a_subject(code := codes.draw(level, hard_probes), earlier):
            return str(code)
    raise FormError(f"Every form that was drawn repeats a subject of {earlier.code}. Choose another level.")


def form_of(code: str, instrument_version: str | None = None) -> Form:
    """Raises FormError for anything but a code.

    Each version of the instrument has a standard form, by default the current one. Other codes say their own.
    """
    parsed = codes.parse(code)
    return standard_form(instrument_version) if parsed.level == codes.STANDARD else _made(parsed)


@lru_cache(maxsize=8)
def _made(code: codes.Code) -> Form:
    from scorer.tdb.forms.making import make_form  # here, so that the standard form loads no maker

    return make_form(code)


def in_version_of(code: str, like: str | None) -> str:
    """So that a new form pools with an earlier one."""
    return str(replace(codes.parse(code), version=codes.parse(like).version)) if like else code
