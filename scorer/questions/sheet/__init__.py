"""From a spreadsheet's text to questions."""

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


def questions_in(text: str) -> Questions:
    """Raises QuestionsError, which names each row that is at fault."""
    if len(text) > MAX_CHARACTERS:
        raise QuestionsError(f"This is over the limit of {MAX_CHARACTERS:,} characters.")
    if (kind := kind_of(text)) and (kind.format or kind.instrument):
        raise QuestionsError(str(kind.refusal("a list of questions")))
    table = table_in(text)
    if len(table.rows) > MOST_QUESTIONS:
        raise QuestionsError(
            f"This has {len(table.rows):,} questions, and the limit is {MOST_QUESTIONS}. Split it."
        )
    spelling = Spelling([row.answer for row in table.rows], table.separator)
    questions, notes, faults = [], list(table.notes), []
    for row in table.rows:
        try:
            question, told = _question(row, spelling)
        except ValueError as error:
            faults.append(f"Row {row.number}: {error}")
        else:
            questions.append(question)
            notes += [f"Row {row.number}: {note}" for note in told]
    if faults:
        more = [f"And {len(faults) - _MOST_TOLD} more."] * (len(faults) > _MOST_TOLD)
        raise QuestionsError(" ".join([*faults[:_MOST_TOLD], *more]))
    return Questions(tuple(questions), tuple(notes))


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
    return _question(Row(0, row["question"], row["answer"], row["kind"]), Spelling([], "\t"))[0]
