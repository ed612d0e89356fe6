import math
import random
from contextlib import closing
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from harness import blank_glyph, open_app

from triptych.core.documents import convert
from triptych.games.clade.game import Clade
from triptych.games.clade.rules.content import Content
from triptych.games.clade.rules.traits import Genetics
from triptych.games.clade.view.creatures.designs import PARTS, book, recipe
from triptych.games.clade.view.creatures.growth import morph
from triptych.games.clade.view.creatures.model import model
from triptych.games.clade.view.creatures.motion import posed
from triptych.games.clade.view.creatures.outlines import likeness
from triptych.games.clade.view.creatures.pixels import Grid, draw_solids
from triptych.games.clade.view.creatures.portrait import (
    Form,
    Pose,
    draw_creature,
    draw_growth,
    draw_outline,
    draw_still,
    reference_form,
)
from triptych.games.clade.view.screens.scenes import SCENES
from triptych.games.clade.view.words import form_of
from triptych.gfx.atlas import Atlas
from triptych.gfx.canvas import Canvas
from triptych.gfx.device import NullDevice
from triptych.gfx.frame import Frame
from triptych.gfx.quality import LEVELS
from triptych.gfx.rect import Rect
from triptych.gfx.renderer import Renderer
from triptych.hosts.desktop.offscreen import Offscreen
from triptych.hosts.errors import NoGraphics

CONTENT = convert(Clade().content(), Content)
GENETICS = Genetics(CONTENT)
BODIES = list(book().references)
SIZE = (480, 360)
DUEL = Rect(50, 60, 380, 260)


def of_kind(kind):
    return [name for name, trait in CONTENT.traits.items() if trait.kind == kind]


def lineage(seed):
    """Forms that each have one legal purchase more. Traits with needs are favoured, to reach the deepest."""
    chance = random.Random(seed)
    held = (chance.choice(of_kind("diet")), chance.choice(of_kind("breath")))
    forms = [Form(held, seed)]
    while len(held) < 18 and (choices := GENETICS.open_to(held)):
        name = chance.choices(choices, [1 + 4 * len(CONTENT.traits[name].needs) for name in choices])[0]
        held = (*held, *GENETICS.arriving(held, name))
        forms.append(Form(held, seed))
    return forms


@cache
def legal_forms():
    return [form for seed in range(400) for form in lineage(seed)]


@cache
def plan_of(form):
    return recipe(form).plan


def blank_canvas(scale=1):
    return Canvas(Atlas(blank_glyph), Rect(0, 0, SIZE[0] / scale, SIZE[1] / scale), scale, "en")


@pytest.fixture(scope="module")
def picture():
    """Answers the pixels of whatever is drawn on white."""
    try:
        screen = Offscreen(SIZE)
    except NoGraphics:
        pytest.skip("needs OpenGL 3.3")
    renderer = Renderer(screen.device, Atlas(blank_glyph))

    def take(draw, *arguments, scale=1):
        canvas = blank_canvas(scale)
        canvas.box(canvas.bounds.inset(-2), 0xFFFFFFFF)
        draw(canvas, *arguments)
        renderer.render(Frame(canvas.blank(), canvas), SIZE, LEVELS["low"])
        pixels = np.frombuffer(screen.device.read(SIZE), np.uint8).reshape(SIZE[1], SIZE[0], 3)
        return pixels[::-1].astype(np.int16)

    with closing(screen):
        yield take


def pixels_apart(picture, before, after):
    """The creature's own pixels that clearly differ at a duel's size, with both on one grid."""

    def draw(canvas, body):
        grid = Grid.fit(canvas, DUEL, model(before).box, 1)._replace(zoom=1, unit=1)
        draw_solids(canvas, grid, body.solids, body.solids.box(), body.marking)

    apart = abs(picture(draw, model(before)) - picture(draw, model(after)))
    return np.count_nonzero(apart[..., 0] + apart[..., 1] + apart[..., 2] > 60)


