"""Scenes of the stage editor, and of the example mod in play."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.tenronis.rules import combat, upgrades
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.view.screens.hangar import HangarScreen
from triptych.games.tenronis.view.screens.title import TitleScreen
from triptych.games.tenronis.view.staging.props import play
from triptych.lab.runs import play_until
from triptych.shell import clipboard
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import SceneSetup
from triptych.shell.mods.shelf import EXAMPLE
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.play import PlayScreen

if TYPE_CHECKING:
    from triptych.games.tenronis.view.editor.screen import EditorScreen


def _press(app: App, *keys: str) -> None:
    for key in keys:
        app.compose(0)
        app.top.ui.focus.key = key
        tap(app, "Enter")


def _editor(app: App, keys: Sequence[str] = (), page: str = "", seconds: float = 1.7) -> "EditorScreen":
    app.push(TitleScreen(app.cabinets["tenronis"]))
    _press(app, "tenronis.editor.entry")
    editor = cast("EditorScreen", app.top)
    editor.inspect(page or editor.page)
    _press(app, *keys)
    let_pass(app, seconds)
    return editor


def _guns(app: App) -> None:
    editor = _editor(app, ["dash", "summon"], "guns", 0)
    editor.bench.change("", "ship", "hive")
    editor.bench.change("summon", "every", 180)
    let_pass(app, 2.4)


def _full(app: App) -> None:
    editor = _editor(app, ["add_phase"] * 4, seconds=0)
    editor.bench.change("", "name", "Wide Wings of Woe " + "W" * 6)
    _press(app, *["add_salvo"] * 8)
    let_pass(app, 0.6)


def _verdict(finished: bool, app: App) -> None:
    from triptych.games.tenronis.view.editor.verdict import VerdictSheet

    editor = _editor(app, seconds=0)
    for field, value in (("hp", 20), ("interval", 54), ("floor_damage", 20)):
        editor.bench.change("", field, value)
    sheet = VerdictSheet(editor.studio)
    while sheet.hearing.share_done < (1 if finished else 0.25):
        sheet.hearing.step()
    for _ in range(60):
        sheet.hearing.step()
    app.push(sheet)
    sheet.age = 1
    for _ in range(30):  # with no update, whose slices follow the real clock
        app.compose(1 / 30)


def _bad_code(app: App) -> None:
    from triptych.games.tenronis.editor.code import encode

    draft = _editor(app, ["share", "open"], seconds=0).bench.draft
    clipboard.of(app).copy(encode(draft)[:-9], lambda worked: None)
    _press(app, "paste")
    let_pass(app, 0.6)


def _trial_ended(won: bool, app: App) -> None:
    from triptych.games.tenronis.editor.staging import start_of
    from triptych.games.tenronis.view.editor.trial import TrialScreen

    studio = _editor(app, seconds=0).studio
    app.push(screen := TrialScreen(studio, Session(studio.cabinet.game, start_of(3), studio.modded())))
    run, bot = cast(TenronisRun, screen.session.run), studio.cabinet.game.bot("regular", 3)
    play_until(screen.session, bot, lambda: run.state.rows_cleared >= 4)
    if won:
        run.state.enemy_hp = 0.0
    else:
        combat.hurt_player(run.world, run.state.hp, "floor", 4, 0)
    while app.top is screen:
        let_pass(app, 0.5)
    let_pass(app, 0.5)


def _modded(app: App) -> Cabinet:
    cabinet = app.cabinets["tenronis"]
    cabinet.mods.switch(EXAMPLE, True)
    cabinet.set_progress(cabinet.progress | {"skin": "lantern"})
    return cabinet


def _mod_fight(stage: int, app: App) -> TenronisRun:
    cabinet = _modded(app)
    start = Start(mode="campaign", difficulty="standard", seed=3, options=("bank_upgrades",))
    session = Session(cabinet.game, start, cabinet.content)
    run = cast(TenronisRun, session.run)
    state, bot = run.state, cabinet.game.bot("regular", 3)
    play_until(session, bot, lambda: state.pieces_locked >= 19)
    state.buffs |= {"firecracker": 2, "lucky_charm": 1, "incense": 1}
    run.load_stage(stage)
    play_until(session, bot, lambda: len(state.bullets) >= 3 and state.foe.age > 200)
    return play(app, session)


def _mod_cards(app: App) -> None:
    world = _mod_fight(1, app).world
    world.state.buffs = {"firecracker": 1}
    world.state.upgrades_owed = 1
    upgrades.offer(world)
    world.state.cards = ["firecracker", "sky_lantern", "lucky_charm"]
    let_pass(app, 1)


def _mod_result(app: App) -> None:
    _mod_fight(2, app)
    cast(PlayScreen, app.top).give_up()
    let_pass(app, 1.5)


def _mod_skin(app: App) -> None:
    app.push(TitleScreen(cabinet := _modded(app)))
    app.push(hangar := HangarScreen(cabinet))
    hangar.select_tab(2)
    let_pass(app, 0.8)


MAKER_SCENES: dict[str, SceneSetup] = {
    "editor": _editor,
    "editor-guns": _guns,
    "editor-phase": partial(_editor, keys=["phase 1"], seconds=3.3),
    "editor-attack": partial(_editor, keys=["salvo 2"]),
    "editor-buffs": partial(_editor, keys=["buff drone", "buff drone", "buff salvo"], page="buffs"),
    "editor-full": _full,
    "editor-name": partial(_editor, keys=["name"], seconds=0.6),
    "editor-judging": partial(_verdict, False),
    "editor-verdict": partial(_verdict, True),
    "editor-share": partial(_editor, keys=["share"], seconds=0.6),
    "editor-bad-code": _bad_code,
    "editor-trial-won": partial(_trial_ended, True),
    "editor-trial-lost": partial(_trial_ended, False),
    "mod-fight": partial(_mod_fight, 2),
    "mod-boss": partial(_mod_fight, 5),
    "mod-cards": _mod_cards,
    "mod-result": _mod_result,
    "mod-skin": _mod_skin,
}
