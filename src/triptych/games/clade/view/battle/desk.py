"""The controls of the page, and the labels that they stand on."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from triptych.games.clade.rules.battle.position import ENEMY, PLAYER, SIDES
from triptych.games.clade.rules.body import PARTS
from triptych.games.clade.view import look
from triptych.games.clade.view.battle import tags, timeline
from triptych.games.clade.view.battle.anatomy import part_rules
from triptych.games.clade.view.battle.board import Board
from triptych.games.clade.view.battle.layout import Layout
from triptych.games.clade.view.battle.legend import Rule
from triptych.games.clade.view.battle.margin import light_drops
from triptych.games.clade.view.battle.marks import Bit, Point, chevron, drop_shadow, write
from triptych.games.clade.view.battle.orders import Orders
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.battle.planner import Draft
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.fonts import Face
from triptych.gfx.memo import Memo
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control, Focus
from triptych.ui.prompts import Cap, cap_width, draw_cap
from triptych.ui.widgets import Ui

PART_KEYS, BEAT_KEYS = ("part", "target"), ("beat", "their beat")  # by side
_TOUCH = 44
_FOCUS = 0xB9F27CFF
_REACH = 70  # how far above or below the row a dragged thing still counts as on it


def numbered(key: str | None, kind: str) -> int | None:
    """The number in a control's key, if it is of that kind."""
    name, _, number = (key or "").rpartition(" ")
    return int(number) if name == kind else None


def _touchable(banner: Rect, side: int) -> Rect:
    """A thin one grows away from the row that it heads."""
    height = max(banner.h, _TOUCH)
    return banner._replace(y=banner.y if side == PLAYER else banner.bottom - height, h=height)


def _beat_at(layout: Layout, x: float, y: float) -> int | None:
    cells = layout.beats[PLAYER]
    if abs(y - cells[0].cy) > _REACH:
        return None
    return min(range(len(cells)), key=lambda beat: abs(cells[beat].cx - x))


