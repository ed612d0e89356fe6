"""The achievements that a run has earned, on its result."""

from harness import click

from triptych.games.catalog import listings
from triptych.shell.scenes import all_scenes, stage_scene
from triptych.shell.screens.achievements import AchievementsScreen


def test_the_notices_show_over_the_row_which_stays_and_leads_to_the_achievements(app):
    stage_scene(app, all_scenes(listings())["tenronis-achievement-earned"])
    for app.size in ((844, 390), (1280, 720), (390, 780)):
        app.compose(0)
        row = next(each for each in app.top.ui.focus.controls if each.key == "medals")
        assert app.fanfare.place == row.rect
    while app.fanfare.waiting:
        app.compose(1)
    assert row.hint.startswith("First Blood · Foothold")
    click(app, "medals")
    assert isinstance(app.top, AchievementsScreen)
