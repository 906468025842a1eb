"""The rows of a CSV, a TSV or pasted cells, each with its question, its answer and its check."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorer.core.digests import letters
from scorer.core.words import clipped, listed
from scorer.questions.question import QuestionsError

_SEPARATORS = "\t;,|"
_NAMES = {
    "question": "question questions questiontext q prompt prompts input query problem ask",
    "answer": """answer answers a expected expectedanswer expectedoutput expectedresponse expectedresult
        correct correctanswer rightanswer modelanswer ideal idealanswer reference referenceanswer target
        solution key answerkey groundtruth gold truth output response""",
    "kind": "check kind type checktype kindofcheck typeofcheck answertype match marking",
}
_EXPECTED = re.compile(r"__expected\d*", re.IGNORECASE)  # promptfoo's
_ASIDE = re.compile(r"\(.*\)")
_RULE = re.compile(r"[\s|:-]*|```\w*")  # Markdown's, under a table's head or around it
_TOTAL = re.compile(r"(?:grand |sub-?)?(?:totals?|sum|average|count):?", re.IGNORECASE)
_HEADER_WITHIN = 30  # rows
_NO_HEADER = (
    "No columns of questions and answers were found. Put “question” and “answer” above them, "
    "and part the cells with tabs, commas or semicolons."
)

Cells = list[str]


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet counts
    question: str
    answer: str
    kind: str
    expected: Sequence[str] = ()
    fault: str = ""


@dataclass(frozen=True)
class Table:
    separator: str
    rows: Sequence[Row]
    notes: Sequence[str] = ()


def table_in(text: str) -> Table:
    """Raises QuestionsError."""
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise QuestionsError("It is empty. Give a row for each question, with its answer beside it.")
    for separator in _SEPARATORS:
        for number, cells in _rows(text, separator, _HEADER_WITHIN):
            if columns := _columns(cells):
                return _under_header(_rows(text, separator), separator, number, cells, columns)
    return _without_header(text)


def _rows(text: str, separator: str, most: int | None = None) -> Iterator[tuple[int, Cells]]:
    """Those that hold anything. With `most`, only the first ones, and damage only ends them."""
    # Copied cells are quoted only where they hold a line break, so any other quotation mark is text.
    is_quoted = separator != "\t" or not any(map(_is_bare_quotation, re.split(r"[\t\r\n]", text)))
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        strict=True,
    )
    number = 0
    while most is None or number < most:
        number += 1
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            if most is None:
                raise QuestionsError(
                    f"Row {number} cannot be read ({error}). A cell that starts with a quotation mark "
                    "must end with one, and any inside it must be doubled."
                ) from None
        else:
            if not _RULE.fullmatch("".join(cells)):
                yield number, cells


def _is_bare_quotation(cell: str) -> bool:
    return re.match(r'"(?:[^"]|"")*+" *[^ "]', cell) is not None


def _columns(cells: Cells) -> dict[str, int] | None:
    """Where each is, if this row is a header. Of several names that fit, the plainest wins."""
    names = [letters(_ASIDE.sub("", cell)) if not cell.startswith("__") else "" for cell in cells]
    found = {}
    for column, known in _NAMES.items():
        if name := next((one for one in known.split() if one in names), None):
            found[column] = names.index(name)
    if any(map(_EXPECTED.fullmatch, cells)):
        others = [place for place, name in enumerate(names) if name]
        if "question" not in found and len(others) != 1:
            raise QuestionsError("It has promptfoo's __expected, but no column that is named “question”.")
        return {"question": found.get("question", others[0])}
    if not found.keys() >= {"question", "answer"}:
        return None
    if twice := next((cells[place] for place in found.values() if names.count(names[place]) > 1), None):
        raise QuestionsError(f"Two columns are named “{twice}”. Rename one.")
    return found


def _under_header(
    rows: Iterator[tuple[int, Cells]], separator: str, top: int, header: Cells, columns: dict[str, int]
) -> Table:
    expected = [place for place, name in enumerate(header) if _EXPECTED.fullmatch(name)]
    width = max(place for place, name in enumerate(header) if name) + 1
    found, notes = [], []
    for number, cells in rows:
        if number <= top or cells == header:
            continue
        padded = [*cells, *[""] * width]
        question, answer, kind = (padded[columns[name]] if name in columns else "" for name in _NAMES)
        wanted = list(filter(None, (padded[place] for place in expected)))
        fault = _overflow(cells[width:], separator)
        if _TOTAL.fullmatch(question):
            notes.append(f"Row {number} is left out, as it looks like a total and no question.")
        elif question or answer or wanted:
            found.append(Row(number, question, answer, kind, wanted, fault))
    if not found:
        raise QuestionsError("It has a header, but no questions under it.")
    unused = [
        f"“{clipped(name, 30)}”"
        for place, name in enumerate(header)
        if name and place not in (*columns.values(), *expected)
    ]
    return Table(separator, found, [f"Columns that are not used: {listed(unused)}."] * bool(unused) + notes)


def _overflow(extra: Cells, separator: str) -> str:
    if not any(extra):
        return ""
    cure = (
        "Name that column."
        if separator == "\t"
        else f"Put quotation marks around a cell that holds a “{separator}”."
    )
    return f"It has more cells than the header. {cure}"


def _without_header(text: str) -> Table:
    """Only where every row has its two or three cells, and the first is plainly a question and no header."""
    for separator in _SEPARATORS:
        if separator in (text if separator == "\t" else text.lstrip().partition("\n")[0]):
            rows = list(_rows(text, separator))
            if all(len(cells) > 2 and cells[0].lstrip("Qq").rstrip(".").isdigit() for _, cells in rows):
                rows = [(number, cells[1:]) for number, cells in rows]  # they are numbered
            if (
                rows
                and all(len(cells) >= 2 and not any(cells[3:]) for _, cells in rows)
                and _is_a_question(rows[0][1][0])
            ):
                found = [Row(number, cells[0], cells[1], "".join(cells[2:])) for number, cells in rows]
                return Table(
                    separator, found, ["There is no header, so the first column is taken as the questions."]
                )
    raise QuestionsError(_NO_HEADER)


def _is_a_question(cell: str) -> bool:
    return "?" in cell or len(cell.split()) > 3
