"""Changes to plain data and to bytes, drawn from a seeded generator."""

import base64
import json
import math
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

_SMALL = (-1, 0, 0, 0, 1, 1, 2, 3, 4, 5, 8, 10, 12, 20, 30, 60, 99, 100, 300, 600, 1000, 3600, 10**4, 10**6)
_VAST = (2**31, 2**53 - 1, 2**63, 2**64, -(2**63) - 1, 10**400, -(10**6))
_FRACTIONS = (0.0, -0.0, 1e-300, 1e-9, 0.001, 0.05, 0.5, 1e9, 1e38, 1e308, math.inf, -math.inf, math.nan)
_TEXTS = (
    *("", " ", "{", "}", "{0}", "{n.__class__}", "{n:>999999999}", "%s", "*", ".", "a.b", "../x", "/"),
    *("\0", "a\0b", "\ud800", "\n", "\u202e", "\u0301" * 30, "😀", "名字", "İß", "²", "９", "9" * 5000),
    *("x" * 33, "長" * 900, "x" * 100_000),
)
_OTHERS = (None, True, False, [], {}, [[]], [None], {"": {}})
_SCRAPS = (
    b"\0",
    b"\xff",
    b"\xef\xbb\xbf",
    b"\r",
    b'"',
    b"'''",
    b"\\",
    b"[" * 5000,
    b'{"a":' * 5000,
    b"1e999",
)

Place = tuple[Any, Any]  # a table or list, and a key of it


def places(value: object, name: str = "") -> Iterator[tuple[str, Place]]:
    """Each with the name of its field. A list's items go by the list's name."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            inner = key if isinstance(key, str) else f"{name}[]"
            yield inner, (value, key)
            if isinstance(value[key], dict | list):
                yield from places(value[key], inner)


def words_in(value: object) -> list[str]:
    found = (each for _, (holder, key) in places(value) for each in (key, holder[key]))
    return sorted({each for each in found if isinstance(each, str) and len(each) < 40})


def copied(value: Any) -> Any:
    return json.loads(json.dumps(value))


def mutate(rng: Random, document: Any, words: Sequence[str] = ()) -> None:
    """In place. Fields are drawn by name, so that a long table does not hide the rare ones."""
    for _ in range(rng.choice((1, 1, 1, 2, 3))):
        fields = defaultdict(list)
        for name, place in places(document):
            fields[name].append(place)
        if not fields:
            return
        alike = rng.choice(list(fields.values()))
        holder, key = rng.choice(alike)
        known = [each for table, at in alike for each in _ids(table[at])]
        known = known if known and rng.random() < 0.5 else words or known or ["x"]
        roll = rng.random()
        if roll < 0.07:
            del holder[key]
            continue
        if roll < 0.1 and isinstance(holder, dict):
            holder[rng.choice(rng.choice((known, _TEXTS)))] = holder.pop(key)
            continue
        new = _odd(rng) if roll < 0.22 else _like(rng, holder[key], known)
        # A short run reads few entries of a table, so half the changes go to every field of that name.
        for table, at in alike if rng.random() < 0.5 and len(repr(new)) < 500 else [(holder, key)]:
            table[at] = copied(new)


def mutate_floats(rng: Random, table: list[Any]) -> None:
    """In place: one number of a table that is saved as its count of rows, and float32 in base64."""
    if floats := array("f", base64.b64decode(table[1])):
        floats[rng.randrange(len(floats))] = rng.choice(rng.choice((_SMALL, _FRACTIONS)))
        table[1] = base64.b64encode(floats).decode()


def _ids(value: object) -> list[str]:
    inner = value if isinstance(value, dict | list) else [value]
    return [each for each in inner if isinstance(each, str)]


def _odd(rng: Random) -> object:
    if rng.random() < 0.1:
        depth = rng.choice((10, 40, 200))
        return json.loads("[" * depth + "]" * depth)
    return rng.choice(rng.choice((_SMALL, _VAST, _FRACTIONS, _TEXTS, _OTHERS)))


def _like(rng: Random, old: Any, words: Sequence[str]) -> object:
    """Of the same type, so that it has a chance of being accepted."""
    match old:
        case bool():
            return not old
        case int() | float():
            near = (old + 1, old - 1, -old, old * 10, old // 2)
            return rng.choice(rng.choice((_SMALL, _SMALL, near, _FRACTIONS if type(old) is float else _VAST)))
        case str():
            parts = old.split(" ")
            parts[rng.randrange(len(parts))] = str(rng.choice(rng.choice((_SMALL, _TEXTS, words))))
            return rng.choice((rng.choice(words), rng.choice(words), " ".join(parts), old.upper(), old * 2))
        case list():
            extra = rng.choice((*old[:1], rng.choice(words), rng.choice(_SMALL)))
            many = rng.choice((2, 10, 1 + 30_000 // len(repr(old))))
            return rng.choice(
                ([], old[:1], old[1:], old[::-1], rng.sample(old, len(old)), old * many, [*old, extra])
            )
        case dict():
            values = list(old.values()) or [rng.choice(_SMALL)]
            swapped = dict(zip(old, rng.sample(values, len(old)), strict=True))
            grown = old | {rng.choice(words): rng.choice(values)}
            crowd = {f"id{n}": values[0] for n in range(min(300, 30_000 // len(repr(values[0]))))}
            return rng.choice(({}, dict(list(old.items())[:1]), swapped, grown, grown, old | crowd))
    return rng.choice((rng.choice(_SMALL), rng.choice(words)))


def mangled(rng: Random, data: bytes) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 8))):
        at, length = rng.randrange(len(data) + 1), rng.choice((1, 1, 2, 4, 50))
        head, piece, tail = data[:at], data[at : at + length], data[at + length :]
        new = rng.choice(
            (b"", rng.randbytes(len(piece)), b"\xff" * len(piece), piece * 3, rng.choice(_SCRAPS))
        )
        data = head if rng.random() < 0.05 else head + new + tail
    return data


def sometimes_mangled(rng: Random, data: bytes, chance: float = 0.1) -> bytes:
    return mangled(rng, data) if rng.random() < chance else data


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def as_toml(document: dict[str, Any]) -> bytes:
    return "".join(f"{_toml(key)} = {_toml(each)}\n" for key, each in document.items()).encode(
        errors="surrogatepass"
    )


def _toml(value: object) -> str:
    match value:
        case dict():
            return "{" + ", ".join(f"{_toml(key)} = {_toml(each)}" for key, each in value.items()) + "}"
        case list():
            return "[" + ", ".join(map(_toml, value)) + "]"
        case float():
            return repr(value)
        case None:
            return "1979-05-27"  # TOML has no null, and JSON no dates
    return json.dumps(value, ensure_ascii=False)
