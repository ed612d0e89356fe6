"""The notebook's colours and icons."""

import tomllib
from pathlib import Path

from triptych.games import clade
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.look import THEME
from triptych.gfx import fonts
from triptych.gfx.color import channels, mix

PAPERS = (look.PAGE, THEME.panel, THEME.panel_low, THEME.raised, THEME.lit, THEME.sunken)
INKS = (
    *(look.INK, look.SEPIA, THEME.accent, look.PLAYER, look.RIVAL, look.PARTNER),
    *(look.ENERGY, look.STORE, look.HP, look.MOMENTUM, look.FORESIGHT),
    *(look.ACTIONS | look.LINKS | look.KEYWORDS | look.BIOMES).values(),
    *(look.DIETS | look.BREATHS | look.EVENTS | look.ENDINGS).values(),
)


def light(color):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color)[:3])
    return 0.05 + sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def test_every_ink_has_a_contrast_of_four_and_a_half_to_one_on_every_paper_tint_and_wash():
    theme = THEME
    assert {theme.text, theme.muted, theme.accent, theme.gold, theme.danger, theme.good} <= set(INKS)
    tints = [look.tint(ink) for ink in INKS]
    washes = [mix(look.PAGE, look.pigment(ink), look.WASH_STRENGTH) for ink in INKS]
    darkest = min(map(light, (*PAPERS, theme.ink, *tints, *washes)))
    assert [f"{ink:08X}" for ink in INKS if darkest / light(ink) < 4.5] == []


def test_every_icon_is_in_the_font():
    values = [value for name, value in vars(glyphs).items() if name.isupper()]
    names = [name for value in values for name in ([value] if isinstance(value, str) else value.values())]
    assert [name for name in names if not fonts.has_icon(name)] == []


def test_every_trait_has_an_icon_of_its_own():
    path = Path(clade.__file__).parent / "content" / "traits.toml"
    assert set(tomllib.loads(path.read_text("utf-8"))["traits"]) == set(glyphs.TRAITS)
    assert len(set(glyphs.TRAITS.values())) == len(glyphs.TRAITS)
    assert fonts.has_icon(glyphs.trait("from_a_mod"))


def test_whatever_has_a_colour_has_an_icon():
    for table in ("ACTIONS", "LINKS", "KEYWORDS", "BIOMES", "DIETS", "BREATHS", "EVENTS", "ENDINGS"):
        assert list(getattr(look, table)) == list(getattr(glyphs, table))
