"""The progress document: what the player has done, and what they last chose."""

from triptych.core.documents import convert
from triptych.core.game import Document, Outcome, Start
from triptych.games.tenronis.career import credit
from triptych.games.tenronis.career.shop import Account
from triptych.games.tenronis.career.tariff import Pay
from triptych.games.tenronis.rules.terms import DIFFICULTIES, MODES

CAMPAIGN = MODES[0]
_CAMPAIGN_SHIPS = 10  # in the releases before points


class Progress(Account):
    version: int = 1
    runs: int = 0  # of the campaign, like the next two
    best_stage: dict[str, int] = {}  # by difficulty
    wins: dict[str, int] = {}
    tutorial_done: bool = False
    difficulty: str = "standard"
    options: list[str] = []
    bests: dict[str, dict[str, int]] = {}  # by mode: runs, wins, stage, score, and the quickest win's seconds
    deeds: dict[str, int] = {}  # totals that one run's facts cannot give, since they turn on seats or dates
    last_daily: int = 0
    skin: str = "classic"
    music: str = "battle"


def read(document: Document, pay: Pay) -> Progress:
    progress = convert(document, Progress)
    if progress.difficulty not in DIFFICULTIES:  # last chosen in a later release
        progress.difficulty = Progress().difficulty
    if "earned" not in document:
        progress.earned = _back_pay(progress, pay)
    return progress


def _back_pay(old: Progress, pay: Pay) -> int:
    """Wins and best runs are known. Any other run is taken to have come half as far as the best."""
    if old.runs <= 0:
        return 0
    wins = {difficulty: n for difficulty, n in old.wins.items() if n > 0}
    lost = {difficulty: stage - 1 for difficulty, stage in old.best_stage.items() if difficulty not in wins}
    known = sum(
        n * pay.for_run(CAMPAIGN, difficulty, _CAMPAIGN_SHIPS, True) for difficulty, n in wins.items()
    )
    known += sum(pay.for_run(CAMPAIGN, difficulty, ships, False) for difficulty, ships in lost.items())
    halves = [pay.for_run(CAMPAIGN, each, stage // 2, False) for each, stage in old.best_stage.items()]
    return pay.first_run + known + max(0, old.runs - sum(wins.values()) - len(lost)) * max(halves, default=0)


def count_run(progress: Progress, pay: Pay, start: Start, outcome: Outcome) -> None:
    if start.mode in pay.mode_percent:
        progress.earned += credit.points_for(pay, start, outcome) + (0 if progress.earned else pay.first_run)
    if start.mode == CAMPAIGN:
        _count_campaign(progress, start.difficulty, outcome)
    if start.mode != "versus":  # its outcome is the first seat's, who may be anyone
        _count_bests(progress.bests.setdefault(start.mode, {}), outcome)
    for deed, times in _deeds(progress, pay, start, outcome).items():
        if times:
            progress.deeds[deed] = progress.deeds.get(deed, 0) + times


def _count_campaign(progress: Progress, difficulty: str, outcome: Outcome) -> None:
    progress.runs += 1
    progress.best_stage[difficulty] = max(progress.best_stage.get(difficulty, 0), outcome.progress)
    progress.wins[difficulty] = progress.wins.get(difficulty, 0) + outcome.won
    progress.tutorial_done |= outcome.progress > 1 or outcome.won  # a mod's campaign may be one stage


def _count_bests(best: dict[str, int], outcome: Outcome) -> None:
    best["runs"] = best.get("runs", 0) + 1
    best["wins"] = best.get("wins", 0) + outcome.won
    best["stage"] = max(best.get("stage", 0), outcome.progress)
    best["score"] = max(best.get("score", 0), outcome.score)
    if outcome.won:
        best["seconds"] = min(best.get("seconds", int(outcome.seconds)), int(outcome.seconds))


def _deeds(progress: Progress, pay: Pay, start: Start, outcome: Outcome) -> dict[str, int]:
    if start.mode == "coop":
        return credit.coop_deeds(pay, start, outcome)
    if start.mode == "versus":
        return credit.versus_deeds(pay, start, outcome)
    if start.mode == "daily" and start.seed != progress.last_daily and credit.ships_destroyed(outcome):
        progress.last_daily = start.seed
        return {"days": 1}
    return {}
