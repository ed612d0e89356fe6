"""What the player should do now: in words, and as arrows to the place."""

import math
from collections.abc import Callable

from triptych.core.texts import clock
from triptych.games.scavenger.rules import floors
from triptych.games.scavenger.rules.content import TICK_RATE, ticks
from triptych.games.scavenger.rules.state import BossState
from triptych.games.scavenger.rules.tables import AT, COMMON, DROPS, Drop, Foe
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.battle import colors
from triptych.games.scavenger.view.journal.paper import sticker
from triptych.games.scavenger.view.lens import Lens
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.motion import clamp, pulse
from triptych.gfx.rect import Rect

_FEW = 8
_NEWS_TICKS = 7 * TICK_RATE


def phase_name(boss: BossState, name: Callable[..., str]) -> str:
    return name("boss", boss.kind, str(min(3, boss.phase)))


def task(world: World, text: Callable[..., str], name: Callable[..., str]) -> tuple[str, float]:
    """And how far along it is."""
    here, floor, elapsed = world.here, world.floor, world.floor_ticks
    if here.done:
        ways = floors.exits(world)
        way = (
            "choose"
            if len(ways) > 1
            else "door"
            if world.mode.gentle
            else "home"
            if ways[0].homeward
            else "ride"
            if ways[0].is_lift
            else "stairs"
        )
        return text(f"fight.task.{way}"), 1
    if floor.task == "waves":
        last = here.wave == floor.waves and here.wave_spawned_at < world.state.clock
        words = (
            text("fight.task.left", n=floors.count(world, COMMON))
            if last
            else text("fight.task.waves", n=here.wave, of=floor.waves)
        )
        return words, clamp((here.spawned - len(here.foes)) / max(1, floors.wave_total(world)))
    if floor.task == "survive" or (floor.task == "hunt" and not here.elite_sent):
        end = ticks(floor.seconds) if floor.task == "survive" else floors.elite_due(world)
        left = clock(math.ceil(max(0, end - elapsed) / TICK_RATE))
        return text(
            "fight.task.survive" if floor.task == "survive" else "fight.task.hunt_soon", time=left
        ), elapsed / max(1, end)
    if floor.task == "lift":
        share = here.lift_ticks / floors.lift_ticks_needed(world)
        return text(
            "fight.task.lift" if floors.at_the_lift(world) else "fight.task.lift_away", n=int(share * 100)
        ), share
    foes = here.foes.rows
    large = foes[:, foes[Foe.RANK] != COMMON]
    left_hp = float((large[Foe.HP] / large[Foe.FULL_HP]).max()) if large.size and floor.task != "flee" else 0
    if here.boss and large.size:
        return f"{name('enemy', here.boss.kind, 'name')} · {phase_name(here.boss, name)}", left_hp
    if floor.task == "boss":
        return name("boss", world.boss or "", "coming"), 0
    if floor.task == "chests" and (here.drops.rows[Drop.KIND] == DROPS.index("sleeper")).any():
        return text("fight.task.sleeper"), 0
    return text(f"fight.task.{floor.task}"), left_hp


def news(world: World) -> list[tuple[str, str]]:
    """What a floor opens by explaining, as (table, id): the twists, or a hazard that is new to the run."""
    index = world.here.number - 1
    if world.floor_ticks > _NEWS_TICKS or world.laps:
        return []
    earlier = {name for floor in world.floors[:index] for name in floor.hazards}
    twists = [("twist", id) for id in world.twists if index == 0]
    return twists + [("hazard", name) for name in world.floor.hazards if name not in earlier]


def lesson(world: World) -> str | None:
    """It follows from the state alone, so a resumed run takes up the right one."""
    state, here = world.state, world.here
    if not world.mode.gentle:
        if not here.done or here.number > 2 or not world.floor.enemies:
            return None
        if here.number == 1 and len(here.hiding_places) == world.content.loot.hiding_places:
            return "search"
        return "sweep" if len(here.drops) else None
    if world.floor.task == "fetch":
        return (
            "noise"
            if here.done
            else "wake"
            if state.clock < 3 * TICK_RATE and state.steer == (0, 0)
            else "walk"
        )
    if world.floor.task == "flee":
        return "flee"
    if world.awake:
        return "awake"
    if here.done or state.awakenings:
        return None
    return "fight" if state.kills < 5 else "xp" if state.level < 2 else "gauge"


