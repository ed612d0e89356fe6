"""Bad inputs for each reader. Most have their digests, seals and checksums mended, so that they get deep."""

import base64
import json
import zlib
from contextlib import suppress
from random import Random

import msgspec

from tools.fuzz import samples
from tools.fuzz.mutation import (
    as_json,
    as_toml,
    copied,
    mangled,
    mutate,
    mutate_floats,
    sometimes_mangled,
    words_in,
)
from triptych.core.documents import parse
from triptych.core.files import read_shipped
from triptych.core.game import Document
from triptych.core.mods import read_mod, zipped
from triptych.core.replay import replay_from
from triptych.core.session import Session, run_of
from triptych.games.catalog import GAMES
from triptych.games.tenronis.editor import code
from triptych.games.tenronis.editor.draft import Draft
from triptych.store import archive

# What goes wrong while an input is mended goes wrong again when it is read, and is reported then.
_unmended = suppress(Exception)
_LONGEST_RUN = 1300  # ticks


def _session(rng: Random, game: str) -> Session:
    return samples.session(game, rng.choice(samples.modes(game)), rng.random() < 0.15, rng.randrange(3))


def _mutate_recording(rng: Random, recording: Document, game: str) -> None:
    words = samples.words(game)
    part = rng.choice(("content",) * 7 + ("start", "commands", ""))
    if part == "start" and rng.random() < 0.5:
        id = rng.choice(("", "", "player.trait.", "enemy.body.", "weapon.", "character.")) + rng.choice(words)
        recording["start"]["loadout"][id] = rng.choice((-1, 0, 1, 1, 5, 100, 10**9))
    elif part:
        mutate(rng, recording[part], words)
    else:
        shallow = recording | {"content": {}, "commands": []}
        mutate(rng, shallow, words)
        recording |= {key: value for key, value in shallow.items() if key not in ("content", "commands")}


def _recorded_again(document: Document) -> bytes:
    """The same commands under the changed start and content, with the digests that they now lead to."""
    old = replay_from(document)
    game = GAMES[old.game]
    session = Session(game, old.start, old.content, run_of(game, old))
    session.assists = old.assists
    for tick, command in (*old.commands, (old.ticks, None)):
        for _ in range(min(tick, _LONGEST_RUN) - session.run.tick):
            session.advance()
        if command is not None:
            session.apply(command)
    return session.replay().encode()


def replay(rng: Random) -> bytes:
    game = rng.choice(list(GAMES))
    document = json.loads(_session(rng, game).replay().encode())
    if rng.random() < 0.08:
        return mangled(rng, as_json(document))
    _mutate_recording(rng, document, game)
    with _unmended:
        return _recorded_again(document) if rng.random() < 0.85 else replay_from(document).sealed().encode()
    with _unmended:
        return replay_from(document).sealed().encode()
    return as_json(document)


def _mutated_suspended(rng: Random, game: str, data: bytes) -> bytes:
    saved = json.loads(data)
    if rng.random() < 0.7:
        state = json.loads(saved["state"])
        if game == "scavenger" and rng.random() < 0.25:
            mutate_floats(rng, state["floor"][rng.choice(("foes", "foes", "drops", "shots", "bullets"))])
        else:
            mutate(rng, state, samples.words(game))
        saved["state"] = as_json(state).decode()
    else:
        _mutate_recording(rng, saved["replay"], game)
    with _unmended:
        run = run_of(GAMES[game], replay_from(saved["replay"]), saved["state"].encode())
        saved["replay"]["digest"] = run.digest()
    return sometimes_mangled(rng, as_json(saved), 0.03)


