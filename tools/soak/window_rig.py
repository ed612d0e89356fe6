"""The real desktop host. Events go through SDL's queue, and pads are SDL's virtual joysticks."""

import ctypes
from collections.abc import Sequence

import pygame

from tools.soak.rig import Rig
from triptych.gfx.device import Size
from triptych.hosts.desktop import devices, sdl
from triptych.hosts.desktop.host import Desktop
from triptych.shell.host import Axis, Button, HostEvent, Interrupted, Plugged, Pointer, Typed, Wheel

_SDL = sdl._sdl
_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15
_PAD_BUTTONS = {code: number for number, code in devices._PAD_BUTTONS.items()}
_PAD_AXES = {name: number for number, name in devices._PAD_AXES.items()}
_KINDS = ("Texture", "Buffer", "Framebuffer", "Renderbuffer", "VertexArray", "Program", "Shader")
_NAMES = 200_000  # far more than a driver hands out in a soak


def _post(kind: int, **fields: object) -> None:
    pygame.event.post(pygame.Event(kind, **fields))


class WindowRig(Rig):
    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop.app)
        self._desktop = desktop
        self._window = desktop.window._window
        self._window.minimum_size = (1, 1)  # as under a window manager that ignores it
        self._pads: dict[int, int] = {}  # SDL's id, by the soak's own number

    def resize(self, size: Size) -> None:
        self._window.size = size

    def _frame(self, events: Sequence[HostEvent], seconds: float) -> None:
        # The desktop has no fingers and no system Back, so those go straight to the shell.
        if others := [event for event in events if not self._posted(event)]:
            self.app.step(others, 0)
        self._desktop.frame()

    def _posted(self, event: HostEvent) -> bool:
        match event:
            case Button("MouseRight", down):
                kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
                _post(kind, button=pygame.BUTTON_RIGHT, pos=(0, 0))
            case Button(code, down, pad) if code in _PAD_BUTTONS:
                kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
                _post(kind, button=_PAD_BUTTONS[code], instance_id=self._plugged(pad))
            case Button(code, down):
                self._desktop.post_key(code, down)
            case Axis(name, value, pad):
                moved = {"axis": _PAD_AXES[name], "value": round(value * 32767)}
                _post(pygame.CONTROLLERAXISMOTION, **moved, instance_id=self._plugged(pad))
            case Plugged(pad, True):
                self._plugged(pad)
            case Plugged(pad, False):
                self._unplug(pad)
            case Pointer("move", x, y):
                _post(pygame.MOUSEMOTION, pos=(x, y))
            case Pointer(action, x, y):
                kind = pygame.MOUSEBUTTONDOWN if action == "down" else pygame.MOUSEBUTTONUP
                _post(kind, button=pygame.BUTTON_LEFT, pos=(x, y))
            case Wheel(notches):
                _post(pygame.MOUSEWHEEL, precise_y=notches)
            case Typed(text, settled):
                _post(pygame.TEXTINPUT if settled else pygame.TEXTEDITING, text=text)
            case Interrupted():
                _post(pygame.WINDOWFOCUSLOST)
            case _:
                return False
        return True

    def _plugged(self, pad: int) -> int:
        if pad not in self._pads:
            index = _SDL.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
            if index < 0:
                raise RuntimeError(f"SDL gives no virtual pad: {pygame.get_error()}")
            self._pads[pad] = _SDL.SDL_JoystickGetDeviceInstanceID(index)
        return self._pads[pad]

    def _unplug(self, pad: int) -> None:
        if pad in self._pads:
            ids = [_SDL.SDL_JoystickGetDeviceInstanceID(index) for index in range(_SDL.SDL_NumJoysticks())]
            _SDL.SDL_JoystickDetachVirtual(ids.index(self._pads.pop(pad)))

    def gl_objects(self) -> int:
        """The driver is asked about each name, so an object that the device has lost track of counts too."""
        prototype = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_uint)
        tests = [prototype(_SDL.SDL_GL_GetProcAddress(f"glIs{kind}".encode())) for kind in _KINDS]
        return sum(sum(map(is_live, range(1, _NAMES))) for is_live in tests)
