"""Install the last commit in each way, outside the checkout, and check that it plays. For Linux."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.installs.checks import CHECKS
from tools.installs.program import Failed, Program, call
from tools.installs.ways import WAYS

_PROGRAMS = ("git", "Xvfb", "xdotool")


def passes(name: str, program: Program) -> bool:
    try:
        CHECKS[name](program)
    except Exception as failure:  # whatever it is, the other checks still run
        print(f"  {name}: FAILED: {failure}")
        return False
    print(f"  {name}: ok")
    return True


def try_way(way: str, python: str, checks: list[str], work: Path) -> bool:
    version = call(python, "--version", cwd=work).split()[1]
    print(f"{way}, Python {version}")
    folder = Path(tempfile.mkdtemp(prefix=f"{way}-{version}-", dir=work))
    try:
        program = WAYS[way](python, folder)
    except (Failed, subprocess.TimeoutExpired) as failure:
        print(f"  install: FAILED: {failure}")
        return False
    results = [passes(name, program) for name in checks if name != ("web" if way == "bundle" else "bundled")]
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.installs", description=__doc__)
    parser.add_argument("--python", nargs="+", default=[sys.executable], help="this one if not given")
    parser.add_argument("--way", nargs="+", choices=WAYS, default=list(WAYS))
    parser.add_argument("--check", nargs="+", choices=CHECKS, default=list(CHECKS))
    given = parser.parse_args()
    if absent := [name for name in (*_PROGRAMS, *given.python) if not shutil.which(name)]:
        parser.error(f"cannot find {', '.join(absent)}")
    sys.stdout.reconfigure(line_buffering=True)
    work = Path(tempfile.mkdtemp(prefix="triptych-installs-"))
    print(f"The installs and their pictures go to {work}, which is yours to delete.")
    pythons = [str(Path(shutil.which(name)).absolute()) for name in given.python]
    results = [
        try_way(way, python, given.check, work)
        for python in pythons
        for way in given.way
        if way != "lowest" or python == pythons[0]  # old libraries have no wheels for a new Python
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
