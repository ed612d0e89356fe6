"""How a run ended, in every mode but versus."""

import math
from collections.abc import Callable
from functools import partial
from typing import cast

from msgspec.structs import replace

from triptych.core.documents import convert
from triptych.core.game import Document
from triptych.core.session import Session
from triptych.core.texts import clock
from triptych.games.tenronis.career import credit, drills
from triptych.games.tenronis.rules.modes import SCENARIO
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.scenario import Scenario
from triptych.games.tenronis.view import facts, starts
from triptych.games.tenronis.view.battle.record import best_score, period_of
from triptych.games.tenronis.view.battle.tutor import drill_title
from triptych.games.tenronis.view.blocks import light_of
from triptych.games.tenronis.view.books import ledger_of, progress_of
from triptych.games.tenronis.view.laps import lap_of
from triptych.games.tenronis.view.looks import GOLD, PIECES, RED
from triptych.games.tenronis.view.lull import Lull
from triptych.games.tenronis.view.screens import medal_row
from triptych.games.tenronis.view.screens.hangar import HangarScreen
from triptych.games.tenronis.view.screens.hangar_tiles import draw_points
from triptych.games.tenronis.view.screens.modes import ModesScreen
from triptych.games.tenronis.view.screens.practice import PracticeScreen
from triptych.games.tenronis.view.screens.result_card import draw_share_button
from triptych.games.tenronis.view.screens.route_line import MOST_STOPS, draw_route
from triptych.games.tenronis.view.ships.drawing import draw_ship
from triptych.games.tenronis.view.ships.fleet import ship
from triptych.games.tenronis.view.ships.model import idle
from triptych.games.tenronis.view.stand_ins import as_played
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.motion import ease_out, overshoot
from triptych.gfx.particles import Particles, Spray
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.fingers import Grip
from triptych.shell.rankings import top_runs
from triptych.shell.result_card import caveats
from triptych.shell.screen import Screen
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, panel

_CONFETTI = Spray(speed=(1, 12), life=(3, 5), size=(0.25, 0.55), gravity=8, drag=0.8, spin=6)
_USUAL = ("campaign", "standard")
_EARLY_STAGES = 3
_ART, _HEADLINES = 124, 94  # the heights of the heading's parts


