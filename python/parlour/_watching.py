"""Noticing that the data of a game which Python runs has changed, so that no answer outlasts it."""

import contextlib
import functools
import io
import pickle
import sys
import sysconfig
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

from . import _sources

_LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")})

_global_names = functools.lru_cache(maxsize=1024)(_sources.global_names)


def _package(module: object) -> str:
    return str(module).partition(".")[0]


def _variables(function: FunctionType) -> Iterator[object]:
    yield from map(function.__globals__.get, _global_names(function))
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):
            yield cell.cell_contents
    yield from (function.__defaults__, function.__kwdefaults__, vars(function))


class _Fingerprint(pickle.Pickler):
    """The bytes of all the data that some functions can reach. Pickle goes through containers and objects, and this
    goes on through the functions, classes and modules that it meets."""

    def __init__(self, functions: list[object]) -> None:
        output = io.BytesIO()
        super().__init__(output)
        self._own_packages = {_package(getattr(function, "__module__", None)) for function in functions}
        # What stands in the bytes by its id is kept, so that nothing else gets that id.
        self._met: dict[int, object] = {}
        self._to_write: list[object] = [functions]
        try:
            while self._to_write:
                self.dump(self._to_write.pop())
            self.bytes: bytes | None = output.getvalue()
        except Exception:
            self.bytes = None

    def reducer_override(self, value: Any) -> Any:
        if value is int:
            return NotImplemented
        if not isinstance(value, FunctionType | ModuleType | type):
            with contextlib.suppress(Exception):
                reduced = value.__reduce_ex__(pickle.DEFAULT_PROTOCOL)
                if not isinstance(reduced, str):
                    return reduced
        if id(value) not in self._met:
            self._met[id(value)] = value
            self._to_write.append(list(self._data_of(value)))
        return int, (id(value),)

    def _data_of(self, value: object) -> Iterator[object]:
        if not isinstance(value, ModuleType | type):
            # A game, a cache or a property has a function behind it.
            yield [getattr(value, name, None) for name in ("__wrapped__", "fget")]
        if isinstance(value, FunctionType) and self._is_users(value.__globals__.get("__name__")):
            yield from _variables(value)
        elif isinstance(value, ModuleType) and self._is_users(value.__name__):
            yield {name: member for name, member in vars(value).items() if not name.startswith("__")}
        elif isinstance(value, type) and self._is_users(value.__module__):
            yield value.__bases__
            # Pickle itself adds this name to a class.
            yield {name: member for name, member in vars(value).items() if name != "__slotnames__"}

    def _is_users(self, module: object) -> bool:
        package = _package(module)
        if package in self._own_packages:
            return True
        if package == "parlour" or package in sys.stdlib_module_names:
            return False
        return not (getattr(sys.modules.get(package), "__file__", None) or "").startswith(_LIBRARIES)


class Watched:
    """The data that some functions can reach, but for that of installed libraries."""

    def __init__(self, functions: list[object]) -> None:
        self._functions = functions
        self.remember()

    def remember(self) -> None:
        """Takes the present data for the game's own. A game may change some itself, such as a table of results."""
        self._before = _Fingerprint(self._functions)

    def is_unchanged(self) -> bool:
        """Data that cannot be read counts as changed."""
        return self._before.bytes is not None and self._before.bytes == _Fingerprint(self._functions).bytes
