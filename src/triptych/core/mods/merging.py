"""Laying mods over content, and remembering which line of which file set each field."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, NamedTuple

from msgspec import inspect

from triptych.core.faults import Fault, Where, bare, item_shape, nearest, shape_of, unknown
from triptych.core.game import Document
from triptych.core.mods.mistakes import Mistake
from triptych.core.mods.mod import Mod

ADD = "add"


class Origin(NamedTuple):
    mod: Mod
    file: str
    written: Where

    def deeper(self, *parts: str | int) -> "Origin":
        return self._replace(written=(*self.written, *parts))


def _spelt_as(name: str, known: Iterable[str]) -> str | None:
    lowered = name.strip().lower()
    return next((each for each in known if each.lower() == lowered), None)


def take_back(merged: Document, base: Document, where: Where) -> Where:
    """Gives a field its shipped value again, or removes it. An item takes its whole list with it."""
    while isinstance(where[-1], int):
        where = where[:-1]
    holder: Any = merged
    shipped: Any = base
    for part in where[:-1]:
        holder, shipped = _child(holder, part), _child(shipped, part)
    if isinstance(holder, dict):
        holder.pop(where[-1], None)
        if (value := _child(shipped, where[-1])) is not None:
            holder[where[-1]] = deepcopy(value)
    return where


def _child(holder: object, part: str | int) -> Any:
    if isinstance(holder, list) and isinstance(part, int):
        return holder[part] if part < len(holder) else None
    return holder.get(part) if isinstance(holder, dict) else None


class Merger:
    def __init__(self, base: Document, kinds: dict[str, type]) -> None:
        """`kinds` gives the type of the content under "", and that of each further table under its key."""
        self.merged: Document = deepcopy(base) | {key: {} for key in kinds if key}
        self.mistakes: list[Mistake] = []
        self.origins: dict[Where, Origin] = {}
        self._kinds = kinds
        self._set: dict[Where, Origin] = {}  # the values and whole lists
        self._lookalikes: dict[Where, list[str]] = {}  # for each new id, those that were there before
        self._old_ids: dict[Where, dict[str, str]] = {}

    def lay(self, mod: Mod, file: str, document: Document, under: str = "") -> None:
        origin, shape = Origin(mod, file, ()), shape_of(self._kinds[under])
        if under:
            self._table(self.merged[under], document, shape, (under,), origin)
            return
        own = {}
        for key, value in document.items():
            if other := _spelt_as(key, filter(None, self._kinds)):
                self._refuse(origin.deeper(key), Fault((key,), f"belongs in {other}.toml"))
            else:
                own[key] = value
        self._table(self.merged, own, shape, (), origin)

    def located(self, fault: Fault) -> Mistake | None:
        """In the file that set the field, or else the nearest table around it."""
        where = fault.where
        if fault.nearest is None and where in self._lookalikes:
            fault = fault._replace(nearest=nearest(str(where[-1]), self._lookalikes[where], 0.7))
        for length in range(len(where), 0, -1):
            if origin := self.origins.get(where[:length]):
                shown = where[1:] if where[0] in self._kinds and len(where) > 1 else where
                written = (*origin.written, *where[length:])
                return origin.mod.mistake(origin.file, fault._replace(where=shown), written)
        return None

    def _refuse(self, origin: Origin, fault: Fault) -> None:
        self.mistakes.append(origin.mod.mistake(origin.file, fault, origin.written))

    def _merge(self, old: Any, new: Any, shape: inspect.Type, where: Where, origin: Origin) -> Any:
        self.origins[where] = origin
        is_list = isinstance(shape, inspect.CollectionType | inspect.TupleType)
        if isinstance(new, dict) and is_list:
            return self._by_place(list(old) if isinstance(old, list) else [], new, shape, where, origin)
        if isinstance(new, dict):
            return self._table(old if isinstance(old, dict) else {}, new, shape, where, origin)
        first = self._set.get(where)
        if first and first.mod is origin.mod:
            again = "in different letter case" if first.file == origin.file else f"here and in {first.file}"
            self._refuse(origin, Fault(where, f"is given twice, {again}"))
            return old
        self._set[where] = origin
        if isinstance(new, list):
            return [
                self._merge(None, each, item_shape(shape, index), (*where, index), origin.deeper(index))
                for index, each in enumerate(new)
            ]
        if isinstance(new, str) and isinstance(shape, inspect.LiteralType):
            return _spelt_as(new, map(str, shape.values)) or new
        if isinstance(new, float) and isinstance(shape, inspect.IntType) and new.is_integer():
            return int(new)
        return new

    def _table(
        self, table: Document, new: Document, shape: inspect.Type, where: Where, origin: Origin
    ) -> Document:
        fields = {}
        if isinstance(shape, inspect.StructType):
            fields = {field.encode_name: field.type for field in shape.fields}
        for written, value in new.items():
            if isinstance(shape, inspect.DictType):
                key, inner = self._id(written, table, bare(shape.key_type), where), shape.value_type
            else:
                key = _spelt_as(written, fields) or written.strip().lower()
                inner = fields.get(key, inspect.AnyType())
            table[key] = self._merge(
                table.get(key), value, bare(inner), (*where, key), origin.deeper(written)
            )
        return table

    def _id(self, written: str, table: Document, keys: inspect.Type, where: Where) -> str:
        """A new id is in lower case, unless its table's are all in capitals, as the pieces are."""
        if isinstance(keys, inspect.LiteralType):
            return _spelt_as(written, map(str, keys.values)) or written
        if where not in self._old_ids:
            self._old_ids[where] = {id.lower(): id for id in table}
        old, id = self._old_ids[where], written.strip().lower()
        if id in old:
            return old[id]
        id = id.upper() if old and all(each.isupper() for each in old.values()) else id
        self._lookalikes[(*where, id)] = list(old.values())
        return id

    def _by_place(
        self, items: list[Any], new: Document, shape: inspect.Type, where: Where, origin: Origin
    ) -> list[Any]:
        def put(index: int, value: object, source: Origin) -> None:
            old = items[index] if index < len(items) else None
            items[index : index + 1] = [
                self._merge(old, value, item_shape(shape, index), (*where, index), source)
            ]

        places = {key: int(key) for key in new if key.isascii() and key.isdigit() and len(key) < 10}
        for key in sorted(places, key=places.__getitem__):
            if 1 <= places[key] <= len(items) + 1:
                put(places[key] - 1, new[key], origin.deeper(key))
            else:
                advice = f"places count from 1, this list has {len(items)}, and {len(items) + 1} adds one"
                self._refuse(origin.deeper(key), Fault((*where, key), f"there is no such place: {advice}"))
        for key, value in new.items():
            if key.strip().lower() == ADD and isinstance(value, list):
                for index, each in enumerate(value):
                    put(len(items), each, origin.deeper(key, index))
            elif key.strip().lower() == ADD:
                put(len(items), value, origin.deeper(key))
            elif key not in places:
                fault = unknown((*where, key), "place", key, [])
                advice = f"this is a list, so name a place in it by its number, or write `{ADD}`"
                self._refuse(origin.deeper(key), fault._replace(message=f"{fault.message}: {advice}"))
        return items
