"""The command with several models, own questions, a system prompt and JUnit."""

import json
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fake_chat import FakeChat, error, says
from own_questions import QUESTIONS, SHEET, UNSURE, reply
from replies import FIXTURES, FLAWED, PERFECT

OWN = f"--questions={SHEET}"


@pytest.fixture
def server():
    by_model = {"good": PERFECT, "bad": FLAWED, "org/good": PERFECT, "down": error(400)}
    with FakeChat(lambda request: by_model.get(request.body["model"], reply([1]))) as running:
        yield running


@pytest.fixture
def run(tdb, server):
    return lambda *args: tdb("run", f"--base-url={server.url}", *args)


@pytest.fixture
def folders(tmp_path):
    for name, text in {"a": PERFECT, "b": FLAWED, "c": FLAWED}.items():
        (tmp_path / name).mkdir()
        for number in range(3):
            (tmp_path / name / f"{number}.txt").write_text(text, "utf-8")
    return "a", "b", "c"


def cases(done):
    root = ElementTree.fromstring(done.stdout)
    return {one.get("name").split()[0]: [child.tag for child in one] for one in root.iter("testcase")}


@pytest.mark.parametrize("kind", ["table", "markdown", "csv", "html", "json"])
def test_three_sides_give_the_table_in_every_format(tdb, folders, kind):
    done = tdb("compare", *folders, "--format", kind)
    assert done.returncode == 0 and b"Choose a." in done.stdout and b"95% interval" in done.stdout
    assert b"248" not in done.stdout
    assert kind == "json" or b"248" in tdb("compare", *folders, "--with-answers", "--format", kind).stdout


def test_two_sides_give_the_table_only_on_request(tdb, folders):
    assert "verdict" in json.loads(tdb("compare", "a", "b", "--format=json").stdout)
    assert "advice" in json.loads(tdb("compare", "a", "b", "--side-by-side", "--format=json").stdout)
    done = tdb("compare", *folders, "--fail-on-regression")
    assert done.returncode == 2 and b"is for two sides" in done.stderr


def test_ten_models_fit_a_terminal(tdb, tmp_path):
    names = [f"a-model-with-a-long-name-{number}" for number in range(10)]
    for name in names:
        (tmp_path / name).write_text(FLAWED, "utf-8")
    told = tdb("compare", *names).stdout.decode()
    assert max(map(len, told.splitlines())) <= 80 and "…" not in told and told.count("Rank") == 4


def test_the_pages_comparison_gives_the_same_table(tdb):
    table = json.loads(tdb("compare", FIXTURES / "comparison-v1.jsonl", "--format=json").stdout)
    assert [one["headline"] for one in table["models"]] == ["30 of 30", "24 of 30", "24 of 30"]


def test_own_questions_go_from_a_prompt_to_a_gate(tdb, tmp_path):
    asked = tdb("prompt", OWN)
    assert (
        asked.stdout.decode() == QUESTIONS.prompts[0]
        and "Q3: The number 3.14, within 0.01" in asked.stderr.decode()
    )
    (tmp_path / "reply.txt").write_text(reply([1], Q4=UNSURE), "utf-8")
    done = tdb("score", OWN, "reply.txt", "--format=json", "--fail-under=25")
    assert (done.returncode, json.loads(done.stdout)["points"]) == (
        1,
        24,
    ) and b"could go either way" in done.stderr
    for kind in ("table", "markdown", "csv", "html", "junit"):
        (tmp_path / "report").write_bytes(tdb("score", OWN, "reply.txt", "--format", kind).stdout)
        assert b"a report that TDB Scorer wrote" in tdb("score", OWN, "report").stderr
    assert tdb("score", OWN, "reply.txt", "--fail-on-warning").returncode == 1


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["prompt", OWN, "--form=hard"], "does not go with"),
        (["prompt", "--message=2"], "needs --questions"),
        (["prompt", OWN, "--message=2"], "no message 2"),
        (["prompt", "--questions=none.csv"], "none.csv: No such file"),
        (["score", OWN, FIXTURES / "run-v1.jsonl"], "other questions"),
        (["score", FIXTURES / "ladder-run-v1.jsonl", "--format=junit"], "no JUnit report"),
    ],
)
def test_a_wrong_use_names_its_cause(tdb, args, cause):
    done = tdb(*args)
    assert done.returncode == 2 and cause in done.stderr.decode()


def test_a_run_of_own_questions_resumes_only_on_the_same_set(run, tdb, server, tmp_path):
    report = json.loads(run("--model=m", OWN, "--repeat=3", "--out=a.jsonl", "--format=json").stdout)
    assert [(one["points"], one["max_points"]) for one in report["results"]] == [(27, 30)] * 3
    (tmp_path / "other.csv").write_text("question,answer\nHow many?,2")
    assert b"made with other questions" in run("--model=m", "--questions=other.csv", "--out=a.jsonl").stderr
    run("--model=m", "--questions=other.csv", "--out=other.jsonl")
    assert b"set of questions" in tdb("compare", "a.jsonl", "other.jsonl").stderr
    server.default = reply([1, 2, 3])
    run("--model=m", OWN, "--repeat=3", "--out=b.jsonl")
    done = tdb("compare", "a.jsonl", "b.jsonl", "--fail-on-regression")
    assert done.returncode == 1 and b"Questions that changed" in done.stdout


