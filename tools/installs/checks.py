"""What an installed Triptych must do."""

import json
import signal
import sqlite3
from contextlib import closing
from functools import partial
from typing import NamedTuple

from tools.installs.program import Program, require
from tools.installs.screen import Screen, open_screen, wait_for
from tools.installs.ways import source
from triptych.bench.chromium import open_chromium, wait_for_launcher
from triptych.web.server import serving


class Trial(NamedTuple):
    scene: str
    mode: str
    keys: tuple[str, ...]
    command: str  # that those keys must put into the saved run
    saves_each_command: bool = False


GAMES = {
    "tenronis": Trial("tenronis-boss", "campaign", ("Return", "Left", "space"), "hard_drop"),
    "scavenger": Trial("scavenger-boss", "opening", ("Return", "d", "w"), "move"),
    "clade": Trial("clade-battle", "run", ("Return",), "buy", saves_each_command=True),
}
_BLANK_PNG = 50_000  # bytes; a drawn scene takes several times as many


def sim(program: Program) -> None:
    require(program("--version").startswith("triptych "), "no version")
    for game in GAMES:
        played = program("sim", game, "--bot", "novice", "--record", f"{game}.json", "--json")
        require(json.loads(played)["seconds"] > 0, f"{game} did not play")
    from_workers = program("sim", "clade", "--bot", "novice", "--runs", 2, "--json")
    require(len(from_workers.splitlines()) == 2, "two runs did not give two lines")


def replays(program: Program) -> None:
    for game in GAMES:
        program("replay", "verify", source(program.folder.parent) / f"tests/golden/{game}-1.replay.json")


def mods(program: Program) -> None:
    for game in GAMES:
        program("mod", "new", game, f"{game}-mod")
        program("mod", "check", f"{game}-mod")
        program("mod", "check", program.package / "games" / game / "mods" / "example")


def shot(program: Program) -> None:
    for (game, trial), language in zip(GAMES.items(), ("en", "zh-Hant", "zh-Hans"), strict=True):
        picture = program.folder / f"shot-{game}.png"
        program("shot", trial.scene, "--lang", language, "--out", picture)
        require(picture.stat().st_size > _BLANK_PNG, f"{picture} is blank")


def _saved_commands(program: Program, game: str) -> set[str]:
    with closing(sqlite3.connect(program.home / "profile.sqlite")) as db:
        rows = db.execute("SELECT data FROM suspended WHERE game = ?", (game,)).fetchall()
    return {command.split()[0] for (data,) in rows for _, command in json.loads(data)["replay"]["commands"]}


def _keys_reach(program: Program, screen: Screen, game: str) -> bool:
    trial = GAMES[game]

    def is_saved() -> bool:
        return trial.command in _saved_commands(program, game)

    with screen.running(program, "play", game, "--mode", trial.mode) as process:
        wait_for(f"{game} drawn", screen.is_drawn)
        screen.press(*trial.keys * 3)
        if trial.saves_each_command:
            wait_for(f"{trial.command} saved", lambda: is_saved() or screen.press(*trial.keys))
        screen.photograph(program.folder / f"window-{game}.png")
        process.send_signal(signal.SIGINT)
        wait_for("its end", lambda: process.poll() is not None)
        require(process.returncode == 0, f"{game} exited {process.returncode}")
    return is_saved()


def window(program: Program) -> None:
    with open_screen() as screen:
        with screen.running(program) as process:
            wait_for("the launcher drawn", screen.is_drawn)
            screen.press("Right", "Right")
            screen.photograph(program.folder / "window-launcher.png")
            screen.press("Escape", "Return")
            wait_for("Quit take effect", lambda: process.poll() == 0)
        for game in GAMES:
            wait_for(f"a key reach {game}", partial(_keys_reach, program, screen, game))


def web(program: Program) -> None:
    program("web", "build", "site")
    with serving(program.folder / "site") as address, open_chromium() as chromium:
        page = chromium.new_context(service_workers="block").new_page()
        page.goto(address)
        wait_for_launcher(page)
        page.wait_for_function("triptych.host.app.time > 1", timeout=120_000)
        page.screenshot(path=program.folder / "site.png", timeout=120_000)


def bundled(program: Program) -> None:
    licences = (program.package.parents[1] / "licences.txt").read_text("utf-8")
    for words in ("OPEN FONT LICENSE", "game-icons.net", "GNU LESSER", "==== numpy"):
        require(words in licences, f"licences.txt lacks {words}")
    drivers = [path.name for path in program.package.parent.glob("lib*") if "stdc++" in path.name]
    require(not drivers, f"{drivers} would shadow the system's")
    for command in ("web build site", "bench", "balance clade", "replay export clade.json --out clip.mp4"):
        require("not in this bundle" in program(*command.split(), code=3), f"{command} does not say why")
    with open_screen() as screen, screen.started(program, MESA_GL_VERSION_OVERRIDE="2.1") as process:
        screen.x("mousemove", "2", "2")
        wait_for("a message box", lambda: process.poll() is not None or screen.lit_rows())
        require(process.poll() is None, "no message box waited; it needs X11's core fonts, from xfonts-base")
        screen.x("mousemove", "640", str(screen.lit_rows()[-1] - 25), "sleep", "1")  # its one button
        screen.photograph(program.folder / "window-no-opengl.png")
        wait_for("the box close", lambda: process.poll() is not None or screen.x("click", "1"))
        require(process.returncode == 3, f"it exited {process.returncode} after the message box")


CHECKS = {check.__name__: check for check in (sim, replays, mods, shot, window, web, bundled)}
