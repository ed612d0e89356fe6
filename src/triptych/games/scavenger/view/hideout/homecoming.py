"""The diary's first page, which ends the opening."""

from triptych.games.scavenger.view.hideout.photos import portrait
from triptych.games.scavenger.view.journal.look import THEME, THREAD
from triptych.games.scavenger.view.journal.paper import page, polaroid, stitches, tape
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.motion import clamp
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.ui.widgets import ROW

_PARAGRAPHS = 3
_EACH = 0.9  # seconds from one paragraph to the next


class Homecoming(Screen):
    overlay = True
    dims_to = 0.5

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app)
        self._cabinet = cabinet

    def enter(self) -> None:
        self._cabinet.music("hideout")
        self._cabinet.cue("page")

    def _close(self) -> None:
        """A press that comes while the page is being written finishes it, so that none of it is missed."""
        if self.age < (written := (_PARAGRAPHS - 1) * _EACH):
            self.age = written + _EACH
        else:
            self.app.pop()

    def draw_menus(self, frame: Frame) -> None:
        canvas, text = frame.menus, self._cabinet.text
        upright = canvas.bounds.upright
        rect = canvas.bounds.inset(12).centred(*((440, 750) if upright else (860, 480)))
        page(canvas, rect)
        low = rect.h < 440
        body = rect.inset(24 if upright or low else 44, 14 if low else 28)
        photo, body = body.cut_top(220, 10) if upright else body.cut_right(*((190, 20) if low else (260, 36)))
        photo = photo.centred(*((190, 216) if upright or low else (260, 304)))
        picture = polaroid(canvas, photo, 0.02)
        canvas.settle()
        canvas.scene(picture, portrait("bear", self.app.time))
        tape(canvas, photo.cx, photo.y, 84, -0.08)
        caption, y = text("hideout.diary.caption"), (picture.bottom + photo.bottom) / 2
        canvas.text(caption, photo.cx, y, 18, THEME.text, "hand", "centre", fit=picture.w)
        heading, body = body.cut_top(48, 14)
        width = canvas.text(text("hideout.diary.title"), heading.x, heading.cy, 36, THEME.text, "hand")
        subtitle, spare = text("hideout.diary.subtitle"), heading.w - width - 30
        canvas.text(subtitle, heading.right, heading.cy + 6, 17, THEME.muted, "hand", "right", fit=spare)
        stitches(canvas, (heading.x - 4, heading.bottom), (heading.x + width + 20, heading.bottom), THREAD)
        footer, body = body.cut_bottom(ROW, 10)
        paragraphs = [text(f"hideout.diary.{n + 1}") for n in range(_PARAGRAPHS)]

        def height(size: float) -> float:
            return sum(canvas.paragraph_height(each, body.w, size, "hand") + 14 for each in paragraphs)

        size = next((size for size in range(22, 12, -1) if height(size) <= body.h), 12)
        for n, paragraph in enumerate(paragraphs):
            ink = fade(THEME.text, clamp((self.age - n * _EACH) / 0.6))
            body = body.cut_top(canvas.paragraph(paragraph, body, size, ink, "hand"), 14)[1]
        button = footer if upright else footer.cut_left(240)[0]
        self.ui.button("close", button, text("hideout.diary.close"), self._close, icon="heart", primary=True)
