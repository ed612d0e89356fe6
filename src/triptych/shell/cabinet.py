"""One game as installed in the shell: its texts, sounds, bindings and part of the profile."""

import secrets
import time
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from triptych.core.achievements import Achievements
from triptych.core.errors import within
from triptych.core.files import read_shipped
from triptych.core.game import Document, Start
from triptych.core.session import Session
from triptych.shell.bindings import Bindings
from triptych.shell.buttons import PADS
from triptych.shell.contract import Controls, Daily, Finished, Listing, Modal
from triptych.shell.mixer import Bank
from triptych.shell.mods.attire import Attire, attire_of
from triptych.shell.mods.shelf import Shelf
from triptych.shell.payout import paid, paid_with_mods
from triptych.shell.rankings import rank_of
from triptych.store.profile import Suspended
from triptych.ui.prompts import Cap

if TYPE_CHECKING:
    from triptych.shell.app import App


def new_run_id() -> str:
    return secrets.token_hex(8)


class Stake(NamedTuple):
    """A run in play or, with no session yet, one that is being resumed."""

    cabinet: "Cabinet"
    run: str
    mode: str
    session: Session | None = None


class Cabinet:
    def __init__(self, app: "App", listing: Listing, controls: Controls) -> None:
        self.app = app
        self.game = game = listing.game
        self.view = game.view()
        self._folder = listing.folder
        self.bank = Bank(listing.folder)
        self.bindings = Bindings(game.id, controls.actions, app.settings, controls.halves)
        self.mods = Shelf(app, game, listing.folder)
        self._unstored: dict[str, Suspended] = {}  # by slot, while they wait in the backlog

    @property
    def content(self) -> Document:
        """For a new run, with the mods that are on. It is shared, so it must not be changed."""
        return self.mods.content

    def takes_mods(self, mode: str) -> bool:
        return not (isinstance(self.view, Daily) and mode in self.view.daily_modes)

    @property
    def attire(self) -> Attire:
        """That of the run or replay being shown, or else of the mods that are on."""
        shown = self.app.shown
        return shown if shown and shown.game == self.game.id else self.mods.attire

    @property
    def looks(self) -> Document:
        return self.attire.looks

    def wear(self, content: Document) -> Attire:
        """A screen that shows a run calls this before it makes its view, and keeps the answer as `attire`."""
        self.app.shown = attire_of(self.game.id, content)
        return self.app.shown

    def text(self, key: str, /, **values: object) -> str:
        return self.app.text(f"{self.game.id}.{key}", **values)

    def text_in(self, mode: str, key: str, /, **values: object) -> str:
        """A mode may have its own words for a text, under `in.MODE`."""
        own = f"in.{mode}.{key}"
        return self.text(own if f"{self.game.id}.{own}" in self.app.texts else key, **values)

    def text_or(self, key: str, otherwise: str = "") -> str:
        """For a text that need not exist."""
        return self.app.texts.get(f"{self.game.id}.{key}", otherwise)

    def name(self, table: str, id: str, *part: str) -> str:
        """A replay may carry content that we have no text for. That goes by its id."""
        return self.app.texts.get(".".join((self.game.id, table, id, *part)), id)

    def setting(self, key: str) -> Any:
        return self.app.settings[f"{self.game.id}.{key}"]

    def prepare_sounds(self) -> None:
        self.app.mixer.speaker.prepare(self.bank.in_memory)

    def cue(self, sound: str, pan: float = 0) -> None:
        self.app.mixer.play(self.bank, sound, pan)

    def music(self, piece: str | None, danger: float = 0) -> None:
        self.app.mixer.music(self.bank, piece)
        self.app.mixer.danger = danger

    def cap(self, action: str, device: str | None = None) -> Cap:
        """On the device last used, or on one seat's: "keyboard", a half of it, or a pad."""
        if device is None:
            return self.app.cap(self.bindings.buttons(action))
        return self.app.cap(self.bindings.buttons(action, device), pad=device in PADS)

    @property
    def progress(self) -> Document:
        return self.app.profile.progress(self.game.id)

    def set_progress(self, progress: Document) -> bool:
        """Answers whether it was saved. The player is told if not."""
        before = self.progress
        with self.app.saving():
            self.app.profile.set_progress(self.game.id, self.achievements.settled(progress, before))
            self._celebrate(before)
            return True
        return False

    @cached_property
    def achievements(self) -> Achievements:
        path = self._folder / "content" / "achievements.toml"
        content = read_shipped(path) if path.exists() else {}
        with within(path):
            return Achievements(content)

    def _celebrate(self, before: Document) -> None:
        known = self.achievements.earned(before)
        self.app.fanfare.add(self, [id for id in self.achievements.earned(self.progress) if id not in known])

    @property
    def suspended(self) -> Suspended | None:
        return self._in_slot(self.game.id)

    def _in_slot(self, slot: str) -> Suspended | None:
        """As it will be once the backlog is stored."""
        saved = self._unstored.get(slot) or self.app.profile.suspended(slot)
        return None if saved and ("finish", saved.run) in self.app.backlog.waiting else saved

    def is_aside(self, mode: str) -> bool:
        return isinstance(self.view, Modal) and mode in self.view.side_modes

    def _slot(self, mode: str) -> str:
        return f"{self.game.id}_{mode}" if self.is_aside(mode) else self.game.id

    def suspended_for(self, mode: str) -> Suspended | None:
        """The saved run whose place a run of this mode would take."""
        return self._in_slot(self._slot(mode))

    def next_start(self) -> Start:
        return self.view.next_start(self.progress, secrets.randbelow(1_000_000_000))

    def suspend(self, run_id: str, session: Session) -> None:
        slot = self._slot(session.start.mode)
        saved = self._unstored[slot] = Suspended(run_id, session.run.progress, session.suspend())

        def store() -> None:
            self.app.profile.suspend(slot, saved)
            del self._unstored[slot]

        self.app.backlog.save(("suspend", slot), store)

    def finish(self, run_id: str, session: Session, bot: str | None = None) -> Finished:
        profile, replay = self.app.profile, session.replay()
        start = self.view.credited(replay) if isinstance(self.view, Modal) else replay.start
        mods = attire_of(self.game.id, session.content).mod_set
        reward = partial(paid_with_mods if mods.key else paid, self, start, replay.result)

        def store(when: float) -> None:
            before = self.progress
            profile.finish(run_id, replay, when, reward, bot, mods)
            self._celebrate(before)

        slot = self._slot(session.start.mode)
        if slot in self._unstored and self._unstored[slot].run == run_id:  # it need not take room now
            del self._unstored[slot]
            self.app.backlog.waiting.pop(("suspend", slot), None)
        if self.app.backlog.save(("finish", run_id), partial(store, time.time())):
            with self.app.saving():
                profile.back_up()
        board = (start.mode, start.difficulty)
        rank, weekly = (
            rank_of(self, run_id, board, "all", mods.key),
            rank_of(self, run_id, board, "week", mods.key),
        )
        return Finished(replay, rank, bot, weekly)