class Desk:
    """`orders` is None where the player only watches. `wake` cuts acting short before an edit."""

    def __init__(self, say: Phrases, orders: Orders | None, wake: Callable[[], bool]) -> None:
        self._say = say
        self._orders = orders
        self._wake = wake
        self._memos: defaultdict[str, Memo] = defaultdict(Memo)
        self._hints: dict[str, str] = {}
        self._hints_for: object = None
        self._targets: list[Control] = []
        self.rules: dict[str, list[Rule]] = {}  # of each part, by its control's key

    def cap(self, action: str, layout: Layout) -> Cap | None:
        """An upright screen is taken for a phone, until a pad is used."""
        cabinet = self._say.cabinet
        cap = cabinet.cap(action)
        bound = cap != cabinet.app.cap([])
        return cap if self._orders and bound and (cap.pad or not layout.upright) else None

    def editing(self, edit: Callable[..., object], *arguments: object) -> Callable[..., object]:
        return lambda *more: self._wake() and edit(*arguments, *more)

    def trial(self, focus: Focus, layout: Layout) -> Draft | None:
        """The plan if what is being dragged were let go now."""
        if not (self._orders and focus.carried):
            return None
        planner, to = self._orders.planner, _beat_at(layout, *focus.pointer)
        if (beat := numbered(focus.carried.key, "beat")) is not None:
            draft = planner.draft.without(beat) if to is None else planner.draft.moving(beat, to)
        elif (part := numbered(focus.carried.key, "part")) is None:
            return None
        elif (target := self._target_at(*focus.pointer)) is not None and target in planner.targets:
            draft = planner.sending(part, target)
        elif to is not None:
            draft = planner.draft.adding(part, to)
        else:
            return None
        return None if planner.objection(draft) else draft

    def _target_at(self, x: float, y: float) -> int | None:
        return next((part for part, control in enumerate(self._targets) if control.holds(x, y)), None)

    def _hint(self, key: str, words: Callable[[], str]) -> str:
        if key not in self._hints:
            self._hints[key] = words()
        return self._hints[key]

    def list_controls(self, ui: Ui, layout: Layout, board: Board, pins: list[list[Point]]) -> None:
        say, position = self._say, board.position
        app = say.cabinet.app
        if self._hints_for != (
            now := (board, ui.canvas.language, app.using_pad, app.using_touch, app.settings.revision)
        ):
            self._hints, self._hints_for = {}, now
            self.rules = {}
        if "momentum" in board.taught:
            gauge = layout.gauge.cut_right(_TOUCH + 2)[1] if layout.upright else layout.gauge
            ui.explain("gauge", gauge, self._hint("gauge", partial(say.gauge_hint, position)))
        for side in SIDES if "energy" in board.taught else ():
            key = f"energy {side}"
            ui.explain(
                key,
                _touchable(layout.banners[side], side),
                self._hint(key, partial(say.banner_hint, position, side)),
            )
        if board.planning and self._orders and "foresight" in board.taught and not layout.upright:
            ui.explain(
                "outcome", layout.outcome, say("hint.certain" if board.forecast.certain else "hint.unsure")
            )
        for side in SIDES:
            for part, (x, y) in enumerate(pins[side]):
                ui.add(self._part(layout, board, side, part, Rect.around(x, y, _TOUCH, _TOUCH)))
            if side == PLAYER or "foresight" in board.taught:
                for beat in range(position.rules.beats):
                    ui.add(self._beat(ui.focus, layout, board, side, beat))
        self._targets = [each for each in ui.focus.controls if numbered(each.key, "target") is not None]

    def _part(self, layout: Layout, board: Board, side: int, part: int, pin: Rect) -> Control:
        key, orders = f"{PART_KEYS[side]} {part}", self._orders
        if key not in self.rules:
            cost = orders.planner.cost_of(part) if orders and side == PLAYER else None
            self.rules[key] = part_rules(self._say, board, side, part, cost)
        hint = self._hint(key, lambda: "\n".join(rule.text for rule in self.rules[key]))
        control = Control(key, layout.tags[side][part], hint=hint, also=pin)
        if orders:
            control.press = self.editing(orders.add if side == PLAYER else orders.aim, part)

            def drop(x: float, y: float) -> None:
                if (target := self._target_at(x, y)) is not None:
                    orders.send(part, target)
                elif (beat := _beat_at(layout, x, y)) is not None:
                    orders.add(part, beat)
                elif control.holds(x, y):
                    orders.add(part)

            control.drop = self.editing(drop) if side == PLAYER else None
        return control

    def _beat(self, focus: Focus, layout: Layout, board: Board, side: int, beat: int) -> Control:
        key, rect, orders = f"{BEAT_KEYS[side]} {beat}", layout.beats[side][beat], self._orders
        control = Control(key, rect, hint=self._hint(key, partial(self._say.beat_hint, board, side, beat)))
        if not (orders and side == PLAYER and board.planning):
            return control

        def click(x: float) -> None:
            crossed = timeline.has_cross(rect) and x > rect.right - timeline.CROSS
            if crossed and beat < len(orders.planner.draft.steps):
                orders.remove(beat)
            else:
                orders.touch(beat)

        def drop(x: float, y: float) -> None:
            if (to := _beat_at(layout, x, y)) is None:
                orders.remove(beat)
            else:
                focus.key = f"beat {orders.move(beat, to)}"

        def shift(by: int) -> None:
            orders.picked = orders.move(beat, beat + by)
            focus.key = f"beat {orders.picked}"

        control.press, control.click = partial(orders.touch, beat), click
        control.drop = drop if beat < len(orders.planner.draft.steps) else None
        control.adjust = shift if orders.picked == beat else None
        if orders.picked is not None:
            control.hint = self._say("hint.picked_classic" if board.position.rules.classic else "hint.picked")
        return control

    def draw_labels(self, canvas: Canvas, layout: Layout, board: Board) -> None:
        cabinet = self._say.cabinet
        key = (layout, board, cabinet.app.using_pad, cabinet.app.using_touch, cabinet.app.settings.revision)
        self._memos["tags"].draw(canvas, key, lambda sheet: self._paint_tags(sheet, layout, board))
        self._memos["beats"].draw(canvas, key, lambda sheet: self._paint_timeline(sheet, layout, board))

    def _paint_tags(self, canvas: Canvas, layout: Layout, board: Board) -> None:
        for side in SIDES:
            for part, rect in enumerate(layout.tags[side]):
                offer = tags.Offer()
                if board.stage != "verdict":
                    offer = tags.Offer(self.cap(f"{PART_KEYS[side]}_{part + 1}", layout))
                if self._orders and side == PLAYER and board.planning:
                    planner = self._orders.planner
                    refusal = planner.objection(planner.draft.adding(part))
                    offer = offer._replace(cost=planner.cost_of(part), refusal=refusal)
                tags.paint_tag(canvas, self._say, board, side, part, rect, offer)
            for part in range(PARTS):
                tags.paint_flags(canvas, self._say, board, side, part, layout.tags[side][part])

    def _paint_timeline(self, canvas: Canvas, layout: Layout, board: Board) -> None:
        for side in SIDES:
            headed = side == ENEMY and layout.upright
            if headed or (board.stage != "verdict" and (side == PLAYER or board.taught)):
                timeline.paint_banner(canvas, self._say, board, side, layout.banners[side])
            if board.stage == "verdict" or (side == ENEMY and "foresight" not in board.taught):
                continue
            for beat, rect in enumerate(layout.beats[side]):
                editable = side == PLAYER and board.planning
                timeline.paint_beat(canvas, self._say, board, side, beat, rect, editable)
        if board.planning and self._orders and "foresight" in board.taught:
            timeline.paint_outcome(canvas, self._say, board, layout.outcome)

    def draw_in_hand(self, canvas: Canvas, focus: Focus, layout: Layout, board: Board) -> None:
        """A beat that is picked up, and whatever is being dragged."""
        orders = self._orders
        if not (orders and board.planning):
            return
        if orders.picked is not None:
            rect = layout.beats[PLAYER][orders.picked]
            canvas.box(rect.inset(-3), radius=7, edge=look.ENERGY, stroke=4)
            for way, x in ((-1, rect.x - 3), (1, rect.right + 3)):
                canvas.disc(x, rect.y + 2, 10, look.ENERGY, look.CARD, 1.5)
                chevron(canvas, complex(x + 2 * way, rect.y + 2), way, 4.5, 2.5, look.CARD)
        if focus.carried:
            beat, part = (numbered(focus.carried.key, kind) for kind in ("beat", "part"))
            order = orders.planner.draft.order
            if part is not None:
                light_drops(canvas, layout, orders.planner, part, self._targets, focus.pointer)
            if (part := order[beat] if beat is not None and beat < len(order) else part) is not None:
                slip = Rect.around(focus.pointer[0], focus.pointer[1] - 34, 110, 34)
                canvas.layer()
                canvas.box(slip.moved(3, 6), fade(look.INK, 0.3), radius=5, glow=4)
                canvas.box(slip, look.PLAYER, radius=5, edge=look.CARD, stroke=2)
                write(
                    canvas, [Bit(self._say.cast.part(PLAYER, part), look.CARD)], slip.inset(6), 17, "centre"
                )


