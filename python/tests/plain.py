"""What a rule file means, in the plainest Python. The compiled solver is held against this."""

import functools


class Position(tuple):
    def __add__(self, other):
        return Position(tuple(self) + tuple(other))


def game(rule=None, *, scored=False, cycles=False):
    if rule is None:
        return functools.partial(game, scored=scored, cycles=cycles)
    rule.has_cycles = cycles
    return lambda *arguments: Position([(rule, arguments)])


def options(position):
    found = []
    for place, (rule, arguments) in enumerate(position):
        found += [Position(position[:place] + tuple(option) + position[place + 1 :]) for option in rule(*arguments)]
    return found


def in_order(position):
    return Position(sorted(position, key=lambda part: (part[0].__name__, repr(part[1]))))


@functools.cache
def value(position):
    """It searches the whole sum, and so does not count on the theorem that values add up."""
    reached = {value(in_order(option)) for option in options(position)}
    return min(set(range(len(reached) + 1)) - reached)


@functools.cache
def wins_in_misere(position):
    return not options(position) or not all(wins_in_misere(in_order(option)) for option in options(position))


def outcome_with_cycles(start):
    reachable = [start]
    for position in reachable:
        reachable += [option for option in dict.fromkeys(options(position)) if option not in reachable]
    outcomes = dict.fromkeys(reachable, "draw")
    for _ in reachable:
        for position in reachable:
            after = {outcomes[option] for option in options(position)}
            outcomes[position] = "win" if "loss" in after else "draw" if "draw" in after else "loss"
    return outcomes[start]


def outcome(position, misere=False):
    if any(rule.has_cycles for rule, _ in position):
        return outcome_with_cycles(position)
    return "win" if (wins_in_misere(position) if misere else value(position)) else "loss"


def lost(position, misere=False):
    return outcome(position, misere) == "loss"


def winning(position, misere=False):
    return [option for option in dict.fromkeys(options(position)) if lost(option, misere)]


@functools.cache
def margin(position):
    return max([points - margin(after) for rule, numbers in position for points, after in rule(*numbers)], default=0)


def names():
    """The names that a rule file has."""
    functions = [game, value, outcome, lost, winning, margin]
    return {"NOTHING": Position(), **{function.__name__: function for function in functions}}
