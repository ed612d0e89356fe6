"""How fast a whole run's replay is read and verified."""

import statistics
import time

from triptych.bench.fights import BOT, GAME, at_the_boss
from triptych.core.files import write_file
from triptych.core.playback import verify
from triptych.core.replay import read_replay
from triptych.lab.runs import play_until
from triptych.store.database import default_folder


def verify_speed() -> dict[str, object]:
    session, path = next(at_the_boss()), default_folder() / "replay.json"
    replay = play_until(session, GAME.bot(BOT, session.start.seed)).replay()
    write_file(path, replay.encode())
    seconds = []
    for _ in range(5):
        began = time.perf_counter()
        verify(GAME, read_replay(path))
        seconds.append(time.perf_counter() - began)
    speed = round(replay.result.seconds / statistics.median(seconds))
    return {
        "seconds_of_play": replay.result.seconds,
        "file_bytes": path.stat().st_size,
        "times_real_time": speed,
        "target": "times_real_time >= 500",
        "holds": speed >= 500,
    }
