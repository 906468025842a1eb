"""TDB on the Compare page. Every chatbot gets the same form in one round."""

import json
from collections.abc import Sequence
from typing import Any

from scorer.core import checks
from scorer.core.errors import ReplyError
from scorer.core.instrument import Entry
from scorer.core.json_lines import Json
from scorer.tdb.definition import definition
from scorer.tdb.forms import codes, form_of, in_version_of, new_form
from scorer.tdb.replies import only_reply_in
from scorer.tdb.scoring import notices, score

LEVELS = [level for level in codes.LEVELS if level != "adaptive"]
_PROVISIONAL = ", so the grade is provisional"  # here it gets no grade until it is whole


def settled(level: Any) -> Json:
    return {"level": checks.choice(level, "The level", LEVELS), "version": definition()["version"]}


def draw(test: str, like: str | None) -> str:
    return in_version_of(new_form(_chosen(test)["level"]), like)


def prompts(test: str, form: str) -> list[str]:
    return [form_of(form, _chosen(test)["version"]).prompt]


def taken(test: str, form: str, message: int, text: str, is_whole: bool) -> str:
    result = score(text, form, whole=is_whole, instrument_version=_chosen(test)["version"])
    if not result.complete:
        gaps = [] if is_whole else [one for one in result.notices if one.id in notices.OF_GAPS]
        if not gaps:
            raise ReplyError("unread", " ".join(one.message for one in result.notices))
        raise ReplyError(
            "cut-off" if gaps[0].id == "cut-off" else "incomplete", gaps[0].message.replace(_PROVISIONAL, "")
        )
    return only_reply_in(text).text


def entry(test: str, form: str, replies: Sequence[str]) -> Entry:
    result = score(replies[0], form, whole=True, instrument_version=_chosen(test)["version"])
    return Entry(result.summary(), result, replies[0])


def _chosen(test: str) -> Json:
    return dict(checks.keys(json.loads(test), "Its test", ["level", "version"]))
