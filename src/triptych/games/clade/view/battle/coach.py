"""What the margin says: the steps of the guided battle, and a note on each rule as it first matters."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from triptych.core.documents import convert
from triptych.core.files import shipped_content
from triptych.core.game import Record
from triptych.games.clade.rules.battle.plans import fault
from triptych.games.clade.rules.battle.position import ENEMY, PLAYER, Plan, Position, Step
from triptych.games.clade.rules.battle.rounds import play_round
from triptych.games.clade.rules.body import PRIMARY, PartNumber
from triptych.games.clade.rules.content import Content
from triptych.games.clade.view.battle.board import EVERYTHING, Topic
from triptych.games.clade.view.battle.planner import Draft

_GAME = Path(__file__).parents[2]
BASICS = ("plan", "links", "momentum", "primary")  # the notes that the guided battle stands in for


class Cue(Record, frozen=True, kw_only=True):
    say: str
    press: str
    order: tuple[PartNumber, ...] = ()
    target: PartNumber | None = None


class Chapter(Record, frozen=True, kw_only=True):
    name: str
    teaches: tuple[Topic, ...]
    steps: tuple[Cue, ...]

    @property
    def plan(self) -> Plan:
        last = self.steps[-1]
        return tuple(Step(part, last.target or PRIMARY) for part in last.order)


class _Coaching(Record, frozen=True, kw_only=True):
    chapters: tuple[Chapter, ...]


class Advice(NamedTuple):
    chapter: Chapter
    number: int
    cue: Cue
    taught: frozenset[Topic]


_ASTRAY = Cue(say="astray", press="remove")


class Coach:
    """It keeps no record of the player: its advice follows from the position and the plan."""

    def __init__(self, content: Content) -> None:
        self.chapters = convert(shipped_content(_GAME, "coaching"), _Coaching).chapters
        lesson = content.lesson
        bodies = content.bodies[lesson.player], content.bodies[lesson.enemy]
        position = Position.opening(content.rulesets["revised"], *bodies, lesson.momentum)
        self._path: list[Position] = []
        for chapter, steps in zip(self.chapters, lesson.script, strict=False):
            theirs = tuple(Step(*step) for step in steps)
            if fault(position, PLAYER, chapter.plan) or fault(position, ENEMY, theirs):
                break
            self._path.append(position)
            position = play_round(position, chapter.plan, theirs).after

    def advise(self, position: Position, draft: Draft) -> Advice | None:
        """None once the battle has left the path, where the steps' words would no longer be true."""
        if position not in self._path:
            return None
        number = self._path.index(position)
        chapter = self.chapters[number]
        fitting = [
            cue for cue in chapter.steps if cue.order == draft.order and cue.target in (None, draft.target)
        ]
        taught = frozenset(topic for each in self.chapters[: number + 1] for topic in each.teaches)
        return Advice(chapter, number + 1, fitting[-1] if fitting else _ASTRAY, taught)

    def taught(self, position: Position) -> frozenset[Topic]:
        advice = self.advise(position, Draft())
        return advice.taught if advice else EVERYTHING


def next_note(position: Position, pack: bool, read: Collection[str]) -> str | None:
    """The first that matters now and has not been read. A keyword's note is named for it."""
    rules = position.rules
    acting = [
        part
        for body, left in zip(position.bodies, position.hp, strict=True)
        for part, hp in zip(body.parts, left, strict=True)
        if hp or rules.classic
    ]
    keywords = [word for part in acting for word in part.keywords]
    due = [
        *["closing"] * (rules.limit(position.round + 1) < position.limit),
        "classic" if rules.classic else "plan",
        *["classic_broken"] * (rules.classic and not all(map(all, position.hp))),
        *["classic_aim"] * rules.classic,
        *["pack"] * pack,
        "links",
        "momentum",
        *["primary"] * (not rules.classic),
        *keywords,
    ]
    return next((name for name in due if name not in read), None)
