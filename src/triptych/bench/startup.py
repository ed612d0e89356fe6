"""From the command to a launcher that has answered a key."""

import statistics
import sys
import time

from triptych.bench.suite import in_own_process


def first_answer() -> dict[str, float]:
    """Runs the real command, with a main loop that presses one key and then ends."""
    from triptych.cli.main import app
    from triptych.hosts.desktop.host import Desktop

    answered = {}

    def press_one_key(desktop: Desktop) -> None:
        desktop.frame()
        focus = desktop.app.top.ui.focus
        before = focus.key
        desktop.post_key("ArrowDown", True)
        while focus.key == before:
            desktop.frame()
        answered["at"] = time.time()

    Desktop.run = press_one_key  # type: ignore[method-assign, assignment]
    sys.argv[1:] = []
    app(standalone_mode=False)
    return answered


def _seconds(**environment: str) -> float:
    began = time.time()
    return round(float(in_own_process("startup:first_answer", **environment)["at"]) - began, 3)


def startup() -> dict[str, object]:
    seconds = statistics.median(_seconds() for _ in range(5))
    cold = statistics.median(_seconds(MESA_SHADER_CACHE_DISABLE="true") for _ in range(3))
    return {
        "seconds": seconds,
        "seconds_with_no_shader_cache": cold,
        "target": "seconds <= 1.5",
        "holds": seconds <= 1.5,
    }
