"""Write the page out for a static host, as a folder or as one zip. It works under any sub-path.
Run it again to update: only files that it wrote itself, unedited since, are replaced or removed."""

import argparse
import sys
from pathlib import Path

from scorer.cli.exits import Exit
from scorer.cli.terminal import printable, write

HELP = "write the page out for a static host"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target", metavar="DIR", type=_target, help="made if it does not exist; NAME.zip writes one zip"
    )
    parser.add_argument(
        "--collector", metavar="URL", help="let visitors share their scores with the collector at this URL"
    )
    parser.add_argument("--url", help="the site's public address, so that a link to it shows its picture")
    parser.add_argument(
        "--precompress", action="store_true", help="add .br and .gz copies, for nginx or Caddy"
    )


def run(args: argparse.Namespace) -> Exit:
    # Imported here, so that the other commands do not wait for Jinja2.
    from scorer.site.collector_link import link_collector
    from scorer.site.compression import with_compressed_copies
    from scorer.site.hosting import host_settings
    from scorer.site.preview import with_address
    from scorer.site.source import load_site
    from scorer.site.writer import write_site, write_zip

    files = load_site()
    if args.url is not None:
        files = with_address(files, args.url)
    if args.collector is not None:
        files = link_collector(files, args.collector)
    settings = host_settings(files)
    if args.precompress:
        print("Compressing the site, which takes about half a minute...", file=sys.stderr)
        files = with_compressed_copies(files)
    left_alone: list[str] = []
    if args.target.suffix.lower() == ".zip" and not args.target.is_dir():
        size = write_zip(files | settings, args.target)
    else:
        left_alone, size = write_site(files, args.target, settings), sum(map(len, files.values()))
    count = len(files) + len(settings) - len(left_alone)
    write(f"Wrote the site to {printable(str(args.target))} ({count} files, {size / 1e6:.1f} MB)\n")
    for name in left_alone:
        write(f"Your own {name} was left as it is.\n")
    return Exit.DONE


def _target(text: str) -> Path:
    if not text:  # usually an unset shell variable; Path would take it for the current folder
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(text)
