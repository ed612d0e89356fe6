"""The Old Radio: its repairs, the signals that set tasks, and how much of the story they have told."""

from triptych.core.documents import convert
from triptych.core.game import Document, Outcome, Record, Start
from triptych.games.scavenger.career.progress import Goods, Progress
from triptych.games.scavenger.career.stores import Refused, add, lacking


class Signal(Record, frozen=True, kw_only=True):
    repairs: int
    after: int = 0
    place: str
    task: str
    goal: int
    character: str = ""
    opens: str = ""
    fragments: int = 1


class Schedule(Record, frozen=True, kw_only=True):
    at_once: int
    a_homecoming: int
    favour: int
    mastered: int
    repairs: tuple[Goods, ...]
    follows: dict[str, str]
    signals: dict[str, Signal]


class Receiver:
    """Works on a `Progress` in place. Signals that this release does not know are kept, and ignored."""

    def __init__(self, document: Document) -> None:
        self.schedule = convert(document, Schedule)
        self.signals = self.schedule.signals
        self.story_length = sum(signal.fragments for signal in self.signals.values())

    def _decoded(self, progress: Progress) -> list[Signal]:
        return [signal for id, signal in self.signals.items() if id in progress.radio.decoded]

    def fragments(self, progress: Progress) -> int:
        """How many of the diary's fragments can be read. They are always the first ones."""
        return sum(signal.fragments for signal in self._decoded(progress))

    def places(self, progress: Progress) -> set[str]:
        return {signal.opens for signal in self._decoded(progress) if signal.opens}

    def tuned(self, progress: Progress) -> list[str]:
        return [id for id in progress.radio.tuned if id in self.signals]

    def ready(self, progress: Progress) -> list[str]:
        return [id for id in self.tuned(progress) if progress.radio.tuned[id] >= self.signals[id].goal]

    def errand(self, progress: Progress) -> Signal | None:
        """The oldest task that is still to be done."""
        ready = self.ready(progress)
        return next((self.signals[id] for id in self.tuned(progress) if id not in ready), None)

    def within_reach(self, progress: Progress, place: str) -> bool:
        if place in self.places(progress):
            return True
        if place in self.schedule.follows:
            return bool(progress.clears.get(self.schedule.follows[place]))
        return all(signal.opens != place for signal in self.signals.values())

    def due(self, progress: Progress) -> list[str]:
        """The signals that the story has come to, whether or not they can be heard yet."""
        told, heard = self.fragments(progress), (*progress.radio.tuned, *progress.radio.decoded)
        return [id for id, signal in self.signals.items() if signal.after <= told and id not in heard]

    def _listen(self, progress: Progress, most: int) -> None:
        room = max(0, self.schedule.at_once - len(self.tuned(progress)))
        audible = [
            (id, signal)
            for id in self.due(progress)
            if (signal := self.signals[id]).repairs <= progress.radio.repairs
            and self.within_reach(progress, signal.place)
        ]
        for id, signal in audible[: min(most, room)]:
            cleared = progress.clears.get(signal.place, 0) if signal.task == "clear" else 0
            progress.radio.tuned[id] = min(cleared, signal.goal)

    def _counted(self, signal: Signal, count: int, start: Start, outcome: Outcome) -> int:
        there = start.mode == signal.place
        if signal.task == "reach":
            return max(count, outcome.progress * there)
        if signal.task == "clear":
            return count + (there and outcome.won)
        if signal.task == "mastery":
            levels = [level for key, level in outcome.stats.items() if key.startswith("weapon.")]
            return count + sum(level >= self.schedule.mastered for level in levels)
        favoured = f"character.{signal.character}" in start.loadout
        return count + outcome.stats.get(signal.task, 0) * (self.schedule.favour if favoured else 1)

    def counts_after(self, progress: Progress, start: Start, outcome: Outcome) -> dict[str, int]:
        """Each task on the dial, if the run were to end so."""
        counts, signals = progress.radio.tuned, self.signals
        return {
            id: min(signals[id].goal, self._counted(signals[id], counts[id], start, outcome))
            for id in self.tuned(progress)
        }

    def after_run(self, progress: Progress, start: Start, outcome: Outcome) -> None:
        """Call it once the run's clear has been counted, so that a place it opened can be asked for."""
        progress.radio.tuned |= self.counts_after(progress, start, outcome)
        self._listen(progress, self.schedule.a_homecoming)

    def repair_cost(self, progress: Progress) -> Goods:
        """Nothing, once the radio is whole."""
        left = self.schedule.repairs[max(0, progress.radio.repairs) :]
        return left[0] if left else {}

    def can_repair(self, progress: Progress) -> bool:
        cost = self.repair_cost(progress)
        return bool(cost) and not lacking(progress, cost)

    def repair(self, progress: Progress) -> None:
        cost = self.repair_cost(progress)
        if not self.can_repair(progress):
            raise Refused("short" if cost else "complete")
        add(progress.stock, cost, -1)
        progress.radio.repairs += 1
        self._listen(progress, self.schedule.a_homecoming)

    def decode(self, progress: Progress, id: str) -> None:
        if id not in self.ready(progress):
            raise Refused("closed")
        del progress.radio.tuned[id]
        progress.radio.decoded.append(id)
        if not self.errand(progress):  # so that no run need go without a task
            self._listen(progress, 1)

    def spend_like_a_bot(self, progress: Progress) -> None:
        """It repairs only when a signal is waiting for that."""
        while True:
            wanted = [self.signals[id].repairs for id in self.due(progress)]
            if ready := self.ready(progress):
                self.decode(progress, ready[0])
            elif self.can_repair(progress) and max(wanted, default=0) > progress.radio.repairs:
                self.repair(progress)
            else:
                return
