"""Serve the page and a collector on this machine (loopback only), until Ctrl+C.
DATABASE_URL names the collector's database; the default is tdb-collector.sqlite3 in the current folder."""

import argparse
from typing import TYPE_CHECKING

from scorer.cli.exits import Exit
from scorer.cli.terminal import print_error, write
from scorer.collector import DatabaseAway

if TYPE_CHECKING:
    from flask import Flask

    from scorer.collector.settings import Settings

HELP = "serve the page on this machine"
DEFAULT_PORT = 8000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port(parser)
    parser.add_argument("--no-collector", action="store_true", help="serve the page alone, with no sharing")


def add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help="default %(default)s; 0 takes any free port"
    )


def run(args: argparse.Namespace) -> Exit:
    # Imported here, so that the other commands do not wait for Flask.
    from scorer.collector.settings import Settings, database_url
    from scorer.site.collector_link import link_collector
    from scorer.site.server import address_of, create_app, listen, serve, with_api
    from scorer.site.source import load_site

    with listen(args.port) as listener:
        if args.no_collector:
            app = create_app(load_site())
        else:
            # Its one visitor is its operator, whose own repeats of a model are all that its board can show.
            settings = Settings(database_url(), model_limit="1000/day")
            app = with_api(create_app(link_collector(load_site(), ".")), start_collector(settings))
        write(f"TDB Scorer is at {address_of(listener)} (Ctrl+C stops it)\n")
        serve(app, listener)
    return Exit.DONE


def start_collector(settings: "Settings") -> "Flask":
    from scorer.collector.app import create_app

    app = create_app(settings)
    try:
        app.extensions["database"].upgrade()
    except DatabaseAway as error:
        print_error(str(error), "The collector answers 503 until it can.")
    return app


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)
