from functools import cache
from pathlib import Path

from triptych.core.documents import parse
from triptych.core.errors import BadInput, within
from triptych.core.game import Document

MEGABYTE = 1 << 20


def read_document(path: Path, limit: int = MEGABYTE, is_json: bool = False) -> Document:
    """A TOML or JSON file of at most `limit` bytes."""
    with within(path):
        try:
            with path.open("rb") as file:
                data = file.read(limit + 1)
        except OSError as error:
            raise BadInput(error.strerror) from None
        if len(data) > limit:
            raise BadInput(f"larger than the limit of {limit // MEGABYTE} MB")
        return parse(data, is_json or path.suffix.lower() == ".json")


@cache
def read_shipped(path: Path) -> Document:
    """Read once and shared, so it must not be changed."""
    return read_document(path)


def shipped_content(game_folder: Path, name: str) -> Document:
    return read_shipped(game_folder / "content" / f"{name}.toml")


def joined_content(game_folder: Path, *names: str) -> Document:
    """The tables of several files, as one document."""
    return {key: table for name in names for key, table in shipped_content(game_folder, name).items()}


def write_file(path: Path, data: bytes) -> None:
    """Write a file that a person named, making its folder if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
