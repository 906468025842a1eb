"""Results as JUnit's XML, which CI systems show as tests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorer.core.html import escaped


@dataclass(frozen=True)
class Case:
    name: str
    failure: str = ""
    doubt: str = ""  # it is shown as skipped, since it neither passed nor failed


@dataclass(frozen=True)
class Suite:
    name: str
    cases: Sequence[Case]


def to_junit(suites: Sequence[Suite]) -> str:
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<testsuites name="TDB Scorer" {_counts(one for suite in suites for one in suite.cases)}>',
    ]
    for suite in suites:
        lines.append(f'<testsuite name="{_text(suite.name)}" {_counts(suite.cases)}>')
        for case in suite.cases:
            tag, why = ("failure", _text(case.failure)) if case.failure else ("skipped", _text(case.doubt))
            inside = f'<{tag} message="{why}">{why}</{tag}>' if why else ""
            lines.append(
                f'<testcase classname="{_text(suite.name)}" name="{_text(case.name)}">{inside}</testcase>'
            )
        lines.append("</testsuite>")
    return "\n".join([*lines, "</testsuites>\n"])


def _counts(cases: Iterable[Case]) -> str:
    ends = ["failure" if one.failure else "skipped" if one.doubt else "" for one in cases]
    return (
        f'tests="{len(ends)}" failures="{ends.count("failure")}" errors="0" skipped="{ends.count("skipped")}"'
    )


def _text(text: str) -> str:
    allowed = text.replace("\ufffe", "").replace("\uffff", "")  # XML bars those two
    return escaped(allowed).replace('"', "&#34;")
