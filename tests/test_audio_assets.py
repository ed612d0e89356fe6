"""Measures the committed audio as a player's machine decodes it."""

import itertools
import tomllib
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

RATE = 44_100
PACKAGE = Path(__file__).parents[1] / "src" / "triptych"
MANIFESTS = {
    path.parents[1]: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(PACKAGE.glob("**/content/sounds.toml"))
}
TENRONIS = PACKAGE / "games" / "tenronis"
SCAVENGER = PACKAGE / "games" / "scavenger"
CLADE = PACKAGE / "games" / "clade"
BUS_VOLUMES = {"music": 0.5, "effects": 0.75, "ui": 0.55}
JINGLES = {"stage_clear", "victory", "defeat", "battle_won", "battle_lost", "fossil", "extinct"}


def file_of(owner, name):
    return owner / "assets" / "audio" / f"{name}.ogg"


def entries(table):
    return {
        file_of(owner, name): entry
        for owner, manifest in MANIFESTS.items()
        for name, entry in manifest[table].items()
    }


SOUNDS = entries("sounds")
PIECES = entries("music")
LAYERS = {piece: piece.with_stem(entry["layer"]) for piece, entry in PIECES.items() if "layer" in entry}
AMBIENCES = {piece.with_stem(entry["ambience"]) for piece, entry in PIECES.items() if "ambience" in entry}
LOOPS = {*PIECES, *LAYERS.values(), *AMBIENCES}
FILES = {*SOUNDS, *LOOPS}

# Relic Scavenger's sounds that repeat all through a fight, and those that tell of danger.
ROUTINE = {
    *(file_of(SCAVENGER, f"xp_{rung}") for rung in range(1, 7)),
    *(file_of(SCAVENGER, f"break_{material}") for material in ("cotton", "plastic", "gear", "battery")),
    *(file_of(SCAVENGER, name) for name in ("pin", "yoyo", "match_throw", "match_blast", "torch", "whip")),
    *(file_of(SCAVENGER, name) for name in ("zap", "tack", "music_box", "marble", "plane")),
    *(file_of(SCAVENGER, name) for name in ("hit", "step", "material")),
}
WARNINGS = {
    *(file_of(SCAVENGER, f"boss_{move}") for move in ("roar", "warn", "slam", "jet", "bubbles", "dash")),
    *(file_of(SCAVENGER, name) for name in ("enemy_shot", "clock_ring", "toast_pop", "plaster", "elite")),
    *(file_of(SCAVENGER, name) for name in ("hurt", "shield_break", "low_hp")),
    *(file_of(SCAVENGER, name) for name in ("fuse", "beam_warn", "leap", "blink")),
    *(file_of(SCAVENGER, name) for name in ("traffic_warn", "traffic", "train_warn", "train", "lightning")),
    *(file_of(SCAVENGER, name) for name in ("frost", "topple", "gas", "shock", "cans", "warp", "blot")),
}
# The music of Relic Scavenger's city, which has a size of its own to keep to.
BUILDINGS = [
    file_of(SCAVENGER, f"battle_{place}") for place in ("store", "street", "library", "hospital", "abyss")
]
CITY_MUSIC = {*BUILDINGS, *(LAYERS[piece] for piece in BUILDINGS), file_of(SCAVENGER, "radio")}

# What can sound in one beat of Clade's battle, together with a change of momentum.
BEATS = {
    *(file_of(CLADE, name) for name in ("strike", "strike_heavy", "block", "brace", "display", "skipped")),
    *(
        file_of(CLADE, name)
        for name in ("part_break", "energy", "grab", "drain", "thorns", "venom", "regrow")
    ),
}
MOMENTUM = {file_of(CLADE, "momentum_up"), file_of(CLADE, "momentum_down")}


def each(paths):
    return pytest.mark.parametrize(
        "path", sorted(paths), ids=lambda path: f"{path.parents[2].name}/{path.stem}"
    )


@cache
def decode(path):
    return soundfile.read(path, dtype="float32", always_2d=True)[0]


@pytest.fixture(scope="module", autouse=True)
def _free_decoded_audio():
    yield
    decode.cache_clear()


def rms_db(audio):
    return 10 * np.log10(np.mean(np.square(audio), dtype=np.float64) + 1e-20)


def loudest_db(path):
    """The RMS level of a sound's loudest 200 ms."""
    window = RATE // 5
    energy = np.cumsum(np.pad(np.square(decode(path)).mean(axis=1), window), dtype=np.float64)
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def level_in_game(path):
    entry = SOUNDS[path]
    return loudest_db(path) + 20 * np.log10(entry["gain"] * BUS_VOLUMES[entry["bus"]])


