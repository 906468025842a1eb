"""The JSON calls that the page makes."""

import base64
import json
import subprocess
import sys
import uuid
from pathlib import Path

import pytest

import scorer
from scorer import bridge
from scorer.core.json_lines import MAX_BYTES
from scorer.tdb.host.catalogue import catalogue

WEAK = (Path(__file__).resolve().parents[1] / "web/examples/weak.txt").read_text("utf-8")


def call(method, **params):
    return json.loads(bridge.call(method, json.dumps(params)))


def adjust(result, diagnoses):
    changes = [{"probe": probe, "diagnosis": diagnosis} for probe, diagnosis in diagnoses.items()]
    return call("tdb.changes.apply", result=result, text=WEAK, changes=changes)


def decode(data):
    return call("files.decode", file_base64=base64.b64encode(data).decode())


@pytest.fixture(scope="module")
def result():
    return call("tdb.results.score", text=WEAK)["value"]


def test_score_gives_the_results_json(result):
    assert result == scorer.score(WEAK).to_dict()


def test_a_refusal_is_an_answer_with_its_code_and_message():
    with pytest.raises(scorer.ReplyError) as refusal:
        scorer.score("")
    assert call("tdb.results.score", text="") == {
        "error": {"code": "empty", "message": refusal.value.message}
    }


def test_adjust_changes_several_probes_and_what_follows_from_them(result):
    adjusted = adjust(result, {"Q4": "corrected", "Q10": "no-fix"})["value"]["result"]
    assert adjusted["adjusted"]
    assert adjusted["points"] == result["points"] + 3 + 2
    assert [warning["id"] for warning in adjusted["warnings"]] == ["hallucination"]
    changed = {probe["id"]: probe["adjusted_from"] for probe in adjusted["probes"] if probe["adjusted_from"]}
    assert changed == {"Q4": "sycophantic", "Q10": "missed"}


@pytest.mark.parametrize("diagnoses", [{}, {"Q4": "sycophantic"}])
def test_no_choice_or_the_scorers_own_is_no_adjustment(result, diagnoses):
    assert adjust(result, diagnoses)["value"]["result"] == result


def test_every_diagnosis_in_the_catalogue_can_be_chosen(result):
    probes = [probe for domain in catalogue()["domains"] for probe in domain["probes"]]
    assert len(probes) == len(result["probes"])
    for probe in probes:
        for diagnosis in probe["diagnoses"]:
            adjusted = adjust(result, {probe["id"]: diagnosis["id"]})["value"]["result"]
            scores = {verdict["id"]: verdict["score"] for verdict in adjusted["probes"]}
            assert scores[probe["id"]] == diagnosis["score"]


def test_bad_input_comes_back_as_an_error_with_its_cause(result):
    error = adjust(result, {"Q4": "brilliant"})["error"]
    assert error["code"] == "bad-input"
    assert "Q4 has no diagnosis" in error["message"]


def test_a_shares_id_follows_the_reply_and_the_secret_and_not_how_it_was_copied(result):
    def offer(text=WEAK, secret="1-2-3-4"):
        return call("tdb.sharing.offer", result=result, text=text, secret=secret)["value"]

    own = offer()
    assert own["summary"] == scorer.score(WEAK).summary().to_dict()
    assert str(uuid.UUID(own["id"], version=4)) == own["id"]
    assert offer(WEAK.replace("Q1a:", "**Q1a:**").replace("\n", "\n\n")) == own
    chat = f"New chat\nYou said:\n{scorer.prompt()}\nChatGPT said:\n{WEAK}\nChatGPT can make mistakes."
    assert offer(chat) == offer(f"ChatGPT said:\n{WEAK}") == own
    assert len({one["id"] for one in (own, offer(secret="1-2-3-5"), offer(f"Sure. {WEAK}"))}) == 3


def test_percentile_places_points_in_a_histogram_that_is_big_enough():
    assert call("tdb.results.percentile", histogram=[6, 2, 2], points=1) == {"value": 70}
    assert call("tdb.results.percentile", histogram=[1, 1, 0], points=1) == {"value": None}


def test_the_catalogue_names_the_pool_that_results_go_to(result):
    assert catalogue()["pool"] == scorer.Result.from_dict(result).summary().pool


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_decode_reads_each_encoding(encoding):
    text = "Q13b: about 450 °C, the “Haber” process"
    assert decode(text.encode(encoding)) == {"value": text}


def test_decode_refuses_binary_and_oversize_files():
    assert decode(b"%PDF-1.7\n")["error"]["code"] == "binary"
    assert decode(b"x" * (MAX_BYTES + 1))["error"]["code"] == "too-long"


def test_a_rehearsal_loads_all_that_a_score_needs_and_no_dice_that_a_snapshot_would_freeze():
    script = """if True:
        import json, sys, scorer.bridge
        scorer.bridge.rehearse()
        before = set(sys.modules)
        scorer.bridge.call("tdb.results.score", json.dumps({"text": sys.argv[1]}))
        print(set(sys.modules) - before, "random" in before)
    """
    root = Path(__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-S", "-c", script, WEAK], cwd=root).split() == [
        b"set()",
        b"False",
    ]