def shape_and_colours(form):
    solids = model(form).solids
    return solids.corners.tobytes(), solids.radii.tobytes(), solids.colors.tobytes()


def gains(name):
    """Pairs of legal forms without and with a trait, each of another body plan."""
    kind, pairs = CONTENT.traits[name].kind, {}
    for form in legal_forms()[::3]:
        if kind in ("diet", "breath"):
            kept = tuple(trait for trait in form.traits if trait not in of_kind(kind))
            legal = name not in form.traits and len(form.traits) < 5
        else:
            kept, legal = form.traits, not GENETICS.locks(form.traits, name)
        if legal and plan_of(form) not in pairs:
            pairs[plan_of(form)] = (form, form._replace(traits=(*kept, *GENETICS.arriving(kept, name))))
        if len(pairs) == 20:
            break
    if not pairs:  # it only ever arrives free
        form = next(form for form in legal_forms() if name in form.traits)
        return [(form._replace(traits=tuple(trait for trait in form.traits if trait != name)), form)]
    return list(pairs.values())


@pytest.mark.parametrize("name", CONTENT.traits)
def test_every_trait_changes_the_body_and_the_change_can_be_seen(picture, name):
    """A crowded body may now and then hide one ornament behind another."""
    pairs = gains(name)
    assert all(shape_and_colours(before) != shape_and_colours(after) for before, after in pairs)
    changes = [pixels_apart(picture, before, after) for before, after in pairs]
    assert np.median(changes) >= 20
    assert sum(count < 8 for count in changes) <= 1 + len(changes) // 20


@pytest.mark.parametrize("part", range(1, 5))
def test_every_tool_shows_on_every_part(picture, part):
    keywords = {
        word for trait in CONTENT.traits.values() for c in trait.changes.values() for word in c.keywords
    }
    for keyword in keywords:
        for form in map(reference_form, BODIES):
            assert pixels_apart(picture, form, form._replace(tools=((part, keyword),))) > 25, (keyword, form)


def test_the_book_names_only_what_exists():
    pages = book()
    designs = [*pages.plans.values()]
    designs += [way for ways in (*pages.traits.values(), *pages.quirks.values()) for way in ways.values()]
    tables = [design.pieces for design in designs] + [*pages.kits.values(), *pages.tools.values()]
    names = {name for table in tables for name in table}
    known = {*CONTENT.traits, *pages.plans, *pages.kits, "unborn", None}
    assert set(pages.traits) == set(CONTENT.traits)
    assert pages.trinkets.pieces | set(pages.variation) - {"legs"} <= names
    for design in designs:
        assert {name for need in (*design.needs, *design.lacks) for name in need.split("/")} <= known
        assert set(design.changes) <= names
    for piece in (piece for table in tables for piece in table.values()):
        assert piece.paint in pages.paints
        assert set(piece.on.split("/")) <= names
        assert {piece.trait, piece.unless} <= known


@pytest.mark.parametrize("plan", [name for name, plan in book().plans.items() if "unborn" not in plan.needs])
def test_every_plan_has_five_parts_that_can_each_act(plan):
    body = model(Form((), 7), plan)
    assert set(body.solids.part) == set(range(len(PARTS)))
    rest = posed(body, Pose()).corners
    for part in range(len(PARTS)):
        for action in ("strike", "display", "brace"):
            moved = abs(posed(body, Pose(acting=(part, action, 0.5))).corners - rest)
            assert moved[body.solids.part == part].max() > 0.5
            assert np.allclose(posed(body, Pose(acting=(part, action, 1))).corners, rest, atol=1e-3)


def test_legal_bodies_are_sound_and_of_many_plans():
    for form in legal_forms()[::29]:
        body = model(form)
        assert np.isfinite(body.solids.corners).all()
        assert 35 < body.box.right - body.box.left < 220
        assert set(body.solids.part) == set(range(len(PARTS)))
    assert len({plan_of(form) for form in legal_forms()}) >= 50
    assert len({plan_of(form) for form in legal_forms() if len(form.traits) == 2}) >= 12


