"""How each trait, body and biome looks and sounds: as a mod says, or as something in the game."""

from triptych.games.clade.looks import BiomeLook, BodyLook, Looks, TraitLook
from triptych.games.clade.rules.content import Content
from triptych.games.clade.rules.state import Species
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.biomes.landscape import Scenery
from triptych.games.clade.view.creatures.designs import Form, book
from triptych.games.clade.view.words import form_of
from triptych.gfx.color import BLACK, Color, channels, from_hex, mix
from triptych.shell.borrowing import LooksReader, icon_or, luck_of, spare_for

_PIECES = {"vents": "water", "sea": "water", "reef": "water", "tundra": "cold"}
_BY_BREATH: dict[tuple[str, ...], str] = {("gills",): "sea", ("lungs",): "steppe"}
_SPARE_PALETTES = (
    (0x1C1230FF, 0x6A3C8CFF, 0xE08CA8FF, 0xFFECD0FF),
    (0x0C2420FF, 0x2C7060FF, 0xA4C878FF, 0xF8F8D0FF),
    (0x2C1410FF, 0x94402CFF, 0xE8A058FF, 0xFFF0C8FF),
)
_LIGHTEST_INK = 0.36  # any lighter could not be read on the page


def _as_ink(color: Color) -> Color:
    red, green, blue, _ = channels(color)
    light = 0.3 * red + 0.6 * green + 0.1 * blue
    return mix(color, BLACK, 1 - _LIGHTEST_INK / max(light, _LIGHTEST_INK))


class Guise:
    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        self._borrowed = tuple(sorted(looks.traits.items()))

    def dressed(self, form: Form) -> Form:
        return form._replace(borrowed=self._borrowed) if self._borrowed else form

    def form(self, species: Species, generation: int | None = None) -> Form:
        return self.dressed(form_of(species, generation))

    def body(self, name: str) -> Form:
        given, references = self._looks.bodies.get(name) or BodyLook(), book().references
        like = references.get(given.like or name)
        traits, seed = (like.traits, like.seed) if like else ((), luck_of(name))
        if not like and not given.traits:
            traits = list(references.values())[seed % len(references)].traits
        coat = (
            TraitLook(palette=given.palette, pattern=given.pattern)
            if given.palette or given.pattern
            else None
        )
        traits = tuple(dict.fromkeys((*traits, *given.traits)))
        return self.dressed(Form(traits, seed if given.seed is None else given.seed, coat=coat))

    def trait_icon(self, name: str) -> str:
        if given := self._looks.traits.get(name):
            return icon_or(given.icon, glyphs.trait(given.like or name))
        return glyphs.trait(name)

    def _biome(self, name: str) -> BiomeLook:
        return self._looks.biomes.get(name) or BiomeLook()

    def scenery(self, content: Content, name: str) -> Scenery:
        given = self._biome(name)
        palette = tuple(map(from_hex, given.palette or ()))
        if given.like or name in glyphs.BIOMES:
            return Scenery(given.like or name, palette)
        like = _BY_BREATH.get(content.biomes[name].breaths, "shore")
        return Scenery(like, palette or spare_for(name, _SPARE_PALETTES))

    def music(self, content: Content, name: str) -> str:
        return self._biome(name).music or _PIECES.get(self.scenery(content, name).like, "land")

    def biome_mark(self, name: str) -> tuple[str, Color]:
        given = self._biome(name)
        like = given.like or name
        icon = icon_or(given.icon, glyphs.BIOMES.get(like, "world"))
        return icon, _as_ink(from_hex(given.color)) if given.color else look.BIOMES.get(like, look.SEPIA)


guise_of = LooksReader(Looks, Guise)
