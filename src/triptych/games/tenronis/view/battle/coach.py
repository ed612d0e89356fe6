"""Teaching in play: the first run's lessons, and a tip when something new turns up."""

from collections.abc import Sequence
from typing import NamedTuple

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.board import DANGER_ROW
from triptych.games.tenronis.rules.world import LINK, SKILLS, World
from triptych.games.tenronis.view import facts, wording
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.battle.tells import KINDS
from triptych.games.tenronis.view.books import progress_of
from triptych.games.tenronis.view.looks import GOLD
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.motion import ease_out, pulse
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.ui.gauge import Gauge
from triptych.ui.prompts import draw_cap
from triptych.ui.widgets import panel

_TIP_SECONDS = 11
_FLOOR_HITS_TO_REMIND = 4
_SOLO_MODES = ("endless", "time-attack", "daily")


class Lesson(NamedTuple):
    key: str  # of its texts
    actions: tuple[str, ...] = ()
    learnt_by: type | None = None  # the event that ends it
    seconds: tuple[float, float] = (_TIP_SECONDS, _TIP_SECONDS)  # the least and the most that it stays
    threat: str = ""
    about: tuple[str, str] | None = None  # a twist or a buff, by table and id, which gives the words


TUTORIAL = (
    Lesson("lesson.move", ("left", "right"), events.Moved, (1.2, 12)),
    Lesson("lesson.turn", ("cw", "ccw"), events.Turned, (1.2, 12)),
    Lesson("lesson.drop", ("hard_drop", "soft_drop"), events.Locked, (1.5, 20)),
    Lesson("lesson.floor", (), events.BlockHit, (12, 45)),
    Lesson("lesson.clear", (), events.Cleared, (5, 40)),
    Lesson("lesson.hold", ("hold_1", "hold_2", "hold_3", "hold_4"), events.Held, (4, 12)),
    Lesson("lesson.upgrade", seconds=(9, 9)),
)


def _lessons_behind(world: World) -> int:
    """How far a resumed run shows that its player has come."""
    state = world.state
    if state.rows_cleared:
        return len(TUTORIAL) if state.upgrades_taken > 1 else 6 if any(state.holds) else 5
    return 3 if state.pieces_locked else 0


def _is_first_outing(cabinet: Cabinet, world: World) -> bool:
    """Only the campaign has the tutorial among its options, but a newcomer may begin with another mode."""
    if world.terms.mode not in _SOLO_MODES or world.state.stage > 1:
        return False
    done = progress_of(cabinet)
    return not done.tutorial_done and all(
        done.bests.get(mode, {}).get("stage", 0) < 2 for mode in _SOLO_MODES
    )


def _twist_lessons(world: World, id: str) -> list[Lesson]:
    """The banner has named a gift's upgrades, so these say what each of them does."""
    twist = world.content.twists[id]
    lessons = [
        Lesson(f"buff.{buff}", (buff,))
        if buff in SKILLS
        else Lesson(f"gift.{buff}", seconds=(7, 7), about=("buff", buff))
        for buff in twist.buffs
    ]
    if twist.stats or twist.triggers or twist.banned or twist.without_shapes:
        lessons.insert(0, Lesson(f"twist.{id}", seconds=(7, 7), about=("twist", id)))
    return lessons


