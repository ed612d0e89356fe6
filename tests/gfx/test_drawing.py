import numpy as np
import pytest
from harness import begin_fight, blank_glyph, frames, open_app

from triptych.gfx import fonts
from triptych.gfx.atlas import Atlas
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.device import NullDevice
from triptych.gfx.effects import Effects
from triptych.gfx.frame import Frame, Post
from triptych.gfx.lasting import Lasting
from triptych.gfx.mesh import ball, box
from triptych.gfx.particles import CAPACITY, Particles, Spray
from triptych.gfx.quality import AutoQuality
from triptych.gfx.rect import Rect
from triptych.gfx.stamp import Stamp
from triptych.shell.scenes import tap


@pytest.mark.parametrize("ems", range(3, 20))
def test_chinese_wraps_anywhere_but_before_closing_or_after_opening_punctuation(ems):
    text = "主動技能。清除每列最底下的一個方塊（包含虛無方塊），上方的「方塊」下降一格！"
    lines = fonts.wrap("zh-Hant", "body", text, ems + 0.01)
    assert "".join(lines) == text
    assert all(len(line) <= ems and line[0] not in "。，）」！" and line[-1] not in "（「" for line in lines)


def test_english_wraps_at_spaces_and_a_long_path_anywhere():
    assert fonts.wrap("en", "body", "Blocks stop bullets.\nYes", 6) == ("Blocks stop", "bullets.", "Yes")
    assert all(fonts.width("en", "body", line) <= 6 for line in fonts.wrap("en", "body", "/a" * 40, 6))


def test_each_script_has_its_own_face_and_english_needs_neither():
    assert fonts.find("zh-Hant", "body", "角")[0] == "hant-regular.otf"
    assert fonts.find("zh-Hans", "body", "角")[0] == "hans-regular.otf"
    assert fonts.find("en", "body", "…")[0] == "latin-regular.otf"


def test_a_full_atlas_says_so_and_starts_again():
    atlas = Atlas(blank_glyph)
    for code in range(200):
        atlas.glyph("any", chr(code), 190)
    assert atlas.full
    atlas.clear()
    assert atlas.glyph("any", chr(199), 190)[2] == 95


def test_colours_mix_and_fade_by_channel():
    assert mix(0xFF000000, 0x00FF80FF, 0.5) == 0x7F7F407F
    assert fade(0x112233FF, 2) == 0x112233FF


@pytest.mark.parametrize("mesh", [box(1, 2, 3, 0), ball(1, 0), box(1, 1, 1, 0).moved(x=3).paired()])
def test_faces_point_outward(mesh):
    vertices = mesh.vertices()
    assert (np.einsum("ij,ij->i", vertices[:, 3:6], vertices[:, :3] - vertices[:, 10:]) > 0).all()


def test_particles_are_bounded_and_die():
    particles = Particles()
    for _ in range(5):
        particles.emit(Spray((1, 2), (0.5, 1), (1, 1)), [(0, 0, 0xFFFFFFFF)], 400, 10)
    assert len(particles) == CAPACITY
    particles.update(1.1)
    assert len(particles) == 0


def test_the_screen_flashes_at_most_three_times_a_second_and_not_at_all_if_asked():
    effects, opacities = Effects(), [0]
    for _ in range(60):
        effects.flash(0xFFFFFFFF)
        effects.shake(10)
        effects.apply(post := Post(), shake=1, flashes=True)
        effects.apply(calm := Post(), shake=0, flashes=False)
        assert calm == Post()
        opacities.append(post.flash & 0xFF)
        effects.update(1 / 60)
    assert (np.diff(opacities) > 0).sum() == 3


def settle(cost):
    auto = AutoQuality()
    for frame in range(1000):
        auto.observe(0.5 if frame % 100 == 0 else max(1 / 60, cost[auto.level] / 1000))
    return auto.level


def test_auto_quality_steps_down_until_the_rate_holds_and_forgives_a_hitch():
    assert settle({"high": 5}) == "high"
    assert settle({"high": 40, "medium": 25, "low": 12}) == "low"
    assert settle({"high": 90, "medium": 70, "low": 50, "lower": 40, "lowest": 20}) == "lowest"


