"""From the command to a launcher that has answered a key."""

import statistics
import sys
import time

from triptych.bench.suite import in_own_process


def first_answer() -> dict[str, float]:
    """Runs the real command, with a main loop that presses one key and then ends."""
    from triptych.cli.main import app
    from triptych.hosts.desktop.host import Desktop
    from triptych.shell.screens.launcher import Launcher

    answered = {}

    def press_one_key(desktop: Desktop) -> None:
        desktop.frame()
        focus = desktop.app.top.ui.focus
        before = focus.key
        desktop.post_key("ArrowDown", True)
        while focus.key == before:
            desktop.frame()
        answered["input"] = time.time()
        launcher = desktop.app.top
        assert isinstance(launcher, Launcher)
        while launcher.revealed < len(desktop.app.listings):
            desktop.frame()
        answered["picture"] = time.time()

    Desktop.run = press_one_key  # type: ignore[method-assign, assignment]
    sys.argv[1:] = []
    app(standalone_mode=False)
    return answered


def _median_seconds(starts: int, **environment: str) -> tuple[float, float]:
    """To the first answer, and to the finished picture."""
    inputs, pictures = [], []
    for _ in range(starts):
        began = time.time()
        moments = in_own_process("startup:first_answer", **environment)
        inputs.append(moments["input"] - began)
        pictures.append(moments["picture"] - began)
    return round(statistics.median(inputs), 2), round(statistics.median(pictures), 2)


def startup() -> dict[str, object]:
    seconds, to_picture = _median_seconds(5)
    cold, cold_to_picture = _median_seconds(3, MESA_SHADER_CACHE_DISABLE="true")
    return {
        "seconds": seconds,
        "seconds_to_all_posters": to_picture,
        "cold_seconds": cold,
        "cold_seconds_to_all_posters": cold_to_picture,
        "target": "seconds <= 1.5, also with a cold shader cache",
        "holds": max(seconds, cold) <= 1.5,
    }
