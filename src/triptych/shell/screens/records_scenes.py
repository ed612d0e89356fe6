"""The records of any game, with made-up scores on every board."""

import time

from msgspec.structs import replace

from triptych.core.session import Session
from triptych.shell.app import App
from triptych.shell.flow import show_over_title
from triptych.shell.screens.records import RecordsScreen

_DAY = 86_400


def filled_boards(game: str, app: App, weekly: bool = False) -> None:
    cabinet, now = app.cabinets[game], time.time()
    start = cabinet.view.next_start(cabinet.progress, 1)
    blank, boards = Session(cabinet.game, start, cabinet.game.content()).replay(), cabinet.view.boards
    for number, (mode, difficulty) in enumerate(boards):
        for n in range(1 if number else 8):
            score = 184_350 * 7 // (7 + 2 * n + 3 * number)
            result = replace(blank.result, won=n < 2, score=score, seconds=1130 - 97 * n, progress=8 - n)
            replay = replace(blank, start=replace(start, mode=mode, difficulty=difficulty), result=result)
            when = now - (0 if n % 2 or number else 8 + n) * _DAY
            app.profile.finish(f"run-{number}-{n}", replay, when, lambda progress: progress)
    screen = RecordsScreen(cabinet, boards[0], "week" if weekly else "all")
    show_over_title(cabinet, screen)
