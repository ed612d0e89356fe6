"""Turning bytes that people supply into typed data, with errors that name the cause."""

import re
import tomllib
from collections.abc import Sequence
from itertools import islice
from typing import Any, TypeVar

import msgspec

from triptych.core.errors import BadInput
from triptych.core.faults import shape_of, type_faults
from triptych.core.game import Document

T = TypeVar("T")
_MOST_FAULTS = 20

# The parser's time grows with the square of a key's parts.
_ENDLESS_KEY = re.compile(
    r"""(?:^|[{,\[])(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){32}""", re.MULTILINE
)


class BadSyntax(BadInput):
    """With each cause and, where it is known, its line."""

    def __init__(self, causes: Sequence[tuple[int | None, str]]) -> None:
        super().__init__(causes)
        self.causes = causes

    def __str__(self) -> str:
        return "; ".join(f"line {line}: {cause}" if line else cause for line, cause in self.causes[:5])


def parse(data: bytes, is_json: bool = False) -> Document:
    """JSON if it is known to be, or opens with a brace as no TOML document does; otherwise TOML."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(_encoding_advice(data)) from None
    if "\0" in text[:4]:
        raise BadInput(_encoding_advice(data))
    is_json = is_json or text.lstrip().startswith("{")
    if not is_json and _ENDLESS_KEY.search(text):
        raise BadInput("nested too deeply")
    try:
        return msgspec.json.decode(text, type=dict) if is_json else tomllib.loads(text)
    except RecursionError:
        raise BadInput("nested too deeply") from None
    except (msgspec.DecodeError, ValueError) as error:
        from triptych.core.slips import causes_of

        raise BadSyntax(causes_of(text, str(error), is_json)) from None


def _encoding_advice(data: bytes) -> str:
    is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in data[:4]
    found = (
        "UTF-16, which Notepad calls Unicode" if is_wide else "a legacy encoding such as Big5, GBK or ANSI"
    )
    return f"not UTF-8 text; save it as UTF-8 (it seems to be in {found})"


def convert(document: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        raise BadInput(str(error).replace("`$.", "`")) from None


def convert_written(document: object, kind: type[T]) -> T:
    """For what a person typed: tells every fault, in plain words and with the nearest valid name."""
    try:
        return convert(document, kind)
    except BadInput as error:
        faults = "; ".join(map(str, islice(type_faults(document, shape_of(kind)), _MOST_FAULTS)))
        is_mismatch = faults and str(error).startswith("Expected")
        raise BadInput(f"{faults} ({error})" if is_mismatch else faults or error) from None


def written_over(known: msgspec.Struct, document: Document) -> Document:
    """The way back from `convert`. Keys that this release does not know are kept."""
    return document | dict(msgspec.to_builtins(known))


def fold_keys(document: Document, depth: int = 4) -> Document:
    """Keys in lower case, however they were typed. Deeper tables are left for `convert` to refuse."""
    folded: dict[str, Any] = {}
    for key, value in document.items():
        name = key.strip().lower()
        if name in folded:
            raise BadInput(f"`{name}` is given twice, in different letter case")
        folded[name] = fold_keys(value, depth - 1) if depth and isinstance(value, dict) else value
    return folded
