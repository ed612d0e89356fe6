"""The battle page, worked as a player works it."""

import random

import pytest
from harness import click, frames, reached_by_d_pad

from triptych.core.game import Start
from triptych.games.clade.rules import single
from triptych.games.clade.rules.battle.position import PLAYER
from triptych.games.clade.view.battle.coach import BASICS
from triptych.games.clade.view.battle.scenes import LESSON_KEYS, SCENES
from triptych.shell import flow
from triptych.shell.host import Pointer
from triptych.shell.scenes import FRAME, tap


def begin(app, mode="skirmish", rules="revised", bot=None):
    loadout = single.loadout("wolf", "crab")
    start = Start(mode=mode, difficulty="standard", seed=2, options=(rules,), loadout=loadout)
    flow.start_run(app.cabinets["clade"], start, bot)
    wait(app, 1)
    return app.top.view.page.director


def wait(app, seconds):
    for _ in range(round(seconds * 10)):
        app.step([], 0.1)
    app.compose(FRAME)


def sent(app):
    return [command for _, command in app.stack[2].session.replay().commands]


def heard(app):
    return {name for name, _ in app.mixer.speaker.heard}


def middle(app, key):
    app.compose(FRAME)
    rect = next(control.rect for control in app.top.ui.focus.controls if control.key == key)
    return rect.cx * app.scale, rect.cy * app.scale


def drag(app, key, to, let_go=True):
    frames(app, 1, Pointer("down", *middle(app, key)), Pointer("move", *to), *[Pointer("up", *to)] * let_go)
    app.compose(FRAME)


def words(app):
    frame = app.compose(0, with_labels=True)
    return " ".join(label.text for label in frame.world.labels + frame.menus.labels)


def test_a_plan_is_made_reordered_and_committed_with_the_mouse(app):
    orders = begin(app).orders
    for key in ("part 3", "part 1", "target 2"):
        click(app, key)
    drag(app, "beat 1", middle(app, "beat 0"), let_go=False)
    assert (orders.planner.draft.order, orders.shown.order) == ((3, 1), (1, 3))
    frames(app, 1, Pointer("up", *middle(app, "beat 0")))
    drag(app, "part 2", middle(app, "beat 0"))
    assert orders.planner.draft.order == (2, 1, 3)
    assert "link_empower" in heard(app)
    drag(app, "beat 1", (640, 200))
    click(app, "beat 0", share=0.95)
    assert orders.planner.draft.order == (3,)
    click(app, "undo")
    click(app, "commit")
    assert sent(app) == ["plan 2>2 3>2"]


def test_a_drag_that_a_pause_interrupts_changes_nothing(app):
    orders = begin(app).orders
    tap(app, "Digit2", "Digit5")
    drag(app, "beat 1", middle(app, "beat 0"), let_go=False)
    tap(app, "Escape", "Escape")
    assert orders.shown.order == orders.planner.draft.order == (1, 4)


def test_a_pad_picks_a_beat_up_moves_it_and_steps_back(app):
    orders = begin(app).orders
    for app.top.ui.focus.key in ("part 1", "part 2", "part 4", "beat 2"):
        tap(app, "PadA")
    tap(app, "PadLeft", "PadLeft")
    assert (orders.planner.draft.order, orders.picked) == ((4, 1, 2), 0)
    tap(app, "PadB", "PadB")
    assert (orders.planner.draft.order, orders.picked) == ((1, 4, 2), None)
    tap(app, "PadRT", "PadRT", "PadY")
    assert sent(app) == ["plan 1>1 4>1 2>1"]


def test_a_classic_strike_that_is_picked_up_takes_a_target_of_its_own(app):
    begin(app, rules="classic")
    tap(app, "KeyW", "Digit4", "Space", "Space")
    assert sent(app) == []
    click(app, "beat 1")
    click(app, "target 4")
    tap(app, "Space")
    assert sent(app) == ["plan 3>1 0>4 1>1 2>1 4>1"]


def test_a_refusal_says_why(app):
    begin(app)
    tap(app, "Digit1", "Digit4")
    assert "not enough energy" in words(app)
    tap(app, "Space")
    assert "need a target" in words(app)
    assert sent(app) == []


def test_hammering_commits_no_empty_plan_but_a_rest_can_be_meant(app):
    director = begin(app)
    tap(app, "Digit2")
    for _ in range(40):
        tap(app, "Space")
        wait(app, 0.2)
    assert sent(app) == ["plan 1>0"] and not director.acting
    for _ in range(2):
        wait(app, 0.6)
        tap(app, "Space")
    assert sent(app) == ["plan 1>0", "plan"]


def test_the_speed_lasts_and_keys_can_be_remapped(app):
    director = begin(app)
    app.cabinets["clade"].bindings.rebind("part_2", "KeyM")
    tap(app, "KeyF", "KeyF", "KeyF", "Digit2", "KeyM", "Space")
    wait(app, 1.3)
    assert sent(app) == ["plan 1>0"] and not director.acting
    assert app.profile.settings()["clade.battle_speed"] == 4


