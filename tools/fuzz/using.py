"""Each reader, and then what a player would do with what it accepts, on a device that draws nothing."""

import dataclasses
import shutil
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random

from msgspec.structs import replace

from triptych import api
from triptych.core.documents import parse
from triptych.core.errors import BadInput
from triptych.core.game import Document, Start
from triptych.core.mods import check_mod, modded_content
from triptych.core.replay import read_replay
from triptych.core.session import Session
from triptych.games.catalog import GAMES, game_named, listings
from triptych.games.tenronis.editor import code, staging
from triptych.games.tenronis.view.editor.screen import EditorScreen
from triptych.gfx.atlas import Bitmap
from triptych.gfx.device import NullDevice
from triptych.shell import flow
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet
from triptych.shell.host import Button, Silence
from triptych.shell.screen import Screen
from triptych.shell.screens.launcher import open_launcher
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.records import RecordsScreen
from triptych.shell.screens.replay import ReplayScreen
from triptych.store import transfer
from triptych.store.archive import Archive
from triptych.store.profile import Profile

_FRAME = 0.1  # the longest that the shell allows
_BOT_TURNS = {"tenronis": 240, "scavenger": 60, "clade": 60}
_SIZES = ((1280, 720), (390, 844), (844, 390))


class Broken(Exception):
    """A promise other than that of no traceback was not kept."""


def _blank_glyph(file: object, char: str, pixels: int) -> Bitmap:
    return Bitmap(pixels, pixels, 0, -pixels, b"")


def _opened(profile: Profile) -> App:
    app = App(listings(), profile, NullDevice(), _blank_glyph, Silence(), "en")
    open_launcher(app)
    return app


def _show(app: App, frames: int = 1, *keys: str) -> None:
    """Not through `App.frame`, so that an error is raised rather than reported to the player."""
    for key in (*[""] * frames, *keys):
        app.step([Button(key, True), Button(key, False)] if key else [], _FRAME)
        app.render(app.compose(_FRAME))


@contextmanager
def _accepted() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise Broken(f"refused only after it was accepted: {error}") from error


def _play(app: App, play: PlayScreen) -> None:
    """A bot plays for a moment, and then gives up."""
    session, below = play.session, list(app.stack)
    bot = session.game.bot("random" if "random" in session.game.bots else "novice", 1)
    _show(app)
    with suppress(BadInput):  # some limits are met only in play
        for turn in range(_BOT_TURNS[session.game.id]):
            for command in () if session.run.over else list(bot.act(session.run)):
                play.view.show(session.apply(command))
            play.view.show(session.advance())
            if turn % 50 == 49 and app.top is play:
                _show(app)
    if not play.finished:
        play.give_up()
    _show(app, 2)
    _show_as_won(play, below)


def _show_as_won(play: PlayScreen, below: list[Screen]) -> None:
    """A win's result has texts and choices of its own, and no bot wins in a moment."""
    cabinet, finished = play.cabinet, play.finished
    replay = replace(finished.replay, result=replace(finished.replay.result, won=True))
    cabinet.app.show(
        cabinet.view.result_screens(cabinet, dataclasses.replace(finished, replay=replay), below)
    )
    _show(cabinet.app, 2)


