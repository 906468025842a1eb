"""Agency's bodies and answers, as the OpenAPI description gives them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, create_model

from scorer.agency import instrument as agency
from scorer.agency import kinds, panel
from scorer.collector import shapes
from scorer.collector.shapes import Sent, one_of

_Score = Annotated[float, Field(ge=0, le=agency.MAX_SCORE)]
_BEHAVIOURS: dict[str, Any] = {
    name: _Score | None if one.needs_reasoning else _Score for name, one in agency.behaviours().items()
}
Behaviours = create_model("Behaviours", __base__=Sent, **_BEHAVIOURS)


class Judge(Sent):
    name: shapes.Text
    lineage: shapes.Text
    weight: float | None = Field(gt=0, description="Null for all, or for none.")


class Summary(Sent):
    schema_: int = one_of(kinds.SUMMARY.head["schema"], alias="schema")
    instrument: str = one_of(agency.NAME)
    versions: dict[str, str] = one_of(agency.versions())
    scorer_version: shapes.ScorerVersion
    tier: str = one_of(*agency.TIERS)
    method: str = one_of(*panel.METHODS)
    judges: list[Judge] = Field(
        min_length=panel.FEWEST_JUDGES,
        max_length=panel.MOST_JUDGES,
        description="Those who really judged: different models, none of the model's own lineage.",
    )
    complete: Literal[True]
    behaviours: Behaviours  # type: ignore[valid-type]


class Seat(BaseModel):
    name: str
    share: shapes.Rate | None = Field(description="Null under the median.")


class ShownSeat(Seat, shapes.Figures):
    pass


class Facts(BaseModel):
    versions: dict[str, str]
    tier: str
    method: str
    judges: list[Seat]
    reasoning: bool = Field(description="Whether its scores include the reasoning axis.")


class AgencyReceipt(shapes.Receipt):
    replaced: bool = Field(description="Whether it changed a result that was already stored.")
    score: _Score
    domains: dict[str, _Score]
    axes: dict[str, _Score]
    pool: Facts | None = Field(description="Null unless each judge is approved.")


class Model(shapes.Ranked):
    domains: list[shapes.Mean]
    axes: list[shapes.Mean]


class Pool(Facts):
    judges: list[ShownSeat]  # type: ignore[assignment]
    count: shapes.Count
    models: list[Model] = Field(description="By the median, the highest first.")
