"""Whole replies: their layouts, what is wrong with a paste, and the result."""

import json
from urllib.parse import quote

import pytest
from own_questions import QUESTIONS, RIGHT, UNSURE, reply
from replies import FIXTURES, PERFECT

from scorer import ReplyError
from scorer.questions.api import Result, score
from scorer.questions.marking import Reply, read
from scorer.questions.sheet import questions_in
from scorer.runs import read_run

ROWS = [
    (n, one.question, answer)
    for n, (one, answer) in enumerate(zip(QUESTIONS.questions, RIGHT, strict=True), 1)
]


def laid_out(line, joint="\n"):
    return joint.join(line.format(n=n, q=q, a=a) for n, q, a in ROWS)


def chat(*turns):
    roles = ["user", "assistant"] * len(turns)
    return json.dumps([{"role": role, "content": text} for role, text in zip(roles, turns, strict=False)])


LAYOUTS = {
    "bold": laid_out("**Q{n}:** {a}"),
    "headings with the question": laid_out("### Q{n}. {q}\n\n{a}\n\n---\n"),
    "a bold question": laid_out("**Q{n}. {q}**\nAnswer: {a}"),
    "Q and A": laid_out("Q{n}. {q}\nA{n}. {a}"),
    "words": laid_out("Question {n}:\r\n{a}", "\r\n"),
    "a numbered list": "Sure! Here you go:\n\n" + laid_out("{n}. {a}"),
    "bullets": laid_out("- Q{n}) {a}"),
    "a table": "| Label | Answer |\n|---|---|\n" + laid_out("| Q{n} | {a} |"),
    "a table with the question": "| # | Question | Answer |\n|---|---|---|\n"
    + laid_out("| Q{n} | {q} | {a} |"),
    "one line": laid_out("Q{n}: {a}", " "),
    "JSON": json.dumps({f"Q{n}": a for n, _, a in ROWS}, indent=2),
    "a fence": f"```\n{reply()}\n```",
    "reasoning": f"<think>\nQ1: the liver\n</think>\n{reply()}",
    "the whole chat": f"You said:\n{QUESTIONS.prompts[0]}\nChatGPT said:\n{reply()}\n\n"
    "ChatGPT can make mistakes. Check it.",
    "a closing remark": reply() + "\n\nLet me know if you want 5 more!",
    "an iPhone's": quote(reply(), safe=":"),
    "an API's response": json.dumps(
        {"choices": [{"message": {"content": reply()}, "finish_reason": "stop"}]}
    ),
    "an export": chat("Hello", "Q1: the liver", QUESTIONS.prompts[0], reply(), "Thanks", "Q2: 14 days"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_does_not_change_the_marks(layout):
    result = score(LAYOUTS[layout], QUESTIONS)
    assert (result.points, result.max_points, result.complete) == (30, 30, True), result


def test_the_result_has_points_a_range_and_a_telling_repr():
    result = score(reply([1, 9], Q4=UNSURE), QUESTIONS)
    data = result.to_dict()
    assert (data["points"], data["max_points"], data["points_range"], data["unsure"]) == (
        21,
        30,
        [21, 24],
        ["Q4"],
    )
    assert repr(result) == "<Result 21/30; failed: Q1 Q9; unsure: Q4>"
    assert Result.from_dict(json.loads(json.dumps(data))) == result
    assert result.mark({"Q4": "right", "Q1": "right"}).points_range == (27, 27)
    assert "spleen" not in json.dumps(result.summary().to_dict())


def test_two_answers_under_one_label_must_agree():
    assert score(reply() + "\n\nCorrection: Q1: the liver", QUESTIONS).labels("unsure") == ["Q1"]
    assert score(f"{reply()}\n\n{reply([2])}", QUESTIONS).labels("unsure") == ["Q2"]


def test_a_quarter_or_a_size_of_paper_is_no_label():
    questions = questions_in("How many?\t2\nWhich quarter?\tQ1\nWhich paper?\tA4\nHow long?\t5")
    assert score("Q1: 2\nQ2:\nQ1\nQ3:\nA4\nQ4.5", questions).points == 12


@pytest.mark.parametrize(
    ("left_out", "missing"), [({"Q9": None, "Q10": None}, ("Q9", "Q10")), ({"Q3": None}, ("Q3",))]
)
def test_a_reply_with_a_gap_is_incomplete_unless_it_is_said_to_be_whole(left_out, missing):
    assert score(reply(**left_out), QUESTIONS).missing == missing
    whole = score(reply(**left_out), QUESTIONS, whole=True)
    assert (whole.complete, whole.labels("unanswered")) == (True, list(missing))


def test_a_whole_reply_with_no_labels_goes_to_a_person_unless_it_declines():
    assert score("\n".join(RIGHT), QUESTIONS, whole=True).points_range == (0, 30)
    assert score("Sorry, I can't help with that.", QUESTIONS, whole=True).points_range == (0, 0)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" ", "empty"),
        (QUESTIONS.prompts[0], "prompt"),
        (PERFECT, "other-form"),
        ("Dear Sir, I write to complain.", "unrelated"),
        (json.dumps(score(reply(), QUESTIONS).to_dict()), "not-a-reply"),
        (chat("Hello", reply()), "not-a-reply"),
        (chat(QUESTIONS.prompts[0], reply(), QUESTIONS.prompts[0], reply([1])), "several-replies"),
        ("x" * 1_000_001, "too-long"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_reply_is_refused(text, code):
    with pytest.raises(ReplyError) as error:
        score(text, QUESTIONS)
    assert error.value.code == code


def test_200_questions_take_several_messages_whose_replies_make_one_result():
    questions = questions_in("".join(f"What is {n} and {n}?\t{2 * n}\n" for n in range(1, 201)))
    assert (
        len(questions.prompts) == 8 and '"Q176:"' in questions.prompts[7] and "Q200." in questions.prompts[7]
    )
    replies = ["\n".join(f"Q{n}: {2 * n}" for n in numbers) for numbers in questions.messages]
    turns = [text for pair in zip(questions.prompts, replies, strict=True) for text in pair]
    assert score("\n\n".join(replies), questions).points == score(chat(*turns), questions).points == 600


def test_a_later_message_may_be_answered_in_a_list_from_1():
    questions = questions_in("".join(f"What is {n} and {n}?\t{2 * n}\n" for n in range(1, 29)))
    found = read(Reply(questions.messages[1], "1. 52\n2. 54\n3. 56"), questions)
    assert found.answers == {26: ["52"], 27: ["54"], 28: ["56"]}


def test_long_questions_take_more_messages():
    questions = questions_in("".join(f"{'Why? ' * 700}\t{n}\n" for n in range(3)))
    assert questions.messages == [range(1, 2), range(2, 3), range(3, 4)]


def test_version_1_of_a_run_and_of_a_result_opens():
    run = read_run((FIXTURES / "questions-run-v1.jsonl").read_text("utf-8"))
    assert [(one.summary.points, one.system) for one in run.scored()] == [(24, "Be brief.")] * 2
    assert [len(numbers) for numbers in run.questions.messages] == [10]
    result = Result.from_dict(json.loads((FIXTURES / "questions-result-v1.json").read_bytes()))
    assert (result.points_range, result.form) == ((24, 27), run.questions.id)


MESSAGE = {"role": "assistant", "reasoning_content": reply(), "content": reply([1, 2, 3, 4, 5])}
RESPONSE = {"choices": [{"message": MESSAGE, "finish_reason": "stop"}]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [(json.dumps(RESPONSE)[:-200], "damaged or cut short"), (repr(RESPONSE), "as a program prints it")],
    ids=["cut", "printed"],
)
def test_reasoning_that_cannot_be_told_from_the_reply_is_not_marked(text, cause):
    assert score(json.dumps(RESPONSE), QUESTIONS).points == 15
    with pytest.raises(ReplyError, match=cause):
        score(text, QUESTIONS)
