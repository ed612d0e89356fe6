"""Our own work for a frame of the boss fight: rules, view and packed buffers, on a null device."""

import gc
import time
from collections import defaultdict
from itertools import islice

from triptych.bench.fights import BOT, GAME, at_the_boss, percentiles
from triptych.core.session import Session
from triptych.games.catalog import listings
from triptych.gfx.device import NullDevice
from triptych.hosts.desktop.glyphs import rasterise
from triptych.lab.runs import play_until
from triptych.shell.app import App
from triptych.shell.cabinet import new_run_id
from triptych.shell.host import Silence
from triptych.shell.screens.launcher import open_launcher
from triptych.shell.screens.play import PlayScreen
from triptych.store.database import default_folder
from triptych.store.profile import Profile

_FIGHTS = 3


def _commands_to_come(session: Session) -> dict[int, list[str]]:
    """The bot thinks beforehand, since a person's thinking is not our work."""
    rehearsal = Session.resume(GAME, session.suspend())
    commands = defaultdict(list)
    for tick, command in play_until(rehearsal, GAME.bot(BOT, session.start.seed)).replay().commands:
        commands[tick].append(command)
    return commands


def own_work() -> dict[str, object]:
    device = NullDevice()
    app = App(listings(), Profile(default_folder()), device, rasterise, Silence())
    app.settings.assume("quality", "high")
    open_launcher(app)
    fights = [(session, _commands_to_come(session)) for session in islice(at_the_boss(), _FIGHTS)]
    gc.freeze()  # as the desktop host does
    seconds, draws, uploads = [], [], []
    for session, commands in fights:
        screen = PlayScreen(app.cabinets[GAME.id], session, new_run_id())
        app.show([app.stack[0], screen])
        while app.top is screen:
            device.draws = device.uploaded = 0
            began = time.perf_counter()
            for command in commands.pop(session.run.tick, ()):
                screen.send(command)
            app.frame([], 1 / GAME.tick_rate, (1280, 720))
            seconds.append(time.perf_counter() - began)
            draws.append(device.draws)
            uploads.append(device.uploaded)
    app.close()
    figures = percentiles(seconds)
    return {
        "frames": len(seconds),
        **figures,
        "max_draw_calls": max(draws),
        "median_uploaded_bytes": sorted(uploads)[len(uploads) // 2],
        "target": "p99_ms <= 4 and max_draw_calls <= 60",
        "holds": figures["p99_ms"] <= 4 and max(draws) <= 60,
    }
