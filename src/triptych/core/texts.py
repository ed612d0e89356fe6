"""Texts by dotted key, in each language."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from triptych.core.files import read_shipped
from triptych.core.game import Document

LANGUAGES = ("en", "zh-Hant", "zh-Hans")
_TRADITIONAL = ("hant", "tw", "hk", "mo")


def language_for(system_tags: Iterable[str]) -> str:
    """The first of the system's languages, such as zh_TW or en-GB, that we have."""
    for tag in system_tags:
        language, *rest = re.split("[-_.@]", tag.lower())
        if language == "zh":
            traditional = "hans" not in rest and any(part in _TRADITIONAL for part in rest)
            return "zh-Hant" if traditional else "zh-Hans"
        if language == "en":
            break
    return "en"


def flattened(document: Document, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in document.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def load_texts(folders: Mapping[str, Path], language: str) -> dict[str, str]:
    """`folders` gives, for each prefix of keys, the folder whose content/text holds them."""
    texts: dict[str, str] = {}
    for prefix, folder in folders.items():
        texts |= _shipped_texts(prefix, folder, language)
    return texts


@cache
def _shipped_texts(prefix: str, folder: Path, language: str) -> dict[str, str]:
    paths = (folder / "content" / "text").rglob(f"{language}.toml")
    return {key: text for path in paths for key, text in flattened(read_shipped(path), prefix)}


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
