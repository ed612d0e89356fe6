"""The still part of the plate, for the backdrop: landscapes, their names, and the extinction's reach."""

from triptych.games.clade.rules import extinction
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.biomes.landscape import paint_landscape
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.layout import Grid
from triptych.games.clade.view.map.phrases import event_mark
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.rect import Rect

_ZONE_PAINTS = {"core": 0xE2321EFF, "fringe": 0xFFC247FF}
_HATCH = 14  # the spacing of its lines


def paint_chart(canvas: Canvas, grid: Grid, desk: Desk) -> None:
    world = desk.world
    for n, biome in enumerate(world.biomes):
        paint_landscape(canvas, grid.strip(n), desk.scenery(biome))
    for n in range(1, grid.biomes):
        canvas.box(grid.strip(n).cut_top(1.5)[0].moved(0, -0.75), fade(look.CARD, 0.85))
    for n in range(1, grid.diets):
        for y in range(round(grid.picture.y) + 4, round(grid.picture.bottom) - 4, 10):
            canvas.box(Rect(grid.cell(n).x - 0.5, y, 1, 4), fade(look.CARD, 0.55))
    for niche in range(len(world.niches)):
        if zone := extinction.zone(world, niche):
            _paint_hatching(canvas, grid.cell(niche), zone)
            _paint_tape(canvas, grid.cell(niche), zone)
    look.mount(canvas, grid.picture)
    for n, diet in enumerate(world.diets):
        _paint_diet(canvas, grid.head(n), desk, diet, grid.narrow)
    for n in range(grid.biomes):
        _paint_biome(canvas, grid.gutter(n), desk, n, grid.narrow)


def _paint_hatching(canvas: Canvas, cell: Rect, zone: str) -> None:
    """A wash alone would turn the water grey."""
    paint = _ZONE_PAINTS[zone]
    canvas.box(cell, fade(paint, 0.22 if zone == "core" else 0.08))
    for foot in range(-round(cell.h), round(cell.w), _HATCH):
        low, high = max(0, -foot), min(cell.h, cell.w - foot)
        ends = [(cell.x + foot + up, cell.bottom - up) for up in (low, high)]
        canvas.line(ends[0], ends[1], 2, fade(paint, 0.42))


def _paint_tape(canvas: Canvas, cell: Rect, zone: str) -> None:
    """Hazard tape: broad, above and below, for the core; a thin line above for the fringe."""
    height = 7 if zone == "core" else 4
    for band in (cell.cut_top(height)[0], cell.cut_bottom(height)[0])[: 1 + (zone == "core")]:
        canvas.box(band, _ZONE_PAINTS[zone])
        for x in range(round(band.x) + 7, round(band.right) - 4, 13):
            canvas.line((x - 2, band.bottom - 1.5), (x + 2, band.y + 1.5), 3, look.INK)


def _paint_diet(canvas: Canvas, rect: Rect, desk: Desk, diet: str, narrow: bool) -> None:
    ink, name = look.DIETS.get(diet, look.SEPIA), desk.say.title("trait", diet)
    size, lead, tail = (13, 0, 32) if narrow else (18, 26, 48)
    if fringe := diet in desk.world.content.events[desk.world.event].diets:
        size, lead, tail = (13, 20, 30) if narrow else (16, 70, 38)
    width = min(canvas.measure(name, 100, "hand") / 100 * size, rect.w - lead - tail - 4)
    x = rect.cx - (width + lead + tail) / 2
    if fringe:
        _paint_zone(canvas, Rect(x, rect.cy - 9, lead - 3, 18), desk, "fringe")
    elif lead:
        canvas.icon(desk.guise.trait_icon(diet), x + 10, rect.cy, 20, ink)
    canvas.text(name, x + lead, rect.cy, size, ink, "hand", fit=width + 0.5, exact=True)
    end, pays = x + lead + width + tail, signed(desk.world.content.diets[diet].pays)
    canvas.icon(glyphs.STORE, end - size * 0.45, rect.cy, size * 0.9, look.STORE)
    canvas.text(pays, end - size, rect.cy, size * 0.85, look.STORE, "bold", "right", exact=True)


def _paint_biome(canvas: Canvas, rect: Rect, desk: Desk, biome: int, narrow: bool) -> None:
    world, name = desk.world, desk.world.biomes[biome]
    ink = desk.guise.biome_mark(name)[1]
    zones = {
        extinction.zone(world, biome * len(world.content.diets) + n) for n in range(len(world.content.diets))
    }
    zone = zones.pop() if len(zones) == 1 else None  # a fringe of diets is marked on their columns
    step = min(17 if narrow else 23, rect.h / 3)
    y = rect.cy - step * (1 if zone else 0.5)
    title = desk.say.title("biome", name)
    canvas.text(title, rect.cx, y, 14 if narrow else 20, ink, "hand", "centre", fit=rect.w + 2, exact=True)
    breaths = world.breaths(biome)
    for n, breath in enumerate(breaths):
        x = rect.cx + (n - (len(breaths) - 1) / 2) * step
        canvas.icon(
            desk.guise.trait_icon(breath), x, y + step, step * 0.78, look.BREATHS.get(breath, look.SEPIA)
        )
    if zone:
        _paint_zone(canvas, Rect.around(rect.cx, y + 2 * step, min(rect.w, 82), step - 3), desk, zone)


def _paint_zone(canvas: Canvas, tag: Rect, desk: Desk, zone: str) -> None:
    """The event's icon and the zone's name, or whichever there is room for."""
    ink, named = look.CARD if zone == "core" else look.INK, tag.w > 30
    canvas.box(tag, look.RIVAL if zone == "core" else _ZONE_PAINTS[zone], radius=3)
    icon, room = tag.inset(3, 0).cut_left(18 * (tag.w > 60)) if named else (tag, tag)
    if icon.w:
        canvas.icon(event_mark(desk.world.event)[0], icon.cx, icon.cy, 15, ink)
    if named:
        label, size = desk.say(f"zone.{zone}"), 13 if icon.w else 11
        canvas.text(label, room.cx, room.cy, size, ink, "bold", "centre", fit=room.w, exact=True)
