#!/usr/bin/env python3
"""Install Triptych into .venv, then play, test or check it.

python3 run.py [ARGS]               triptych ARGS; with none, the launcher
python3 run.py test [PYTEST ARGS]   the tests
python3 run.py check                Ruff, mypy and import-linter
python3 run.py prepare              only install what those two need
python3 run.py bundle               a double-click program for this system, in dist/
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
    sys.exit("Triptych needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".")

import hashlib
import os
import subprocess
import venv
from importlib.util import find_spec
from pathlib import Path

NEWEST = (3, 15)  # the last Python for which constraints.txt names wheels
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = str(BIN / ("python.exe" if WINDOWS else "python"))
ON_ALL_CORES = ("-n", "logical", "--maxprocesses", "4", "--dist", "loadgroup", "--no-loadscope-reorder")
EXTRAS = {"bench": "bench", "balance": "reports", "replay export": "video"}  # by the command that needs it
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def stamp(extra: str) -> Path:
    """A file left by a finished install. Its name covers all that would make the install stale."""
    recipe = [(ROOT / name).read_bytes() for name in ("constraints.txt", "pyproject.toml")]
    fingerprint = hashlib.sha256(repr((recipe, ROOT, sys.version_info[:2])).encode()).hexdigest()
    return VENV / f"installed-{fingerprint[:16]}-{extra}"


def make_venv() -> None:
    has_ensurepip = find_spec("ensurepip") is not None  # Debian ships it apart from Python
    if not has_ensurepip and find_spec("pip") is None:
        sys.exit(
            "This Python has neither ensurepip nor pip. On Debian or Ubuntu, run this and try again:\n"
            f"    sudo apt install python3.{sys.version_info.minor}-venv"
        )
    venv.create(VENV, clear=True, symlinks=not WINDOWS, with_pip=has_ensurepip)


def versions() -> tuple[list[str], str]:
    """How pip is to choose them, and what to say if it cannot."""
    if sys.version_info[:2] <= NEWEST:
        return ["-c", "constraints.txt"], "Running this again starts it afresh."
    newest = ".".join(map(str, NEWEST))
    print(f"Triptych has been tried up to Python {newest}. Looking for newer libraries.", file=sys.stderr)
    return ["--only-binary", ":all:"], (
        f"Its libraries may not be ready for Python {sys.version.split()[0]}.\n"
        f"Install Python {newest} beside it, and run:\n"
        f"    {'py -' if WINDOWS else 'python'}{newest} run.py"
    )


def install(extra: str) -> None:
    is_sound = stamp("game").exists() and os.path.exists(PYTHON)
    if is_sound and stamp(extra).exists():
        return
    print(f"Installing into {VENV} ...", file=sys.stderr)
    if not is_sound:
        make_venv()
    has_own_pip = any(BIN.glob("pip*"))
    pip = [PYTHON, "-m", "pip"] if has_own_pip else [sys.executable, "-m", "pip", "--python", PYTHON]
    target = "." if extra == "game" else f".[{extra}]"
    choice, advice = versions()
    arguments = ["install", "--quiet", "--disable-pip-version-check", *choice, "-e", target]
    if subprocess.call(pip + arguments, cwd=ROOT, stdout=sys.stderr):  # stdout may be awaited as JSON
        sys.exit(f"The install failed, for the reason above. {advice}")
    stamp("game").touch()
    stamp(extra).touch()


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("test")
        return subprocess.call([PYTHON, "-m", "pytest", *ON_ALL_CORES, *arguments[1:]], cwd=ROOT)
    if arguments == ["prepare"]:
        install("test")
        install("lint")
        return 0
    if arguments == ["check"]:
        install("lint")
        return max(subprocess.call([str(BIN / tool), *rest], cwd=ROOT) != 0 for tool, *rest in CHECKS)
    if arguments[:1] == ["bundle"]:
        install("bundle")
        return subprocess.call([PYTHON, "-m", "tools.bundle", *arguments[1:]], cwd=ROOT)
    install(EXTRAS.get(" ".join(arguments[:2])) or EXTRAS.get(" ".join(arguments[:1]), "game"))
    command = [PYTHON, "-P", "-m", "triptych", *arguments]  # -P: never import from the current directory
    if not WINDOWS:
        os.execv(PYTHON, command)  # so that signals reach the game
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"run.py: {error}")
