"""The fixtures of each release, which `python -m tools.released` writes once."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/surface.json"))


def read(path):
    return json.loads(path.read_bytes())


def lost(old, new, place=""):
    """What `old` has and `new` has not. Objects may gain keys, and lists of names may gain names."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{place}/{key}" for key in old if key not in new]
        return gone + [
            each for key in old if key in new for each in lost(old[key], new[key], f"{place}/{key}")
        ]
    if isinstance(old, list) and isinstance(new, list | tuple):
        if all(isinstance(each, str) for each in old):
            return [f"{place}/{name}" for name in sorted(set(old).difference(new))]
        if len(old) == len(new):
            return [
                each
                for n, pair in enumerate(zip(old, new, strict=True))
                for each in lost(*pair, f"{place}/{n}")
            ]
    return [] if old == new else [f"{place}: {old!r} is now {new!r}"]
