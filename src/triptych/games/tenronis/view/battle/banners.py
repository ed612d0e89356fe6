"""The words across the field between fights."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.battle.tells import KINDS
from triptych.games.tenronis.view.laps import lap_of
from triptych.games.tenronis.view.looks import CYAN, GOLD, PURPLE, RED
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.motion import ease_out
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet

_LEAP = 1.5
_HURT = 0xFF8A8AFF


class _Note(NamedTuple):
    icon: str
    color: Color
    name: str
    text: str


def count_digit(world: World) -> int:
    state = world.state
    return math.ceil(3 * state.phase_ticks / world.content.pauses.count) if state.phase == "count" else 0


def draw_banner(canvas: Canvas, cabinet: Cabinet, layout: Layout, world: World) -> None:
    state, pauses, text = world.state, world.content.pauses, cabinet.text
    if state.phase == "fight":
        return
    ship = cabinet.name("ship", world.stage.ship)
    if state.phase == "arrival":
        boss = world.route.is_boss(state.stage)
        title = text("banner.boss") if boss else text("reached", n=state.stage)
        done = 1 - state.phase_ticks / pauses.arrival
        _band(canvas, layout, title, ship, RED if boss else CYAN, done, _notes(cabinet, world))
    elif state.phase == "cleared":
        done = 1 - state.phase_ticks / pauses.stage_cleared
        _band(
            canvas,
            layout,
            text("banner.cleared"),
            text("banner.destroyed", ship=ship),
            GOLD,
            done * 1.15 - 0.15,
        )
    elif digit := count_digit(world):
        x, y, left = layout.well.cx, layout.at(0, 12)[1], state.phase_ticks / pauses.count
        canvas.arc(x, y, 40, 4, left, CYAN, fade(CYAN, 0.2))
        canvas.text(
            str(digit),
            x,
            y,
            48,
            WHITE,
            "display",
            "centre",
            zoom=1.3 - 0.3 * ease_out((digit - 3 * left) * 2),
        )


def draw_time_up(canvas: Canvas, cabinet: Cabinet, layout: Layout, world: World, done: float) -> None:
    escaped = cabinet.text("timer.escaped", ship=cabinet.name("ship", world.stage.ship))
    _band(canvas, layout, cabinet.text("timer.up"), escaped, RED, done)


def _notes(cabinet: Cabinet, world: World) -> list[_Note]:
    """The day's twists or a new lap, how to beat the kind that arrives, and a leap in the floor's cost."""
    notes = [
        _Note(
            facts.icon_of("twist", id),
            facts.color_of("twist", id),
            cabinet.name("twist", id, "name"),
            facts.describe(cabinet, world.content, "twist", id),
        )
        for id in world.terms.twists
        if world.state.stage == 1
    ]
    if (kind := world.stage.kind) in KINDS:
        notes.append(
            _Note(*KINDS[kind], cabinet.text(f"kind.{kind}.name"), cabinet.text(f"kind.{kind}.text"))
        )
    stage = world.state.stage
    if stage > 1 and stage == (lap := lap_of(world.route, stage)).start:
        name = cabinet.text("banner.lap", n=lap[-1] // len(lap))
        notes.insert(0, _Note("infinity", PURPLE, name, cabinet.text("banner.lap_text")))
    if stage > 1 and world.terms.mode != "practice":
        before, now = world.floor_damage_of(world.route.stage(stage - 1)), world.floor_damage
        if now >= before * _LEAP:
            words = cabinet.text("banner.floor_text", before=before, now=now)
            notes.append(_Note("heart", _HURT, cabinet.text("banner.floor"), words))
    return notes


def _band(
    canvas: Canvas,
    layout: Layout,
    title: str,
    subtitle: str,
    color: Color,
    done: float,
    notes: Sequence[_Note] = (),
) -> None:
    shown, room = ease_out(min(done, 1 - done) * 8), layout.well.w - 24
    size, head = (12, 66) if room < 150 else (14, 84) if layout.dense else (15, 108)
    heights = [canvas.paragraph_height(note.text, room + 10, size) + size * 2.8 for note in notes]
    # Where the notes would not fit in the field, their lettering gives way.
    squeeze = min(1, (layout.well.h - head) / max(1, sum(heights)))
    heights, head = [height * squeeze for height in heights], head if notes else 108
    band = Rect.around(layout.well.cx, layout.at(0, 12)[1], layout.well.w, head + sum(heights))
    heading, rest = band.cut_top(head)
    with canvas.group(shown):
        canvas.box(band, mix(0x040A20F0, color, 0.16), bottom=0x040A20F0)
        for y in (band.y, band.bottom):
            canvas.box(Rect.around(band.cx, y, band.w * shown, 2), color, glow=7, additive=True)
        x = band.cx + 14 * (1 - shown) * (1 if done > 0.5 else -1)
        canvas.text(
            title,
            x,
            heading.cy - head * 0.14,
            head / 3,
            mix(color, WHITE, 0.25),
            "display",
            "centre",
            fit=room,
        )
        line = Rect.around(band.cx, heading.cy + head * 0.24, room, 36)
        if notes or canvas.measure(subtitle, 12, "display") <= room:
            canvas.text(subtitle, line.cx, line.cy, 17, WHITE, "display", "centre", fit=room)
        else:
            canvas.paragraph(subtitle, line, 12, WHITE, "display", "centre")
        for note, height in zip(notes, heights, strict=True):
            row, rest = rest.cut_top(height)
            _draw_note(canvas, row.inset(7, 0), note, size)


def _draw_note(canvas: Canvas, rect: Rect, note: _Note, size: float) -> None:
    canvas.box(Rect.around(rect.cx, rect.y, rect.w * 0.8, 1), fade(note.color, 0.45))
    line, rest = rect.cut_top(size * 2.2)
    icon = size + 5
    width = canvas.text(
        note.name,
        line.cx + icon / 2,
        line.cy + 2,
        size + 2,
        note.color,
        "display",
        "centre",
        fit=line.w - icon - 8,
    )
    canvas.icon(note.icon, line.cx - width / 2 - 4, line.cy + 2, icon, note.color)
    canvas.paragraph(note.text, rest, size, 0xDCE6FFFF, align="centre")
