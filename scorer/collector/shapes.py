"""The shapes of bodies and answers that every instrument shares. The OpenAPI description is made of them."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from scorer.core import checks, limits, shown

# Version 4 alone: the other kinds can hold a time or a machine's address.
_RANDOM_UUID = "^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$"

Count = Annotated[int, Field(ge=0)]
Rate = Annotated[float, Field(ge=0, le=1)]
Text = Annotated[str, Field(min_length=1, max_length=checks.LONGEST_NAME)]
ScorerVersion = Annotated[str, Field(pattern=f"^{checks.VERSION.pattern}$")]


def one_of(*choices: Any, alias: str | None = None) -> Any:
    """Describes a field whose choices come from an instrument's data."""
    return Field(alias=alias, json_schema_extra={"enum": list(choices)})


def _line(what: str, longest: int) -> BeforeValidator:
    """Takes one line of text, and evens out its spaces."""

    def check(value: object) -> str:
        if not isinstance(value, str) or len(value) > longest:
            raise ValueError(f"{what} must be text of at most {longest} characters.")
        if not value.replace("\N{NO-BREAK SPACE}", " ").isprintable():
            raise ValueError(f"{what} must be one line, with no control or invisible characters.")
        return " ".join(value.split())

    return BeforeValidator(check, json_schema_input_type=Annotated[str, Field(max_length=longest)])


def _random_uuid(value: object) -> object:
    if not (isinstance(value, str) and re.fullmatch(_RANDOM_UUID, value)):
        raise ValueError("id must be a version 4 UUID, in lower case.")
    return value


class Sent(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Model(Sent):
    name: Annotated[
        str, _line("model.name", limits.LONGEST_SHARED_NAME), Field(json_schema_extra={"minLength": 1})
    ]
    version: Annotated[str, _line("model.version", limits.LONGEST_SHARED_VERSION)]


class Name(Sent):
    name: Annotated[Text, BeforeValidator(lambda name: checks.name(name, "model.name"))]


class Body(Sent):
    id: Annotated[
        str,
        Field(pattern=_RANDOM_UUID, description="The same result has the same id, so that it counts once."),
        BeforeValidator(_random_uuid),
    ]
    model: Sent
    summary: Any


def cause_of(error: ValidationError) -> str:
    """The first fault of a body, as a sentence."""
    fault = error.errors()[0]
    path = [str(key) for key in fault["loc"]]
    place, parent = (".".join(keys) or "The body" for keys in (path, path[:-1]))
    match fault["type"]:
        case "missing":
            return f"{parent} lacks the key {path[-1]!r}."
        case "extra_forbidden":
            return f"{parent} has the unknown key {path[-1][:40]!r}."
        case "string_unicode":
            return f"{place} has an unknown key."
        case "model_type":
            return f"{place} must be an object."
        case "value_error":
            return str(fault["ctx"]["error"])
    return f"{place}: {fault['msg']}."


def _describe_shown(schema: dict[str, Any]) -> None:
    texts = {name: {"type": ["string", "null"]} for name in schema["properties"] if name in shown.WRITERS}
    if texts:
        about = {"type": "object", "description": "The same figures, rounded as text."}
        required = [name for name in texts if name in schema["required"]]
        schema["properties"]["shown"] = about | {"properties": texts, "required": required}
        schema["required"].append("shown")


class Figures(BaseModel):
    model_config = ConfigDict(json_schema_extra=_describe_shown)


class Estimate(Figures):
    count: Count
    mean: float
    interval: tuple[float, float] = Field(description="95% Student t.")


class Ranked(Estimate):
    name: str
    median: float


class Mean(Figures):
    id: str
    mean: float


class Stats(BaseModel):
    schema_: Literal[1] = Field(alias="schema")
    min_results: Count = Field(description="A pool, a month or a model with fewer is left out.")
    total: Count


class Receipt(BaseModel):
    status: Literal["stored", "repeat"]
    listed_as: str | None = Field(description="Null unless the name is approved.")


class Cause(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    error: Cause


class Health(BaseModel):
    status: Literal["ok"]
