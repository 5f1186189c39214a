"""The built-in functions that call other functions or run generators.

Written here, they run on the machine's own stack, so no depth of calls can overflow the program's.
"""

_MISSING = []


def _apply(function, arguments):
    return function(*arguments)


def iter(items, /):
    if _is_generator(items):
        return items
    return (item for item in items)


def next(items, default=_MISSING, /):
    _expect("next", items, _is_generator(items))
    for item in items:
        return item
    if default is _MISSING:
        _empty("next")
    return default


def list(items=(), /):
    return [*items]


def tuple(items=(), /):
    return (*items,)


def _contains(items, wanted):
    for item in items:
        if item == wanted:
            return True
    return False


def all(items, /):
    for item in items:
        if not item:
            return False
    return True


def any(items, /):
    for item in items:
        if item:
            return True
    return False


def sum(items, /, start=0):
    for item in items:
        start = start + item
    return start


def min(first, /, *others, key=None, default=_MISSING):
    return _extreme("min", False, first, others, key, default)


def max(first, /, *others, key=None, default=_MISSING):
    return _extreme("max", True, first, others, key, default)


def _extreme(name, is_greatest, items, others, key, default):
    if others:
        _expect(name, default, default is _MISSING)
        items = (items, *others)
    best = default
    best_rank = None
    is_first = True
    for item in items:
        rank = item if key is None else key(item)
        if is_first or (best_rank < rank if is_greatest else rank < best_rank):
            best = item
            best_rank = rank
            is_first = False
    if best is _MISSING:
        _empty(name)
    return best


def sorted(items, /, *, key=None, reverse=False):
    items = [*items]
    sort(items, key=key, reverse=reverse)
    return items


def sort(items, /, *, key=None, reverse=False):
    _expect("sort", items, _is_list(items))
    _sort_by(items, items if key is None else [key(item) for item in items], reverse)


def extend(items, more, /):
    _expect("extend", items, _is_list(items))
    items += more


def reversed(items, /):
    return _backwards(items, len(items))


def _backwards(items, count):
    for at in range(count - 1, -1, -1):
        # Python ends the loop over a list that has shrunk past its place.
        if at >= len(items):
            return
        yield items[at]


def enumerate(iterable, start=0):
    return _numbered(iterable, start + 0)


def _numbered(items, number):
    for item in items:
        yield number, item
        number += 1


def zip(*sources):
    return _side_by_side([iter(items) for items in sources])


def _side_by_side(sources):
    while sources:
        row = []
        for items in sources:
            for item in items:
                row.append(item)
                break
            else:
                return
        yield (*row,)


def map(function, items, /, *others):
    if others:
        return (function(*row) for row in zip(items, *others))
    return (function(item) for item in items)


def filter(function, items, /):
    return (item for item in items if (item if function is None else function(item)))


def round(number, ndigits=None):
    if ndigits is None or ndigits >= 0:
        return number + 0
    unit = 10**-ndigits
    units, rest = divmod(number, unit)
    # A half goes to the even neighbour.
    return unit * (units + (2 * rest + units % 2 > unit))


def game(rule=None, *, scored=False, cycles=False):
    def decorate(rule):
        return _make_game(rule, scored, cycles)

    return decorate if rule is None else decorate(rule)


def _each(rule, arguments):
    """Stands in for a game's function that returns its options, where most yield them."""
    yield from _returned(rule, rule(*arguments))


def _options(position):
    for at in range(len(position)):
        for option in _start_part(position, at):
            yield _replace(position, at, option)


def _all_options(position):
    return [*_options(position)]


def _has_move(position):
    return any(True for _ in _options(position))


# In misère play the parts of a sum cannot be solved apart, so the whole sum is one position of this game.
# It has to be the first game of all.
@game
def _whole(position):
    yield from _options(position)


def outcome(position, misere=False):
    return _decide(position, misere)


def lost(position, misere=False):
    return _decide(position, misere) == "loss"


def winning(position, misere=False):
    return _distinct([option for option in _options(position) if lost(option, misere)])
