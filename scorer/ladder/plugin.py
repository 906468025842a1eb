"""The Ladder, as the registry gives it out. A sitting grows round by round, so it is saved as its run."""

from collections.abc import Sequence

from scorer.core.comparison import ComparisonReport
from scorer.core.instrument import Entry, Instrument
from scorer.ladder.comparison import compare
from scorer.ladder.run import Run


class Ladder:
    start_run = staticmethod(Run.start)

    def compare(self, before: Sequence[Entry], after: Sequence[Entry]) -> ComparisonReport:
        return compare([one.summary for one in before], [one.summary for one in after])


INSTRUMENT: Instrument = Ladder()