def draw_focus(canvas: Canvas, focus: Focus, layout: Layout) -> None:
    """Behind a label, so as to hide nothing of it. Buttons show their own."""
    control = focus.current
    if control and control.key.startswith((*PART_KEYS, *BEAT_KEYS, "gauge", "energy", "outcome")):
        side = numbered(control.key, "energy")
        rect = control.rect if side is None else layout.banners[side]
        reach = 4.5 if layout.upright else 6.5
        canvas.box(rect.inset(-reach), radius=9, edge=look.INK, stroke=reach)
        canvas.box(rect.inset(1.5 - reach), radius=8, edge=_FOCUS, stroke=reach - 2.5)


def draw_button(
    ui: Ui, control: Control, words: Bit, cap: Cap | None, *, main: Color | None = None, dim: bool = False
) -> None:
    """With its key on it. The `main` one has a colour. A `dim` one can be pressed, to be told why not."""
    canvas, rect, lit = ui.canvas, control.rect, ui.add(control)
    if main and not dim:
        drop_shadow(canvas, rect)
        canvas.box(rect, main, radius=5, edge=look.INK, stroke=1.5)
        canvas.box(rect.inset(4), radius=3, edge=fade(look.CARD, 0.3 + 0.7 * lit), stroke=1 + 2 * lit)
    else:
        ui.surface(rect, lit)
    color = fade(look.SEPIA, 1 if words.text else 0.5) if dim else look.CARD if main else look.INK
    room = rect.inset(8 if main else 3, 4)
    if cap:
        place, room = room.cut_bottom(20)
        draw_cap(canvas, cap, place.cx - cap_width(canvas, cap, 19) / 2, place.cy - 2, 19, look.THEME)
    write(canvas, [words._replace(color=color)], room, 21 if main else 15 if words.text else 19, "centre")


def draw_hint(canvas: Canvas, rect: Rect, text: str, alarm: bool) -> None:
    if alarm:
        canvas.box(rect.inset(0, 2), look.tint(look.RIVAL), radius=4, edge=look.RIVAL, stroke=1.5)
        rect = rect.inset(8, 2)
    else:
        canvas.box(rect, look.PAGE, radius=4)
        rect = rect.inset(8, 0)
    face: Face = "bold" if alarm else "body"
    if canvas.measure(text, 15, face) <= rect.w:
        canvas.text(text, rect.cx, rect.cy, 15, look.RIVAL if alarm else look.INK, face, "centre")
    else:
        rect = rect.centred(rect.w, canvas.paragraph_height(text, rect.w, 14, face))
        canvas.paragraph(text, rect, 14, look.RIVAL if alarm else look.INK, face, "centre")
