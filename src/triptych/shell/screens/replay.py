"""The replay viewer."""

from triptych.core.errors import BadInput
from triptych.core.playback import Playback
from triptych.core.replay import Replay
from triptych.core.texts import clock
from triptych.gfx.color import WHITE
from triptych.gfx.frame import Frame
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect
from triptych.shell.bindings import MENU
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.ticker import Ticker
from triptych.ui.focus import Control
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SEEK_SECONDS = 10
_CHOICE_SECONDS = 0.8  # the time that the player took to choose is not recorded


class ReplayScreen(Screen):
    def __init__(self, cabinet: Cabinet, replay: Replay) -> None:
        super().__init__(cabinet.app)
        self.playback = Playback(cabinet.game, replay)
        self.attire = cabinet.wear(replay.content)
        self.theme = cabinet.view.theme
        self.playing = True
        self.speed: float = 1
        self._cabinet = cabinet
        self._view = cabinet.view.run_view(cabinet, self.playback.run, None)
        self._ticker = Ticker(cabinet.game.tick_rate)
        self._waited = 0.0
        self._seeking: int | None = None
        self.ui.focus.key = "timeline"

    @property
    def clock_text(self) -> str:
        """Seconds of play, as on the result screen."""
        return f"{clock(self.playback.run.outcome().seconds)} / {clock(self.playback.replay.result.seconds)}"

    def enter(self) -> None:
        self._cabinet.prepare_sounds()

    def toggle(self) -> None:
        if self.playback.finished:
            self.seek(0)
            self.playing = True
        else:
            self.playing = not self.playing

    def seek(self, tick: int) -> None:
        self._seeking = tick

    def _skip(self, direction: int) -> None:
        self.seek(
            (self._seeking or self.playback.run.tick)
            + direction * SEEK_SECONDS * self._cabinet.game.tick_rate
        )

    def _change_speed(self, by: int) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + by) % len(SPEEDS)]

    def menu(self, action: str) -> None:
        by = {"up": 1, "next_tab": 1, "down": -1, "previous_tab": -1}.get(action)
        if action in ("left", "right"):
            self.ui.focus.key = "timeline"
        if by is None:
            super().menu(action)
        elif self.speed != SPEEDS[-1 if by > 0 else 0]:
            self.app.cue("adjust")
            self._change_speed(by)

    def update(self, dt: float) -> None:
        self.app.mixer.ducked = not self.playing
        try:
            self._play(dt * self.speed)
        except BadInput as error:
            self.playing = False
            self.app.toast.show(str(error))

    def _play(self, dt: float) -> None:
        playback = self.playback
        if self._seeking is not None:
            tick, self._seeking = self._seeking, None
            if not playback.seek(tick, self._cabinet.view.seek_stride):
                self._seeking = tick
            self._view = self._cabinet.view.run_view(self._cabinet, playback.run, None)
        if not self.playing or self._seeking is not None:
            return
        self._view.update(dt)
        self._waited += dt * playback.run.waiting
        for _ in range(self._ticker.due(dt)):
            if playback.run.waiting and self._waited < _CHOICE_SECONDS:
                break
            self._waited = 0
            self._view.show(playback.step())

    def _split(self, bounds: Rect) -> tuple[Rect, Rect]:
        return bounds.cut_bottom(2 * ROW + 18 if bounds.upright else ROW + 12)

    def draw_world(self, frame: Frame) -> None:
        self._view.draw(
            frame, self.ui, self._split(frame.world.bounds)[1], self._ticker.between, covered=False
        )
        self.ui.focus.controls = []

    def draw_menus(self, frame: Frame) -> None:
        app, canvas, ui, theme = self.app, frame.menus, self.ui, self.app.theme
        bar = self._split(canvas.bounds)[0]
        canvas.layer()
        canvas.box(bar, theme.panel, bottom=theme.panel_low, edge=theme.edge)
        row = bar.inset(8, 6)
        upright = canvas.bounds.upright
        timeline, row = row.cut_top(ROW, 6) if upright else (row, row)
        back, row = row.cut_left(ROW, 8)
        play, row = row.cut_left(ROW + 20, 8)
        speed, row = row.cut_right(96, 8)
        if not upright:
            timeline = row
        if not (upright or app.using_touch or is_compact(canvas.bounds)):
            keys, timeline = row.cut_right(330 * canvas.text_scale, 8)
            self._draw_keys(keys)
        icon = "again" if self.playback.finished else "pause" if self.playing else "play"
        ui.button("back", back, "", self.back, icon="left")
        ui.button("play", play, "", self.toggle, icon=icon)
        self._draw_timeline(timeline)
        ui.button("speed", speed, f"{self.speed:g}×", lambda: self._change_speed(1), icon="forward")
        if upright:
            canvas.text(
                app.text("replay.title"), row.cx, row.cy, 16, theme.muted, theme.display, "centre", fit=row.w
            )

    def _draw_keys(self, rect: Rect) -> None:
        app, canvas = self.app, self.ui.canvas
        pause = (
            "replay.again" if self.playback.finished else "replay.pause" if self.playing else "replay.play"
        )
        prompts = [
            (("confirm",), pause),
            (("left", "right"), "replay.seek"),
            (("up", "down"), "replay.speed"),
        ]
        prompt_row(
            canvas, app.theme, rect, [([app.cap(MENU[a]) for a in keys], app.text(t)) for keys, t in prompts]
        )

    def _draw_timeline(self, rect: Rect) -> None:
        canvas, theme, total = self.ui.canvas, self.app.theme, max(1, self.playback.replay.ticks)
        time, track = rect.inset(16, 0).cut_right(128, 14)

        def drag(x: float) -> None:
            self.seek(round(clamp((x - track.x) / track.w) * total))

        lit = self.ui.add(Control("timeline", rect, self.toggle, self._skip, drag, drags=True))
        self.ui.surface(rect, lit)
        done = track.w * self.playback.run.tick / total
        canvas.box(Rect(track.x, track.cy - 3, track.w, 6), theme.sunken, radius=3)
        canvas.box(Rect(track.x, track.cy - 3, done, 6), theme.accent, radius=3)
        canvas.disc(track.x + done, track.cy, 8, WHITE)
        canvas.text(self.clock_text, time.right, time.cy, 16, theme.text, theme.display, "right", fit=time.w)
