"""The contract between a game's rules and everything that runs, records or tests them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Protocol

import msgspec

MAX_SEED = 2**53 - 1  # the largest integer that survives JavaScript
Seed = Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]
Tally = Annotated[int, msgspec.Meta(ge=-MAX_SEED, le=MAX_SEED)]
Document = dict[str, Any]
MODS = "mods"  # the key under which modded content carries the mods' names, texts and looks


def without_mods(content: Document) -> Document:
    """What the rules see."""
    return {key: table for key, table in content.items() if key != MODS} if MODS in content else content


def saturated(value: Any) -> Any:
    """Plain data, with any whole number that is past the largest held at it."""
    if isinstance(value, dict):
        return {key: saturated(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(saturated, value))
    return max(-MAX_SEED, min(value, MAX_SEED)) if type(value) is int else value


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Frozen data that comes from a file, where a misspelt key is an error."""


class Start(Record, frozen=True, kw_only=True):
    """With the content, all that decides how a run begins."""

    mode: str
    difficulty: str
    seed: Seed
    options: Annotated[tuple[str, ...], msgspec.Meta(max_length=32)] = ()
    loadout: dict[str, int] = {}


class Outcome(Record, frozen=True, kw_only=True):
    """How a run stands, or how it ended. `progress` is the stage, floor or era."""

    won: bool
    seconds: float
    progress: Tally
    score: Tally
    stats: dict[str, Tally] = {}

    def __post_init__(self) -> None:
        """A larger total would have its replay, and every export of the profile, refused."""
        msgspec.structs.force_setattr(self, "score", saturated(self.score))
        msgspec.structs.force_setattr(self, "stats", saturated(self.stats))


class Run(Protocol):
    """A tick is any number of `apply` calls and then one `advance`. Both return events to act out.

    Commands open a tick, so the shell applies each the moment it arrives and the result is still exact.
    """

    @property
    def tick(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def waiting(self) -> bool:
        """Nothing will change until a command comes, so no ticks need pass."""

    @property
    def progress(self) -> int:
        """That of `outcome`, but cheap enough to ask for in every frame."""

    def apply(self, command: str) -> Sequence[object]: ...

    def advance(self) -> Sequence[object]: ...

    def outcome(self) -> Outcome: ...

    def digest(self) -> str: ...

    def snapshot(self) -> bytes: ...


class Bot(Protocol):
    def act(self, run: Any) -> Iterable[str]:
        """The commands for this tick."""


class Game(Protocol):
    id: str
    rules_version: int
    progress_version: int
    tick_rate: int
    modes: tuple[str, ...]
    difficulties: tuple[str, ...]
    default_difficulty: str
    bots: tuple[str, ...]
    takes_options: bool  # whether a run's options may be given by name

    def content(self) -> Document:
        """The numbers and tables that ship with the game."""

    def begin(self, start: Start, content: Document, snapshot: bytes | None = None) -> Run:
        """A new run or, given a snapshot, the run that it was taken from."""

    def modding(self) -> Any:
        """Its `core.mods.Modding`, loaded only when a mod is. That type knows files, which rules must not."""

    def bot(self, name: str, seed: int) -> Bot: ...

    def scenario(self, document: Document) -> Mapping[str, object]: ...

    def facts(self, start: Start, content: Document) -> Mapping[str, object]:
        """Keys of its own for the line that `sim` prints."""

    def bots_next_run(self, progress: Document, /, seed: int) -> tuple[Document, Start]:
        """In a bot's career: the progress once it has spent what it can, and where it goes next."""

    def check_progress(self, progress: Document, /) -> None:
        """Raises BadInput if the document cannot be read. Unknown ids and keys are no fault."""

    def after_run(self, progress: Document, /, start: Start, outcome: Outcome) -> Document:
        """The lasting progress, once a finished run has been counted in."""
