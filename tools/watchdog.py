"""Ends work that hangs. It counts CPU time, so a busy machine does not set it off."""

import signal
import time
from typing import Self


class Hang(BaseException):
    """Not an Exception, so that no handler in the product can swallow it."""


class Watchdog:
    """Within `with`, raises Hang after `seconds` without a `feed`. On Windows it only measures."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.longest = 0.0  # between two feeds
        self._fed: float | None = None

    def __enter__(self) -> Self:
        if hasattr(signal, "SIGPROF"):
            signal.signal(signal.SIGPROF, self._bark)
        self._fed = time.process_time()
        _set_timer(self.seconds)
        return self

    def __exit__(self, *_: object) -> None:
        self.feed()
        _set_timer(0)
        self._fed = None

    def feed(self) -> None:
        if self._fed is not None:
            now = time.process_time()
            self.longest, self._fed = max(self.longest, now - self._fed), now
            _set_timer(self.seconds)

    def _bark(self, *_: object) -> None:
        raise Hang(f"over {self.seconds} s of CPU")


def _set_timer(seconds: float) -> None:
    if hasattr(signal, "SIGPROF"):
        signal.setitimer(signal.ITIMER_PROF, seconds)
