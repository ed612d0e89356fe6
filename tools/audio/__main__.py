"""The command line: `python -m tools.audio [--measure] [NAME ...]`."""

import argparse

from . import report
from .catalogue import ASSETS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.audio", description="Render the music and sounds.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="file names without .ogg (default: all)")
    parser.add_argument("--measure", action="store_true", help="measure the files without rendering them")
    arguments = parser.parse_args()

    known = [asset.name for asset in ASSETS]
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no audio is named {', '.join(unknown)}; choose from {', '.join(known)}")
    chosen = [asset for asset in ASSETS if asset.name in (arguments.names or known)]
    if arguments.measure and (missing := [asset.name for asset in chosen if not asset.path.exists()]):
        parser.error(f"not rendered yet: {', '.join(missing)}")

    print(report.HEADER)
    for asset in chosen:
        if not arguments.measure:
            asset.build()
        print(report.measure(asset), flush=True)


if __name__ == "__main__":
    main()
