"""Taking seats for co-op or versus."""

import secrets
from functools import partial

from msgspec import Struct, structs, to_builtins

from triptych.core.documents import convert
from triptych.core.errors import BadInput
from triptych.games.tenronis.career import rating
from triptych.games.tenronis.career.lineup import Lineup
from triptych.games.tenronis.career.seats import HALVES, KEYBOARD, LEVELS, Seat, options_for, seated
from triptych.games.tenronis.view.books import ledger_of
from triptych.games.tenronis.view.screens import seat_card
from triptych.games.tenronis.view.screens.lobby_layout import card_places, lobby_places
from triptych.games.tenronis.view.screens.naming import NamingScreen
from triptych.games.tenronis.view.seat_marks import SEAT_COLORS, draw_mark
from triptych.games.tenronis.view.sky import Stars, paint_sky
from triptych.games.tenronis.view.versus.ladder import LadderScreen
from triptych.games.tenronis.view.versus.names import SIDES, draw_badge
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.bindings import MENU_ACTIONS
from triptych.shell.buttons import PADS
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.ui import fields
from triptych.ui.focus import Control
from triptych.ui.prompts import Cap, prompt_row
from triptych.ui.widgets import ROW, panel

_CALL_SIGNS = ("Nova", "Comet", "Vega", "Orion", "Lyra", "Atlas")  # for a player with no keys to type on
_KEPT_NAMES = 12


class _Kept(Struct):
    """What the lobby remembers. It is about this machine's devices, so it lives among the settings."""

    seats: dict[str, list[str]] = {}  # by mode, as options
    difficulty: str = ""
    names: list[str] = []