def test_a_reply_that_the_server_cut_is_incomplete(run, server):
    server.script = [says(reply(Q10="It costs $1,2"), finish_reason="length")]
    [result] = json.loads(run("--model=m", OWN, "--format=json").stdout)["results"]
    assert result["missing"] == ["Q10"]


def test_a_system_prompt_is_sent_recorded_checked_and_shown(run, tdb, server, tmp_path):
    (tmp_path / "brief.txt").write_bytes(b"\xef\xbb\xbfBe brief.\r\n")
    (tmp_path / "kind.txt").write_text("Be kind.")
    run("--model=good", "--system=brief.txt", "--out=brief.jsonl")
    run("--model=good", "--out=plain.jsonl")
    assert [one.body["messages"][0]["role"] for one in server.requests] == ["system", "user"]
    assert server.requests[0].body["messages"][0]["content"] == "Be brief."
    for options in (
        ["--out=brief.jsonl"],
        ["--out=brief.jsonl", "--system=kind.txt"],
        ["--out=plain.jsonl", "--system=kind.txt"],
    ):
        done = run("--model=good", "--repeat=2", *options)
        assert done.returncode == 2 and b"system prompt. It is untouched" in done.stderr
    (tmp_path / "saved.json").write_bytes(tdb("score", "brief.jsonl", "--format=json").stdout)
    assert b"Be brief." in tdb("compare", "plain.jsonl", "saved.json").stdout
    table = json.loads(tdb("compare", "plain.jsonl", "brief.jsonl", "--side-by-side", "--format=json").stdout)
    [name] = table["system_prompts"]
    assert {one["name"] for one in table["models"]} == {
        "good (no system prompt)",
        f"good (system prompt {name})",
    }
    (tmp_path / "both").mkdir()
    for name in ("plain.jsonl", "brief.jsonl"):
        (tmp_path / "both" / name).write_bytes((tmp_path / name).read_bytes())
    assert b"different system prompts" in tdb("compare", "both", "plain.jsonl").stderr


def test_several_models_get_a_file_each_and_one_table(run, tdb, server, tmp_path):
    options = ["--model=bad", "--model=good", "--repeat=3", "--out=runs"]
    done = run(*options, "--fail-under=40")
    assert (
        done.returncode == 1
        and b"Choose good." in done.stdout
        and b"tdb: bad: failed --fail-under" in done.stderr
    )
    assert sorted(path.name for path in (tmp_path / "runs").iterdir()) == ["bad.jsonl", "good.jsonl"]
    assert run(*options).stdout == tdb("compare", "runs").stdout and len(server.requests) == 6
    assert b"must name a folder" in run("--model=a", "--model=b", "--out=x.jsonl").stderr


def test_one_models_failure_does_not_cost_the_others(run, tmp_path):
    done = run("--model=down", "--model=org/good", "--model=org-good", "--out=runs")
    assert done.returncode == 3 and b"down: " in done.stderr and len(list((tmp_path / "runs").iterdir())) == 2


def test_junit_has_a_case_for_each_probe(tdb, run, folders, tmp_path):
    found = cases(tdb("score", "b/0.txt", "--format=junit"))
    assert found["Q4"] == ["failure"] and [] in found.values()
    assert not any(cases(run("--model=good", "--format=junit")).values())
    (tmp_path / "own.txt").write_text(reply(Q1='The "liver" <&\x1b>', Q4=UNSURE), "utf-8")
    found = cases(tdb("score", OWN, "own.txt", "--format=junit"))
    assert (found["Q1"], found["Q2"], found["Q4"]) == (["failure"], [], ["skipped"])
    assert cases(tdb("compare", "a", "b", "--format=junit")) == {"b": ["failure"]}
    assert cases(tdb("compare", *folders, "--format=junit")) == {"a": [], "b": ["failure"], "c": ["failure"]}


@pytest.mark.parametrize(("tonight", "code"), [(PERFECT, 0), (FLAWED, 1)], ids=["same", "worse"])
def test_the_nightly_check_works_as_it_is_documented(tdb, server, tmp_path, monkeypatch, tonight, code):
    page = (Path(__file__).parents[2] / "docs/nightly.md").read_text("utf-8").replace("\\\n", "")
    monkeypatch.setenv("MODEL_API_KEY", "key")
    (tmp_path / "system.txt").write_text("Be kind.")
    server.script, server.default = [PERFECT] * 5, tonight
    commands = re.findall(r"^[ -]*(?:run: )?tdb ((?:run|compare) [^>\n]*)", page, re.MULTILINE)
    outcomes = [
        tdb(*shlex.split(one.replace("$BASE_URL", server.url).replace("$MODEL", "m"))) for one in commands
    ]
    assert [one.returncode for one in outcomes] == [0, 0, 0, code]
    assert list(cases(outcomes[-1]).values()) == [["failure"] * code]
