"""The `tdb` command.

Each subcommand is a module with `HELP`, `add_arguments` and `run`. An instrument lists its own as `COMMANDS`,
in its `host.commands`.
"""

import argparse
import re
import sys
from collections.abc import Sequence

from scorer.chat import SetupError
from scorer.cli import collector, compare, prompt, run, score, serve, site
from scorer.cli.exits import Exit, Stop
from scorer.cli.terminal import prepare_streams, print_error, printable
from scorer.collector import CollectorError, DatabaseAway
from scorer.core import registry
from scorer.site import DownloadError, SiteError
from scorer.version import __version__

_FIRST = {"prompt": prompt, "run": run}
_COMMANDS = {"score": score, "compare": compare, "serve": serve, "site": site, "collector": collector}
_FLAG = re.compile(r"--[\w-]+|-\w")
_TAKES_A_KEY = re.compile(r"--[\w-]{0,20}(?:key|token|secret|password)(?==|$)", re.IGNORECASE)
_EPILOG = """\
to grade a chatbot:
  tdb prompt > prompt.txt    paste this into the chatbot, and save its reply
  tdb score reply.txt

exit codes (the highest wins):
  0 done   1 a --fail-... gate failed   2 bad input or usage   3 an outside service failed
"""


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    args = _parse(argv)
    try:
        code: Exit = args.run(args)
    except Stop as stop:
        print_error(*stop.args)
        return stop.code
    except SetupError as error:
        print_error(str(error))
        return Exit.BAD_INPUT
    except (SiteError, CollectorError) as error:
        print_error(*str(error).splitlines())
        return Exit.SERVICE_FAILED if isinstance(error, DownloadError | DatabaseAway) else Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    return code


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    words = sys.argv[1:] if argv is None else argv
    # Before argparse, which repeats what it cannot place.
    if flag := next(filter(None, map(_TAKES_A_KEY.match, words)), None):
        parser.error(f"there is no {flag[0]}. Put the key in a variable, and name that with --api-key-env.")
    args, rest = parser.parse_known_args(words)
    # argparse alone refuses files on both sides of an option: `tdb score a --format json b`.
    if rest and ("files" not in args or any(word.startswith("-") and word != "-" for word in rest)):
        named = (flag[0] if (flag := _FLAG.match(word)) else "…" for word in rest)  # a value may be a key
        parser.error(f"unrecognized arguments: {printable(' '.join(named))}")
    if rest:
        args.files += rest
    return args


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tdb",
        description="Grade a chatbot from its reply to one prompt. The scoring is done on this machine.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tdb {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    own = [
        pair
        for part in registry.parts("host.commands").values()
        for pair in getattr(part, "COMMANDS", {}).items()
    ]
    for name, command in (*_FIRST.items(), *own, *_COMMANDS.items()):
        subparser = commands.add_parser(
            name,
            help=command.HELP,
            description=command.__doc__,
            allow_abbrev=False,  # or a later flag could break someone's abbreviation
        )
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    return parser
