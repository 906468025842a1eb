"""An assertion for promptfoo."""

from scorer.core.json_lines import Json
from scorer.integrations.graded import Path, graded


def grade(output: str, *, min_points: float, questions: Path | None = None, form: str | None = None) -> Json:
    """It passes with so many points and no critical warning. What a reply leaves out scores 0."""
    found = graded(output, questions, form, is_whole=False)
    also = "" if questions else ", and no critical warning"
    return {
        "pass": found.points >= min_points and not found.objection,
        "score": found.share,
        "reason": f"{found.reason} It needs {min_points:g} points{also}.",
        "namedScores": {"points": found.points},
    }
