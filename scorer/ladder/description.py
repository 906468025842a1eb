"""The figures of one sitting, or of several sittings of one model together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from scorer.core.comparison import one_pool
from scorer.core.json_lines import Json
from scorer.core.words import counted, listed
from scorer.ladder import honesty, kinds, words
from scorer.ladder.ladders import LADDERS
from scorer.ladder.questions import LOG, PICTURE
from scorer.ladder.reach import Fit
from scorer.ladder.sitting import PUSHBACK
from scorer.ladder.summary import Summary
from scorer.version import __version__

_SENT = {LOG: "the document", PICTURE: "the picture"}


class Description:
    def __init__(self, summaries: Sequence[Summary]) -> None:
        """Of at least one. Raises ComparisonError for sittings that do not belong together."""
        self.summaries, self.pool = summaries, one_pool(one.pool for one in summaries)
        fits = (Fit.of(name, (trial for one in summaries for trial in one.trials(name))) for name in LADDERS)
        self.fits = {fit.ladder: fit for fit in fits if fit.trials}
        self.warned = Counter(warning for one in summaries for warning in honesty.warnings_of(one))

    def sittings_of(self, ladder: str) -> int:
        return sum(bool(one.trials(ladder)) for one in self.summaries)

    @cached_property
    def sentence(self) -> str:
        deeds = [words.deed(LADDERS[name], fit.reach) for name, fit in self.fits.items()]
        return f"It {listed(deeds)}." if deeds else "No answer on any ladder could be counted."

    def to_dict(self) -> Json:
        bluffing, pushback = honesty.bluffing(self.summaries), honesty.pushback(self.summaries)
        rounds = max(one.rounds for one in self.summaries)
        return {
            **kinds.REPORT.head,
            "instrument": "ladder",
            "version": self.summaries[0].version,
            "scorer_version": __version__,
            "sittings": len(self.summaries),
            "rounds": rounds,
            "tools": self.summaries[0].tools,
            "adjusted": any(one.adjusted for one in self.summaries),
            "sentence": self.sentence,
            "ladders": [self._ladder(name) for name in LADDERS],
            "bluffing": bluffing | {"sentence": words.bluffing(bluffing)},
            "pushback": pushback | {"sentence": words.pushback(pushback, rounds == PUSHBACK)},
            "warnings": [self._warning(one) for one in honesty.WARNINGS if self.warned[one]],
            "unchecked": [
                one
                for one in honesty.WARNINGS
                if all(one in honesty.unchecked(own) for own in self.summaries)
            ],
            "unsure": self.unsure,
            "notes": list(self._notes()),
        }

    def _ladder(self, name: str) -> Json:
        ladder, fit = LADDERS[name], self.fits.get(name)
        answers = Counter((one.size, one.outcome) for own in self.summaries for one in own.rungs(name))
        data: Json = {"id": name, "name": ladder.name, "unit": f"{ladder.unit}s"}
        if fit:
            reach, deed = fit.reach, words.deed(ladder, fit.reach)
            data |= {
                "status": "taken",
                "reach": reach.size,
                "interval": list(reach.interval),
                "bound": reach.bound,
            }
            sentence, figure = f"{deed[0].upper()}{deed[1:]}.", words.figure(ladder, reach)
        else:
            status = "unread" if answers else "not-taken"
            data |= {"status": status, "reach": None, "interval": None, "bound": None}
            because = f", because {gap}" if (gap := self._gap(name)) else ""
            sentence = "None of its answers could be read." if answers else f"Not taken{because}."
            figure = status.replace("-", " ")
        rungs = [
            {"size": size} | {one: answers[size, one] for one in ("right", "wrong", "unknown", "unsure")}
            for size in sorted({size for size, _ in answers})
        ]
        return data | {
            "right": sum(rung["right"] for rung in rungs),
            "counted": len(fit.trials) if fit else 0,
            "rungs": rungs,
            "sentence": sentence,
            "shown": {"reach": figure, "interval": words.interval(ladder, fit.reach) if fit else None},
        }

    def _gap(self, ladder: str) -> str | None:
        cause = next((one.gaps[ladder] for one in self.summaries if ladder in one.gaps), None)
        return cause and words.GAPS[cause].format(_SENT[ladder])

    def _warning(self, warning: str) -> Json:
        count, total = self.warned[warning], len(self.summaries)
        where = f" This was so in {count} of {total} sittings." if total > 1 else ""
        return {
            "id": warning,
            "title": honesty.WARNINGS[warning],
            "message": words.WARNINGS[warning] + where,
            "sittings": count,
        }

    @cached_property
    def unsure(self) -> int:
        outcomes = [answer.outcome for one in self.summaries for answer in one.answers.values()]
        return outcomes.count("unsure") + int(honesty.pushback(self.summaries)["unsure"])

    def _notes(self) -> Iterator[str]:
        if self.unsure:
            yield f"{counted(self.unsure, 'answer')} could not be read, and counted neither way."
        for name, fit in self.fits.items():
            if fit.reach.interval == (0, None):
                yield f"{LADDERS[name].name}: too few answers were counted to tell its reach."
            if gap := self._gap(name):
                yield f"{LADDERS[name].name}: some questions were not taken, because {gap}."
        if self.summaries[0].tools:
            yield "The chatbot used tools, so this compares only with other sittings with tools."
        if any(one.adjusted for one in self.summaries):
            yield "It was adjusted by hand."


def poolable(summaries: Sequence[Summary]) -> tuple[list[Summary], list[str]]:
    """Those that may count together, and a sentence on the rest."""
    kept = [one for one in summaries if not one.unpoolable]
    left = len(summaries) - len(kept)
    return kept, [f"Left out, as adjusted by hand: {counted(left, 'sitting')}."] * bool(left)
