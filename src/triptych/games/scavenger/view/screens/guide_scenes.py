"""The bestiary and the recipe book in named states."""

from functools import partial

from triptych.games.scavenger.view.screens.guide import GuideScreen
from triptych.games.scavenger.view.screens.scenes import SETTLED
from triptych.shell.app import App
from triptych.shell.contract import SceneSetup
from triptych.shell.flow import show_over_title
from triptych.shell.scenes import let_pass, tap

_SLAIN = {"sock": 9120, "cup": 4310, "mouse": 6875, "remote": 1204, "clock": 733, "pillow": 590}
_SLAIN |= {"toaster": 212, "washer": 3, "noodles": 2480, "can": 861, "crisps": 347, "crisp": 1002}


def _opened(keys: str, focus: str, app: App) -> None:
    cabinet = app.cabinets["scavenger"]
    cabinet.set_progress(SETTLED | {"slain": _SLAIN})
    show_over_title(cabinet)
    app.push(GuideScreen(cabinet))
    for key in keys.split():
        let_pass(app, 0.1)
        tap(app, key)
    app.top.ui.focus.key = focus
    let_pass(app, 0.6)


SCENES: dict[str, SceneSetup] = {
    "bestiary": partial(_opened, "KeyQ ArrowDown ArrowRight", "enemy/crisps"),
    "bestiary-abyss": partial(_opened, "KeyQ ArrowDown ArrowLeft", "place/abyss"),
    "recipe-blueprint": partial(_opened, "KeyQ KeyQ", "weapon/marble"),
}
