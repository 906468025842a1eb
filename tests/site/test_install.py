"""Real installs, from a copy of the working tree. They need the package registries."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
from collector.visitors import send, submission

import scorer
from scorer.site import read_tree
from scorer.site.collector_link import OWN_BASE, link_collector

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
REPLY = "Q3a: No.\nQ3b: $168"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def _no_compiling_ahead(monkeypatch):
    """pip would compile thousands of modules that these tests never import."""
    monkeypatch.setenv("PIP_COMPILE", "false")


@pytest.fixture
def source(tmp_path):
    """What a clone would hold, uncommitted work included, at a path with a space in it."""
    copy = tmp_path / "the source"
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".git", *ignored))
    return copy


@pytest.fixture
def without_node(tmp_path):
    """An environment whose PATH has git and a shell, but neither node nor npm."""
    if os.name == "nt":
        folders = [folder for folder in os.get_exec_path() if not shutil.which("node", path=folder)]
        return os.environ | {"PATH": os.pathsep.join(folders)}
    folder = tmp_path / "bin"
    folder.mkdir()
    for program in ("git", "sh", "uname"):
        (folder / program).symlink_to(shutil.which(program))
    return os.environ | {"PATH": str(folder)}


def as_wheel(source):
    wheels = source.with_name("wheels")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", wheels, source)
    [wheel] = wheels.iterdir()
    return wheel


def as_git_url(source):
    # A git hook that runs the tests would otherwise point these commands at the real repository.
    env = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
        run("git", *step, cwd=source, env=env)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_the_installed_command_needs_no_checkout_and_no_node(
    package, source, without_node, tmp_path, serving, site_dir
):
    options = {"cwd": tmp_path, "env": without_node}
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", scripts.parent)
    constraints = f"--constraint={ROOT / 'constraints.txt'}"
    run(scripts / "python", "-m", "pip", "install", constraints, package(source), **options)
    source.rename(tmp_path / "gone")

    scored = run(scripts / "tdb", "score", "-", "--format=json", input=REPLY, **options)
    assert json.loads(scored) == {"file": "-"} | scorer.score(REPLY).to_dict()
    assert "of 45 points" in run(scripts / "tdb", "score", "-", input=REPLY, **options)
    run(scripts / "tdb", "site", "out", **options)
    written = read_tree(tmp_path / "out")
    del written["_headers"]
    assert sorted(Path(name).name for name in written) == sorted(
        Path(name).name for name in read_tree(site_dir)
    )
    with serving([scripts / "tdb", "serve", "--port=0"], **options) as url:
        for name, data in link_collector(written, OWN_BASE).items():
            with urlopen(url + name) as response:
                assert response.read() == data, name
        answer = send(url, submission())
        assert (answer.status, answer.json["listed_as"]) == (201, "GPT-4o")
    assert (
        json.loads(run(scripts / "tdb", "collector", "export", "--format=jsonl", **options))["points"] == 45
    )


def test_build_py_sets_itself_up_with_python_alone(source, without_node, tmp_path, serving):
    build = [sys.executable, source / "build.py"]
    options = {"cwd": tmp_path, "env": without_node}
    with serving([*build, "serve", "--port", "0"], **options) as url, urlopen(url) as response:
        page = response.read()
    again = subprocess.run(build, capture_output=True, **options)
    assert (again.returncode, again.stderr) == (0, b""), "a second run has nothing to set up"
    written = read_tree(source / "dist")
    assert link_collector(written, OWN_BASE)["index.html"] == page
    assert (tmp_path / "tdb-collector.sqlite3").exists()
    assert not list(source.glob("tdb-collector*"))
