"""Where the parts of the lobby go."""

from typing import NamedTuple

from triptych.gfx.rect import Rect
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW


class LobbyPlaces(NamedTuple):
    back: Rect
    title: Rect
    invitation: Rect
    cards: list[Rect]
    emblem: tuple[float, float, float]  # its middle and radius
    option: Rect
    start: Rect
    help: Rect | None


class CardPlaces(NamedTuple):
    portrait: Rect
    device: Rect
    who: Rect
    keys: Rect


def lobby_places(bounds: Rect, seats: int) -> LobbyPlaces:
    upright, compact = bounds.upright, is_compact(bounds)
    small = upright or compact
    page = bounds.inset(8 if upright else 6) if small else bounds.centred(1200, 690)
    heading, body = page.cut_top(ROW if small else 60, 5 if small else 14)
    back, title = heading.cut_left(ROW, 12)
    help_line = None
    if not compact:
        help_line, body = body.cut_bottom(42 if upright else 28, 8)
    if upright:
        buttons, body = body.cut_bottom(2 * ROW + 8, 4)
        option, start = buttons.rows(2, 8)
        invitation, body = body.cut_bottom(28, 4)
        sides, radius = body.rows(2, 26), 20.0
    else:
        buttons, body = body.cut_bottom(ROW if compact else 54, 5 if compact else 20)
        option, start = buttons.centred(720, buttons.h).columns(2, 16)
        invitation, title = title.cut_right(title.w - (150 if compact else 280))
        body = body if seats > 2 else body.centred(940, body.h)
        sides, radius = body.columns(2, 34 if compact else 96), 18.0 if compact else 38.0
    cards = [card for side in sides for card in side.columns(seats // 2, 6 if small else 12)]
    emblem = (body.cx, body.cy if small else body.y + body.h * 0.3, radius)
    return LobbyPlaces(back.centred(ROW, ROW), title, invitation, cards, emblem, option, start, help_line)


def card_places(card: Rect, keys_height: float) -> CardPlaces:
    gap = 10 if card.h > 400 else 4
    body = card.inset(gap + 3)
    if card.w > card.h * 1.15:
        portrait, body = body.cut_left(round(body.w * 0.38), 8)
        body, gap = body.centred(body.w, 2 * ROW + keys_height + 20), 10
    else:
        portrait, body = body.cut_top(body.h - 2 * ROW - keys_height - 3 * gap, gap)
    device, body = body.cut_top(ROW, gap)
    who, keys = body.cut_top(ROW, gap)
    return CardPlaces(portrait, device, who, keys.centred(280, keys.h))
