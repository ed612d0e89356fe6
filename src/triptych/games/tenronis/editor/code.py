"""A draft as a line to paste: TEN1-, then a CRC-32 and deflated MessagePack in Crockford's base 32."""

import base64
import re
import unicodedata
import zlib
from collections.abc import Mapping
from typing import Literal

import msgspec

from triptych.core.errors import BadInput
from triptych.games.tenronis.editor.draft import Brood, Dashing, Draft, Part, Phase, Salvo

VERSION = 1
LONGEST = 4000  # characters, not counting spaces. The fullest draft needs under half
_MOST_BYTES = 16_384  # once inflated

_STANDARD, _ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_WRITE = str.maketrans(_STANDARD, _ALPHABET)
_READ = str.maketrans(_ALPHABET + "OILU", _STANDARD + "ABB?")
_CODE = re.compile(r"TEN([0-9]{1,4})-([0-9A-Z-]*)")
# Deflate starts out knowing these words. They are part of version 1.
_WORDS = (
    "salvo burst counter explosion execution repair warhead pierce split drone chain_blast metronome "
    "capacitor flak parry ricochet shield slow_time nanites corkscrew well_guard siege low_profile "
    "high_ground vent scrap scout fighter bomber frigate guard battleship carrier dreadnought titan deus "
    "dart wasp tortoise tortoise_open hive matriarch prism prism_lance prism_fan chimera chimera_claw "
    "chimera_maw bastion bastion_open defense volley insert_row thinnest area_damage tallest add_block "
    "random ship normal left"
)
_PRIMER = b"".join(map(msgspec.msgpack.encode, _WORDS.split()))
_PARTS: dict[str, type[Part]] = {"dash": Dashing, "summon": Brood}
_LISTS: dict[str, type[Part]] = {"phases": Phase, "salvos": Salvo}

Fault = Literal["missing", "long", "newer", "damaged", "unfit"]
_MESSAGES: dict[Fault, str] = {
    "missing": f"no stage code found; one begins with TEN{VERSION}-",
    "long": f"a stage code has at most {LONGEST} characters",
    "newer": "this stage code is of a version that this release does not know; update Triptych",
    "damaged": "this stage code is damaged or cut short",
    "unfit": "this stage code holds a stage that the editor does not allow",
}


class BadCode(BadInput):
    def __init__(self, fault: Fault, detail: str = "") -> None:
        super().__init__(_MESSAGES[fault] + (detail and f": {detail}"))
        self.fault, self.detail = fault, detail


def _unnamed(value: object) -> object:
    if isinstance(value, Part):
        return _unnamed(msgspec.structs.astuple(value))
    return [_unnamed(each) for each in value] if isinstance(value, tuple) else value


def _named(kind: type[Part], values: object) -> object:
    """What has not the shape of a `kind` is left for the types to refuse."""
    if not isinstance(values, list) or len(values) != len(kind.__struct_fields__):
        return values
    fields = dict(zip(kind.__struct_fields__, values, strict=True))
    for key, value in fields.items():
        if key in _PARTS:
            fields[key] = _named(_PARTS[key], value)
        elif key in _LISTS and isinstance(value, list):
            fields[key] = [_named(_LISTS[key], each) for each in value]
    return fields


def encode(draft: Draft) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_PRIMER)
    return spelt(packer.compress(msgspec.msgpack.encode(_unnamed(draft))) + packer.flush())


def spelt(body: bytes) -> str:
    letters = base64.b32encode(zlib.crc32(body).to_bytes(4) + body).decode().rstrip("=")
    return f"TEN{VERSION}-{letters.translate(_WRITE)}"


def decode(text: str, caps: Mapping[str, int]) -> Draft:
    """`caps` has the highest level of each buff that a stage may start with."""
    body = _checked(_letters(text))
    try:
        unpacker = zlib.decompressobj(wbits=-15, zdict=_PRIMER)
        packed = unpacker.decompress(body, _MOST_BYTES)
        if not unpacker.eof:
            raise BadCode("unfit", f"it unpacks to more than {_MOST_BYTES} bytes")
        draft = msgspec.convert(_named(Draft, msgspec.msgpack.decode(packed)), Draft)
    except (zlib.error, msgspec.DecodeError, ValueError, TypeError, RecursionError) as error:
        raise BadCode("unfit", str(error).replace("`$.", "`")[:200]) from None
    for buff, level in draft.buffs:
        if level > caps.get(buff, 0):
            raise BadCode("unfit", f"no buff {buff!r} has a level {level}")
    return draft


def _letters(text: str) -> str:
    """Chat programs wrap lines, swap dashes and slip in invisible marks; input methods widen letters."""
    if len(text) > 10 * LONGEST:
        raise BadCode("long")
    kinds = [(char, unicodedata.category(char)) for char in unicodedata.normalize("NFKC", text).upper()]
    found = _CODE.search(
        "".join("-" if kind == "Pd" else char for char, kind in kinds if kind[0] not in "ZC")
    )
    if found is None:
        raise BadCode("missing")
    if len(found[0]) > LONGEST:
        raise BadCode("long")
    if int(found[1]) != VERSION:
        raise BadCode("newer")
    return found[2].replace("-", "")


def _checked(letters: str) -> bytes:
    try:
        data = base64.b32decode(letters.translate(_READ) + "=" * (-len(letters) % 8))
    except ValueError:
        raise BadCode("damaged") from None
    if len(data) <= 4 or data[:4] != zlib.crc32(data[4:]).to_bytes(4):
        raise BadCode("damaged")
    return data[4:]