def test_auto_quality_never_scales_on_a_software_renderer():
    auto = AutoQuality("low", is_software=True)
    for _ in range(400):
        auto.observe(0.03)
    assert (auto.level, auto.quality.resolution_2d) == ("lowest", 1)


def test_auto_quality_on_a_software_renderer_counts_late_frames_but_not_a_hitch():
    def level_after(late):
        auto = AutoQuality("low", is_software=True)
        for seconds in [*late, *[1 / 60] * (60 - len(late))]:
            auto.observe(seconds)
        return auto.level

    assert level_after([0.026] * 3) == "lower"
    assert level_after([0.026, 1 / 30 - 0.026]) == level_after([0.2]) == "low"


def test_auto_quality_on_a_software_renderer_steps_down_as_soon_as_frames_are_lost():
    software, gpu = AutoQuality("low", is_software=True), AutoQuality("low")
    for _ in range(12):
        software.observe(0.02)
        gpu.observe(0.02)
    assert (software.level, gpu.level) == ("lower", "low")


def test_a_stamp_draws_what_its_function_would_at_each_place():
    def ball(canvas, x, y, radius):
        canvas.light(x, y, 2 * radius, 0xFF000080)
        canvas.disc(x, y, radius, 0x00FF00FF)

    def drawn(canvas):
        return b"".join(quad for batch in canvas.batches for quad in batch.quads)

    stamp, places = Stamp(lambda canvas, radius: ball(canvas, 0, 0, radius)), [(3, 4), (50.5, 6)]
    stamped, painted = (Canvas(None, Rect(0, 0, 99, 99), 1, "en") for _ in range(2))
    for radius in (5, 7, 5):
        stamp(stamped, places, radius)
        for place in places:
            ball(painted, *place, radius)
    assert drawn(stamped) == drawn(painted) != b""


def test_auto_quality_does_not_blur_the_picture_for_nothing():
    assert settle({"high": 90, "medium": 70, "low": 33, "lower": 33, "lowest": 40}) == "lower"


def test_drawing_changes_no_state_and_device_objects_do_not_pile_up(tmp_path):
    device = NullDevice()
    app = open_app(tmp_path, device)
    run, counts = begin_fight(app), []
    for lap in range(6):
        tap(app, "Space")
        frames(app, 30)
        before = run.snapshot()
        for n in range(120):
            app.frame([], 0, (1280 + n % 3 * 100, 720 + lap))
        assert run.snapshot() == before
        counts.append(len(device.live))
    app.close()
    assert max(counts[3:]) <= max(counts[:3]) + 4


def menu_frame(color, words=""):
    world = Canvas(Atlas(blank_glyph), Rect(0, 0, 1280, 720), 1, "en")
    frame = Frame(world, world.blank())
    frame.menus.box(Rect(100, 100, 600, 400), color)
    frame.menus.settle()
    frame.menus.box(Rect(120, 120, 20 + len(words), 20), 0xFFFFFFFF)
    return frame


def test_a_settled_page_is_painted_once_whatever_is_written_on_it_and_dropped_when_it_changes():
    lasting = Lasting()
    states = [lasting.watch(menu_frame(0x112233FF, "a" * n), Post(), None) for n in range(30)]
    assert (states[0], states.count("settled"), states[-1]) == ("changing", 1, "kept")
    assert lasting.watch(menu_frame(0x332211FF), Post(), None) == "changing"


def test_a_held_world_is_kept_though_it_moves_until_its_key_or_the_light_changes():
    lasting = Lasting()

    def watch(n, held, brightness=0.2):
        frame = menu_frame(0x112233FF)
        frame.world.disc(n, n, 5, 0xFFFFFFFF)
        frame.held = held
        return lasting.watch(frame, Post(brightness=brightness), None)

    assert [watch(n, "first") for n in range(4)] == ["changing", "settled", "kept", "kept"]
    assert [watch(n, "second") for n in range(3)] == ["changing", "settled", "kept"]
    assert watch(3, "second", 0.5) == "changing"
    assert {watch(n, None) for n in range(20)} == {"changing"}
