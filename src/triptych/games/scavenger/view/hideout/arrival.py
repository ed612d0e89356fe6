"""The Flying Parcel falls out of the vent, and opens for business."""

from triptych.games.scavenger.view.hideout.den import Den
from triptych.games.scavenger.view.hideout.plan import STATIONS
from triptych.games.scavenger.view.hideout.standing import keep_parcel_arrived
from triptych.games.scavenger.view.hideout.tumble import BURSTS_OUT, HOVERS, LANDS, STIRS
from triptych.games.scavenger.view.journal.look import PEACH, THEME
from triptych.games.scavenger.view.journal.paper import sticker, sticky, tape
from triptych.gfx.frame import Frame
from triptych.gfx.motion import ease_out
from triptych.gfx.rect import Rect
from triptych.shell.bindings import MENU, PAUSE
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.sheet import cut_prompts
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

LINES = 4
_WATCHED = (5.0, -1.8)
_ONLOOKER = (3.6, -0.8)
_CUES = ((0.01, "vent_rattle"), (0.75, "vent_rattle"), (LANDS, "parcel_fall"), (HOVERS, "parcel_talk"))


class ParcelArrival(Screen):
    overlay = True
    dims_to = 1

    def __init__(self, cabinet: Cabinet, den: Den) -> None:
        super().__init__(cabinet.app)
        self.ui.focus.sticky = False
        self.line = 1
        self._cabinet = cabinet
        self._den = den
        self._clock = -0.5  # from the first rattle
        self._line_began = HOVERS

    def button(self, code: str, down: bool) -> None:
        if down and code in PAUSE:
            self._end()
        elif down:
            self._go_on()

    def _go_on(self) -> None:
        if self._clock < HOVERS:
            self._clock = HOVERS
        elif self.line == LINES:
            self._end()
            return
        else:
            self.line, self._line_began = self.line + 1, self._clock
        self._cabinet.cue("parcel_talk")

    def _end(self) -> None:
        self._den.watching, self._den.parcel_age = None, max(self._clock, HOVERS)
        keep_parcel_arrived(self._cabinet)
        self.app.pop()

    def update(self, dt: float) -> None:
        den, player, before = self._den, self._den.player, self._clock
        self._clock += dt
        for due, sound in _CUES:
            if before < due <= self._clock:
                self._cabinet.cue(sound, 0.4)
        across, down = _ONLOOKER[0] - player.x, _ONLOOKER[1] - player.y
        if self._clock > 0.4 and across > 0.1:
            player.walk(0.55, 0.55 * down / max(across, abs(down)), dt)
        else:
            player.walk(0, 0, dt)
            player.face(1, 0.4 if self._clock > BURSTS_OUT else -0.5, dt)
        if self._clock > STIRS - 0.3:
            den.unveiled.setdefault("parcel", 0)
        den.watching = _WATCHED
        den.lean_in(1, dt)
        den.update(dt)
        den.parcel_age = self._clock if self._clock >= 0 else None

    def draw_menus(self, frame: Frame) -> None:
        canvas, ui, text = frame.menus, self.ui, self._cabinet.text
        ui.explain("next", canvas.bounds, "", self._go_on)
        ui.button(
            "skip",
            Rect(canvas.bounds.right - 130, 10, 120, ROW),
            text("hideout.skip"),
            self._end,
            icon="forward",
        )
        if self._clock < HOVERS:
            return
        footer, room = cut_prompts(self.app, canvas.bounds.inset(12), 30, 12)
        if is_compact(canvas.bounds):  # at the bottom it would hide who is speaking
            note = room.cut_right(130)[1].cut_top(116)[0].centred(680, 116)
        else:
            note = room.cut_bottom(156 if room.w < 500 else 124)[0].centred(680, 156)
        said = ease_out((self._clock - self._line_began) / 0.25 + 0.2)
        with canvas.group(dy=round(12 * (1 - said))):
            sticky(canvas, note, PEACH, 0.008 * (-1) ** self.line)
            tape(canvas, note.right - 50, note.y, 70, 0.12)
            sticker(canvas, "parcel", note.x + 36, note.y + 24, 19, STATIONS["parcel"].light)
            canvas.text(
                text("hideout.station.parcel.name"), note.x + 66, note.y + 25, 17, THEME.danger, "bold"
            )
            words = note.inset(20, 8).cut_top(42)[1]
            canvas.paragraph(text(f"hideout.arrival.{self.line}"), words, 21, THEME.text, "hand")
            if footer is None:
                canvas.icon("right", note.right - 22, note.bottom - 20, 20, THEME.danger)
        if footer is None:
            return
        prompts = [
            ([self.app.cap(MENU["confirm"])], self.app.text("menu.continue")),
            ([self.app.cap(PAUSE)], text("hideout.skip")),
        ]
        prompt_row(canvas, THEME, footer, prompts)