def share_above(path, hertz):
    """The share of a sound's energy that lies above a frequency."""
    audio = decode(path)[:, 0]
    power = np.abs(np.fft.rfft(audio)) ** 2
    return power[np.fft.rfftfreq(len(audio), 1 / RATE) > hertz].sum() / power.sum()


def spectrum(path, moment, seconds):
    """The magnitude at each whole hertz of a stretch of a file."""
    stretch = decode(path)[round(moment * RATE) :][: round(seconds * RATE)].mean(axis=1)
    return np.abs(np.fft.rfft(stretch * np.hanning(len(stretch)), RATE))


def test_the_manifests_and_the_files_match():
    assert SOUNDS and PIECES
    assert set(PACKAGE.glob("**/assets/audio/*.ogg")) == FILES


def test_each_game_and_the_shell_stay_within_their_size():
    for owner in MANIFESTS:
        size = sum(path.stat().st_size for path in FILES - CITY_MUSIC if path.parents[2] == owner)
        assert size < (8_000_000 if owner == CLADE else 9_000_000), owner.name


def test_manifest_entries_are_well_formed():
    for path, entry in SOUNDS.items():
        assert set(entry) == {"bus", "priority", "gain", "gap", "voices"}, path
        assert entry["bus"] in ("effects", "ui") and entry["priority"] in (1, 2, 3, 4), path
        assert 0 < entry["gain"] <= 1 and entry["gap"] > 0 and entry["voices"] >= 1, path
    for path, entry in PIECES.items():
        assert set(entry) <= {"layer", "ambience", "seconds", "phrases"}, path
        if "seconds" in entry:
            assert entry["seconds"] == pytest.approx(soundfile.info(path).duration, abs=1e-3), path


@each(FILES)
def test_format_and_headroom(path):
    info = soundfile.info(path)
    assert (info.subtype, info.samplerate) == ("VORBIS", RATE)
    assert info.channels == (2 if path in LOOPS or path.stem in JINGLES else 1)
    assert np.abs(decode(path)).max() < 10 ** (-1 / 20)


