"""The course of a battle on screen: planning, acting and the verdict, and the presses that lead on."""

from triptych.games.clade.rules.battle.position import ENEMY, NOTHING, PLAYER, SIDES, Plan
from triptych.games.clade.rules.battle.rounds import Round
from triptych.games.clade.rules.body import PRIMARY
from triptych.games.clade.rules.content import TICK_RATE
from triptych.games.clade.rules.run import CladeRun, plan_command
from triptych.games.clade.rules.world import LESSON, RUN
from triptych.games.clade.view.battle.acting import Acting, Moment
from triptych.games.clade.view.battle.board import EVERYTHING, Board
from triptych.games.clade.view.battle.bookmark import Bookmark
from triptych.games.clade.view.battle.coach import BASICS, Advice, Coach
from triptych.games.clade.view.battle.forecast import Forecast
from triptych.games.clade.view.battle.margin import Margin
from triptych.games.clade.view.battle.orders import Orders
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.battle.verdict import Verdict
from triptych.shell.contract import Send

SPEED = "battle_speed"
_QUIET_SECONDS = 0.45  # a press that comes sooner after the last is taken for a double one


class Director:
    def __init__(self, say: Phrases, run: CladeRun, send: Send | None) -> None:
        assert run.state.bout
        self._say = say
        self._cabinet = say.cabinet
        self._run = run
        self._send = send
        self._bout = run.state.bout
        self.orders = Orders(self._bout, self._cue)
        suspends = send and run.world.start.mode == RUN
        self._bookmark = Bookmark(say.cabinet, run.world, self.orders.planner) if suspends else None
        self.margin = Margin(say)
        self.coach = Coach(run.world.content) if send and run.world.start.mode == LESSON else None
        self.acting: Acting | None = None
        self.verdict: Verdict | None = None
        self.last: Forecast | None = None  # the round before, once there is one worth a look
        self.reviewing = False
        self.age = 0.0  # of the planning or the verdict
        self._hush()
        self._settle()

    def _cue(self, sound: str) -> None:
        (self._cabinet.app if sound in ("denied", "back") else self._cabinet).cue(sound)

    @property
    def advice(self) -> Advice | None:
        if self.coach is None or self.acting or self.reviewing:
            return None
        return self.coach.advise(self._bout.position, self.orders.planner.draft)

    def board(self, looking_at: int | None = None) -> Board:
        position = self.acting.forecast.round.before if self.acting else self._bout.position
        taught = self.coach.taught(position) if self.coach else EVERYTHING
        nothing: frozenset[int] = frozenset()
        if acting := self.acting:
            blows = [acting.forecast.deed(1 - side, acting.beat or 0) for side in SIDES]
            ours, theirs = (frozenset([each.target] if each else []) - {NOTHING} for each in blows)
            aimed = (nothing, nothing) if acting.beat is None else (ours, theirs)
            return Board(
                "acting", acting.position, acting.forecast, aimed, taught, acting.beat, acting.landed
            )
        if self.reviewing and self.last:
            return Board(
                "review", position, self.last, (nothing, nothing), taught, landed=position.rules.beats
            )
        forecast, draft, sight = self.orders.forecast, self.orders.shown, self._bout.sight
        if self.verdict:
            return Board("verdict", position, forecast, (nothing, nothing), taught)
        ours, theirs = self._aims(ENEMY, sight.steps), self._aims(PLAYER, draft.steps) | {draft.target}
        if sight.target is not None and forecast.seen < position.rules.beats:
            ours |= {sight.target}
        aimed = (ours - {NOTHING} if "foresight" in taught else nothing, theirs - {NOTHING})
        used = self.orders.planner.draft.order
        return Board("planning", position, forecast, aimed, taught, looking_at, used=used)

    def _aims(self, side: int, plan: Plan) -> frozenset[int]:
        parts = self._bout.position.bodies[side].parts
        return frozenset(aim for part, aim in plan if parts[part].action == "strike")

    def danger(self, board: Board) -> float:
        position = board.position
        if position.winner is not None:
            return 0
        parts = position.bodies[PLAYER].parts
        health = position.hp[PLAYER][PRIMARY] / parts[PRIMARY].hp
        if position.rules.classic:
            health = position.life[PLAYER] / (position.rules.life_per_hp * sum(part.hp for part in parts))
        return min(1, max(0, -position.momentum / position.limit, 1 - health) * 1.3)

    def act_out(self, played: Round) -> None:
        self.acting = Acting(played)
        if not self.coach or "foresight" in self.coach.taught(played.before):
            self.last = self.acting.forecast
        self.orders.begin_round()
        self._hush()
        self._cue("commit")

    def update(self, dt: float) -> list[Moment]:
        """Answers the moments of the acting that have passed."""
        self._quiet += dt
        self.age += dt
        self.orders.update(dt)
        if self._bookmark:
            self._bookmark.keep(self.orders.planner)
        if self.acting is None:
            return []
        beats_a_second = TICK_RATE / max(1, self._run.world.content.pace.beat) * self._cabinet.setting(SPEED)
        if self._send:  # a watcher's round must be over by the time that the rules go on
            beats_a_second *= self._cabinet.app.settings.share("speed")
        moments = self.acting.advance(dt * beats_a_second)
        if self.acting.over:
            self.wake()
        return moments

    def wake(self) -> bool:
        """Ends any acting or review. Answers whether there is then a plan to edit."""
        self.reviewing = False
        if self.acting:
            self.acting = None
            self._hush()
            self._settle()
            self._cue(("battle_won" if self.verdict.won else "battle_lost") if self.verdict else "round")
        return self.verdict is None

    def review(self) -> None:
        """Opens the last round, or closes it."""
        opening = not self.reviewing
        self.wake()
        if self.last:
            self.reviewing = opening
            self._cue("page")
        else:
            self.orders.complain("no_round")

    def _settle(self) -> None:
        position, self.age = self._bout.position, 0
        if position.winner is not None:
            self.verdict = Verdict(self._say, self._run.world, position)
        elif self._send and not self.advice:
            self.margin.choose(position)

    def proceed(self) -> None:
        """The main button: fill or commit the plan, skip the acting, or leave the verdict."""
        hasty = self._quiet < _QUIET_SECONDS and self.orders.planner.draft == self._untouched
        if self.reviewing:
            self.review()
        elif self._send and not hasty:
            self._lead_on(self._send)
        self._hush()

    def _hush(self) -> None:
        self._quiet, self._untouched = 0.0, self.orders.planner.draft

    def _doubt(self) -> str | None:
        """Why the plan needs a second press."""
        if (advice := self.advice) and advice.cue.press != "commit":
            return "astray"
        if self.orders.forecast.winner == ENEMY:
            return "fatal"
        return None if self.orders.planner.draft.steps else "rest"

    def _lead_on(self, send: Send) -> None:
        orders, planner, advice = self.orders, self.orders.planner, self.advice
        if self.acting:
            self.wake()
        elif self.verdict:
            send("continue")
        elif planner.unfilled:
            orders.fill()
        elif objection := planner.objection_to_committing():
            orders.complain(objection)
        elif (doubt := self._doubt()) and orders.complaint != doubt:
            orders.complain(doubt)
        else:
            if self.coach and advice and advice.number == len(self.coach.chapters):
                self.margin.mark_read(*BASICS)
            self.margin.dismiss()
            send(plan_command(planner.plan))

    def change_speed(self) -> None:
        settings, key = self._cabinet.app.settings, f"{self._cabinet.game.id}.{SPEED}"
        speeds = settings.declared[key].values
        settings.set(key, speeds[(speeds.index(settings[key]) + 1) % len(speeds)])
        self._cabinet.app.cue("adjust")
