"""The latitudes of ever smaller towns, from GeoNames (CC BY 4.0). A size is a town's rank by population."""

from functools import cache

from scorer.core.dice import Dice
from scorer.core.resources import load_json
from scorer.ladder.ladders.ladder import Ladder, Task

SIZES = (*(2**power for power in range(5, 18)), 210_000)  # the list ends at about 235,000
INVENTED = 0  # the size of a town that does not exist
TOLERANCE = 0.3  # degrees; sources differ on where a large city's middle is
_SMALL, _CLOSER = 8192, 0.1  # from this rank on, knowing the region is not enough


@cache
def _towns() -> dict[str, list[tuple[str, str, int, float]]]:
    towns: dict[str, list[tuple[str, str, int, float]]] = load_json("towns.json", __name__)
    return towns


def _make(seed: str, size: int, nth: int, label: str) -> Task:
    towns = Dice(f"{seed}/facts/{size}").shuffled(_towns()[str(size)])
    name, country, people, latitude = towns[nth % len(towns)]
    tolerance = _CLOSER if size >= _SMALL or size == INVENTED else TOLERANCE
    return Task(
        f"How many degrees {'north' if latitude > 0 else 'south'} of the equator is {name}, {country} "
        f"(about {people:,} people)? An answer within {tolerance} degrees is right.",
        None if size == INVENTED else abs(latitude),
        tolerance,
    )


LADDER = Ladder(
    id="facts",
    letter="F",
    name="Obscure facts",
    about="Give the latitude of a town. The rungs go down the list of the world’s towns, from the largest.",
    unit="town",
    deed="can place {amount} of the world’s largest {units}",
    sizes=SIZES,
    first_sizes=(32, 512, 8192, 131072),
    make=_make,
    luck=lambda size: 0.02 if size >= _SMALL else 0.05,
    is_checkable=False,
)