def test_the_reference_bodies_are_what_they_are_called_and_differ_in_outline(picture):
    assert set(BODIES) == set(CONTENT.bodies)
    plans = [model(reference_form(body)).plan for body in BODIES]
    assert plans == ["wolf", "crab", "cobra", "hawk", "octopus"]
    outlines = [picture(draw_outline, DUEL, reference_form(body), 0x000000FF)[..., 0] == 0 for body in BODIES]
    assert all((a & b).sum() / (a | b).sum() < 0.6 for a, b in combinations(outlines, 2))


def silhouette(picture, form):
    """As it is drawn, moved to the middle."""
    drawn = picture(draw_outline, Rect(150, 90, 180, 180), form, 0x000000FF)[..., 0] == 0
    rows, columns = np.nonzero(drawn)
    return np.roll(
        drawn, (180 - (rows.min() + rows.max()) // 2, 240 - (columns.min() + columns.max()) // 2), (0, 1)
    )


def test_the_menagerie_is_24_plans_whose_drawn_outlines_differ(picture, tmp_path):
    app = open_app(tmp_path)
    SCENES["menagerie"](app)
    forms = [form_of(species) for species in app.top.species]
    app.profile.close()
    outlines = [silhouette(picture, form) for form in forms]
    overlaps = [(a & b).sum() / (a | b).sum() for a, b in combinations(outlines, 2)]
    assert len({plan_of(form) for form in forms}) == 24
    assert max(overlaps) < 0.65
    assert np.mean(overlaps) < 0.4


@pytest.mark.parametrize(
    "plans", [("eel", "gulper", "python", "blindworm"), ("shrimp", "lobster", "pill_bug")]
)
def test_common_plans_of_one_build_differ_in_outline(plans):
    forms = [next(form for form in legal_forms() if plan_of(form) == plan) for plan in plans]
    assert max(likeness(*pair) for pair in combinations(forms, 2)) < 0.6


def test_sisters_with_the_same_traits_usually_have_different_plans():
    ways_of_life = list(product(of_kind("diet"), of_kind("breath")))
    alike = []
    for form in legal_forms()[::23]:
        rest = form.traits[2:]
        sisters = [Form((*way, *rest), form.seed * 6 + n) for n, way in enumerate(ways_of_life)]
        alike += [a == b for a, b in combinations((recipe(sister).plan for sister in sisters), 2)]
    assert np.mean(alike) < 0.3


@pytest.mark.parametrize(("traits", "kit"), [(("beak",), "fowl"), (("limbs", "whiskers"), "beast")])
def test_birds_and_beasts_need_few_traits_beyond_a_backbone_and_lungs(traits, kit):
    held = ("carnivory", "lungs", "notochord", "vertebrae", "cranium", *traits)
    assert all(kit in book().plans[recipe(Form(held, seed)).plan].uses for seed in range(20))


def test_every_part_is_marked_on_the_body_even_of_a_finless_fish(picture):
    def at_rest(canvas, body):
        draw_solids(canvas, Grid.fit(canvas, DUEL, body.box, 1), body.solids, body.box, body.marking)

    fishes = [Form(("herbivory", "gills", "notochord"), seed) for seed in range(8)]
    for form in [*fishes, *legal_forms()[::200]]:
        rows, columns = np.nonzero((picture(at_rest, model(form)) < 200).any(axis=2))
        for x, y in draw_creature(blank_canvas(), DUEL, form):
            assert np.hypot(columns - x, rows - y).min() < 9, form


def test_a_perched_swimmer_rests_on_the_bottom(picture):
    fish = next(form for form in legal_forms() if plan_of(form) == "lancelet")
    drawn = picture(lambda canvas: draw_still(canvas, DUEL, fish, perched=True))
    assert np.nonzero((drawn != 255).any(axis=2))[0].max() == pytest.approx(DUEL.bottom, abs=6)


@pytest.mark.parametrize("scale", [1, 1.5])
def test_a_still_keeps_within_its_rectangle_in_square_pixels_of_one_size(picture, scale):
    rect = Rect(20.3, 30.6, 250, 170)
    for form in legal_forms()[::400]:
        drawn = picture(draw_still, rect, form, scale=scale)
        rows, columns = np.nonzero((drawn != 255).any(axis=2))
        assert rect.inset(-4).holds(columns.min() / scale, rows.min() / scale)
        assert rect.inset(-4).holds(columns.max() / scale, rows.max() / scale)
        across, down = (np.flatnonzero(np.diff(drawn, axis=a).any(axis=(1 - a, 2))) for a in (1, 0))
        assert math.gcd(*np.diff(across)) == math.gcd(*np.diff(down)) > 1


def test_hurt_lit_and_broken_colour_only_their_own_part():
    body = model(reference_form("crab"))
    for part in range(len(PARTS)):
        for pose in (Pose(hurt=(part, 0.1)), Pose(lit=(part,)), Pose(broken=(part,))):
            changed = (posed(body, pose).colors != body.solids.colors).any(axis=(1, 2))
            assert (changed == (body.solids.part == part)).all()


def test_parts_are_answered_well_apart_within_the_picture_and_mirror_with_it():
    for form in legal_forms()[::37]:
        right, left = (draw_creature(blank_canvas(), DUEL, form, Pose(1, facing)) for facing in (1, -1))
        assert all(DUEL.holds(*point) for point in right)
        assert min(math.dist(a, b) for a, b in combinations(right, 2)) > 44
        assert np.allclose([(2 * DUEL.cx - x, y) for x, y in left], right, atol=0.5)


def test_a_new_trait_grows_from_nothing_and_the_rest_holds_still():
    form = reference_form("wolf")
    before, after = model(form), model(form._replace(traits=(*form.traits, "tail_club")))
    lefts = [morph(before, before.solids, after, after.solids, t).box().left for t in (0, 0.22, 0.6, 1)]
    assert lefts[0] == pytest.approx(lefts[1], abs=0.1)
    assert lefts[1] > lefts[2] + 2
    assert lefts[3] == after.box.left


def test_a_birth_changes_at_every_step_and_ends_as_the_creature(picture):
    form = reference_form("bird")
    steps = [picture(draw_growth, DUEL, None, form, t / 12) for t in range(13)]
    assert len({step.tobytes() for step in steps}) == len(steps)
    assert (steps[-1] == picture(draw_creature, DUEL, form)).all()


def test_two_packs_and_fifty_stills_take_three_draws():
    device = NullDevice()
    renderer = Renderer(device, Atlas(blank_glyph))

    def draws(forms, time):
        canvas, before = blank_canvas(), device.draws
        for form in forms[:10]:
            draw_creature(canvas, Rect(0, 0, 120, 90), form, Pose(time))
        for form in forms:
            draw_still(canvas, Rect(0, 0, 60, 45), form)
        renderer.render(Frame(canvas.blank(), canvas), SIZE, LEVELS["low"])
        return device.draws - before

    draws(legal_forms()[:50], 1)
    assert draws(legal_forms()[:50], 2) == draws([], 2) + 3


@pytest.mark.parametrize("rect", [Rect(0, 0, 0, 0), Rect(9, 9, -5, 40), Rect(0, 0, 4000, 3000)])
def test_any_rectangle_and_an_unknown_trait_are_borne(rect):
    canvas, form = blank_canvas(), Form(("from_a_mod",), -3, ((2, "from_a_mod"),))
    assert np.isfinite(draw_creature(canvas, rect, form, Pose(1, fallen=0.5, fleeing=0.5))).all()
    draw_still(canvas, rect, form)
    draw_growth(canvas, rect, None, form, 2)
    assert all(max(sprite.size) <= 512 for sprite in canvas.sprites)
