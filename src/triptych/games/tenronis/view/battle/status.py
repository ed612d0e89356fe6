"""The panels that say how the fight stands: the player's, the enemy's, and the tally."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from triptych.core.texts import clock
from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.battle.record import Record
from triptych.games.tenronis.view.battle.stagecraft import figure
from triptych.games.tenronis.view.battle.tells import KINDS
from triptych.games.tenronis.view.battle.timer import Timer
from triptych.games.tenronis.view.laps import lap_of
from triptych.games.tenronis.view.looks import CYAN, GOLD, GREEN, RED
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.effects import FLASH_GAP
from triptych.gfx.memo import Memo
from triptych.gfx.motion import approach, clamp, ease_out, pulse
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.ui.gauge import Gauge
from triptych.ui.hints import Hints
from triptych.ui.widgets import Ui

LOW = 0.25  # of full HP
_LARGE_GAIN = 400


@lru_cache(maxsize=8)
def _rows(panel: Rect, dense: bool) -> tuple[Rect, Rect, Rect, Rect]:
    """A heading, the line above the bar, the bar, and a footer."""
    inner = panel.inset(10, 7) if dense else panel.inset(16, 12)
    heading, rest = inner.cut_top(20 if dense else 30)
    footer, rest = rest.cut_bottom(20 if dense else min(38, rest.h - 52), 3 if dense else 6)
    bar, line = rest.cut_bottom(7 if dense else 18)
    return heading, line, bar, footer


def _tally_cells(rect: Rect) -> list[tuple[str, Rect]]:
    return list(zip(("time", "rows", "best_combo"), rect.inset(8, 0).columns(3), strict=True))


def _threats(world: World) -> list[str]:
    """The enemy's kind, and then all that it fires."""
    stage = world.stage
    if stage.kind == "plain" and not stage.forms:
        return facts.threats_of(stage)
    fired = [world.content.patterns[attack.pattern].bullet for form in stage.forms for attack in form.attacks]
    return list(
        dict.fromkeys([*([stage.kind] if stage.kind in KINDS else []), *facts.threats_of(stage), *fired])
    )


