"""Whether rules can go on from a saved state. A digest shows damage, but anyone can make one."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import msgspec

from triptych.core.errors import BadInput
from triptych.core.game import MAX_SEED
from triptych.core.rng import Rng

T = TypeVar("T")
# A field, and whether it is sound. Each is worked out only if those before it were, so it may rely on them.
Findings = Iterator[tuple[str, bool]]

_LARGEST_FLOAT = 1e100  # an endless run's enemies outgrow the whole numbers


def decoded(decode: Callable[[bytes | str], T], snapshot: bytes | str) -> T:
    try:
        return decode(snapshot)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadInput(f"`state`: {error}") from None


def require(findings: Findings) -> None:
    for field, is_sound in findings:
        if not is_sound:
            raise BadInput(f"`state`: `{field}` holds what no run can reach")


def bounded(state: msgspec.Struct) -> Findings:
    for field in state.__struct_fields__:
        yield field, is_bounded(getattr(state, field))


def not_negative(state: object, fields: Iterable[str]) -> Findings:
    for field in fields:
        yield field, getattr(state, field) >= 0


def is_bounded(value: object) -> bool:
    match value:
        case int():
            return abs(value) <= MAX_SEED
        case float():
            return abs(value) <= _LARGEST_FLOAT
        case list() | tuple():
            return all(map(is_bounded, value))
        case dict():
            return all(map(is_bounded, value.values()))
        case Rng():
            return 0 <= value.state < 1 << 64
        case msgspec.Struct():
            return is_bounded(msgspec.structs.astuple(value))
    return True
