"""A draft as content: its ship takes the place of the fleet, so the campaign is one fight."""

import json
import re
import zlib
from collections.abc import Mapping

import msgspec

from triptych.core.game import Document, Start
from triptych.games.tenronis.editor.draft import Draft, Phase
from triptych.games.tenronis.rules.stage_types import EnemyKind
from triptych.games.tenronis.rules.terms import MODES

_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_OWN = ("name", "ship", "phases", "buffs")  # a draft's other fields are a stage's too


def start_of(seed: int) -> Start:
    return Start(mode=MODES[0], difficulty="standard", seed=seed)


def _kind_of(draft: Draft) -> EnemyKind:
    """It decides how the ship moves and which signs it gives."""
    taken = [phase.taken_percent for phase in draft.phases]
    if draft.summon:
        return "summoner"
    if draft.dash:
        return "fast"
    if min(taken) < min(100, max(taken)):
        return "tank"
    return "shifter" if len(taken) > 1 else "plain"


def tables(draft: Draft, id: str = "") -> Document:
    """With an `id`, its ships go by names of their own, which a mod's looks and texts explain."""
    patterns: Document = {}

    def form(number: int, phase: Phase) -> Document:
        named = {f"{id or 'draft'}_{number}_{n}": salvo for n, salvo in enumerate(phase.salvos, 1)}
        patterns.update({name: msgspec.to_builtins(salvo.pattern()) for name, salvo in named.items()})
        return {
            "ticks": phase.ticks,
            "ship": f"{id}_{number}" if id else phase.ship or "",
            "taken_percent": phase.taken_percent,
            "attacks": [{"at": salvo.at, "pattern": name} for name, salvo in named.items()],
        }

    fields = msgspec.structs.asdict(draft)
    stage = {
        "ship": id or draft.ship,
        "kind": _kind_of(draft),
        **{key: msgspec.to_builtins(value) for key, value in fields.items() if key not in _OWN},
        "forms": [form(number, phase) for number, phase in enumerate(draft.phases, 1)],
    }
    stage = {key: value for key, value in stage.items() if value is not None}
    return {"stage": stage, "patterns": patterns, "mode": {"levels": [], "buffs": dict(draft.buffs)}}


def content_of(draft: Draft, shipped: Document) -> Document:
    """It plays as the draft's mod does, without the mod's names or the time that its checks take."""
    own = tables(draft)
    return shipped | {
        "stages": [own["stage"]],
        "patterns": shipped["patterns"] | own["patterns"],
        "modes": shipped["modes"] | {MODES[0]: own["mode"]},
    }


def file_stem(name: str) -> str:
    """A stage saved again under its name takes the place of the last."""
    return "stage-" + (re.sub(r"[\W_]+", "-", name.lower()).strip("-") or "custom")


def mod_files(draft: Draft, name: str, description: str) -> dict[str, bytes]:
    id = f"custom{zlib.crc32(name.encode()):08x}"
    own, phases = tables(draft, id), {f"{id}_{n}": phase for n, phase in enumerate(draft.phases, 1)}
    models = {id: draft.ship} | {key: phase.ship or draft.ship for key, phase in phases.items()}
    forms = {key: f"{name} {numeral}" for key, numeral in zip(phases, _NUMERALS, strict=False)}
    files = {
        "mod.toml": _pairs({"format": 1, "game": "tenronis", "name": name, "description": description}),
        "stage.toml": _tables(
            {"[stages]": own["stage"], "patterns": own["patterns"], f"modes.{MODES[0]}": own["mode"]}
        ),
        "looks.toml": _tables({"ships": models}),
        "text/en.toml": _tables({"ship": {id: name}, "form": forms}),
    }
    return {path: text.encode() for path, text in files.items()}


def _tables(document: Mapping[str, Mapping[str, object]]) -> str:
    return "\n".join(f"[{name}]\n{_pairs(table)}" for name, table in document.items())


def _pairs(table: Mapping[str, object]) -> str:
    return "".join(f"{key} = {_value(value, outer=True)}\n" for key, value in table.items())


def _value(value: object, outer: bool = False) -> str:
    """TOML spells these scalars as JSON does."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list | tuple):
        items = [_value(each) for each in value]
        return "[\n" + "".join(f"    {item},\n" for item in items) + "]" if outer else f"[{', '.join(items)}]"
    return json.dumps(value, ensure_ascii=False)
