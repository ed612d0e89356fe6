"""Each ship's colours. None is cyan, which is the player's, and no `dark` is as dark as the sky."""

from typing import NamedTuple

from triptych.gfx.color import WHITE, Color, mix

PIT = 0x15111CFF  # sockets, vents and hangar mouths
STEEL = 0x8F93A3FF


class Palette(NamedTuple):
    dark: Color  # the frame
    paint: Color  # most of the armour
    trim: Color
    glow: Color

    @property
    def hot(self) -> Color:
        return mix(self.glow, WHITE, 0.7)


SCOUT = Palette(0x444659FF, 0xB9BCC6FF, 0xE8B02CFF, 0xFF4530FF)
FIGHTER = Palette(0x44313FFF, 0xCC2B33FF, 0xDCD6D2FF, 0xFFB43CFF)
BOMBER = Palette(0x333C35FF, 0x6C7C40FF, 0xBFB884FF, 0xB4FF32FF)
FRIGATE = Palette(0x403E4CFF, 0xD96A1EFF, 0xD2CBBEFF, 0xFFDD55FF)
GUARD = Palette(0x372C54FF, 0x7440C4FF, 0xC6C4DAFF, 0xF06CFFFF)
BATTLESHIP = Palette(0x3C4258FF, 0x5C6A88FF, 0xC4CAD6FF, 0xFF4A38FF)
CARRIER = Palette(0x3C3446FF, 0xAE9466FF, 0xC4BCAAFF, 0xFF3D8BFF)
DREADNOUGHT = Palette(0x463A4CFF, 0xA81C30FF, 0x9C94A4FF, 0xFF7426FF)
TITAN = Palette(0x48423FFF, 0xA8622EFF, 0xD8C08EFF, 0x8CFF4AFF)
DEUS = Palette(0x43305AFF, 0xF2EEECFF, 0xF2B434FF, 0xFFD66EFF)
