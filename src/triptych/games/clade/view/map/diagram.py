"""A body as a small, still graph of its five parts."""

from collections.abc import Sequence

from triptych.games.clade.rules.body import PART_NAMES, Body, Part
from triptych.games.clade.view import glyphs, look
from triptych.gfx.canvas import Canvas
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.ui.widgets import Ui

# Round a ring, so that no edge passes behind a part. The head is on the right, as a creature faces.
_PLACES = ((1.0, 0.22), (0.5, 0.0), (0.76, 1.0), (0.24, 1.0), (0.0, 0.22))
_NODE = (76, 54)
FULL_SIZE = (290, 150)
_CHANGED = 0xFFD84AFF


def draw_diagram(
    ui: Ui,
    rect: Rect,
    cabinet: Cabinet,
    body: Body,
    before: Body | None = None,
    *,
    explained: bool = True,
    key: str = "",
    names: Sequence[str] = (),
) -> list[Rect]:
    """What differs from `before` is highlighted. Answers where each part is.

    It reads well down to four fifths of `FULL_SIZE`. If `explained`, each part takes the focus and has
    a hint; a diagram that scrolls then needs a `key`. `names` replace the parts' usual ones.
    """
    canvas, names = ui.canvas, names or [cabinet.text(f"part.{name}") for name in PART_NAMES]
    zoom = min(1.2, rect.w / FULL_SIZE[0], rect.h / FULL_SIZE[1])
    w, h = _NODE[0] * zoom, _NODE[1] * zoom
    span = rect.centred(FULL_SIZE[0] * zoom * 1.15, FULL_SIZE[1] * zoom * 1.25).inset(w / 2, h / 2)
    nodes = [Rect.around(round(span.x + span.w * x), round(span.y + span.h * y), w, h) for x, y in _PLACES]
    for a, b in body.edges:
        ends = (nodes[a].cx, nodes[a].cy), (nodes[b].cx, nodes[b].cy)
        if before and b not in before.neighbours(a):
            canvas.line(*ends, 9, _CHANGED)
            canvas.line(*ends, 3.5, look.INK)
        else:
            canvas.line(*ends, 2.5, look.SEPIA)
    for n, (node, part) in enumerate(zip(nodes, body.parts, strict=True)):
        _draw_part(canvas, node, names[n], part, (before or body).parts[n])
        if explained:
            reach = Rect.around(node.cx, node.cy, max(44, w), max(44, h))
            ui.explain(
                f"{key or f'part/{rect.x:.0f}/{rect.y:.0f}'}/{n}",
                reach,
                _describe_part(cabinet, names[n], part),
            )
    return nodes


def _draw_part(canvas: Canvas, node: Rect, name: str, part: Part, was: Part) -> None:
    zoom, changed = node.h / _NODE[1], part != was
    if changed:
        canvas.box(node.inset(-3), _CHANGED, radius=11 * zoom)
    edge = look.INK if changed else look.SEPIA
    canvas.box(node, look.CARD, radius=8 * zoom, edge=edge, stroke=2 if changed else 1.2)
    top, middle, low = (node.y + node.h * share for share in (0.2, 0.5, 0.79))
    canvas.text(
        name, node.cx, top, max(10, 12 * zoom), look.SEPIA, "bold", "centre", fit=node.w - 4, exact=True
    )
    figures = (
        (glyphs.HP, part.hp, look.HP, part.hp != was.hp),
        (
            glyphs.ACTIONS[part.action],
            part.power,
            look.ACTIONS[part.action],
            (part.action, part.power) != (was.action, was.power),
        ),
    )
    for side, (icon, number, ink, new) in zip((-1, 1), figures, strict=True):
        x = node.cx + side * 17 * zoom
        if new:
            canvas.box(Rect.around(x, middle, 33 * zoom, 18 * zoom), _CHANGED, radius=4)
        canvas.icon(icon, x - 7 * zoom, middle, 15 * zoom, ink)
        canvas.text(str(number), x + 8 * zoom, middle, max(10, 15 * zoom), ink, "bold", "centre", exact=True)
    marks = [(glyphs.LINKS[part.link], look.LINKS[part.link], part.link != was.link)]
    marks += [(glyphs.ENERGY, look.ENERGY, n >= was.yields) for n in range(part.yields)]
    marks += [
        (glyphs.KEYWORDS[word], look.KEYWORDS[word], word not in was.keywords) for word in part.keywords
    ]
    step = min(18 * zoom, (node.w - 8) / len(marks))
    for n, (icon, ink, new) in enumerate(marks):
        x = node.cx + (n - (len(marks) - 1) / 2) * step
        if new:
            canvas.disc(x, low, 9.5 * zoom, _CHANGED)
        canvas.icon(icon, x, low, min(step, 14 * zoom), ink)


def _describe_part(cabinet: Cabinet, name: str, part: Part) -> str:
    """Every figure and icon of a part, in words."""
    text = cabinet.text

    def entry(table: str, id: str, figure: object = "") -> str:
        term = f"{text(f'{table}.{id}.name')} {figure}".strip()
        return text("effect.part", part=term, changes=text(f"{table}.{id}.text"))

    figures = [f"{text('term.hp')} {part.hp}"]
    if part.yields:
        figures.append(text("effect.yields", n=f"+{part.yields}"))
    title = text("effect.part", part=name, changes=text("joint.comma").join(figures))
    keywords = [entry("keyword", word) for word in part.keywords]
    return "\n".join([title, entry("move", part.action, part.power), entry("link", part.link), *keywords])
