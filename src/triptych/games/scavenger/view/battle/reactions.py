"""How each event of the rules looks and sounds."""

import math
from collections.abc import Sequence

from triptych.games.scavenger.rules import events
from triptych.games.scavenger.rules.tables import AT, COMMON, Floats, Foe
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.battle import blows, colors
from triptych.games.scavenger.view.battle.figure import Figure
from triptych.games.scavenger.view.battle.horde import Horde
from triptych.games.scavenger.view.battle.layers import Layers
from triptych.games.scavenger.view.battle.sparks import BITS, FLAMES, GLINTS, MOTES, Sparks
from triptych.games.scavenger.view.guise import Arm, Guise, guise_of
from triptych.games.scavenger.view.journal.look import MATERIAL_COLORS
from triptych.games.scavenger.view.models.props import prop
from triptych.gfx.color import WHITE, fade
from triptych.gfx.motion import ease_out
from triptych.shell.cabinet import Cabinet

_FIRING_SOUNDS = {
    "aimed": "pin", "around": "pin", "lob": "match_throw", "cone": "torch", "whip": "whip", "trap": "tack",
    "pulse": "music_box", "bounce": "marble", "boomerang": "plane", "homing": "plane",
}  # fmt: skip
_ATTACK_SOUNDS = {
    "shoot": "enemy_shot", "charge": "clock_ring", "lob": "toast_pop", "beam": "beam_warn",
    "boss_warn": "boss_warn", "dash": "boss_dash", "boss_shot": "boss_bubbles",
}  # fmt: skip
_MOMENT_SOUNDS = {"task_done": "floor_clear", "boss": "boss_roar", "boss_phase": "boss_roar", "floor": ""}
_PHASE_SOUNDS = {
    "cards": "level_up",
    "fallen": "fall",
    "leaving": "stairs",
    "home": "victory",
    "lost": "defeat",
}
_XP_NOTES = 6
_LINKS = 9


