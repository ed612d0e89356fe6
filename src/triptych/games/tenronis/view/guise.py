"""The mods' looks that are in force. One game is on the screen at a time, so one set is worn at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import asdict, replace

from triptych.core.game import Record
from triptych.games.tenronis.looks import Emblem, Looks
from triptych.games.tenronis.view.looks import BLOCKS, BUFFS, BULLETS, MISSILES, PIECES, SKINS, Skin, Sky
from triptych.gfx.color import Color, fade, from_hex
from triptych.gfx.frame import Post
from triptych.shell.borrowing import LooksReader, icon_or, spare_for
from triptych.shell.cabinet import Cabinet

R = TypeVar("R", bound=Record)

_SPARE_COLORS = (0xFF8CC8FF, 0xB4F04CFF, 0xF5E6C8FF, 0x50A0FFFF, 0xA078FFFF, 0x28C8A0FF)
_TABLES = (BLOCKS, BULLETS, MISSILES, BUFFS)
_SHIPPED = [dict(table) for table in _TABLES]


@dataclass
class _Worn:
    looks: Looks = field(default_factory=Looks)
    pieces: dict[str, Color] = field(default_factory=dict)
    revision: int = 0  # for what keeps its drawing
    on_change: list[Callable[[], object]] = field(default_factory=list)


WORN = _Worn()
looks_of = LooksReader(Looks, lambda looks: looks)


def follow(cabinet: Cabinet, shapes: Iterable[str] = ()) -> None:
    """A screen calls this as it opens."""
    wear(looks_of(cabinet), shapes)


def wear(looks: Looks, shapes: Iterable[str] = ()) -> None:
    """Any of `shapes` that has no colour is given one."""
    spare = {id: spare_for(id, _SPARE_COLORS) for id in shapes if id not in PIECES}
    pieces = spare | {id: from_hex(text) for id, text in looks.pieces.items()}
    if (looks, pieces) == (WORN.looks, WORN.pieces):
        return
    WORN.looks, WORN.pieces, WORN.revision = looks, pieces, WORN.revision + 1
    buffs = {id: emblem.color for id, emblem in looks.buffs.items() if emblem.color}
    changes = (looks.blocks.items(), looks.bullets.items(), looks.missiles.items(), buffs.items())
    for table, shipped, own in zip(_TABLES, _SHIPPED, changes, strict=True):
        table.update(shipped | {id: from_hex(text) for id, text in own if id in shipped})
    for forget in WORN.on_change:
        forget()


def _overlaid(base: R, look: Record | None) -> R:
    given = asdict(look) if look else {}
    return replace(base, **{key: value for key, value in given.items() if value is not None})


def model(ship: str) -> str:
    return WORN.looks.ships.get(ship, ship)


def sky(ship: str, usual: Sky) -> Sky:
    return _overlaid(usual, WORN.looks.skies.get(ship))


def skin(name: str, fallback: str) -> Skin:
    """A mod's colour for a shape holds in every skin but those that give their own."""
    base, look = SKINS.get(name, SKINS[fallback]), WORN.looks.skins.get(name)
    kept = {id: text for id, text in base.pieces.items() if id not in WORN.pieces}
    return replace(_overlaid(base, look), pieces=kept | (look.pieces if look else {}))


def emblem(table: str, id: str, usual: tuple[str, Color]) -> tuple[str, Color]:
    tables: dict[str, dict[str, Emblem]] = {"buff": WORN.looks.buffs, "pair": WORN.looks.pairs}
    if (own := tables.get(table, {}).get(id)) is None:
        return usual
    icon = icon_or(own.icon, usual[0])
    return icon, from_hex(own.color) if own.color else usual[1]


def touch_up(post: Post) -> None:
    effects = WORN.looks.effects
    post.shake = (post.shake[0] * effects.shake, post.shake[1] * effects.shake)
    post.flash = fade(post.flash, effects.flashes)
    post.bloom *= effects.bloom
    post.wave = post.wave if effects.shock_waves else None
