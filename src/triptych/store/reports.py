"""Reports of errors: a folder for each, beside the profile."""

import io
import platform
import re
import shutil
import sys
import sysconfig
import traceback
import zipfile
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path

import triptych

FORMAT = 1
FOLDER = "reports"
KEPT = 20
TEXT, REPLAY, SUSPENDED = "report.txt", "replay.json", "suspended.json"
_NAME = re.compile(r"crash-\d{8}-\d{6}-\d{6}")


def _version() -> str:
    from importlib import metadata

    try:
        return metadata.version("triptych")
    except metadata.PackageNotFoundError:
        return "unknown"


def _anonymous(text: str, profile: Path) -> str:
    """A path can hold the player's name."""
    places = {
        Path(triptych.__file__).parent: "triptych",
        profile.absolute(): "PROFILE",
        Path(sysconfig.get_path("purelib")): "site-packages",
        Path(sys.base_prefix): "PYTHON",
        Path.home(): "~",
    }
    for place, name in places.items():
        if place != place.parent:
            # A message that quotes a path doubles the backslashes of Windows.
            text = text.replace(str(place), name).replace(repr(str(place))[1:-1], name)
    return text


def describe(error: BaseException, facts: Mapping[str, object], profile: Path) -> bytes:
    heading = {
        "format": FORMAT,
        "triptych": _version(),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        **facts,
    }
    lines = [f"{key}: {value}\n" for key, value in heading.items()]
    trace = _anonymous("".join(traceback.format_exception(error)), profile)
    return "".join([*lines, "\n", trace]).encode(errors="replace")


def new_name() -> str:
    return f"crash-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"


def stored(profile: Path) -> list[Path]:
    """The oldest first."""
    return sorted(path for path in (profile / FOLDER).glob("*") if _NAME.fullmatch(path.name))


def write(profile: Path, name: str, files: Mapping[str, bytes]) -> Path:
    """Raises OSError."""
    for old in stored(profile)[: 1 - KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    folder = profile / FOLDER / name
    folder.mkdir(parents=True)
    for file, data in files.items():
        (folder / file).write_bytes(data)
    return folder


def has_failed_before(profile: Path, run: str) -> bool:
    texts = (folder / TEXT for folder in stored(profile))
    return any(f"\nrun: {run}\n".encode() in text.read_bytes() for text in texts if text.exists())


def zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file, data in files.items():
            archive.writestr(file, data)
    return packed.getvalue()
