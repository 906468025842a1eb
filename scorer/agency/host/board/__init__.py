"""Agency at the collector: what it takes, what it counts and what it publishes."""

from typing import Any

from scorer.agency import instrument, stats
from scorer.agency.host.board import panels, shapes
from scorer.agency.summary import Summary
from scorer.collector.board import Board, Checked, Counts, ListedAs, Pool, Result
from scorer.collector.figures import binned, means, published, ranked, standing
from scorer.collector.shapes import Name
from scorer.core.json_lines import Json


class Agency(Board):
    replaces = True
    has_judges = True
    columns = (
        "scorer_version",
        *(f"{part}_version" for part in instrument.versions()),
        *("tier", "method", "judges", "score"),
        *(domain["id"] for domain in instrument.definition()["domains"]),
        *(f"behaviour_{name}" for name in instrument.behaviours()),
    )
    model_shape = Name
    summary_shape = shapes.Summary
    receipt_shape = shapes.AgencyReceipt
    pool_shape = shapes.Pool

    def check(self, summary: Any, model: str) -> Checked:
        sent = Summary.from_dict(summary)
        if reason := sent.unpoolable:
            raise ValueError(f"This result cannot be shared. {reason}")
        panels.check(sent.panel, model)
        score, axes = sent.score or 0, stats.axes_of(sent.behaviours)
        domains = stats.domains_of(axes)
        return Checked(
            summary=sent.to_dict(),
            pool={
                "versions": instrument.versions(),
                "tier": sent.tier,
                "method": sent.panel.method,
                "judges": panels.key_of(sent.panel),
                "reasoning": any(
                    name in sent.behaviours for name in instrument.definition()["needs_reasoning"]
                ),
            },
            receipt={
                "score": published(score),
                "domains": {name: published(mean) for name, mean in domains.items()},
                "axes": {name: published(mean) for name, mean in axes.items()},
            },
            model_counts={"score": binned(score), "domain": domains, "axis": axes},
            judges=[judge.name for judge in sent.panel.judges],
        )

    def shown(self, pool: Json, listed_as: ListedAs) -> Json | None:
        judges = panels.shown(pool["judges"], listed_as)
        return pool | {"judges": judges} if judges else None

    def publish(self, pools: list[Pool]) -> list[Json]:
        return [_pool(pool) for pool in sorted(pools, key=lambda pool: -pool.count)]

    def cells(self, result: Result) -> Json:
        summary = result.summary
        return {
            **{name: summary[name] for name in ("scorer_version", "tier", "method")},
            **{f"{part}_version": version for part, version in summary["versions"].items()},
            "judges": "; ".join("{name} ({lineage}, {weight:g})".format(**one) for one in summary["judges"]),
            "score": result.receipt["score"],
            **result.receipt["domains"],
            **{f"behaviour_{name}": score for name, score in summary["behaviours"].items()},
        }


def _pool(pool: Pool) -> Json:
    models = (
        _model(name, counts)
        for name, counts in pool.models.items()
        if not any(panels.are_kin(judge["name"], name) for judge in pool.facts["judges"])
    )
    return pool.facts | {"count": pool.count, "models": ranked(models)}


def _model(name: str, counts: Counts) -> Json:
    return standing(name, counts["score"], instrument.MAX_SCORE) | {
        "domains": means(counts["domain"], instrument.definition()["domains"]),
        "axes": means(counts["axis"], instrument.definition()["axes"]),
    }


BOARD = Agency()
