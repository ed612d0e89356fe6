"""The command line: `python -m tools.audio [--measure] [OWNER/NAME ...]`."""

import argparse
from fnmatch import fnmatchcase

from . import report
from .catalogue import ASSETS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.audio", description="Render the music and sounds.")
    parser.add_argument(
        "names", nargs="*", metavar="OWNER/NAME", help="like tenronis/lock or 'scavenger/*' (default: all)"
    )
    parser.add_argument("--measure", action="store_true", help="measure the files without rendering them")
    arguments = parser.parse_args()

    known = [asset.label for asset in ASSETS]
    names = arguments.names or known
    if unknown := [name for name in names if not any(fnmatchcase(label, name) for label in known)]:
        parser.error(f"no audio is named {', '.join(unknown)}; choose from {', '.join(known)}")
    chosen = [asset for asset in ASSETS if any(fnmatchcase(asset.label, name) for name in names)]
    if arguments.measure and (missing := [asset.label for asset in chosen if not asset.path.exists()]):
        parser.error(f"not rendered yet: {', '.join(missing)}")

    print(report.HEADER)
    for asset in chosen:
        if not arguments.measure:
            asset.build()
        print(report.measure(asset), flush=True)


if __name__ == "__main__":
    main()
