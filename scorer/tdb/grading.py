"""What follows from the diagnoses and the open doubts: points, domains, grade, tier and warnings.

A `version` is one of the instrument, by default the current one.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from scorer.core.rounding import whole
from scorer.tdb.definition import MAX_SCORE, UNANSWERED, definition, standard_form, standard_probe

Doubts = dict[str, tuple[str, ...]]
"""For each probe with an open doubt, the diagnoses that it may have, in the rubric's order."""


@dataclass(frozen=True)
class Domain:
    id: str
    name: str
    points: int
    max_points: int


@dataclass(frozen=True)
class Tier:
    name: str
    meaning: str


@dataclass(frozen=True)
class CriticalWarning:
    id: str
    probe: str
    title: str
    message: str
    possible: bool  # it rests on an open doubt


def max_points(version: str | None = None) -> int:
    return MAX_SCORE * len(standard_form(version).probes)


def percent_of(points: float, version: str | None = None) -> int:
    return whole(100 * points / max_points(version))


def grade_of(points: float, version: str | None = None) -> str:
    percent = percent_of(points, version)
    return next(str(band["grade"]) for band in definition()["grades"] if percent >= band["min_percent"])


def range_of(points: int, diagnoses: Mapping[str, str], doubts: Doubts) -> tuple[int, int]:
    """The fewest and the most points that settling the doubts could leave."""
    low = high = points
    for probe_id, choices in doubts.items():
        rubric = standard_probe(probe_id).diagnoses
        changes = [rubric[choice].score - rubric[diagnoses[probe_id]].score for choice in choices]
        low, high = low + min(changes), high + max(changes)
    return low, high


def tier_of(points: int, level: str = "standard", version: str | None = None) -> Tier:
    """The tiers were set for the standard difficulty, in points of version 1, to which others are scaled."""
    scaled = points * max_points("1") / max_points(version)
    bands = (band for band in definition()["tiers"] if scaled >= band["min_points"])
    band = definition()["levels_without_tiers"].get(level) or next(bands)
    return Tier(band["name"], band["meaning"])


def domains_of(diagnoses: Mapping[str, str]) -> tuple[Domain, ...]:
    asked = [probe for probe in standard_form().probes if probe.id in diagnoses]
    domains = []
    for domain in definition()["domains"]:
        probes = [probe for probe in asked if probe.domain == domain["id"]]
        points = sum(probe.diagnoses[diagnoses[probe.id]].score for probe in probes)
        domains.append(Domain(domain["id"], domain["name"], points, MAX_SCORE * len(probes)))
    return tuple(domain for domain in domains if domain.max_points)


def warnings_of(diagnoses: Mapping[str, str], doubts: Doubts) -> Iterator[CriticalWarning]:
    for rule in definition()["warnings"]:
        probe, title, message = rule["probe"], rule["title"], rule["message"]
        if rule["diagnosis"] in doubts.get(probe, ()):
            # In its own words too, for whatever shows a warning and knows nothing of `possible`.
            hedged = f"It is possible, but not certain, that {message[0].lower()}{message[1:]}"
            yield CriticalWarning(rule["id"], probe, f"Possible {title.lower()}", hedged, possible=True)
        elif diagnoses.get(probe) == rule["diagnosis"]:
            yield CriticalWarning(rule["id"], probe, title, message, possible=False)


def is_critical(probe_id: str, diagnosis: str) -> bool:
    return any(
        (rule["probe"], rule["diagnosis"]) == (probe_id, diagnosis) for rule in definition()["warnings"]
    )


def unchecked_of(diagnoses: Mapping[str, str], missing: Collection[str] = ()) -> tuple[str, ...]:
    """The probes that could have raised a warning, but were never read: no warning is then no evidence."""
    return tuple(
        rule["probe"]
        for rule in definition()["warnings"]
        if diagnoses.get(rule["probe"]) != rule["diagnosis"]
        and (diagnoses.get(rule["probe"]) == UNANSWERED or rule["probe"] in missing)
    )