def test_the_page_is_the_same_whatever_the_hidden_beat_is(app):
    director = begin(app)
    bout = app.top.session.run.state.bout
    pages = set()
    for last in ((), ((4, 1),), ((1, 1),)):
        bout.enemy_plan, bout.enemy_target = (
            tuple(map(type(bout.enemy_plan[0])._make, ((4, 1), (1, 1), *last))),
            1,
        )
        director.orders.begin_round()
        pages.add(words(app) + str([control.hint for control in app.top.ui.focus.controls]))
    assert len(pages) == 1 and "Seen at momentum +2" in pages.pop()


@pytest.mark.parametrize("way", ["keys", "enter", "pointer"])
def test_whoever_follows_the_lesson_routs_the_crab(app, way):
    director = begin(app, "lesson")
    assert not {"Momentum", "Hidden", "Certain"} & set(words(app).split())
    for keys in LESSON_KEYS:
        if way == "keys":
            tap(app, *keys, "Space")
        for _ in range(8):
            if director.acting:
                break
            wait(app, 0.5)
            tap(app, "Enter") if way == "enter" else click(app, app.top.ui.focus.key)
        wait(app, 5)
    position = app.top.session.run.state.bout.position
    assert (position.winner, position.ending, position.round) == (PLAYER, "rout", len(LESSON_KEYS))
    assert heard(app) >= {"momentum_up", "block", "part_break", "skipped", "rout", "battle_won"}
    tap(app, "Space")
    wait(app, 1)
    progress = app.cabinets["clade"].progress
    assert progress["lesson_done"] and len(progress["notes_read"]) == len(BASICS)


def test_a_double_press_does_not_dismiss_the_verdict(app):
    director = begin(app, "lesson")
    for keys in LESSON_KEYS:
        tap(app, *keys, "Space")
    wait(app, 0.6)
    tap(app, "Space", "Space", "Enter")
    assert director.verdict and sent(app)[-1] != "continue"


def test_the_lesson_leads_a_stray_back_or_lets_them_go(app):
    director = begin(app, "lesson")
    tap(app, "Digit2")
    assert app.top.ui.focus.key == "remove"
    tap(app, "Space")
    assert sent(app) == []
    wait(app, 0.6)
    tap(app, "Space")
    wait(app, 5)
    assert director.advice is None and director.margin.note == "plan"
    assert "Momentum" in words(app)


def test_the_lesson_can_be_skipped(app):
    begin(app, "lesson")
    click(app, "leave")
    click(app, "clade.lesson.leave")
    assert app.top.session.start.mode == "run"


def test_a_note_is_shown_once(app):
    SCENES["battle-pack"](app)
    assert "A pack" in words(app)
    click(app, "note")
    assert "A pack" not in words(app)
    assert "battle.pack" in app.cabinets["clade"].progress["notes_read"]


def test_the_verdict_of_a_run_tells_what_follows_and_leads_back_to_the_map(app):
    SCENES["battle-verdict"](app)
    view = app.top.view
    page = view.page
    assert "evolves" in words(app)
    tap(app, "Enter")
    assert sent(app)[-1] == "continue" and view.page is not page


def test_a_watcher_sees_every_round_to_its_end(app):
    director = begin(app, bot="regular")
    rounds = []
    while not director.verdict:
        acting = director.acting
        app.step([], 0.05)
        if acting and director.acting is not acting:
            rounds.append(acting.over)
    app.compose(FRAME)
    assert len(rounds) > 1 and all(rounds)
    assert not any(control.press for control in app.top.ui.focus.controls if control.key != "pause")


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
@pytest.mark.parametrize("scene", ["battle", "battle-pack", "battle-classic", "lesson"])
def test_the_d_pad_reaches_every_control_and_each_explains_itself(app, scene, size):
    app.size = size
    SCENES[scene](app)
    focus = app.top.ui.focus
    assert reached_by_d_pad(focus) == {control.key for control in focus.controls}
    assert {control.key for control in focus.controls if not control.hint} <= {"pause"}


@pytest.mark.parametrize(
    "mode, rules", [("lesson", "revised"), ("skirmish", "revised"), ("skirmish", "classic")]
)
def test_any_jumble_of_presses_sends_only_legal_plans(app, mode, rules):
    director, luck = begin(app, mode, rules), random.Random(1)
    screen, bindings = app.top, app.cabinets["clade"].bindings
    keys = [bindings.buttons(action)[0] for action in bindings.actions] + ["ArrowLeft", "ArrowRight"]
    keys += ["Space"] * 6
    for _ in range(250):
        if director.verdict:
            break
        spots = [c.key for c in screen.ui.focus.controls if c.key not in ("pause", "leave")]
        if luck.random() < 0.3:
            drag(app, luck.choice(spots[:-6]), middle(app, luck.choice(spots[:-6])))
        tap(app, luck.choice(keys))
        app.step([], 0.5)
        app.compose(FRAME)
    assert screen.session.run.state.stats["rounds"] == len(sent(app)) > 1
