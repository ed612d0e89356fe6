from dataclasses import dataclass

from triptych.gfx.color import Color
from triptych.gfx.fonts import Face


@dataclass(frozen=True)
class Theme:
    """Every text colour has a contrast of 4.5:1 or more on every surface."""

    text: Color = 0xEAF4FFFF
    muted: Color = 0xA3B8DCFF
    accent: Color = 0x4FE3FFFF
    gold: Color = 0xFFD75EFF
    danger: Color = 0xFF9090FF
    good: Color = 0x62F0A0FF
    ink: Color = 0x04101FFF  # text on accent or gold
    panel: Color = 0x101C40F2
    panel_low: Color = 0x080E26F5
    raised: Color = 0x1A2B58FF
    lit: Color = 0x1B4078FF
    sunken: Color = 0x040918E0
    edge: Color = 0x3557A0C0
    corner: float = -10
    display: Face = "display"  # for headings, buttons and values
    paper: bool = False  # sheets, labels and shadows in place of glass and light
    cap: tuple[Color, Color, Color] = (0xD5E2F7FF, 0xB4C6E6FF, 0x54689AFF)  # a key's top, bottom and side
