"""The licences that must travel with a bundle, as one text."""

import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from triptych.gfx import fonts

_LICENCE = re.compile(r"(licen[cs]e|copying|notice|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)


def _needed_by(name: str) -> set[str]:
    wanted = [Requirement(line) for line in metadata.requires(name) or ()]
    names = {each.name for each in wanted if not each.marker or each.marker.evaluate({"extra": ""})}
    return names.union(*map(_needed_by, names))


def _texts_of(library: metadata.Distribution) -> bytes:
    about = library.metadata
    named = about.get("License-Expression") or about.get("License") or ""
    files = [file for file in library.files or () if _LICENCE.match(file.name)]
    return b"\n\n".join([named.encode(), *(file.read_binary() for file in files)]).strip()


def _of_python() -> bytes:
    places = [Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)]
    found = (place.read_bytes() for place in places if place.is_file())
    return next(found, b"Python is under the Python Software Foundation License.")


def licences() -> bytes:
    texts = {"Fonts and icons": (fonts.FOLDER / "LICENSE.txt").read_bytes(), "Python": _of_python()}
    for library in map(metadata.distribution, sorted(_needed_by("triptych"), key=str.lower)):
        texts[f"{library.name} {library.version}"] = _texts_of(library)
    return b"\n\n".join(f"==== {name}\n\n".encode() + text for name, text in texts.items())
