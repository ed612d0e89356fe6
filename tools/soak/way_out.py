"""Finding the way to the launcher with one device, by presses that a player would think of."""

import copy
import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from tools.soak.rig import Rig
from triptych.shell.host import Button, HostEvent, Interrupted, Pointer, Touch, Wheel
from triptych.ui.focus import DIRECTIONS, Control, Focus

DEVICES = ("keyboard", "pad", "mouse", "touch")
_BUTTONS = {
    "keyboard": {"back": "Escape", "confirm": "Enter"} | {way: f"Arrow{way.title()}" for way in DIRECTIONS},
    "pad": {"back": "PadB", "confirm": "PadA", "pause": "PadStart"}
    | {way: f"Pad{way.title()}" for way in DIRECTIONS},
}
_LEAVING = re.compile(r"quit|leave|launcher|games|home")
_TURNING = re.compile(r"back|pause$|menu|cancel|close|done|skip|\bok")
_MOST_TRIES = 120
_STEP_SECONDS = 0.1
_MOVE_SECONDS = 0.19  # two steps, also on a real clock: a result screen ignores presses for its first seconds


class NoWayOut(Exception):
    def __init__(self, dead_end: str, trail: str) -> None:
        super().__init__(f"{dead_end}, after {trail}")
        self.dead_end = dead_end  # the same whichever way it was come upon


def _route(focus: Focus, goal: str) -> list[str]:
    """The directions that bring the focus there."""
    probe = copy.copy(focus)
    probe.cue = lambda sound: None
    probe.controls = [copy.copy(control) for control in focus.controls]
    for control in probe.controls:
        control.adjust = control.adjust and (lambda by: None)
    routes: dict[str | None, list[str]] = {focus.key: []}
    frontier = [focus.key]
    for start in frontier:
        if goal in routes:
            break
        for direction in DIRECTIONS:
            probe.key = start
            probe.navigate(direction)
            if probe.key not in routes:
                routes[probe.key] = [*routes[start], direction]
                frontier.append(probe.key)
    return routes.get(goal, [])


class WayOut:
    def __init__(self, rig: Rig, device: str) -> None:
        self._rig, self._app, self._device = rig, rig.app, device
        self.passed: list[type] = []  # the screens on the way

    def find(self) -> None:
        """On each screen it takes the likeliest move that it has tried least. Raises NoWayOut."""
        app, tried = self._app, Counter[tuple[type, str]]()
        self._send(Interrupted())  # which lets go of all that is held
        for _ in range(_MOST_TRIES):
            if len(app.stack) == 1:
                break
            screen, moves = type(app.top), self._moves()
            name = min(moves, key=lambda name: (tried[screen, name] + 1) * moves[name][0])
            tried[screen, name] += 1
            self.passed.append(screen)
            began = app.time
            moves[name][1]()
            self._send()
            while app.time < began + _MOVE_SECONDS:
                self._send()
        if len(app.stack) > 1:
            stack = " > ".join(type(screen).__name__ for screen in app.stack)
            raise NoWayOut(f"by {self._device} from {stack}", self._trail())

    def _trail(self) -> str:
        return ", ".join(
            f"{count} on {screen.__name__}" for screen, count in Counter(self.passed).most_common(3)
        )

    def _moves(self) -> dict[str, tuple[int, Callable[[], None]]]:
        """Each with how unlikely it is to lead out."""
        moves: dict[str, tuple[int, Callable[[], None]]] = {}
        for control in self._app.top.ui.focus.controls:
            if control.enabled and (control.press or control.click):
                odds = 1 if _LEAVING.search(control.key) else 2 if _TURNING.search(control.key) else 9
                moves[f"on {control.key}"] = odds, partial(self._work, control)
        if buttons := _BUTTONS.get(self._device):
            for action, odds in (("back", 2), ("pause", 3), ("confirm", 5)):
                if action in buttons:
                    moves[action] = odds, partial(self._press, buttons[action])
        else:
            moves["anywhere"] = 5, partial(self._poke, self._app.bounds.cx, self._app.bounds.cy)
        return moves

    def _send(self, *events: HostEvent) -> None:
        self._rig.frame(events, _STEP_SECONDS)

    def _press(self, code: str) -> None:
        self._send(Button(code, True), Button(code, False))

    def _poke(self, x: float, y: float) -> None:
        x, y = x * self._app.scale, y * self._app.scale
        if self._device == "mouse":
            self._send(Pointer("move", x, y), Pointer("down", x, y), Pointer("up", x, y))
        else:
            self._send(Touch("down", 0, x, y), Touch("up", 0, x, y))

    def _work(self, control: Control) -> None:
        focus, rect = self._app.top.ui.focus, control.rect
        if buttons := _BUTTONS.get(self._device):
            for direction in _route(focus, control.key):
                self._press(buttons[direction])
            if focus.key == control.key:
                self._press(buttons["confirm"])
        elif control.scroller is None or control.holds(rect.cx, rect.cy):
            self._poke(rect.cx, rect.cy)
        elif self._device == "mouse":
            self._send(Wheel(-3 if rect.cy > control.scroller.view.cy else 3))
        else:
            view, scale = control.scroller.view, self._app.scale
            x, y, to_y = view.cx * scale, view.cy * scale, (2 * view.cy - rect.cy) * scale
            self._send(Touch("down", 0, x, y), Touch("move", 0, x, to_y), Touch("cancel", 0, x, to_y))
