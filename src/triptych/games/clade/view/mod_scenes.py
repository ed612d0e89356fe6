"""The example mod in play."""

from functools import partial

from triptych.games.clade.view.battle.scenes import fabulous
from triptych.games.clade.view.map import scenes as chart
from triptych.shell.contract import SceneSetup
from triptych.shell.mods.scenes import with_example

SCENES: dict[str, SceneSetup] = {
    "mod-example": partial(with_example, "clade", chart.SCENES["map"]),
    "mod-example-battle": partial(with_example, "clade", fabulous),
}
