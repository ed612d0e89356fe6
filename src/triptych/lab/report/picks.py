"""How often each option is taken, what goes with taking it, and which are dead or dominant."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from triptych.lab.report import estimates
from triptych.lab.report.estimates import CHANCE, Estimate
from triptych.lab.report.study import Row

LEAST_RUNS = 10  # that were offered an option, before it is judged
LEAST_GROUP = 5  # runs with it, and without, before they are compared
STRONG = 0.15  # a gain in win rate
Flag = Literal["decisive", "favourite", "dead", "fine", "few", "unseen"]


class Effect(NamedTuple):
    """Of the runs that came to one offer, those that had taken an option by then against the others."""

    offer: int
    having: int
    lacking: int
    gain: Estimate
    p: float


class Pick(NamedTuple):
    option: str
    runs: int
    offered: int
    taken: int
    rate: Estimate | None
    effect: Effect | None
    is_clear: bool = False  # the effect, allowing for the number of options
    flag: Flag = "unseen"


class Limits(NamedTuple):
    usual: float  # the pick rate of all options together
    dead: float
    favourite: float


def counts(row: Row) -> tuple[Counter[str], Counter[str]]:
    """How often the run was offered each option, and took it."""
    shown = Counter(option for offer in row.offers for option in offer.shown)
    return shown, Counter(option for offer in row.offers for option in offer.taken)


def limits_of(rows: Sequence[Row]) -> Limits:
    offers = [offer for row in rows for offer in row.offers]
    usual = sum(len(offer.taken) for offer in offers) / max(1, sum(len(offer.shown) for offer in offers))
    return Limits(usual, usual / 3, (1 + usual) / 2)


def _effect_of(option: str, rows: Sequence[Row]) -> Effect | None:
    """Long runs pick more and win more, so all are cut at one offer, chosen without looking at who won."""
    last = np.array([row.offers[-1].number if row.offers else 0 for row in rows])
    first = np.array([next((o.number for o in row.offers if option in o.taken), np.inf) for row in rows])

    def groups(number: int) -> tuple[np.ndarray, np.ndarray]:
        return (last >= number) & (first <= number), (last >= number) & (first > number)

    def evenness(number: int) -> float:
        having, lacking = (int(group.sum()) for group in groups(number))
        return having * lacking / (having + lacking) if min(having, lacking) >= LEAST_GROUP else 0

    number = max((int(each) for each in np.unique(first[first < np.inf])), key=evenness, default=0)
    if not evenness(number):
        return None
    won = np.array([row.won for row in rows])
    having, lacking = (won[group].tolist() for group in groups(number))
    return Effect(number, len(having), len(lacking), *estimates.gap(having, lacking))


def _flag(pick: Pick, limits: Limits) -> Flag:
    if pick.rate is None:
        return "unseen"
    if pick.runs < LEAST_RUNS:
        return "few"
    gain = pick.effect.gain.value if pick.effect and pick.is_clear else 0
    if gain >= STRONG:
        return "decisive"
    if pick.rate.low > limits.favourite and gain >= 0:
        return "favourite"
    if pick.rate.high < limits.dead and gain <= 0:
        return "dead"
    in_doubt = pick.rate.value < limits.dead or pick.rate.value > limits.favourite
    return "few" if in_doubt and not gain else "fine"


def picks_of(rows: Sequence[Row], options: Iterable[str]) -> list[Pick]:
    """The most taken first."""
    counted, picks = [counts(row) for row in rows], []
    has_both_ends = len({row.won for row in rows}) == 2
    for option in sorted({*options, *(option for shown, _ in counted for option in shown)}):
        offered = [shown[option] for shown, _ in counted if shown[option]]
        taken = [took[option] for shown, took in counted if shown[option]]
        rate = estimates.rate_over_runs(taken, offered) if offered else None
        effect = _effect_of(option, rows) if has_both_ends else None
        picks.append(Pick(option, len(offered), sum(offered), sum(taken), rate, effect))
    ps = {pick.option: pick.effect.p for pick in picks if pick.effect}
    adjusted = dict(zip(ps, estimates.allowing_for_many(list(ps.values())), strict=True))
    picks, limits = [p._replace(is_clear=adjusted.get(p.option, 1) < CHANCE) for p in picks], limits_of(rows)
    flagged = (pick._replace(flag=_flag(pick, limits)) for pick in picks)
    return sorted(flagged, key=lambda pick: -pick.rate.value if pick.rate else 1)
