"""How Agency results are kept, and what each adds to the aggregates."""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from scorer.agency import stats
from scorer.agency.panel import Judge, Panel
from scorer.agency.summary import Summary
from scorer.collector import tables
from scorer.collector.agency.submission import AgencySubmission
from scorer.collector.ledger import Ledger, Share

POINT = 10_000  # sums are whole numbers, so they come out the same in any order


class AgencyStore(Ledger[AgencySubmission]):
    table = tables.agency_results
    totals = (tables.agency_pool_totals, tables.agency_model_totals)
    replaces = True

    def _row(self, submission: AgencySubmission) -> dict[str, Any]:
        summary = submission.summary
        return {
            **{name: getattr(submission, name) for name in ("id", "model_name", "model_key")},
            **pool_columns(submission),
            "scorer_version": summary.scorer_version,
            "judges": summary.panel.to_dict()["judges"],
            "behaviours": summary.behaviours,
        }

    def _submission(self, row: sa.Row[Any]) -> AgencySubmission:
        panel = Panel(tuple(Judge(**judge) for judge in row.judges), row.method)
        versions = {part: getattr(row, column) for part, column in tables.AGENCY_VERSIONS.items()}
        summary = Summary(row.scorer_version, row.tier, panel, True, row.behaviours)
        return AgencySubmission(row.id, row.model_name, versions, summary)

    def _shares(self, submission: AgencySubmission, row: Mapping[Any, Any]) -> tuple[Share, Share]:
        pool = {name: row[name] for name in tables.AGENCY_POOL}
        axes = stats.axes_of(submission.summary.behaviours)
        # A replacement takes these very amounts away again, so a change to them needs a migration.
        score = round(POINT * (submission.summary.score or 0))
        sums = {"results": 1, "total": score, "squares": score**2}
        sums |= {column: round(POINT * axes.get(axis, 0)) for axis, column in tables.AGENCY_AXES.items()}
        return (pool, {"results": 1}), (pool | {"model_key": row["model_key"]}, sums)


def pool_columns(submission: AgencySubmission) -> dict[str, str]:
    return {
        **{column: submission.versions[part] for part, column in tables.AGENCY_VERSIONS.items()},
        "tier": submission.summary.tier,
        "method": submission.summary.panel.method,
        "panel_key": submission.panel_key,
        "reasoning": "with" if submission.has_reasoning else "without",
    }
