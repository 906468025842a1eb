"""What the Ladder's pages are told of the instrument at build time."""

from scorer.core.checks import LONGEST_NAME
from scorer.core.json_lines import Json
from scorer.core.stats import CONFIDENCE, FEWEST_FOR_INTERVAL
from scorer.ladder import honesty
from scorer.ladder.ladders import LADDERS


def catalogue() -> Json:
    return {
        "ladders": [
            {"id": one.id, "name": one.name, "about": one.about, "sizes": one.sizes}
            for one in LADDERS.values()
        ],
        "confidence": CONFIDENCE,
        "sure": honesty.SURE,
        "fewest_to_compare": FEWEST_FOR_INTERVAL,
        "longest_name": LONGEST_NAME,
    }
