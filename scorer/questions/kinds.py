"""What own questions store. Every page has this module, so that each can tell these files from replies."""

from scorer.core.kinds import Kind, member

NAME = "Own questions"
_CURE = "Open it on the Compare page, or give it to `tdb score`."
RUN = Kind("a run of your own questions", _CURE, "questions", "tdb-questions-run")
RESULT = Kind("a result of your own questions", _CURE, "questions", mark=member("instrument", "questions"))
SUMMARY = Kind("a summary")
KINDS = (RUN, RESULT)
SIGNATURE = "Marked by TDB Scorer"


def is_report(text: str) -> bool:
    return SIGNATURE in text
