"""The notebook's pages in named states, for pictures and for tests."""

from collections.abc import Callable
from functools import partial
from typing import cast

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.clade.career import progress
from triptych.games.clade.rules import single
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.rules.state import Species
from triptych.games.clade.rules.world import LESSON, RUN, SKIRMISH, World
from triptych.games.clade.view import look
from triptych.games.clade.view.screens.achievements import AchievementsScreen
from triptych.games.clade.view.screens.guide import TABS, GuideScreen
from triptych.games.clade.view.screens.keepsake import Keepsake
from triptych.games.clade.view.screens.menagerie import Menagerie
from triptych.games.clade.view.screens.page import Page, on_paper
from triptych.games.clade.view.screens.rename import RenameScreen
from triptych.games.clade.view.screens.result import result_screen
from triptych.games.clade.view.screens.skirmish import SkirmishScreen
from triptych.games.clade.view.screens.tree import TreeScreen
from triptych.games.clade.view.staging import Retracer, played_until
from triptych.gfx.canvas import Canvas
from triptych.gfx.frame import Frame
from triptych.lab.runs import play_until
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet, new_run_id
from triptych.shell.contract import SceneSetup
from triptych.shell.flow import show_over_title
from triptych.shell.host import Typed
from triptych.shell.screen import Screen
from triptych.shell.screens.picture import PictureScreen
from triptych.shell.screens.share_scenes import with_its_card

_MENAGERIE_RUNS = 5
_MIDWAY, _LATE = 7, 14  # generations
# A bot's run takes about a second, so scenes share them. Nothing that draws a run changes it.
_played: dict[tuple[str, int], Session] = {}
_stopped: dict[tuple[int, int], Session] = {}


class _PosterOnScreen(Page, PictureScreen):
    def __init__(self, cabinet: Cabinet, run: CladeRun) -> None:
        super().__init__(cabinet)
        self._keepsake = Keepsake(cabinet, run)

    def _paint(self, canvas: Canvas) -> None:
        window, poster = canvas.bounds, self._keepsake.bounds
        zoom = min(window.w / poster.w, window.h / poster.h)
        canvas.bounds = window._replace(w=window.w / zoom, h=window.h / zoom)
        canvas.scale *= zoom
        canvas.box(canvas.bounds, look.INK)
        with canvas.group(dx=(canvas.bounds.w - poster.w) / 2, dy=(canvas.bounds.h - poster.h) / 2):
            self._keepsake.paint(canvas)

    def draw_world(self, frame: Frame) -> None:
        on_paper(frame, self, self._paint)


def _cabinet(app: App) -> Cabinet:
    return app.cabinets["clade"]


def _run(session: Session) -> CladeRun:
    return cast(CladeRun, session.run)


def _play(app: App, start: Start, bot: str) -> Session:
    game = _cabinet(app).game
    session = Session(game, start, game.content())
    return play_until(session, Retracer(session, bot))


def _whole_run(app: App, seed: int, bot: str = "regular") -> Session:
    if (bot, seed) not in _played:
        _played[bot, seed] = _play(app, Start(mode=RUN, difficulty="standard", seed=seed), bot)
    return _played[bot, seed]


def _stopped_at(generation: int, app: App, seed: int = 1) -> Session:
    if (seed, generation) not in _stopped:
        _stopped[seed, generation] = played_until(
            app, lambda world: world.state.generation == generation, seed
        )
    return _stopped[seed, generation]


def _first_run(app: App, wanted: Callable[[CladeRun], object], bot: str = "regular") -> Session:
    for seed in range(1, 200):
        if wanted(_run(session := _whole_run(app, seed, bot))):
            return session
    raise LookupError("no bot run ended as the scene asks")


def _ours(world: World) -> list[Species]:
    return [each for each in world.state.species if each.ours]


def _victory(app: App) -> Session:
    return _first_run(app, lambda run: run.state.goals and len(_ours(run.world)) > 2)


def _show(app: App, *screens: Screen) -> None:
    show_over_title(_cabinet(app), *screens)
    for _ in range(15):
        app.step([], 0.1)
    for _ in range(2):  # the first finds the focus, and the second lights it
        app.compose(1)


