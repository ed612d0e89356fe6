"""Tries inputs one after another, and sorts what comes of them."""

import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.fuzz import making
from tools.fuzz.using import Broken, Player
from tools.watchdog import Hang, Watchdog
from triptych.core.errors import BadInput
from triptych.core.playback import Mismatch

READERS = {
    "replay": making.replay,
    "profile": making.profile,
    "mod": making.mod,
    "stage-code": making.stage_code,
    "scenario": making.scenario,
}
PATIENCE = 20  # seconds of CPU for one input
_UNFORESEEN = "the game cannot be played with this content ("  # the mod checker's last resort


class Finding(NamedTuple):
    number: int
    data: bytes
    kind: str  # the error and the line that raised it
    report: str


def is_accepted(player: Player, reader: str, data: bytes) -> bool:
    try:
        getattr(player, reader.replace("-", "_"))(data)
    except (BadInput, Mismatch) as refusal:
        if not str(refusal).strip() or _UNFORESEEN in str(refusal):
            raise Broken(f"an unclear refusal: {refusal}") from None
        return False
    return True


class Fuzzer:
    def __init__(self, reader: str, seed: int, folder: Path) -> None:
        self.tally: Counter[str] = Counter()
        self.slowest = 0.0
        self._reader, self._seed, self._folder = reader, seed, folder

    def findings(self, numbers: Iterator[int]) -> Iterator[Finding]:
        """An input depends only on the reader, the seed and its number."""
        with closing(Player(self._folder)) as player:
            for number in numbers:
                data, began = b"", time.process_time()
                self.tally["tried"] += 1
                try:
                    with Watchdog(PATIENCE):
                        data = READERS[self._reader](Random(f"{self._seed}/{number}"))
                        accepted = is_accepted(player, self._reader, data)
                    self.tally["accepted" if accepted else "refused"] += 1
                except (Exception, Hang) as error:
                    self.tally["faults"] += 1
                    last = traceback.extract_tb(error.__traceback__)[-1]
                    kind = f"{type(error).__name__} at {last.filename}:{last.lineno}"
                    kind += f" {str(error)[-40:]}" * isinstance(error, Broken)
                    yield Finding(number, data, kind, "".join(traceback.format_exception(error, limit=-5)))
                    player.begin_again()
                self.slowest = max(self.slowest, time.process_time() - began)
