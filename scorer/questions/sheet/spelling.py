"""How a file spells its numbers and dates. What one answer leaves open, the others may settle."""

import re
from collections.abc import Sequence

_NUMBER = re.compile(r"(?<![\w.,])\d+(?:[.,]\d+|[ '’\u202f]\d{3}(?!\d))*(?![\d.,]*\d)")
_IS_AN_AMOUNT = re.compile(
    r"(?:[a-z~≈]+ )?[^\w]{0,3}\d[\d.,'’\u202f ]*[^\d,;|]{0,24}(?:(?:±|\+/?-)[^;|]{1,20})?"
)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = {
    ".": re.compile(r"\d+\.\d+|[1-9]\d{0,2}(?:(?:,\d\d)*,\d{3}|[ '’\u202f]\d{3})+(?:\.\d+)?"),
    ",": re.compile(r"\d+,\d+|[1-9]\d{0,2}(?:[. '’\u202f]\d{3})+(?:,\d+)?"),
}
_NEGATIVE = re.compile(r"\((\d[\d.,]*)\)|(\d[\d.,]*)-")  # as accountants write one
_MIDNIGHT = re.compile(r"[ T](?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? ?AM)(?:Z|\+00:?00)?$", re.IGNORECASE)
_DATE = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})")
_SHORT_YEAR = re.compile(r"\d\d?([-/])(?:\d\d?|[A-Za-z]{3})\1\d\d|\d\d\.\d\d\.\d\d|[A-Z][a-z]{2}-\d\d")


class Spelling:
    def __init__(self, answers: Sequence[str], separator: str) -> None:
        numbers = [number for one in answers if _is_an_amount(one) for number in _NUMBER.findall(one)]
        self._decimal_signs = {signs[0] for number in numbers if len(signs := _decimal_signs(number)) == 1}
        self._separator = separator
        dates = filter(None, (_DATE.fullmatch(_MIDNIGHT.sub("", one)) for one in answers))
        parts = [(int(one[1]), int(one[3])) for one in dates]
        self._day_first = {first > 12 for first, second in parts if (first > 12) != (second > 12)}

    def plain(self, answer: str) -> tuple[str, list[str]]:
        """With a decimal point and an ISO date, and a note on any guess. Raises ValueError."""
        if negative := _NEGATIVE.fullmatch(answer):
            answer = f"-{negative[1] or negative[2]}"
        bare = _MIDNIGHT.sub("", answer)
        if date := _DATE.fullmatch(bare):
            return self._date(date), []
        if _SHORT_YEAR.fullmatch(bare):
            raise ValueError(
                f"{answer} looks like a date with no century. Write it as in 20 July 1969, "
                "or write “words” as its check."
            )
        if re.fullmatch(r"\d{4}-\d\d-\d\d", bare) or not _is_an_amount(answer):
            return bare if bare[:4].isdigit() else answer, []
        notes: list[str] = []
        return _NUMBER.sub(lambda number: self._number(number[0], answer, notes), answer), notes

    def _date(self, date: re.Match[str]) -> str:
        first, second = int(date[1]), int(date[3])
        if first != second and max(first, second) <= 12 and len(self._day_first) != 1:
            return date[0]  # which the check refuses
        is_day_first = first > 12 or (second <= 12 and self._day_first == {True})
        day, month = (first, second) if is_day_first else (second, first)
        return f"{date[4]}-{month:02}-{day:02}"

    def _number(self, number: str, answer: str, notes: list[str]) -> str:
        signs = _decimal_signs(number)
        if not signs:
            return number  # such as a version, 1.2.3
        if len(signs) > 1 and _EITHER_WAY.fullmatch(number):
            signs = ["."] if "$" in answer or "£" in answer else list(self._decimal_signs)
            # A spreadsheet drops a decimal's last zeros, so "1.200" is likelier a thousand and more.
            is_suspect = self._separator == ";" or ("." in number and number.endswith("0"))
            if len(signs) > 1 or (not signs and is_suspect):
                whole = re.sub(r"\D", "", number)
                raise ValueError(
                    f"{number} could be {whole} or {number.replace(',', '.')}. Write it as {whole}, "
                    f"or with one more decimal: {number}0."
                )
            if not signs:
                signs = ["."]
                notes += [f"{number} is read in the English way, with a point for decimals."] * (
                    self._separator != ","
                )
        whole, point, decimals = number.partition(signs[0])
        return re.sub(r"\D", "", whole) + "." * len(point) + decimals


def _is_an_amount(answer: str) -> bool:
    return _IS_AN_AMOUNT.fullmatch(answer) is not None


def _decimal_signs(number: str) -> list[str]:
    """Those under which it is well spelled."""
    return [sign for sign, shape in _GROUPED.items() if shape.fullmatch(number)]
