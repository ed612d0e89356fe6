"""The career as a whole: progress gives a start, and a result gives progress."""

from triptych.core.documents import convert, written_over
from triptych.core.errors import choose
from triptych.core.game import Document, Outcome, Start
from triptych.games.tenronis.career import credit, progress, rating
from triptych.games.tenronis.career.progress import CAMPAIGN, Progress
from triptych.games.tenronis.career.shop import Shop
from triptych.games.tenronis.career.tariff import tariff_of
from triptych.games.tenronis.rules.terms import BAN, EVEN_MODES, MODES, OPTIONS


class Ledger:
    def __init__(self, career: Document, boons: Document, ratings: Document) -> None:
        self.tariff = tariff_of(career, boons)
        self.shop = Shop(self.tariff)
        self.scale = convert(ratings, rating.Scale)

    def read(self, document: Document) -> Progress:
        return progress.read(document, self.tariff.pay)

    def next_start(self, done: Progress, seed: int, mode: str = CAMPAIGN) -> Start:
        mode = choose("mode", mode, MODES)
        if mode in (*EVEN_MODES, "practice"):
            return Start(mode=mode, difficulty=Progress().difficulty, seed=seed)
        known = {*OPTIONS, *(BAN + buff for buff in self.tariff.all_buffs)} - {"tutorial", "two_a_side"}
        options = [option for option in done.options if option in known]
        options += ["tutorial"] if mode == CAMPAIGN and not done.tutorial_done else []
        loadout = self.shop.loadout(done, options)
        return Start(
            mode=mode, difficulty=done.difficulty, seed=seed, options=tuple(options), loadout=loadout
        )

    def points_for(self, start: Start, outcome: Outcome) -> int:
        return credit.points_for(self.tariff.pay, start, outcome)

    def after_run(self, document: Document, start: Start, outcome: Outcome) -> Document:
        if start.mode == "practice":
            return document
        done = self.read(document)
        progress.count_run(done, self.tariff.pay, start, outcome)
        return rating.after_match(written_over(done, document), start, outcome, self.scale)

    def just_paid(self, document: Document, start: Start, outcome: Outcome) -> int:
        """The points of the run that the document last took in, with the gift if it was the first."""
        done, points = self.read(document), self.points_for(start, outcome)
        is_first = sum(best.get("runs", 0) for best in done.bests.values()) == 1
        return done.earned if is_first and done.earned == points + self.tariff.pay.first_run else points
