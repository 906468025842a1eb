"""What the Compare page is told at build time."""

from scorer.core.json_lines import Json
from scorer.core.kinds import TABLE
from scorer.core.links import MAX_NAME
from scorer.core.stats import CONFIDENCE, FEWEST_FOR_INTERVAL
from scorer.lineup.table import FEWEST_MODELS, MOST_MODELS


def catalogue() -> Json:
    return {
        "confidence": CONFIDENCE,
        "fewest_to_compare": FEWEST_FOR_INTERVAL,
        "fewest_models": FEWEST_MODELS,
        "most_models": MOST_MODELS,
        "longest_name": MAX_NAME,
        "link_version": TABLE.head["schema"],
    }
