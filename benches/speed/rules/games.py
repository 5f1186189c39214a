@game
def wythoff(a, b):
    for k in range(1, a + 1):
        yield wythoff(a - k, b)
    for k in range(1, b + 1):
        yield wythoff(a, b - k)
    for k in range(1, min(a, b) + 1):
        yield wythoff(a - k, b - k)


@game
def three(a, b, c):
    for k in range(1, max(a, b, c) + 1):
        if k <= a:
            yield three(a - k, b, c)
        if k <= b:
            yield three(a, b - k, c)
        if k <= c:
            yield three(a, b, c - k)
        if k <= a and k <= b and k <= c:
            yield three(a - k, b - k, c - k)


def in_order(a, b):
    return ordered(*sorted((a, b)))


@game
def ordered(a, b):
    for k in range(1, b + 1):
        if k <= a:
            yield in_order(a - k, b)
        yield in_order(a, b - k)


@game
def knight(a, b):
    for x, y in ((1, 0), (0, 1), (2, 1), (1, 2)):
        if x <= a and y <= b:
            yield knight(a - x, b - y)


@game
def picky(a, b):
    for k in range(1, a + 1):
        if (k * k + b) % 3 != 0:
            yield picky(a - k, b)
    for k in range(1, b + 1):
        if (k * k + a) % 3 != 0:
            yield picky(a, b - k)


def amounts(most):
    for k in range(1, most + 1):
        if k % 3:
            yield k


@game
def listed(a, b):
    for k in amounts(a):
        yield listed(a - k, b)
    for k in amounts(b):
        yield listed(a, b - k)


@game
def grundy(n):
    for a in range(1, (n + 1) // 2):
        yield grundy(a) + grundy(n - a)


@game
def bar(rows):
    for r in range(len(rows)):
        for c in range(r == 0, rows[r]):
            yield bar(rows[:r] + tuple(min(c, length) for length in rows[r:]))
