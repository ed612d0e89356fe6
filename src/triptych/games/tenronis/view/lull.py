"""A screen that follows a fight waits for the player's hands to stop playing."""

from triptych.shell.bindings import MENU_ACTIONS
from triptych.shell.cabinet import Cabinet

_DEAF_SECONDS = 0.5
_PRESS_SECONDS = 1.2  # longer than a steady player takes over a piece
_TAP_SECONDS = 0.4
_LONGEST_SECONDS = 4  # after which steady presses are taken as meant


class Lull:
    """`age` is how long the screen has shown."""

    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._pressed_at = self._tapped_at = 0.0

    def lets_press(self, code: str, down: bool, age: float) -> bool:
        """A button that confirms here and also drops or turns pieces must have rested first."""
        buttons = self._cabinet.app.buttons
        plays = any(self._cabinet.bindings.meanings(code, buttons.device))
        if not (down and plays and MENU_ACTIONS.get(code) == "confirm"):
            return age > _DEAF_SECONDS
        rested, self._pressed_at = age - self._pressed_at > _PRESS_SECONDS, age
        return rested or (age > _LONGEST_SECONDS and not buttons.is_hammered(code))

    def lets_tap(self, age: float) -> bool:
        rested, self._tapped_at = age - self._tapped_at > _TAP_SECONDS, age
        return (rested and age > _DEAF_SECONDS) or age > _LONGEST_SECONDS
