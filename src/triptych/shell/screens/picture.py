"""A screen that is only looked at."""

from triptych.gfx.frame import Frame
from triptych.shell.screen import Screen
from triptych.ui.focus import Control


class PictureScreen(Screen):
    """It has no buttons, so a press anywhere leads back."""

    def draw_menus(self, frame: Frame) -> None:
        self.ui.add(Control("back", frame.menus.bounds, self.back))
