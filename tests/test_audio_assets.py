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
BUS_VOLUMES = {"music": 0.5, "effects": 0.75, "ui": 0.55}
JINGLES = {"stage_clear", "victory", "defeat"}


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


def test_the_manifests_and_the_files_match():
    assert SOUNDS and PIECES
    assert set(PACKAGE.glob("**/assets/audio/*.ogg")) == FILES


def test_each_game_and_the_shell_stay_within_their_size():
    for owner in MANIFESTS:
        assert sum(path.stat().st_size for path in FILES if path.parents[2] == owner) < 8_000_000


def test_manifest_entries_are_well_formed():
    for path, entry in SOUNDS.items():
        assert set(entry) == {"bus", "priority", "gain", "gap", "voices"}, path
        assert entry["bus"] in ("effects", "ui") and entry["priority"] in (1, 2, 3, 4), path
        assert 0 < entry["gain"] <= 1 and entry["gap"] > 0 and entry["voices"] >= 1, path
    for path, entry in PIECES.items():
        assert set(entry) <= {"layer", "ambience"}, path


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
    assert 110 <= len(audio) / RATE <= 180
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


def test_combos_rise_in_pitch():
    combos = (decode(file_of(TENRONIS, f"combo_{count}"))[:, 0] for count in range(1, 13))
    pitches = [np.abs(np.fft.rfft(audio, RATE)).argmax() for audio in combos]
    assert all(lower < higher for lower, higher in itertools.pairwise(pitches)), pitches


def test_being_hurt_stands_out_from_the_music_and_from_routine_sounds():
    hurt = level_in_game(file_of(TENRONIS, "floor_hit"))
    music = rms_db(decode(file_of(TENRONIS, "boss")) * BUS_VOLUMES["music"])
    assert hurt > music + 4
    for name in ("move", "lock", "missile_hit", "enemy_shot", "block_hit", "block_break"):
        assert hurt > level_in_game(file_of(TENRONIS, name)) + 5, name
