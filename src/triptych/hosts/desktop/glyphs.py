"""Rasterising glyphs with FreeType."""

from functools import cache
from pathlib import Path

import numpy as np
import pygame.freetype

from triptych.gfx.atlas import Bitmap

# FreeType's hinting bends stems and spacing at small sizes, so glyphs are drawn larger and averaged down.
_OVERSAMPLE = 3


@cache
def _font(file: Path) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file)


def rasterise(file: Path, char: str, pixels: int) -> Bitmap:
    font, n = _font(file), _OVERSAMPLE if pixels < 48 else 1
    box = font.get_rect(char, size=pixels * n)
    data, (w, h) = font.render_raw(char, size=pixels * n)
    left, top = box.x // n - 1, -box.y // n - 1
    x, y = box.x - left * n, -box.y - top * n
    width, height = -(-(x + w) // n) + 1, -(-(y + h) // n) + 1
    fine = np.zeros((height * n, width * n), np.uint8)
    fine[y : y + h, x : x + w] = np.frombuffer(data, np.uint8).reshape(h, w)
    cover = fine.reshape(height, n, width, n).sum(axis=(1, 3), dtype=np.float32) / (255 * n * n)
    # Light text on dark looks thin when blended in sRGB; this gives it back its weight.
    return Bitmap(width, height, left, top, (cover**0.8 * 255).astype(np.uint8).tobytes())
