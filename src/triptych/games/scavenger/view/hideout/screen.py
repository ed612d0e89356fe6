"""The home screen: walking about the room, and using what is in it."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

from triptych.games.scavenger.view.hideout import company, slips
from triptych.games.scavenger.view.hideout.arrival import ParcelArrival
from triptych.games.scavenger.view.hideout.city import MapScreen
from triptych.games.scavenger.view.hideout.den import Decor, Den
from triptych.games.scavenger.view.hideout.menu import HideoutMenu
from triptych.games.scavenger.view.hideout.plan import EARSHOT, STATIONS, Station, gap, within_reach
from triptych.games.scavenger.view.hideout.standing import keep_revealed, read_standing
from triptych.games.scavenger.view.hideout.walking import Potterer
from triptych.games.scavenger.view.journal.look import THEME
from triptych.games.scavenger.view.joystick import Joystick
from triptych.games.scavenger.view.screens.books import ledger_of
from triptych.games.scavenger.view.screens.guide import GuideScreen
from triptych.games.scavenger.view.screens.parcel import ParcelScreen
from triptych.games.scavenger.view.screens.radio import RadioScreen
from triptych.games.scavenger.view.screens.sewing import SewingScreen
from triptych.games.scavenger.view.screens.shelf import ShelfScreen
from triptych.games.scavenger.view.screens.wardrobe import WardrobeScreen
from triptych.games.scavenger.view.screens.workbench import WorkbenchScreen
from triptych.games.scavenger.view.steering import steering
from triptych.gfx.frame import Frame
from triptych.gfx.motion import clamp, ease_out
from triptych.shell import flow
from triptych.shell.bindings import MENU_ACTIONS, PAUSE
from triptych.shell.cabinet import Cabinet
from triptych.shell.fingers import Grip
from triptych.shell.screen import Screen
from triptych.ui.prompts import Cap

_SCREENS: dict[str, Callable[[Cabinet], Screen]] = {
    "sewing": SewingScreen,
    "workbench": WorkbenchScreen,
    "shelf": ShelfScreen,
    "parcel": ParcelScreen,
    "radio": RadioScreen,
    "wardrobe": WardrobeScreen,
    "guide": GuideScreen,
    "exit": MapScreen,
}
_LONG_AGO = 60.0  # seconds
_SETTLE = 0.5  # seconds for the light to change as a page opens or closes
_BETWEEN_UNVEILINGS = 2.4  # seconds, in which to read what the last one is for
_LEAN = 2.5  # metres; any more would lose the player


class HideoutScreen(Screen):
    theme = THEME

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app)
        self.ui.focus.sticky = False
        self.den = Den()
        self.joystick = Joystick(cabinet.app)
        self._cabinet = cabinet
        self._labelled: tuple[Station | None, float] = (None, 0)  # and since when
        self._left_at = self.app.time
        self.speech: company.Speech | None = None
        self._chats: Counter[str] = Counter()
        self._has_walked = False
        self._read_profile()

    def _read_profile(self) -> None:
        standing = self.standing = read_standing(self._cabinet)
        den, career = self.den, standing.progress
        den.house(career.character, career.characters, career.found)
        den.outfit = ledger_of(self._cabinet).upgrades.outfit(career)
        den.decor = Decor(career.radio.repairs, frozenset(id for id, count in career.clears.items() if count))
        den.calling = standing.calling
        den.unveiled = dict.fromkeys(standing.revealed, _LONG_AGO) | den.unveiled
        if standing.progress.parcel_arrived and den.parcel_age is None:
            den.parcel_age = _LONG_AGO

    def enter(self) -> None:
        cabinet = self._cabinet
        self._read_profile()
        self.ui.focus.key, self._has_walked = None, False
        if not self.standing.progress.opening_done:
            self._play_opening()
            return
        cabinet.music("hideout")
        cabinet.prepare_sounds()
        if self.standing.parcel_due and self.den.parcel_age is None:  # once, even if saving it failed
            self.app.push(ParcelArrival(cabinet, self.den))

    def _play_opening(self) -> None:
        if self._cabinet.suspended:
            flow.resume_run(self._cabinet)
        else:
            flow.start_run(self._cabinet, self._cabinet.next_start())

    def leave(self) -> None:
        self.den.player.pace = 0
        self.speech = None
        self._left_at = self.app.time

    def open(self, station: str) -> None:
        if station in self.standing.open:
            self.app.push(_SCREENS[station](self._cabinet))
        else:
            self.app.cue("denied")

    def talk(self, character: str) -> None:
        line = company.line_of(character, self.standing.fragments, self._chats[character])
        self._chats[character] += 1
        self.speech = company.Speech(character, line, self.app.time)
        self._cabinet.cue("chat")

    def _listener(self) -> Potterer | None:
        """The friend within earshot, unless a station is nearer."""
        player = self.den.player
        apart = {friend: math.dist((friend.x, friend.y), (player.x, player.y)) for friend in self.den.friends}
        station = within_reach(player.x, player.y)
        limit = min(EARSHOT, gap(station.footprint, player.x, player.y) + 0.3) if station else EARSHOT
        return min((friend for friend in apart if apart[friend] < limit), key=apart.__getitem__, default=None)

    def _open_menu(self) -> None:
        self._cabinet.cue("page")
        self.app.push(HideoutMenu(self._cabinet, self.standing, self.open))

    def button(self, code: str, down: bool) -> None:
        if not down:
            return
        action, player = self._cabinet.bindings.action(code), self.den.player
        if action == "use" and (friend := self._listener()):
            self.talk(friend.character)
        elif action == "use" and (station := within_reach(player.x, player.y)):
            self.open(station.id)
        elif action is None and (code in PAUSE or MENU_ACTIONS.get(code) in ("back", "next")):
            self._open_menu()

    def grip(self, x: float, y: float) -> Grip | None:
        return self.joystick.take(x, y)

    def update(self, dt: float) -> None:
        den, player = self.den, self.den.player
        steps = player.stride // math.pi
        self.joystick.update(dt)
        on_screen = den.lens(self.app.bounds).at(player.x, player.y)
        player.walk(*steering(self._cabinet, self.joystick, on_screen), dt)
        if player.stride // math.pi > steps:
            self._cabinet.cue("step")
        self._unveil_next()
        if self.speech and self.app.time > self.speech.began + company.SECONDS:
            self.speech = None
        if player.pace > 0.2:
            den.watching, self._has_walked = None, True
            if not self._listener():
                self.speech = None
            if self.ui.focus.key not in slips.STOCK:
                self.ui.focus.key = None  # a pointer that rests or steers must not keep a label up
        den.lean_in(0, dt)
        den.update(dt)

    def _unveil_next(self) -> None:
        den, standing = self.den, self.standing
        if self.age < _SETTLE or min(den.unveiled.values(), default=math.inf) < _BETWEEN_UNVEILINGS:
            return
        if station := next((id for id in STATIONS if id in standing.open and id not in den.unveiled), None):
            den.unveiled[station] = 0
            den.watching = STATIONS[station].footprint.cx, STATIONS[station].footprint.cy
            self._cabinet.cue("unlock")
            keep_revealed(self._cabinet, den.unveiled)
        else:
            den.watching = self._towards_advice()

    def _towards_advice(self) -> tuple[float, float] | None:
        """Until the player sets off, a narrow screen leans to show the station that the advice names."""
        player, advice = self.den.player, self.standing.advice
        if self._has_walked or not advice:
            return None
        return player.x + clamp(
            (STATIONS[advice.station].footprint.cx - player.x) / 2, -_LEAN, _LEAN
        ), player.y

    def draw_world(self, frame: Frame) -> None:
        app = self.app
        frame.post.bloom = 0.6
        # Dimmed under a page, the room is a still picture, which leaves the frame's time to the page.
        if app.top.dims_to < 1 and app.top is not self and app.time > self._left_at + _SETTLE:
            frame.backdrop(("hideout", self._left_at), partial(self.den.paint_still, app.time))
        else:
            self.den.draw(frame, app.time, app.quality)

    def draw_menus(self, frame: Frame) -> None:
        app, canvas, standing = self.app, frame.menus, self.standing
        self._draw_stations()
        self._draw_company()
        slips.draw_stock(self.ui, self._cabinet, standing.progress.stock)
        if advice := standing.advice:
            words = self._cabinet.text(f"hideout.advice.{advice.kind}", **advice.values)
            slips.draw_advice(canvas, words, "signal" if advice.kind == "errand" else "down")
        corner = slips.menu_corner(canvas.bounds)
        label = app.text("menu.menu") if corner.w > 100 else ""
        self.ui.button("menu", corner, label, self._open_menu, icon="sliders")
        self.joystick.draw(canvas)
        self.ui.tooltip()

    @property
    def _cap(self) -> Cap:
        """What a label asks the player to press."""
        if self.app.using_touch:
            return Cap(self._cabinet.text("hideout.tap"), pad=False)
        return self._cabinet.cap("use")

    def _draw_company(self) -> None:
        """Only one paper is up at a time: a station's label, what a friend says, or the offer to talk."""
        ui, text, player, speech = self.ui, self._cabinet.text, self.den.player, self.speech
        lens, listener = self.den.lens(ui.canvas.bounds), self._listener()
        for friend in self.den.friends:
            id, outline = friend.character, company.outline(lens, friend.x, friend.y)
            below, talk = player.y < friend.y - 0.3, partial(self.talk, friend.character)
            ui.explain(id, outline, "", talk)
            if speech and speech.character == id:
                age = self.app.time - speech.began
                company.draw_speech(ui.canvas, outline, below, id, text(speech.line), age)
            elif friend is listener and not speech and not self._labelled[0]:
                name = self._cabinet.name("character", id, "name")
                slips.draw_label(ui, outline, below, name, text("hideout.chat.talk"), self._cap, talk)

    def _draw_stations(self) -> None:
        ui, standing, player, time = self.ui, self.standing, self.den.player, self.app.time
        lens = self.den.lens(ui.canvas.bounds)
        near = None if self._listener() else within_reach(player.x, player.y)
        hovered = self._labelled[0] if ui.focus.key == "label" else STATIONS.get(ui.focus.key or "")
        new = (STATIONS[id] for id, age in self.den.unveiled.items() if age < _BETWEEN_UNVEILINGS)
        labelled = None if self.speech else hovered or near or next(new, None)
        advised = standing.advice and standing.advice.station
        if labelled is not self._labelled[0]:
            self._labelled = (labelled, time)
        for id, station in STATIONS.items():
            outline = slips.outline(lens, station)
            ui.explain(id, outline, "", partial(self.open, id))
            marked = id == advised or id in standing.affordable
            if marked and id in self.den.unveiled and station is not labelled:
                slips.draw_marker(ui.canvas, outline, time, id == advised)
        if labelled is None:
            return
        id, text, is_open = labelled.id, self._cabinet.text, labelled.id in standing.open
        name = text(f"hideout.station.{id}.name" if is_open else "hideout.covered")
        note = text(f"hideout.station.{id}.{'use' if is_open else 'locked'}")
        cap = self._cap if is_open and (labelled is near or self.app.using_touch) else None
        shown = ease_out((time - self._labelled[1]) / 0.2 + 0.2)
        with ui.canvas.group(shown, dy=round(10 * (1 - shown))):
            press = partial(self.open, id) if is_open else None
            behind = (
                labelled is near and player.y < labelled.footprint.y
            )  # a label above would hide the player
            slips.draw_label(ui, slips.outline(lens, labelled), behind, name, note, cap, press)
