"""The commands that print their answers."""

import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from triptych import api
from triptych.cli.options import Difficulty, GameName, Json, Mode, print_json
from triptych.core.errors import BadInput, choose
from triptych.core.game import MAX_SEED
from triptych.core.texts import clock
from triptych.games.catalog import game_named
from triptych.lab.named_runs import run_bot_on
from triptych.lab.runs import bot_career, on_all_cores, summary


def _print_runs(lines: Iterable[dict[str, Any]], count: int, as_json: bool) -> None:
    if as_json:
        for line in lines:
            print_json(line)
        return
    from rich.console import Console
    from rich.progress import track
    from rich.table import Table

    table, wins = Table("seed", "result", "progress", "time", "score", "digest"), 0
    for line in track(lines, "Playing", count, transient=True, disable=not sys.stdout.isatty()):
        wins += line["won"]
        result, time = "won" if line["won"] else "lost", clock(line["seconds"])
        table.add_row(
            str(line["seed"]), result, str(line["progress"]), time, f"{line['score']:,}", line["digest"]
        )
    table.caption = f"won {wins} of {count}" if count > 1 else None
    Console().print(table)


def _play(game: str, *how: Any) -> dict[str, Any]:
    """A worker is sent the game's name, not the game."""
    return run_bot_on(game_named(game), *how)


def sim(
    game: GameName,
    bot: Annotated[
        str, typer.Option(help="novice, regular or expert; any other name lists them all.")
    ] = "regular",
    seed: Annotated[
        int, typer.Option(min=0, max=MAX_SEED, help="The first run's; each next run adds 1.")
    ] = 1,
    runs: Annotated[int, typer.Option(min=1, max=100_000)] = 1,
    career: Annotated[
        int | None,
        typer.Option(min=1, max=1000, help="Play this many runs on one profile, spending between them."),
    ] = None,
    mode: Mode = None,
    difficulty: Difficulty = None,
    option: Annotated[
        list[str] | None,
        typer.Option(help="A rule of Tenronis, such as original_buffs, ban:BUFF or two_a_side. Repeatable."),
    ] = None,
    record: Annotated[Path | None, typer.Option(help="Write the run's replay to this file.")] = None,
    mod: Annotated[
        list[Path] | None, typer.Option(help="A mod's folder or zip. Repeatable; later ones win.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Let a bot play, with nothing shown."""
    content = api.load_content(game, mods=mod) if mod else None
    if career:
        if record or mode or difficulty or option or runs > 1:
            raise BadInput(
                "a --career chooses its own runs, so it goes with --bot and --seed alone, and any --mod"
            )
        rules, seeds = game_named(game), range(seed, min(seed + career, MAX_SEED + 1))
        replays = bot_career(rules, bot, seeds, content)
        _print_runs((summary(rules, replay) for replay in replays), career, as_json)
        return
    if record and runs > 1:
        raise BadInput("--record keeps one run, so it cannot go with --runs above 1")
    play = partial(_play, game, content, bot, mode, difficulty, option or (), record)
    _print_runs(on_all_cores(play, range(seed, seed + runs)), runs, as_json)


def verify(file: Path, as_json: Json = False) -> None:
    """Play a replay again, and exit 1 unless it leads to the result that it claims."""
    try:
        line = api.verify_replay(file)
    except api.Mismatch as mismatch:
        print(f"triptych: {file}: does not verify: {mismatch}", file=sys.stderr)
        raise typer.Exit(1) from None
    if not as_json:
        print(f"{file} verifies: its commands lead to this result.")
    _print_runs([line], 1, as_json)


def scenario(files: list[Path], as_json: Json = False) -> None:
    """Play positions and scripts, from TOML or JSON files. Exits 2 at the end if any was bad."""
    any_bad = False
    for file in files:
        try:
            answer = api.run_scenario(file)
        except BadInput as error:
            print(f"triptych: {error}", file=sys.stderr)
            any_bad = True
            continue
        if as_json:
            print_json(answer)
            continue
        print(file)
        for key, value in answer.items():
            is_picture = isinstance(value, list) and all(isinstance(row, str) for row in value)
            print(f"  {key}:", *([f"\n    {row}" for row in value] if is_picture else [value]))
    if any_bad:
        raise typer.Exit(2)


def bench(
    name: Annotated[
        str | None,
        typer.Argument(help="Such as frame or horde. A wrong name lists them all."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Run one benchmark, or all."""
    from triptych.bench.suite import BENCHMARKS, run_benchmark

    for each in [choose("benchmark", name, BENCHMARKS)] if name else BENCHMARKS:
        figures = run_benchmark(each)
        if as_json:
            print_json(figures)
        else:
            print(
                figures.pop("name"),
                *(f"  {key}: {value}" for key, value in figures.items()),
                sep="\n",
                flush=True,
            )
