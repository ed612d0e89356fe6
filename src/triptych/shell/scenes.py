"""Every screen in a named state, for pictures and for tests."""

from collections.abc import Callable, Sequence
from functools import partial

from triptych.core.session import Session
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet, new_run_id
from triptych.shell.contract import Listing, SceneSetup
from triptych.shell.flow import show_over_title
from triptych.shell.host import Button
from triptych.shell.mods.scenes import scenes as mod_scenes
from triptych.shell.screen import Screen
from triptych.shell.screens.credits import CreditsScreen
from triptych.shell.screens.launcher import damage_notice, open_launcher
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.profile_scenes import SCENES as PROFILE_SCENES
from triptych.shell.screens.records_scenes import filled_boards
from triptych.shell.screens.settings import SettingsScreen

FRAME = 1 / 60


def let_pass(app: App, seconds: float) -> None:
    """Time goes by, and the screen is laid out but not drawn."""
    for _ in range(round(seconds / FRAME)):
        app.step([], FRAME)
        app.compose(FRAME)


def tap(app: App, *codes: str) -> None:
    for code in codes:
        app.step([Button(code, True), Button(code, False)], FRAME)
        app.compose(FRAME)


def show_run(cabinet: Cabinet, session: Session) -> PlayScreen:
    screen = PlayScreen(cabinet, session, new_run_id())
    show_over_title(cabinet, screen)
    return screen


def _over_launcher(screen: Callable[[App], Screen], keys: Sequence[str], app: App) -> None:
    app.push(screen(app))
    tap(app, *keys)
    let_pass(app, 0.8)


def _settled(setup: SceneSetup, app: App) -> None:
    setup(app)
    let_pass(app, 0.8)


def _quiet(setup: SceneSetup, app: App) -> object:
    app.fanfare.muted = True  # the progress that a scene sets up was not earned just now
    return setup(app)


_SHELL: dict[str, SceneSetup] = {
    "settings-screenshot": partial(_over_launcher, SettingsScreen, ["ArrowDown"] * 7),
    "launcher": partial(let_pass, seconds=1.1),
    "settings": partial(_over_launcher, SettingsScreen, ["ArrowDown"] * 3),
    "settings-comfort": partial(_over_launcher, SettingsScreen, ["KeyE", "ArrowDown", "ArrowDown"]),
    "settings-controls": partial(_over_launcher, SettingsScreen, ["KeyE", "KeyE", "ArrowDown"]),
    "settings-rebinding": partial(
        _over_launcher, SettingsScreen, ["KeyE", "KeyE", *["ArrowDown"] * 11, "Enter"]
    ),
    "settings-halves": partial(_over_launcher, SettingsScreen, ["KeyE", "KeyE", *["ArrowDown"] * 28]),
    "credits": partial(_over_launcher, CreditsScreen, []),
    "damaged-profile": partial(_over_launcher, partial(damage_notice, backup=True), []),
}


def all_scenes(listings: Sequence[Listing]) -> dict[str, SceneSetup]:
    scenes = _SHELL | {name: partial(_settled, setup) for name, setup in PROFILE_SCENES.items()}
    about_mods = mod_scenes(listing.id for listing in listings)
    scenes |= {name: partial(_settled, setup) for name, setup in about_mods.items()}
    for listing in listings:
        for name, weekly in (("rankings", False), ("rankings-week", True)):
            scenes[f"{listing.id}-{name}"] = partial(
                _settled, partial(filled_boards, listing.id, weekly=weekly)
            )
        scenes |= {f"{listing.id}-{name}": setup for name, setup in listing.game.view().scenes().items()}
    return {name: partial(_quiet, setup) for name, setup in scenes.items()}


def stage_scene(app: App, setup: SceneSetup) -> None:
    """`app` should have a fresh profile of its own, since scenes write to it."""
    open_launcher(app)
    setup(app)
