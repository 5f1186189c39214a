"""Games and their positions."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, ParamSpec, SupportsIndex, overload

Arguments = ParamSpec("Arguments")
Game = Callable[..., "Position"]
Part = tuple[Game, tuple[Any, ...]]


class Position(tuple[Part, ...]):
    """A sum of independent parts, each a game with its arguments. `+` joins two."""

    __slots__ = ()

    def __add__(self, other: tuple[Part, ...]) -> Position:  # type: ignore[override]
        return Position((*self, *other))

    def __mul__(self, times: SupportsIndex) -> Position:
        return Position(tuple(self) * times)

    __rmul__ = __mul__

    def __repr__(self) -> str:
        calls = (f"{game.__name__}({', '.join(map(repr, arguments))})" for game, arguments in self)
        return " + ".join(calls) or "NOTHING"


NOTHING = Position()
"""The position that has no parts, and so no move."""


class Definition(NamedTuple):
    rule: Callable[..., Iterable[Any]]
    is_scored: bool
    has_cycles: bool


def definition_of(candidate: object) -> Definition | None:
    """What `game` was given, if it made this function."""
    definition: Definition | None = getattr(candidate, "_definition", None)
    # A decorator around a game may have copied the attribute.
    is_game = isinstance(definition, Definition) and getattr(candidate, "__wrapped__", None) is definition.rule
    return definition if is_game else None


@overload
def game(rule: Callable[Arguments, Iterable[Any]]) -> Callable[Arguments, Position]: ...
@overload
def game(
    *, scored: bool = False, cycles: bool = False
) -> Callable[[Callable[Arguments, Iterable[Any]]], Callable[Arguments, Position]]: ...
def game(rule: Any = None, *, scored: bool = False, cycles: bool = False) -> Any:
    """Makes each call of a function a position, whose options are what the function yields.

    With `scored`, an option is the points and then the position. With `cycles`, play may go on for ever.
    """
    if rule is None:
        return functools.partial(game, scored=scored, cycles=cycles)

    # A cached generator would be used up the second time, and each position is worked out only once anyway.
    while hasattr(rule, "cache_info") and hasattr(rule, "__wrapped__"):
        rule = rule.__wrapped__

    # It is a plain function, so that it pickles as one: by its name, or whole where Dask sends it.
    @functools.wraps(rule)
    def position(*arguments: Any) -> Position:
        return Position(((position, arguments),))

    position.__dict__["_definition"] = Definition(rule, bool(scored), bool(cycles))
    return position
