"""Where each of a host's events goes: to the top screen, its focus, a typed line, or the shell itself."""

from typing import TYPE_CHECKING

from triptych.shell.bindings import FULL_SCREEN, SCREENSHOT
from triptych.shell.buttons import is_pad
from triptych.shell.host import (
    Axis,
    Back,
    Button,
    HostEvent,
    Interrupted,
    Plugged,
    Pointer,
    Touch,
    Typed,
    Wheel,
)

if TYPE_CHECKING:
    from triptych.shell.app import App


def route(app: "App", event: HostEvent) -> bool:
    """Answers whether it was a press, which may have changed what the screen holds."""
    focus, pressed = app.top.ui.focus, False
    match event:
        case Button(code, down) if code == SCREENSHOT:  # no screen hears it, so nothing changes
            app.camera.armed |= down
        case Button() | Axis():
            for code, down in app.buttons.edges(event, apart=app.top.several_players):
                if down:
                    app.using_pad, pressed = is_pad(code), True
                    app.using_touch &= bool(app.typing)
                if down and code == FULL_SCREEN:
                    app.settings.set("full_screen", not app.settings["full_screen"])
                elif not (down and app.typing and app.typing.takes(code)):
                    app.top.button(code, down)
        case Plugged():
            app.buttons.plug(event)
        case Pointer(action, x, y):
            _point(app, action, x / app.scale, y / app.scale)
            pressed = action != "move"
        case Touch():
            if event.action == "down":
                app.using_pad, app.using_touch = False, True
            app.fingers.handle(event)
            pressed = event.action != "move"
        case Wheel(notches):
            focus.wheel(notches)
        case Typed() if app.typing:
            app.typing.type(event)
        case Back():
            app.top.button("Escape", True)
            pressed = True
        case Interrupted():
            let_go(app)
            app.top.interrupt()
    return pressed


def let_go(app: "App") -> None:
    app.buttons.release_all()
    app.fingers.cancel_all()
    app.held_pointer = None


def _point(app: "App", action: str, x: float, y: float) -> None:
    """A click on a control takes over only as it ends, since the mouse's layout may move that control."""
    focus = app.top.ui.focus
    if action == "up":
        app.using_pad = app.using_touch = False
    {"move": focus.pointer_moved, "down": focus.pointer_down, "up": focus.pointer_up}[action](x, y)
    if action == "down" and not focus.pressing:
        app.using_pad = app.using_touch = False
    held = not focus.pressing if action == "down" else action == "move" and app.held_pointer
    app.held_pointer = (x, y) if held else None
