"""Putting the site together.

Apart from the page and the worker, each file's address holds a hash of its content. So no cache, however
it is set, can mix two builds, and a new build leaves unchanged files where they were.
"""

import hashlib
import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from triptych.core.errors import BadInput
from triptych.web import packs, supplies
from triptych.web.bytecode import Files
from triptych.web.icon import icon

_HOST = packs.PACKAGE / "hosts" / "browser"
_FILES = "files"  # the folder of all that is named by hash
_MARK = "triptych-site.txt"
_WRITTEN_IN = ("curtain.js", "worker.js")  # scripts that are not modules
_FIRST_FONTS = ("latin-regular.otf", "latin-bold.otf", "latin-hand.ttf", "display.ttf", "icons.ttf")
_BACKGROUND = "#04060f"


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


class _Site:
    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, data: bytes) -> str:
        """Answers its address."""
        path = PurePosixPath(name)
        address = f"{_FILES}/{path.stem}-{_digest(data)}{path.suffix}"
        self.files[address] = data
        return address

    def add_folder(self, name: str, files: Files) -> str:
        """For files that find each other by name."""
        folder = f"{_FILES}/{name}-{_digest(*files.values())}/"
        self.files |= {folder + each: data for each, data in files.items()}
        return folder


def build(folder: Path, options: Mapping[str, object] | None = None) -> int:
    """Answers the site's size in bytes. The page's scripts find `options` as `site.options`."""
    try:
        if folder.exists() and any(folder.iterdir()) and not (folder / _MARK).exists():
            raise BadInput(
                f"{folder}: holds other files; name a new folder, an empty one, or an earlier build"
            )
        files = _assemble(options or {})
        _write(folder, files)
    except OSError as error:
        raise BadInput(f"{error.filename or folder}: cannot be written: {error.strerror}") from None
    return sum(map(len, files.values()))


def _assemble(options: Mapping[str, object]) -> Files:
    site, sources = _Site(), packs.package_files()
    facts = _add_python(site)
    singles = {
        name: site.add(name, path.read_bytes())
        for name, path in sources.items()
        if name.endswith(packs.FETCHED_SINGLY)
    }
    music = _music(sources)
    texts = tomllib.loads((_HOST / "texts.toml").read_text("utf-8"))
    facts |= {
        "files": singles,
        "music": music,
        "firstFonts": _FIRST_FONTS,
        "texts": texts,
        "options": options,
    }
    page = _page(site, facts, texts)
    later = {singles[name] for name in music}
    build = {
        "id": _digest(page.encode()),
        "page": page,
        "needed": sorted(site.files.keys() - later),
        "music": sorted(later),
    }
    return site.files | {
        "licences.txt": _licences(sources),
        "worker.js": f"const BUILD = {json.dumps(build)};\n{_page_file('worker.js')}".encode(),
        "index.html": page.encode(),
    }


def _add_python(site: _Site) -> dict[str, object]:
    stock = supplies.runtime()
    # Many file hosts do not know .mjs, and a browser refuses a module of the wrong type.
    runtime = site.add_folder(
        "pyodide",
        {
            "pyodide.js": (stock / "pyodide.mjs").read_bytes(),
            "pyodide.asm.js": (stock / "pyodide.asm.mjs").read_bytes(),
            "pyodide.asm.wasm": (stock / "pyodide.asm.wasm").read_bytes(),
        },
    )
    downloads = {
        "wasm": f"{runtime}pyodide.asm.wasm",
        "stdlib": site.add("stdlib.zip", packs.standard_library()),
        "libraries": site.add("libraries.bin", packs.libraries()),
        "game": site.add("game.bin", packs.game()),
    }
    return {
        "runtime": runtime,
        "runtimeInfo": json.loads((stock / "pyodide-lock.json").read_bytes())["info"],
        "downloads": {name: {"url": url, "size": len(site.files[url])} for name, url in downloads.items()},
    }


def _music(sources: Mapping[str, Path]) -> list[str]:
    """Every piece and layer."""
    names = set()
    for name, path in sources.items():
        if name.endswith("content/sounds.toml"):
            folder = name.removesuffix("content/sounds.toml")
            for piece, entry in tomllib.loads(path.read_text("utf-8"))["music"].items():
                parts = (piece, entry.get("layer"), entry.get("ambience"))
                names |= {f"{folder}assets/audio/{part}.ogg" for part in parts if part}
    return sorted(names)


def _page_file(name: str) -> str:
    return (_HOST / "page" / name).read_text("utf-8")


def _page(site: _Site, facts: Mapping[str, object], texts: Mapping[str, Mapping[str, str]]) -> str:
    modules = {
        path.name: path.read_bytes()
        for path in sorted((_HOST / "page").glob("*.js"))
        if path.name not in _WRITTEN_IN
    }
    scripts = site.add_folder("page", modules)
    icons = {side: site.add("icon.png", icon(side)) for side in (192, 512)}
    parts = {
        "icon": icons[192],
        "manifest": site.add("manifest.json", _manifest(icons, texts)),
        "preloads": "\n".join(f'<link rel="modulepreload" href="{scripts}{name}">' for name in modules),
        "style": _page_file("style.css"),
        "no_script": "".join(f'<p lang="{tag}">{each["no_script"]}</p>' for tag, each in texts.items()),
        "site": json.dumps(facts, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        "curtain": _page_file("curtain.js"),
        "boot": f"{scripts}boot.js",
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], _page_file("index.html"))


def _manifest(icons: Mapping[int, str], texts: Mapping[str, Mapping[str, str]]) -> bytes:
    """Its addresses start from its own folder."""
    manifest = {
        "name": texts["en"]["title"],
        "name_localized": {tag: each["title"] for tag, each in texts.items()},
        "description": texts["en"]["tagline"],
        "description_localized": {tag: each["tagline"] for tag, each in texts.items()},
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "categories": ["games"],
        "icons": [
            {"src": f"../{address}", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for side, address in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest).encode()


def _licences(sources: Mapping[str, Path]) -> bytes:
    pyodide = (
        f"Pyodide {supplies.PYODIDE.version} is under the Mozilla Public License 2.0. It holds CPython,\n"
        "under the Python Software Foundation License. Source and licence: https://github.com/pyodide/pyodide\n"
    )
    texts = {
        "Pyodide": pyodide.encode(),
        "Fonts and icons": sources["gfx/typefaces/LICENSE.txt"].read_bytes(),
    }
    return b"\n".join(f"==== {name}\n\n".encode() + text for name, text in (texts | packs.licences()).items())


def _write(folder: Path, files: Files) -> None:
    """The page is written last. Then what the earlier build wrote, and nothing else, is cleared away."""
    mark = folder / _MARK
    earlier = set(mark.read_text("utf-8").splitlines()) if mark.exists() else set()
    folder.mkdir(parents=True, exist_ok=True)
    mark.write_text("\n".join(sorted(earlier | files.keys())), "utf-8")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for path in sorted((folder / _FILES).rglob("*"), reverse=True):
        name = path.relative_to(folder).as_posix()
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
        elif name in earlier and name not in files:
            path.unlink()
    mark.write_text("\n".join(sorted(files)), "utf-8")
