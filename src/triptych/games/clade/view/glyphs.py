"""The icon of each thing, by its name in `tools/icons.toml`. Draw one with `canvas.icon`."""

ENERGY = "energy"
STORE = "store"
HP = "heart"
POWER = "strike"
MOMENTUM = "momentum"
FORESIGHT = "foresight"
HIDDEN = "hidden"
PRESENCE = "presence"
COURAGE = "courage"
COVER = "defense"
BROKEN = "fracture"
TARGET = "target_ring"
GENERATION = "hourglass"
MUTATION = "dna"
EMBRYO = "egg"
THREAT = "hazard"
DRIFT = "paw"
ALLY = "handshake"
TOOL = "stone_axe"
LOCKED = "lock"

UNDO = "undo"
COMMIT = "check"
RENAME = "quill"
TREE = "phylogeny"
GUIDE = "book"
CAMERA = "camera"
SPEED = "forward"

ACTIONS = {"strike": "strike", "display": "display", "brace": "brace"}
LINKS = {"guard": "guard", "empower": "empower"}
KEYWORDS = {
    "swift": "swift",
    "alert": "alert",
    "pierce": "pierce",
    "grab": "grab",
    "drain": "drain",
    "thorns": "thorns",
    "venom": "venom",
    "regrow": "regrow",
}
BIOMES = {
    "vents": "vents",
    "sea": "sea",
    "reef": "reef",
    "shore": "sea_star",
    "forest": "pine",
    "steppe": "grass",
    "tundra": "peaks",
}
DIETS = {"filter_feeding": "filter", "herbivory": "leaf", "carnivory": "meat"}
BREATHS = {"gills": "gills", "lungs": "lungs"}
EVENTS = {"volcano": "volcano", "ice_age": "snowflake", "meteor": "meteor"}
RELATIONS = {
    "duel": "contest",
    "predation": "wolf_head",
    "war": "counter",
    "overlap": "overlap",
    "parasitic": "leech",
    "commensal": "nest",
    "mutual": "handshake",
    "domestic": "sheep",
    "coevolution": "dna",
    "tools": TOOL,
}
GOALS = {"radiation": "radiation", "symbiosis": "rings", "artifice": TOOL}
ENDINGS = GOALS | {"fossil": "fossil", "extinct": "bones"}
STANDOFF = {"posture": "display", "fight": "strike", "yield": "flee"}
MOVES = {
    "branch": "branch",
    "contest": "contest",
    "hunt": "wolf_head",
    "court": "handshake",
    "infest": "leech",
    "pass": "hourglass",
}

TRAITS = (
    BREATHS
    | DIETS
    | {
        "haemoglobin": "blood",
        "antifreeze": "snowflake",
        "dormancy": "dormancy",
        "notochord": "notochord",
        "exoskeleton": "beetle",
        "hydrostat": "worm",
        "moulting": "moult",
        "cranium": "cranium",
        "vertebrae": "vertebrae",
        "segments": "centipede",
        "long_neck": "sauropod",
        "jaws": "jaws",
        "teeth": "tooth",
        "beak": "beak",
        "fangs": "fangs",
        "tusks": "tusks",
        "horns": "ram",
        "radula": "snail",
        "sieve": "baleen",
        "trunk": "elephant",
        "eyes": "foresight",
        "compound_eyes": "fly",
        "antennae": "antennae",
        "whiskers": "whiskers",
        "lateral_line": "lateral_line",
        "echolocation": "echo",
        "brain": "brain",
        "sociality": "ant",
        "territoriality": "flag",
        "fins": "fin",
        "limbs": "gecko",
        "arthropodia": "mite",
        "tentacles": "tentacle",
        "suckers": "suckers",
        "claws": "talon",
        "pincers": "pincer",
        "hands": "hand",
        "wings": "wing",
        "hooves": "hoof",
        "siphon": "squid",
        "scales": "scales",
        "shell": "nautilus",
        "spines": "urchin",
        "feathers": "feather",
        "fur": "brush_tail",
        "mucus": "slime",
        "sail": "dimetrodon",
        "endothermy": "warmth",
        "blubber": "walrus",
        "rumen": "stomach",
        "swim_bladder": "swim_bladder",
        "algae": "algae",
        "regeneration": "axolotl",
        "photophores": "angler",
        "chromatophores": "chameleon",
        "ink": "ink",
        "stinger": "sting",
        "nematocysts": "jellyfish",
        "electric_organ": "eel",
        "tail_club": "tail_club",
        "silk": "web",
        "aposematism": "ladybird",
    }
)


def trait(name: str) -> str:
    """Serves a mod's own traits too."""
    return TRAITS.get(name, MUTATION)
