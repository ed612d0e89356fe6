"""A plate of creatures side by side, with their names."""

from collections.abc import Sequence

from triptych.games.clade.rules.state import Species
from triptych.games.clade.view import look
from triptych.games.clade.view.creatures.outlines import most_unlike
from triptych.games.clade.view.creatures.portrait import draw_still
from triptych.games.clade.view.screens.page import Page, on_paper
from triptych.games.clade.view.words import form_of, species_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.picture import PictureScreen

_SHOWN = 24


class Menagerie(Page, PictureScreen):
    def __init__(self, cabinet: Cabinet, biomes: list[str], pool: Sequence[Species], runs: int) -> None:
        """Of the `pool`, which those `runs` ended with, it shows the least alike."""
        super().__init__(cabinet)
        by_form = {form_of(each): each for each in pool}
        self.species = [by_form[form] for form in most_unlike([*by_form], _SHOWN)]
        self._biomes = biomes
        self._pool = len(pool)
        self._runs = runs

    def _cells(self) -> list[tuple[Species, Rect, Rect]]:
        """Each with its name's place and its picture's."""
        across = 3 if self.upright else 6
        rows = self.sheet.inset(14, 12).cut_top(52)[1].rows(-(-len(self.species) // across), 6)
        cells = (cell for row in rows for cell in row.columns(across, 8))
        return [(each, *cell.cut_bottom(20, 2)) for each, cell in zip(self.species, cells, strict=False)]

    def _paint(self, canvas: Canvas) -> None:
        look.paint_page(canvas)
        canvas.box(self.sheet, edge=look.INK, stroke=2)
        canvas.box(self.sheet.inset(5), edge=look.RULE)
        for species, _, picture in self._cells():
            ink = look.BIOMES.get(self._biomes[species.home], look.SEPIA)
            look.blot(canvas, picture.inset(4, 0).moved(0, 6), fade(look.pigment(ink), 0.16))

    def draw_world(self, frame: Frame) -> None:
        canvas, sheet = frame.world, self.sheet
        on_paper(frame, self, self._paint)
        title = self.text("menagerie.title", n=len(self.species), pool=self._pool, runs=self._runs)
        size = 16 if self.upright else 26
        canvas.paragraph(title, sheet.inset(20, 18).cut_top(44)[0], size, look.INK, "hand", align="centre")
        for n, (species, caption, picture) in enumerate(self._cells(), 1):
            draw_still(canvas, picture.inset(picture.w * 0.07, 2), form_of(species))
            name = f"{n}. {species_name(self.cabinet, self._biomes, species)}"
            canvas.text(
                name, caption.cx, caption.cy, 15, look.INK, "hand", "centre", fit=caption.w, exact=True
            )
