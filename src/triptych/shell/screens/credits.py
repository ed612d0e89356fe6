from triptych.gfx.rect import Rect
from triptych.shell.app import App
from triptych.shell.screens.sheet import Sheet
from triptych.ui.reading import Entry, draw_entries

_SECTIONS = {"games": "hammer", "fonts": "book", "icons": "star", "software": "gear"}


class CreditsScreen(Sheet):
    icon = "laurels"
    explains = False
    size = (820, 600)

    def __init__(self, app: App) -> None:
        super().__init__(app, "menu.credits")

    def draw_body(self, body: Rect) -> None:
        text, accent = self.app.text, self.app.theme.accent
        entries = [
            Entry.with_icon(icon, accent, text(f"credits.{name}.title"), text(f"credits.{name}.text"))
            for name, icon in _SECTIONS.items()
        ]
        draw_entries(self.ui, "credits", body, entries)
