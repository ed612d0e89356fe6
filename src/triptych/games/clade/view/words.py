"""A species as the screens show it: its name, and the form that its picture is grown from."""

from triptych.games.clade.rules.state import Species
from triptych.games.clade.rules.world import EPITHETS
from triptych.games.clade.view.creatures.portrait import Form
from triptych.shell.cabinet import Cabinet

_KINDS = 6


def generated_name(cabinet: Cabinet, seed: int, biome: str) -> str:
    first = cabinet.text(f"name.first.{seed % EPITHETS}")
    kind = seed // EPITHETS % _KINDS
    last = cabinet.text_or(f"name.last.{biome}.{kind}") or cabinet.text(f"stand_in.last.{kind}")
    return cabinet.text("name.whole", first=first, last=last)


def species_name(cabinet: Cabinet, biomes: list[str], species: Species) -> str:
    return species.name or generated_name(cabinet, species.seed, biomes[species.home])


def form_of(species: Species, generation: int | None = None) -> Form:
    """As it is, or as it was at the end of a generation."""
    if generation is None:
        return Form(species.traits, species.seed, species.tools)
    return Form(species.traits_by(generation), species.seed)
