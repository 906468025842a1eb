"""A comparison as the page builds it, through its calls."""

import json

import pytest
from own_questions import QUESTIONS, UNSURE, reply
from replies import FIXTURES, FLAWED, PERFECT

import scorer
from scorer import bridge
from scorer.core.json_lines import parse
from scorer.history import Record

ROWS = QUESTIONS.to_list()


def call(method, **params):
    answer = json.loads(bridge.call(f"lineup.{method}", json.dumps(params)))
    return answer.get("value", answer.get("error"))


def start(instrument="tdb", test="standard", rounds=1, names=("Ada", "Bob")):
    return call("pastes.start", names=list(names), instrument=instrument, test=test, rounds=rounds)


def paste(lines, step, text, is_insisted=False):
    return call("pastes.reply", lines=lines, step=step, text=text, is_insisted=is_insisted)


def take(lines, step=None, **files):
    return call(
        "files.take",
        lines=lines,
        step=step,
        files=[{"name": name, "text": text} for name, text in files.items()],
    )


def models(lines):
    return {one["name"]: one["headline"] for one in call("tables.table", lines=lines)["table"]["models"]}


def fixture(name):
    return (FIXTURES / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("names", "cause"), [(["Ada", " "], "at least 2"), (["Ada", "ADA"], "Two chatbots are named")]
)
def test_faulty_names_are_refused(names, cause):
    assert cause in start(names=names)["message"]


def test_every_chatbot_gets_the_same_form_in_a_round_and_a_new_one_in_the_next():
    lines = start(test="hard", rounds=2)
    prompts = [
        call("pastes.step", lines=lines, step=one["step"])["prompt"]
        for one in call("pastes.outline", lines=lines)["steps"]
    ]
    assert prompts[0] == prompts[1] != prompts[2] == prompts[3]
    assert "message" in paste(lines, [1, 1, 1], PERFECT)


@pytest.mark.parametrize(
    ("test", "whole", "cut"),
    [
        (("tdb", "standard"), PERFECT, PERFECT.partition("Q11")[0]),
        (("questions", ROWS), reply(), reply(Q10=None)),
    ],
    ids=["tdb", "questions"],
)
def test_a_cut_reply_or_a_copy_is_taken_only_on_insisting(test, whole, cut):
    lines = start(*test)
    lines += paste(lines, [1, 1, 1], whole)
    assert [paste(lines, [1, 2, 1], text)["code"] for text in (cut, whole)] == ["cut-off", "copy"]
    assert (
        paste(lines, [1, 2, 1], call("pastes.step", lines=lines, step=[1, 2, 1])["prompt"], True)["code"]
        == "prompt"
    )
    lines += paste(lines, [1, 2, 1], cut, True)
    assert list(models(lines)) == ["Ada", "Bob"] and call("pastes.outline", lines=lines)["left"] == 0


def test_marking_hides_whose_answer_it_is_and_counts_for_all_who_gave_it():
    lines = start("questions", ROWS, names=["Ada 2", "Bob", "Cyd"])
    for number, answer in enumerate([f"Ada thinks: {UNSURE}", UNSURE, UNSURE], 1):
        lines += paste(lines, [1, number, 1], reply(Q4=answer), True)
    cards = call("tables.waiting", lines=lines)
    assert len(cards) == 2 and not any(name in json.dumps(cards) for name in ("Ada", "Bob", "Cyd"))
    [shared] = (one["key"] for one in cards if one["text"] == UNSURE)
    lines.append({"type": "mark", "answer": shared, "choice": "right"})
    assert models(lines) == {"Bob": "30 of 30", "Cyd": "30 of 30", "Ada 2": "27 of 30"}
    lines.append({"type": "mark", "answer": shared, "choice": ""})
    assert len(call("tables.waiting", lines=lines)) == 2


def test_renaming_keeps_the_replies_and_removing_takes_them_out():
    lines = start(names=["Ada", "Bob", "Cyd"])
    for number in (1, 2, 3):
        lines += paste(lines, [1, number, 1], PERFECT, True)
    lines += call("pastes.rename", lines=lines, names={"1": "Bob", "2": "Ada", "3": ""}, added="Dee")
    assert list(models(lines)) == ["Bob", "Ada"] and call("pastes.outline", lines=lines)["left"] == 1


def test_several_files_start_a_comparison_and_a_bad_one_costs_only_itself():
    files = {
        "gpt-4.txt": FLAWED,
        "gpt-5.txt": PERFECT,
        "gpt-5 (1).txt": PERFECT,
        "note.txt": "Hello.",
        "x.jsonl": fixture("ladder-run-v1.jsonl"),
    }
    taken = take([], **files)
    assert list(models(taken["lines"])) == ["gpt-5", "gpt-4"]
    assert [one.partition(":")[0] for one in taken["problems"]] == ["note.txt", "x.jsonl"]
    assert "already" in take(taken["lines"], **{"gpt-4.txt": FLAWED})["problems"][0]


def test_numbered_files_are_one_chatbots_and_two_names_can_be_joined():
    lines = take([], **{"ada-1.txt": PERFECT, "ada-2.txt": PERFECT, "bob.txt": FLAWED, "rob.txt": PERFECT})[
        "lines"
    ]
    assert list(models(lines)) == ["ada", "rob", "bob"]
    lines += call("pastes.rename", lines=lines, names={"3": "Bob"}, added="")
    assert models(lines) == {"ada": "45 of 45", "bob": "35 of 45"}


def test_a_file_goes_to_the_chatbot_that_it_is_named_after():
    lines = start(rounds=2)
    taken = take(lines, [1, 1, 1], **{"bob.txt": FLAWED, "ada-1.md": PERFECT, "other.txt": PERFECT + "Bye"})
    assert [(one["candidate"], one["round"]) for one in taken["lines"]] == [(2, 1), (1, 1)]
    assert "does not say whose" in taken["problems"][0]
    assert take(lines, [2, 2, 1], **{"reply.txt": PERFECT})["lines"][0]["round"] == 2


def test_saved_results_and_runs_make_a_comparison_with_answers_where_they_were_kept():
    time = "2027-01-01T00:00:00Z"
    kept, bare = (
        Record.of(scorer.score(text), text, name, time) for name, text in (("Ada", PERFECT), ("Bob", FLAWED))
    )
    lines = call("files.take_saved", groups=[[kept.to_dict()], [bare.without_reply().to_dict()]])["lines"]
    assert [one["model"] for one in call("tables.answers", lines=lines, row="Q4")] == ["Ada"]
    run = parse(fixture("ladder-run-v1.jsonl"))
    records = [
        {"id": name, "time": time, "instrument": "ladder", "model": name, "lines": run} for name in "AB"
    ]
    assert [one["test"] for one in call("files.saved", records=records)] == ["Ladder"] * 2
    assert list(models(call("files.take_saved", groups=[[one] for one in records])["lines"])) == ["A", "B"]


def test_version_1_of_a_comparison_opens_with_its_marks():
    lines = call("files.whole", text=fixture("comparison-v1.jsonl"))
    assert models(lines) == {"Ada": "30 of 30", "Bob": "24 of 30", "fake": "24 of 30"}
    assert call("tables.waiting", lines=lines) == []
