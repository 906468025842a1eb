"""The runtime that the site ships gives the same answers as CPython."""

import json

import pytest
from page_python import REACH_PYTHON
from replies import corpus_files
from scored_corpus import call_for, scored
from tdb.forms.perfect import perfect_reply

import scorer
from scorer import bridge
from scorer.tdb.forms.codes import Code

CORPUS = corpus_files()
MOST_OF_A_FILE = 250  # a larger one is sampled, as its cases take the same paths

# JSON text both ways: Playwright's own serialiser is slow on large values.
CALL_ALL = """async ([method, calls]) =>
    `[${await Promise.all(JSON.parse(calls).map(params => callPython(method, JSON.stringify(params))))}]`"""


@pytest.fixture(scope="module")
def call_in_browser(visit, whole_browser, host):
    with visit(host.url, browser=whole_browser) as app:
        app.page.add_init_script(REACH_PYTHON)
        app.open().wait_until_ready()
        yield lambda method, calls: json.loads(app.page.evaluate(CALL_ALL, [method, json.dumps(calls)]))


@pytest.fixture
def score_in_browser(call_in_browser):
    return lambda texts: call_in_browser("tdb.results.score", [{"text": text} for text in texts])


def score_on_host(text):
    return json.loads(bridge.call("tdb.results.score", json.dumps({"text": text})))


def test_there_is_a_corpus():
    assert CORPUS


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_pyodide_equals_cpython(call_in_browser, tmp_path_factory, path):
    on_host = scored(tmp_path_factory, path)
    step = 1 + len(on_host) // MOST_OF_A_FILE
    on_host = on_host[::step]
    assert on_host
    calls = [call_for(case) for case, _ in on_host]
    answers = call_in_browser("tdb.results.score", calls)
    for answer, (case, expected) in zip(answers, on_host, strict=True):
        assert answer == expected, case["id"]


@pytest.mark.parametrize("level", ["fresh", "hard", "adaptive"])
def test_a_code_gives_the_same_prompt_and_scores(call_in_browser, score_in_browser, level):
    seeds = range(1, 2**24, 2**24 // 12)
    codes = [
        str(Code(level, seed, seed % 2**15 if level == "adaptive" else 0, 1 + seed % 2)) for seed in seeds
    ]
    forms = call_in_browser("tdb.forms.open", [{"code": code} for code in codes])
    assert [form["value"]["prompt"] for form in forms] == [scorer.prompt(code) for code in codes]

    perfect = [perfect_reply(code) for code in codes]
    texts = [*perfect, *(text.replace("2", "7") for text in perfect)]
    answers = score_in_browser(texts)
    assert answers == [score_on_host(text) for text in texts]
    assert {answer["value"]["points"] for answer in answers[: len(codes)]} == {45}


def test_awkward_characters_cross_into_python_unchanged(score_in_browser, strong):
    text = "🎉 \ud83d \u2028 e\u0301\r\n" + strong
    assert score_in_browser([text]) == [score_on_host(text)]
