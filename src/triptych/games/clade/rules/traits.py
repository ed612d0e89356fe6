"""Which traits can go together, what they cost, and the body that they grow."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from triptych.games.clade.rules.body import MOST_HP, MOST_POWER, Body, Part
from triptych.games.clade.rules.content import Ability, Change, Content, Needs


class Lock(NamedTuple):
    """Why a trait cannot be had. For `needs`, any one of `traits` would do."""

    cause: Literal["held", "needs", "excluded"]
    traits: tuple[str, ...]


def unmet(needs: Needs, held: Collection[str]) -> list[tuple[str, ...]]:
    return [choice for choice in needs if not any(name in held for name in choice)]


def _changed(part: Part, change: Change) -> Part:
    return replace(
        part.with_keywords(*change.keywords),
        hp=max(1, min(MOST_HP, part.hp + change.hp)),
        power=max(1, min(MOST_POWER, part.power + change.power)),
        yields=part.yields + change.yields,
        action=change.action or part.action,
        link=change.link or part.link,
    )


class Genetics:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._traits = traits = content.traits
        self.ordinary = [name for name, trait in traits.items() if trait.kind == "ordinary"]
        self.rivals_of = {name: list(trait.excludes) for name, trait in traits.items()}
        for name, trait in traits.items():
            for other in trait.excludes:
                self.rivals_of[other].append(name)
        self._raises = {
            name: {part for part, change in trait.changes.items() if change.hp > 0 or change.power > 0}
            for name, trait in traits.items()
        }
        self._open: dict[tuple[str, ...], list[str]] = {}
        self._grown: dict[tuple[str, ...], Body] = {}

    def arriving(self, held: Collection[str], name: str) -> list[str]:
        """The trait, and those that come free with it."""
        found = [name]
        for each in found:
            found += [free for free in self._traits[each].grants if free not in held and free not in found]
        return found

    def replaced(self, held: Iterable[str], name: str) -> str | None:
        """An adaptation takes the place of another."""
        if self._traits[name].kind != "adaptation":
            return None
        return next((old for old in held if old != name and self._traits[old].kind == "adaptation"), None)

    def with_traits(self, held: Sequence[str], gaining: Sequence[str]) -> tuple[str, ...]:
        shed = [self.replaced(held, name) for name in gaining]
        return (*(name for name in held if name not in shed), *gaining)

    def locks(self, held: Collection[str], name: str) -> list[Lock]:
        if name in held:
            return [Lock("held", (name,))]
        if old := self.replaced(held, name):
            held = [other for other in held if other != old]
        clashes = [
            other for each in self.arriving(held, name) for other in self.rivals_of[each] if other in held
        ]
        locks = [Lock("excluded", tuple(dict.fromkeys(clashes)))] if clashes else []
        return locks + [Lock("needs", choice) for choice in unmet(self._traits[name].needs, held)]

    def open_to(self, held: tuple[str, ...]) -> list[str]:
        if held not in self._open:
            known = set(held)
            self._open[held] = sorted(name for name in self.ordinary if not self.locks(known, name))
        return self._open[held]

    def builds_on_another(self, name: str) -> bool:
        return any(
            self._traits[need].kind == "ordinary" for choice in self._traits[name].needs for need in choice
        )

    def surcharge(self, held: Iterable[str], name: str) -> int:
        return sum(len(self._raises[name] & self._raises[other]) for other in held)

    def price(self, held: Collection[str], name: str) -> int:
        prices = self._content.prices
        if self.replaced(held, name):
            return prices.readaptation
        base = prices.adaptation if self._traits[name].kind == "adaptation" else prices.trait
        return base + self.surcharge(held, name)

    def inherited(self, parent: Iterable[str], diet: str, breath: str) -> tuple[str, ...]:
        """A daughter's traits: no adaptation, and none whose needs now fail."""
        held = [diet, breath, *(name for name in parent if self._traits[name].kind == "ordinary")]
        while lapsed := [name for name in held if unmet(self._traits[name].needs, held)]:
            held = [name for name in held if name not in lapsed]
        return tuple(held)

    def can(self, held: Collection[str], ability: Ability) -> bool:
        return not unmet(self._content.abilities[ability], held)

    def courage(self, held: Iterable[str]) -> int:
        return max(self._content.run.courage, *(self._traits[name].courage for name in held))

    def grown(self, held: Sequence[str]) -> Body:
        """Where two traits set one part's action or link, the later stands."""
        key = tuple(held)
        if key not in self._grown:
            parts, edges = list(self._content.ancestor.parts), list(self._content.ancestor.edges)
            for name in held:
                edges += [edge for edge in self._traits[name].edges if edge not in edges]
                for part, change in self._traits[name].changes.items():
                    parts[part] = _changed(parts[part], change)
            self._grown[key] = Body(parts=tuple(parts), edges=tuple(edges))
        return self._grown[key]
