"""Where a bundle starts: the usual command line, less what cannot work in one."""

import multiprocessing
import os
import sys

# Each needs an extra, or a Python to start.
NEEDS_AN_INSTALL = (["balance"], ["bench"], ["web"], ["replay", "export"])


def start(arguments: list[str]) -> None:
    for command in NEEDS_AN_INSTALL:
        if arguments[: len(command)] == command:
            print(
                f"triptych: `{' '.join(command)}` is not in this bundle; "
                "it needs Triptych installed with Python 3.11 or later",
                file=sys.stderr,
            )
            sys.exit(3)
    from triptych.cli.main import main

    main()


if __name__ == "__main__":
    # Windows gives a windowed program no streams.
    sys.stdout = sys.stdout or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or sys.stdout
    multiprocessing.freeze_support()  # a worker is this same program, started again
    start(sys.argv[1:])