class LobbyScreen(Screen):
    several_players = True

    def __init__(self, cabinet: Cabinet, mode: str) -> None:
        super().__init__(cabinet.app)
        self._cabinet, self._text, self._mode, self._coop = cabinet, cabinet.text, mode, mode == "coop"
        self._ledger = ledger_of(cabinet)
        self._stars = Stars(72)
        self._document, self._key = cabinet.progress, f"{cabinet.game.id}.lobby"
        try:
            self._kept = convert(self.app.settings.stored(self._key, {}), _Kept)
        except BadInput:
            self._kept = _Kept()
        if self._kept.difficulty not in cabinet.game.difficulties:
            self._kept.difficulty = self._ledger.read(self._document).difficulty
        seats = seated(self._kept.seats.get(mode, ())) or [Seat(KEYBOARD, "")]
        size = 4 if len(seats) == 4 and not self._coop else 2
        self.lineup = Lineup(seats, size, (KEYBOARD, *HALVES, *PADS))
        self._hand_a_lone_seat_to_whoever_came()
        self._pokes: dict[int, tuple[str, float]] = {}  # each seat's last action, and its time
        self._stood_up: set[str] = set()  # pads that gave up their seat, and now only work the menu
        self._ratings: dict[Seat, int] = {}
        self.ui.focus.key = "start"

    def _hand_a_lone_seat_to_whoever_came(self) -> None:
        app, people = self.app, self.lineup.people
        device = app.buttons.device if app.using_pad and app.buttons.device in PADS else KEYBOARD
        if len(people) == 1 and (device in PADS or self.lineup.seats[people[0]].device in PADS):
            self.lineup.give(people[0], device)

    def enter(self) -> None:
        self._document, self._ratings = self._cabinet.progress, {}
        self._cabinet.music("hangar")

    def leave(self) -> None:
        self._kept.seats[self._mode] = list(options_for(self.lineup.seats))
        stored = self.app.settings.stored(self._key, {})
        self.app.settings.set(
            self._key, (stored if isinstance(stored, dict) else {}) | to_builtins(self._kept)
        )

    @property
    def _absent(self) -> list[str]:
        return [pad for pad in PADS if pad not in self.app.buttons.pads]

    def button(self, code: str, down: bool) -> None:
        """A button that the menu or a seated player needs never joins, except a new pad's first confirm."""
        device, in_menu = self.app.buttons.device, MENU_ACTIONS.get(code)
        meanings = list(self._cabinet.bindings.meanings(code, device)) if down else []
        if device in PADS:
            knocks = not in_menu or (in_menu == "confirm" and device not in self._stood_up)
        else:
            device = next((half for half, _ in meanings if half in HALVES), KEYBOARD)
            tried_out = any(
                each == KEYBOARD and self.lineup.seat_of(each) is not None for each, _ in meanings
            )
            knocks = device in HALVES and not in_menu and not tried_out
        if (
            down
            and knocks
            and self.lineup.seat_of(device) is None
            and self._join(device, quietly=bool(in_menu))
        ):
            return
        for each, action in meanings:
            if (seat := self.lineup.seat_of(each)) is not None:
                self._pokes[seat] = action, self.app.time
                break
        if down and code == "PadStart":
            self._start()
        else:
            super().button(code, down)

    def _join(self, device: str, quietly: bool) -> bool:
        seat = self.lineup.join(device, self._absent)
        if seat is not None:
            self._pokes[seat] = "join", self.app.time
            self._cabinet.cue("link_call")
        elif not quietly and self.lineup.seat_of(KEYBOARD) is None:
            self.app.cue("denied")
            self.app.toast.show(self._text("lobby.full"))
        return seat is not None

    def _change_device(self, n: int, by: int) -> None:
        device = self.lineup.seats[n].device
        present = [each for each in (KEYBOARD, *HALVES, *PADS) if each == device or each not in self._absent]
        choices = self.lineup.choices(n, present)
        self._stood_up.add(device)
        self.lineup.give(n, choices[(choices.index(device) + by) % len(choices)])
        self._pokes[n] = "join", self.app.time

    def _change_level(self, n: int, by: int) -> None:
        seat = self.lineup.seats[n]
        self.lineup.seats[n] = seat._replace(name=LEVELS[(LEVELS.index(seat.name) + by) % len(LEVELS)])

    def _change_option(self, by: int) -> None:
        if self._coop:
            names = self._cabinet.game.difficulties
            self._kept.difficulty = names[(names.index(self._kept.difficulty) + by) % len(names)]
        else:
            self.lineup.resize(2 if len(self.lineup.seats) == 4 else 4)

    def _rating(self, seat: Seat) -> int:
        if seat not in self._ratings:
            self._ratings[seat] = rating.of(self._document, seat, self._ledger.scale)
        return self._ratings[seat]

    def _ask_name(self, n: int) -> None:
        def rename(name: str) -> None:
            self.lineup.rename(n, name)
            self._kept.names = list(dict.fromkeys([self.lineup.seats[n].name, *self._kept.names]))[
                :_KEPT_NAMES
            ]

        names = (*self._kept.names, *rating.names(self._document), *_CALL_SIGNS)
        known = {name: None if self._coop else self._rating(Seat(KEYBOARD, name)) for name in names}
        taken = self.lineup.others_names(n)
        self.app.push(NamingScreen(self._cabinet, self.lineup.seats[n].name, known, taken, rename))

    def _start(self) -> None:
        seats, seed = self.lineup.seats, secrets.randbelow(1_000_000_000)
        start = self._ledger.next_start(self._ledger.read(self._document), seed, self._mode)
        start = structs.replace(
            start,
            difficulty=self._kept.difficulty if self._coop else start.difficulty,
            options=(*start.options, *["two_a_side"] * (len(seats) == 4), *options_for(seats)),
        )
        # With no person in it, it is a bot's run, and earns nothing.
        flow.start_run(self._cabinet, start, None if self.lineup.people else seats[0].name)

    def draw_world(self, frame: Frame) -> None:
        canvas, sky = frame.world, "carrier" if self._coop else "dreadnought"
        frame.backdrop(("tenronis lobby", sky), lambda sheet: paint_sky(sheet, sheet.bounds, sky))
        cards = lobby_places(canvas.bounds, len(self.lineup.seats)).cards
        self._stars.draw(canvas, canvas.bounds, self.app.time * 20, hidden=cards)

    def draw_menus(self, frame: Frame) -> None:
        canvas, ui, text, theme, seats = frame.menus, self.ui, self._text, self.app.theme, self.lineup.seats
        places = lobby_places(canvas.bounds, len(seats))
        title, size = places.title, min(40, places.title.h * 0.66)
        named = title.w > 250
        ladder, title = title.cut_right(0 if self._coop else 130 if named else ROW, 8)
        canvas.text(text(f"lobby.{self._mode}"), title.x, title.cy, size, theme.text, "display", fit=title.w)
        for n, rect in enumerate(places.cards):
            self._draw_card(canvas, n, rect)
        canvas.layer()
        seat_card.draw_emblem(canvas, *places.emblem, self._coop, self.app.time)
        if self._coop:
            chosen = f"difficulty.{self._kept.difficulty}"
            label, value, hint = text("title_menu.difficulty"), text(f"{chosen}.name"), text(f"{chosen}.hint")
        else:
            label, value = text("lobby.format"), text("lobby.sides", n=len(seats) // 2)
            hint = text("lobby.format_hint")
        fields.stepper(ui, "option", places.option, f"{label} · {value}", self._change_option, hint)
        label, hint = text("lobby.start" if self.lineup.people else "lobby.watch"), text("lobby.start_hint")
        ui.button("start", places.start, label, self._start, icon="rocket", primary=True, hint=hint)
        if not self._coop:
            place, name = ladder.centred(ladder.w, ROW), text("versus.ladder.title")
            ui.button(
                "ladder",
                place,
                name * named,
                lambda: self.app.push(LadderScreen(self._cabinet)),
                icon="podium",
                hint=name,
            )
        ui.button("back", places.back, "", self.back, icon="left")
        if places.help:
            canvas.paragraph(ui.hint, places.help, 15, theme.muted, align="centre")
        self._draw_invitation(canvas, places.invitation)

    def _draw_invitation(self, canvas: Canvas, rect: Rect) -> None:
        lineup, cap = self.lineup, self._cabinet.cap
        if self.app.using_touch or len(lineup.people) == len(lineup.seats):
            return
        ways: list[tuple[list[Cap], str]] = [([], self._text("lobby.join"))] * (rect.w > 450)
        for half in HALVES:
            if lineup.seat_of(half) is None:
                ways.append(([cap("cw", half)], self._text(f"half.{half}")))
        ways.append(([self.app.cap(["PadX"], pad=True)], self._text("lobby.device.pad", n="").strip()))
        prompt_row(canvas, self.app.theme, rect, ways, self.app.theme.gold)

    def _side(self, n: int) -> int:
        return 2 * n // len(self.lineup.seats)

    def _color(self, n: int) -> Color:
        return SEAT_COLORS[n] if self._coop else SIDES[self._side(n)]

    def _device_name(self, device: str) -> str:
        if device in PADS:
            return self._text("lobby.device.pad", n=PADS.index(device) + 1)
        return self._text(f"half.{device}" if device in HALVES else f"lobby.device.{device}")

    def _draw_card(self, canvas: Canvas, n: int, rect: Rect) -> None:
        ui, text, theme, seat = self.ui, self._text, self.app.theme, self.lineup.seats[n]
        places = card_places(rect, seat_card.KEY_ROW * seat_card.key_rows(self._coop))
        panel(canvas, rect, theme, self._color(n))
        self._draw_portrait(canvas, n, places.portrait)
        device, change = self._device_name(seat.device), partial(self._change_device, n)
        fields.stepper(ui, f"device/{n}", places.device, device, change, text("lobby.device_hint"))
        if seat.is_bot:
            level, change = text(f"lobby.level.{seat.name}"), partial(self._change_level, n)
            fields.stepper(ui, f"who/{n}", places.who, level, change, text("lobby.level_hint"))
        else:
            control = Control(
                f"who/{n}", places.who, partial(self._ask_name, n), hint=text("lobby.name_hint")
            )
            ui.surface(places.who, ui.add(control))
            room = places.who.inset(32, 0)
            name = canvas.shortened(seat.name, room.w, 11)
            canvas.text(name, room.cx, room.cy, 20, self._color(n), "bold", "centre", fit=room.w)
            canvas.icon("quill", room.right + 13, room.cy, 18, theme.muted)
        if seat.is_bot or (self.app.using_touch and seat.device == KEYBOARD):
            note = text(f"lobby.manner.{seat.name}" if seat.is_bot else "lobby.by_touch")
            canvas.paragraph(note, places.keys.inset(2, 4), 14, theme.muted, align="centre")
        else:
            seat_card.draw_keys(canvas, self._cabinet, places.keys, seat.device, self._coop)

    def _draw_portrait(self, canvas: Canvas, n: int, rect: Rect) -> None:
        seat, time, theme = self.lineup.seats[n], self.app.time, self.app.theme
        absent, (action, at) = seat.device in self._absent, self._pokes.get(n, ("", -9.0))
        seat_card.draw_stage(canvas, rect, self._color(n))
        noted = absent or not self._coop
        room = rect.cut_bottom(20 * noted)[1]
        if seat.is_bot:
            seat_card.draw_bot(canvas, room, seat.name, time + n)
        else:
            seat_card.draw_mascot(canvas, room, n, self._side(n), time, (action, time - at), absent)
        if self._coop:
            draw_mark(canvas, n, rect.x + 19, rect.y + 19, 24)
        else:
            draw_badge(canvas, rect.x + 19, rect.y + 19, 24, n, self._side(n))
        if noted:
            note = self._text("lobby.absent") if absent else self._text("lobby.rating", n=self._rating(seat))
            plate = Rect.around(rect.cx, rect.bottom - 13, min(rect.w - 12, 124), 22)
            canvas.box(plate, 0x04101FE8, radius=-6)
            ink = theme.danger if absent else theme.gold
            canvas.text(note, plate.cx, plate.cy, 14, ink, "display", "centre", fit=plate.w - 10)
