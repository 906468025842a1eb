"""Files of questions, as spreadsheets save them and as people type them."""

import csv
import io

import pytest
from own_questions import QUESTIONS

from scorer.questions.api import QuestionsError, read_questions
from scorer.questions.page import sheets
from scorer.questions.sheet import questions_in

ROWS = [[one.question, one.answer] for one in QUESTIONS.questions]


def written(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def keys(text):
    return [(one.answer, one.kind) for one in questions_in(text).questions]


SAME = {
    "semicolons and decimal commas": written(
        [["Question", "Answer"], *([q, a.replace(".", ",")] for q, a in ROWS)], ";"
    ),
    "tabs": written([["PROMPT", "Expected answer"], *ROWS], "\t"),
    "copied cells with no header": written(ROWS, "\t"),
    "a title and empty rows": written(
        [["My quiz", ""], [], ["", ""], ["question", "answer"], *ROWS[:4], ["", ""], *ROWS[4:], []]
    ),
    "other columns, in another order": written(
        [["id", "Answer", "notes", "Question"], *([1, a, "x", q] for q, a in ROWS)]
    ),
    "a line that names the separator": "sep=;\n" + written([["question", "answer"], *ROWS], ";"),
    "numbered rows with no header": written([[number, *row] for number, row in enumerate(ROWS, 1)]),
    "a total": written([["question", "answer"], *ROWS, ["Total", "1236"]]),
    "a table in Markdown": "\n".join(
        ["```", "| question | answer |", "|---|---|", *(f"| {q} | {a} |" for q, a in ROWS), "```"]
    ),
    "our own export": sheets.METHODS["csv"](QUESTIONS.to_list()),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", SAME)
def test_a_file_as_it_is_really_saved_gives_the_same_set(name, encoding, tmp_path):
    (tmp_path / "sheet").write_bytes(SAME[name].lstrip("\ufeff").encode(encoding))
    assert read_questions(tmp_path / "sheet").id == QUESTIONS.id


def test_the_page_is_given_a_faulty_row_to_mend():
    opened = sheets.METHODS["open"]("question,answer\nWhen?,03/04/2025\nWrite a poem,\nHow many?,2")
    assert [one.partition(":")[0] for one in opened["faults"]] == ["Row 2", "Row 3"]
    assert [list(one) for one in sheets.METHODS["checks"](opened["rows"])] == [
        ["fault"],
        ["wanted"],
        ["wanted"],
    ]


def test_a_formula_stays_text_in_the_editors_export():
    assert "'=SUM(A1:A3)" in SAME["our own export"]


def test_one_answer_settles_the_spelling_of_another():
    assert keys("question;answer\nA?;1.200\nB?;0,125\nC?;(2,5)") == [
        ("1200", "number"),
        ("0.125", "number"),
        ("-2.5", "number"),
    ]
    assert keys("question,answer\nA?,01/02/2024\nB?,25/02/2024 00:00") == [
        ("2024-02-01", "date"),
        ("2024-02-25", "date"),
    ]


def test_a_copied_cell_may_hold_a_line_break_or_a_quotation():
    assert questions_in('"Which?\nA) x\nB) y"\tB\nHow many?\t2').questions[0].kind == "choice"
    assert (
        questions_in('"Carpe diem" means what?\tseize the day').questions[0].question
        == '"Carpe diem" means what?'
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("question;answer\nA?;1\nB?;1,200", "Row 3: 1,200 could be 1200 or 1.200"),
        ("question\tanswer\nA?\t1.200", "Row 2: 1.200 could be"),
        (
            "Title\n\nquestion,answer\nA?,01/02/2024",
            "Row 4: 01/02/2024 could have its day or its month first",
        ),
        ("question,answer\nA?,1/2/24", "Row 2: .* no century"),
        ("question,answer\nWhen was it?,45356", "Row 2: .* number for a date"),
        ("question,answer\nWhich, then?,tea", "Row 2: It has more cells"),
        ('question,answer\n"A?,1\nB?,2', "Row 2 cannot be read"),
        ("question,answer\n#NAME?,3", "Row 2: .*#NAME"),
        ("question,answer\n,3", "Row 2: It has an answer, but no question"),
        ("question,answer,type\nA?,3,maths", "Row 2: “maths” is no kind of check"),
        ("question,answer,answer\nA?,1,2", "Two columns"),
        ("Frage;Antwort\nWie viele?;3", "Put “question” and “answer” above them"),
        ("question,answer\n", "no questions under it"),
        ("", "empty"),
        ("question,answer\n" + "A?,1\n" * 201, "201 questions, and the limit is 200"),
        ("x" * 1_000_001, "over the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_ambiguous_or_faulty_is_named(text, cause):
    with pytest.raises(QuestionsError, match=cause):
        questions_in(text)


@pytest.mark.parametrize("start", [b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"])
def test_a_workbook_is_told_to_paste_its_cells(start, tmp_path):
    (tmp_path / "quiz.xlsx").write_bytes(start + bytes(range(256)) * 4)
    with pytest.raises(QuestionsError, match="paste them"):
        read_questions(tmp_path / "quiz.xlsx")


def test_promptfoos_assertions_are_read_or_named():
    rows = [
        "Paris",
        "icontains: 42",
        "contains-any: tea,coffee",
        "contains-all: salt,pepper",
        "not-contains: sorry",
    ]
    text = written(
        [["topic", "__expected"], *(["What?", one] for one in [*rows, "llm-rubric: is kind", "is-json"])]
    )
    assert keys(text) == [
        ("Paris", "words"),
        ("42", "number"),
        ("tea | coffee", "words"),
        ("salt; pepper", "words"),
        ("not: sorry", "words"),
        ("llm-rubric: is kind", "person"),
        ("is-json", "person"),
    ]
    first, second = questions_in(text).notes
    assert first.startswith("Row 7: promptfoo's “llm-rubric”") and second.startswith(
        "Row 8: promptfoo's “is-json”"
    )
    assert keys("question,__expected1,__expected2\nA?,contains: x1,not-icontains: y") == [
        ("x1; not: y", "words")
    ]
