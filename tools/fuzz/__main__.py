"""python -m tools.fuzz [READER...] --minutes 10 --seed 1. Exits 1 if anything was found."""

import argparse
import itertools
import os
import resource
import tempfile
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each thread reserves memory that would count against the cap

from tools.fuzz.running import READERS, Fuzzer

MEMORY_MB = 1024


def _fuzz(reader: str, given: argparse.Namespace) -> bool:
    """Whether all went well."""
    began, seen = time.process_time(), set()
    in_time = itertools.takewhile(
        lambda _: time.process_time() - began < 60 * given.minutes, itertools.count()
    )
    with tempfile.TemporaryDirectory(prefix="triptych-") as folder:
        fuzzer = Fuzzer(reader, given.seed, Path(folder))
        for finding in fuzzer.findings(iter(given.only or in_time)):
            given.keep.mkdir(parents=True, exist_ok=True)
            (path := given.keep / f"{reader}-{given.seed}-{finding.number}").write_bytes(finding.data)
            print(f"FAULT in input {finding.number}, kept as {path}: {finding.kind}", flush=True)
            if finding.kind not in seen:
                seen.add(finding.kind)
                print(finding.report[-3000:], flush=True)
    counts = ", ".join(f"{fuzzer.tally[key]:,} {key}" for key in ("tried", "accepted", "refused", "faults"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(
        f"{reader}, seed {given.seed}, {(time.process_time() - began) / 60:.1f} minutes of CPU: {counts}; "
        f"slowest {fuzzer.slowest:.1f} s; peak memory so far {peak} MB",
        flush=True,
    )
    return not seen


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description="See docs/limits.md.")
    parser.add_argument("readers", nargs="*", metavar="READER", help=f"{', '.join(READERS)}; all by default")
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time, for each reader")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", type=int, nargs="+", metavar="N", help="try just these inputs again")
    parser.add_argument("--keep", type=Path, default=Path(tempfile.gettempdir()) / "triptych-fuzz")
    given = parser.parse_args()
    if not READERS.keys() >= set(given.readers):
        parser.error(f"the readers are {', '.join(READERS)}")
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MB << 20, MEMORY_MB << 20))
    clean = [_fuzz(reader, given) for reader in given.readers or READERS]
    raise SystemExit(not all(clean))


main()
