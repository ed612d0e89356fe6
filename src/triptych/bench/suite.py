"""The list of benchmarks. Each runs in a process of its own, so that none warms or weighs on another."""

import json
import os
import subprocess
import sys
import tempfile
from typing import Any

# name: the module and function that measure it
BENCHMARKS = {
    "input": "windowed:input_latency",
    "frame": "own_work:own_work",
    "fps": "windowed:frame_rate",
    "boards": "boards:own_work",
    "boards-fps": "boards:frame_rate",
    "startup": "startup:startup",
    "memory": "windowed:memory",
    "verify": "verifying:verify_speed",
    "verify-long": "long_replays:long_replays",
    "horde": "horde:horde",
    "horde-weapons": "horde:each_weapon",
    "horde-frame": "horde_frames:own_work",
    "horde-fps": "horde_frames:frame_rate",
    "endless": "endless:memory",
    "web": "web:web",
    "batch": "batches:second_worker",
    "profile": "long_history:long_history",
    "clade": "enemy_plans:enemy_plans",
}


def in_own_process(target: str, **environment: str) -> dict[str, Any]:
    """With a fresh profile, never the player's, and sound that is mixed but not heard."""
    with tempfile.TemporaryDirectory(prefix="triptych-") as home:
        environment = {**os.environ, "TRIPTYCH_HOME": home, "SDL_AUDIODRIVER": "dummy", **environment}
        if sys.platform == "linux" and not ({"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys()):
            environment["SDL_VIDEODRIVER"] = "offscreen"
        command = [sys.executable, "-m", "triptych.bench", target]
        done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise SystemExit(done.returncode)  # the process has said why
    return dict(json.loads(done.stdout))


def run_benchmark(name: str) -> dict[str, Any]:
    return {"name": name} | in_own_process(BENCHMARKS[name])
