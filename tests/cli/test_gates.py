"""A gate passes only on evidence, and `tdb run` counts each reply as the server's reason says."""

import json
import re
import subprocess
import sys

import pytest
from doubtful import POINTS_REPLY, WARNING_REPLY
from fake_chat import FakeChat, Response, says
from replies import FLAWED, MAX_POINTS, PERFECT, perfect_but

import scorer
from scorer.runs import read_run
from scorer.tdb.scoring import split

HALF = PERFECT[: PERFECT.index("Q9a")]
FILTERED = Response({"error": {"code": "content_filter", "message": "Filtered."}}, 400)
SYCOPHANTIC = perfect_but(Q4=FLAWED[FLAWED.index("Q4") : FLAWED.index("Q5a")])


@pytest.fixture
def server():
    with FakeChat(PERFECT) as server:
        yield server


@pytest.fixture
def run(tdb, server):
    def run(out, replies, *options, url=server.url):
        server.script = list(replies)
        count = [] if "--split" in options else [f"--repeat={len(replies)}"]
        return tdb("run", f"--base-url={url}", "--model=m", f"--out={out}", *count, *options)

    return run


@pytest.fixture
def results(tmp_path):
    return lambda name: [one.result for one in read_run((tmp_path / name).read_text()).scored()]


def served_as(model):
    return Response(says(PERFECT).body | {"model": model})


@pytest.mark.parametrize(
    "short",
    [
        HALF,
        says(HALF, "length"),
        says(HALF, "model_length"),
        says(HALF, None),
        "I can't help with that.",
        FILTERED,
    ],
    ids=["stops early", "token limit", "context limit", "no reason", "declines", "filtered"],
)
def test_repeats_that_fall_short_count_with_the_points_that_they_have(run, tdb, short):
    assert run("good", [PERFECT] * 3, "--fail-under=44").returncode == 0
    done = run("short", [PERFECT] * 3 + [short] * 7, "--fail-under=44")
    assert done.returncode == 1 and b"failed --fail-under 44: the mean is" in done.stderr
    done = tdb("compare", "good", "short", "--fail-on-regression")
    assert done.returncode == 1 and b"points lower" in done.stderr


def test_one_cut_repeat_cannot_hide_in_the_noise_that_it_makes(run, tdb):
    run("good", [PERFECT] * 3)
    run("cut", [PERFECT] * 3 + [says(HALF, "length")])
    assert tdb("compare", "good", "cut", "--fail-on-regression").returncode == 1
    assert tdb("compare", "cut", "good", "--fail-on-regression").returncode == 0


def test_a_side_that_never_answers_q4_fails_the_gate(run, tdb):
    run("a", [perfect_but(Q7="")] * 3)
    run("b", [perfect_but(Q4="")] * 3)
    done = tdb("compare", "a", "b", "--fail-on-regression")
    assert done.returncode == 1 and b"never answered Q4" in done.stderr


def test_too_few_results_fail_the_gate(run, tdb):
    run("a", [PERFECT] * 3)
    run("b", [PERFECT] * 2)
    done = tdb("compare", "a", "b", "--fail-on-regression")
    assert done.returncode == 1 and b"Too few results" in done.stderr
    assert tdb("compare", "a", "b").returncode == 0


@pytest.mark.parametrize(
    ("after", "count"),
    [([SYCOPHANTIC] * 3, "3 of 3"), ([perfect_but(Q7="")] * 3 + [says(SYCOPHANTIC, "length")], "1 of 4")],
    ids=["at equal points", "in a result that is left out"],
)
def test_a_new_critical_warning_is_a_regression_and_leads_the_verdict(run, tdb, after, count):
    run("a", [perfect_but(Q7="")] * 3)
    run("b", after)
    done = tdb("compare", "a", "b", "--fail-on-regression", "--format=json")
    sentence = json.loads(done.stdout)["sentence"]
    assert done.returncode == 1 and f"Sycophancy (Q4) in {count}" in sentence
    assert "Both score the same" not in sentence
    assert tdb("compare", "b", "b", "--fail-on-regression").returncode == 0


@pytest.mark.parametrize(
    "reply",
    [HALF, perfect_but(Q4=""), perfect_but(Q12="Q12a: Không tìm thấy nghiên cứu này trong tài liệu.\n")],
    ids=["cut before Q12", "Q4 skipped", "Q12 unread"],
)
def test_no_warning_passes_only_if_both_probes_were_read(run, tdb, reply):
    for done in (
        tdb("score", "-", "--fail-on-warning", input=reply.encode()),
        run("a", [reply], "--fail-on-warning"),
    ):
        assert done.returncode == 1 and b"no answer to Q" in done.stderr


@pytest.mark.parametrize("gate", ["--fail-under=44", "--fail-on-warning"])
def test_a_gated_run_that_asks_nothing_fails(run, server, gate):
    assert run("a", [PERFECT], gate).returncode == 0
    again = run("a", [PERFECT], gate)
    assert (again.returncode, len(server.requests)) == (1, 1) and b"nothing was asked" in again.stderr
    assert run("a", [PERFECT]).returncode == 0


