"""The replay file: a start, the content in force and the commands. See docs/formats.md."""

from pathlib import Path
from typing import Annotated

import msgspec

from triptych.core.digest import digest_of
from triptych.core.documents import convert
from triptych.core.errors import BadInput, within
from triptych.core.files import MEGABYTE, read_document
from triptych.core.game import Document, Outcome, Record, Start

FORMAT = 1
MAX_BYTES = 16 * MEGABYTE
MAX_TICKS = 2_160_000  # ten hours at 60 ticks a second
MAX_COMMANDS = 1_000_000

Tick = Annotated[int, msgspec.Meta(ge=0, le=MAX_TICKS)]


class Replay(Record, frozen=True, kw_only=True):
    format: Annotated[int, msgspec.Meta(ge=1)]
    game: str
    rules: int
    start: Start
    assists: dict[str, float]
    ticks: Tick
    result: Outcome
    digest: str
    digests: list[tuple[Tick, str]]
    content: Document
    commands: Annotated[list[tuple[Tick, str]], msgspec.Meta(max_length=MAX_COMMANDS)]
    seal: str = ""

    def sealed(self) -> "Replay":
        """The seal shows edits that leave the final state alone, such as a dropped assist mark.

        Like a digest it covers named fields, so that a later format can add more.
        """
        start, result = self.start, self.result
        seal = digest_of(
            (self.format, self.game, self.rules, self.assists, self.ticks, self.digest),
            (start.mode, start.difficulty, start.seed, start.options, start.loadout),
            (result.won, result.seconds, result.progress, result.score, result.stats),
            (self.digests, self.content, self.commands),
        )
        return msgspec.structs.replace(self, seal=seal)

    def encode(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


def replay_from(document: Document) -> Replay:
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise BadInput(f"`format` {version} comes from a newer release; update Triptych to open it")
    replay = convert(document, Replay)
    try:
        replay.sealed()
    except (OverflowError, RecursionError):
        raise BadInput("holds a number of more than 64 bits, or tables that are nested too deeply") from None
    return replay


def read_replay(path: Path) -> Replay:
    document = read_document(path, MAX_BYTES, is_json=True)
    with within(path):
        return replay_from(document)
