import numpy as np
import pytest
from harness import blank_glyph

from triptych.gfx.atlas import Atlas
from triptych.gfx.canvas import Canvas
from triptych.gfx.device import Attribute, NullDevice, Stream
from triptych.gfx.frame import Frame
from triptych.gfx.quality import LEVELS
from triptych.gfx.rect import Rect
from triptych.gfx.renderer import Renderer
from triptych.gfx.resources import Resources
from triptych.gfx.sheet import SIDE, Sheet
from triptych.gfx.sprites import LARGEST, Sprite, Style

STYLE = Style("vertex", "fragment", Stream((Attribute("a_at", 2),), per_instance=True), "ink")


class Maker:
    def __init__(self):
        self.made = []

    def sprite(self, key, size=(60, 40), moving=False):
        def instances():
            self.made.append(key)
            return bytes(16)

        return Sprite(STYLE, size, instances, key, moving)


def new_sheet():
    return Sheet(Resources(NullDevice()))


def draws(renderer, device, sprites):
    canvas = Canvas(Atlas(blank_glyph), Rect(0, 0, 640, 360), 1, "en")
    for sprite in sprites:
        canvas.sprite(sprite, 0, 0, 2)
    before = device.draws
    renderer.render(Frame(canvas, canvas.blank()), (640, 360), LEVELS["low"])
    return device.draws - before


def test_fifty_stills_are_made_once_and_take_one_draw_and_a_new_renderer_makes_them_again():
    maker, device = Maker(), NullDevice()
    sprites = [maker.sprite(n) for n in range(50)]
    renderer = Renderer(device, Atlas(blank_glyph))
    draws(renderer, device, sprites * 2)
    assert draws(renderer, device, sprites) == draws(renderer, device, []) + 1
    assert sorted(maker.made) == list(range(50))
    draws(Renderer(device, Atlas(blank_glyph)), device, sprites)
    assert len(maker.made) == 100


def test_a_moving_sprite_is_made_again_only_when_it_changes():
    maker, sheet = Maker(), new_sheet()
    for key in ("a", "a", "b", None, None):
        sheet.prepare([maker.sprite(key, moving=True), maker.sprite("steady", moving=True)])
    assert maker.made == ["a", "steady", "b", None, None]


@pytest.mark.parametrize("moving", [False, True])
def test_sprites_never_overlap_and_a_full_sheet_starts_again(moving):
    maker, sheet = Maker(), new_sheet()
    for frame in range(40):
        sizes = [(90 + (frame * 7 + n * 31) % 110, 50 + (frame + n * 17) % 70) for n in range(20)]
        regions = sheet.prepare([maker.sprite((frame, n), size, moving) for n, size in enumerate(sizes)])
        taken = np.zeros((SIDE, SIDE), bool)
        for x, y, w, h in regions:
            taken[y : y + h, x : x + w] = True
        assert taken.sum() == sum(w * h for w, h in sizes)
    assert len(maker.made) == 800


def test_what_cannot_fit_is_left_out_and_the_rest_is_drawn():
    maker, sheet = Maker(), new_sheet()
    huge = [maker.sprite(n, (LARGEST, LARGEST)) for n in range(20)]
    regions = sheet.prepare([maker.sprite("too wide", (LARGEST + 1, 8)), *huge])
    assert [region[2] for region in regions] == [0] + [LARGEST] * 12 + [0] * 8