class Reactions:
    def __init__(self, cabinet: Cabinet, world: World, fx: Sparks, figure: Figure, horde: Horde) -> None:
        self._app, self._cue, self._text = cabinet.app, cabinet.cue, cabinet.text
        self._cabinet = cabinet
        self._world, self._fx, self._figure, self._horde = world, fx, figure, horde
        self._xp_streak = (0, -9.0)

    @property
    def _hero(self) -> events.Place:
        return self._figure.x, self._figure.y

    def show(self, happened: Sequence[object]) -> None:
        fx, guise = self._fx, guise_of(self._cabinet)
        for event in happened:
            match event:
                case events.Hit(weapon, places, damage):
                    self._hit(weapon, guise)
                    # Awakening heaps the crowd on the hero, whom its numbers would bury.
                    if self._app.settings["damage_numbers"] and not self._world.awake:
                        for x, y in places[:2]:
                            fx.number(f"{damage:.0f}", x, y)
                case events.Fired():
                    self._fired(event, guise.arm(event.weapon))
                case events.Burst(foes):
                    self._burst(foes, guise)
                case events.Gathered(kind, amount):
                    self._gathered(kind, amount)
                case events.Blasted(weapon, x, y, radius):
                    self._cue("match_blast")
                    fx.ripple(x, y, radius, guise.arm(weapon).color)
                    fx.spray(FLAMES, [(x, y)], 9, guise.arm(weapon).color)
                case events.Zapped(path):
                    self._zapped(path, guise)
                case events.Attacked(way, x, y, reach):
                    self._cue(_ATTACK_SOUNDS.get(way, way))
                    if way == "mend":
                        fx.ripple(x, y, reach, colors.TONIC, 0.6)
                case events.Marked(hazard) if warning := blows.look_of(hazard).warning:
                    self._cue(warning)
                case events.Struck(hazard):
                    if sound := blows.land(fx, hazard):
                        self._cue(sound)
                case events.Knacked(way, reach):
                    self._knacked(way, reach)
                case events.Hurt(damage):
                    self._cue("hurt")
                    self._figure.hurt_at = fx.time
                    fx.spray(BITS, [self._hero], 8, WHITE)  # stuffing
                    fx.shake(6)
                    if self._app.settings["damage_numbers"]:
                        fx.number(f"−{damage:g}", *self._hero, 0xFF8A80FF, 24, always=True)
                case events.Searched(x, y, haunted):
                    self._cue("search")
                    fx.spray(GLINTS, [(x, y)], 14, colors.HIDDEN if haunted else colors.SOUL)
                case events.Opened(x, y):
                    self._opened(x, y)
                case events.Chose(card):
                    self._cue("evolve" if card.startswith("awaken") else "card")
                    fx.ripple(*self._hero, 6 if card.startswith("awaken") else 2, colors.SOUL, 0.6)
                    fx.spray(MOTES, [self._hero], 16, colors.SOUL)
                case events.PhaseBegan(phase) if phase in _PHASE_SOUNDS:
                    self._cue(_PHASE_SOUNDS[phase])
                case events.Happened(what):
                    self._moment(what)

    def show_debris(self, happened: Sequence[object]) -> None:
        """At once, or what broke would vanish for a frame."""
        for event in happened:
            if isinstance(event, events.Burst):
                self._horde.burst(event.foes, self._fx.time, self._app.quality)

    def _cue_or(self, borrowed: str | None, usual: str, pan: float = 0) -> None:
        self._cue(borrowed if borrowed and borrowed in self._cabinet.bank.sounds else usual, pan)

    def _hit(self, weapon: str, guise: Guise) -> None:
        """What orbits never fires, so it is heard as it hits."""
        if any(each.id == weapon and each.form.way == "orbit" for each in self._world.build.weapons):
            self._cue_or(guise.arm(weapon).sound, "yoyo")
        else:
            self._cue("hit")

    def _zapped(self, path: list[events.Place], guise: Guise) -> None:
        arcing = (each.id for each in self._world.build.weapons if each.form.way == "arc")
        arm = guise.arm(next(arcing, "chain"))
        self._cue_or(arm.sound, "zap")
        self._fx.bolt(path, arm.color)

    def _fired(self, event: events.Fired, arm: Arm) -> None:
        fx, color = self._fx, arm.color
        self._cue_or(arm.sound, _FIRING_SOUNDS[event.way])
        if event.way == "pulse":
            fx.ripple(*self._hero, event.reach, color, 0.45)
        elif event.way == "cone":
            angle, reach = math.atan2(event.aim[1] * math.sqrt(0.5), event.aim[0]), event.reach
            jet = FLAMES._replace(
                speed=(reach, reach * 3.6),
                direction=angle,
                spread=math.radians(event.spread) * 0.8,
                drag=2.2,
                gravity=0,
            )
            fx.spray(jet, [self._hero], 22, color)
        elif event.way == "whip":
            self._lash(event, arm)

    def _lash(self, event: events.Fired, arm: Arm) -> None:
        """The tip trails the handle."""
        middle, spread = math.atan2(*event.aim), math.radians(event.spread)

        def draw(layers: Layers, t: float) -> None:
            x, y = self._hero
            for n in range(_LINKS):
                share = (n + 1) / _LINKS
                angle = middle + spread * (ease_out(t * 1.5 - 0.35 * share) - 0.5)
                at = (x + math.sin(angle) * event.reach * share, y + math.cos(angle) * event.reach * share)
                layers.solids.add(arm.mesh("link"), *at, 0.55, 1.3 * min(1, 5 * (1 - t)), angle)
                if n % 2:
                    layers.glow(*at, 1.1, fade(arm.color, 0.5 * (1 - t)))

        self._fx.on_floor(0.28, draw)

    def _burst(self, foes: Floats, guise: Guise) -> None:
        fx, kind = self._fx, self._world.kinds[int(foes[Foe.KIND, 0])]
        enemy, pan = (
            self._world.content.enemies[kind],
            max(-0.6, min(0.6, float(foes[Foe.OFFSET][0, 0]) / 12)),
        )
        self._cue_or(guise.breaking_sound(kind), f"break_{enemy.drop}", pan)
        fx.spray(BITS, foes[AT, :12].T.tolist(), 4, MATERIAL_COLORS[enemy.drop])
        for x, y in foes[AT, foes[Foe.RANK] != COMMON].T.tolist():
            self._cue("break_big")
            fx.ripple(x, y, 5, colors.SOUL, 0.6)
            fx.spray(GLINTS, [(x, y)], 40, colors.SOUL)
            fx.shake(9)

    def _gathered(self, kind: str, amount: int) -> None:
        fx = self._fx
        if kind == "xp":
            note, last = self._xp_streak
            self._xp_streak = (min(note + 1, _XP_NOTES) if fx.time - last < 0.5 else 1, fx.time)
            self._cue(f"xp_{self._xp_streak[0]}")
        elif kind == "heal":
            self._cue("heal")
            fx.number(f"+{amount}", *self._hero, colors.MEND, 22, always=True)
        elif kind == "sleeper":
            self._cue(kind)
            fx.ripple(*self._hero, 4, colors.SOUL, 0.8)
        elif kind in MATERIAL_COLORS:
            rare = kind in ("shard", "blueprint", "fragment", "stamp")
            self._cue(kind if rare else "material")
            fx.spray(MOTES, [self._hero], 10 if rare else 3, MATERIAL_COLORS[kind])

    def _opened(self, x: float, y: float) -> None:
        self._cue("chest")
        self._fx.spray(GLINTS, [(x, y)], 30, colors.SOUL)
        self._fx.on_floor(
            1.2, lambda layers, t: layers.solids.add(prop("chest_open"), x, y, size=1.2 * min(1, 4 * (1 - t)))
        )

    def _knacked(self, way: str, reach: float) -> None:
        self._cue(way)
        self._figure.knacked_at = self._fx.time
        self._fx.ripple(*self._hero, reach, colors.KNACK, 0.45)
        self._fx.spray(GLINTS._replace(speed=(reach * 2, reach * 4)), [self._hero], 24, colors.KNACK)

    def _moment(self, what: str) -> None:
        fx = self._fx
        if sound := _MOMENT_SOUNDS.get(what, what):
            self._cue(sound)
        if what == "floor":
            self._figure.jump()
            self._horde.clear()
        elif what in ("awaken", "revive"):
            fx.ripple(*self._hero, 12, colors.SOUL, 0.7)
            fx.spray(GLINTS._replace(speed=(6, 22), life=(0.3, 0.7)), [self._hero], 60, colors.SOUL)
            fx.distort(*fx.lens.at(*self._hero), 14 * fx.lens.metre)
            fx.flash(fade(colors.SOUL, 0.25))
            fx.shake(8)
        elif what in ("boss", "boss_phase", "boss_down"):
            fx.shake(14)
        elif what in ("shield_break", "shield_ready"):
            fx.ripple(*self._hero, 2, colors.XP)