class Player:
    """Each method reads one input, and refuses it with BadInput or Mismatch. Any other error is a fault."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._app = _opened(Profile(folder / "home"))

    def close(self) -> None:
        self._app.profile.close()

    def begin_again(self) -> None:
        """After a fault, whose screens may be half way through a frame."""
        self._app = _opened(self._app.profile)

    def _file(self, name: str, data: bytes) -> Path:
        (path := self._folder / name).write_bytes(data)
        return path

    def _cabinet(self, game: str, rng: Random) -> Cabinet:
        app = self._app
        app.stack, app.size = app.stack[:1], rng.choice(_SIZES)
        app.show(app.stack)
        return app.cabinets[game]

    def _rehearse(self, cabinet: Cabinet, session: Session) -> None:
        flow.open_title(cabinet)
        self._app.push(play := PlayScreen(cabinet, session, "fuzz", rehearsal=True))
        _play(self._app, play)

    def replay(self, data: bytes) -> None:
        """The viewer plays even one that does not verify, if its seal is whole."""
        path, rng = self._file("replay.json", data), Random(zlib.crc32(data))
        replay = read_replay(path)
        try:
            api.verify_replay(path)
        finally:
            if replay.game in GAMES and replay.sealed() == replay:
                cabinet = self._cabinet(replay.game, rng)
                self._app.push(viewer := ReplayScreen(cabinet, replay))
                viewer.speed = 8
                _show(self._app, 2)
                viewer.seek(rng.randint(0, min(replay.ticks, 600)))
                _show(self._app, 3)

    def profile(self, data: bytes) -> None:
        home, rng = self._folder / "importing", Random(zlib.crc32(data))
        file = transfer.examine(data, GAMES)  # it has no profile to change
        shutil.rmtree(home, ignore_errors=True)
        with closing(Profile(home)) as profile, _accepted():
            transfer.take_in(profile, file)
            _check_nothing_lost(file, transfer.export(profile, GAMES))
            app = _opened(profile)
            app.size = rng.choice(_SIZES)
            _show(app)
            for game in sorted(GAMES.keys() & {*file.contents.progress, *file.contents.suspended}):
                _visit(app.cabinets[game], rng)
            transfer.examine(transfer.export(profile, GAMES).data, GAMES)

    def mod(self, data: bytes) -> None:
        rng = Random(zlib.crc32(data))
        mod, mistakes = check_mod(self._file("mod.zip", data), GAMES)
        if mistakes or not mod:
            raise BadInput("\n".join(map(str, mistakes)))
        game = GAMES[mod.game]
        with _accepted():
            start = Start(
                mode=rng.choice(game.modes), difficulty=game.default_difficulty, seed=rng.randrange(9)
            )
            self._rehearse(self._cabinet(game.id, rng), Session(game, start, modded_content(game, [mod])))

    def stage_code(self, data: bytes) -> None:
        rng = Random(zlib.crc32(data))
        cabinet = self._cabinet("tenronis", rng)
        editor = EditorScreen(cabinet)
        draft = code.decode(data.decode(errors="surrogateescape"), editor.studio.caps)
        with _accepted():
            if code.decode(code.encode(draft), editor.studio.caps) != draft:
                raise Broken("the stage's own code gives another stage")
            editor.bench.put(draft)
            flow.open_title(cabinet)
            self._app.push(editor)
            _show(self._app, 1, "KeyE", "KeyE", "KeyE", "KeyE")
        editor.bench.past = []
        with suppress(BadInput):  # the editor opens a stage that is too crowded to try
            self._rehearse(cabinet, Session(cabinet.game, staging.start_of(1), editor.studio.modded()))

    def scenario(self, data: bytes) -> None:
        api.run_scenario(self._file("scenario", data))
        document: Document = parse(data)
        if game_named(str(document.get("game", "clade"))).id == "tenronis":
            cabinet = self._cabinet("tenronis", Random(zlib.crc32(data)))
            with _accepted():
                session = Session(cabinet.game, *cabinet.view.staged(cabinet.game, document))
                session.apply("show")
                self._rehearse(cabinet, session)


def _check_nothing_lost(file: Archive, again: transfer.Export) -> None:
    for part in ("settings", "progress", "suspended", "runs"):
        if getattr(again.contents, part) != getattr(file.contents, part):
            raise Broken(f"an export differs from the import in its {part}")


def _visit(cabinet: Cabinet, rng: Random) -> None:
    app = cabinet.app
    flow.resume_run(cabinet)
    if isinstance(app.top, PlayScreen):
        _play(app, app.top)
    app.show(app.stack[:1])
    flow.open_title(cabinet)
    _show(app, 1, *["Tab"] * rng.randrange(5), "Enter", "")
    app.push(records := RecordsScreen(cabinet, cabinet.view.boards[0]))
    records.select_tab(-1)
    _show(app, 1, "Tab", "Enter", "")
    app.show(app.stack[:1])
    Session(cabinet.game, cabinet.next_start(), cabinet.content)
