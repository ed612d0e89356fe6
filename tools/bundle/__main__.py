"""Make a double-click program for this system, in dist/."""

import argparse
import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

from tools.bundle.licences import licences
from triptych.web.icon import icon

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    argparse.ArgumentParser(prog="run.py bundle", description=__doc__).parse_args()
    work, dist = ROOT / "build" / "bundle", ROOT / "dist"
    made = work / "triptych"  # PyInstaller names this folder after the spec, which looks in it
    made.mkdir(parents=True, exist_ok=True)
    (made / "icon.png").write_bytes(icon(1024))
    (made / "licences.txt").write_bytes(licences())
    spec = Path(__file__).with_name("triptych.spec")
    places = ["--workpath", str(work), "--distpath", str(dist)]
    PyInstaller.__main__.run([str(spec), *places, "--noconfirm", "--log-level", "WARN"])
    if sys.platform == "darwin":
        shutil.rmtree(dist / "Triptych")  # the .app holds a copy
        print(f"Made {dist / 'Triptych.app'}.")
        return
    shutil.copy(made / "licences.txt", dist / "Triptych")
    if sys.platform != "win32":  # a Linux program holds no icon, so a menu entry needs the file
        shutil.copy(made / "icon.png", dist / "Triptych")
    print(f"Made {dist / 'Triptych'}. Hand over the whole folder; the program in it is Triptych.")


if __name__ == "__main__":
    main()
