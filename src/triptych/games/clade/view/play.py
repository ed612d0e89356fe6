"""A run on screen: the map or the battle, whichever the rules are at."""

from collections.abc import Sequence
from typing import Protocol, cast

from triptych.games.clade.rules import events
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.view import look
from triptych.games.clade.view.battle.view import BattleView
from triptych.games.clade.view.map.view import MapView
from triptych.gfx.effects import Effects
from triptych.gfx.frame import Frame
from triptych.gfx.motion import ease_out
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.ui.widgets import Ui

_TURN_SECONDS = 0.35


class Page(Protocol):
    @property
    def busy(self) -> bool:
        """It is still acting something out."""

    def intercept(self, code: str) -> bool: ...

    def close_page(self) -> bool: ...

    def show(self, happened: Sequence[events.Event]) -> None: ...

    def update(self, dt: float) -> None: ...

    def draw(self, frame: Frame, ui: Ui, area: Rect, covered: bool) -> None: ...

    def corner(self, area: Rect) -> Rect: ...


class Play:
    choosing = True
    urgent = False

    def __init__(self, cabinet: Cabinet, run: CladeRun, send: Send | None) -> None:
        self.fx = Effects()
        self._cabinet = cabinet
        self._run = run
        self._send = send
        self._map = MapView(cabinet, run, send, self.fx) if run.state.species else None
        self.page: Page = self._map if self._map and not run.state.bout else self._battle()
        self._age = _TURN_SECONDS

    def _battle(self) -> BattleView:
        return BattleView(self._cabinet, self._run, self._send, self.fx)

    @property
    def ended(self) -> bool:
        return self._run.over and not self.page.busy

    def intercept(self, code: str) -> bool:
        return self.page.intercept(code)

    def close_page(self) -> bool:
        return self.page.close_page()

    def show(self, happened: Sequence[object], /) -> None:
        if self._map and (self.page is self._map) == bool(self._run.state.bout):
            self.page = self._battle() if self._run.state.bout else self._map
            self._age = 0
            self.fx.clear()
            self._cabinet.cue("page")
        if happened:
            self.page.show(cast(Sequence[events.Event], happened))

    def update(self, dt: float) -> None:
        self._age += dt
        self.fx.update(dt)
        self.page.update(dt)

    def draw(self, frame: Frame, ui: Ui, area: Rect, between: float, covered: bool) -> None:
        self.page.draw(frame, ui, area, covered)
        settings = self._cabinet.app.settings
        self.fx.apply(frame.post, settings.share("shake"), settings["flashes"])
        frame.post.bloom, frame.shade = 0, look.SHADOW
        frame.post.brightness *= 0.4 + 0.6 * ease_out(self._age / _TURN_SECONDS)

    def corner(self, area: Rect) -> Rect:
        return self.page.corner(area)

    def heart(self, area: Rect) -> Rect:
        return area


class NoPilot:
    """Every command comes from a control on the page."""

    def press(self, action: str) -> Sequence[str]:
        return ()

    def release(self, action: str) -> None:
        pass

    def tick(self, real_ticks: float) -> Sequence[str]:
        return ()
