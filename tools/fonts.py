"""Makes the font subsets, the icon font and their advance widths.

    python -m tools.fonts

Needs the `assets` extra, npm, and Debian's fonts-noto-cjk and fonts-lxgw-wenkai
(or --noto and --wenkai, naming folders with their files).
"""

import argparse
import io
import json
import re
import subprocess
import tarfile
import tempfile
import tomllib
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

SOURCE = Path(__file__).parent.parent / "src" / "triptych"
OUT = SOURCE / "gfx" / "typefaces"
FIRST_ICON = 0xE000
ICON_SIZE = 512
NOTO_FACES = {"hans": 2, "hant": 3}  # their places in the collection
LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "–—‘’“”•…−←↑→↓∞"
LANGUAGE_NAMES = "繁體中文简体"  # shown in every language
PUNCTUATION = "、。，：；！？（）「」『』《》〈〉【】～％＋・　—…‘’“”·"


def common_characters(codec: str, first: int, last: int) -> str:
    """The first level of Big5 or GB 2312: what everyday text, and so a mod, is written in."""
    decoded = (code.to_bytes(2, "big").decode(codec, "ignore") for code in range(first, last + 1))
    return "".join(char for char in decoded if "一" <= char <= "鿿")


def characters_in_texts(language: str) -> str:
    texts = "".join(path.read_text("utf-8") for path in SOURCE.rglob(f"{language}.toml"))
    return "".join(char for char in texts if char >= "⺀")


def npm_file(package: str, member: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, capture_output=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            return archive.extractfile(f"package/{member}").read()


def save_subset(font: TTFont, characters: str, file: str) -> dict[str, object]:
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 4, 6, 13]))
    subsetter.populate(text=characters)
    subsetter.subset(font)
    # The OFL asks that a changed font not go by its original's name.
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = f"Triptych-{Path(file).stem}"
    font.flavor = None
    font.save(OUT / file)
    em = font["head"].unitsPerEm
    widths = {chr(code): font["hmtx"][name][0] / em for code, name in font.getBestCmap().items()}
    return {
        "file": file,
        "square": "".join(char for char, width in widths.items() if width == 1),
        "widths": {char: round(width, 3) for char, width in widths.items() if width != 1},
    }


def save_icons() -> dict[str, str]:
    wanted = tomllib.loads((Path(__file__).parent / "icons.toml").read_text("utf-8"))
    library = json.loads(npm_file("@iconify-json/game-icons@1.2.4", "icons.json"))["icons"]
    paths = {
        name: re.search(r' d="([^"]+)"', library[icon]["body"])[1] for name, icon in wanted["named"].items()
    }
    paths |= wanted["drawn"]
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for name, path in paths.items():
        pen = TTGlyphPen(None)
        parse_path(path, TransformPen(Cu2QuPen(pen, 1), (4, 0, 0, -4, 0, 4 * ICON_SIZE)))
        glyphs[name] = pen.glyph()
    codes = {FIRST_ICON + index: name for index, name in enumerate(paths)}
    builder = FontBuilder(4 * ICON_SIZE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(codes)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (4 * ICON_SIZE, glyph.xMin) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=4 * ICON_SIZE, descent=0)
    builder.setupNameTable({"familyName": "Triptych-icons", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.updateHead(created=3_800_000_000, modified=3_800_000_000)
    builder.font.recalcTimestamp = False
    builder.save(OUT / "icons.ttf")
    return {name: chr(code) for code, name in codes.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noto", type=Path, default=Path("/usr/share/fonts/opentype/noto"))
    parser.add_argument("--wenkai", type=Path, default=Path("/usr/share/fonts/truetype/lxgw-wenkai"))
    folders = parser.parse_args()
    wanted = {
        "latin": LATIN + LANGUAGE_NAMES,
        "hant": PUNCTUATION + common_characters("big5", 0xA440, 0xC67E) + characters_in_texts("zh-Hant"),
        "hans": PUNCTUATION + common_characters("gb2312", 0xB0A1, 0xD7F9) + characters_in_texts("zh-Hans"),
    }
    fonts = {}
    for weight in ("regular", "bold"):
        for script, characters in wanted.items():
            collection = folders.noto / f"NotoSansCJK-{weight.title()}.ttc"
            font = TTFont(collection, fontNumber=NOTO_FACES.get(script, 3), recalcTimestamp=False)
            fonts[f"{script}-{weight}"] = save_subset(font, characters, f"{script}-{weight}.otf")
    for script, characters in {"latin": wanted["latin"], "chinese": wanted["hant"] + wanted["hans"]}.items():
        font = TTFont(folders.wenkai / "LXGWWenKai-Bold.ttf", recalcTimestamp=False)
        fonts[f"{script}-hand"] = save_subset(font, characters, f"{script}-hand.ttf")
    oxanium = npm_file("@fontsource/oxanium@5.3.0", "files/oxanium-latin-700-normal.woff")
    fonts["display"] = save_subset(TTFont(io.BytesIO(oxanium), recalcTimestamp=False), LATIN, "display.ttf")
    metrics = {"fonts": fonts, "icons": save_icons()}
    (OUT / "metrics.json").write_text(json.dumps(metrics, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
