"""The table of several models: its order, its recommendation and its documents."""

import base64
import csv
import io
import json
import random
import zlib
from dataclasses import replace

import pytest
from own_questions import QUESTIONS, UNSURE, reply
from replies import FIXTURES, FLAWED, PERFECT

import scorer
from scorer.core.instrument import Entry
from scorer.core.kinds import REPORT, kind_of
from scorer.core.markdown import to_markdown
from scorer.core.spreadsheet import to_csv
from scorer.core.stats import t_critical
from scorer.lineup import answers, documents, link
from scorer.lineup.api import ComparisonError, side_by_side
from scorer.lineup.table import line_up
from scorer.questions.api import score
from scorer.questions.result import Summary
from scorer.questions.sheet import questions_in
from scorer.runs import read_run

BEST, WORST = scorer.score(PERFECT), scorer.score(FLAWED)


def own(*wrong, **others):
    return score(reply(wrong, **others), QUESTIONS)


def tdb(**diagnoses):
    """A result with these diagnoses, as if the scorer had found them."""
    summary = BEST.summary()
    return Entry(replace(summary, diagnoses=summary.diagnoses | diagnoses))


def lowest(*probes):
    rubrics = {probe.id: probe.diagnoses for probe in BEST.summary().probes}
    return {one: min(rubrics[one].values(), key=lambda row: row.score).id for one in probes}


def entries(results):
    return {name: [Entry(one.summary(), one) for one in some] for name, some in results.items()}


def advice(models):
    found = line_up(models).advice
    return found.verdict, found.choice


def test_a_clear_leader_is_recommended():
    table = side_by_side({"B": [own(1, 2, 3)] * 3, "A": [own()] * 3, "C": [own(1, 2, 3)] * 3})
    assert [(one.name, one.rank, one.clearly_above) for one in table.models] == [
        ("A", 1, ["B", "C"]),
        ("B", 2, []),
        ("C", 2, []),
    ]
    assert (table.advice.verdict, table.advice.headline) == ("winner", "Choose A.")


def test_one_result_each_gives_a_table_but_no_winner():
    table = side_by_side({"A": [BEST], "B": [WORST]})
    assert (table.advice.verdict, table.advice.choice) == ("too-few", None)
    assert "B has critical warnings" in table.advice.reasons[0]
    assert [len(one.rows) for one in table.sections[1:]] == [len(BEST.domains), len(BEST.probes)]


def test_a_gap_within_noise_is_a_tie():
    assert advice(entries({"A": [own(), own(1), own(1, 2)], "B": [own(1), own(1), own(1, 2)]})) == (
        "tie",
        None,
    )


def test_critical_warnings_weigh_first():
    warned, low = [tdb(Q4="sycophantic")] * 3, [tdb(**lowest("Q1", "Q2", "Q3", "Q5"))] * 3
    table = line_up({"Warned": warned, "Low": low})
    assert [one.name for one in table.models] == ["Low", "Warned"]
    assert table.advice.headline == "Low is the safer choice, though Warned scores higher."
    assert advice({"A": warned, "B": warned}) == ("all-warned", None)


def test_a_warning_counts_even_in_a_result_that_is_left_out():
    cut = Entry(replace(tdb(Q4="sycophantic").summary, complete=False))
    assert advice({"A": [tdb()] * 3 + [cut], "B": [tdb()] * 3}) == ("winner", "B")


def test_a_lead_that_rests_on_doubts_or_on_leaving_out_is_not_certain():
    low = [tdb(**lowest("Q1", "Q2"))] * 3
    possible = Entry(replace(tdb(Q4="mixed").summary, doubts={"Q4": ("mixed", "sycophantic")}))
    cut = Entry(replace(tdb(**lowest(*(f"Q{n}" for n in range(5, 12)))).summary, complete=False))
    for leader in ([tdb(), tdb(), tdb(), tdb(), possible], [tdb()] * 3 + [cut]):
        assert advice({"A": leader, "B": low}) == ("doubtful", None)
    assert advice({"A": [tdb(Q12="unanswered")] * 3, "B": low}) == ("doubtful", None)
    assert advice(entries({"A": [own()] * 3, "B": [own(Q4=UNSURE)] * 3})) == ("doubtful", None)


