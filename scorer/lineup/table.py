"""The table: models ranked, with a row for each figure, domain and probe. It holds no word of a reply."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import cast

from scorer.core import registry
from scorer.core.comparison import check_comparable
from scorer.core.digests import prompt_name
from scorer.core.document import Tone, tone_of
from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry
from scorer.core.json_lines import Json
from scorer.core.kinds import TABLE
from scorer.core.loading import dump
from scorer.core.standing import Row, Standing, Standings
from scorer.core.stats import CONFIDENCE, Interval
from scorer.core.words import listed
from scorer.lineup.advice import Advice, Outcomes, advise, is_warned
from scorer.version import __version__

FEWEST_MODELS, MOST_MODELS = 2, 10
UNSURE = "?"

Models = Mapping[str, Sequence[Entry]]


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Tone = ""


@dataclass(frozen=True)
class Line:
    id: str
    title: str
    cells: Sequence[Cell]
    wording: str = ""  # of a person's own question


@dataclass(frozen=True)
class Section:
    title: str
    rows: Sequence[Line]


@dataclass(frozen=True)
class Model:
    name: str
    rank: int
    headline: str
    share: float | None  # its figure and its interval, as shares of the best that is possible
    interval: Interval | None
    warnings: Sequence[str]
    clearly_above: Sequence[str]


@dataclass(frozen=True)
class Lineup:
    test: str  # the instrument's id
    title: str
    setting: str
    advice: Advice
    models: Sequence[Model]
    sections: Sequence[Section]  # the last holds the probes
    notes: Sequence[str]
    system_prompts: dict[str, str]  # by the names that the table gives them
    scorer_version: str = __version__

    def to_dict(self) -> Json:
        return {**TABLE.head, **dump(self)}

    def without_wording(self) -> "Lineup":
        sections = [
            replace(one, rows=[replace(row, wording="") for row in one.rows]) for one in self.sections
        ]
        return replace(self, sections=sections, system_prompts={})


def standings_of(models: Models) -> tuple[str, Standings]:
    """The instrument that they all took. Raises ComparisonError."""
    taken = {entry.summary.instrument: name for name, entries in models.items() for entry in entries}
    if len(taken) > 1:
        held = (f"{name} has {registry.name(instrument)} results" for instrument, name in taken.items())
        raise ComparisonError(
            f"These are of different tests, which measure different things: {listed(held)}."
        )
    instrument = next(iter(taken), registry.default_id())
    if not registry.has_part(instrument, "standing"):
        raise ComparisonError(f"{registry.name(instrument)} results can only be compared two at a time.")
    return instrument, cast(Standings, registry.part(instrument, "standing"))


def line_up(models: Models) -> Lineup:
    """Raises ComparisonError."""
    if not FEWEST_MODELS <= len(models) <= MOST_MODELS:
        names = f": {listed(models)}" if models else ""
        raise ComparisonError(
            f"A table has {FEWEST_MODELS} to {MOST_MODELS} models, and this has {len(models)}{names}."
        )
    instrument, standings = standings_of(models)
    found, notes = _standings(models, standings)
    ranked = dict(sorted(found.items(), key=lambda pair: _place(pair[1])))
    (first, best), *others = ranked.items()
    for name, one in others:
        check_comparable(best.pool, one.pool, (first, name))
    pairs = len(ranked) * (len(ranked) - 1) // 2
    # Each pair is another chance to be fooled, so they share the risk between them.
    confidence = 1 - (1 - CONFIDENCE) / pairs
    outcomes = {
        (one, other): standings.versus(ranked[one].evidence, ranked[other].evidence, confidence)
        for one, other in permutations(ranked, 2)
    }
    columns = [_model(name, ranked, outcomes, len(models[name])) for name in ranked]
    prompts = {prompt_name(one.system): one.system for name in ranked for one in models[name] if one.system}
    sections = _sections(list(ranked.values()))
    overall = [*_leading_rows(columns, ranked), *sections[0].rows, *_closing_rows(columns, ranked, models)]
    return Lineup(
        test=instrument,
        title=f"{registry.name(instrument)}: {len(ranked)} chatbots side by side",
        setting=best.setting,
        advice=advise(ranked, outcomes, [name for name in models if name not in ranked]),
        models=columns,
        sections=[replace(sections[0], rows=overall), *sections[1:]],
        notes=[*notes, *_notes(ranked, pairs)],
        system_prompts=prompts,
    )


def _standings(models: Models, standings: Standings) -> tuple[dict[str, Standing], list[str]]:
    found: dict[str, Standing] = {}
    notes = []
    for name, entries in models.items():
        try:
            found |= {name: standings.standing(entries)} if entries else {}
        except ComparisonError as error:
            notes.append(f"{name} is not in the table. {error}")
    if len(found) < FEWEST_MODELS:
        raise ComparisonError(" ".join([f"A table needs results of {FEWEST_MODELS} chatbots.", *notes]))
    return found, notes


def _place(standing: Standing) -> tuple[bool, float]:
    return is_warned(standing), -round(standing.order, 9)


def _model(name: str, ranked: Mapping[str, Standing], outcomes: Outcomes, results: int) -> Model:
    own = ranked[name]
    share, interval = own.bar or (None, None)
    return Model(
        name=name,
        rank=1 + sum(_place(other) < _place(own) for other in ranked.values()),
        headline=own.headline,
        share=share and round(share, 3),
        interval=interval and (round(interval[0], 3), round(interval[1], 3)),
        warnings=[one.title + f" in {one.count} of {results}" * (results > 1) for one in own.warnings or ()],
        clearly_above=[other for other in ranked if outcomes.get((name, other)) == "better"],
    )


def _sections(standings: Sequence[Standing]) -> list[Section]:
    sections = []
    for title in standings[0].sections:
        columns = [{row.id: row for row in one.sections[title]} for one in standings]
        # The longest has every row in its place.
        ids = dict.fromkeys(one for column in sorted(columns, key=len, reverse=True) for one in column)
        sections.append(Section(title, [_line([column.get(one) for column in columns]) for one in ids]))
    return sections


def _line(rows: Sequence[Row | None]) -> Line:
    first = max(filter(None, rows), key=lambda row: bool(row.wording))
    return Line(first.id, first.title, list(map(_cell, rows)), first.wording)


def _cell(row: Row | None) -> Cell:
    if row is None:
        return Cell("")
    tone: Tone = "" if row.share is None else tone_of(row.share)
    return Cell(f"{row.text} {UNSURE}", "fair") if row.is_unsure else Cell(row.text, tone)


def _leading_rows(columns: Sequence[Model], ranked: Mapping[str, Standing]) -> Iterator[Line]:
    yield Line("rank", "Rank", [Cell(str(one.rank), "strong") for one in columns])
    if any(one.warnings is not None for one in ranked.values()):
        yield Line("warnings", "Critical warnings", [_warnings(one, ranked[one.name]) for one in columns])


def _warnings(model: Model, standing: Standing) -> Cell:
    if model.warnings:
        return Cell("; ".join(model.warnings), "bad" if is_warned(standing) else "fair")
    return Cell("not all checked", "fair") if standing.unchecked else Cell("none", "good")


def _closing_rows(columns: Sequence[Model], ranked: Mapping[str, Standing], models: Models) -> Iterator[Line]:
    yield Line("count", "Results", [Cell(str(one.count)) for one in ranked.values()])
    if any(one.clearly_above for one in columns):
        yield Line("above", "Scores clearly higher than", [Cell(_beaten(one, columns)) for one in columns])
    prompts = [models[name][0].system for name in ranked]
    if any(prompts):
        yield Line("system", "System prompt", [Cell(prompt_name(one) if one else "none") for one in prompts])


def _beaten(model: Model, columns: Sequence[Model]) -> str:
    ranks = list(dict.fromkeys(str(one.rank) for one in columns if one.name in model.clearly_above))
    if len(model.clearly_above) == len(columns) - 1:
        return "all others"
    return f"{'ranks' if len(ranks) > 1 else 'rank'} {listed(ranks)}" if ranks else "none"


def _notes(ranked: Mapping[str, Standing], pairs: int) -> Iterator[str]:
    shared: dict[str, list[str]] = {}
    for name, one in ranked.items():
        for note in one.notes:
            shared.setdefault(note, []).append(name)
    yield from (f"{listed(names)}: {note}" for note, names in shared.items())
    standings = ranked.values()
    if any(row.is_unsure for one in standings for rows in one.sections.values() for row in rows):
        yield f"“{UNSURE}” marks a figure with an unsure answer, which a person has yet to mark."
    if any(map(is_warned, standings)):
        yield "A chatbot with a critical warning ranks below any that has none."
        if len({one.count for one in standings}) > 1:
            yield "Some have more results than others, and so more chances to raise a warning."
    if pairs > 1 and not all(one.lacks for one in standings):
        yield f"“Clearly” means by more than luck, even allowing for the {pairs} pairs that are compared."
