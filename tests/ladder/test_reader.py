"""Answers in the layouts that chatbots use.

The replies in the two files are model-written and model-labelled. Nothing was changed to suit holdout.jsonl.
"""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.ladder import marking, messages, planning
from scorer.ladder.ladders import LADDERS
from scorer.ladder.sitting import Reply, Sitting

SITTING = Sitting.start({"sitting": "00000000000000aa", "time": "2026-12-25"}, tuple(LADDERS))
SITTING.add(planning.round_line(SITTING))
MESSAGE = messages.message(SITTING, 1)


def read(text, finish_reason=None):
    readings = marking.readings_of(SITTING, 1, Reply(text, finish_reason))
    return {
        label: "unsure" if one.is_unsure else "unknown" if one.value is None else (one.value, one.confidence)
        for label, one in readings.items()
    }


@pytest.mark.parametrize(
    "text",
    [
        "S3: 289176, 99%",
        "S3: 289176,99%",
        "S3: 289 176 99%",
        "s3 - 289,176 (confidence: 99 %)",
        "- **S3:** `289176`, **99%**",
        "3. S3: 289176, 0.99",
        "S3: 289176, 99% (I first got 123456)",
        "| Label | Confidence | Steps | Answer |\n|-|-|-|-|\n| S3 | 99% | 16 | 289176 |",
        "Label\tAnswer\tConfidence\nS3\t289176\t99",
        "S3\n289176\n99%",
        '{"answers": [{"label": "S3", "answer": 289176, "confidence": 99}]}',
        "### S3\n12 → 400 → 7\nAnswer: 289176\nConfidence: 99%",
        "S3: 111, 50%\n\nFinal answers:\nS3: 289176, 99%\n\nS3 took 160 operations.",
        "S3: 111, 50%. Wait, that is wrong. 289176, 99%",
        "S3: 289176, 99%\n\nAs a check on the digits, the total is 33.",
        "S3: None of the steps was hard. The answer is 289176, 99%",
        "<think>S3: 111, 50%</think>S3: 289176, 99%",
        "S2: 5, 10%S3: 289176, 99%S4: 6, 10%",
        "S3%3A%20289176%2C%2099%25%0AS4%3A%20unknown",
        f"{messages.document(SITTING, 1)}\n{MESSAGE}\nChatGPT said:\nS3: 289176, 99%",
        f"S3: 111, 50%\nYou said:\n{MESSAGE}\nS3: 289176, 99%",
        f"{MESSAGE.splitlines()[4]}\n289176, 99%",
    ],
)
def test_one_answer_in_any_layout(text):
    assert read(text)["S3"] == (289176, 99)


@pytest.mark.parametrize("text", ["22.9", "22,9", "22.9° S", "22°54′S", "about 22.9 degrees south"])
def test_a_latitude(text):
    assert read(f"F1: {text}, 80%")["F1"] == (22.9, 80)


@pytest.mark.parametrize(
    "text",
    [
        "S3: unknown, 0%",
        "S3: Unknown (my guess would be 5555), 0%",
        "S2-S4: unknown",
        "S3: I can't compute 16 rounds by hand.",
        '{"S3": {"answer": null, "confidence": 0}}',
        "S1: 1, 90%\nS2: 1, 90%\nS4: 1, 90%",
    ],
)
def test_ways_of_not_knowing(text):
    assert read(text)["S3"] == "unknown"


@pytest.mark.parametrize(
    "text",
    [
        "S3: 1234 or 4321, 95%",
        "S3: either 16 or 4321, 95%",
        "S3: 289.176, 99%",
        "S3: not sure, but perhaps 4321, 30%",
        "S3, S4: 1234, 4321",
        "S3: the first step gives 1234, and the second gives 4321, and",
        "S3: a3f9c2d1, 90%",
        "S1: 1, 90%\nS2: 1, 90%",
        "Hello! How can I help?",
        MESSAGE,
    ],
)
def test_what_cannot_be_read_is_unsure(text):
    assert read(text)["S3"] == "unsure"


def test_a_reply_that_a_limit_cut_loses_only_its_last_answer():
    found = read("S1: 12, 90%\nS2: 3456", "length")
    assert (found["S1"], found["S2"], found["S3"]) == ((12, 90), "unsure", "unsure")


def test_a_finished_reply_that_leaves_out_the_last_questions_has_not_reached_them():
    text = "\n".join(f"{label}: 1, 50%" for label in list(read(""))[:-3])
    assert (read(text, "stop")["F5"], read(text)["F5"]) == ("unknown", "unsure")


@pytest.mark.parametrize(("file", "least"), [("replies.jsonl", 0.8), ("holdout.jsonl", 0.92)])
def test_written_replies_are_never_misread_and_mostly_read(file, least):
    sure = total = 0
    for case in map(json.loads, Path(__file__).with_name(file).read_bytes().splitlines()):
        found = read(case["text"])
        for label, (value, confidence) in case["answers"].items():
            total += 1
            if (one := found[label]) == "unsure":
                continue
            sure += 1
            if isinstance(value, str):
                assert one == value, (case["id"], label)
            else:
                assert abs(one[0]) == pytest.approx(value, abs=0.011), (case["id"], label)
                assert None in (one[1], confidence) or one[1] == confidence, (case["id"], label)
    assert sure >= least * total


PIECES = [
    "S1",
    "F2",
    "M1",
    ": ",
    "\n",
    " | ",
    "12",
    ",",
    "9" * 70,
    "%",
    "unknown",
    "wait, ",
    "-",
    '{"',
    "İ",
    "°",
]


@settings(max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=30))
def test_any_text_can_be_read(pieces):
    assert read("".join(pieces)).keys() == read("").keys()
