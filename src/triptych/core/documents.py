"""Turning bytes that people supply into typed data, with errors that name the cause."""

import tomllib
from typing import Any, TypeVar

import msgspec

from triptych.core.errors import BadInput
from triptych.core.game import Document

T = TypeVar("T")


def parse(data: bytes, is_json: bool = False) -> Document:
    """JSON if it is known to be, or opens with a brace as no TOML document does; otherwise TOML."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput("not UTF-8 text; save it as UTF-8") from None
    is_json = is_json or text.lstrip().startswith("{")
    try:
        return msgspec.json.decode(text, type=dict) if is_json else tomllib.loads(text)
    except RecursionError:
        raise BadInput("nested too deeply") from None
    except (msgspec.DecodeError, ValueError) as error:
        raise BadInput(f"not valid {'JSON' if is_json else 'TOML'}: {error}") from None


def convert(document: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        raise BadInput(str(error).replace("`$.", "`")) from None


def fold_keys(document: Document, depth: int = 4) -> Document:
    """Keys in lower case, however they were typed. Deeper tables are left for `convert` to refuse."""
    folded: dict[str, Any] = {}
    for key, value in document.items():
        name = key.strip().lower()
        if name in folded:
            raise BadInput(f"`{name}` is given twice, in different letter case")
        folded[name] = fold_keys(value, depth - 1) if depth and isinstance(value, dict) else value
    return folded
