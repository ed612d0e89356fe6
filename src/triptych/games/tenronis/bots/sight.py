"""What the screen shows. A bot decides from this and from nothing else in the run's state."""

from msgspec import Struct

from triptych.games.tenronis.bots.bitboard import STRIDE
from triptych.games.tenronis.rules.board import WIDTH
from triptych.games.tenronis.rules.content import BuffName
from triptych.games.tenronis.rules.pieces import Piece
from triptych.games.tenronis.rules.state import BulletKind
from triptych.games.tenronis.rules.world import SKILLS, World


class Sight(Struct, frozen=True, kw_only=True):
    stack: int  # a bitboard of the blocks above the void rows, which always lie whole on the floor
    void_rows: int
    column_hp: tuple[int, ...]
    piece: Piece
    previews: tuple[str, ...]
    holds: tuple[str | None, ...]
    holds_used: tuple[int, ...]
    hp: int
    combo: int
    combo_ticks_left: int
    defense: int
    ready_skills: tuple[BuffName, ...]
    gravity: int
    marks: tuple[tuple[BulletKind, int], ...]
    bullets: tuple[tuple[BulletKind, int], ...]  # the lowest first
    cards: tuple[BuffName, ...]


def look(world: World) -> Sight:
    state = world.state
    stack = void_rows = 0
    column_hp = [0] * WIDTH
    for y, row in enumerate(state.board.rows):
        if row[0] and row[0].kind == "void":
            void_rows += 1
        elif any(row):
            bits = 0
            for x, block in enumerate(row):
                if block:
                    bits |= 1 << x
                    column_hp[x] += block.hp
            stack |= bits << (y - void_rows) * STRIDE
    marked_until = state.clock + world.content.fire.warning
    return Sight(
        stack=stack,
        void_rows=void_rows,
        column_hp=tuple(column_hp),
        piece=state.piece,
        previews=tuple(state.queue[: world.content.handling.previews]),
        holds=tuple(state.holds),
        holds_used=tuple(state.holds_used),
        hp=state.hp,
        combo=state.combo,
        combo_ticks_left=state.combo_ends - state.clock if state.combo else 0,
        defense=world.level("defense"),
        ready_skills=tuple(s for s in SKILLS if world.level(s) and not world.cooldown_left(s)),
        gravity=world.stage.gravity,
        marks=tuple((aim.kind, aim.x) for aim in state.aims if aim.fires_at <= marked_until),
        bullets=tuple((bullet.kind, bullet.x) for bullet in state.bullets),
        cards=tuple(state.cards),
    )
