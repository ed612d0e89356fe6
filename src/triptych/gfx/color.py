"""A colour is the integer 0xRRGGBBAA, which goes into a draw list as it is."""

from functools import lru_cache

Color = int

CLEAR = 0x00000000
BLACK = 0x000000FF
WHITE = 0xFFFFFFFF


def from_hex(text: str) -> Color:
    return int(text.removeprefix("#").ljust(8, "F"), 16)


def fade(color: Color, opacity: float) -> Color:
    return color & 0xFFFFFF00 | (
        0 if opacity <= 0 else int((color & 0xFF) * opacity) if opacity < 1 else color & 0xFF
    )


@lru_cache(maxsize=1024)
def channels(color: Color) -> tuple[float, float, float, float]:
    return (color >> 24) / 255, (color >> 16 & 0xFF) / 255, (color >> 8 & 0xFF) / 255, (color & 0xFF) / 255


def mix(a: Color, b: Color, share: float) -> Color:
    """From `a` at 0 to `b` at 1. Two channels are blended at a time."""
    t = 0 if share <= 0 else int(share * 256) if share < 1 else 256
    red_blue = (a >> 8 & 0xFF00FF) * (256 - t) + (b >> 8 & 0xFF00FF) * t
    green_alpha = (a & 0xFF00FF) * (256 - t) + (b & 0xFF00FF) * t
    return red_blue & 0xFF00FF00 | green_alpha >> 8 & 0xFF00FF