class Coach:
    def __init__(self, cabinet: Cabinet, world: World) -> None:
        self._cabinet = cabinet
        self._world = world
        self._numbers = facts.numbers(world.content)
        self._tutoring = "tutorial" in world.options or _is_first_outing(cabinet, world)
        self.lessons = (
            list(TUTORIAL[_lessons_behind(world) :]) if self._tutoring and world.state.stage == 1 else []
        )
        self._seen: set[type] = set()
        self._given: set[str] = set()
        self._age = 0.0
        self._floor_hits = 0
        if not world.state.clock:  # the banner is gone before they can be read
            self.lessons += [lesson for id in world.terms.twists for lesson in _twist_lessons(world, id)]

    def _tip(self, lesson: Lesson, urgent: bool = False) -> None:
        if lesson.key not in self._given and lesson not in self.lessons:
            self._given.add(lesson.key)
            self.lessons.insert(0 if urgent else len(self.lessons), lesson)
            self._age *= not urgent

    def show(self, happened: Sequence[object]) -> None:
        world = self._world
        for event in happened:
            self._seen.add(type(event))
            match event:
                case events.PhaseBegan("arrival") if world.state.stage > 1:
                    self.lessons, self._age = (
                        [each for each in self.lessons if each.key.startswith(("buff", "gift"))],
                        0,
                    )
                    if (kind := world.stage.kind) in KINDS:
                        self._tip(Lesson(f"kind.{kind}"))
                    known = facts.threats_of(world.route.stage(world.state.stage - 1))
                    # The beam comes soonest, and is the hardest to make out unaided.
                    for threat in sorted(
                        facts.threats_of(world.stage), key=lambda each: each != "insert_row"
                    ):
                        if threat not in known:
                            self._tip(Lesson(f"threat.{threat}", threat=threat))
                case events.Upgraded(buff) if buff in SKILLS:
                    self._tip(Lesson(f"buff.{buff}", (buff,)))
                case events.Upgraded(buff) if wording.own_text(self._cabinet, "buff", buff, "text"):
                    self._tip(Lesson(f"buff.{buff}"))
                case events.PlayerHit(_, "floor"):
                    self._floor_hits += 1
                    if self._floor_hits == _FLOOR_HITS_TO_REMIND:
                        self._tip(TUTORIAL[3])
                case events.Locked(_, cells) if max(y for _, y in cells) >= DANGER_ROW - 3:
                    self._tip(Lesson("lesson.overflow"), urgent=True)
                case events.Locked() if self._link_is_worth_telling():
                    self._tip(Lesson("lesson.link", (), events.Linked, (3, _TIP_SECONDS)))
                case events.Cleared() if event.combo > 1 and self._tutoring:
                    self._tip(Lesson("lesson.combo"))

    def _link_is_worth_telling(self) -> bool:
        world = self._world
        if len(world.seats) == 1 or world.state.stage > 1 or "lesson.link" in self._given:
            return False
        return not world.cooldown_left(LINK) and bool(world.state.board.enclosed())

    def update(self, dt: float) -> None:
        if not self.lessons or (self._world.state.phase != "fight" and self._age > 0.3):
            return
        self._age += dt
        lesson = self.lessons[0]
        if self._age > lesson.seconds[lesson.learnt_by not in self._seen]:
            self.lessons.pop(0)
            self._age = 0

    def _words(self, lesson: Lesson) -> tuple[str, str]:
        cabinet, content = self._cabinet, self._world.content
        match lesson.about:
            case ("buff", id):
                tip = wording.own_text(cabinet, "buff", id, "text").format_map(self._numbers)
                return facts.name_of(cabinet, "buff", id), tip or facts.summary(cabinet, content, id)
            case (table, id):
                return facts.name_of(cabinet, table, id), facts.describe(cabinet, content, table, id)
        return cabinet.text(f"{lesson.key}.name"), cabinet.text(f"{lesson.key}.text", **self._numbers)

    def draw(self, canvas: Canvas, layout: Layout, time: float) -> None:
        lesson, cabinet, theme = self.lessons[0], self._cabinet, self._cabinet.app.theme
        title, text = self._words(lesson)
        if layout.thumbs:
            text = cabinet.text_or(f"{lesson.key}.text_buttons", text)
        actions = () if cabinet.app.using_touch else lesson.actions
        rect, dense, shown = layout.coach, layout.dense, ease_out(self._age / 0.3)
        if not dense:
            height = 66 + canvas.paragraph_height(text, rect.w - 36, 16) + 40 * bool(actions)
            rect = rect.cut_top(min(rect.h, round(height)))[0]
        with canvas.group(shown, dx=round(-20 * (1 - shown))):
            panel(canvas, rect, theme, GOLD)
            canvas.box(rect, radius=-13, edge=fade(GOLD, 0.5 + 0.4 * pulse(time, 0.7)), stroke=1.5)
            heading, body = rect.inset(12, 5).cut_top(24) if dense else rect.inset(18, 14).cut_top(30, 6)
            if lesson.threat:
                picture, heading = heading.cut_left(heading.h, 8)
                facts.draw_threat(canvas, picture, lesson.threat)
            if lesson.about:
                picture, heading = heading.cut_left(heading.h, 8)
                icon, color = facts.icon_of(*lesson.about), facts.color_of(*lesson.about)
                canvas.icon(icon, picture.cx, picture.cy, picture.h, color)
            if lesson in TUTORIAL and self._tutoring and not dense:
                step, heading = heading.cut_right(44)
                count = f"{TUTORIAL.index(lesson) + 1}/{len(TUTORIAL)}"
                canvas.text(count, step.right, step.cy, 14, theme.muted, "display", "right")
            used = canvas.text(
                title, heading.x, heading.cy, 16 if dense else 20, GOLD, "display", fit=heading.w
            )
            keys = heading.cut_left(used, 12)[1]
            if actions and not dense:
                keys, body = body.cut_bottom(32, 6)
            if lesson.key == "lesson.upgrade" and dense:  # the lesson lies over the gauge that it speaks of
                share = self._world.state.charge / self._world.upgrade_cost
                Gauge(share).draw(canvas, keys.centred(keys.w, 9), GOLD)
            x = keys.x
            for action in actions:
                x += draw_cap(canvas, cabinet.cap(action), x, keys.cy, 19 if dense else 30) + 6
            canvas.paragraph(text, body, 13 if rect.h < 100 else 15 if dense else 16, theme.text)
        if lesson.key == "lesson.floor":
            floor = Rect(
                layout.well.x - 6, layout.well.bottom - layout.cell, layout.well.w + 12, layout.cell * 1.5
            )
            canvas.box(floor, radius=4, edge=fade(GOLD, pulse(time)), stroke=2)
