from harness import begin_fight, frames

from triptych.shell.host import CHANNELS
from triptych.shell.scenes import tap


def heard(app):
    return [name for name, _ in app.mixer.speaker.heard]


def test_a_sound_repeats_no_faster_than_its_gap_and_on_no_more_than_its_voices(app):
    cabinet = app.cabinets["tenronis"]
    sound = cabinet.bank.sounds["missile_hit"]
    for _ in range(8):
        cabinet.cue("missile_hit")
        cabinet.cue("missile_hit")
        app.mixer.update(sound.gap + 0.001)
    assert heard(app) == ["missile_hit"] * 8
    assert len({channel for _, channel in app.mixer.speaker.heard}) == sound.voices


def test_with_every_channel_busy_only_a_sound_of_enough_priority_plays(app):
    cabinet = app.cabinets["tenronis"]
    for name in [name for name, sound in cabinet.bank.sounds.items() if sound.priority == 3][:CHANNELS]:
        cabinet.cue(name)
    cabinet.cue("move")
    cabinet.cue("overflow")
    assert heard(app)[CHANNELS:] == ["overflow"]


def test_a_bus_at_zero_is_silent(app):
    app.settings.set("effects", 0)
    app.cabinets["tenronis"].cue("move")
    app.cue("confirm")
    assert heard(app) == ["confirm"]


def test_an_action_sounds_in_its_own_frame(app):
    begin_fight(app)
    for key, sound in {
        "ArrowLeft": "move",
        "ArrowUp": "rotate",
        "KeyA": "hold",
        "Space": "hard_drop",
    }.items():
        app.mixer.speaker.heard.clear()
        tap(app, key)
        assert heard(app) == [sound]


def test_the_music_follows_the_stage_and_its_layer_the_danger(app):
    ear, run = app.mixer.speaker, begin_fight(app)
    assert (ear.piece, ear.levels[1]) == ("battle", 0)
    run.load_stage(10)
    run.state.hp = 20
    frames(app, 150)
    assert ear.piece == "boss"
    assert ear.levels[1] > 0.9 * ear.levels[0] > 0