def _fill_notebook(app: App) -> None:
    for seed in range(1, 4):
        _cabinet(app).finish(new_run_id(), _whole_run(app, seed, "novice"))


def _continue(app: App) -> None:
    _fill_notebook(app)
    _cabinet(app).suspend(new_run_id(), _stopped_at(_MIDWAY, app))
    _show(app)


def _skirmish(app: App) -> None:
    _fill_notebook(app)
    specimen = progress.read(_cabinet(app).progress).specimens[-1]
    loadout = single.loadout("wolf", specimen.traits, (0, specimen.looks))
    _show(
        app,
        SkirmishScreen(_cabinet(app), Start(mode=SKIRMISH, difficulty="standard", seed=1, loadout=loadout)),
    )


def _bushy(app: App) -> Session:
    """Late in a run of many branches, found among the runs that other scenes share."""

    def is_bushy(run: CladeRun) -> bool:
        return run.state.generation > _LATE and sum(each.born < _LATE for each in _ours(run.world)) >= 4

    return _stopped_at(_LATE, app, _first_run(app, is_bushy).start.seed)


def _tree(played: Callable[[App], Session], app: App) -> None:
    _show(app, TreeScreen(_cabinet(app), _run(played(app)).world))


def _result(played: Callable[[App], Session], app: App) -> None:
    session, cabinet = played(app), _cabinet(app)
    _show(app, result_screen(cabinet, cabinet.finish(new_run_id(), session), _run(session)))


def _ended(ending: str, bot: str, app: App) -> Session:
    return _first_run(
        app,
        lambda run: (
            progress.ending(run.outcome()) == ending and run.world.era > 1 and len(_ours(run.world)) > 2
        ),
        bot,
    )


def _single(mode: str, app: App) -> Session:
    loadout = single.loadout("bird", "snake") if mode == SKIRMISH else {}
    return _play(app, Start(mode=mode, difficulty="standard", seed=1, loadout=loadout), "regular")


def _guide(tab: str, app: App) -> None:
    if tab != "primer":
        _fill_notebook(app)
    _show(app, GuideScreen(_cabinet(app), tab))


def _achievements(tab: int, app: App) -> None:
    _fill_notebook(app)
    _cabinet(app).finish(new_run_id(), _victory(app))
    screen = AchievementsScreen(_cabinet(app))
    screen.select_tab(tab)
    _show(app, screen)


def _celebrated(app: App) -> None:
    app.fanfare.muted = False
    _result(_victory, app)


def _rename(app: App) -> None:
    _show(app, RenameScreen(_cabinet(app), "", lambda name: None))
    app.step([Typed("Hallucigenia")], 0)


def _menagerie(app: App) -> None:
    worlds = [_run(_whole_run(app, seed)).world for seed in range(1, _MENAGERIE_RUNS + 1)]
    pool = [each for world in worlds for each in world.state.species]
    _show(app, Menagerie(_cabinet(app), worlds[0].biomes, pool, len(worlds)))


SCENES: dict[str, SceneSetup] = {
    "title": _show,
    "continue": _continue,
    "skirmish": _skirmish,
    "skirmish-done": partial(_result, partial(_single, SKIRMISH)),
    "lesson-done": partial(_result, partial(_single, LESSON)),
    "tree-young": partial(_tree, partial(_stopped_at, 1)),
    "tree": partial(_tree, _bushy),
    "victory": partial(_result, _victory),
    "share": with_its_card(partial(_result, _victory)),
    "share-skirmish": with_its_card(partial(_result, partial(_single, SKIRMISH))),
    "fossil": partial(_result, partial(_ended, "fossil", "novice")),
    "extinct": partial(_result, partial(_ended, "extinct", "random")),
    "given-up": partial(_result, partial(_stopped_at, _MIDWAY)),
    "poster": lambda app: _show(app, _PosterOnScreen(_cabinet(app), _run(_victory(app)))),
    **{"guide" if tab == "primer" else f"guide-{tab}": partial(_guide, tab) for tab in TABS},
    "achievements": partial(_achievements, 0),
    "achievements-struggle": partial(_achievements, 1),
    "achievements-curiosities": partial(_achievements, 2),
    "achievement-earned": _celebrated,
    "rename": _rename,
    "menagerie": _menagerie,
}
