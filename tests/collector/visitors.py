"""What visitors send, and a plain HTTP client for collectors that really listen."""

import json
import sys
import uuid
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

from replies import PERFECT_DIAGNOSES

from scorer.agency.instrument import behaviours
from scorer.tdb.definition import standard_form

RESULTS, STATS, HEALTH, OPENAPI = (f"/api/v1/{end}" for end in ("results", "stats", "health", "openapi.json"))
LADDER_RESULTS, LADDER_STATS = "/api/v1/ladder/results", "/api/v1/ladder/stats"
AGENCY_RESULTS, AGENCY_STATS = "/api/v1/agency/results", "/api/v1/agency/stats"
QWEN, GEMMA, LLAMA = ("Qwen3-235B", "qwen", 0.5), ("Gemma 3n", "google", 0.3), ("Llama 3.3-70B", "llama", 0.2)
TDB = [sys.executable, "-m", "scorer.cli"]


def submission(name="GPT", version="4o", diagnoses=PERFECT_DIAGNOSES, **changes):
    summary = {
        "schema": 1,
        "instrument": "tdb",
        "instrument_version": "1",
        "scorer_version": "0.1.0",
        "form": "standard",
        "level": "standard",
        "mode": "whole",
        "adjusted": False,
        "complete": True,
        "diagnoses": dict(diagnoses),
    }
    return {
        "id": str(uuid.uuid4()),
        "model": {"name": name, "version": version},
        "summary": summary | changes,
    }


def agency_submission(name="GPT-4o", score=70, judges=(QWEN, GEMMA, LLAMA), scores=(), **changes):
    """Every behaviour has `score`, but for those in `scores`."""
    summary = {
        "schema": 1,
        "instrument": "agency",
        "versions": {"scenarios": "1", "rubric": "1", "method": "1"},
        "scorer_version": "0.1.0",
        "tier": "standard",
        "judges": [dict(zip(("name", "lineage", "weight"), judge, strict=True)) for judge in judges],
        "method": "weighted",
        "complete": True,
        "behaviours": dict.fromkeys(behaviours(), score) | dict(scores),
    }
    return {"id": str(uuid.uuid4()), "model": {"name": name}, "summary": summary | changes}


def random_diagnoses(random):
    return {probe.id: random.choice(list(probe.diagnoses)) for probe in standard_form().probes}


def send(url, body=None, path=RESULTS, headers=()):
    """A dict goes as JSON, bytes as they are, and a list of bytes in chunks. With no body it is a GET."""
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    try:
        method = "GET" if body is None else "POST"
        connection.request(method, path, data, {"Content-Type": "application/json", **dict(headers)})
        response = connection.getresponse()
        content = response.read()
    finally:
        connection.close()
    is_json = response.headers.get_content_type() == "application/json"
    return SimpleNamespace(
        status=response.status, headers=response.headers, json=json.loads(content) if is_json else None
    )


def without(figures, *keys):
    """At any depth."""
    if isinstance(figures, dict):
        return {key: without(one, *keys) for key, one in figures.items() if key not in keys}
    return [without(one, *keys) for one in figures] if isinstance(figures, list) else figures
