// The rule files that the editor offers, each with a position to play from.

export const EXAMPLES = {
  wythoff: {
    start: "pair(7, 9)",
    text: `from parlour import game


@game
def pair(a, b):
    for k in range(1, a + 1):
        yield pair(a - k, b)
    for k in range(1, b + 1):
        yield pair(a, b - k)
    for k in range(1, min(a, b) + 1):
        yield pair(a - k, b - k)
`,
  },
  taking: {
    start: "heap(20)",
    text: `from parlour import game


@game
def heap(n):
    for k in (1, 3, 4):
        if k <= n:
            yield heap(n - k)
`,
  },
  splitting: {
    start: "heap(12)",
    text: `from parlour import game


@game
def heap(n):
    for a in range(1, n):
        if a < n - a:
            yield heap(a) + heap(n - a)
`,
  },
  euclid: {
    start: "pair(25, 11)",
    text: `from parlour import game


@game
def pair(a, b):
    if a > 0 and b > 0:
        for rest in range(a - b, -1, -b):
            yield pair(rest, b)
        for rest in range(b - a, -1, -a):
            yield pair(a, rest)
`,
  },
  points: {
    start: "row(8)",
    text: `from parlour import game


@game(scored=True)
def row(n):
    for k in (1, 2):
        if k <= n:
            coins = range(n - k + 1, n + 1)
            yield sum(coin * coin % 7 for coin in coins), row(n - k)
`,
  },
  cycles: {
    start: "heap(11)",
    text: `from math import isqrt

from parlour import game


@game(cycles=True)
def heap(n):
    square = isqrt(n) ** 2
    if n > 0:
        yield heap(n - square)
    if 0 < n <= 100:
        yield heap(n + square)
`,
  },
};