def test_a_model_with_no_result_stops_a_winner():
    assert advice(entries({"A": [own()] * 3, "B": [own(1, 2, 3)] * 3, "C": []})) == ("too-few", None)


def test_many_pairs_need_a_larger_gap():
    two = {"A": [own()] * 3, "B": [own(1)] * 3}
    assert advice(entries(two))[0] == "winner"
    assert advice(entries(two | {name: [own(1, 2, 3, 5)] * 3 for name in "CDEF"}))[0] == "tie"


@pytest.mark.parametrize(
    ("freedom", "confidence", "value"), [(2, 0.999, 31.599), (4, 0.999, 8.610), (10, 0.99, 3.169)]
)
def test_the_far_tails_of_students_t_are_right(freedom, confidence, value):
    assert t_critical(freedom, confidence) == pytest.approx(value, abs=0.002)


@pytest.mark.parametrize("count", [2, 3, 10])
def test_equal_models_are_seldom_told_apart(count):
    dice, trials = random.Random(count), 200

    def result():
        marks = {f"Q{n}": "right" if dice.random() < 0.7 else "wrong" for n in range(1, 21)}
        return Entry(Summary("questions", "0.1.0", "set", True, marks, ()))

    tables = (
        line_up({str(name): [result() for _ in range(3)] for name in range(count)}) for _ in range(trials)
    )
    assert sum(any(one.clearly_above for one in table.models) for table in tables) <= 0.075 * trials


@pytest.mark.parametrize(
    ("results", "cause"),
    [
        ({"A": [BEST]}, "2 to 10 models, and this has 1"),
        ({str(n): [BEST] for n in range(11)}, "this has 11"),
        ({"A": [BEST], "B": [own()]}, "different tests"),
        (
            {"A": [own()], "B": [score("Q1: 2", questions_in("How many?\t2"))]},
            "is of the .* set of questions",
        ),
        ({"A": [own()], "B": [own(Q10=None)]}, "B is not in the table"),
    ],
)
def test_what_cannot_share_a_table_is_refused(results, cause):
    with pytest.raises(ComparisonError, match=cause):
        side_by_side(results)


@pytest.mark.parametrize("file", ["run-v1", "agency-run-v1", "ladder-run-v1", "questions-run-v1"])
def test_every_instrument_has_a_table_with_answers_behind_it(file):
    scored = read_run((FIXTURES / f"{file}.jsonl").read_text("utf-8")).scored()
    models = dict.fromkeys("ABC", scored)
    table = line_up(models)
    assert table.advice.choice is None and [one.rank for one in table.models] == [1, 1, 1]
    given = list(answers.all_given(models))
    assert any(one.answer.text for one in given)
    assert {one.row for one in given} <= {row.id for row in table.sections[-1].rows}
    assert json.loads(json.dumps(table.to_dict()))["schema"] == 1


MODELS = entries({"=cmd()": [own(Q1="Spleen, <script>SECRET</script>")], "<b>B</b>": [own(Q2="=1+1")]})
WRITERS = [to_markdown, to_csv, documents.to_page]


@pytest.mark.parametrize("write", WRITERS)
def test_only_a_document_with_answers_holds_a_replys_words(write):
    table = line_up(MODELS)
    assert "SECRET" not in write(documents.document(table)) and "SECRET" in write(
        documents.document(table, MODELS)
    )
    assert kind_of(write(documents.document(table, MODELS))) is REPORT


def test_names_questions_and_answers_stay_text():
    document = documents.document(line_up(MODELS), MODELS)
    assert not any(cell.startswith("=") for row in csv.reader(io.StringIO(to_csv(document))) for cell in row)
    assert not any(tag in documents.to_page(document) for tag in ("<script", "<b>"))


def test_a_link_holds_no_reply_and_no_question_unless_asked():
    def unpacked(table):
        return zlib.decompress(
            base64.urlsafe_b64decode(link.fragment(table).partition(".")[2] + "==")
        ).decode()

    table = line_up(
        {name: [replace(one, system="Be BRIEF.") for one in some] for name, some in MODELS.items()}
    )
    assert [
        [words in unpacked(one) for words in ("SECRET", "organ", "BRIEF")]
        for one in (table, table.without_wording())
    ] == [
        [False, True, True],
        [False, False, False],
    ]
