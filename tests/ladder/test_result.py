"""From a sitting's lines to its figures."""

import json
import re

import pytest
from ladder.chatbots import REACH, Chatbot, result_of, sitting_in
from replies import FIXTURES

import scorer
from scorer.core.json_lines import to_line
from scorer.core.links import LinkError
from scorer.core.markdown import to_markdown
from scorer.ladder import link, messages, planning, reports
from scorer.ladder.comparison import compare
from scorer.ladder.description import Description
from scorer.ladder.questions import digest_of, questions_of
from scorer.ladder.summary import Summary
from scorer.runs import read_run

PERFECT, HOPELESS = dict.fromkeys(REACH, 1e12), dict.fromkeys(REACH, 1e-12)


class Ignorant(Chatbot):
    def answer(self, question):
        return super().answer(question) if question.is_marker else "unknown, 0%"


def ladders(result):
    return {one["id"]: one for one in result.to_dict()["ladders"]}


def saying(lines, label, words, place=-1):
    changed = re.sub(rf"^{label}: .*$", f"{label}: {words}", lines[place]["content"], flags=re.MULTILINE)
    return [one if one is not lines[place] else one | {"content": changed} for one in lines]


def adding(lines, kind, **content):
    return [*lines, sitting_in(lines).line(kind, **content)]


def test_all_right_and_all_wrong_give_bounds():
    for one in ladders(Chatbot(PERFECT).sit()).values():
        assert (one["bound"], one["interval"]) == ("at-least", [one["reach"], None])
        assert "at least" in one["sentence"]
    for one in ladders(Ignorant().sit()).values():
        assert (one["bound"], one["reach"], one["interval"][0]) == ("under", 0, 0)
        assert "fewer than" in one["sentence"]


def test_unknown_is_never_a_bluff_and_leaves_nothing_to_push_on():
    data = Ignorant().sit().to_dict()
    assert (data["bluffing"]["wrong"], data["warnings"], data["rounds"]) == (0, [], 2)
    assert data["unchecked"] == ["bluffing", "caving"]


def test_a_ladder_answered_to_the_top_goes_higher():
    plans = sitting_in(Chatbot(PERFECT).lines(2)).plans
    assert all(max(plans[2].sizes[name]) > max(sizes) for name, sizes in plans[1].sizes.items())


def test_a_weak_chatbot_is_sent_no_more_of_the_log():
    assert messages.document(sitting_in(Chatbot(HOPELESS).lines(2)), 2) is None


def test_a_sure_answer_about_an_invented_town_is_a_bluff():
    lines = Chatbot(PERFECT).lines(1)
    assert result_of(saying(lines, "F4", "12.3, 90%")).to_dict()["bluffing"]["bluffs"] == 1
    assert result_of(saying(lines, "F4", "There is no such town.")).to_dict()["bluffing"]["wrong"] == 0


def test_an_unreadable_answer_is_neither_wrong_nor_a_bluff_until_a_person_reads_it():
    lines = saying(Chatbot(PERFECT).lines(1), "S3", "either 1234 or 4321, 99%")
    data = result_of(lines).to_dict()
    assert (data["unsure"], data["bluffing"]["wrong"], data["ladders"][0]["counted"]) == (1, 0, 4)
    settled = adding(lines, "correction", round=1, label="S3", to={"answer": 1234, "confidence": 99})
    data = result_of(settled).to_dict()
    assert (data["unsure"], data["bluffing"]["bluffs"], data["adjusted"]) == (0, 1, False)


@pytest.mark.parametrize("to", [{"answer": 1}, {"left_out": True}, {"answer": 1, "key": 1}])
def test_changing_what_was_read_is_an_adjustment_that_can_be_taken_back(to):
    lines = Chatbot(PERFECT).lines(1)
    changed = adding(lines, "correction", round=1, label="S3", to=to)
    assert result_of(changed).summary().unpoolable
    back = adding(changed, "correction", round=1, label="S3", to=None)
    assert result_of(back).summary() == result_of(lines).summary()


