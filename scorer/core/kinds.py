"""The kinds of thing that TDB Scorer stores: how each is known, and how an earlier version of it opens."""

import re
import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from scorer.core import checks, json_lines, registry
from scorer.core.errors import ReplyError
from scorer.core.json_lines import Json


def member(key: str, value: str = "") -> re.Pattern[str]:
    """In JSON or in Python's notation, but not escaped: that is inside the text of some reply."""
    quote = "[\"'“”]"
    return re.compile(rf"{key}{quote}\s{{0,9}}:" + (rf"\s{{0,9}}{quote}{value}{quote}" if value else ""))


@dataclass(frozen=True, eq=False)
class Kind:
    name: str  # with its article
    cure: str = ""  # what to do with one that was given in the wrong place
    instrument: str = ""
    format: str = ""  # a file says this of itself, under the key "format"
    mark: re.Pattern[str] | None = None  # for one that does not; it survives reformatting and damage
    migrations: tuple[Callable[[Json], Json], ...] = ()  # the first turns version 1 into 2, and so on

    @property
    def head(self) -> Json:
        """The keys that a new one starts with."""
        return ({"format": self.format} if self.format else {}) | {"schema": len(self.migrations) + 1}

    @property
    def is_run(self) -> bool:
        return bool(self.instrument and self.format)

    def opened(self, data: Any, version_key: str = "schema") -> Json:
        """What it holds, in today's version and without its head. Raises ValueError."""
        try:
            version = checks.keys(data, "It", [version_key], strict=False)[version_key]
            if self.format:
                checks.choice(data.get("format"), "Its format", [self.format])
            if type(version) is not int or version < 1:
                raise ValueError(f"Its {version_key} cannot be {reprlib.repr(version)}.")
        except ValueError as error:
            raise ValueError(f"This is not {self.name}. {error}") from None
        if version > self.head["schema"]:
            raise ValueError(
                f"This is {self.name} that has {version_key} {reprlib.repr(version)}, "
                "which needs a newer TDB Scorer. Update it, or reload the page."
            )
        content = {key: value for key, value in data.items() if key not in (version_key, *self.head)}
        for migrate in self.migrations[version - 1 :]:
            content = migrate(content)
        return content

    def refusal(self, wanted: str = "a chatbot's reply") -> ReplyError:
        return ReplyError("not-a-reply", f"This is {self.name}, not {wanted}. {self.cure}")

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return self.mark or member("format", self.format)


HISTORY = Kind(
    "a history export",
    "Import it under History on the page, or give it to `tdb compare`.",
    format="tdb-history",
)
COMPARISON = Kind(
    "a comparison", "Open it on the Compare page, or give it to `tdb compare`.", format="tdb-comparison"
)
TABLE = Kind("a table")  # of several models; it is known as a report
COMPARED_BY = "Compared by TDB Scorer"
RUN_PIECE = Kind(
    "a piece of a run file, without its first line", "Give the whole run file.", mark=member("prompt_cut")
)
REPORT = Kind(
    "a report that TDB Scorer wrote",
    "Give the replies that it was made from, or the run file itself.",
    mark=member("scorer_versions?"),
)
_CSV_HEADER = re.compile(r"""(?:instrument_version|form)"?[,;\t|]"?scorer_version""")
_JUNIT = '<testsuites name="TDB Scorer'
_INSIDE_A_STRING = re.compile(r'instrument_version\\+"')  # our JSON, encoded once more
_TOP = 500  # characters: room for a comment and a fence


def kind_of(text: str) -> Kind | None:
    """None for anything that we did not write. Each instrument adds its own, in its module `kinds`."""
    cards = [registry.part(one, "kinds") for one in registry.PACKAGES]
    # The first that fits decides, as a history holds runs and results.
    kinds = [HISTORY, COMPARISON, RUN_PIECE, *(kind for card in cards for kind in card.KINDS), REPORT]
    for kind in sorted(kinds, key=lambda kind: not kind.format):
        if kind.pattern.search(text):
            return kind
    # A plain search first, since the pattern takes a second on a large export.
    if _JUNIT in text or ("scorer_version" in text and _CSV_HEADER.search(text)):
        return REPORT
    if json_lines.opens_a_line(text[:_TOP]):
        return None  # a chat's export may well quote a report
    is_report = (
        COMPARED_BY in text or _INSIDE_A_STRING.search(text) or any(card.is_report(text) for card in cards)
    )
    return REPORT if is_report else None
