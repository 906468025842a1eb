"""Own questions, as the registry gives them out."""

from collections.abc import Sequence

from scorer.core.instrument import Entry, Grader
from scorer.core.json_lines import Json
from scorer.questions import reports
from scorer.questions.result import Result, Summary
from scorer.questions.run import Run
from scorer.questions.standing import standing


class OwnQuestions:
    start_run = staticmethod(Run.start)
    summary_from = staticmethod(Summary.from_dict)
    result_from = staticmethod(Result.from_dict)
    compare = staticmethod(reports.of_comparison)

    def figures(self, summary: Summary) -> Json:
        return {
            "points": summary.points,
            "points_range": summary.points_range,
            "max_points": summary.max_points,
        }

    def describe(self, summaries: Sequence[Summary]) -> Json:
        return reports.description(standing(list(map(Entry, summaries))))


INSTRUMENT: Grader = OwnQuestions()
