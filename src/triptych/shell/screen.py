"""What the app stacks."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.bindings import MENU_ACTIONS
from triptych.shell.fingers import Grip
from triptych.ui.focus import DIRECTIONS
from triptych.ui.theme import Theme
from triptych.ui.widgets import Ui

if TYPE_CHECKING:
    from triptych.shell.app import App
    from triptych.shell.mods.attire import Attire

_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.08


class Screen:
    """Only the top screen gets input and updates. An overlay is drawn over the dimmed screen beneath."""

    overlay = False
    dims_to = 0.3
    theme: Theme | None = None  # for itself and every screen above it
    several_players = False  # it gets each pad's own presses, and `app.buttons.device` says whose
    inspects = False  # an overlay that takes over the explanations of the run beneath
    attire: "Attire | None" = None  # that of the run it shows, for itself and every screen above it
    marks_mods = True  # the shell says over it which mods are on
    news_place: Rect | None = None  # room that it has made for the notice of an achievement
    pictures: Sequence[Rect] = ()  # that notice keeps off them, as it does off text and controls

    def __init__(self, app: "App") -> None:
        self.app = app
        self.ui = Ui(app.theme, app.cue)
        self.age = 0.0  # seconds since it last came to the top
        self._repeating: tuple[str, float] | None = None

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def leave(self) -> None:
        """It is no longer on top, or the program is ending."""

    def interrupt(self) -> None:
        """The player may be gone."""

    def phone_turned(self) -> None:
        """The player is still there, but the thumbs are elsewhere."""

    def in_motion(self) -> bool:
        """Presses go to a game and leave the controls as they are, so several need no layout between them."""
        return False

    def button(self, code: str, down: bool) -> None:
        if down and (action := MENU_ACTIONS.get(code)):
            self._repeating = (code, self.app.time + _REPEAT_AFTER) if action in DIRECTIONS else None
            self.menu(action)

    def grip(self, x: float, y: float) -> Grip | None:
        """A finger has come down. With no grip, it works the controls."""
        return None

    def menu(self, action: str) -> None:
        if action in DIRECTIONS:
            self.ui.focus.navigate(action)
        elif action == "next":
            self.ui.focus.cycle()
        elif action == "confirm":
            self.ui.focus.confirm()
        elif action == "back":
            self.app.cue("back")
            self.back()

    def back(self) -> None:
        self.app.pop()

    def repeat_held_direction(self) -> None:
        if self._repeating:
            code, due = self._repeating
            if code not in self.app.buttons.down:
                self._repeating = None
            elif self.app.time >= due:
                self._repeating = (code, self.app.time + _REPEAT_EVERY)
                self.menu(MENU_ACTIONS[code])

    def update(self, dt: float) -> None:
        pass

    def draw_world(self, frame: Frame) -> None:
        """What also shows beneath an overlay."""

    def draw_menus(self, frame: Frame) -> None:
        """What shows only while it is on top."""
