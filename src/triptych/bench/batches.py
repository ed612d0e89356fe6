"""What a second worker gains a batch, beside what a second bare process gains."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from triptych.bench.bare_runs import GAME, Job, play
from triptych.lab.batch import run_batch
from triptych.lab.cores import usable_cores

SHARE = 0.85
RUNS, REPEATS = 24, 12  # a gain is a small difference of noisy times, so it needs many turns


def in_batch(seeds: range, workers: int) -> list[str]:
    with TemporaryDirectory() as folder:
        jobs = [Job(seed, GAME.content()) for seed in seeds]
        return run_batch(play, jobs, workers=workers, journal=Path(folder) / "journal.jsonl")


def in_bare_processes(seeds: range, count: int) -> list[str]:
    """They need no handing out of jobs: each skips the seeds that another has claimed."""
    with TemporaryDirectory() as claims:
        command = [sys.executable, "-m", "triptych.bench.bare_runs", claims, *map(str, seeds)]
        processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(count)]
        digests: dict[int, str] = {}
        for process in processes:
            digests |= msgspec.json.decode(process.communicate()[0], type=dict[int, str])
    return [digests[seed] for seed in seeds]


def second_worker(runs: int = RUNS, repeats: int = REPEATS) -> dict[str, object]:
    ways: list[tuple[str, Callable[[range, int], list[str]], int]] = [
        ("one_worker", in_batch, 1),
        ("one_bare", in_bare_processes, 1),
        ("two_bare", in_bare_processes, 2),
        ("two_workers", in_batch, 2),
    ]
    seconds: dict[str, list[float]] = {name: [] for name, _, _ in ways}
    results = []
    for _ in range(repeats):
        for name, way, count in ways:
            began = time.perf_counter()
            results.append(way(range(1, runs + 1), count))
            seconds[name].append(time.perf_counter() - began)
        ways.reverse()  # so that a drift in the machine's speed favours none
    total = {name: sum(times) for name, times in seconds.items()}
    batch, bare = total["one_worker"] / total["two_workers"], total["one_bare"] / total["two_bare"]
    gain_ratio = (batch - 1) / (bare - 1) if bare > 1 else None
    identical = all(result == results[0] for result in results)
    return {
        "cores": usable_cores(),
        "runs": runs,
        "seconds": {name: [round(each, 2) for each in times] for name, times in seconds.items()},
        "batch_speedup": round(batch, 3),
        "bare_speedup": round(bare, 3),
        "speedup_ratio": round(batch / bare, 3),
        "gain_ratio": gain_ratio and round(gain_ratio, 3),
        "identical": identical,
        "target": f"speedup_ratio >= {SHARE}, gain_ratio >= {SHARE}, identical",
        "holds": identical and batch / bare >= SHARE and (gain_ratio or 0) >= SHARE,
    }
