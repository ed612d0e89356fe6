"""The end of a battle: who won, how, and what follows from it in a run."""

from triptych.games.clade.rules import events, outlook
from triptych.games.clade.rules.battle.position import PLAYER, SIDES, Position
from triptych.games.clade.rules.choices import choices
from triptych.games.clade.rules.world import LESSON, RUN, World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.board import INKS
from triptych.games.clade.view.battle.layout import Layout
from triptych.games.clade.view.battle.marks import Bit
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.wording import Wording, signed
from triptych.games.clade.view.words import species_name
from triptych.gfx import fonts
from triptych.gfx.canvas import Canvas
from triptych.gfx.motion import ease_out, overshoot
from triptych.gfx.rect import Rect

_MORALS = {
    "order": (look.LINKS["empower"], glyphs.LINKS["empower"]),
    "read": (look.FORESIGHT, glyphs.FORESIGHT),
    "win": (look.MOMENTUM, glyphs.MOMENTUM),
}
_STAMP_SECONDS = 0.35
_SMALLEST = 13  # the lines shrink together down to this size, and then each for itself


class Verdict:
    def __init__(self, say: Phrases, world: World, position: Position) -> None:
        self._say = say
        self._position = position
        self._mode = world.start.mode
        self._wording = Wording(say.cabinet, world.content)
        self._after = outlook.after(world, choices(world)["continue"]) if self._mode == RUN else None
        self.won = position.winner == PLAYER

    def _species(self, world: World, number: int) -> str:
        return species_name(self._say.cabinet, world.biomes, world.state.species[number])

    def _line(self, world: World, event: events.Event) -> Bit | None:
        say, cabinet = self._say, self._say.cabinet
        match event:
            case events.StoreChanged(amount, reason):
                text = say(f"follows.{reason}", n=signed(amount), parts=self._position.hp[PLAYER].count(0))
                return Bit(text, look.STORE, glyphs.STORE)
            case events.Settled(who, niche) | events.Vacated(who, niche) | events.OverlapEnded(who, niche):
                biome, diet = world.biomes[world.niches[niche].biome], world.niches[niche].diet
                gains = isinstance(event, events.Settled)
                text = say(
                    "follows.takes" if gains else "follows.leaves",
                    name=self._species(world, who),
                    biome=cabinet.name("biome", biome, "name"),
                    diet=self._wording.trait_name(diet),
                )
                return Bit(text, INKS[world.state.species[who].ours != gains], "flag" if gains else "flee")
            case events.Died(who):
                return Bit(say("follows.dies", name=self._species(world, who)), look.RIVAL, "bones")
            case events.Evolved(who, traits, part):
                gained = [self._wording.trait_name(trait) for trait in traits]
                gained += [] if part is None else [say("follows.tougher", part=self._wording.part_name(part))]
                text = say(
                    "follows.evolves", name=self._species(world, who), gains=self._wording.listed(gained)
                )
                return Bit(text, look.SEPIA, glyphs.MUTATION) if gained else None
        return None

    def _recap(self) -> list[Bit]:
        """Nothing follows from a single battle."""
        say, position = self._say, self._position
        if self._mode == LESSON:
            return [Bit(say.cabinet.text(f"lesson.moral.{name}"), *marks) for name, marks in _MORALS.items()]
        lines = [Bit(say("follows.rounds", n=position.round), look.SEPIA, glyphs.GENERATION)]
        for side in SIDES:
            text = say("follows.broken", name=say.cast.name(side), n=position.hp[side].count(0))
            lines.append(Bit(text, INKS[side], glyphs.BROKEN))
        return lines

    def consequences(self) -> list[Bit]:
        say = self._say
        if (world := self._after) is None:
            return self._recap()
        lines = [line for event in world.events if (line := self._line(world, event))]
        if world.state.phase != "over" and (vacancy := world.state.vacancy):
            lines.append(
                Bit(say("follows.vacate", name=self._species(world, vacancy.branch)), look.RIVAL, "flee")
            )
        if tool := world.state.tool:
            text = say("follows.tool", keyword=say.term("keyword", tool.keyword))
            lines.append(Bit(text, look.PARTNER, glyphs.TOOL))
        return lines

    def draw(self, canvas: Canvas, layout: Layout, age: float) -> None:
        say, ink = self._say, INKS[not self.won]
        width, height = (230, 60) if layout.upright else (min(280, layout.note.w), 84)
        grown = 1.5 - 0.5 * overshoot(age / _STAMP_SECONDS)
        stamp = Rect.around(layout.note.cx, layout.note.y + height * 0.62, width * grown, height * grown)
        with canvas.group(ease_out(age / _STAMP_SECONDS)):
            canvas.box(stamp, look.CARD, radius=8, angle=-min(0.04, height / width * 0.1))
            words = say("won" if self.won else "lost")
            look.stamp(canvas, stamp, words, ink, size=height * 0.52, icon="laurels" if self.won else "bones")

        desk = layout.desk
        if layout.commit.w and layout.commit.h:
            desk = (
                desk.cut_bottom(layout.commit.h, 8) if layout.upright else desk.cut_right(layout.commit.w, 10)
            )[1]
        look.card(canvas, desk, ink)
        heading, body = desk.inset(16, 9).cut_top(44 if layout.upright else 32, 6)
        if layout.upright:
            canvas.paragraph(say.ending(self._position), heading, 16, ink, "bold")
        else:
            look.heading(canvas, heading, say.ending(self._position), 23, ink)
        if not (lines := self.consequences()):
            return
        columns = body.columns(1 if layout.upright or len(lines) < 4 else 2, 16)
        each = -(-len(lines) // len(columns))
        rows = [row for column in columns for row in column.cut_top(min(body.h, 44 * each))[0].rows(each)]
        room = rows[0].w - 30
        snug = min(room / fonts.width(canvas.language, "body", line.text) for line in lines)
        size = min(canvas.sized(17), rows[0].h - 1, max(snug, _SMALLEST))
        for (text, color, icon), row in zip(lines, rows, strict=False):
            canvas.icon(icon, row.x + 11, row.cy, min(20, row.h - 2), color)
            if row.h >= 28 and size * fonts.width(canvas.language, "body", text) > room + 1:
                canvas.paragraph(text, row.cut_left(30)[1], 15, look.INK)
            else:
                canvas.text(text, row.x + 30, row.cy, size, look.INK, fit=room, exact=True)
