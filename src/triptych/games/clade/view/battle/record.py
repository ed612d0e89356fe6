"""The slip that says what last round's hidden beats did, and opens that round to be looked at."""

from triptych.games.clade.rules.battle.position import ENEMY, PLAYER
from triptych.games.clade.rules.battle.rounds import Deed
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.forecast import Forecast
from triptych.games.clade.view.battle.marks import Bit, ems, write
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.wording import signed
from triptych.ui.focus import Control
from triptych.ui.prompts import Cap, draw_cap
from triptych.ui.widgets import Ui

_LEAST = 12
_BETWEEN = Bit("·", look.INK)


def _told(say: Phrases, deed: Deed) -> list[Bit]:
    bits = [Bit(say.cast.part(ENEMY, deed.part), look.RIVAL)]
    if deed.result in ("hit", "broke", "blocked"):
        bits.append(Bit(f"→ {say.whose(PLAYER, deed.target)}", look.PLAYER))
    if deed.damage:
        broken = [Bit("", look.RIVAL, glyphs.BROKEN)] * (deed.result == "broke")
        return [*bits, Bit(signed(-deed.damage), look.HP, glyphs.HP), *broken]
    return [*bits, Bit(say(f"result.{deed.result}"), look.SEPIA)]


def summaries(say: Phrases, last: Forecast) -> list[list[Bit]]:
    """The fullest first."""
    if not last.revealed:
        return [[Bit(say("record.name"), look.INK, "rewind")]]
    title = Bit(say("record.hidden"), look.INK, "rewind")
    deeds = [deed for beat in last.revealed if (deed := last.deed(ENEMY, beat))]
    if not deeds:
        return [[title, Bit(say("record.nothing"), look.SEPIA)]]
    damage = Bit(signed(-sum(deed.damage for deed in deeds)), look.HP, glyphs.HP)
    swing = sum(deed.momentum for deed in deeds)
    return [
        [title, *[bit for deed in deeds for bit in (_BETWEEN, *_told(say, deed))][1:]],
        [title, damage, Bit(signed(swing), look.MOMENTUM, glyphs.MOMENTUM)],
    ]


def draw_slip(ui: Ui, control: Control, versions: list[list[Bit]], cap: Cap | None) -> None:
    """It is drawn thinner than it is touched, so as to hide little of the landscape."""
    canvas, rect = ui.canvas, control.rect.inset(0, 7)
    ui.surface(rect, ui.add(control))
    line = rect.inset(8, 4)
    if cap:
        line = line.cut_left(draw_cap(canvas, cap, line.x, line.cy, 19, look.THEME), 6)[1]
    bits = next((bits for bits in versions if ems(canvas, bits) * _LEAST <= line.w), versions[-1])
    write(canvas, bits, line, 15, "centre")
