import argparse
import hashlib
import json
import sys
from pathlib import Path

from tools import released
from tools.released import stored, surface
from triptych.games.catalog import GAMES

FOLDER = Path(__file__).parents[2] / "tests" / "released"


def main() -> None:
    parser = argparse.ArgumentParser(description=released.__doc__)
    parser.add_argument("release", help="names a new folder in tests/released")
    folder = FOLDER / parser.parse_args().release
    if folder.exists():
        sys.exit(f"{folder} exists, and a release's fixtures are never made again")
    for game in GAMES:
        stored.record(game, folder / game)
    (folder / "surface.json").write_text(json.dumps(surface.offered(), indent=1) + "\n", "utf-8")
    with (FOLDER / "SHA256SUMS").open("a", encoding="utf-8", newline="\n") as sums:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            sums.write(
                f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(FOLDER).as_posix()}\n"
            )


main()
