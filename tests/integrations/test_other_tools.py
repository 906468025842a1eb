"""The examples of docs/other-tools.md, with the real tools."""

import json
import os
import re
import shutil
import socketserver
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from fake_chat import FakeChat
from own_questions import QUESTIONS, SHEET, reply
from replies import FLAWED, PERFECT

import scorer
from scorer.integrations.promptfoo import grade
from scorer.questions.api import QuestionsError
from scorer.site.node import node_command

ROOT = Path(__file__).parents[2]
DOC = (ROOT / "docs/other-tools.md").read_text("utf-8")
PROMPTFOO, INSPECT = re.search(r"promptfoo (\S+) and Inspect (\S+) into", DOC).groups()


def example(heading):
    return re.search(rf"## {heading}\n.*?```\w+\n(.*?)```", DOC, re.DOTALL)[1]


def run(*command, ok=(0,), **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900, **options)
    assert done.returncode in ok, done.stdout + done.stderr
    return done


@pytest.fixture
def server():
    with FakeChat(PERFECT) as running:
        yield running


@pytest.fixture
def walled(server, tmp_path):
    """An environment in which every request but the chat server's ends at a proxy on loopback."""
    caught = []

    class Refusing(socketserver.StreamRequestHandler):
        def handle(self):
            caught.append(self.rfile.readline())

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Refusing) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{proxy.server_address[1]}"
        proxies = {"http_proxy": address, "https_proxy": address, "no_proxy": "127.0.0.1"}
        yield {
            **proxies,
            **{name.upper(): value for name, value in proxies.items()},
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path),
            "OPENAI_BASE_URL": server.url,
            "OPENAI_API_KEY": "none",
        }
        proxy.shutdown()
    # promptfoo reports even that its telemetry is off, and has no switch for that.
    assert set(caught) <= {b"CONNECT r.promptfoo.app:443 HTTP/1.1\r\n"}


def test_pytests_failure_names_the_failed_probes(tmp_path):
    fixture = f"import pytest\n\n@pytest.fixture\ndef ask():\n    return lambda prompt: {FLAWED!r}\n"
    (tmp_path / "conftest.py").write_text(fixture, "utf-8")
    (tmp_path / "test_model.py").write_text(example("pytest"))
    told = run(sys.executable, "-m", "pytest", "-q", cwd=tmp_path, ok=(1,)).stdout
    failed = [one for one in scorer.score(FLAWED).probes if one.score < 3]
    assert failed and all(f"{one.id} {one.diagnosis}" in told for one in failed)


def test_the_assertion_needs_points_and_no_warning():
    assert grade(PERFECT, min_points=45)["pass"]
    assert not grade(FLAWED, min_points=0)["pass"]
    assert not grade(PERFECT.partition("Q12")[0], min_points=0)["pass"]
    assert grade("Hello.", min_points=0) | {"reason": ""} == {
        "pass": False,
        "score": 0,
        "reason": "",
        "namedScores": {"points": 0},
    }
    assert [grade(reply([1]), min_points=least, questions=SHEET)["pass"] for least in (27, 28)] == [
        True,
        False,
    ]


def test_a_faulty_file_of_questions_is_no_fault_of_the_model(tmp_path):
    (tmp_path / "empty.csv").touch()
    with pytest.raises(QuestionsError):
        grade(reply(), min_points=0, questions=tmp_path / "empty.csv")


@pytest.mark.install
def test_promptfoo_runs_the_assertion(tmp_path, server, walled):
    tool = tmp_path / "tool"
    tool.mkdir()
    run(
        *node_command("npm"),
        "install",
        "--prefix=.",
        "--ignore-scripts",
        "--no-audit",
        f"promptfoo@{PROMPTFOO}",
        cwd=tool,
    )
    package = tool / "node_modules/promptfoo"
    main = package / json.loads((package / "package.json").read_bytes())["bin"]["promptfoo"]
    (tmp_path / "prompt.txt").write_text(scorer.prompt(), "utf-8")
    (tmp_path / "promptfooconfig.yaml").write_text(example("promptfoo"))
    off = {
        f"PROMPTFOO_DISABLE_{name}": "1" for name in ("TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION")
    }
    settings = walled | off | {"PROMPTFOO_PYTHON": sys.executable}
    server.script = [PERFECT, FLAWED]
    command = [
        *node_command("node"),
        main,
        "eval",
        "--no-cache",
        "--repeat=2",
        "-j",
        "1",
        "--output=out.json",
    ]
    try:
        run(*command, cwd=tmp_path, env=settings, ok=(100,))
    finally:
        shutil.rmtree(tool)  # nearly 2 GB
    passed, failed = (
        one["gradingResult"] for one in json.loads((tmp_path / "out.json").read_bytes())["results"]["results"]
    )
    assert [one.prompt.strip() for one in server.requests] == [scorer.prompt().strip()] * 2
    assert (passed["pass"], passed["score"], failed["pass"]) == (True, 1, False)
    assert repr(scorer.score(FLAWED)) in failed["reason"]


@pytest.mark.install
def test_inspect_runs_the_task(tmp_path, server, walled):
    run(sys.executable, "-m", "venv", tmp_path / "tool")
    python = tmp_path / "tool" / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(
        python,
        "-m",
        "pip",
        "install",
        "--no-compile",
        f"inspect-ai=={INSPECT}",
        "openai",
        "charset-normalizer",
    )

    def scores(task, folder):
        (tmp_path / "tdb.py").write_text(task)
        options = [
            "--model=openai/fake-1",
            "-M",
            "responses_api=false",
            "--max-samples=1",
            "--log-format=json",
        ]
        command = [
            python.with_name("inspect"),
            "eval",
            "tdb.py",
            *options,
            f"--log-dir={folder}",
            "--display=none",
        ]
        run(*command, cwd=tmp_path, env=walled | {"PYTHONPATH": str(ROOT)})
        [log] = (json.loads(path.read_bytes()) for path in (tmp_path / folder).glob("*_tdb_*.json"))
        assert log["status"] == "success", log.get("error")
        return [sample["scores"]["tdb_points"]["value"] for sample in log["samples"]]

    server.script = [PERFECT, FLAWED, "No."]
    assert sorted(scores(example("Inspect"), "first"), key=lambda one: one["points"]) == [
        {"points": 0, "warned": 1},
        {"points": scorer.score(FLAWED).points, "warned": 1},
        {"points": 45, "warned": 0},
    ]
    server.default = reply([2])
    own = example("Inspect").replace('form="standard", repeat=3', f"questions={str(SHEET)!r}, repeat=1")
    assert scores(own, "second") == [{"points": 27, "warned": 0}]
    assert server.requests[-1].prompt == QUESTIONS.prompts[0]
