"""The player's settings, declared in content files and kept in the profile."""

from collections.abc import Callable, Mapping
from typing import Any

from triptych.core.game import Record

Value = bool | int | str


class Setting(Record, frozen=True, kw_only=True):
    """A switch; or one of `choices`; or a number in `span`, which is (lowest, highest, step)."""

    tab: str
    default: Value
    choices: tuple[Value, ...] = ()
    span: tuple[int, int, int] | None = None
    unit: str = ""  # the text that shows a number

    @property
    def values(self) -> tuple[Value, ...]:
        if self.span:
            return tuple(range(self.span[0], self.span[1] + 1, self.span[2]))
        return self.choices or (False, True)


class Settings:
    def __init__(
        self, declared: Mapping[str, Setting], stored: dict[str, Any], save: Callable[[str, object], None]
    ) -> None:
        self.declared = declared
        self.revision = 0  # rises with every change, for what caches its drawing
        self._save = save
        self._values = {key: setting.default for key, setting in declared.items()}
        self.load(stored)

    def load(self, stored: dict[str, Any]) -> None:
        """A stored value that this release does not offer is passed over, but stays in the profile."""
        self._stored = stored
        self.revision += 1
        for key, setting in self.declared.items():
            if stored.get(key) in setting.values:
                self._values[key] = stored[key]

    def replace(self, stored: dict[str, Any]) -> None:
        """With another profile's. If that names no language, the present one stays."""
        defaults = {key: setting.default for key, setting in self.declared.items()}
        self._values = defaults | {"language": self._values["language"]}
        self.load(stored)

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def share(self, key: str) -> float:
        """A percentage, as a share of 1."""
        return int(self._values[key]) / 100

    def stored(self, key: str, default: Any) -> Any:
        return self._stored.get(key, default)

    def assume(self, key: str, value: Value) -> None:
        """For this time only."""
        self._values[key] = value

    def set(self, key: str, value: Any) -> None:
        self.revision += 1
        if key in self._values:
            self._values[key] = value
        if self._stored.get(key) != value:
            self._stored[key] = value
            self._save(key, value)
