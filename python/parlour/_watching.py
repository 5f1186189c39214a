"""Noticing that the data of a game which Python runs has changed, so that no answer outlasts it."""

import contextlib
import pickle
from collections.abc import Callable
from types import FunctionType, ModuleType

from ._positions import definition_of
from ._sources import global_names


def _fingerprint(value: object) -> bytes | None:
    try:
        return pickle.dumps(value)
    except Exception:
        # Then only another value in its place can be noticed.
        return None


class Watched:
    """The variables that some functions name, and those of the functions that they name in turn."""

    def __init__(self, functions: list[object]) -> None:
        self._readers: list[Callable[[], object]] = []
        self._seen: set[int] = set()
        for function in functions:
            self._follow(function)
        self.remember()

    def _follow(self, value: object) -> None:
        # A game that is named is watched or compiled by itself, once its positions come up.
        if id(value) in self._seen or definition_of(value):
            return
        self._seen.add(id(value))
        if not isinstance(value, FunctionType):
            if callable(value) and hasattr(value, "__wrapped__"):
                self._follow(value.__wrapped__)
            return
        if value.__module__ and value.__module__.partition(".")[0] == "parlour":
            return
        for name in global_names(value):
            self._add(lambda name=name: value.__globals__.get(name))  # type: ignore[misc]
        for cell in value.__closure__ or ():
            with contextlib.suppress(ValueError):
                self._add(lambda cell=cell: cell.cell_contents)  # type: ignore[misc]
        self._add(lambda: value.__defaults__)

    def _add(self, read: Callable[[], object]) -> None:
        value = read()
        self._readers.append(read)
        self._follow(value)

    def _state(self) -> list[tuple[object, bytes | None]]:
        values = [read() for read in self._readers]
        return [(one, None if callable(one) or isinstance(one, ModuleType) else _fingerprint(one)) for one in values]

    def remember(self) -> None:
        """Takes the present data for the game's own. A game may change some itself, such as a table of results."""
        self._before = self._state()

    def is_unchanged(self) -> bool:
        pairs = zip(self._before, self._state(), strict=True)
        return all(before is now and old == new for (before, old), (now, new) in pairs)