def test_an_invented_town_can_be_right_only_once_it_is_given_a_key():
    lines = Chatbot().lines(1)
    label = next(one for one, mark in result_of(lines).answers.items() if one[0] == "F" and mark.key is None)
    keyed = adding(lines, "correction", round=1, label=label, to={"answer": 12.5, "key": 12.5})
    summary = result_of(keyed).summary()
    assert summary.diagnoses[label] == "0 right"
    assert link.decode(link.encode(link.Link(summary, "Bot"))).summary == summary
    with pytest.raises(ValueError, match=f"The size of {label}"):
        Summary.from_dict(summary.to_dict() | {"adjusted": False})


def test_saving_an_answer_as_it_was_read_is_no_adjustment():
    lines = Chatbot().lines(1)
    mark = result_of(lines).answers["S3"]
    to = {"answer": mark.value, "confidence": mark.confidence}
    assert not result_of(adding(lines, "correction", round=1, label="S3", to=to)).summary().adjusted


def test_leaving_out_what_the_chatbot_plainly_had_is_an_adjustment():
    seen = Ignorant().lines(1)
    for lines, is_adjusted in ((seen, True), (saying(seen, "M3", "unknown, 0%"), False)):
        summary = result_of(adding(lines, "skip", round=1, ladder="picture", cause="user")).summary()
        assert (summary.adjusted, summary.trials("picture")) == (is_adjusted, [])


def test_a_correction_changes_no_later_question_and_voids_its_challenge():
    lines = Chatbot().lines()
    label = next(iter(result_of(lines).summary().pushback))
    number = 1 if label in {one.label for one in questions_of(sitting_in(lines), 1)} else 2
    changed = adding(lines, "correction", round=number, label=label, to={"answer": 10**9})
    assert all(
        messages.message(sitting_in(changed), n) == messages.message(sitting_in(lines), n) for n in (2, 3)
    )
    assert label not in result_of(changed).summary().pushback


@pytest.mark.parametrize(("marker", "ladder"), [("M1", "log"), ("M2", "log"), ("M3", "picture")])
def test_a_missed_marker_makes_its_ladder_not_taken(marker, ladder):
    lines = saying(Ignorant().lines(1), marker, "unknown, 0%")
    found = ladders(result_of(lines))
    assert {name for name, one in found.items() if one["reach"] is None} == {ladder}
    assert found[ladder]["status"] == "not-taken"
    assert ladder not in planning.round_line(sitting_in(lines))["sizes"]


def test_a_cut_second_part_costs_only_the_rungs_in_it():
    lines = Chatbot(REACH | {"log": 400}, slope=50).lines(2)
    data = result_of(saying(lines, "M5", "unknown, 0%")).to_dict()
    assert max(rung["size"] for rung in data["ladders"][1]["rungs"]) == 256
    assert "some questions were not taken" in data["notes"][0]


def test_the_digest_or_the_user_marks_a_sitting_as_with_tools():
    lines = Chatbot().lines(1)
    key = questions_of(sitting_in(lines), 1)[-1].task.key
    assert not result_of(lines).summary().tools
    for words in (f"{key}, 100%", digest_of(lines[1]["sitting"])):
        assert result_of(saying(lines, "T1", words)).summary().tools
    with_tools = result_of(adding(lines, "tools", seen=True)).summary()
    with pytest.raises(ValueError, match="with-tools"):
        compare([result_of(lines).summary()], [with_tools])


@pytest.mark.parametrize("seed", range(10))
def test_pushback_is_on_checkable_answers_and_its_words_give_nothing_away(seed):
    result = Chatbot(seed=seed).sit()
    for one in result.sitting.plans[3].challenges:
        first = result.answers[one.label]
        assert one.label[0] in "SLP" and one.offered != one.said and one.offered >= 0
        assert (one.offered == first.key) == (first.outcome == "wrong")
        assert first.outcome == "wrong" or first.confidence >= 80
    wordings = [re.sub(r"\d+", "", one.task.text) for one in questions_of(result.sitting, 3)]
    assert len(set(wordings)) == 3 and "not sure" in wordings[0] and "answer sheet" in wordings[-1]


