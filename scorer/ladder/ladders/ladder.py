"""What every ladder has."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Task:
    text: str
    key: float | None  # None where there is no true answer
    tolerance: float = 0
    is_a_choice: bool = False  # its text offers values

    def accepts(self, value: float) -> bool:
        """A latitude may have a sign, though its question says which side of the equator it means."""
        if self.key is None or not self.tolerance:
            return value == self.key
        return abs(abs(value) - self.key) <= self.tolerance + 1e-9


@dataclass(frozen=True)
class Ladder:
    id: str
    letter: str  # of its questions' labels
    name: str
    about: str
    unit: str  # of its sizes, in the singular
    deed: str  # what a reach means, with room for an {amount} and its {units}
    sizes: tuple[int, ...]
    first_sizes: tuple[int, ...]  # those of the first round
    make: Callable[[str, int, int, str], Task]  # from a seed, a size, how often that came before, and a label
    luck: Callable[[int], float]  # the chance of a blind guess, by size
    is_checkable: bool = True  # whether a chatbot can work an answer out again


def rising(first: int, top: int) -> tuple[int, ...]:
    """Two rungs to each doubling."""
    sizes = (round(2 ** (half / 2)) for half in range(2 * top.bit_length()))
    return tuple(dict.fromkeys(size for size in sizes if first <= size <= top))
