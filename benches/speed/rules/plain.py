"""The script that a contest programmer would write: python3 plain.py FILE EXPRESSION"""

import functools
import sys
import threading


class Position(tuple):
    def __add__(self, other):
        return Position([*self, *other])


def game(rule):
    return lambda *arguments: Position([(rule, arguments)])


@functools.cache
def value_of(part):
    reached = set(map(value, part[0](*part[1])))
    least = 0
    while least in reached:
        least += 1
    return least


def value(position):
    total = 0
    for part in position:
        total ^= value_of(part)
    return total


def main():
    names = {"game": game, "value": value}
    with open(sys.argv[1]) as file:
        exec(file.read(), names)
    print(eval(sys.argv[2], names))


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 29)
threading.Thread(target=main).start()
