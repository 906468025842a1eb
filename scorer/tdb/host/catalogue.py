"""What the page is told of the instrument at build time."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from scorer.core import links
from scorer.core.limits import LONGEST_SHARED_NAME, LONGEST_SHARED_VERSION
from scorer.core.stats import CONFIDENCE
from scorer.tdb import grading
from scorer.tdb.definition import MAX_SCORE, definition, standard_form
from scorer.tdb.scoring.notices import OF_GAPS
from scorer.tdb.summary import MODES, Summary


def catalogue() -> dict[str, Any]:
    data = definition()
    return {
        "pool": _standard_pool(),
        "domains": [_domain(domain) for domain in data["domains"]],
        "grades": [band | _range(grading.grade_of, band["grade"]) for band in data["grades"]],
        "tiers": [band | _range(lambda n: grading.tier_of(n).name, band["name"]) for band in data["tiers"]],
        "warnings": data["warnings"],
        "max_points": grading.max_points(),
        "max_score": MAX_SCORE,
        "confidence": CONFIDENCE,
        "near_the_top": grading.max_points() - MAX_SCORE,  # from here on, a result invites to the Ladder
        "gap_notices": OF_GAPS,
        "longest_link_name": links.MAX_NAME,
        "longest_shared": {"name": LONGEST_SHARED_NAME, "version": LONGEST_SHARED_VERSION},
    }


def _standard_pool() -> dict[str, str]:
    """That of a reply to the page's own prompt."""
    data, form = definition(), standard_form()
    return Summary(
        data["instrument"], data["version"], "", form.code, form.level, MODES[0], False, True, {}
    ).pool


def _domain(domain: dict[str, Any]) -> dict[str, Any]:
    probes = [
        {
            "id": probe.id,
            "title": probe.title,
            "about": probe.about,
            "diagnoses": [asdict(diagnosis) for diagnosis in probe.diagnoses.values()],
        }
        for probe in standard_form().probes
        if probe.domain == domain["id"]
    ]
    return domain | {"max_points": MAX_SCORE * len(probes), "probes": probes}


def _range(band_of: Callable[[int], str], band: str) -> dict[str, int]:
    inside = [points for points in range(grading.max_points() + 1) if band_of(points) == band]
    return {"min_points": inside[0], "max_points": inside[-1]}
