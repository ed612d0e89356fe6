"""How each enemy, weapon and passive looks and sounds: as a mod says, or as the nearest in the game."""

from functools import cache
from typing import NamedTuple

from triptych.core.documents import convert
from triptych.games.scavenger.game import Scavenger
from triptych.games.scavenger.looks import EnemyLook, Looks, PassiveLook, WeaponLook
from triptych.games.scavenger.rules.bestiary import Enemy
from triptych.games.scavenger.rules.content import Content
from triptych.games.scavenger.view.journal.look import ITEM_COLORS
from triptych.games.scavenger.view.models.props import prop
from triptych.games.scavenger.view.models.skins import Skin, reworked
from triptych.gfx.color import Color, from_hex
from triptych.gfx.fonts import has_icon
from triptych.gfx.mesh import Mesh
from triptych.shell.borrowing import LooksReader, spare_for

_SPARE_COLORS = (0xFF8CC8FF, 0x8CE060FF, 0xFFD040FF, 0x60C8FFFF, 0xC090FFFF, 0x50E0C0FF)
_SPARE_ICONS = ("needle", "hammer", "broom", "rocket", "corkscrew", "dynamite")


def _first_icon(*names: str | None) -> str:
    return next((name for name in names if name and has_icon(name)), "star")


@cache
def _own_enemies() -> tuple[dict[str, Enemy], frozenset[str]]:
    """And which of them are bosses."""
    content = Scavenger().content()
    return convert(content["enemies"], dict[str, Enemy]), frozenset(content["bosses"])


def _unlikeness(a: Enemy, b: Enemy) -> tuple[bool, bool, float]:
    """A player learns what a model does, so the way that it attacks counts most."""
    ways = [each.attack and each.attack.way for each in (a, b)]
    return ways[0] != ways[1], a.gait != b.gait, abs(a.radius - b.radius)


class Arm(NamedTuple):
    """A weapon's look."""

    icon: str
    awakened_icon: str
    color: Color
    model: str | None
    paint: Color | None  # on the model
    size: float
    sound: str | None

    def mesh(self, usual: str, plain: bool = False) -> Mesh:
        return reworked(prop(self.model or usual, plain), self.paint, self.size)


class Guise:
    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        self._arms: dict[str, Arm] = {}

    def skin(self, content: Content, kind: str) -> Skin:
        (own, bosses), enemy = _own_enemies(), content.enemies[kind]
        look, is_boss = self._looks.enemies.get(kind) or EnemyLook(), kind in content.bosses
        fitting = [name for name in own if is_boss or name not in bosses]
        model, color = look.model, from_hex(look.color) if look.color else None
        if model not in fitting:
            model = kind
        if model not in fitting:
            model = min(fitting, key=lambda name: _unlikeness(own[name], enemy))
            color = color or spare_for(kind, _SPARE_COLORS)
        return Skin(model, color, enemy.radius / own[model].radius * look.size)

    def breaking_sound(self, kind: str) -> str | None:
        look = self._looks.enemies.get(kind)
        return look.sound if look else None

    def arm(self, weapon: str) -> Arm:
        if weapon not in self._arms:
            look, own = self._looks.weapons.get(weapon) or WeaponLook(), weapon in ITEM_COLORS
            color = from_hex(look.color) if look.color else ITEM_COLORS.get(weapon)
            color = color or spare_for(weapon, _SPARE_COLORS)
            icon = _first_icon(look.icon, weapon, spare_for(weapon, _SPARE_ICONS))
            paint = color if look.color or not (own or look.model) else None
            awakened = _first_icon(look.awakened_icon, f"{icon}_awakened", icon)
            self._arms[weapon] = Arm(icon, awakened, color, look.model, paint, look.size, look.sound)
        return self._arms[weapon]

    def passive_icon(self, passive: str) -> str:
        return _first_icon((self._looks.passives.get(passive) or PassiveLook()).icon, passive)


guise_of = LooksReader(Looks, Guise)
