"""What a run's battle is fought for: shown as it opens, and again when a saved one is continued."""

from triptych.games.clade.rules import outlook
from triptych.games.clade.rules.battle.position import PLAYER
from triptych.games.clade.rules.state import Conflict
from triptych.games.clade.rules.world import World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.marks import Bit
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.wording import Wording, signed


class Stake:
    def __init__(self, say: Phrases, world: World, conflict: Conflict) -> None:
        self._say = say
        self._wording = Wording(say.cabinet, world.content)
        self._kind = ("hunt" if conflict.hunt else "contest") + ("" if conflict.attacking else "ed")
        biome, self._diet = world.niches[conflict.niche]
        self._biome = world.biomes[biome]
        left = len(outlook.after_battle(world, won=False).branches)
        self._death = "clade" if not left else "branch" if left < len(world.branches) else None

    def _prize(self) -> str:
        cabinet = self._say.cabinet
        biome, diet = cabinet.name("biome", self._biome, "name"), self._wording.trait_name(self._diet)
        return self._say(f"stake.{self._kind}", niche=cabinet.text("map.niche", biome=biome, diet=diet))

    def summaries(self) -> list[list[Bit]]:
        """The fullest first. A death outweighs the prize."""
        say = self._say
        prize = Bit(self._prize(), look.INK, "flag")
        if self._death:
            death = Bit(say(f"stake.{self._death}"), look.RIVAL, "bones")
            return [[prize, death], [death]]
        wound = [
            Bit("·", look.INK),
            Bit(say("stake.wound"), look.SEPIA, glyphs.BROKEN),
            Bit(signed(-say.cast.wound_price), look.STORE, glyphs.STORE),
        ]
        return [[prize, *wound], [prize]]

    def hint(self) -> str:
        say = self._say
        loss = say(f"stake.{self._death or 'niche'}_text", name=say.cast.name(PLAYER))
        return "\n".join([self._prize(), loss, say("stake.wound_text", n=say.cast.wound_price)])
