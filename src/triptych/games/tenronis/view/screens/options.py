"""The options of a run."""

from functools import partial

from triptych.core.documents import written_over
from triptych.games.tenronis.rules.terms import BAN
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.books import ledger_of, progress_of
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.sheet import Sheet
from triptych.ui import fields
from triptych.ui.widgets import ROW

_SWITCHES = ("bank_upgrades", "clear_stack", "tutorial", "original_buffs")


class OptionsScreen(Sheet):
    icon = "sliders"
    size = (620, 420)

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app, "tenronis.title_menu.options")
        self._cabinet = cabinet
        self._progress = progress_of(cabinet)
        self._bans = ["", *(BAN + buff for buff in cabinet.game.content()["buffs"])]

    @property
    def _ban(self) -> str:
        return next((option for option in self._progress.options if option in self._bans), "")

    def _keep(self) -> None:
        self._cabinet.set_progress(written_over(self._progress, self._cabinet.progress))

    def _flip(self, option: str) -> None:
        chosen = self._progress
        if option == "tutorial":
            chosen.tutorial_done = not chosen.tutorial_done
        else:
            chosen.options = sorted(set(chosen.options) ^ {option})
        self._keep()

    def _step_ban(self, by: int) -> None:
        ban = self._bans[(self._bans.index(self._ban) + by) % len(self._bans)]
        self._progress.options = sorted(set(self._progress.options) - set(self._bans) | {ban} - {""})
        self._keep()

    def draw_body(self, body: Rect) -> None:
        text, active = self._cabinet.text, ledger_of(self._cabinet).next_start(self._progress, 0).options
        count = len(_SWITCHES) + 1
        *rows, last = body.cut_top(min(body.h, count * (ROW + 8) - 8))[0].rows(
            count, 8 if body.h > 262 else 3
        )
        for option, row in zip(_SWITCHES, rows, strict=True):
            label, hint = text(f"option.{option}.name"), text(f"option.{option}.hint")
            fields.toggle(self.ui, option, row, label, option in active, partial(self._flip, option), hint)
        buff = self._ban.removeprefix(BAN)
        name = facts.name_of(self._cabinet, "buff", buff) if buff else text("option.ban.none")
        fields.choice(
            self.ui, "ban", last, text("option.ban.name"), name, self._step_ban, text("option.ban.hint")
        )
