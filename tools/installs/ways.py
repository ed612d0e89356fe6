"""Each way to install, from a clone of the last commit."""

import re
import shutil
import sys
import tomllib
import zipfile
from functools import cache
from pathlib import Path

from tools.installs.program import Program, call, clean_environment, require

ROOT = Path(__file__).resolve().parents[2]
WHEEL_LIMIT = 40_000_000
_GOLDEN_TESTS = ("tenronis/test_golden.py", "scavenger/test_golden_run.py", "clade/test_golden_clade.py")


@cache
def source(work: Path) -> Path:
    call("git", "clone", "--quiet", ROOT, "source", cwd=work)
    return work / "source"


@cache
def built_wheel(work: Path) -> Path:
    """Built from the sdist, so that a file missing from either shows."""
    call(
        _venv(sys.executable, work / "builder", "build"), "-m", "build", "-o", "dist", source(work), cwd=work
    )
    (wheel,), (sdist,) = (work / "dist").glob("*.whl"), (work / "dist").glob("*.tar.gz")
    print(f"  wheel {wheel.stat().st_size / 1e6:.2f} MB, sdist {sdist.stat().st_size / 1e6:.2f} MB")
    require(wheel.stat().st_size < WHEEL_LIMIT, f"the wheel is over {WHEEL_LIMIT:,} bytes")
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    committed = set(call("git", "ls-files", cwd=source(work) / "src").splitlines())
    require(held == committed, f"the wheel and src/ differ in {sorted(held ^ committed)}")
    return wheel


def _venv(python: str, folder: Path, *wanted: object) -> Path:
    """A library that would need a compiler fails, as it would for a player."""
    call(python, "-m", "venv", folder, cwd=folder.parent)
    own = folder / "bin" / "python"
    call(own, "-m", "pip", "install", *wanted, cwd=folder.parent, env=_without_a_compiler())
    return own


def _without_a_compiler() -> dict[str, str]:
    return clean_environment() | {"CC": "false", "CXX": "false"}


def _installed(python: str, folder: Path, *wanted: object) -> Program:
    own = _venv(python, folder / "venv", *wanted)
    (package,) = (folder / "venv").glob("lib/python3.*/site-packages/triptych")
    return Program([str(own.with_name("triptych"))], package, folder)


def wheel(python: str, folder: Path) -> Program:
    return _installed(python, folder, built_wheel(folder.parent))


def git(python: str, folder: Path) -> Program:
    return _installed(python, folder, f"git+{source(folder.parent).as_uri()}")


def lowest(python: str, folder: Path) -> Program:
    """The wheel, with each library at the floor that pyproject.toml declares."""
    project = tomllib.loads((source(folder.parent) / "pyproject.toml").read_text("utf-8"))["project"]
    floors = [re.sub(r">=([\d.]+)[^;]*", r"==\1", line) for line in project["dependencies"]]
    return _installed(python, folder, built_wheel(folder.parent), *floors)


def _cloned(folder: Path) -> Path:
    call("git", "clone", "--quiet", source(folder.parent), "clone", cwd=folder)
    return folder / "clone"


def clone(python: str, folder: Path) -> Program:
    """Through run.py, so with the pinned versions. It runs the golden replays' tests too."""
    root = _cloned(folder)
    tests = [f"tests/{name}" for name in _GOLDEN_TESTS]
    said = call(python, "run.py", "test", "-n", "0", *tests, cwd=root, env=_without_a_compiler())
    print(f"  golden tests: {said.splitlines()[-1]}")
    return Program([python, str(root / "run.py")], root / "src" / "triptych", folder)


def bundle(python: str, folder: Path) -> Program:
    """Moved away, with what built it deleted, and started with an empty PATH."""
    root, moved = _cloned(folder), folder / "我的 games"
    call(python, "run.py", "bundle", cwd=root)
    (root / "dist" / "Triptych").rename(moved)
    shutil.rmtree(root)
    size = sum(path.lstat().st_size for path in moved.rglob("*") if not path.is_dir())
    print(f"  bundle {size / 1e6:.0f} MB")
    return Program([str(moved / "Triptych")], moved / "_internal" / "triptych", folder, {"PATH": ""})


WAYS = {way.__name__: way for way in (wheel, git, lowest, clone, bundle)}
