"""What a player of one game would have stored, written through the shell by a bot."""

import json
import shutil
from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import replace

from triptych import api
from triptych.core.documents import convert
from triptych.core.files import shipped_content
from triptych.core.game import Document, Start
from triptych.core.session import Session
from triptych.games.catalog import GAMES, listings
from triptych.games.tenronis.editor import code
from triptych.games.tenronis.editor.kit import Kit
from triptych.gfx.atlas import Bitmap
from triptych.gfx.device import NullDevice
from triptych.lab.runs import play_until
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet, new_run_id
from triptych.shell.host import Silence
from triptych.shell.screens.launcher import open_launcher
from triptych.store import transfer
from triptych.store.profile import Profile

_CAREER = 2  # whole runs
_SECONDS = 12  # past a digest, and brief enough for every test run to play


def _play_on(session: Session) -> Session:
    game, run = session.game, session.run
    until = run.tick + _SECONDS * game.tick_rate
    play_until(session, game.bot("regular", 1), lambda: run.tick >= until)
    assert not run.over
    return session


def _shop(cabinet: Cabinet, seed: int) -> Start:
    progress, start = cabinet.game.bots_next_run(cabinet.progress, seed)
    cabinet.set_progress(progress)
    return start


def _play(cabinet: Cabinet, folder: Path) -> None:
    game, profile = cabinet.game, cabinet.app.profile
    for seed in range(1, _CAREER + 1):
        session = Session(game, _shop(cabinet, seed), game.content())
        cabinet.finish(run := new_run_id(), play_until(session, game.bot("regular", seed)))
    profile.star(run, True)

    start = _shop(cabinet, 7)
    session = _play_on(Session(game, start, game.content()))
    (folder / "suspended.json").write_bytes(session.suspend())
    (folder / "replay.json").write_bytes(_play_on(session).replay().encode())

    shutil.copytree(folder / "mod", cabinet.mods.folder / "kept")
    cabinet.mods.switch("kept", True)
    cabinet.finish(new_run_id(), _play_on(Session(game, start, cabinet.content)))
    cabinet.suspend(new_run_id(), _play_on(Session(game, replace(start, seed=8), cabinet.content)))
    for mode in getattr(cabinet.view, "side_modes", ()):
        side = Start(mode=mode, difficulty=game.default_difficulty, seed=9)
        cabinet.suspend(new_run_id(), _play_on(Session(game, side, game.content())))


def _stage(home: Path) -> Document:
    kit = convert(shipped_content(home, "editor"), Kit)
    draft = replace(kit.draft, name="舊 stage", dash=kit.dash, summon=kit.summon, buffs=(("volley", 2),))
    return {"code": code.encode(draft), "draft": to_builtins(draft)}


def record(id: str, folder: Path) -> None:
    home = next(listing.folder for listing in listings() if listing.id == id)
    shutil.copytree(home / "mods" / "example", folder / "mod")
    profile = Profile(folder / "profile")
    app = App(listings(), profile, NullDevice(), lambda *_: Bitmap(1, 1, 0, 0, b""), Silence())
    open_launcher(app)
    cabinet = app.cabinets[id]
    app.settings.set("language", "zh-Hant")
    app.settings.set("music", 35)
    _play(cabinet, folder)
    (folder / "export.triptych").write_bytes(transfer.export(profile, GAMES).data)
    expected = {
        "replay": api.verify_replay(folder / "replay.json"),
        "loadout": cabinet.next_start().loadout,
        "achievements": sorted(cabinet.achievements.earned(cabinet.progress)),
        "mods": api.load_content(id, mods=[folder / "mod"])["mods"]["list"],
    }
    if id == "tenronis":
        expected["stage"] = _stage(home)
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", "utf-8")
    app.close()
    (profile.folder / "profile.backup.sqlite").unlink()  # the same again