def profile(rng: Random) -> bytes:
    """Of one game, so that opening it is quick."""
    game = rng.choice(list(GAMES))
    words, session = samples.words(game), _session(rng, game)
    part = rng.choice(("suspended",) * 8 + ("progress",) * 5 + ("settings", "runs", "replay", "index", "zip"))
    suspended = rng.choice(samples.golden(game, "suspended")).read_bytes()
    suspended = rng.choice((suspended, session.suspend(), rng.choice(samples.moments(game))))
    if part == "suspended":
        suspended = _mutated_suspended(rng, game, suspended)
    finished = session.replay()
    recording = json.loads(finished.encode())
    if part == "replay":
        _mutate_recording(rng, recording, game)
    name = archive.replay_name(as_json(recording))
    row = {"run": "a", "game": game, "mode": finished.start.mode, "difficulty": finished.start.difficulty}
    row |= {"won": False, "score": 5, "seconds": 9.5, "progress": 1, "speed": 1.0, "bot": None}
    row |= {"finished": 1e9, "replay": name, "starred": True, "mods": "", "mod_names": ""}
    settings = {"language": "zh-Hant", "speed": 100, "text_size": 100, "quality": "low", "music": 50}
    settings |= {f"{game}.bindings": {"left": ["KeyA"]}, f"{game}.mods": [], "tenronis.editor.history": [""]}
    index = {
        "kind": archive.KIND,
        "format": 1,
        "settings": settings,
        "progress": {game: copied(samples.progress(game))},
        "suspended": {game: {"run": "b", "progress": 1, "data": base64.b64encode(suspended).decode()}},
        "runs": [row],
    }
    targets = {"progress": index["progress"][game], "settings": settings, "runs": [row], "index": index}
    if part in targets:
        mutate(rng, targets[part], [*words, *words_in(samples.progress(game))])
    text = sometimes_mangled(rng, as_json(index), 0.03)
    data = zipped({archive.INDEX: text, f"replays/{name}.json": as_json(recording)})
    return mangled(rng, data) if part == "zip" else data


def _excerpt(rng: Random, table: Document) -> Document:
    """One branch of shipped content, as a mod would write it."""
    key = rng.choice(list(table))
    value = table[key]
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return {key: {rng.choice(("1", "add")): rng.choice(value)}}
    if isinstance(value, dict) and value and rng.random() < 0.7:
        return {key: _excerpt(rng, value)}
    return {key: value}


def mod(rng: Random) -> bytes:
    game = rng.choice(list(GAMES))
    files = read_mod(samples.mod_folder(game, rng.choice(("example", "template")))).files
    name = rng.choice(list(files))
    if rng.random() < 0.5:
        name = "excerpt.toml"
        files = {"mod.toml": files["mod.toml"], name: as_toml(_excerpt(rng, GAMES[game].content()))}
    roll = rng.random()
    if roll < 0.05:
        return mangled(rng, zipped(files))
    if roll < 0.1:
        names = list(files)
        mutate(rng, names, names[:])
        with _unmended:
            return zipped(dict(zip(names, files.values(), strict=False)))
    if roll < 0.2:
        return zipped(files | {name: mangled(rng, files[name])})
    document = parse(files[name])
    mutate(rng, document, samples.words(game))
    return zipped(files | {name: as_toml(document)})


def stage_code(rng: Random) -> bytes:
    """Packed here, since the editor's own packer takes only a sound draft."""
    kit = read_shipped(GAMES["tenronis"].modding().folder / "content" / "editor.toml")
    extras = {key: kit[key] for key in ("dash", "summon") if rng.random() < 0.4}
    draft = msgspec.convert(kit["draft"] | extras | {"buffs": [["volley", 2]]}, Draft)
    named = copied(msgspec.to_builtins(draft))
    mutate(rng, named, samples.words("tenronis"))
    packed = b""
    with _unmended:
        packed = msgspec.msgpack.encode(_in_order(named))
    packer = zlib.compressobj(wbits=-15)
    body = packer.compress(sometimes_mangled(rng, packed)) + packer.flush()
    return sometimes_mangled(rng, code.spelt(sometimes_mangled(rng, body, 0.05)).encode(), 0.05)


def _in_order(value: object) -> object:
    if isinstance(value, dict | list):
        return [_in_order(each) for each in (value.values() if isinstance(value, dict) else value)]
    return value


def scenario(rng: Random) -> bytes:
    game = rng.choice(("tenronis", "tenronis", "clade"))
    document = copied(rng.choice(samples.scenarios(game)))
    if rng.random() < 0.5:
        document = copied(rng.choice(samples.scenarios(game))) | document
    words = rng.choice((samples.words(game), words_in(rng.choice(samples.scenarios(game)))))
    if rng.random() < 0.9:
        mutate(rng, document, words)
    return sometimes_mangled(rng, rng.choice((as_toml, as_json))(document), 0.15)
