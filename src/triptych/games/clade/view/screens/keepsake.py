"""The poster of a finished run's tree."""

from datetime import date

from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.view import look
from triptych.games.clade.view.screens.ending import ending_of
from triptych.games.clade.view.screens.tally import tally_text
from triptych.games.clade.view.screens.tree_figure import TreeFigure, cause_mark
from triptych.gfx.canvas import Canvas
from triptych.gfx.rect import Rect
from triptych.shell import exchange
from triptych.shell.cabinet import Cabinet

_WIDTH, _LEAST_TREE = 1000, 900
_MARGIN, _HEADING, _ENTRY = 48, 140, 104
_COLUMNS = 3
_PIXELS = 1.6  # to a unit


class Keepsake:
    def __init__(self, cabinet: Cabinet, run: CladeRun) -> None:
        self._cabinet = cabinet
        self._run = run
        self._figure = TreeFigure(cabinet, run.world)
        self._ours = [each for each in run.state.species if each.ours]
        tree = Rect(_MARGIN, _MARGIN + _HEADING, _WIDTH - 2 * _MARGIN + 12, _LEAST_TREE)
        self._tree = tree._replace(h=self._figure.layout(tree).height + 8)
        rows = -(-len(self._ours) // _COLUMNS)
        self._key = Rect(_MARGIN, self._tree.bottom + 14, _WIDTH - 2 * _MARGIN, rows * (_ENTRY + 12))
        self.bounds = Rect(0, 0, _WIDTH, round(self._key.bottom) + 88)

    def save(self) -> str:
        """Answers where to look for it."""
        app, name = self._cabinet.app, f"clade-{date.today()}-{self._run.world.start.seed}.png"
        return exchange.files(app).give(name, app.photograph(self.bounds, _PIXELS, self.paint), "posters")

    def paint(self, canvas: Canvas) -> None:
        look.printed_page(canvas, self.bounds)
        canvas.box(self.bounds.inset(18), edge=look.INK, stroke=2.5)
        canvas.box(self.bounds.inset(24), edge=look.SEPIA, stroke=0.8)
        self._figure.paint_whole(canvas, self._tree)
        self._letter_heading(canvas)
        rows = self._key.rows(-(-len(self._ours) // _COLUMNS), 12)
        cells = [cell for row in rows for cell in row.columns(_COLUMNS, 20)]
        for species, cell in zip(self._ours, cells, strict=False):
            icon, ink = ("leaf", look.PARTNER) if species.died is None else cause_mark(species)
            look.badge(canvas, cell.x + 15, cell.y + 17, 15, icon, ink)
            name, fate = cell.cut_left(40)[1].cut_top(22)
            title = self._figure.name(species)
            canvas.text(title, name.x, name.cy, 18, look.INK, "hand", fit=name.w, exact=True)
            used = canvas.paragraph(self._figure.fate(species), fate._replace(h=34), 12, ink, "hand")
            traits = self._figure.trait_names(species.traits)
            canvas.paragraph(traits, fate.cut_top(used)[1], 11, look.SEPIA, "hand")
        run, text, x = self._run, self._cabinet.text, self.bounds.cx
        foot = text(
            "poster.foot", title=text("title"), seed=run.world.start.seed, score=f"{run.outcome().score:,}"
        )
        canvas.text(foot, x, self.bounds.bottom - 68, 16, look.SEPIA, "hand", "centre", exact=True)
        tally = tally_text(self._cabinet, run.world, "  ·  ")
        canvas.text(tally, x, self.bounds.bottom - 45, 13, look.SEPIA, "hand", "centre", exact=True)

    def _letter_heading(self, canvas: Canvas) -> None:
        text, x, ending = self._cabinet.text, self.bounds.cx, ending_of(self._cabinet, self._run)
        title = text("poster.title", name=self._figure.name(self._run.world.lead))
        canvas.text(title, x, _MARGIN + 36, 52, look.INK, "hand", "centre", fit=self._key.w)
        words, y = f"{ending.verdict}  ·  {ending.name}", _MARGIN + 100
        width = min(640, canvas.measure(words, 24, "hand") + 70)
        look.stamp(canvas, Rect.around(x, y, width, 44), words, ending.ink, size=24, icon=ending.icon)
        length = (self._key.w - width) / 2 - 40
        for start in (self._key.x + 20, self._key.right - 20 - length):
            look.rule(canvas, start, y, length)
