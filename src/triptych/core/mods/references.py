"""Names that must exist, and needs that must be possible to meet."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from triptych.core.faults import Fault, Where, clipped, dotted, unknown
from triptych.core.game import Document


def _children(value: object) -> Iterable[Any]:
    return list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()


def _matching(value: Any, pattern: Sequence[str], where: Where = ()) -> Iterator[tuple[Where, Any]]:
    """Each field that a path with `*` in it stands for, with the table or list that holds it."""
    head, *rest = pattern
    for key in _children(value) if head == "*" else [head] * (isinstance(value, dict) and head in value):
        if rest:
            yield from _matching(value[key], rest, (*where, key))
        else:
            yield (*where, key), value


class _Names:
    def __init__(self, names: Collection[str], table: str = "") -> None:
        self._spellings = {name.lower(): name for name in names} | {name: name for name in names}
        self._names, self._table = names, table

    def resolve(self, holder: Any, where: Where) -> Iterator[Fault]:
        match value := holder[where[-1]]:
            case str() if value:
                if mended := self._spelt(value):
                    holder[where[-1]] = mended
                else:
                    yield self._dangling(where, value)
            case list():
                for index in range(len(value)):
                    yield from self.resolve(value, (*where, index))
            case dict():
                for name in list(value):
                    if (mended := self._spelt(name)) is None:
                        yield self._dangling((*where, name), name)
                    elif mended != name:
                        value[mended] = value.pop(name)

    def _spelt(self, name: str) -> str | None:
        return self._spellings.get(name) or self._spellings.get(name.strip().lower())

    def _dangling(self, where: Where, name: str) -> Fault:
        fault = unknown(where, "name", name, self._names)
        return fault._replace(message=f"`{self._table}` has no `{clipped(name)}`") if self._table else fault


def resolve(document: Document, references: Mapping[str, str | Sequence[str]]) -> Iterator[Fault]:
    """Mends the letter case of each name in place, and yields those that name nothing."""
    for path, target in references.items():
        pattern, tables = path.split("."), dict[Where, _Names | None]()
        for where, holder in _matching(document, pattern):
            parts = target.split(".") if isinstance(target, str) else []
            table = tuple(where[pattern.index("*")] if part == "*" else part for part in parts)
            if table not in tables:
                tables[table] = _names_at(document, table) if parts else _Names(target)
            if names := tables[table]:
                yield from names.resolve(holder, where)


def lower_names(document: Document, paths: Iterable[str]) -> None:
    for path in paths:
        for where, holder in _matching(document, path.split(".")):
            if isinstance(name := holder[where[-1]], str):
                holder[where[-1]] = name.strip().lower()


def _names_at(document: Any, table: Where) -> _Names | None:
    """None where something else stands in the table's place, which is a fault of its own."""
    for part in table:
        document = document.get(part, {}) if isinstance(document, dict) else None
    return _Names(list(document), dotted(table)) if isinstance(document, dict) else None


def circular_needs(table: str, needs: Mapping[str, Sequence[Sequence[str]]]) -> Iterator[Fault]:
    """Each id needs one of each of its inner lists. Yields a fault for each ring that nothing leads into."""
    met: set[str] = set()

    def lacking(id: str) -> Sequence[str] | None:
        return next((choice for choice in needs[id] if choice and met.isdisjoint(choice)), None)

    while fresh := [id for id in needs if id not in met and lacking(id) is None]:
        met.update(fresh)
    seen: set[str] = set()
    for id in needs:
        trail: list[str] = []
        while id in needs and id not in seen and (choice := lacking(id)):
            seen.add(id)
            trail.append(id)
            id = choice[0]
        if id in trail:
            ring = " needs ".join(f"`{each}`" for each in (*trail[trail.index(id) :], id))
            yield Fault((table, id, "needs"), f"is circular, so it can never be met: {ring}")
