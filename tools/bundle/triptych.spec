# PyInstaller runs this, and supplies Analysis, PYZ, EXE, COLLECT, BUNDLE, SPECPATH and workpath.
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

import triptych

# A graphics driver loads these too, and fails on a copy that is older than the one it was built with.
LEFT_TO_THE_SYSTEM = (
    *("libstdc++.so", "libgcc_s.so", "libz.so", "libzstd.so", "libexpat.so"),
    *("libGL", "libEGL", "libX", "libxcb", "libbsd.so", "libmd.so"),
)
# The extras, and what the games never use. A bundle is then the same whatever else is installed.
UNWANTED = (
    "av dask distributed jinja2 playwright plotly pymunk scipy PIL yaml psutil hypothesis pytest mypy "
    "pip setuptools pkg_resources tkinter readline curses"
).split()

package, made = Path(triptych.__file__).parent, Path(workpath)
# Views, studies and places are imported late or by name, so every module is listed.
modules = [
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(package.rglob("*.py"))
]
# For --version. The rest of that folder would tell where the bundle was built.
about = next(file for file in metadata.files("triptych") if file.name == "METADATA")

analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    hiddenimports=modules,
    datas=[
        *collect_data_files("triptych"),
        (str(about.locate()), about.parent.name),
        (str(made / "licences.txt"), "."),
    ],
    excludes=UNWANTED,
    module_collection_mode={"triptych": "pyz+py"},  # an error report then shows its lines
)
binaries = analysis.binaries
if sys.platform == "linux":
    binaries = [each for each in binaries if not each[0].startswith(LEFT_TO_THE_SYSTEM)]

icon = None if sys.platform == "linux" else str(made / "icon.png")
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [("X utf8", None, "OPTION")],  # a bundle ignores PYTHONUTF8, and may be started with no locale
    exclude_binaries=True,
    name="Triptych",
    console=False,
    icon=icon,
    upx=False,
)
folder = COLLECT(program, binaries, analysis.datas, name="Triptych", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Triptych.app",
        icon=icon,
        version=metadata.version("triptych"),
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.games"},
    )
