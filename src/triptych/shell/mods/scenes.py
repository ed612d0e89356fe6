"""The screens about mods, with made-up mods beside each game's example."""

import time
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from triptych.core.session import Session
from triptych.shell import flow
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import SceneSetup
from triptych.shell.mods.shelf import EXAMPLE
from triptych.shell.screens.records import RecordsScreen

_MISSPELT = '[scoer]\nwin = 500\n\n[score]\nbonus = "a lot"\n'


def with_example(game: str, setup: SceneSetup, app: App) -> None:
    app.cabinets[game].mods.switch(EXAMPLE, True)
    setup(app)


def _install(cabinet: Cabinet, name: str, author: str, about: str, tables: str = "") -> str:
    from triptych.core.mods import zipped

    fields = {"game": cabinet.game.id, "name": name, "author": author, "description": about}
    manifest = "format = 1\n" + "".join(f'{key} = "{value}"\n' for key, value in fields.items())
    files = {"mod.toml": manifest.encode(), "rules.toml": tables.encode()}
    return cabinet.mods.install(f"{name}.zip", zipped(files)).id


def _broken(cabinet: Cabinet) -> str:
    return _install(cabinet, "Jackpot", "Robin", "Every win is worth a fortune.", _MISSPELT)


def _shelf(game: str, app: App, at_broken: bool = False) -> None:
    from triptych.shell.mods.screen import ModsScreen

    cabinet = app.cabinets[game]
    _install(cabinet, "Fresh Start", "小林", "A mod with nothing in it yet.")
    broken = _broken(cabinet)
    cabinet.mods.switch(EXAMPLE, True)
    screen = ModsScreen(app, game)
    screen.choose(broken if at_broken else EXAMPLE)
    app.push(screen)


def _broken_edit(game: str, app: App) -> None:
    from triptych.shell.mods.mistakes import BrokenEdit

    cabinet = app.cabinets[game]
    broken = _broken(cabinet)
    mistakes = next(cabinet.mods.mistakes(each) for each in cabinet.mods.entries() if each.id == broken)
    flow.start_run(cabinet, cabinet.view.next_start(cabinet.progress, 1))
    app.push(BrokenEdit(app, mistakes))


def _switched_off(game: str, app: App) -> None:
    app.settings.set(f"{game}.mods", ["Jackpot.zip"])


def _launcher(game: str, app: App) -> None:
    app.cabinets[game].mods.switch(EXAMPLE, True)
    app.time += 1


def _rankings(game: str, app: App) -> None:
    cabinet = app.cabinets[game]
    cabinet.mods.switch(EXAMPLE, True)
    mode, difficulty = board = cabinet.view.boards[0]
    start = replace(cabinet.view.next_start(cabinet.progress, 1), mode=mode, difficulty=difficulty)
    blank = Session(cabinet.game, start, cabinet.content).replay()
    for n in range(4):
        result = replace(
            blank.result, won=not n, score=96_400 // (n + 1), seconds=900 - 130 * n, progress=8 - n
        )
        replay = replace(blank, result=result)
        app.profile.finish(f"run-{n}", replay, time.time(), dict, mods=cabinet.attire.mod_set)
    flow.open_title(cabinet)
    app.push(RecordsScreen(cabinet, board))


def scenes(games: Iterable[str]) -> dict[str, SceneSetup]:
    found: dict[str, SceneSetup] = {}
    for game in games:
        found[f"{game}-mods"] = partial(_shelf, game)
        found.setdefault("mods-broken", partial(_shelf, game, at_broken=True))
        found.setdefault("mods-broken-edit", partial(_broken_edit, game))
        found.setdefault("mods-switched-off", partial(_switched_off, game))
        found.setdefault("mods-launcher", partial(_launcher, game))
        found.setdefault("mods-rankings", partial(_rankings, game))
    return found
