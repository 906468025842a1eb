"""The OpenAPI description, held against the app."""

import json
import uuid
from random import Random

import pytest
from collector.visitors import (
    AGENCY_RESULTS,
    AGENCY_STATS,
    HEALTH,
    LADDER_RESULTS,
    LADDER_STATS,
    OPENAPI,
    RESULTS,
    STATS,
    agency_submission,
    random_diagnoses,
    submission,
)
from jsonschema import Draft202012Validator
from ladder.chatbots import Chatbot
from openapi_spec_validator import validate

from scorer.collector.app import create_app
from scorer.collector.settings import Settings

SPEC = create_app(Settings()).test_client().get(OPENAPI).json  # it needs no database
PATHS = SPEC["paths"]


def validator_of(content):
    schema = content["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": closed(SPEC["components"])})


def closed(schema):
    """Clients must allow for new keys, but none may go undescribed."""
    if not isinstance(schema, dict):
        return schema
    no_others = {"additionalProperties": False} if schema.get("properties") else {}
    return {key: closed(value) for key, value in schema.items()} | no_others


def test_it_is_valid_and_has_the_routes_of_the_app(client):
    validate(client.get(OPENAPI).json)
    rules = client.application.url_map.iter_rules()
    assert {rule.rule: rule.methods - {"HEAD", "OPTIONS"} for rule in rules} == {
        path: set(map(str.upper, operations)) for path, operations in PATHS.items()
    }


def each_answer(client, away, results, stats, new_body):
    body = new_body("Acme")
    return [
        *(client.post(results, json=one) for one in (new_body(), body, body, {}, "x" * 9000)),
        client.post(results, data="{", content_type="application/json"),
        *(client.post(results, data="text") for _ in range(2)),
        figures := client.get(stats),
        *(client.get(stats, headers={"If-None-Match": figures.headers["ETag"]}) for _ in range(2)),
        *(collector.get(HEALTH) for collector in (client, away)),
        client.get(OPENAPI),
        away.get(stats),
        away.post(results, json=body),
    ]


def ladder_submission(name="GPT-4o"):
    summary = Chatbot().sit().summary().to_dict()
    return {"id": str(uuid.uuid4()), "model": {"name": name}, "summary": summary}


def test_the_app_gives_each_described_answer_and_no_other(new_client, add, share, tmp_path):
    random = Random(1)
    add([submission()], "2026-01-01")
    add(submission(diagnoses=random_diagnoses(random)) for _ in range(9))
    share(5)
    share(5, method="median", scores={"10": None})
    seeding = new_client(model_limit="9/day")
    for body in (ladder_submission() for _ in range(5)):
        validator_of(PATHS[LADDER_RESULTS]["post"]["requestBody"]["content"]).validate(body)
        assert seeding.post(LADDER_RESULTS, json=body).status_code == 201
    away = new_client(database_url=f"sqlite:///{tmp_path}/no/such/folder")
    answers = []
    for address, routes in [
        ("192.0.2.1", (RESULTS, STATS, submission)),
        ("192.0.2.2", (AGENCY_RESULTS, AGENCY_STATS, agency_submission)),
        ("192.0.2.3", (LADDER_RESULTS, LADDER_STATS, ladder_submission)),
    ]:
        client = new_client(submit_limit="7/year", stats_limit="2/year")
        client.environ_base["REMOTE_ADDR"] = address
        answers += each_answer(client, away, *routes)
    described = {
        (path, method.upper(), int(status)): response
        for path, operations in PATHS.items()
        for method, operation in operations.items()
        for status, response in operation["responses"].items()
    }
    given = [(answer.request.path, answer.request.method, answer.status_code) for answer in answers]
    assert set(given) == set(described)
    for key, answer in zip(given, answers, strict=True):
        response = described[key]
        assert ("Retry-After" in response["description"]) == ("Retry-After" in answer.headers), key
        if "content" in response:
            validator_of(response["content"]).validate(answer.json)
        else:
            assert answer.data == b"" or answer.json == SPEC


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_described_body_is_the_one_that_is_taken(client):
    validator, random = validator_of(PATHS[RESULTS]["post"]["requestBody"]["content"]), Random(2)
    bodies = [submission(diagnoses=random_diagnoses(random)) for _ in range(20)]
    for value in ("", "other", "x" * 41, "x" * 61, 2, None, True, False, {}):
        bodies += [submission() | {key: value} for key in (*submission(), "extra")]
        bodies += [submission(value), submission(version=value)]
        for key in (*submission()["summary"], "extra"):
            bodies.append(submission())
            bodies[-1]["summary"][key] = value
    for body in bodies:
        assert validator.is_valid(body) == (client.post(RESULTS, json=body).status_code == 201), json.dumps(
            body
        )


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_described_agency_body_is_the_one_that_is_taken(client):
    validator = validator_of(PATHS[AGENCY_RESULTS]["post"]["requestBody"]["content"])
    usual = agency_submission()
    judge, other, _ = usual["summary"]["judges"]
    bodies = [agency_submission(judges=[("A", "a", None), ("B", "b", None)])]
    for value in ("", "other", "x" * 101, -1, 0, 2, 100.5, True, False, {}, []):
        bodies += [agency_submission() | {key: value} for key in (*usual, "extra")]
        bodies += [
            agency_submission(value),
            *(agency_submission(scores={key: value}) for key in ("1a", "10", "11")),
        ]
        for changes in (
            *({key: value} for key in (*usual["summary"], "extra")),
            *({"judges": [judge | {key: value}, other]} for key in (*judge, "extra")),
        ):
            bodies.append(agency_submission())
            bodies[-1]["summary"] |= changes
    bodies += [agency_submission(scores={key: None}) for key in ("1a", "10")]
    for body in bodies:
        status = client.post(AGENCY_RESULTS, json=body).status_code
        assert status == (201 if validator.is_valid(body) else 422), json.dumps(body)
