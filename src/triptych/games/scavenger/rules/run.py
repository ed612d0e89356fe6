"""A run: its commands, and the order of a tick."""

from triptych.core import angles
from triptych.core.digest import digest_of
from triptych.core.errors import BadInput
from triptych.core.game import Outcome, Start
from triptych.games.scavenger.rules import (
    awakening,
    boss,
    crowd,
    events,
    floors,
    growth,
    harm,
    knacks,
    loot,
    shots,
    soundness,
    spawning,
    threats,
    weapons,
)
from triptych.games.scavenger.rules import state as saved
from triptych.games.scavenger.rules.content import TICK_RATE, TOP_LEVEL, Content, ticks
from triptych.games.scavenger.rules.tables import AT, BOSS_RANK, Drop, Foe, X, Y, point
from triptych.games.scavenger.rules.world import World

HEADINGS, STRENGTHS = 32, 4  # what a stick is rounded to
LEAVING_TICKS = 15
_FALL_TICKS = 40
_REVIVE_CLEARS = 6.0  # metres

STEERING = {"stop": (0.0, 0.0)} | {
    f"move {heading} {strength}": angles.turned(strength / STRENGTHS, 0, heading * angles.TURN // HEADINGS)
    for heading in range(HEADINGS)
    for strength in range(1, STRENGTHS + 1)
}


class ScavengerRun:
    def __init__(self, world: World) -> None:
        self.world = world
        self.state = world.state
        cards = range(world.content.growth.cards)
        self._on_cards = {f"{verb} {n + 1}": (verb, n) for verb in ("pick", "banish") for n in cards}

    @classmethod
    def begin(cls, content: Content, start: Start) -> "ScavengerRun":
        world = World(content, start)
        state, loadout = world.state, world.loadout
        state.hp = world.build.full_hp
        state.rerolls, state.banishes, state.revives = loadout["reroll"], loadout["banish"], loadout["revive"]
        fights = [n + 1 for n, floor in enumerate(world.floors) if floor.enemies and floor.task != "boss"]
        if fights and state.loot_rng.below(100) < content.loot.hidden_elite_share:
            state.haunted_floor = state.loot_rng.pick(fights)
        if not world.mode.gentle:
            growth.take(world, f"weapon.{loadout.weapon}")
        passive = content.weapons[loadout.weapon].passive
        packed = [*[f"weapon.{loadout.weapon}"] * (TOP_LEVEL - 1), f"passive.{passive}"] * world.mode.packed
        for card in packed:
            growth.take(world, card)
        state.cards_owed = world.mode.cards + world.build.first_cards
        state.level += world.mode.cards + len(packed)
        floors.begin(world, 1)
        world.events.clear()
        return cls(world)

    @classmethod
    def restore(cls, content: Content, start: Start, snapshot: bytes) -> "ScavengerRun":
        return cls(soundness.restored(content, start, snapshot))

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def over(self) -> bool:
        return self.state.phase in ("home", "lost")

    @property
    def waiting(self) -> bool:
        return self.state.phase in ("cards", "fallen") and not self.state.phase_ticks

    def apply(self, command: str) -> list[events.Event]:
        """A command that does not suit the moment does nothing; one that does not exist is an error."""
        state, world = self.state, self.world
        choosing = self.waiting and state.phase
        if command in STEERING:
            state.steer = STEERING[command]
        elif command in self._on_cards:
            verb, index = self._on_cards[command]
            if choosing == "cards" and index < len(state.cards):
                (self._pick if verb == "pick" else self._banish)(state.cards[index])
        elif command == "reroll":
            if choosing == "cards":
                growth.reroll(world)
        elif command in ("revive", "rest"):
            if choosing == "fallen":
                self._revive() if command == "revive" else world.enter("lost")
        else:
            raise BadInput(f"unknown command {command[:40]!r}")
        return self._end_step()

    def advance(self) -> list[events.Event]:
        state = self.state
        state.tick += 1
        if state.phase == "play":
            self._play()
        elif state.phase_ticks:
            state.phase_ticks -= 1
            if state.phase == "leaving" and not state.phase_ticks:
                self._arrive()
        return self._end_step()

    def _end_step(self) -> list[events.Event]:
        taken, self.world.events = self.world.events, []
        return taken

    def _play(self) -> None:
        world, state, here = self.world, self.state, self.world.here
        state.clock += 1
        walked = self._walk()
        if here.arrivals:
            spawning.arrive(world)
        if len(here.foes):
            crowd.move(world)
        weapons.fire(world)
        if len(here.shots):
            shots.fly(world)
        if world.awake:
            awakening.burn(world)
        if here.boss:
            boss.act(world, here.boss)
        threats.act(world)
        knacks.act(world, walked)
        loot.reap(world)
        if len(here.drops):
            loot.gather(world)
        loot.search(world)
        awakening.keep_time(world)
        floors.pursue(world)
        self._settle()

    def _walk(self) -> float:
        world, state, build = self.world, self.state, self.world.build
        speed, x, y = world.hero_speed, state.x, state.y
        state.x, state.y = world.plan.slide(x, y, state.steer[0] * speed, state.steer[1] * speed)
        harm.heal(world, build.regen)
        if state.clock == state.shield_at:
            world.events.append(events.Happened("shield_ready"))
        return angles.length(state.x - x, state.y - y)

    def _settle(self) -> None:
        """A fall comes before any card, which waits for a revive."""
        world, state = self.world, self.state
        if state.hp <= 0:
            self._fall()
        elif not growth.offer(world) and (way := floors.exit_reached(world)):
            state.homeward = way.homeward
            loot.sweep_up(world)
            world.enter("leaving", LEAVING_TICKS)

    def _arrive(self) -> None:
        if self.state.homeward:
            self.world.enter("home")
        else:
            floors.begin(self.world, self.state.floor.number + 1)
            harm.heal(self.world, self.world.content.loot.stairs_heal * self.world.odds.mending)
            self.world.enter("play")

    def _pick(self, card: str) -> None:
        growth.take(self.world, card)
        if not growth.offer(self.world):
            self.world.enter("play")

    def _banish(self, card: str) -> None:
        growth.banish(self.world, card)

    def _fall(self) -> None:
        state = self.state
        if state.revives:
            state.revives -= 1
            self._revive()
        elif state.rescue_offered:
            self.world.enter("lost")
        else:
            state.rescue_offered = True
            self.world.enter("fallen", _FALL_TICKS)

    def _revive(self) -> None:
        """With full HP, and room to breathe."""
        world, state, here = self.world, self.state, self.world.here
        state.hp, state.safe_until = world.build.full_hp, state.clock + ticks(world.content.hero.revived_safe)
        foes = here.foes.rows
        near = (foes[Foe.DISTANCE] < _REVIVE_CLEARS) & (foes[Foe.RANK] != BOSS_RANK)
        away = foes[AT, near] - point(state.x, state.y)
        foes[Foe.KNOCK, near] = away / (foes[Foe.DISTANCE, near] + 1e-6)
        here.bullets.clear()
        state.revivals += 1
        world.events.append(events.Happened("revive"))
        world.enter("play")

    @property
    def progress(self) -> int:
        return self.state.floor.number

    def outcome(self) -> Outcome:
        state, score = self.state, self.world.content.score
        return Outcome(
            won=state.bosses > 0 or state.phase == "home",
            seconds=round(state.clock / TICK_RATE, 2),
            progress=self.progress,
            score=state.kills * score.kill + state.floors_done * score.floor + state.bosses * score.boss,
            stats={
                "hp": -int(-state.hp // 1),
                "level": state.level,
                "kills": state.kills,
                "bosses": state.bosses,
                "awakenings": state.awakenings,
                "elites": state.elites,
                "floors": state.floors_done,
                "untouched_floors": state.untouched_floors,
                "untouched_bosses": state.untouched_bosses,
                "revivals": state.revivals,
                **({f"felled_by.{state.hurt_by}": 1} if state.hp <= 0 and state.hurt_by else {}),
                **{f"kills.{kind}": count for kind, count in sorted(state.slain.items())},
                **dict(sorted(state.haul.items())),
                **{f"weapon.{id}": level for id, level in state.weapons},
                **{f"passive.{id}": level for id, level in state.passives},
                **{
                    f"damage.{source}": int(min(total, 1e15))
                    for source, total in sorted(state.damage.items())
                },
            },
        )

    def digest(self) -> str:
        """These fields are part of the rules version: new state must not be added here."""
        s, here = self.state, self.state.floor
        return digest_of(
            (s.tick, s.clock, s.phase, s.phase_ticks, here.number, here.done, here.spawned),
            (s.spawn_rng.state, s.card_rng.state, s.loot_rng.state, s.weapon_rng.state),
            [float(number) for number in (s.x, s.y, s.hp, s.xp, s.gauge)],
            (s.level, s.weapons, s.passives, s.fires_at, s.cards, s.cards_owed, s.awake_until),
            (s.kills, s.bosses, s.haul),
            here.foes.rows[[X, Y, Foe.HP, Foe.KIND]].tobytes(),
            here.drops.rows[[X, Y, Drop.KIND, Drop.VALUE]].tobytes(),
            (here.shots.rows[AT].tobytes(), here.bullets.rows[AT].tobytes()),
        )

    def snapshot(self) -> bytes:
        return saved.encode(self.state)
