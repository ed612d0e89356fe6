"""How a game's screens plug into the shell. `core.game` is the same for its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from triptych.core.game import MODS, Document, Game, Record, Run, Start
from triptych.core.replay import Replay
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.bindings import Action
from triptych.shell.fingers import Grip
from triptych.shell.settings import Setting
from triptych.ui.theme import Theme
from triptych.ui.widgets import Ui

if TYPE_CHECKING:
    from triptych.shell.app import App
    from triptych.shell.cabinet import Cabinet
    from triptych.shell.screen import Screen

Send = Callable[[str], None]
SceneSetup = Callable[["App"], object]


class Poster(Protocol):
    """A living panel of the launcher."""

    accent: Color

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        """The still part."""

    def draw(self, canvas: Canvas, rect: Rect, time: float) -> None: ...


class Pilot(Protocol):
    """Turns a person's actions into commands."""

    def press(self, action: str) -> Sequence[str]: ...

    def release(self, action: str) -> None: ...

    def tick(self, real_ticks: float) -> Sequence[str]:
        """What held actions add to this tick, which lasts `real_ticks` of the player's own time."""


@runtime_checkable
class Seating(Protocol):
    """A pilot for several players at one machine."""

    def route(self, device: str, action: str) -> str | None:
        """What `press` and `release` are to be given, such as "2 left"; None if nobody sits at `device`.

        That is "keyboard", a half from controls.toml, or "pad1" to "pad4". Fingers are not routed.
        """


@runtime_checkable
class Crewed(Protocol):
    """A pilot that seats bots of its own."""

    unmanned: bool  # they have every seat, so a run that is only watched needs no other bot

    def assists(self) -> Sequence[str]:
        """The help that people are getting in this tick. The replay counts the ticks of each."""


class RunView(Protocol):
    """Acts a run out. It never changes the run, except through the commands that it sends."""

    @property
    def choosing(self) -> bool:
        """It is showing a menu of its own, such as cards."""

    @property
    def urgent(self) -> bool:
        """Play is in motion, so coming back to it needs a count."""

    @property
    def ended(self) -> bool:
        """The run is over, and its ending has been shown."""

    def intercept(self, code: str) -> bool:
        """While choosing: a button that the view takes, or keeps from the menu."""

    def show(self, events: Sequence[object], /) -> None: ...

    def update(self, dt: float) -> None: ...

    def draw(self, frame: Frame, ui: Ui, area: Rect, between: float, covered: bool) -> None:
        """`between` is the share of the next tick that has passed. While `covered`, it draws no menu."""

    def corner(self, area: Rect) -> Rect:
        """Where the shell may put its pause button."""

    def heart(self, area: Rect) -> Rect:
        """What the player is watching, which nothing of the shell's may cover."""


class Actions(Protocol):
    """The way to the pilot. A `source` holds one action at a time, as a button does."""

    def press(self, source: object, action: str) -> None: ...

    def release(self, source: object) -> None: ...


@runtime_checkable
class Touchable(Protocol):
    """A run view with touch controls of its own, beyond its buttons."""

    def grip(self, x: float, y: float, actions: Actions) -> Grip | None: ...


@runtime_checkable
class Layered(Protocol):
    """A run view that opens pages over its own. Escape, and a phone's Back, close those before they pause."""

    def close_page(self) -> bool:
        """Answers whether one was open."""


@runtime_checkable
class Paged(Protocol):
    """A run view with a page of its own in the pause menu."""

    def pause_page(self) -> tuple[str, str, Callable[[], "Screen"]]:
        """The key of its title, its icon, and what makes it."""


class Controls(Record, frozen=True, kw_only=True):
    """A game's content/controls.toml."""

    actions: dict[str, Action]
    settings: dict[str, Setting]
    halves: dict[str, dict[str, tuple[str, ...]]] = {}  # of a shared keyboard: each one's keys by action


@dataclass(frozen=True)
class Finished:
    replay: Replay
    rank: int | None  # among the high scores, from 1
    bot: str | None
    weekly_rank: int | None = None

    @property
    def modded(self) -> bool:
        return MODS in self.replay.content


Board = tuple[str, str]  # a mode and a difficulty


class GameView(Protocol):
    theme: Theme
    seek_stride: int  # the ticks that the replay viewer may play in one frame of a long seek
    timed: bool  # a run's ticks are the player's own time, and so worth showing
    brief_modes: Sequence[str]  # too short to suspend, so they leave a suspended run alone

    @property
    def boards(self) -> Sequence[Board]:
        """Those that have high scores."""

    def board_name(self, cabinet: "Cabinet", board: Board) -> str: ...

    def standing(self, cabinet: "Cabinet") -> str:
        """The player's progress in a line, for the launcher."""

    def next_start(self, progress: Document, /, seed: int) -> Start: ...

    def title_screen(self, cabinet: "Cabinet") -> "Screen": ...

    def guide_screen(self, cabinet: "Cabinet") -> "Screen": ...

    def result_screens(
        self, cabinet: "Cabinet", finished: Finished, below: Sequence["Screen"]
    ) -> list["Screen"]:
        """The whole stack once a run is over. `below` runs from the launcher up to the run."""

    def run_view(self, cabinet: "Cabinet", run: Run, send: Send | None) -> RunView:
        """`send` is None where the player only watches."""

    def pilot(self, cabinet: "Cabinet", run: Run, view: RunView) -> Pilot: ...

    def scenes(self) -> Mapping[str, SceneSetup]: ...


@runtime_checkable
class Daily(Protocol):
    """A game view with modes that change each day, so that their boards also rank today's runs."""

    daily_modes: Sequence[str]

    def is_todays(self, start: Start) -> bool:
        """It is the very run that everyone gets today."""


@runtime_checkable
class Guarded(Protocol):
    """A game view whose progress a run with mods leaves alone, but for these keys."""

    open_to_mods: Sequence[str]


@runtime_checkable
class Modal(Protocol):
    """A game view whose modes differ in how they start, are saved and end."""

    side_modes: Sequence[str]  # each suspends in a place of its own, and so leaves the saved run alone
    stageless_modes: Sequence[str]  # how far a run of these has come means nothing to the player

    def credited(self, replay: Replay) -> Start:
        """The start that a finished run is rewarded by, which may differ in who played."""

    def start_of(self, progress: Document, /, mode: str, seed: int) -> Start: ...

    def staged(self, game: Game, scenario: Document) -> tuple[Start, Document]:
        """The start and the content that play a scenario by hand. Raises BadInput."""

    def ending(self, cabinet: "Cabinet", mode: str, won: bool, progress: int) -> str:
        """How a run came out, in a few words."""


class Playable(Game, Protocol):
    def view(self) -> GameView: ...


@dataclass(frozen=True)
class Listing:
    """A place in the launcher."""

    id: str
    folder: Path
    poster: Poster
    game: Playable
