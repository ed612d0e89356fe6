"""The commands that draw."""

import re
import signal
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from triptych.cli.options import Difficulty, GameName, Language, Mode
from triptych.core.errors import BadInput, choose, within
from triptych.core.files import read_document, write_file
from triptych.core.game import MAX_SEED, Document, Start
from triptych.core.playback import Mismatch, verify
from triptych.core.replay import read_replay
from triptych.core.texts import LANGUAGES
from triptych.games.catalog import game_named, listings

if TYPE_CHECKING:
    from triptych.core.mods import Mod
    from triptych.shell.app import App
    from triptych.shell.contract import Playable

_SIDES = range(240, 7681)


def _language(given: str) -> str:
    return choose("language", given.replace("_", "-"), LANGUAGES)


def _open_window(
    language: str | None, then: Callable[["App"], None] = lambda app: None, only_watches: bool = False
) -> None:
    from triptych.hosts.desktop.host import open_desktop
    from triptych.store.database import default_folder

    language = language and _language(language)
    with open_desktop(listings(), default_folder(), only_watches) as desktop:
        app = desktop.app
        # Ctrl+C ends the frame first, so that what is saved is never half a tick.
        signal.signal(signal.SIGINT, lambda *_: setattr(app, "running", False))
        if language:
            app.settings.assume("language", language)
        if len(app.stack) == 1:  # word of a damaged profile comes before anything else
            with desktop.recovering():
                then(app)
        desktop.run()


def _open_launcher(language: str | None) -> None:
    """A double click starts this with no terminal, so whatever stops it is also shown on the screen."""
    from triptych.hosts.desktop.alert import is_unheard
    from triptych.hosts.desktop.host import show_failure
    from triptych.store.database import default_folder

    language = language and _language(language)
    try:
        _open_window(language)
    except Exception as error:
        if is_unheard():
            show_failure(listings(), default_folder(), error, language)
        raise


def launcher(
    context: typer.Context,
    language: Language = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Three roguelites on one shell. With no command, opens the launcher."""
    if version:
        from importlib import metadata

        print("triptych", metadata.version("triptych"))
    elif context.invoked_subcommand is None:
        _open_launcher(language)


def play(
    game: GameName,
    mode: Mode = None,
    difficulty: Difficulty = None,
    seed: Annotated[int | None, typer.Option(min=0, max=MAX_SEED)] = None,
    bot: Annotated[str | None, typer.Option(help="Watch this bot play.")] = None,
    scenario: Annotated[Path | None, typer.Option(help="Practise this scenario file.")] = None,
    mod: Annotated[
        list[Path] | None, typer.Option(help="Play with this mod, a folder or zip; may be repeated.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Restart the run at each edit of a --mod.")] = False,
    language: Language = None,
) -> None:
    """Go straight into a run: the saved one, unless a new one is described."""
    from triptych.shell import flow
    from triptych.shell.contract import Daily, Modal

    rules = game_named(game)
    bot = bot and choose("bot", bot, rules.bots)
    mode = mode and choose("mode", mode, rules.modes)
    wanted = {
        "mode": mode,
        "difficulty": difficulty and choose("difficulty", difficulty, rules.difficulties),
        "seed": seed,
    }
    wanted = {key: value for key, value in wanted.items() if value not in (None, "")}
    paths = list(dict.fromkeys(mod or ()))
    if watch and not paths:
        raise BadInput("--watch follows the edits of a mod, so it needs --mod PATH")
    if paths and isinstance(view := rules.view(), Daily) and mode in view.daily_modes:
        raise BadInput(f"--mode {mode} is the same for everyone, so it takes no --mod")
    guests, modded = _guests(rules, paths) if paths else ([], None)
    staged = _staged(rules, scenario, wanted) if scenario else None

    def begin(app: "App") -> None:
        cabinet = app.cabinets[rules.id]
        if guests or bot or staged:
            cabinet.mods.host(guests, modded)
        start = cabinet.next_start()
        if mode and isinstance(cabinet.view, Modal):
            start = cabinet.view.start_of(cabinet.progress, mode, start.seed)
        if bot:  # the very run that `sim` plays
            start = Start(mode=rules.modes[0], difficulty=rules.default_difficulty, seed=start.seed)

        def start_anew() -> None:
            if staged:
                own = {key: part for key, part in staged[1].items() if part != rules.content().get(key)}
                flow.start_run(cabinet, staged[0], bot, cabinet.content | own)
            else:
                flow.start_run(cabinet, replace(start, **wanted), bot)

        if watch:
            from triptych.shell.mods.watching import Watcher

            Watcher(cabinet, paths, start_anew, lambda line: print(f"triptych: {line}", file=sys.stderr))
        if cabinet.suspended and not (wanted or bot or guests or staged):
            flow.resume_run(cabinet)
        else:
            start_anew()

    _open_window(language, begin, only_watches=bool(bot or watch))


def _guests(game: "Playable", paths: list[Path]) -> tuple[list[tuple[Path, "Mod"]], Document]:
    """Checked before a window opens."""
    from triptych.core.mods import modded_content, read_mod

    mods = [read_mod(path) for path in paths]
    return list(zip(paths, mods, strict=True)), modded_content(game, mods)


def _staged(game: "Playable", file: Path, wanted: Mapping[str, object]) -> tuple[Start, Document]:
    from triptych.shell.contract import Modal

    view = game.view()
    if not isinstance(view, Modal):
        raise BadInput(f"{game.id} has no mode that plays a --scenario")
    document = read_document(file)
    with within(file):
        start, content = view.staged(game, document)
    for flag, value in wanted.items():
        if value != (fixed := getattr(start, flag)):
            raise BadInput(f"--{flag} is {value}, but with this --scenario it can only be {fixed}")
    return start, content


def watch(file: Path, language: Language = None) -> None:
    """Open a replay in the viewer."""
    from triptych.shell import flow

    replay = read_replay(file)
    with within(file):
        game = game_named(replay.game)
        try:
            verify(game, replay)
        except Mismatch as mismatch:
            print(f"triptych: {file}: does not verify: {mismatch}", file=sys.stderr)
            raise typer.Exit(1) from None
    _open_window(language, lambda app: flow.watch(app.cabinets[game.id], replay), only_watches=True)


def shot(
    scene: Annotated[str, typer.Argument()] = "launcher",
    list_scenes: Annotated[bool, typer.Option("--list", help="Print the scenes' names.")] = False,
    out: Annotated[Path | None, typer.Option(help="The PNG to write; SCENE.png if not given.")] = None,
    size: Annotated[str, typer.Option(metavar="WxH")] = "1280x720",
    language: Language = None,
) -> None:
    """Draw a screen to a PNG, with no window."""
    from triptych.shell.scenes import all_scenes

    games = listings()
    scenes = all_scenes(games)
    if list_scenes:
        print(*scenes, sep="\n")
        return
    scene = choose("scene", scene, scenes)
    sides = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", size.strip())
    if not sides or not all(int(side) in _SIDES for side in sides.groups()):
        raise BadInput(
            f"--size is {size!r}; write it as 1280x720, each side from {_SIDES[0]} to {_SIDES[-1]}"
        )
    if out and out.suffix.lower() in (".jpg", ".jpeg", ".gif", ".webp", ".bmp"):
        raise BadInput(f"--out is {out}, but the picture is a PNG; end its name in .png")
    from triptych.hosts.desktop.pictures import picture

    png = picture(games, scenes[scene], (int(sides[1]), int(sides[2])), _language(language or "en"))
    write_file(out or Path(f"{scene}.png"), png)
