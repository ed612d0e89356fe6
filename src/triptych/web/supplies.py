"""The runtime and the wheels, fetched once through npm and pip and then kept."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import platformdirs

from triptych.hosts.errors import Missing


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


PYODIDE = Pin("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
NUMPY = Pin("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc")
MSGSPEC = Pin("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831")
PLATFORMDIRS = Pin(
    "platformdirs", "4.16.0", "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18"
)
WHEELS = (NUMPY, MSGSPEC, PLATFORMDIRS)
_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--only-binary", ":all:")


def cache_folder() -> Path:
    named = os.environ.get("TRIPTYCH_CACHE")
    return Path(named or platformdirs.user_cache_path("triptych", appauthor=False)).absolute() / "web"


def node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise Missing(
        f"Building the site needs Node.js 18 or later with npm, and `{name}` is not on the PATH.\n"
        "Install it from nodejs.org or, on Debian or Ubuntu:\n"
        "    sudo apt install nodejs npm"
    )


def runtime() -> Path:
    """The folder of Pyodide's files."""

    def fetch(folder: Path) -> None:
        _download(PYODIDE, "npm", [node_program("npm"), "pack", f"pyodide@{PYODIDE.version}"], folder)
        with tarfile.open(next(folder.iterdir())) as archive:
            for member in archive:
                if file := archive.extractfile(member):
                    (folder / Path(member.name).name).write_bytes(file.read())

    return _kept(PYODIDE, fetch)


def wheel(pin: Pin) -> Path:
    def fetch(folder: Path) -> None:
        arguments = ["download", "--no-deps", "--disable-pip-version-check", *_PLATFORM]
        _download(pin, "pip", [*_pip(), *arguments, f"{pin.name}=={pin.version}"], folder)

    return next(_kept(pin, fetch).glob("*.whl"))


def _pip() -> list[str]:
    """Any Python's will do, since it only downloads."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip3") or shutil.which("pip"):
        return [found]
    raise Missing(
        f"Building the site needs pip, and there is none. Add it with:\n    {sys.executable} -m ensurepip"
    )


def _kept(pin: Pin, fetch: Callable[[Path], None]) -> Path:
    """A folder appears only when it is whole, so a build that was cut short leaves nothing to mislead."""
    folder = cache_folder() / f"{pin.name}-{pin.version}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / "draft"
            draft.mkdir()
            fetch(draft)
            if not folder.is_dir():  # another build may have been quicker
                draft.rename(folder)
    return folder


def _download(pin: Pin, tool: str, command: list[str], folder: Path) -> None:
    what = f"{pin.name} {pin.version}"
    print(f"Fetching {what} with {tool} ...", file=sys.stderr)
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    files = list(folder.iterdir())
    if done.returncode or len(files) != 1:
        said = "".join(f"\n    {line}" for line in done.stderr.strip().splitlines()[-4:])
        raise Missing(f"{tool} could not fetch {what}. The first build needs to reach its registry.{said}")
    if hashlib.sha256(files[0].read_bytes()).hexdigest() != pin.sha256:
        raise Missing(f"The {what} that {tool} fetched is not the published file: its SHA-256 differs.")
