"""The public names for a table of several models. docs/compare.md shows them."""

from collections.abc import Iterable, Mapping

from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry, Result
from scorer.core.markdown import to_markdown
from scorer.lineup.documents import document
from scorer.lineup.table import Lineup, line_up

__all__ = ["ComparisonError", "Lineup", "markdown", "side_by_side"]


def side_by_side(results: Mapping[str, Iterable[Result]]) -> Lineup:
    """Each model's results, by its name. Raises ComparisonError."""
    return line_up({name: [Entry(one.summary(), one) for one in own] for name, own in results.items()})


def markdown(lineup: Lineup) -> str:
    return to_markdown(document(lineup))
