"""Writes live games, with all that they use, as one rule file."""

import ast
import copy
import math
import sys
from collections.abc import Callable, Mapping
from types import FunctionType
from typing import Any

from . import _sources
from ._positions import NOTHING, Game, definition_of
from ._sources import CannotCompile

_IMPORTS = {
    "math": ["comb", "gcd", "isqrt"],
    "parlour": ["lost", "margin", "nim_product", "outcome", "value", "winning"],
}


def is_plain(value: object, depth: int = 0) -> bool:
    """Whether a rule file has such a value."""
    if isinstance(value, tuple | list):
        return type(value) in (tuple, list) and depth < 80 and all(is_plain(item, depth + 1) for item in value)
    return value is None or type(value) in (int, bool) or (type(value) is str and value in ("win", "loss", "draw"))


def _can_change(value: object) -> bool:
    return isinstance(value, list) or (isinstance(value, tuple) and any(map(_can_change, value)))


class Unwritable(Exception):
    """Its arguments are a game that cannot be compiled, and the reason."""


class RuleFile:
    """The rule file of some games. Those that are `called_back` only ask Python for their options."""

    def __init__(self, games: list[Game], called_back: Mapping[Game, object]) -> None:
        self.games = list(games)
        self.constants: list[object] = []
        # Each says whether something that the file was written from is still as it was.
        self.checks: list[Callable[[], bool]] = []
        self.lines: list[str] = []
        # For each line, the game that it was written for.
        self.owners: list[Game] = []
        # The name of each value, by its id. The value is kept so that no other gets that id.
        self._names: dict[int, tuple[str, object]] = {}
        # The list grows as the games are found to name others.
        for number, game in enumerate(self.games):
            try:
                self._write_game(number, game, game in called_back)
            except CannotCompile as error:
                raise Unwritable(game, error.args[0]) from None
            self.owners += [game] * (len(self.lines) - len(self.owners))

    def _write_game(self, number: int, game: Game, is_called_back: bool) -> None:
        definition = definition_of(game)
        assert definition is not None
        name = self._name_of(game)
        if is_called_back:
            text = f"def {name}(*arguments):\n    return _call_back({number}, arguments)"
        else:
            text = self._function_text(definition.rule, name)
        self.lines += [f"@game(scored={definition.is_scored}, cycles={definition.has_cycles})", *text.split("\n")]

    def _name_of(self, value: object) -> str:
        """The name by which the file has a value. All that defines it is written first."""
        if value is NOTHING:
            return "NOTHING"
        if id(value) not in self._names:
            # Functions of different modules may use one name for different things.
            name = f"_parlour_{len(self._names)}"
            self._names[id(value)] = (name, value)
            self._define(name, value)
        return self._names[id(value)][0]

    def _define(self, name: str, value: Any) -> None:
        for module in (math, sys.modules["parlour"]):
            if value is module:
                self.lines.append(f"import {module.__name__} as {name}")
                return
            for known in _IMPORTS[module.__name__]:
                if value is getattr(module, known):
                    self.lines.append(f"from {module.__name__} import {known} as {name}")
                    return
        if definition_of(value):
            if value not in self.games:
                self.games.append(value)
        elif is_plain(value):
            self.lines.append(f"{name} = _call_back({len(self.constants)})")
            self.constants.append(value)
            if _can_change(value):
                before = copy.deepcopy(value)
                self.checks.append(lambda: bool(value == before))
        elif type(value) is range:
            self.lines.append(f"{name} = {value!r}")
        else:
            text = self._function_text(value, name)
            self.lines += text.split("\n")

    def _function_text(self, function: object, name: str) -> str:
        if not isinstance(function, FunctionType):
            what = getattr(function, "__name__", f"a value of the type {type(function).__name__}")
            raise CannotCompile(f"It uses {what}.")
        tree = _sources.definition_of(function)
        tree.decorator_list = []
        _sources.rename(tree, self._outer_names(function))
        tree.name = name
        # A default is what its expression gave when the function was defined.
        named = function.__kwdefaults__ or {}
        tree.args.defaults = [self._reference(default) for default in function.__defaults__ or ()]
        tree.args.kw_defaults = [
            self._reference(named[one.arg]) if one.arg in named else None for one in tree.args.kwonlyargs
        ]
        return ast.unparse(tree)

    def _reference(self, value: object) -> ast.expr:
        return ast.Name(self._name_of(value))

    def _outer_names(self, function: FunctionType) -> dict[str, str]:
        """The file's name for each variable that the function takes from outside."""
        names = {}
        for name in _sources.global_names(function):
            # Any other is one of Python's own, which the file has or else refuses.
            if name in function.__globals__:
                names[name] = self._watch(lambda name=name: function.__globals__.get(name))  # type: ignore[misc]
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
            if name in names:
                raise CannotCompile(f"It has two variables with the name {name}.")
            try:
                names[name] = self._watch(lambda cell=cell: cell.cell_contents)  # type: ignore[misc]
            except ValueError:
                raise CannotCompile(f"The variable {name} has no value yet.") from None
        return names

    def _watch(self, read: Callable[[], object]) -> str:
        value = read()
        self.checks.append(lambda: read() is value)
        return self._name_of(value)
