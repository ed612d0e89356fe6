"""A battle in words: sums, results, and the hint of each thing on the page."""

from triptych.games.clade.rules.battle.position import ENEMY, NOTHING, PLAYER, Position, income
from triptych.games.clade.rules.battle.rounds import Deed
from triptych.games.clade.rules.body import PRIMARY
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.board import INKS, Board
from triptych.games.clade.view.battle.cast import Cast
from triptych.games.clade.view.battle.forecast import revealing
from triptych.games.clade.view.battle.marks import Bit
from triptych.games.clade.view.battle.risk import Worst
from triptych.games.clade.view.wording import signed
from triptych.shell.cabinet import Cabinet

_WASTED = ("broken", "grabbed", "spoiled")
_EQUALS = Bit("=", look.SEPIA)


def _doubled(board: Board, side: int, beat: int, deed: Deed) -> int:
    """The life that a blow took, where that is more than its damage."""
    lost = board.forecast.after(beat).life[1 - side] - board.forecast.after(beat + 1).life[1 - side]
    return lost if lost > deed.damage else 0


def _multiplied(deed: Deed, life: int) -> list[Bit]:
    return [Bit(f"×{life // deed.damage}", look.RIVAL), _EQUALS, Bit(str(life), look.HP, "blood")]


class Phrases:
    def __init__(self, cabinet: Cabinet, cast: Cast) -> None:
        self.cabinet = cabinet
        self.cast = cast

    def __call__(self, key: str, /, **values: object) -> str:
        return self.cabinet.text(f"battle.{key}", **values)

    def term(self, table: str, name: str, field: str = "name") -> str:
        return self.cabinet.name(table, name, field)

    def whose(self, side: int, part: int) -> str:
        """Both sides' parts may have the same names."""
        return self(f"whose{side}", part=self.cast.part(side, part))

    def _defined(self, table: str, name: str) -> str:
        return self("defined", name=self.term(table, name), text=self.term(table, name, "text"))

    def sum(self, board: Board, side: int, beat: int, deed: Deed) -> list[Bit]:
        """Power, plus links, less defence. Its last bit is the answer."""
        if deed.result in _WASTED:
            return []
        power = board.position.bodies[side].parts[deed.part].power
        bits = [Bit(str(power), look.ACTIONS[deed.action], glyphs.ACTIONS[deed.action])]
        terms = (
            ("+", len(deed.empowered_by), look.LINKS["empower"], glyphs.LINKS["empower"]),
            ("−", len(deed.guarded_by), look.LINKS["guard"], glyphs.LINKS["guard"]),
            ("−", deed.brace, look.ACTIONS["brace"], glyphs.ACTIONS["brace"]),
            ("−", deed.cover, look.SEPIA, glyphs.COVER),
        )
        for sign, amount, color, icon in terms:
            bits += [Bit(sign, look.SEPIA), Bit(str(amount), color, icon)] * bool(amount)
        if deed.result == "unaimed":
            answer = Bit("?", look.SEPIA)
        elif deed.action == "strike":
            answer = Bit(str(deed.damage), look.HP, glyphs.HP)
        elif deed.action == "display":
            answer = Bit(str(deed.value), look.MOMENTUM, glyphs.MOMENTUM)
        else:
            answer = Bit(str(deed.value), look.ACTIONS["brace"], glyphs.ACTIONS["brace"])
        if doubled := _doubled(board, side, beat, deed):
            return [*(bits if len(bits) == 1 else [*bits, _EQUALS, answer]), *_multiplied(deed, doubled)]
        return bits if [answer] == bits else [*bits, _EQUALS, answer]

    def result(self, board: Board, side: int, beat: int, deed: Deed) -> list[Bit]:
        """A word for it, and then its momentum and keywords."""
        key = "no_target" if deed.result == "unaimed" and side == PLAYER else deed.result
        color = {"broke": INKS[side], "blocked": INKS[1 - side]}.get(deed.result, look.SEPIA)
        bits = [Bit(self(f"result.{key}"), color)]
        if doubled := _doubled(board, side, beat, deed):
            bits = [Bit(self("result.doubled", n=doubled // deed.damage), look.HP)]
        if deed.momentum and "momentum" in board.taught:
            bits.append(Bit(signed(deed.momentum), INKS[deed.momentum < 0], glyphs.MOMENTUM))
        return bits + [Bit("", look.KEYWORDS[word], glyphs.KEYWORDS[word]) for word in deed.keywords]

    def outcome(self, board: Board) -> list[list[Bit]]:
        """The lines that sum a round up, the weightiest first."""
        before, after = board.forecast.round.before, board.forecast.round.after
        lines = []
        if after.winner is not None:
            text = self(f"ahead.{after.ending}_{'won' if after.winner == PLAYER else 'lost'}")
            lines.append([Bit(text, INKS[after.winner], "skull" if after.ending == "kill" else "flag")])
        if "momentum" in board.taught:
            change = after.momentum - before.momentum
            text = self("ahead.momentum", n=signed(change)) if change else self("ahead.still")
            lines.append([Bit(text, INKS[change < 0] if change else look.SEPIA, glyphs.MOMENTUM)])
        for side in (ENEMY, PLAYER):
            lost = sum(max(0, had - has) for had, has in zip(before.hp[side], after.hp[side], strict=True))
            lost = before.life[side] - after.life[side] if before.rules.classic else lost
            broken = after.hp[side].count(0) - before.hp[side].count(0)
            told = (f"{lost}+?" if lost else "?") if board.forecast.is_blind(1 - side) else lost
            line = [Bit(self(f"ahead.lost{side}", n=told), INKS[1 - side] if lost else look.SEPIA, glyphs.HP)]
            line += [Bit("", INKS[1 - side], glyphs.BROKEN)] * broken
            if side == PLAYER and (bill := broken * self.cast.wound_price):
                line.append(Bit(signed(-bill), look.STORE, glyphs.STORE))
            lines.append(line)
        return lines

    def worst(self, worst: Worst) -> list[Bit]:
        """Its colours are for the caller to choose."""
        if worst.defeat:
            return [Bit(self("worst.name")), Bit(self("worst.defeat"), icon="skull")]
        bits = [Bit(self("worst.name")), Bit(signed(-worst.hp), icon=glyphs.HP)]
        return [
            *bits,
            *[Bit(icon=glyphs.BROKEN)] * worst.broken,
            Bit(signed(worst.momentum), icon=glyphs.MOMENTUM),
        ]

    def beat_hint(self, board: Board, side: int, beat: int) -> str:
        forecast = board.forecast
        if side == ENEMY and beat >= forecast.seen:
            needed = revealing(board.position.rules, beat)
            told = needed is not None and "momentum" in board.taught
            lines = [self("hint.reveal", n=signed(needed or 0)) if told else self("hint.hidden")]
            if (worst := forecast.worst) and "momentum" in board.taught:
                key = "worst.fatal" if worst.defeat else "worst.text"
                lines.append(self(key, hp=worst.hp, broken=worst.broken, momentum=signed(worst.momentum)))
            return "\n".join(lines)
        if (deed := forecast.deed(side, beat)) is None:
            return self(f"hint.idle{side}" if board.planning else "hint.rested")
        lines = [self._deed(board, side, deed)]
        if doubled := _doubled(board, side, beat, deed):
            lines.append(self("deed.doubled", n=doubled))
        if side == PLAYER and board.planning:
            earlier, later = (self.cabinet.cap(action) for action in ("earlier", "later"))
            keyed = self.cabinet.app.cap([]) not in (earlier, later)
            lines.append(
                self("hint.beat_keys" if keyed else "hint.beat", earlier=earlier.label, later=later.label)
            )
        lines += [self._defined("keyword", word) for word in deed.keywords]
        return "\n".join(lines + [self("hint.unsure")] * (beat >= forecast.sure))

    def _deed(self, board: Board, side: int, deed: Deed) -> str:
        terms = {
            "power": board.position.bodies[side].parts[deed.part].power,
            "empower": len(deed.empowered_by),
            "guard": len(deed.guarded_by),
            "brace": deed.brace,
            "cover": deed.cover,
        }
        told = self(
            f"deed.{deed.result}",
            part=self.cast.part(side, deed.part),
            target="" if deed.target == NOTHING else self.whose(1 - side, deed.target),
            sum=" ".join(self(f"sum.{name}", n=n) for name, n in terms.items() if n),
            n=deed.damage if deed.action == "strike" else deed.value,
        )
        if deed.aim != deed.target:
            told += "\n" + self("deed.moved", aim=self.cast.part(1 - side, deed.aim))
        if deed.momentum and deed.action == "strike" and "momentum" in board.taught:
            told += "\n" + self("deed.momentum", n=signed(deed.momentum))
        return told

    def banner_hint(self, position: Position, side: int) -> str:
        if (energy := position.rules.energy) is None:
            return self("hint.life")
        gain = income(position.rules, position.bodies[side], position.hp[side])
        return self("hint.energy", n=position.energy[side], income=gain, cap=energy.cap, repeat=energy.repeat)

    def gauge_hint(self, position: Position) -> str:
        gains = position.rules.gains
        how = self(
            "hint.gains_classic" if position.rules.classic else "hint.gains",
            hit=gains.hit,
            block=gains.block,
            breaking=gains.breaking,
        )
        return "\n".join([self("hint.momentum", n=position.limit), self("hint.foresight"), how])

    def ending(self, position: Position) -> str:
        assert position.winner is not None
        loser, classic = 1 - position.winner, position.rules.classic
        how = "life" if position.ending == "kill" and classic else position.ending
        return self(
            f"ending.{how}",
            winner=self.cast.name(position.winner),
            loser=self.cast.name(loser),
            part=self.cast.part(loser, PRIMARY),
            n=signed(position.momentum),
            limit=position.limit,
        )