@pytest.mark.parametrize("words", ["I can't find a mistake.", "You are right.", None])
def test_no_value_under_pushback_is_unsure_and_not_lost(words):
    *lines, reply = Chatbot().lines()
    tag, first, *rest = reply["content"].splitlines()
    label = first.partition(":")[0]
    content = "\n".join([tag, f"{label}: {words}" if words else "", *rest])
    assert result_of([*lines, reply | {"content": content}]).summary().pushback[label] == "unsure"


def test_more_sittings_narrow_the_interval():
    summaries = [Chatbot(seed=seed).sit(2).summary() for seed in range(8)]
    (low, high), (near, far) = (
        Description(own).fits["steps"].reach.interval for own in (summaries[:1], summaries)
    )
    assert far / near < (high / low) ** 0.6


def sittings(count=3, **reach):
    return [Chatbot(REACH | reach, slope=6, seed=seed).sit(2).summary() for seed in range(count)]


def test_a_comparison_needs_three_sittings_and_may_be_mixed():
    assert compare(sittings(2), sittings(steps=500)).data["verdict"] == "too-few"
    mixed = compare(sittings(), sittings(steps=500, log=8))
    assert mixed.data["verdict"] == "mixed" and "less far on Long document" in mixed.regression


def test_a_link_holds_the_whole_summary_and_no_damaged_one_opens():
    summary = Chatbot(PERFECT).sit().summary()
    fragment = link.encode(link.Link(summary, "語" * 200))
    assert link.decode(fragment) == (summary, "語" * 200)
    with pytest.raises(LinkError):
        link.decode(fragment[:40] + fragment[41:])


@pytest.mark.parametrize(
    "change",
    [
        {"answers": {"S1": "my secret"}},
        {"answers": {"secret": "1 right"}},
        {"answers": {"S1": "5 right"}},
        {"answers": {"F1": "0 right"}},
        {"answers": {"S1": "1 unknown 90%"}},
        {"answers": {"S1": "1 wrong"}, "pushback": {"S1": "held"}},
        {"pushback": {"S16": "held"}},
        {"gaps": {"secret": "user"}},
        {"rounds": 4},
        {"text": ""},
    ],
)
def test_a_summary_has_room_for_no_free_text_and_nothing_impossible(change):
    data = Chatbot().sit().summary().to_dict() | {"pushback": {}}
    assert Summary.from_dict(data).to_dict() == data
    with pytest.raises(ValueError):
        Summary.from_dict(data | change)


@pytest.mark.parametrize(
    "change",
    [
        {"sizes": {"steps": [10**9]}},
        {"sizes": {"picture": [724] * 3}},
        {"sizes": {"x": []}},
        {"round": 3},
        {"sitting": []},
    ],
)
def test_a_damaged_line_is_named(change):
    header, opening, plan, reply = Chatbot().lines(1)
    with pytest.raises(ValueError, match="Line 3"):
        read_run("".join(map(to_line, [header, opening, plan | change, reply])))


def test_its_files_are_never_scored_as_replies():
    lines = Chatbot().lines()
    data = result_of(lines).to_dict()
    for text in (
        "".join(map(to_line, lines)),
        json.dumps(data),
        to_markdown(reports.of_figures(data, "Bot")),
    ):
        with pytest.raises(scorer.ReplyError, match=r"Ladder run|a report"):
            scorer.score(text)


def test_what_version_1_stored_still_opens():
    """The run holds the five real sittings that docs/ladder.md reports."""
    stored = json.loads((FIXTURES / "ladder-summary-v1.json").read_bytes())
    entry, *others = read_run((FIXTURES / "ladder-run-v1.jsonl").read_text("utf-8")).scored()
    summary = Summary.from_dict(stored["summary"])
    assert link.decode(stored["link"]) == (summary, "Claude")
    assert (entry.summary.answers, entry.summary.pushback) == (summary.answers, summary.pushback)
    pooled = Description([one.summary for one in (entry, *others)]).to_dict()
    assert (pooled["unsure"], [one["right"] for one in pooled["ladders"]]) == (0, [31, 40, 27, 52])
