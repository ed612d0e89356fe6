"""The commands, the names that they take, `triptych.api`, and the texts that a mod may set, as data."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from triptych import api
from triptych.bench.suite import BENCHMARKS
from triptych.cli.main import app
from triptych.core.game import Document
from triptych.core.mods.in_force import BLANK
from triptych.core.texts import LANGUAGES, load_texts
from triptych.games.catalog import GAMES


def _parameter(parameter: Any) -> Document:
    return {
        "required": parameter.required,
        "default": None if parameter.default is None else str(parameter.default),
        "takes_value": not getattr(parameter, "is_flag", False),
        "repeats": parameter.multiple or parameter.nargs == -1,
    }


def _commands(name: str, command: Any) -> Iterator[tuple[str, Document]]:
    """An argument goes by its place, and a flag by each of its spellings."""
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    flags = [each for each in command.params if each not in arguments]
    named = {f"argument {n}": each for n, each in enumerate(arguments, 1)}
    named |= {spelling: each for each in flags for spelling in each.opts + each.secondary_opts}
    yield name, {key: _parameter(each) for key, each in named.items()}
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)


def _signature(function: Any) -> Document:
    return {
        name: {
            "required": each.default is each.empty,
            "default": None if each.default is each.empty else repr(each.default),
            "place": None if each.kind is each.KEYWORD_ONLY else place,
            "by_name": each.kind is not each.POSITIONAL_ONLY,
        }
        for place, (name, each) in enumerate(inspect.signature(function).parameters.items())
    }


def _texts(folder: Path) -> list[str]:
    """Each key, and each of its blanks. A stored mod that used one which has gone would be refused."""
    texts = load_texts({"": folder}, LANGUAGES[0])
    blanks = {f"{key} {{{blank}}}" for key, text in texts.items() for blank in BLANK.findall(text)}
    return sorted({*texts, *blanks})


def offered() -> Document:
    public = {name: getattr(api, name) for name in api.__all__}
    errors = {name: each for name, each in public.items() if inspect.isclass(each)}
    return {
        "commands": dict(_commands("triptych", typer.main.get_command(app))),
        "api": list(public),
        "functions": {name: _signature(each) for name, each in public.items() if inspect.isfunction(each)},
        "errors": {name: [base.__name__ for base in each.__mro__] for name, each in errors.items()},
        "languages": list(LANGUAGES),
        "benchmarks": list(BENCHMARKS),
        "games": {
            id: {"modes": list(game.modes), "difficulties": list(game.difficulties), "bots": list(game.bots)}
            for id, game in GAMES.items()
        },
        "texts": {id: _texts(game.modding().folder) for id, game in GAMES.items()},
    }
