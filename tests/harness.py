"""The whole shell with no window, GPU or sound device."""

from triptych.core.game import Start
from triptych.games.catalog import listings
from triptych.gfx.atlas import Bitmap
from triptych.gfx.device import NullDevice
from triptych.shell import flow
from triptych.shell.app import App
from triptych.shell.host import Button, Pointer, Silence, Touch
from triptych.shell.scenes import FRAME, let_pass, tap
from triptych.shell.screens.launcher import open_launcher
from triptych.store.profile import Profile
from triptych.ui.focus import DIRECTIONS


def blank_glyph(file, char, pixels):
    return Bitmap(pixels, pixels, 0, -pixels, b"")


class Ear(Silence):
    def __init__(self):
        self.heard = []
        self.piece = None
        self.levels = None

    def play(self, channel, sound, volume, pan):
        self.heard.append((sound.stem, channel))
        return 1.0

    def loop(self, music, layers, start=0):
        self.start = start
        self.piece = music and music.stem

    def balance(self, music, layers):
        self.levels = (music, *layers)


def open_app(folder, device=None, language="en"):
    app = App(listings(), Profile(folder), device or NullDevice(), blank_glyph, Ear(), language)
    open_launcher(app)
    return app


def down(code):
    return Button(code, True)


def up(code):
    return Button(code, False)


def frames(app, count, *events):
    """The events arrive in the first frame."""
    for n in range(count):
        app.step(events if n == 0 else [], FRAME)


def click(app, key, share=0.5):
    app.compose(FRAME)
    rect = next(control.rect for control in app.top.ui.focus.controls if control.key == key)
    x, y = (rect.x + rect.w * share) * app.scale, rect.cy * app.scale
    frames(app, 1, Pointer("move", x, y), Pointer("down", x, y), Pointer("up", x, y))


class Finger:
    """In units of layout. Each call takes a frame."""

    def __init__(self, app, number=0):
        self.app, self.number = app, number

    def _send(self, action):
        self.app.step([Touch(action, self.number, self.x * self.app.scale, self.y * self.app.scale)], FRAME)
        self.app.compose(FRAME)
        return self

    def down(self, x, y):
        self.x, self.y = x, y
        return self._send("down")

    def on(self, key, share=0.5):
        self.app.compose(FRAME)
        rect = next(control.rect for control in self.app.top.ui.focus.controls if control.key == key)
        return self.down(rect.x + rect.w * share, rect.cy)

    def drag(self, dx, dy, over=10):
        for _ in range(over):
            self.x, self.y = self.x + dx / over, self.y + dy / over
            self._send("move")
        return self

    def rest(self, seconds):
        let_pass(self.app, seconds)
        return self

    def lift(self):
        return self._send("up")

    def cancel(self):
        return self._send("cancel")


def choose(app, key):
    """Reach a control with Tab, and press it."""
    app.compose(FRAME)
    for _ in app.top.ui.focus.controls:
        if app.top.ui.focus.key != key:
            tap(app, "Tab")
    assert app.top.ui.focus.key == key
    tap(app, "Enter")


def reached_by_d_pad(focus):
    reached, frontier = {focus.key}, [focus.key]
    while frontier:
        start = frontier.pop()
        for direction, (dx, _) in DIRECTIONS.items():
            focus.key = start
            if not (dx and focus.current.adjust):
                focus.navigate(direction)
            if focus.key not in reached:
                reached.add(focus.key)
                frontier.append(focus.key)
    return reached


def begin_fight(app, seed=5):
    """A new run, past its opening card and the ship's arrival."""
    flow.start_run(app.cabinets["tenronis"], Start(mode="campaign", difficulty="standard", seed=seed))
    run = app.top.session.run
    frames(app, 20)
    tap(app, "Enter")
    while run.state.phase != "fight":
        frames(app, 1)
    return run


def commands(app):
    play = next(screen for screen in app.stack if hasattr(screen, "session"))
    return [command for _, command in play.session.replay().commands if not command.startswith("pick")]
