"""What a run changed for good, as its result announces it."""

from collections.abc import Sequence
from typing import NamedTuple

from triptych.games.scavenger.career.progress import Haul, Progress
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import LILAC, MINT, PEACH, PINK, SKY, THEME
from triptych.games.scavenger.view.screens.cards import tilt_of
from triptych.games.scavenger.view.screens.page import Page
from triptych.games.scavenger.view.wording import errand
from triptych.gfx.color import Color
from triptych.gfx.motion import overshoot
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control


class News(NamedTuple):
    kind: str
    icon: str
    color: Color
    name: str
    heading: str = ""  # in place of its kind's


def news_of(page: Page, haul: Haul, signals: int) -> list[News]:
    name = page.cabinet.name
    news = [News("found", "heart", PINK, name("character", id, "name")) for id in haul.found]
    news += [News("opened", "building", MINT, name("map", id, "name")) for id in haul.opened]
    news += [News("outfit", "wardrobe", LILAC, name("outfit", id, "name")) for id in haul.outfits]
    news += [News("blueprint", "blueprint", SKY, page.items_text([id])) for id in haul.blueprints]
    return news + [News("signal", "radio", PEACH, page.text("result.signals", n=signals))] * bool(signals)


def errand_news(page: Page, progress: Progress) -> list[News]:
    """The radio's task that is nearest to done, of those that are begun."""
    radio, counts = page.ledger.radio, progress.radio.tuned
    begun = [id for id in radio.tuned(progress) if 0 < counts[id] < radio.signals[id].goal]
    if not begun:
        return []
    id = max(begun, key=lambda each: counts[each] / radio.signals[each].goal)
    signal = radio.signals[id]
    return [
        News(
            "errand",
            "radio",
            PEACH,
            f"{counts[id]} / {signal.goal}",
            errand(page.cabinet, signal, brief=True),
        )
    ]


def told(page: Page, news: Sequence[News]) -> list[str]:
    """A sentence for each kind."""
    kinds, comma = {each.kind: each.heading for each in news}, page.text("page.comma")
    return [
        page.text(
            f"result.news.{kind}.text",
            name=comma.join(each.name for each in news if each.kind == kind),
            heading=heading,
        )
        for kind, heading in kinds.items()
    ]


def draw_news(page: Page, rect: Rect, news: Sequence[News], age: float) -> None:
    canvas, cells = page.ui.canvas, rect.cut_left(min(rect.w, 250 * len(news)))[0].columns(len(news), 10)
    for n, (each, cell) in enumerate(zip(news, cells, strict=True)):
        lit = page.ui.add(Control(f"news/{n}", cell, hint=told(page, [each])[0]))
        paper.sticky(canvas, cell, each.color, tilt_of(n) * (1 - lit), lit)
        zoom = max(0.01, overshoot((age - 0.6 - 0.15 * n) / 0.35))
        paper.sticker(canvas, each.icon, cell.x + 23, cell.cy, 17, each.color, zoom)
        heading, name = cell.inset(4, 6).cut_left(42)[1].rows(2)
        label = each.heading or page.text(f"result.news.{each.kind}.name")
        canvas.text(label, heading.x, heading.cy, 12, THEME.muted, "bold", fit=heading.w)
        canvas.text(each.name, name.x, name.cy, 17, THEME.text, "hand", fit=name.w)