def _targets(world: World) -> list[tuple[float, float, float, Color]]:
    """Each with the height at which it is marked while it is in view, or 0 for none."""
    here = world.here
    foes, drops = here.foes.rows, here.drops.rows
    targets = [(way.x, 0.6, 1.6, colors.MEND) for way in floors.exits(world)]
    if world.floor.task == "lift" and not here.done and not floors.at_the_lift(world):
        targets.append((*floors.lift_place(world), 1.6, colors.MEND))
    hunted = world.floor.task == "waves" and here.wave == world.floor.waves and len(here.foes) <= _FEW
    targets += [(x, y, 0, colors.DANGER) for x, y in foes[AT, (foes[Foe.RANK] != COMMON) | hunted].T.tolist()]
    return targets + [
        (x, y, 2, colors.SOUL) for x, y in drops[AT, drops[Drop.KIND] >= DROPS.index("chest")].T.tolist()
    ]


def _kept_within(room: Rect, x: float, y: float) -> tuple[float, float]:
    """A point outside is drawn in, straight towards the middle."""
    dx, dy = x - room.cx, y - room.cy
    shrink = min(1, room.w / 2 / max(1, abs(dx)), room.h / 2 / max(1, abs(dy)))
    return room.cx + dx * shrink, room.cy + dy * shrink


def draw_signs(canvas: Canvas, lens: Lens, world: World, room: Rect, text: Callable[..., str]) -> None:
    """Names the lift while it matters, and both ways out where they differ. Each hangs under its arrow."""
    ways = floors.exits(world)
    signs = [
        (way.x, "lift" if way.is_lift else "floor", text("fight.home" if way.homeward else "fight.onward"))
        for way in ways
        if len(ways) > 1
    ]
    if world.floor.task == "lift" and not world.here.done and not floors.at_the_lift(world):
        signs.append((floors.lift_place(world)[0], "lift", ""))
    for x, icon, words in signs:
        across, down = _kept_within(room, *lens.at(x, 0.6, 1.6))
        across, down = clamp(across, room.x + 12, room.right - 12), min(down, room.bottom - 90) + 52
        sticker(canvas, icon, across, down, 24, colors.SOUL if icon == "lift" and words else colors.MEND)
        canvas.text(
            words, across, down + 40, 20, colors.PAPER, "hand", "centre", shadow=0x140C08FF, exact=True
        )


def draw_unsearched(canvas: Canvas, lens: Lens, world: World, room: Rect) -> None:
    """Once all is quiet, a sparkle at the edge stands for each piece that is out of sight."""
    for spot in world.here.hiding_places:
        if not lens.bounds.holds(*(at := lens.at(spot.x, spot.y - 0.5, 1.1))):
            color = colors.HIDDEN if spot.haunted else colors.SOUL
            sticker(canvas, "awakening", *_kept_within(room, *at), 15, color)


def draw_arrows(canvas: Canvas, lens: Lens, world: World, room: Rect, time: float) -> None:
    for x, y, height, color in _targets(world):
        across, down = lens.at(x, y, height or 0.5)
        dx, dy = 0.0, 1.0
        if not room.holds(across, down):
            if color != colors.MEND and lens.bounds.inset(0, 40).holds(across, down):
                continue
            dx, dy = across - room.cx, down - room.cy
            (across, down), length = _kept_within(room, across, down), math.hypot(dx, dy)
            dx, dy = dx / length, dy / length
        elif not height:
            continue
        bob = 9 * pulse(time, 1.4)
        tip = (across + dx * bob, down + dy * bob)
        for width, ink in ((12, 0x140C08E0), (7, color)):
            for side in (-1, 1):
                canvas.line(tip, (tip[0] - 14 * (dx + side * dy), tip[1] - 14 * (dy - side * dx)), width, ink)
