"""How each event of the rules looks and sounds."""

import random
from collections.abc import Sequence

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.board import ENEMY_ROW, HEIGHT
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view.battle import banners
from triptych.games.tenronis.view.battle.enemy import SHUDDER_SECONDS, Enemy
from triptych.games.tenronis.view.battle.hits import SHIP_ROW as SHIP_ROW
from triptych.games.tenronis.view.battle.hits import ShipReactions
from triptych.games.tenronis.view.battle.stagecraft import DUST, FLAMES, SPARKS, Stagecraft
from triptych.games.tenronis.view.blocks import light_of, shape_color
from triptych.games.tenronis.view.looks import (
    BUFFS,
    BULLETS,
    CYAN,
    GOLD,
    GREEN,
    GREY,
    ORANGE,
    PURPLE,
    RED,
    YELLOW,
)
from triptych.gfx.color import WHITE, fade
from triptych.gfx.motion import clamp
from triptych.shell.cabinet import Cabinet

_COMBO_SOUNDS = 12
_BLUE = 0x4C8DFFFF
_HURT = 0xFF6A6AFF

_PIECE_ALONE = (events.Moved, events.Turned, events.SoftDropped, events.Held, events.Locked)


class Reactions:
    def __init__(self, cabinet: Cabinet, world: World, fx: Stagecraft, enemy: Enemy) -> None:
        self._cue, self._text, self._settings = cabinet.cue, cabinet.text, cabinet.app.settings
        self._cabinet, self._world = cabinet, world
        self._fx = fx
        self._enemy = enemy
        self._luck = random.Random(0)
        self._last_void_label = -9.0
        self._ship = ShipReactions(cabinet, world, fx, enemy)
        self._middle = world.width / 2

    def _pan(self, x: float) -> float:
        return (x + 0.5) / self._world.width - 0.5

    def show(self, happened: Sequence[object]) -> None:
        self._ship.show(happened)
        for event in happened:
            self._of_the_piece(event)
            if type(event) in _PIECE_ALONE:
                continue
            self._of_the_enemy(event)
            self._of_the_player(event)
            self._of_the_run(event)

    def _of_the_piece(self, event: object) -> None:
        match event:
            case events.Moved(_, seat):
                self._cue("move", self._pan(self._world.seats[seat].hand.piece.x + 1))
            case events.Turned():
                self._cue("rotate")
            case events.SoftDropped():
                self._cue("soft_drop")
            case events.Refused(command) if command != "soft_drop":
                self._cue("blocked")
            case events.Held():
                self._cue("hold")
            case events.Locked():
                self._locked(event)
            case events.Cleared():
                self._cleared(event)
            case events.ComboEnded(combo) if combo > 1:
                self._cue("combo_break")
            case events.Overflowed():
                self._overflowed(event)

    def _of_the_enemy(self, event: object) -> None:
        fx = self._fx
        match event:
            case events.Aimed("sweep" | "insert_row" as pattern):
                self._cue("sweep_warning")
                fx.label(self._text(f"popup.{pattern}"), self._middle, HEIGHT - 3.5, 22, ORANGE)
            case events.Aimed():
                self._cue("enemy_aim")
            case events.Fired(kind, x):
                self._cue("enemy_shot", self._pan(x))
                self._enemy.fired(2 * self._pan(x))
                fx.blaze(x + 0.5, ENEMY_ROW, 1.8, BULLETS[kind], 0.15)
            case events.Struck("area_damage", x, y):
                self._cue("area_blast", self._pan(x))
                fx.light_cells(
                    [
                        (x + dx, y + dy)
                        for dx in (-1, 0, 1)
                        for dy in (-1, 0, 1)
                        if 0 <= x + dx < self._world.width and y + dy >= 0
                    ],
                    fade(PURPLE, 0.7),
                    0.35,
                )
                fx.halo(x + 0.5, y + 0.5, 2.6, PURPLE)
                fx.spray(SPARKS, x + 0.5, y + 0.5, 14, PURPLE, WHITE)
                fx.shake(3)
            case events.Struck("insert_row"):
                self._cue("insert_row")
                fx.light_row(0, GREY, 2)
                fx.shake(8)
            case events.BlockHit():
                self._block_hit(event)
            case events.BlockAdded(x, y):
                self._cue("add_block", self._pan(x))
                fx.light_cells([(x, y)], ORANGE, 0.35)
                fx.halo(x + 0.5, y + 0.5, 1.2, ORANGE, 0.3)

    def _of_the_player(self, event: object) -> None:
        fx = self._fx
        match event:
            case events.PlayerHit():
                self._player_hit(event)
            case events.Countered(x, y):
                self._cue("counter", self._pan(x))
                fx.halo(x + 0.5, y + 0.5, 3, GOLD, 0.5)
                fx.halo(x + 0.5, y + 0.5, 1.8, WHITE, 0.3)
                fx.spray(SPARKS, x + 0.5, y + 1, 12, GOLD)
                fx.label(self._text("popup.counter"), x + 0.5, y + 2.2, 24, GOLD)
            case events.Executed(blocks):
                self._cue("execution")
                fx.light_row(0, BUFFS["execution"], 5)
                fx.shatter(blocks, 6)
                fx.shake(5)
                fx.shout(self._text("buff.execution.name"), BUFFS["execution"], 28)
            case events.Repaired(cells):
                self._cue("repair")
                fx.light_cells(cells, YELLOW, 0.7)
                x, y = cells[-1]
                fx.label(self._text("popup.holes"), x + 0.5, y + 1.5, 22, YELLOW)
            case events.SkillReady():
                self._cue("skill_ready")
            case events.Upgraded(buff):
                self._cue("heal" if buff == "heal" else "upgrade")

    def _locked(self, event: events.Locked) -> None:
        fx, color = self._fx, light_of(shape_color(event.kind))
        self._cue(
            "lock" if event.hard_dropped is None else "hard_drop",
            self._pan(event.cells[len(event.cells) // 2][0]),
        )
        fx.light_cells(event.cells, fade(WHITE, 0.55))
        if event.hard_dropped:
            fx.drop_trail(event.cells, event.hard_dropped, color)
            lowest = dict(sorted(event.cells, reverse=True))
            fx.particles.emit(
                DUST, [(*fx.layout.at(x + 0.5, y), color) for x, y in lowest.items()], 4, fx.layout.cell
            )
            fx.shake(2.2)

    def _cleared(self, event: events.Cleared) -> None:
        fx, rows = self._fx, min(event.rows, 4)
        ys = sorted({y for _, y, _ in event.blocks})
        middle = (ys[0] + ys[-1] + 1) / 2
        color = GREY if event.nullified else (WHITE, _BLUE, PURPLE, GOLD)[rows - 1]
        fx.shatter(event.blocks, 2)
        for y in ys:
            fx.light_row(y, color, 0.5 * rows)
        if event.combo > 1:
            self._cue(f"combo_{min(event.combo - 1, _COMBO_SOUNDS)}")
        if event.nullified:
            self._cue("void_cancel")
            fx.halo(self._middle, middle, 5, GREY, 0.6)
            fx.shout(self._text("popup.nullified"), GREY)
            return
        self._cue(f"clear_{rows}")
        self._cue("missile_launch")
        if rows == 2:
            fx.halo(self._middle, middle, 6, _BLUE, 0.5)
        elif rows == 3:
            fx.blaze(self._middle, middle, 7, PURPLE, 0.4)
            fx.halo(self._middle, middle, 7, PURPLE, 0.5)
            fx.spray(FLAMES, self._middle, middle, 30, PURPLE, 0xFF7AF0FF)
            fx.shake(3)
        elif rows == 4:
            fx.halo(self._middle, middle, 11, GOLD, 0.55)
            fx.spray(SPARKS._replace(speed=(10, 38)), self._middle, middle, 60, GOLD, WHITE)
            fx.distort(*fx.layout.at(self._middle, middle), 13 * fx.layout.cell)
            fx.flash(fade(GOLD, 0.13))
            fx.shake(10)
            fx.shout(self._text("popup.super_volley", n=event.rows), GOLD, 38)
        if rows in (2, 3):
            fx.shout(self._text("popup.volley", n=rows), CYAN)

    def _overflowed(self, event: events.Overflowed) -> None:
        fx = self._fx
        self._cue("overflow")
        fx.shatter(event.lost, 4)
        for row in range(HEIGHT - event.blast_rows, HEIGHT):
            fx.light_row(row, ORANGE, 3)
        fx.shout(self._text("popup.overflow"), _HURT)
        fx.shake(9)

    def _block_hit(self, event: events.BlockHit) -> None:
        fx, x, y = self._fx, event.x, event.y
        if event.block.kind == "void":
            self._cue("void_hit", self._pan(x))
            fx.spray(DUST, x + 0.5, y + 1, 5, GREY)
            if fx.time - self._last_void_label > 0.4:
                self._last_void_label = fx.time
                fx.label(self._text("popup.immune"), x + 0.5, y + 1.6, 18, GREY)
            return
        self._cue("block_break" if event.destroyed else "block_hit", self._pan(x))
        fx.shatter([(x, y, event.block)], 9 if event.destroyed else 3)
        fx.light_cells([(x, y)], fade(WHITE, 0.7))

    def _player_hit(self, event: events.PlayerHit) -> None:
        fx, x, y = self._fx, event.x + 0.5, event.y + 0.5
        if event.cause == "floor":
            self._cue("floor_hit", self._pan(event.x))
            fx.blaze(x, 0, 3.2, RED, 0.35)
            fx.spray(SPARKS._replace(spread=2.4), x, 0, 14, RED, ORANGE)
            fx.shake(5)
        elif event.cause == "explosive":
            self._cue("explosive_blast", self._pan(event.x))
            fx.fireball(x, y, 7)
            fx.distort(*fx.layout.at(x, y), 12 * fx.layout.cell)
            fx.shake(10)
        if self._settings["damage_numbers"]:
            row = min(y + (3 if event.cause == "explosive" else 1.5), HEIGHT - 2)
            fx.total(event.cause, event.damage, clamp(x, 1.5, self._world.width - 1.5), row, _HURT, "−{}", 4)

    def _of_the_run(self, event: object) -> None:
        fx = self._fx
        match event:
            case events.PhaseBegan(phase):
                self._phase_began(phase)
            case events.TimeGained(ticks, bonus):
                self._cue("time_bonus")
                if ticks:
                    fx.notice(self._text("timer.gained", n=ticks // TICK_RATE), 18, 36, GREEN)
                fx.notice(self._text("timer.bonus", n=f"{bonus:,}"), 6.5, 20, GOLD)
            case events.Undone(to_start):
                self._cue("undo")
                fx.clear()
                fx.shout(self._text("status.restarted" if to_start else "status.undone"), CYAN, 26)
            case events.Revived():
                self._cue("heal")
                fx.light_row(0, GREEN, 3)
                fx.shout(self._text("status.revived"), GREEN, 28)

    def _phase_began(self, phase: str) -> None:
        world, ship = self._world, self._world.state.foe.x
        if phase == "cards":
            self._cue("cards")
        elif phase == "fight":
            self._cue("go")
        elif phase == "arrival":
            self._cue("warp")
            if world.route.is_boss(world.state.stage):
                self._cue("boss_entrance")
                self._fx.shake(9)
        elif phase in ("cleared", "won"):
            self._cue("ship_explode")
            self._cue("victory" if phase == "won" else "stage_clear")
            self._enemy.since_death = 0
            for n in range(4):
                self._fx.after(
                    n * 0.09, lambda: self._fx.fireball(ship + self._luck.uniform(-4, 4), SHIP_ROW, 1.8)
                )
            self._fx.after(SHUDDER_SECONDS, self._ship_bursts)
        elif phase == "lost" and world.state.tally.get("out_of_time"):
            self._cue("defeat")
            self._fx.add(
                4, lambda canvas, t: banners.draw_time_up(canvas, self._cabinet, self._fx.layout, world, t)
            )
        elif phase == "lost":
            self._cue("defeat")
            self._fx.fireball(self._middle, 0, 10)
            self._fx.shake(14)

    def _ship_bursts(self) -> None:
        fx, ship = self._fx, self._world.state.foe.x
        fx.fireball(ship, SHIP_ROW, 10)
        fx.spray(SPARKS._replace(speed=(10, 40), life=(0.4, 1.0)), ship, SHIP_ROW, 70, GOLD, WHITE, ORANGE)
        fx.distort(*fx.layout.at(ship, SHIP_ROW), 13 * fx.layout.cell)
        fx.flash(fade(WHITE, 0.2))
        fx.shake(12)
