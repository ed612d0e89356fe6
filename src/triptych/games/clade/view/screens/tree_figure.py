"""A run's tree of life on a page: its picture, its lettering, and what each node has to tell."""

from functools import partial

from triptych.games.clade.rules.state import Species
from triptych.games.clade.rules.world import World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.creatures.portrait import Form, Pose, draw_creature, draw_still
from triptych.games.clade.view.guise import guise_of
from triptych.games.clade.view.screens.tree_ink import (
    NAME_HEIGHT,
    has_struck,
    paint_ancestors,
    paint_tree,
    picture_of,
)
from triptych.games.clade.view.screens.tree_layout import Layout, Node, lay_out
from triptych.games.clade.view.wording import Wording
from triptych.games.clade.view.words import species_name
from triptych.gfx.canvas import Align, Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.memo import Memo
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.ui.focus import Control
from triptych.ui.widgets import Ui

_CAUSES = {"stillborn": glyphs.EMBRYO, "beaten": glyphs.BROKEN, "displaced": glyphs.STANDOFF["yield"]}
_CAPTION_LINE = 14
_TWO_ROWS = 11  # the size of a name's lettering when it takes two
_SMALLEST = 10  # of lettering; a name that would be smaller is cut short


def node_key(node: Node) -> str:
    return f"node {node.species}" if node.tip else f"node {node.species} {node.generation}"


def cause_mark(species: Species) -> tuple[str, Color]:
    icon = glyphs.EVENTS.get(species.cause) or _CAUSES.get(species.cause, glyphs.THREAT)
    return icon, look.EVENTS.get(species.cause, look.RIVAL)


def shortened(canvas: Canvas, text: str, width: float, size: float = _SMALLEST) -> str:
    """Cut to what fits the width in handwriting of exactly that size."""
    kept = len(text)
    while kept > 1 and canvas.measure(text, 100, "hand") * size / 100 > width:
        kept -= 1
        text = text[:kept].rstrip() + "…"
    return text


