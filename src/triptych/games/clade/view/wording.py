"""Exact effects, worded from the content so that a text can never disagree with a rule."""

from collections.abc import Iterable

from triptych.games.clade.rules.body import PART_NAMES
from triptych.games.clade.rules.content import Ability, Change, Content, Needs
from triptych.games.clade.rules.traits import Genetics, Lock
from triptych.shell.cabinet import Cabinet


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


class Wording:
    def __init__(self, cabinet: Cabinet, content: Content) -> None:
        self._cabinet = cabinet
        self._content = content
        self._genetics = Genetics(content)
        self._text = cabinet.text

    def listed(self, items: Iterable[str], joint: str = "comma") -> str:
        """`joint` is comma, and, or, or clause."""
        words = list(items)
        if joint == "or" and len(words) > 2:
            words = [self.listed(words[:-1]), words[-1]]
        return self._text(f"joint.{joint}").join(words)

    def trait_name(self, trait: str) -> str:
        return self._cabinet.name("trait", trait, "name")

    def part_name(self, part: int) -> str:
        return self._text(f"part.{PART_NAMES[part]}")

    def member_name(self, part: int) -> str:
        """Of the animal that is that part of a pack."""
        return self._text(f"battle.member.{part}")

    def needs(self, needs: Needs) -> str:
        return self.listed((self.listed(map(self.trait_name, choice), "or") for choice in needs), "and")

    def _change(self, part: int, change: Change) -> str:
        numbers = {"hp": change.hp, "power": change.power, "yields": change.yields}
        words = [self._text(f"effect.{key}", n=f"{n:+}".replace("-", "−")) for key, n in numbers.items() if n]
        if change.action:
            words.append(self._text("effect.action", name=self._text(f"move.{change.action}.name")))
        if change.link:
            words.append(self._text("effect.link", name=self._text(f"link.{change.link}.name")))
        words += [self._text(f"keyword.{keyword}.name") for keyword in change.keywords]
        return self._text("effect.part", part=self.part_name(part), changes=self.listed(words))

    def effects(self, name: str) -> list[str]:
        """A line for each thing that the trait does."""
        content, trait, text = self._content, self._content.traits[name], self._text
        lines = [
            text("effect.survives", event=self._cabinet.name("event", id, "name"))
            for id, event in content.events.items()
            if event.adaptation == name
        ]
        if diet := content.diets.get(name):
            lines += [text("effect.diet", n=diet.pays), *[text("effect.hunts")] * diet.hunts]
        if homes := [
            self._cabinet.name("biome", id, "name")
            for id, biome in content.biomes.items()
            if name in biome.breaths
        ]:
            lines.append(text("effect.breath", biomes=self.listed(homes)))
        lines += [self._change(part, change) for part, change in trait.changes.items()]
        lines += [text("effect.edge", a=self.part_name(a), b=self.part_name(b)) for a, b in trait.edges]
        if trait.courage:
            lines.append(text("effect.courage", n=trait.courage))
        for ability, needs in content.abilities.items():
            if any(name in choice for choice in needs):
                lines.append(text(f"ability.{ability}" if len(needs) == 1 else f"ability.{ability}_part"))
        return lines + [text("effect.grants", name=self.trait_name(free)) for free in trait.grants]

    def conditions(self, name: str) -> list[str]:
        """What it needs and excludes, and the traits that it opens the way to."""
        traits = self._content.traits
        if traits[name].kind == "adaptation":
            return [self._text("condition.adaptation", n=self._content.prices.readaptation)]
        lines = (
            [self._text("condition.needs", traits=self.needs(traits[name].needs))]
            if traits[name].needs
            else []
        )
        opened = [id for id, other in traits.items() if any(name in choice for choice in other.needs)]
        for key, names in (("excludes", self._genetics.rivals_of[name]), ("opens", opened)):
            if names:
                lines.append(self._text(f"condition.{key}", traits=self.listed(map(self.trait_name, names))))
        return lines

    def locks(self, locks: Iterable[Lock]) -> str:
        """Why a trait cannot be had."""
        return self.listed(
            (
                self._text(
                    f"lock.{cause}",
                    traits=self.listed(map(self.trait_name, traits), "or" if cause == "needs" else "comma"),
                )
                for cause, traits in locks
            ),
            "clause",
        )

    def ability_needs(self, ability: Ability) -> str:
        return self.needs(self._content.abilities[ability])

    def biome(self, name: str) -> str:
        biome = self._content.biomes[name]
        breaths = self._text("biome_effect.breath", traits=self.needs((biome.breaths,)))
        if biome.keyword is None:
            return breaths
        part, keyword = biome.keyword
        local = self._text(
            "biome_effect.keyword", part=self.part_name(part), keyword=self._text(f"keyword.{keyword}.name")
        )
        return self.listed([breaths, local], "sentence")

    def event(self, name: str) -> str:
        event = self._content.events[name]
        diets = self.listed(map(self.trait_name, event.diets), "or")
        fringe = self._text(f"fringe.{event.fringe}", diets=diets)
        return self._text("event_effect", fringe=fringe, adaptation=self.trait_name(event.adaptation))

    def relation(self, name: str) -> str:
        prices = self._content.prices
        return self._text(
            f"relation_effect.{name}",
            court=prices.court,
            wait=self._content.run.courtship,
            infest=prices.infest,
            hunt=prices.hunt,
            mutual=prices.mutual,
            parasitic=prices.parasitic,
            **{ability: self.ability_needs(ability) for ability in self._content.abilities},
        )

    def goal(self, name: str) -> str:
        """Also for the endings fossil and extinct."""
        goals = self._content.goals
        return self._text(f"goal_effect.{name}", niches=goals.niches, tools=goals.tools)
