"""One seat's field, and how its events look and sound."""

import math
from collections.abc import Sequence

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.board import DANGER_ROW, WIDTH
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view.battle.enemy import Enemy
from triptych.games.tenronis.view.battle.powers import Powers
from triptych.games.tenronis.view.battle.reactions import Reactions
from triptych.games.tenronis.view.battle.stagecraft import DUST, SPARKS
from triptych.games.tenronis.view.looks import CYAN, GOLD, GREY, ORANGE, RED
from triptych.games.tenronis.view.versus.craft import BoardCraft, Earshot
from triptych.games.tenronis.view.versus.field import Field
from triptych.games.tenronis.view.versus.layout import Berth
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade
from triptych.gfx.effects import Effects
from triptych.gfx.motion import pulse
from triptych.shell.cabinet import Cabinet

_MIDDLE = WIDTH / 2
_NOT_THE_BATTLES = (events.EnemyHit, events.PhaseBegan, events.Aimed)  # there is no ship here
_CHANGE_THE_STACK = (
    events.Locked,
    events.Cleared,
    events.Overflowed,
    events.BlockHit,
    events.BlockAdded,
    events.GarbageRose,
    events.PhaseBegan,
)


class Board:
    def __init__(
        self, cabinet: Cabinet, world: World, berth: Berth, shared: Effects, followed: bool, skin: str
    ) -> None:
        """Only a `followed` board is heard in full."""
        self.world, self.skin = world, skin
        self.fx = BoardCraft(berth, shared, followed)
        self.well = Field(world, skin, least_hp=2)  # with no buffs, a 1 on every column says nothing
        self.hurt_at = self.ended_at = -math.inf
        self._cabinet = Earshot(cabinet, self.fx, followed)
        self.cue = self._cabinet.cue
        self._reactions = Reactions(self._cabinet, world, self.fx, Enemy(world))
        self._powers = Powers(self._cabinet, world, self.fx)

    @property
    def berth(self) -> Berth:
        return self.fx.berth

    def show(self, happened: Sequence[events.Event]) -> bool:
        """Answers whether the stack has changed."""
        if changed := any(isinstance(event, _CHANGE_THE_STACK) for event in happened):
            self.well.changed()
        self._reactions.show([event for event in happened if not isinstance(event, _NOT_THE_BATTLES)])
        self._powers.show(happened)
        fx = self.fx
        for event in happened:
            match event:
                case events.PlayerHit():
                    self.hurt_at = fx.time
                case events.GarbageBlocked(rows):
                    self.cue("intercept")
                    fx.halo(-0.5, 1, 3, CYAN)
                    fx.spray(SPARKS, -0.5, 1, 12, CYAN, WHITE)
                    fx.label(self._cabinet.text("versus.blocked", n=rows), 2, 8, 22, CYAN)
                case events.GarbageRose(rows):
                    self.cue("garbage")
                    fx.light_row(0, ORANGE, 0.6)
                    fx.light_row(rows - 1, GREY, 0.6)
                    fx.spray(DUST._replace(speed=(4, 14)), _MIDDLE, 0, 16, GREY, ORANGE)
                    fx.shake(3 + 2 * min(rows, 4))
                case events.PhaseBegan("lost"):
                    self.ended_at = fx.time
                    self.cue("knock_out")
                    fx.fireball(_MIDDLE, 2, 8)
                    fx.shake(20)
                case events.PhaseBegan("won"):
                    self.ended_at = fx.time
                    fx.spray(SPARKS._replace(speed=(8, 30), life=(0.5, 1.2)), _MIDDLE, 12, 60, GOLD, WHITE)
        return changed

    def draw_danger(self, canvas: Canvas, time: float) -> None:
        if self.world.state.phase == "fight" and max(self.well.heights) >= DANGER_ROW - 1:
            zone = self.berth.well.cut_top(self.berth.cell * 5)[0]
            canvas.box(zone, fade(RED, 0.2 + 0.25 * pulse(time, 1.2)), bottom=fade(RED, 0), additive=True)
