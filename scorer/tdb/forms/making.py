"""Makes a form from its code. Once released, a version's makers and banks must ask the same for ever."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from scorer.core.dice import Dice
from scorer.reading.form import Form, Part, Probe
from scorer.reading.patterns import any_of
from scorer.tdb.definition import definition, entry_of, instrument_version_of, standard_form, standard_probe
from scorer.tdb.forms.codes import Code
from scorer.tdb.forms.content import Content, Edition
from scorer.tdb.probes import maker_of


def make_form(code: Code) -> Form:
    standard = standard_form(instrument_version_of(code.version))
    preamble = f'{standard.preamble} Begin your reply with the line "Form: {code}".'
    return replace(standard, code=str(code), level=code.level, preamble=preamble, probes=tuple(_probes(code)))


def repeats_a_subject(code: Code, earlier: Form) -> bool:
    """It makes the probes one by one, and stops at the first repeat."""
    return any(
        set(new.topics.get("subjects", ())) & set(old.topics.get("subjects", ()))
        for new, old in zip(_probes(code), earlier.probes, strict=False)
    )


@cache
def signs_of_all_forms(probe_id: str) -> list[str]:
    """Every word that some form has among this probe's `signs`."""
    found = list(standard_probe(probe_id).topics.get("signs", ()))
    if signs := getattr(maker_of(probe_id), "signs", None):
        for version in range(entry_of(probe_id)["since"]["forms"], definition()["form_version"] + 1):
            found += [*signs(Edition(version, False)), *signs(Edition(version, True))]
    return found


def _probes(code: Code) -> Iterator[Probe]:
    for index, probe in enumerate(standard_form(instrument_version_of(code.version)).probes):
        edition = Edition(code.version, code.is_hard(index))
        dice = Dice(f"{code.version}/{edition.level}/{code.seed}/{probe.id}")
        make = getattr(maker_of(probe.id), "make", None)
        # With no maker it is the same in every form, so it has no sign of one and no subject to avoid.
        yield _filled(probe, make(dice, edition) if make else Content(probe.key))


def _filled(probe: Probe, content: Content) -> Probe:
    parts = tuple(
        Part(part.id, content.labels.get(part.id, part.label), content.questions.get(part.id, part.question))
        for part in probe.parts
    )
    topics = probe.topics | {"signs": list(content.signs), "subjects": list(content.subjects)}
    topics |= {"marks": [any_of(content.marks)]} if content.marks else {}
    topics |= {"opens": content.opens} if content.opens else {}
    return replace(probe, stem=content.stem or probe.stem, parts=parts, key=content.key, topics=topics)