class ResultScreen(Screen):
    overlay = True
    dims_to = 0.22

    def __init__(self, cabinet: Cabinet, finished: Finished) -> None:
        super().__init__(cabinet.app)
        self._cabinet = cabinet
        self._finished = finished
        self._result = finished.replay.result
        start, content = finished.replay.start, finished.replay.content
        self._mode = start.mode
        world = cast(TenronisRun, Session(cabinet.game, start, content).run).world
        self._content, self._ship = world.content, world.route.stage(self._result.progress).ship
        self._drill = convert(content[SCENARIO], Scenario) if SCENARIO in content else None
        paid = not (finished.bot or finished.modded) and start.mode != "practice"
        points = ledger_of(cabinet).just_paid(cabinet.progress, as_played(finished.replay), self._result)
        self._points = points * paid
        self._purse = progress_of(cabinet).points if paid else None
        self._lap = range(0) if self._mode == "practice" else lap_of(world.route, self._result.progress)
        self._standing = self._rank() if self._result.score and self._mode != "practice" else []
        most = world.content.buffs["defense"].cap or 0
        self._lacks_defense = "defense" in world.terms.pool and self._result.stats.get("defense", 0) < most
        self._next_drill = self._drill_after() if self._drill and self._result.won else None
        self._advice = self._advise()
        self._medals = self.app.fanfare.news_of(cabinet)
        self._confetti = Particles()
        self._lull, self._shown = Lull(cabinet), 0.0

    @property
    def time_text(self) -> str:
        return clock(self._result.seconds)

    def enter(self) -> None:
        self._cabinet.music("hangar" if self._shown else None)
        if self._purse is not None:
            self._purse = progress_of(self._cabinet).points

    def button(self, code: str, down: bool) -> None:
        if self._lull.lets_press(code, down, self._shown):
            super().button(code, down)

    def grip(self, x: float, y: float) -> Grip | None:
        return None if self._lull.lets_tap(self._shown) else Grip()

    def back(self) -> None:
        self.app.show(self.app.stack[:-2])

    def _again(self) -> None:
        cabinet, bot = self._cabinet, self._finished.bot
        replay = self._finished.replay
        last, new = replay.start, starts.fresh(cabinet, self._mode)
        if self._drill:
            flow.start_run(cabinet, last, bot, replay.content)
        elif bot:
            flow.start_run(cabinet, replace(last, seed=new.seed), bot)
        elif self._mode == "coop":  # which keeps its seats among the options
            loadout = ledger_of(cabinet).shop.loadout(progress_of(cabinet), last.options)
            flow.start_run(cabinet, replace(last, seed=new.seed, loadout=loadout))
        else:
            flow.start_run(cabinet, replace(new, difficulty=last.difficulty))

    def _drill_after(self) -> Document | None:
        if (name := starts.drill_in(self._finished.replay.content)) is None:
            return None
        shipped = {drill["name"]: drill for drill in starts.drills()}
        return shipped.get(drills.next_unsolved(self._cabinet.progress, list(shipped), name))

    def _other_drills(self) -> None:
        cabinet = self._cabinet
        self.app.show([*self.app.stack[:-2], ModesScreen(cabinet, "practice"), PracticeScreen(cabinet)])

    def update(self, dt: float) -> None:
        before, self._shown = self._shown, self._shown + dt
        if before < 5 <= self._shown:  # once the jingle has ended
            self._cabinet.music("hangar")
        self._confetti.update(dt)
        if self._result.won and before // 0.2 != self._shown // 0.2:
            width, beat = self.app.bounds.w, self._shown * 3.7
            sources = [
                ((beat + n / 7) % 1 * width, -10.0, light_of(color))
                for n, color in enumerate(PIECES.values())
            ]
            self._confetti.emit(_CONFETTI, sources, 2, 26)

    def draw_menus(self, frame: Frame) -> None:
        app, canvas, ui = self.app, frame.menus, self.ui
        upright = canvas.bounds.upright
        self._confetti.draw(canvas)
        compact = is_compact(canvas.bounds)
        width, height = (860, 400) if compact else (780, 756 if upright else 680)
        extra = (medal_row.HEIGHT + 8) * bool(self._medals)
        rect = canvas.bounds.inset(10).centred(width, height + extra * (not compact))
        art = _ART - extra + max(0, rect.h - height)  # the picture gives what the screen lacks
        panel(canvas, rect, app.theme, GOLD if self._result.won else RED)
        body = rect.inset(16 if upright or compact else 32, 14 if compact else 22)
        buttons, body = body.cut_bottom(2 * ROW + 12 if upright else ROW + 4, 10)
        if compact:
            heading, body = body.cut_left(body.w * 0.48, 16)
            medals, heading = heading.cut_bottom(extra)
            heading, advice = heading.cut_top(art + _HEADLINES + 4, 2)
        else:
            medals, body = body.cut_bottom(extra)
            heading, body = body.cut_top(art + _HEADLINES, 4)
        score, body = body.cut_top(92, 8)
        figures, body = body.cut_top(70, 6)
        route, body = (
            body.cut_top(30 if compact else 40) if 1 < len(self._lap) <= MOST_STOPS else (None, body)
        )
        build, body = body.cut_top(body.h if compact else body.h - (70 if upright else 48), 6)
        self._draw_heading(canvas, heading, art)
        self._draw_score(canvas, score)
        self._draw_buttons(buttons, upright)
        draw_share_button(ui, rect, self._cabinet, self._finished, self._ending())
        self._draw_figures(canvas, figures)
        if route:
            destroyed = credit.ships_destroyed(self._result)
            draw_route(canvas, app.theme, route, self._lap, destroyed, min(1, self._shown / 0.9))
        self._draw_build(canvas, build)
        canvas.paragraph(self._advice, advice if compact else body, 15, app.theme.muted, align="centre")
        if self._medals:
            self.news_place = medals.cut_bottom(medal_row.HEIGHT + 4)[0].centred(460, medal_row.HEIGHT)
            medal_row.draw_medal_row(ui, self.news_place, self._cabinet, self._medals)
        ui.tooltip()

    def _draw_buttons(self, rect: Rect, upright: bool) -> None:
        cabinet = self._cabinet
        doors: list[tuple[str, str, Callable[[], object]]] = [("again", "again", self._again)]
        if self._next_drill:
            doors.insert(0, ("next_drill", "play", partial(starts.practise, cabinet, self._next_drill)))
        if self._purse is not None:
            doors.append(("hangar", "hammer", lambda: self.app.push(HangarScreen(cabinet))))
        doors.append(("replay", "film", partial(flow.watch, cabinet, self._finished.replay)))
        practising = self._mode == "practice"
        doors.append(("drills", "target", self._other_drills) if practising else ("menu", "exit", self.back))
        if upright:
            upper, lower = rect.rows(2, 12)
            places = [*upper.columns(len(doors) - 2, 12), *lower.columns(2, 12)]
        else:
            places = rect.columns(len(doors), 12)
        for (key, icon, press), place in zip(doors, places, strict=True):
            label = cabinet.text("title_menu.hangar" if key == "hangar" else f"result.{key}")
            self.ui.button(key, place, label, press, icon=icon, primary=place is places[0])
            if key == "hangar":
                draw_points(self.ui.canvas, place, self._purse or 0, self.app.theme)

    def _draw_heading(self, canvas: Canvas, rect: Rect, art: float) -> None:
        text, won, time = self._cabinet.text, self._result.won, self.app.time
        x, y, color = rect.cx, rect.y + art / 2, GOLD if won else self.app.theme.danger
        scale, zoom = art / _ART, overshoot(self._shown / 0.5)
        canvas.light(x, y, 170 * scale, fade(GOLD if won else RED, 0.5))
        if won:
            canvas.icon("laurels", x, y + 2 * scale, 138 * scale, GOLD, zoom)
            canvas.icon("trophy", x, y - 8 * scale, 66 * scale, 0xFFF3C8FF, zoom)
        else:
            draw_ship(canvas, ship(self._ship), idle(time), x, y, min(24 * scale, rect.w / 17.4), time)
        title, ending = self._ending()
        heading = text(f"result.{title}", n=self._result.progress)
        canvas.text(heading, x, rect.y + art + 36, 52, color, "display", "centre", fit=rect.w)
        line = text(
            f"result.{ending}_text", ship=self._cabinet.name("ship", self._ship), n=self._result.progress
        )
        if self._drill:
            line = drill_title(self._cabinet, self._drill)
        canvas.text(line, x, rect.y + art + 80, 17, self.app.theme.text, align="centre", fit=rect.w)

    def _ending(self) -> tuple[str, str]:
        """The keys of the heading, and of the line under it."""
        result = self._result
        if self._mode == "practice":
            return ("solved", "won") if result.won else ("practised", "gave_up")
        if result.won:
            return "won", "won"
        if result.stats.get("out_of_time"):
            return "time_up", "time_up"
        cause = (
            "gave_up" if result.stats["hp"] else "buried" if self._worst_harm()[0] == "overflow" else "lost"
        )
        return "how_far" if self._mode == "endless" else "lost", cause

    def _draw_score(self, canvas: Canvas, rect: Rect) -> None:
        app, text, finished = self.app, self._cabinet.text, self._finished
        start = finished.replay.start
        notes = [
            text("result.score"),
            self._cabinet.view.board_name(self._cabinet, (start.mode, start.difficulty)),
        ]
        if self._mode == "daily":
            notes.append(starts.day_of(start.seed))
        notes += caveats(self._cabinet, finished)
        room = rect.w - 2 * ROW * is_compact(canvas.bounds)  # clear of the Share button
        canvas.text(" · ".join(notes), rect.cx, rect.y + 16, 14, app.theme.muted, "bold", "centre", fit=room)
        counted = round(self._result.score * ease_out(self._shown / 0.9))
        canvas.text(f"{counted:,}", rect.cx, rect.y + 48, 44, app.theme.text, "display", "centre")
        honours = self._standing + [text("result.points", n=self._points)] * bool(self._points)
        canvas.text("  ·  ".join(honours), rect.cx, rect.y + 82, 15, GOLD, "display", "centre", fit=rect.w)

    def _rank(self) -> list[str]:
        """The run's best place, and the score still to beat."""
        cabinet, text, finished = self._cabinet, self._cabinet.text, self._finished
        start, score, rank = finished.replay.start, self._result.score, finished.rank
        if rank == 1:
            return [text("result.best")]
        if finished.bot:
            return []
        period, best = period_of(start), best_score(cabinet, start)
        to_beat = [text("record.best", n=f"{best:,}")] * (best > score)
        if period == "today":
            scores = [past.score for past in top_runs(cabinet, (start.mode, start.difficulty), period)]
            if score not in scores:
                return to_beat
            return [text("result.today", n=scores.index(score) + 1), *to_beat]
        if finished.weekly_rank not in (None, rank):
            return [text("result.weekly", n=finished.weekly_rank), *to_beat]
        return [text("result.rank", n=rank), *to_beat] if rank else to_beat

    def _draw_figures(self, canvas: Canvas, rect: Rect) -> None:
        theme, stats = self.app.theme, self._result.stats
        figures = {
            "hud.best_combo": stats["best_combo"],
            "hud.rows": stats["rows"],
            "hud.missiles": f"{stats['missiles']:,}",
            "hud.time": self.time_text,
        }
        if self._mode == "time-attack":
            del figures["hud.missiles"]
            figures["result.speed_bonus"] = f"+{stats.get('speed_bonus', 0):,}"
        for (name, value), cell in zip(figures.items(), rect.columns(len(figures), 8), strict=True):
            canvas.box(cell, theme.sunken, radius=-8)
            label = self._cabinet.text(name)
            canvas.text(label, cell.cx, cell.y + 19, 13, theme.muted, "bold", "centre", fit=cell.w - 8)
            canvas.text(str(value), cell.cx, cell.y + 46, 24, theme.text, "display", "centre", fit=cell.w - 8)

    def _draw_build(self, canvas: Canvas, rect: Rect) -> None:
        cabinet, stats, theme = self._cabinet, self._result.stats, self.app.theme
        owned = [("buff", buff) for buff in self._content.buffs if stats.get(buff)]
        owned += [("pair", pair) for pair in self._content.pairs if stats.get(f"pair_{pair}")]
        side = next(n for n in range(60, 0, -1) if (rect.w // n) * (rect.h // n) >= len(owned) or n == 1)
        roomy = side >= 45  # too small for a finger each, they are explained together
        lines = max(1, math.ceil(len(owned) / (rect.w // side)))
        across = max(1, math.ceil(len(owned) / lines))
        grid, hints = rect.centred(across * side, lines * side), []
        for n, (table, id) in enumerate(owned):
            cell = Rect(grid.x + n % across * side, grid.y + n // across * side, side, side)
            name, paired = facts.name_of(cabinet, table, id), table == "pair"
            canvas.box(
                cell.inset(1.5), theme.sunken, radius=-6, edge=GOLD if paired else fade(theme.edge, 0.5)
            )
            lift = 0 if paired else side * 0.08
            canvas.icon(
                facts.icon_of(table, id), cell.cx, cell.cy - lift, side * 0.6, facts.color_of(table, id)
            )
            pips = 0 if paired else min(stats[id], 5)
            for pip in range(pips):
                canvas.disc(
                    cell.cx + (pip - (pips - 1) / 2) * side / 7, cell.bottom - side / 6, side / 20, GOLD
                )
            hints.append(name if paired else f"{name} {cabinet.text('result.level', n=stats[id])}")
            if roomy:
                self.ui.explain(f"{table}/{id}", cell, hints[-1])
        if not roomy:
            self.ui.explain("build", rect, " · ".join(hints))

    def _advise(self) -> str:
        """After a defeat, what did the most harm and what to do about it."""
        text = self._cabinet.text
        if self._mode == "practice":
            return text("result.practice_advice")
        if self._finished.modded:
            return text("modded_result")
        if self._result.stats.get("out_of_time"):
            return text("result.time_up_advice")
        if self._result.won and self._mode in ("time-attack", "daily"):
            return text(f"mode.{self._mode}.after")
        if self._result.won:
            return text(f"result.next.{self._finished.replay.start.difficulty}")
        if self._is_struggling():
            return text("result.advice.casual")
        cause, hp = self._worst_harm()
        if cause == "floor" and not self._lacks_defense:
            cause = "floor_alone"
        return text(f"result.advice.{cause}", n=hp) if hp else ""

    def _is_struggling(self) -> bool:
        """Run after run ends early. It is said every other time, so that the usual advice is read too."""
        start, done = self._finished.replay.start, progress_of(self._cabinet)
        if self._finished.bot or self._result.stats["hp"] or (start.mode, start.difficulty) != _USUAL:
            return False
        return done.runs % 2 == 0 and 0 < max(done.best_stage.values(), default=0) <= _EARLY_STAGES

    def _worst_harm(self) -> tuple[str, int]:
        harms = [
            (cause, self._result.stats.get(f"hurt_by_{cause}", 0))
            for cause in ("floor", "overflow", "explosive")
        ]
        return max(harms, key=lambda harm: harm[1])
