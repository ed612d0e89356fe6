"""A run being played: input to commands, the clock to ticks, and saving."""

import math

from triptych.core.game import MODS
from triptych.core.session import Session
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.motion import ease_out
from triptych.shell.bindings import PAUSE
from triptych.shell.cabinet import Cabinet, Stake
from triptych.shell.contract import Crewed, Finished, Guarded, Layered, Seating, Touchable
from triptych.shell.fingers import Grip
from triptych.shell.screen import Screen
from triptych.shell.screens.pause import PauseScreen
from triptych.shell.ticker import Ticker
from triptych.ui.fingertip import touched

SAVE_SECONDS = 8
_COUNT_SECONDS = 1.5
_BOT_READS_SECONDS = 0.8


class PlayScreen(Screen):
    def __init__(
        self, cabinet: Cabinet, session: Session, run_id: str, bot: str | None = None, rehearsal: bool = False
    ) -> None:
        """A rehearsal is neither saved nor recorded."""
        super().__init__(cabinet.app)
        self.app.at_stake = Stake(cabinet, run_id, session.start.mode, session)
        self.attire = cabinet.wear(session.content)
        self.rehearsal = rehearsal
        self.cabinet = cabinet
        self.theme = cabinet.view.theme
        self.session = session
        self.bot_name = bot
        self.view = cabinet.view.run_view(cabinet, session.run, None if bot else self.send)
        self.finished: Finished | None = None
        self.count = 0.0  # seconds left before play goes on
        self._run_id = run_id
        self._suspends = bot is None and not rehearsal and session.start.mode not in cabinet.view.brief_modes
        self._bot = cabinet.game.bot(bot, session.start.seed) if bot else None
        self._pilot = cabinet.view.pilot(cabinet, session.run, self.view)
        self._seating = self._pilot if isinstance(self._pilot, Seating) else None
        self.several_players = self._seating is not None
        self._crew = self._pilot if isinstance(self._pilot, Crewed) else None
        self._unmanned = self._crew is not None and self._crew.unmanned
        self._held: dict[object, str] = {}  # a button or a finger, and its action
        self._ticker = Ticker(cabinet.game.tick_rate)
        self._since_save = 0.0
        self._saved_progress: int | None = None
        self._waited = 0.0

    def enter(self) -> None:
        self.cabinet.prepare_sounds()
        self.count = _COUNT_SECONDS if self.view.urgent else 0

    def leave(self) -> None:
        """Releases that happen while another screen is on top never arrive here, so let go of everything."""
        for source in list(self._held):
            self.release(source)
        self._save()

    def interrupt(self) -> None:
        if self._bot is None:
            self.pause()

    def phone_turned(self) -> None:
        if self.cabinet.view.timed:
            self.interrupt()

    def pause(self) -> None:
        if self.finished is None:
            self.app.cue("back")
            if self.ui.focus.key == "pause":  # or the button would stay lit once play goes on
                self.ui.focus.key = None
            self.app.push(
                PauseScreen(self.cabinet, self.session, self.view, self.give_up, self._terms, self._suspends)
            )

    @property
    def _terms(self) -> str:
        if self.rehearsal:
            return "pause.give_up_trial"
        if self.bot_name:
            return "pause.give_up_bot"
        if MODS not in self.session.content:
            return "pause.give_up_text"
        return "pause.give_up_unpaid" if isinstance(self.cabinet.view, Guarded) else "pause.give_up_modded"

    def give_up(self) -> None:
        self._finish()
        self._show_result()

    def in_motion(self) -> bool:
        return not self.view.choosing

    def button(self, code: str, down: bool) -> None:
        if not down:
            self.release(self._source(code))
        elif self.finished:
            if self._waited > 1 and not self.app.buttons.is_hammered(code):
                self._show_result()
        elif code == "Escape" and isinstance(self.view, Layered) and self.view.close_page():
            self.app.cue("back")
        elif code in PAUSE:
            self.pause()
        elif self._bot:
            pass
        elif self.view.choosing:
            if not self.view.intercept(code):
                super().button(code, down)
        elif meant := self._meaning(code):
            action, routed = meant
            careless = not self.app.buttons.is_deliberate(code)
            if not (careless and self.cabinet.bindings.actions[action].deliberate):
                self.press(self._source(code), routed)

    def _source(self, code: str) -> object:
        return (self.app.buttons.device, code) if self._seating else code

    def _meaning(self, code: str) -> tuple[str, str] | None:
        """The action that a button is bound to, and what the pilot calls it."""
        if self._seating is None:
            action = self.cabinet.bindings.action(code)
            return (action, action) if action else None
        for device, action in self.cabinet.bindings.meanings(code, self.app.buttons.device):
            if routed := self._seating.route(device, action):
                return action, routed
        return None

    def grip(self, x: float, y: float) -> Grip | None:
        if self.finished:
            if self._waited > 1:
                self._show_result()
            return Grip()
        control = touched(self.ui.focus, x, y, self.app.point)
        if self._bot or not isinstance(self.view, Touchable) or (control and control.key == "pause"):
            return None
        return self.view.grip(x, y, self)

    def menu(self, action: str) -> None:
        if self.view.choosing and action != "back":
            super().menu(action)

    def press(self, source: object, action: str) -> None:
        self.count = 0
        self.ui.focus.key = None  # a resting mouse must not keep a tooltip over the game
        self._held[source] = action
        for command in self._pilot.press(action):
            self.send(command)

    def release(self, source: object) -> None:
        action = self._held.pop(source, None)
        if action and action not in self._held.values():
            self._pilot.release(action)

    def send(self, command: str) -> None:
        was_a_choice = self.session.run.waiting or self.view.choosing
        self.count = 0
        self.view.show(self.session.apply(command))
        if was_a_choice:
            self._waited = 0
            self._save()

    def update(self, dt: float) -> None:
        run, speed = self.session.run, self.app.settings.share("speed")
        self.view.update(dt)
        if run.waiting or run.over:
            self._waited += dt
        if self.finished:
            if self.view.ended:
                self._show_result()
            return
        if self.count > 0:
            before, self.count = _digit(self.count), self.count - dt
            if _digit(self.count) != before:
                self.app.cue("adjust")
            return
        for _ in range(self._ticker.due(dt * speed)):
            self._tick(speed)
        self._since_save += dt
        if run.over:
            self._finish()
        elif self._since_save >= SAVE_SECONDS or run.progress != self._saved_progress:
            self._save()

    def _tick(self, speed: float) -> None:
        session = self.session
        if speed < session.assists.get("speed", 1):
            session.assists["speed"] = speed
        if self._bot is None or self._unmanned:
            commands = self._pilot.tick(1 / speed)
            for assist in self._crew.assists() if self._crew else ():
                session.assists[assist] = session.assists.get(assist, 0.0) + 1
        elif session.run.over or (session.run.waiting and self._waited < _BOT_READS_SECONDS):
            commands = []
        else:
            commands = list(self._bot.act(session.run))
        for command in commands:
            self.send(command)
        self.view.show(session.advance())

    def _save(self) -> None:
        self._since_save, self._saved_progress = 0, self.session.run.progress
        if self._suspends and self.finished is None:
            self.cabinet.suspend(self._run_id, self.session)

    def _finish(self) -> None:
        self._waited = 0
        if self.rehearsal:
            self.finished = Finished(self.session.replay(), None, self.bot_name)
        else:
            self.finished = self.cabinet.finish(self._run_id, self.session, self.bot_name)

    def _show_result(self) -> None:
        assert self.finished
        below = self.app.stack[: self.app.stack.index(self) + 1]
        screens = self.cabinet.view.result_screens(self.cabinet, self.finished, below)
        screens[-1].attire = self.attire
        self.app.fanfare.spare(screens[-1])
        self.app.show(screens)

    def draw_world(self, frame: Frame) -> None:
        top = self.app.top
        ui = top.ui if top.inspects else self.ui
        self.ui.focus.sticky = self.view.choosing
        self.view.draw(frame, ui, frame.world.bounds, self._ticker.between, covered=top is not self)

    def draw_menus(self, frame: Frame) -> None:
        canvas, theme = frame.menus, self.app.theme
        if self.finished:
            return
        # Never the first control of a choice, where it would take the focus.
        if self.session.run.waiting or not self.view.choosing or self.ui.focus.controls:
            self.ui.button("pause", self.view.corner(canvas.bounds), "", self.pause, icon="pause")
        if not self.view.choosing:
            self.ui.tooltip(avoid=self.view.heart(canvas.bounds))
        if self.count > 0:
            x, y, left = (
                canvas.bounds.cx,
                max(62, self.view.heart(canvas.bounds).y - 116),
                self.count / _COUNT_SECONDS * 3 % 1,
            )
            canvas.disc(x, y, 58, fade(theme.ink, 0.9))
            canvas.arc(x, y, 58, 5, self.count / _COUNT_SECONDS, theme.accent, theme.edge)
            zoom = 1.3 - 0.3 * ease_out((1 - left) * 2)
            canvas.text(str(_digit(self.count)), x, y, 64, theme.text, theme.display, "centre", zoom=zoom)


def _digit(count: float) -> int:
    return math.ceil(count / _COUNT_SECONDS * 3)