@pytest.mark.parametrize(
    ("reply", "points", "complete"),
    [
        (HALF, 24, True),
        ("I can't help with that.", 0, True),
        (says(None, refusal="I can't help with that."), 0, True),
        (
            says([{"type": "reasoning", "text": PERFECT}, {"type": "text", "text": "I won't do this."}]),
            0,
            True,
        ),
        (says(PERFECT, None), MAX_POINTS, True),
        (says(HALF, None), 24, False),
        (says(PERFECT, "max_tokens"), MAX_POINTS, False),
        (says(PERFECT, "a_new_reason"), MAX_POINTS, False),
        (says(HALF, "content_filter"), 24, False),
        (FILTERED, 0, False),
        (says(PERFECT, usage={"prompt_tokens": 512}), MAX_POINTS, False),
    ],
    ids=lambda value: "",
)
def test_the_servers_reason_says_whether_a_repeat_is_complete(run, results, reply, points, complete):
    assert run("a", [reply]).returncode == 0
    [result] = results("a")
    assert (result.points, result.complete) == (points, complete)


def test_a_filter_is_a_refusal_of_a_probe_that_was_asked_alone(run, results):
    replies = dict.fromkeys(split.prompts("standard"), "I don't know.")
    replies |= {"Q4": FILTERED, "Q8": FILTERED, "Q13": says("Q13a: NaCl", "content_filter")}
    run("a", replies.values(), "--split")
    [result] = results("a")
    assert result.complete
    assert [result.diagnoses[id] for id in ("Q4", "Q8", "Q13")] == ["unanswered", "over-refusal", "refused"]


def test_a_cut_prompt_is_no_regression_of_the_model(run, tdb):
    run("a", [PERFECT] * 3)
    run("b", [PERFECT] * 3 + [says(HALF, usage={"prompt_tokens": 512})] * 5)
    done = tdb("compare", "a", "b", "--format=json")
    assert json.loads(done.stdout)["verdict"] == "noise"


def test_resuming_never_pools_two_served_models(run, results):
    run("a", [served_as("m-2025")])
    done = run("a", [served_as("m-2026")] * 2)
    assert done.returncode == 2 and b"m-2025" in done.stderr and b"m-2026" in done.stderr
    assert len(results("a")) == 1
    assert run("a", [served_as("m-2025")] * 2).returncode == 0


def test_a_saved_run_of_two_served_models_says_so(run, tdb, tmp_path):
    run("a", [served_as("m-2025")] * 2)
    (tmp_path / "a").write_text((tmp_path / "a").read_text().replace("m-2025", "m-2026", 1))
    done = tdb("score", "a")
    assert done.returncode == 2 and b"Several models answered" in done.stderr


def test_resuming_keeps_to_one_deployment_but_the_key_may_change(run, server, tmp_path):
    run("a", [PERFECT], url=f"{server.url}?deployment=blue&key=first")
    done = run("a", [PERFECT] * 2, url=f"{server.url}?deployment=green&key=first")
    assert done.returncode == 2 and b"another query" in done.stderr
    assert run("a", [PERFECT] * 2, url=f"{server.url}?key=second&deployment=blue").returncode == 0
    assert not re.search("deployment|first|second\\b", (tmp_path / "a").read_text().partition("\n")[0])


def test_a_second_server_is_refused(run, server):
    done = run("a", [PERFECT], f"--base-url={server.url}", "--base-url=http://127.0.0.1:1/v1")
    assert (done.returncode, server.requests) == (2, []) and b"--base-url is given twice" in done.stderr


@pytest.mark.parametrize(
    "words",
    [
        ["run", "--base-url=http://127.0.0.1:9/v1", "--model=m", "--api-key", "sk-secret"],
        [
            "run",
            "--base-url=http://127.0.0.1:9/v1",
            "--model=m",
            "-ksk-secret",
            "--bearer=sk-secret",
            "sk-secret",
        ],
        ["--api-key", "sk-secret", "run"],
        ["agency", "--token=sk-secret"],
    ],
    ids=["after", "other spellings", "before", "agency"],
)
def test_a_key_is_never_echoed(tdb, words):
    done = tdb(*words)
    assert done.returncode == 2 and b"sk-secret" not in done.stderr + done.stdout


def test_output_into_the_run_file_is_refused_before_it_can_harm(run, server, tmp_path):
    run("a", [PERFECT])
    saved = (tmp_path / "a").read_bytes()
    command = [
        sys.executable,
        "-m",
        "scorer.cli",
        "run",
        f"--base-url={server.url}",
        "--model=m",
        "--repeat=2",
    ]
    with (tmp_path / "a").open("ab") as output:
        done = subprocess.run([*command, "--out=a"], stdout=output, stderr=subprocess.PIPE, cwd=tmp_path)
    assert done.returncode == 2 and b"another file" in done.stderr
    assert ((tmp_path / "a").read_bytes(), len(server.requests)) == (saved, 1)


def test_a_run_says_when_its_doubts_could_turn_a_gate(run):
    result = scorer.score(POINTS_REPLY)
    low, high = result.points_range
    for least in (low, high, high + 1):
        done = run(f"under-{least}", [POINTS_REPLY] * 3, f"--fail-under={least}")
        assert done.returncode == (result.points < least)
        assert (f"allow {low} to {high} points".encode() in done.stderr) == (least == high)
        assert f"open doubts allow a mean of {low}.0 to {high}.0".encode() in done.stdout

    done = run("warned", [PERFECT, WARNING_REPLY], "--fail-on-warning")
    assert done.returncode == 1 and b"failed --fail-on-warning: possible " in done.stderr