@each(SOUNDS)
def test_a_sound_is_loud_enough_starts_at_once_and_ends_in_silence(path):
    level = np.abs(decode(path)).max(axis=1)
    assert -23 < loudest_db(path) < -9
    assert level[: RATE // 200].max() > level.max() / 50
    assert level[-20:].max() < 0.01


@each(PIECES)
def test_a_piece_is_long_enough_and_loud_throughout(path):
    audio = decode(path)
    assert (55 if path.stem == "extinction" else 110) <= len(audio) / RATE <= 180
    assert -23 < rms_db(audio) < -15
    assert min(rms_db(stretch) for stretch in np.array_split(audio, 60)) > -32


@each(AMBIENCES)
def test_ambience_is_short_and_quiet(path):
    assert 12 <= len(decode(path)) / RATE <= 16
    assert -42 < rms_db(decode(path)) < -30


@each(LOOPS)
def test_a_loop_has_no_click_or_hole_at_its_seam(path):
    audio = decode(path)
    reach = RATE // 50
    steps = np.abs(np.diff(np.concatenate([audio[-reach:], audio[:reach]]), axis=0)).max(axis=1)
    assert steps[reach - 1] <= np.delete(steps, reach - 1).max()
    assert min(rms_db(audio[-reach:]), rms_db(audio[:reach])) > rms_db(audio) - 15


@each(LAYERS)
def test_a_layer_divides_its_piece_and_fits_under_it(path):
    piece, layer = decode(path), decode(LAYERS[path])
    assert len(piece) % len(layer) == 0
    assert 2 < rms_db(piece) - rms_db(layer) < 8
    assert np.abs(piece.reshape(-1, *layer.shape) + layer).max() < 1


def test_no_two_sounds_are_the_same():
    openings = {}
    for path in SOUNDS:
        opening = np.pad(decode(path)[:, 0], (0, RATE))[:RATE]
        openings[path] = opening / np.linalg.norm(opening)
    for first, second in itertools.combinations(openings, 2):
        assert abs(openings[first] @ openings[second]) < 0.9, (first.stem, second.stem)


@pytest.mark.parametrize(
    ("owner", "name", "rungs"), [(TENRONIS, "combo", 12), (SCAVENGER, "xp", 6)], ids=["combo", "xp"]
)
def test_a_scale_of_sounds_rises_in_pitch(owner, name, rungs):
    scale = (decode(file_of(owner, f"{name}_{rung}"))[:, 0] for rung in range(1, rungs + 1))
    pitches = [np.abs(np.fft.rfft(audio, RATE)).argmax() for audio in scale]
    assert all(lower < higher for lower, higher in itertools.pairwise(pitches)), pitches


def test_being_hurt_stands_out_from_the_music_and_from_routine_sounds():
    hurt = level_in_game(file_of(TENRONIS, "floor_hit"))
    music = rms_db(decode(file_of(TENRONIS, "boss")) * BUS_VOLUMES["music"])
    assert hurt > music + 4
    for name in ("move", "lock", "missile_hit", "enemy_shot", "block_hit", "block_break"):
        assert hurt > level_in_game(file_of(TENRONIS, name)) + 5, name


@each(ROUTINE)
def test_a_routine_sound_is_short_soft_and_gives_way(path):
    assert len(decode(path)) / RATE < 0.6
    assert share_above(path, 4000) < 0.1
    assert SOUNDS[path]["priority"] <= 2 and SOUNDS[path]["gap"] >= 0.08 and SOUNDS[path]["voices"] <= 2
    assert level_in_game(path) < level_in_game(file_of(SCAVENGER, "hurt")) - 6


@each(WARNINGS)
def test_a_warning_comes_first_and_carries_on_a_small_speaker(path):
    assert SOUNDS[path]["priority"] == 4
    assert share_above(path, 250) > 0.35
    assert level_in_game(path) > np.median([level_in_game(sound) for sound in ROUTINE]) + 4


def test_the_bears_squeak_stands_out_from_the_boss_music():
    music = rms_db(decode(file_of(SCAVENGER, "boss")) * BUS_VOLUMES["music"])
    assert level_in_game(file_of(SCAVENGER, "hurt")) > music + 3


@pytest.mark.parametrize(
    ("name", "moments", "pitches"),
    [
        ("hideout", (0.1, 1.3, 1.7), (659, 784, 587)),
        ("wander", (0.1, 1.2, 1.55), (494, 587, 440)),
        ("battle", (12.9, 13.42, 13.7), (659, 784, 587)),
        ("boss", (87.85, 88.3, 88.55), (659, 784, 587)),
    ],
)
def test_every_piece_of_relic_scavenger_plays_the_theme(name, moments, pitches):
    for moment, pitch in zip(moments, pitches, strict=True):
        strongest = 420 + spectrum(file_of(SCAVENGER, name), moment, 0.136)[420:1000].argmax()
        assert strongest == pytest.approx(pitch, rel=0.02), moment


@pytest.mark.parametrize(
    ("name", "moments", "pitches"),
    [
        ("notebook", (25.85, 26.25, 26.9), (587, 659, 880)),
        ("water", (0.25, 0.7, 1.3), (440, 494, 659)),
        ("land", (16.12, 16.42, 16.75), (392, 440, 587)),
        ("cold", (0.1, 0.6, 1.1), (1480, 1319, 988)),
        ("battle", (98.1, 98.4, 98.9), (659, 740, 988)),
        ("extinction", (0.2, 0.7, 1.4), (330, 370, 494)),
    ],
)
def test_every_piece_of_clade_plays_the_theme(name, moments, pitches):
    low, high = round(0.9 * min(pitches)), round(1.1 * max(pitches))
    for moment, pitch in zip(moments, pitches, strict=True):
        strongest = low + spectrum(file_of(CLADE, name), moment, 0.15)[low:high].argmax()
        assert strongest == pytest.approx(pitch, rel=0.02), moment


def test_each_of_clades_places_has_its_own_ambience_and_danger():
    places = [PIECES[file_of(CLADE, name)] for name in ("water", "land", "cold")]
    assert len({place["ambience"] for place in places}) == len({place["layer"] for place in places}) == 3


@each(BEATS)
def test_a_beat_is_short_and_carries_on_a_small_speaker(path):
    assert len(decode(path)) / RATE < 0.7
    assert share_above(path, 200) > 0.35


@each(MOMENTUM)
def test_momentum_is_heard_over_every_beat_and_the_music(path):
    battle = file_of(CLADE, "battle")
    layer = decode(LAYERS[battle])
    music = rms_db((decode(battle).reshape(-1, *layer.shape) + layer) * BUS_VOLUMES["music"])
    assert level_in_game(path) > music + 6
    assert share_above(path, 250) > 0.5
    for beat in BEATS:
        assert level_in_game(path) > level_in_game(beat) + 3, beat.stem
        assert SOUNDS[path]["priority"] > SOUNDS[beat]["priority"], beat.stem


def test_momentum_slides_the_way_that_it_moved():
    def centre(name, moment):
        power = spectrum(file_of(CLADE, name), moment, 0.12)[200:4000] ** 2
        return np.average(np.arange(200, 4000), weights=power)

    assert centre("momentum_up", 0.42) > 1.6 * centre("momentum_up", 0.02)
    assert centre("momentum_down", 0.52) < centre("momentum_down", 0.02) / 1.2
    assert centre("momentum_up", 0.42) > 2 * centre("momentum_down", 0.52)
