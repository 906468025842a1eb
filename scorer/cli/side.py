"""One side of `tdb compare`, narrowed down to results that belong in one mean."""

from dataclasses import dataclass
from datetime import date

from scorer.cli.arguments import option_of
from scorer.cli.entries import name_of_entry
from scorer.cli.exits import Exit
from scorer.cli.terminal import print_error
from scorer.core.errors import ComparisonError
from scorer.core.instrument import Entry


@dataclass(frozen=True)
class Side:
    """Each step raises ComparisonError, naming the option that would help."""

    name: str
    entries: list[Entry]

    def tell_of_unnamed(self, wanted: str | None) -> Exit:
        """Plain replies beside a model's results may or may not be that model's."""
        unnamed = [name_of_entry(entry) for entry in self.entries if not entry.model]
        if len(unnamed) in (0, len(self.entries)):
            return Exit.DONE
        fate = f"left out of {wanted!r}" if wanted else "counted with the rest"
        print_error(
            f"{self.name} mixes a named model's results with {len(unnamed)} that name none, "
            f"which are {fate}: {', '.join(unnamed)}. Keep them in a folder of their own."
        )
        return Exit.BAD_INPUT if wanted else Exit.DONE

    def of_model(self, wanted: str | None) -> "Side":
        """Plain replies name no model, so there `wanted` only labels the side."""
        models = {entry.model.casefold(): entry.model for entry in reversed(self.entries) if entry.model}
        listed = ", ".join(map(repr, sorted(models.values())))
        if not models:
            return Side(f"{wanted} ({self.name})", self.entries) if wanted else self
        if wanted is None:
            if len(models) > 1:
                raise ComparisonError(
                    f"{self.name} has several models: {listed}. Choose with --models IN_A IN_B."
                )
            return Side(f"{next(iter(models.values()))} ({self.name})", self.entries)
        if (key := wanted.casefold()) not in models:
            raise ComparisonError(f"{self.name} has no model {wanted!r}. It has: {listed}.")
        entries = [entry for entry in self.entries if entry.model and entry.model.casefold() == key]
        return Side(f"{models[key]} ({self.name})", entries)

    @property
    def system(self) -> str | None:
        first, *others = dict.fromkeys(entry.system for entry in self.entries)
        if others:
            raise ComparisonError(
                f"{self.name} has results under different system prompts, with no common mean. "
                "Give each as a side of its own, or add --side-by-side."
            )
        return first

    def before(self, day: date) -> "Side":
        return self._dated(f"before {day}", [one for one in self.entries if self._time(one) < str(day)])

    def since(self, day: date) -> "Side":
        return self._dated(f"since {day}", [one for one in self.entries if self._time(one) >= str(day)])

    def of(self, fact: str, wanted: str | None) -> "Side":
        """Those whose pool has this value of the fact."""
        if wanted is None:
            if (
                len(kinds := {one.summary.pool[fact] for one in self.entries if not one.summary.unpoolable})
                > 1
            ):
                mix = " and ".join(sorted(kinds))
                raise ComparisonError(
                    f"{self.name} has results of {fact.replace('_', ' ')} {mix}, with no common mean. "
                    f"Choose with {option_of(fact)}."
                )
            return self
        entries = [entry for entry in self.entries if entry.summary.pool[fact] == wanted]
        if not entries:
            raise ComparisonError(f"{self.name} has no result that fits {option_of(fact)} {wanted}.")
        return Side(self.name, entries)

    def _time(self, entry: Entry) -> str:
        if entry.time is None:
            raise ComparisonError(f"{name_of_entry(entry)} has no date, so --since cannot place it.")
        return entry.time

    def _dated(self, when: str, entries: list[Entry]) -> "Side":
        if not entries:
            raise ComparisonError(f"{self.name} has no result {when}.")
        return Side(f"{self.name}, {when}", entries)