def name_rows(canvas: Canvas, name: str, width: float) -> list[str]:
    """In one row if that can be read, and otherwise in two, parted at the space nearest its middle."""
    if canvas.measure(name, 100, "hand") * _TWO_ROWS / 100 <= width or len(name) < 2:
        return [name]
    spaces = [n for n, character in enumerate(name) if character == " "]
    at = min(spaces or [len(name) // 2], key=lambda n: abs(2 * n - len(name)))
    return [shortened(canvas, row.strip(), width) for row in (name[:at], name[at:])]


class TreeFigure:
    def __init__(self, cabinet: Cabinet, world: World) -> None:
        self._cabinet = cabinet
        self._world = world
        self._wording = Wording(cabinet, world.content)
        self._layouts: dict[tuple[float, float], Layout] = {}
        self._wood, self._lettering = Memo(), Memo()

    def name(self, species: Species) -> str:
        return species_name(self._cabinet, self._world.biomes, species)

    def form(self, node: Node) -> Form:
        return guise_of(self._cabinet).form(
            self._world.state.species[node.species], None if node.tip else node.generation
        )

    def when(self, node: Node) -> str:
        species, text = self._world.state.species[node.species], self._cabinet.text
        if not node.tip:
            return text("tree.as_it_was", n=node.generation) if node.generation else text("tree.at_first")
        if species.parent is None:
            return text("tree.founder")
        parent = self.name(self._world.state.species[species.parent])
        return text("tree.born", parent=parent, n=species.born)

    def date(self, node: Node) -> str:
        """Of the traits in an ancestor's caption."""
        (first, last), text = node.span, self._cabinet.text
        if first < last:
            return text("tree.generations", first=first, last=last)
        return text("tree.generation", n=last) if last else text("tree.first")

    def fate(self, species: Species) -> str:
        world, text = self._world, self._cabinet.text
        if species.died is None:
            return text("tree.leads" if species is world.lead else "tree.lives", n=len(world.held(species)))
        if species.cause in world.content.events:
            event = self._cabinet.name("event", species.cause, "name")
            return text("tree.cause.event", n=species.died, event=event)
        killer = (
            text("tree.a_rival") if species.killer is None else self.name(world.state.species[species.killer])
        )
        return text(f"tree.cause.{species.cause}", n=species.died, killer=killer)

    def trait_names(self, traits: tuple[str, ...]) -> str:
        return self._wording.listed(map(self._wording.trait_name, traits))

    def story(self, node: Node) -> str:
        species = self._world.state.species[node.species]
        lines = [self.name(species), self.when(node), self.fate(species)]
        return "\n".join([*lines, self.trait_names(self.form(node).traits)])

    def layout(self, rect: Rect) -> Layout:
        """It is taller than `rect` if the tree cannot be drawn any smaller."""
        if (size := (rect.w, rect.h)) not in self._layouts:
            world, run = self._world, self._world.content.run
            ours = [each for each in world.state.species if each.ours]
            width = rect.w - _margin(rect) - 14
            laid = lay_out(ours, world.state.generation, run.eras * run.generations, width, rect.h - 8)
            self._layouts = {size: laid}
        return self._layouts[size]

    def paint(self, canvas: Canvas, rect: Rect, scrolled: float = 0) -> None:
        """The still part, which is costly."""
        margin = _margin(rect)
        with canvas.group(clip=rect.inset(-8, 0)), canvas.group(dx=rect.x + margin, dy=rect.y + 4 - scrolled):
            layout = self.layout(rect)
            wood = partial(
                paint_tree, world=self._world, layout=layout, left=-margin, right=rect.w - margin - 12
            )
            self._wood.draw(canvas, rect, wood)
            paint_ancestors(canvas, guise_of(self._cabinet), self._world, layout)

    def paint_whole(self, canvas: Canvas, rect: Rect) -> None:
        self.paint(canvas, rect)
        with canvas.group(dx=rect.x + _margin(rect), dy=rect.y + 4):
            for node in self._living(rect):
                draw_still(canvas, picture_of(node), self.form(node), perched=True)
            self._letter(canvas, rect)

    def draw(self, ui: Ui, rect: Rect, time: float) -> float:
        """Over `paint`: the living, the lettering and the controls. Answers how far it is scrolled."""
        canvas, layout = ui.canvas, self.layout(rect)
        with ui.scrolling("tree", rect, layout.height - 0.1) as whole:
            dx, dy = rect.x + _margin(rect), whole.y
            with canvas.group(dx=dx, dy=dy):
                for node in layout.nodes:
                    lit = ui.add(Control(node_key(node), node.cell.moved(dx, dy), hint=self.story(node)))
                    if lit > 0.02:
                        glow, edge = fade(look.CARD, 0.25 * lit), fade(look.THEME.accent, lit)
                        canvas.box(node.cell, glow, radius=3, edge=edge, stroke=2.5)
                for node in self._living(rect):
                    draw_creature(canvas, picture_of(node), self.form(node), Pose(time + node.species))
                self._lettering.draw(canvas, rect, partial(self._letter, rect=rect))
        return rect.y + 4 - dy

    def _living(self, rect: Rect) -> list[Node]:
        species = self._world.state.species
        return [node for node in self.layout(rect).nodes if node.tip and species[node.species].died is None]

    def _letter(self, canvas: Canvas, rect: Rect) -> None:
        layout = self.layout(rect)
        self._letter_eras(canvas, layout, _margin(rect))
        for node in layout.nodes:
            if node.tip:
                self._letter_tip(canvas, node)
            elif node.caption:
                self._letter_gains(canvas, node, node.caption)

    def _letter_eras(self, canvas: Canvas, layout: Layout, margin: float) -> None:
        world, length, wide = self._world, self._world.content.run.generations, margin > 50
        for era in range(1, world.era + 1):
            top = layout.levels[min(world.state.generation, era * length)]
            bottom = layout.levels[(era - 1) * length]
            title = self._cabinet.text("reached", n=era) if wide else str(era)
            y = min((top + bottom) / 2, bottom - 24)  # clear of the last extinction's tag
            canvas.text(title, 10 - margin, y, 17, look.INK, "hand", fit=margin - 12, exact=True)
            if not has_struck(world, era):
                continue
            event = world.state.events[era - 1]
            ink, icon = look.EVENTS.get(event, look.RIVAL), glyphs.EVENTS.get(event, glyphs.THREAT)
            if wide:
                tag, name = (
                    Rect(2 - margin, top - 11, margin - 4, 22),
                    self._cabinet.name("event", event, "name"),
                )
                look.label(canvas, tag, name, ink, size=13, icon=icon)
            else:
                look.badge(canvas, 14 - margin, top, 12, icon, ink)

    def _letter_tip(self, canvas: Canvas, node: Node) -> None:
        species = self._world.state.species[node.species]
        icon, ink = cause_mark(species) if species.died is not None else ("", look.PLAYER)
        if species is self._world.lead and not icon:
            icon = "star"
        size, lead = 12 if species.died is not None else 15, 16 * bool(icon)
        rows = name_rows(canvas, self.name(species), node.cell.w - 10 - lead)
        if any(row.endswith("…") for row in rows):  # the name matters more than its mark
            icon, lead, rows = "", 0, name_rows(canvas, self.name(species), node.cell.w - 10)
        size, height = (size, NAME_HEIGHT) if len(rows) == 1 else (_TWO_ROWS, NAME_HEIGHT + 6)
        widest = max(canvas.measure(row, 100, "hand") for row in rows) * size / 100
        width = min(node.cell.w, widest + 10 + lead)
        tag = Rect.around(node.cell.cx, node.cell.bottom - NAME_HEIGHT / 2, width, height)
        look.label(canvas, tag, "", ink)
        if icon:
            canvas.icon(icon, tag.x + 12, tag.cy, 14, ink)
        for n, row in enumerate(rows):
            x, y = tag.cx + lead / 2, tag.cy + (n - (len(rows) - 1) / 2) * (size + 1)
            canvas.text(row, x, y, size, ink, "hand", "centre", fit=width - 8 - lead, exact=True)

    def _letter_gains(self, canvas: Canvas, node: Node, rect: Rect) -> None:
        text, rows = self._cabinet.text, int(rect.h / _CAPTION_LINE) - 1
        shown = node.gained if len(node.gained) <= rows else node.gained[: rows - 1]
        lines = [("", self.date(node))]
        lines += [
            (guise_of(self._cabinet).trait_icon(trait), self._wording.trait_name(trait)) for trait in shown
        ]
        if more := len(node.gained) - len(shown):
            lines.append(("plus", text("tree.more", n=more)))
        leftward = rect.cx < node.stalk.real
        near, away = (rect.right, -1) if leftward else (rect.x, 1)
        align: Align = "right" if leftward else "left"
        for n, (icon, name) in enumerate(lines):
            y = rect.cy + (n - (len(lines) - 1) / 2) * _CAPTION_LINE
            indent, ink = (16, look.INK) if icon else (0, look.SEPIA)
            if icon:
                canvas.icon(icon, near + away * 7, y, 13, look.SEPIA)
            room = rect.w - indent
            name = shortened(canvas, name, room)
            used = indent + canvas.text(
                name, near + away * indent, y, 12, ink, "hand", align, fit=room, exact=True
            )
            # So that no extinction's line strikes the words out.
            backing = Rect.around(near + away * used / 2, y, used, _CAPTION_LINE - 4)
            canvas.box(backing, fade(look.PAGE, 0.85), radius=4, glow=5)


def _margin(rect: Rect) -> float:
    """For the names of the eras."""
    return 92 if rect.w > 600 else 28
