"""Two ways for the camera to keep the hero in view, and stop short a little past the walls."""

from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.floorplan import Floorplan
from triptych.games.scavenger.view.lens import Lens
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect
from triptych.ui.room import is_compact

_SIDE, _BACK, _FRONT = 2.0, 7.5, 2.4  # metres shown past the walls
# From nearer, an eye that stays put would see the room's corners askew.
_AFAR_DEPTHS, _AFAR_WIDTHS = 3, 2.25
_WIDER = 1.07  # so that as much floor is in view, though the distance is less foreshortened
_LEAN = 0.25  # of the screen
_BOSS_HEIGHT = 3
_DOORS_NEAR, _DOORS_LEAN = 15, 4  # metres


def _span(bounds: Rect) -> float:
    return 15 if bounds.w > bounds.h else 11


def _hud(bounds: Rect) -> tuple[float, float]:
    """Further room at the top and the bottom, where the HUD would hide a wall and a hero beside it."""
    return (122, 110) if bounds.h >= bounds.w else (54, 6) if is_compact(bounds) else (46, 0)


def leaning(bounds: Rect, hero: Place, boss: Place) -> Place:
    """Towards a boss, which is tall, by as much as leaves the hero well inside the screen."""
    metre = min(bounds.w, bounds.h) / _span(bounds)
    across, down = bounds.w / metre * _LEAN, bounds.h / metre * _LEAN
    return (
        hero[0] + clamp((boss[0] - hero[0]) / 2, -across, across),
        hero[1] + clamp((boss[1] - _BOSS_HEIGHT - hero[1]) / 2, -down, down),
    )


def towards_the_doors(y: float) -> float:
    """Or the ways out, which are in the back wall, would stay under the HUD."""
    return y - clamp((_DOORS_NEAR - y) / 2, 0, _DOORS_LEAN)


def _held(value: float, low: float, high: float) -> float:
    """A room that fits on the screen stays in the middle."""
    return clamp(value, low, high) if low < high else (low + high) / 2


def travelling(plan: Floorplan, bounds: Rect, watched: Place) -> Lens:
    """The eye goes with the hero."""
    trial = Lens(bounds, 0, 0, _span(bounds))
    across, (above, below) = bounds.w / 2 / trial.metre, _hud(bounds)
    up, down = -trial.floor_at(0, above)[1], trial.floor_at(0, bounds.h - below)[1]
    x = _held(watched[0], across - _SIDE, plan.width - across + _SIDE)
    y = _held(watched[1], up - _BACK, plan.depth - down + _FRONT)
    return Lens(bounds, x, y, _span(bounds))


def _over_the_middle(plan: Floorplan, bounds: Rect, pan: Place = (0, 0)) -> Lens:
    distance = max(_AFAR_DEPTHS * plan.depth, _AFAR_WIDTHS * plan.width)
    return Lens(bounds, plan.width / 2, plan.depth / 2, _span(bounds) * _WIDER, distance, pan)


def extent(plan: Floorplan, bounds: Rect) -> Rect:
    """All that `panning` can show, in its metres."""
    lens = _over_the_middle(plan, bounds)
    above, below = (side / lens.metre for side in _hud(bounds))
    top, bottom = lens.pan_to(0, -_BACK)[1] - above, lens.pan_to(0, plan.depth + _FRONT)[1] + below
    width = max(-2 * lens.pan_to(-_SIDE, plan.depth)[0], bounds.w / lens.metre)
    height = max(bottom - top, bounds.h / lens.metre)
    return Rect.around(0, (top + bottom) / 2, width, height)


def panning(plan: Floorplan, bounds: Rect, watched: Place) -> Lens:
    """The eye stays put and the view slides, so that one picture of the room serves every frame."""
    lens, whole = _over_the_middle(plan, bounds), extent(plan, bounds)
    half_width, half_height = bounds.w / 2 / lens.metre, bounds.h / 2 / lens.metre
    across, down = lens.pan_to(*watched)
    slack = -lens.pan_to(-_SIDE, clamp(watched[1], 0, plan.depth))[0] - half_width
    pan = (_held(across, -slack, slack), _held(down, whole.y + half_height, whole.bottom - half_height))
    return _over_the_middle(plan, bounds, pan)