class Status:
    def __init__(self, cabinet: Cabinet, world: World, record: Record) -> None:
        self._cabinet, self._text, self._theme = cabinet, cabinet.text, cabinet.app.theme
        self._world, self._record = world, record
        self._numbers = facts.numbers(world.content)
        self._hp, self._enemy_hp = Gauge(self.hp_share), Gauge(self._enemy_share)
        self._score = self._last_score = world.state.score
        self._time = 0.0
        self.hurt_at = self._healed_at = self._gained_at = self._dealt_at = -9.0
        self._healed = self._dealt = 0.0
        self._still, self._plates, self._tally, self._hints = Memo(), Memo(), Memo(), Hints()
        self._timer = Timer(cabinet, world) if world.mode.clock else None

    @property
    def hp_share(self) -> float:
        return self._world.state.hp / self._world.max_hp

    @property
    def _enemy_share(self) -> float:
        return self._world.state.enemy_hp / self._world.stage.hp

    def show(self, happened: Sequence[object]) -> None:
        for event in happened:
            match event:
                case events.PlayerHit() if self._time - self.hurt_at >= FLASH_GAP:
                    self.hurt_at = self._time
                case events.Upgraded(_, healed) if healed:
                    self._healed_at, self._healed = self._time, healed
                case events.EnemyHit(damage):
                    self._dealt = damage + self._dealt * (self._time - self._dealt_at < 0.4)
                    self._dealt_at = self._time

    def update(self, dt: float) -> None:
        score = self._world.state.score
        self._time += dt
        self._hp.update(self.hp_share, dt)
        self._enemy_hp.update(self._enemy_share, dt)
        if score - self._last_score >= _LARGE_GAIN:
            self._gained_at = self._time
        self._last_score = score
        if self._timer:
            self._timer.update(dt)
        counting = score - self._score >= 1 and self._world.state.phase != "cards"  # they still the picture
        self._score = approach(self._score, score, 0.3, dt) if counting else score

    def draw(self, canvas: Canvas, ui: Ui, layout: Layout) -> None:
        world, state, app = self._world, self._world.state, self._cabinet.app
        self._still.draw(
            canvas, (layout, state.stage, self._record.beaten), partial(self._paint_still, layout)
        )
        self._draw_player(canvas, layout)
        self._draw_enemy(canvas, layout)
        if layout.tally:
            values = (clock(state.clock / TICK_RATE), state.rows_cleared, state.best_combo)
            self._tally.draw(canvas, (layout, values), partial(self._paint_tally, layout.tally, values))
        key = (layout, state.stage, state.shield, world.floor_damage, world.build, canvas.language)
        self._hints.offer(ui, (key, app.using_touch), partial(self._explain, layout))

    def draw_timer(self, canvas: Canvas, ui: Ui, layout: Layout) -> None:
        if self._timer:
            canvas.layer()  # nothing that floats by the field may hide it
            self._timer.draw(canvas, ui, layout)

    def _threat_slots(self, layout: Layout) -> list[tuple[str, Rect]]:
        footer = _rows(layout.enemy, layout.dense)[3]
        threats = _threats(self._world)
        side = min(footer.h, footer.w / max(len(facts.THREATS), len(threats)))
        return [
            (name, Rect(footer.x + n * side, footer.y, side - 2, side - 2)) for n, name in enumerate(threats)
        ]

    def _paint_still(self, layout: Layout, canvas: Canvas) -> None:
        world, theme, dense = self._world, self._theme, layout.dense
        size, small = (15, 12) if dense else (22, 14)
        heading, line, _, footer = _rows(layout.player, dense)
        stage = world.state.stage
        practising = world.terms.mode == "practice"
        canvas.icon(
            "target" if practising else "skull" if world.route.is_boss(stage) else "rocket",
            heading.x + size / 2,
            heading.cy,
            size,
            theme.accent,
        )
        pips, name = heading.cut_right(heading.w * 0.42, 6)
        title = self._text("mode.practice.name") if practising else self._text("reached", n=stage)
        canvas.text(title, name.x + size + 7, name.cy, size, theme.text, "display", fit=name.w - size - 7)
        if not practising:
            self._paint_lap(canvas, pips.centred(pips.w, size * 0.45), 2 if dense else 3)
        canvas.icon("heart", line.x + small / 2, line.cy, small + 1, RED)
        canvas.text(
            self._text("hud.hp"), line.x + small + 6, line.cy, small, theme.muted, "bold", exact=dense
        )
        self._paint_score_label(canvas, footer, small, dense)
        heading = _rows(layout.enemy, dense)[0]
        ship = self._cabinet.name("ship", world.stage.ship)
        canvas.text(ship, heading.x, heading.cy, size, 0xFFC2B0FF, "display", fit=heading.w)
        for threat, rect in self._threat_slots(layout):
            canvas.box(rect, theme.sunken, radius=-5)
            if threat in KINDS:
                icon, color = KINDS[threat]
                canvas.box(rect, fade(color, 0.15), radius=-5, edge=color)
                canvas.icon(icon, rect.cx, rect.cy, rect.w * 0.72, color)
            else:
                facts.draw_threat(canvas, rect, threat)

    def _paint_score_label(self, canvas: Canvas, rect: Rect, size: float, dense: bool) -> None:
        """Where there is room for one line only, the score to beat takes the label's place."""
        record, muted, label = self._record, self._theme.muted, self._text("hud.score")
        if not record.best:
            canvas.text(label, rect.x, rect.cy, size, muted, "bold", exact=dense)
            return
        y, room, best = rect.cy, rect.w * 0.5, f"{record.best:,}"
        if not dense:
            canvas.text(label, rect.x, y - 9, size, muted, "bold")
            y, size, best = y + 10, size - 1, self._text("record.best", n=best)
        words, color = (self._text("record.beaten"), GOLD) if record.beaten else (best, muted)
        canvas.icon("trophy", rect.x + size / 2, y, size, color)
        canvas.text(words, rect.x + size + 5, y, size, color, "bold", fit=room - size - 5, exact=dense)

    def _paint_lap(self, canvas: Canvas, rect: Rect, gap: float) -> None:
        theme, lap, stage = (
            self._theme,
            lap_of(self._world.route, self._world.state.stage),
            self._world.state.stage,
        )
        for n, pip in zip(lap, rect.columns(len(lap), gap), strict=True):
            color = theme.accent if n < stage else GOLD if n == stage else fade(theme.edge, 0.7)
            canvas.box(pip.inset(0, -3 * (n == stage)), color)

    def _draw_player(self, canvas: Canvas, layout: Layout) -> None:
        world, theme, dense = self._world, self._theme, layout.dense
        _, line, bar, footer = _rows(layout.player, dense)
        hurt = clamp(1 - (self._time - self.hurt_at) / 0.4)
        healed = clamp(1 - (self._time - self._healed_at) / 1.2)
        warning = max(hurt, (self.hp_share <= LOW) * 0.6 * pulse(self._time))
        if warning or healed:
            canvas.box(bar, fade(GREEN, healed) if healed else fade(RED, warning), glow=14, additive=True)
        self._hp.draw(canvas, bar, mix(RED, GREEN, healed), GREEN)
        if world.max_shield:
            key = (layout, world.state.shield, world.max_hp, not healed)
            self._plates.draw(canvas, key, partial(self._paint_shield, line, bar, dense, not healed))
        size, hp = 13 if dense else 20, f"{world.state.hp} / {world.max_hp}"
        canvas.text(
            hp,
            line.right,
            line.cy,
            size,
            mix(theme.text, theme.danger, warning),
            "display",
            "right",
            exact=True,
        )
        if healed:
            y = line.cy + 6 * (1 - ease_out(1 - healed))
            canvas.text(
                f"+{self._healed:g}", line.cx - 10, y, size, fade(GREEN, healed * 3), "display", "centre"
            )
        swell = math.sin(math.pi * clamp((self._time - self._gained_at) / 0.4))
        score, color, size = f"{int(self._score):,}", mix(theme.text, GOLD, swell), 16 if dense else 28
        canvas.text(
            score, footer.right, footer.cy, size, color, "display", "right", zoom=1 + 0.28 * swell, exact=True
        )

    def _explain(self, layout: Layout, ui: Ui) -> None:
        world = self._world
        heading, line, bar, footer = _rows(layout.player, layout.dense)
        ui.explain("stage", heading, self._stage_hint())
        hint = self._text(
            "hint.hp", floor=world.floor_damage, **self._numbers | {"overflow": world.overflow_damage}
        )
        if world.max_shield:
            hint += "\n" + self._text("status.shield", n=world.state.shield, most=world.max_shield)
        ui.explain("hp", Rect(*line[:3], line.h + bar.h), hint)
        hint = self._text("hint.score")
        if self._record.best:
            hint += "\n" + self._text(f"record.{self._record.period}.hint", n=f"{self._record.best:,}")
        ui.explain("score", footer, hint)
        _, line, bar, _ = _rows(layout.enemy, layout.dense)
        kind = world.stage.kind
        hint = self._threat_hint(kind) if kind in KINDS else self._text("hint.enemy")
        ui.explain("enemy", Rect(*line[:3], line.h + bar.h), hint)
        for threat, rect in self._threat_slots(layout):
            ui.explain(threat, rect, self._threat_hint(threat))
        for name, cell in _tally_cells(layout.tally) if layout.tally else ():
            ui.explain(name, cell, self._text(f"hint.{name}"))

    def _stage_hint(self) -> str:
        if self._world.terms.mode == "practice":
            return self._text("status.practice")
        length = self._world.route.length
        return self._text("hint.stage", n=length) if length else self._text("status.endless")

    def _paint_shield(self, line: Rect, bar: Rect, dense: bool, figures: bool, canvas: Canvas) -> None:
        """Plates over the HP bar, on the bar's own scale."""
        shield, size = self._world.state.shield, 12 if dense else 16
        if shield:
            cover = Rect(bar.x, bar.y - 1, bar.w * clamp(shield / self._world.max_hp), bar.h + 2)
            canvas.box(cover, mix(CYAN, WHITE, 0.5), bottom=0x1C86C8FF, radius=2, edge=WHITE, glow=4)
            for n in range(1, int(cover.w / 7)):
                canvas.box(Rect.around(cover.x + n * 7, cover.cy, 1.5, cover.h - 3), 0x06305890, angle=0.35)
        if figures:
            x, color = line.x + line.w * 0.31, CYAN if shield else self._theme.muted
            canvas.icon("shield", x, line.cy, size, color)
            canvas.text(str(shield), x + size * 0.65, line.cy, size, color, "display", exact=True)

    def _draw_enemy(self, canvas: Canvas, layout: Layout) -> None:
        world, theme, settings, dense = self._world, self._theme, self._cabinet.app.settings, layout.dense
        _, line, bar, _ = _rows(layout.enemy, dense)
        share, size = self._enemy_share, 13 if dense else 20
        blink = pulse(self._time, 2) * settings["flashes"]
        self._enemy_hp.draw(canvas, bar, mix(RED, WHITE, 0.4 * blink) if share < LOW else 0x3ED878FF)
        canvas.text(
            f"{math.ceil(100 * world.state.enemy_hp / world.stage.hp)}%",
            line.right,
            line.cy,
            size,
            theme.text,
            "display",
            "right",
            exact=True,
        )
        left = f"{math.ceil(world.state.enemy_hp):,} / {world.stage.hp:,}"
        canvas.text(
            left,
            line.x,
            line.cy,
            12 if dense else 14,
            theme.muted,
            "display",
            fit=line.w - size * 2.8,
            exact=True,
        )
        age = (self._time - self._dealt_at) / 0.9
        if age < 1 and settings["damage_numbers"] and not dense and world.stage.hp < 100_000:
            x, color = line.right - 62, fade(theme.danger, (1 - age) * 3)
            canvas.text(
                f"−{figure(self._dealt)}",
                x,
                line.cy + 5 - 6 * ease_out(age * 3),
                18,
                color,
                "display",
                "right",
                exact=True,
            )

    def _threat_hint(self, threat: str) -> str:
        key = f"kind.{threat}" if threat in KINDS else f"threat.{threat}"
        return f"{self._text(f'{key}.name')}\n{self._text(f'{key}.text', **self._numbers)}"

    def _paint_tally(self, rect: Rect, values: Sequence[object], canvas: Canvas) -> None:
        theme = self._theme
        for (name, cell), value in zip(_tally_cells(rect), values, strict=True):
            canvas.text(
                self._text(f"hud.{name}"),
                cell.cx,
                cell.y + 18,
                13,
                theme.muted,
                "bold",
                "centre",
                fit=cell.w - 6,
            )
            canvas.text(str(value), cell.cx, cell.y + 41, 20, theme.text, "display", "centre", exact=True)
