"""The Ladder's own subcommand, and the fact by which `tdb compare` can choose among its sittings."""

from scorer.ladder.host import command
from scorer.ladder.sitting import SITTINGS

COMMANDS = {"ladder": command}
FILTERS = {"sitting": list(SITTINGS)}
