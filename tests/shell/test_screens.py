"""Every scene, in every language, on every shape of screen."""

import itertools
import string
from functools import cache

import pytest
from harness import open_app, reached_by_d_pad

from triptych.core.texts import LANGUAGES, load_texts
from triptych.games.catalog import listings
from triptych.games.clade.view.biomes import landscape, life
from triptych.gfx import fonts
from triptych.gfx.color import channels
from triptych.gfx.device import NullDevice
from triptych.shell.app import FOLDER
from triptych.shell.scenes import all_scenes, let_pass
from triptych.ui.theme import Theme

SCENES = all_scenes(listings())
SIZES = [(1280, 720), (390, 844), (1024, 768), (3440, 1440), (844, 390), (780, 390)]
PHONES = [(390, 844), (844, 390), (780, 390)]
FOLDERS = {"": FOLDER} | {f"{listing.id}.": listing.folder for listing in listings()}


def faults_in(labels, bounds):
    shown = [(label, label.rect.clipped(label.clip) if label.clip else label.rect) for label in labels]
    shown = [(label, rect.inset(1)) for label, rect in shown if rect.h > 2]
    for label, rect in shown:
        seen = rect.clipped(bounds)
        if seen.w < rect.w - 0.01 or seen.h < rect.h - 0.01:
            yield f"off the screen: {label.text}"
        if label.size < 9:
            yield f"too small to read: {label.text}"
    shown.sort(key=lambda each: each[1].y)
    for n, (one, here) in enumerate(shown, 1):
        for other, there in shown[n:]:
            if there.y >= here.bottom:
                break
            if here.x < there.right and there.x < here.right and min(here.clipped(there)[2:]) > 0:
                yield f"overlap: {one.text} / {other.text}"


@pytest.fixture(scope="module", autouse=True)
def _long_memories():
    """These caches are sized for one window, and every scene comes back to the same six."""
    costly = [
        (fonts, "width"),
        (fonts, "wrap"),
        (landscape, "_vignette"),
        (life, "_swayed"),
        (life, "_cloud"),
    ]
    with pytest.MonkeyPatch.context() as patch:
        for module, name in costly:
            patch.setattr(module, name, cache(getattr(module, name).__wrapped__))
        yield


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_fits_and_can_be_worked(name, tmp_path):
    device = NullDevice()
    app = open_app(tmp_path, device)
    SCENES[name](app)
    app.frame([], 0, app.size)
    device.draws = 0
    app.frame([], 0, app.size)
    assert device.draws <= 60
    for screen in app.stack:
        if hasattr(screen, "view"):
            screen.view.fx.update(5)  # pop-ups pass over other text by design
    app._atlas.line = lambda *text: []  # the labels tell where text goes, and nothing more is drawn
    faults, by_touch = set(), app.using_touch
    for app.size, language, text_size in itertools.product(SIZES, LANGUAGES, (100, 130)):
        app.settings.assume("language", language)
        app.settings.assume("text_size", text_size)
        app.using_touch = by_touch or (app.size in PHONES and language != "zh-Hans")
        frame = app.compose(0, with_labels=True)
        assert app.scale >= 1 or app.size not in PHONES
        for canvas in (frame.world, frame.menus):
            faults |= {
                f"{app.size} {language} {text_size}%: {fault}"
                for fault in faults_in(canvas.labels, app.bounds)
            }
        if app.top.ui.focus.sticky and not app.top.inspects:
            faults |= {
                f"too small to touch: {c.key}" for c in app.top.ui.focus.controls if min(c.rect[2:]) < 44
            }
    app.profile.close()
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize(
    "name",
    ["launcher", "settings", "settings-controls", "credits"]
    + [
        f"tenronis-{name}"
        for name in ("title", "continue", "options", "guide", "pause", "inspect", "cards", "defeat")
    ]
    + [f"scavenger-{name}" for name in ("cards", "rescue", "inspect", "defeat", "hideout-menu", "map")],
)
def test_the_d_pad_reaches_every_control(name, size, tmp_path):
    app = open_app(tmp_path)
    app.size = size
    SCENES[name](app)
    focus = app.top.ui.focus
    reached = reached_by_d_pad(focus)
    app.profile.close()
    assert reached == {control.key for control in focus.controls}


def test_every_number_and_icon_of_the_battle_explains_itself(tmp_path):
    app = open_app(tmp_path)
    SCENES["tenronis-inspect"](app)
    let_pass(app, 0.1)
    explained = {control.key for control in app.top.ui.focus.controls if control.hint}
    app.profile.close()
    assert explained >= {
        "stage",
        "hp",
        "score",
        "enemy",
        "add_block",
        "hold 1",
        "previews",
        "combo",
        "repair",
    }
    assert explained >= {"upgrade", "volley", "time", "rows", "best_combo", "field"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_text_with_the_same_blanks_and_all_its_characters(language):
    def blanks(texts):
        return {
            key: {part[1] for part in string.Formatter().parse(text)} - {None} for key, text in texts.items()
        }

    texts = load_texts(FOLDERS, language)
    assert blanks(texts) == blanks(load_texts(FOLDERS, "en"))
    characters = set("".join(texts.values())) - {"\n"}
    assert not {
        char for char in characters for face in ("body", "display") if not fonts.find(language, face, char)
    }


def luminance(color):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color)[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_text_contrast_is_four_and_a_half_to_one():
    theme = Theme()
    inks = (theme.text, theme.muted, theme.accent, theme.gold, theme.danger, theme.good)
    surfaces = (theme.panel, theme.panel_low, theme.raised, theme.lit, theme.sunken, theme.ink)
    assert (
        min((luminance(ink) + 0.05) / (luminance(under) + 0.05) for ink in inks for under in surfaces) >= 4.5
    )
