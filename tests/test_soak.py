"""A few seeded rounds of the soak, and proof that it notices what it looks for."""

import sys
from contextlib import closing, suppress
from unittest import mock

import pytest

from tools.soak import gauges
from tools.soak.rig import NullRig
from tools.soak.rounds import EVENING, Round, Soak
from triptych.gfx.rect import Rect
from triptych.shell.host import Button, Pointer
from triptych.shell.scenes import stage_scene
from triptych.shell.screen import Screen
from triptych.shell.screens.launcher import open_launcher

ROUNDS = [
    Round("settings", 1, 30, "pad"),
    Round("tenronis-continue", 2, 50, "touch"),
    Round("scavenger-pause", 3, 30, "keyboard"),
    Round("clade-title", 4, 30, "mouse"),
    Round(EVENING, 5, 40, "pad"),
]


@pytest.fixture
def soak(tmp_path):
    with closing(NullRig(tmp_path / "first", renders=False)) as rig:
        yield Soak(rig, tmp_path)


def test_random_input_meets_no_error_and_no_dead_end(soak):
    for round in ROUNDS:
        fault = soak.play(round)
        assert fault is None, f"--round {round}\n{fault.story}"
    assert soak.events > soak.frames.total() == sum(round.frames for round in ROUNDS)
    assert soak.left


def test_a_round_played_again_leaves_nothing_more_behind(tmp_path):
    with closing(NullRig(tmp_path / "first")) as rig:
        soak, held = Soak(rig, tmp_path), []
        for _ in range(2):
            assert soak.play(Round("tenronis-continue", 6, 25, "keyboard")) is None
            soak.rest()
            held.append(gauges.read(rig)[0])
    assert 0 < held[1].gl_objects <= held[0].gl_objects
    assert held[1].screens <= held[0].screens


class Trap(Screen):
    def back(self):
        pass


class Faulty(Screen):
    def update(self, dt):
        raise ZeroDivisionError


@pytest.mark.parametrize(("screen", "story"), [(Trap, "No way out by pad"), (Faulty, "ZeroDivisionError")])
def test_a_dead_end_and_an_error_are_faults(soak, screen, story):
    soak.scenes["bad"] = lambda app: app.push(screen(app))
    assert story in soak.play(Round("bad", 1, 3, "pad")).story


class Guarded(Screen):
    def back(self):
        if self.age > 5:
            super().back()


def test_quick_frames_do_not_use_up_the_moves_on_a_screen_that_waits(soak, monkeypatch):
    frame = soak.rig._frame
    monkeypatch.setattr(soak.rig, "_frame", lambda events, seconds: frame(events, 1 / 60))
    soak.scenes["guarded"] = lambda app: app.push(Guarded(app))
    assert soak.play(Round("guarded", 1, 0, "keyboard")) is None


class Stuck(Screen):
    def update(self, dt):
        while True:
            with suppress(Exception):
                sum(range(1000))


@pytest.mark.skipif(sys.platform == "win32", reason="there is no timer of CPU time")
def test_a_frame_that_never_ends_is_a_fault_though_it_swallows_errors(soak):
    def get_stuck(app):
        app.push(Stuck(app))
        soak.rig.watchdog.seconds = 0.05

    soak.scenes["stuck"] = get_stuck
    assert "Hang: over 0.05 s" in soak.play(Round("stuck", 1, 3, "pad")).story


def test_every_frame_of_a_round_starts_the_watchdog_afresh(soak):
    with mock.patch("tools.watchdog._set_timer") as set_timer:
        assert soak.play(Round("settings", 1, 12, "pad")) is None
    *armed, last = (call.args[0] for call in set_timer.call_args_list)
    assert len(armed) > 12 and set(armed) == {soak.rig.watchdog.seconds} and last == 0


def test_every_answer_to_the_staged_crash_notice_leaves_the_launcher_standing(soak):
    app = soak.rig.app
    for n in range(2):
        open_launcher(app)
        stage_scene(app, soak.scenes["crash-again"])
        app.top.age = 1
        app.top.answer(app.top._choices[n])
        assert len(app.stack) == 1


def test_only_a_gauge_that_stays_higher_has_grown():
    pairs = [(200, 40), (204, 40), (260, 41), (203, 42), (205, 43), (260, 44)]
    readings = [gauges.Reading(megabytes, 1000, gl_objects, 1, 3) for megabytes, gl_objects in pairs]
    assert gauges.grown(readings) == ["gl_objects"]


def test_a_ware_of_the_tab_just_left_cannot_be_chosen(soak):
    app = soak.rig.app
    stage_scene(app, soak.scenes["tenronis-hangar-skins"])
    last = next(each for each in app.top.ui.focus.controls if each.key == app.top._wares[-1].id)
    x, y = last.rect.cx * app.scale, last.rect.cy * app.scale
    app.step([Button("KeyE", True), Pointer("down", x, y), Pointer("up", x, y)], 0.01)
    assert (app.top._tab, app.top._ware) == ("music", app.top._wares[-1])


def test_a_press_meets_the_controls_that_the_press_before_it_in_the_frame_has_left(soak):
    class Shrinking(Screen):
        items = ["first", "second"]

        def draw_menus(self, frame):
            if self.items:
                self.ui.button("take", Rect(0, 0, 200, 50), "Take", self.items.pop)

    app = soak.rig.app
    app.push(Shrinking(app))
    app.step([Button("Enter", down) for _ in range(3) for down in (True, False)], 0.01)
    assert app.top.items == []


def test_entering_and_leaving_a_game_release_the_pictures(tmp_path):
    with closing(NullRig(tmp_path, renders=True)) as rig:
        app = rig.app
        open_launcher(app)
        app.settings.assume("quality", "high")
        for move in (lambda: app.push(Screen(app)), app.pop):
            rig.frame([], 1 / 60)
            pictures = {handle for handle, _ in app._renderer._resources._targets.values()}
            assert len(pictures) > 3 and pictures <= app._renderer._device.live
            move()
            assert pictures.isdisjoint(app._renderer._device.live)
