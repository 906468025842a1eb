"""From a spreadsheet's text to questions."""

from dataclasses import dataclass

from scorer.core.json_lines import Json
from scorer.core.kinds import kind_of
from scorer.core.limits import MAX_CHARACTERS
from scorer.core.words import listed
from scorer.questions.question import MOST_QUESTIONS, Question, Questions, QuestionsError
from scorer.questions.sheet import cells, promptfoo
from scorer.questions.sheet.spelling import Spelling
from scorer.questions.sheet.table import Row, table_in

WORKBOOK = (
    "This is not a text file. If it is a workbook, select its cells, copy them and paste them into the page, "
    "or save the sheet as CSV."
)
_MOST_TOLD = 5


@dataclass(frozen=True)
class Sheet:
    rows: list[Question | Row]  # a faulty one stays as it was written
    notes: list[str]
    faults: list[str]


def questions_in(text: str) -> Questions:
    """Raises QuestionsError, which names each row that is at fault."""
    sheet = sheet_in(text)
    if faults := sheet.faults:
        more = [f"And {len(faults) - _MOST_TOLD} more."] * (len(faults) > _MOST_TOLD)
        raise QuestionsError(" ".join([*faults[:_MOST_TOLD], *more]))
    return Questions(tuple(one for one in sheet.rows if isinstance(one, Question)), tuple(sheet.notes))


def sheet_in(text: str) -> Sheet:
    """Raises QuestionsError for a text that has no table of questions."""
    if len(text) > MAX_CHARACTERS:
        raise QuestionsError(f"This is over the limit of {MAX_CHARACTERS:,} characters.")
    try:
        table = table_in(text)
    except QuestionsError:
        if kind := kind_of(text):
            raise QuestionsError(str(kind.refusal("a list of questions"))) from None
        raise
    if (count := len(table.rows)) > MOST_QUESTIONS:
        raise QuestionsError(f"This has {count:,} questions, and the limit is {MOST_QUESTIONS}. Split it.")
    spelling = Spelling([row.answer for row in table.rows], table.separator)
    sheet = Sheet([], list(table.notes), [])
    for row in table.rows:
        try:
            question, told = _question(row, spelling)
        except ValueError as error:
            sheet.rows.append(row)
            sheet.faults.append(f"Row {row.number}: {error}")
        else:
            sheet.rows.append(question)
            sheet.notes.extend(f"Row {row.number}: {note}" for note in told)
    return sheet


def _question(row: Row, spelling: Spelling) -> tuple[Question, list[str]]:
    if row.fault:
        raise ValueError(row.fault)
    question, answer, kind = (
        cells.text_of(row.question),
        cells.text_of(row.answer),
        cells.kind_named(row.kind),
    )
    if row.expected and not answer:
        answer, mapped, unknown = promptfoo.translate(list(map(cells.text_of, row.expected)))
        if unknown:
            names = listed(f"“{one}”" for one in unknown)
            return Question.of(question, answer, "person"), [
                f"promptfoo's {names} has no match here, so a person marks it."
            ]
        kind = kind or mapped
    answer, notes = (answer, []) if kind in ("words", "person") else spelling.plain(answer)
    if not kind:
        notes += cells.remarks(question, answer)
    return Question.of(question, answer, kind), notes


def typed_question(row: Json) -> Question:
    """One that was typed into the page, which shows how it is read. Raises ValueError."""
    kind = row["kind"] or ("" if row["answer"].strip() else "person")
    return _question(Row(0, row["question"].strip(), row["answer"].strip(), kind), Spelling([], "\t"))[0]
