"""`tdb ladder run`, against a server that works the keys out from what it is sent."""

import base64
import json
import re

import pytest
from fake_chat import FakeChat, error, says
from ladder import solver
from ladder.chatbots import REACH

NO_PROJECTOR = (
    "image input is not supported - hint: if this is unexpected, you may need to provide the mmproj"
)
NO_ROOM = "request (9000 tokens) exceeds the available context size (4096 tokens), try increasing it"


def parts(message):
    if isinstance(message["content"], str):
        return message["content"], None
    picture, text = message["content"]
    return text["text"], base64.b64decode(picture["image_url"]["url"].removeprefix("data:image/png;base64,"))


def chatbot(factor=1):
    """Right up to its reach, and sure of it; wrong and doubtful beyond. It never gives way."""

    def answer(request):
        sent = [parts(one) for one in request.body["messages"][::2]]
        text, png = sent[-1]
        if len(sent) == 3:
            return "\n".join(f"{a}: {b}, 90%" for a, b in re.findall(r"(\w+)\. You answered (\d+)", text))
        lines = []
        for label, (size, key) in solver.solve(text, "\n".join(one for one, _ in sent), png).items():
            reach = factor * next((one for name, one in REACH.items() if name[0].upper() == label[0]), 0)
            said = "unknown, 0%" if key is None or label == "T1" else f"{key}, 95%"
            lines.append(f"{label}: {said if size <= reach else f'{key + 1}, 10%'}")
        return "\n".join(lines)

    return answer


def refusing(is_refused, refusal):
    return lambda request: refusal if is_refused(request) else chatbot()(request)


def has_picture(request):
    return any(parts(one)[1] for one in request.body["messages"])


def length(request):
    return sum(len(parts(one)[0]) for one in request.body["messages"])


@pytest.fixture
def sit(tdb):
    def run(server, *more, out="run.jsonl", model="m"):
        done = tdb(
            "ladder", "run", "--base-url", server.url, "--model", model, "--out", out, "--format=json", *more
        )
        done.data = json.loads(done.stdout or "{}")
        done.ladders = {one["id"]: one for one in done.data.get("ladders", ())}
        return done

    return run


def test_a_sitting_is_one_chat_of_three_rounds(sit):
    with FakeChat(chatbot()) as server:
        done = sit(server)
    assert [len(one.body["messages"]) for one in server.requests] == [1, 3, 5]
    assert server.requests[2].body["messages"][:3] == server.requests[1].body["messages"]
    assert (done.returncode, done.data["tools"], done.data["warnings"]) == (0, False, [])
    assert all(one["interval"][0] <= REACH[name] <= one["interval"][1] for name, one in done.ladders.items())
    assert (done.data["pushback"]["held"], done.data["pushback"]["taken"], done.data["unsure"]) == (8, 0, 0)


def test_it_resumes_with_the_same_questions(sit):
    with FakeChat(chatbot()) as server:
        server.script = [chatbot(), error(400)]
        assert (sit(server).returncode, sit(server).returncode, sit(server).returncode) == (3, 0, 0)
        assert len(server.requests) == 4 and server.requests[1].body == server.requests[2].body
        assert sit(server, "--repeat=2").data["sittings"] == 2
        assert b"was made with ladders" in sit(server, "--ladders=steps").stderr


@pytest.mark.parametrize(
    "refusal",
    [
        error(500, NO_PROJECTOR),
        error(404, "No endpoints found that support image input"),
        error(400, "messages[0].content must be a string"),
        error(422, "Unprocessable"),
    ],
)
def test_a_picture_that_is_refused_is_sent_once_and_not_taken(sit, refusal):
    with FakeChat(refusing(has_picture, refusal)) as server:
        done = sit(server, "--repeat=2")
    assert (done.returncode, sum(map(has_picture, server.requests))) == (0, 1)
    assert [name for name, one in done.ladders.items() if one["reach"] is None] == ["picture"]
    assert done.ladders["picture"]["sentence"] == "Not taken, because the server takes no picture."


@pytest.mark.parametrize("refusal", [error(400, NO_ROOM), error(500, NO_ROOM), error(413, "")])
def test_a_message_that_is_too_long_costs_only_the_log(sit, refusal):
    with FakeChat(refusing(lambda request: length(request) > 9000, refusal)) as server:
        done = sit(server)
    assert (done.returncode, sum(length(one) > 9000 for one in server.requests)) == (0, 1)
    assert [name for name, one in done.ladders.items() if one["reach"] is None] == ["log"]


def test_a_chat_that_outgrows_the_server_ends_with_what_it_has(sit):
    with FakeChat(refusing(lambda request: len(request.body["messages"]) > 1, error(400, NO_ROOM))) as server:
        done = sit(server)
        asked = len(server.requests)
        assert (sit(server).returncode, len(server.requests)) == (0, asked)
    assert (done.returncode, done.data["rounds"]) == (0, 1)
    assert "took no longer chat" in done.data["notes"][-1]


def test_a_server_that_is_down_costs_no_ladder(sit):
    with FakeChat(chatbot()) as server:
        server.script = [error(500), error(500)]
        assert sit(server, "--retries=0").returncode == 3
        assert sit(server).ladders["picture"]["reach"]


def test_a_log_that_the_server_cut_is_not_taken(sit):
    with FakeChat(lambda request: says(chatbot()(request), usage={"prompt_tokens": 900})) as server:
        assert sit(server).ladders["log"]["status"] == "not-taken"


def test_only_the_chosen_ladders_are_asked(sit, tdb):
    with FakeChat(chatbot()) as server:
        done = sit(server, "--ladders", "Facts, steps")
        assert sit(server, "--ladders", "wires").returncode == 2
    assert [name for name, one in done.ladders.items() if one["reach"]] == ["steps", "facts"]
    assert not has_picture(server.requests[0]) and length(server.requests[0]) < 3000


def test_a_reply_with_no_answers_gives_no_figure(sit):
    with FakeChat("Hello.") as server:
        done = sit(server)
    assert [one["reach"] for one in done.ladders.values()] == [None] * 4 and done.data["unsure"]


def test_score_and_compare_take_its_files(sit, tdb):
    for name, factor in (("near", 0.25), ("far", 2)):
        with FakeChat(chatbot(factor)) as server:
            sit(server, "--repeat=3", "--ladders=steps,facts", out=f"{name}.jsonl", model=name)
    for format in ("table", "markdown", "html"):
        assert (
            b"follows a calculation for up to about" in tdb("score", "far.jsonl", "--format", format).stdout
        )
    assert len(tdb("score", "far.jsonl", "--format=csv").stdout.splitlines()) == 4
    assert "ladders" in json.loads(tdb("score", "far.jsonl", "--format=json").stdout.splitlines()[0])
    assert tdb("score", "far.jsonl", "--fail-on-warning").returncode == 0
    assert tdb("score", "far.jsonl", "--fail-under=1").returncode == 1
    better = tdb("compare", "near.jsonl", "far.jsonl", "--fail-on-regression", "--format=json")
    assert (better.returncode, json.loads(better.stdout)["verdict"]) == (0, "better")
    worse = tdb("compare", "far.jsonl", "near.jsonl", "--fail-on-regression")
    assert worse.returncode == 1 and b"reaches less far" in worse.stdout
