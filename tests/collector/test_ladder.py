"""The Ladder's sittings at the collector."""

import uuid
from contextlib import closing

import pytest
from collector.visitors import LADDER_RESULTS as RESULTS
from collector.visitors import LADDER_STATS as STATS
from ladder.chatbots import REACH, Chatbot

from scorer.collector.app import create_app
from scorer.collector.settings import Settings


@pytest.fixture
def visitor(database_url):
    app = create_app(Settings(database_url, model_limit="99/day", submit_limit="99/hour"))
    with closing(app.extensions["database"]):
        yield app.test_client()


def body(result, name="GPT-4o"):
    return {"id": str(uuid.uuid4()), "model": {"name": name}, "summary": result.summary().to_dict()}


def test_each_ladder_is_ranked_by_the_median_sitting(visitor):
    reaches = {
        "GPT-4o": [REACH] * 4 + [dict.fromkeys(REACH, 1e9)],
        "o3": [REACH | {"steps": 400, "log": 0.001}] * 5,
    }
    for name, own in reaches.items():
        for seed, reach in enumerate(own):
            bot = Chatbot(reach, slope=6, seed=seed, bluffs=95 if name == "o3" else None)
            assert visitor.post(RESULTS, json=body(bot.sit(), name)).status_code == 201
    [pool] = visitor.get(STATS).json["pools"]
    steps, log, *_ = (one["models"] for one in pool["ladders"])
    assert [one["name"] for one in steps] == ["o3", "GPT-4o"] and 10 < steps[1]["reach"] < 40
    assert (log[1]["name"], log[1]["bound"], log[1]["reach"]) == ("o3", "under", 0)
    rates = {model["name"]: {one["id"]: one["rate"] for one in model["rates"]} for model in pool["models"]}
    assert (rates["o3"]["bluffs"], rates["o3"]["bluffing"], rates["GPT-4o"]["bluffing"]) == (1, 1, 0)


def test_a_sitting_shared_again_after_its_last_round_counts_once(visitor):
    first = body(Chatbot().sit(2))
    assert visitor.post(RESULTS, json=first).status_code == 201
    assert visitor.post(RESULTS, json=body(Chatbot().sit(3)) | {"id": first["id"]}).json["replaced"]
    assert visitor.get(STATS).json["total"] == 1


def test_it_refuses_one_round_and_an_adjusted_sitting(visitor):
    adjusted = body(Chatbot().sit())
    adjusted["summary"]["adjusted"] = True
    for sent, cause in ((body(Chatbot().sit(1)), "two rounds"), (adjusted, "adjusted")):
        answer = visitor.post(RESULTS, json=sent)
        assert answer.status_code == 422 and cause in answer.json["error"]["message"]
