//! The corners of the language. The package's tests hold it against Python on random programs too.

use crate::eval;

const FILE: &str = "
from math import comb, gcd, isqrt
import math as m
TABLE = [5, 3, 8]
def late():
    makers = []
    for k in range(3):
        def get(): return k
        makers.append(get)
    return [get() for get in makers]
def defaults(a, b=TABLE, /, c=2, *rest, d=4): return a, len(b), c, rest, d
def squares(n):
    for k in range(n): yield k * k
def resumed():
    items = squares(6)
    return 4 in items, next(items), list(items), next(items, None)
def aliased():
    a = b = [1]
    a += (2,)
    b *= 2
    t = u = (1,)
    t += (2,)
    return a, t, u
def searched(wanted):
    for k in TABLE:
        if k == wanted: break
    else: return None
    return k
def shrinking():
    row, seen = [1, 2, 3, 4], []
    for k in row:
        seen.append(k)
        row.pop()
    return seen
def stored():
    row = list(range(8))
    row[1:3], row[::-3] = [9], (k for k in (0, 0, 0))
    first, *middle, (last, _) = *row, (1, 2)
    return first, middle, last
def changes_its_own(n):
    n += 1
    return n
def keeps(n): return changes_its_own(n) + n
def emptied(row): return [(k, row.pop(), row.pop()) for k in reversed(row)]
def depth(n): return 0 if n == 0 else 1 + depth(n - 1)
";

/// Each expression, and then what Python 3.11 gives.
const CASES: &str = "\
-7 // 2, 7 // -2, -7 % 2, 7 % -2, -7 >> 1, -1 >> 200, ~5, -5 & 3
(-4, -4, 1, -1, -4, -1, -6, 3)
2 ** 62, 2 ** 62 - 1 + 1, -2 ** 62 - 1, -(-2 ** 62), 3 << 61, (-2 ** 62) // -1, 2 ** 64 >> 3
(4611686018427387904, 4611686018427387904, -4611686018427387905, 4611686018427387904, 6917529027641081856, 4611686018427387904, 2305843009213693952)
(10 ** 20) // -7, -(10 ** 20) % 7, -(2 ** 70) & 0xFFFF_FFFF_FFFF_FFFF_F, abs(-2 ** 62)
(-14285714285714285715, 5, 0, 4611686018427387904)
True + True, True & True, True & 1, -True, 1 == True, (1, 0) == (True, False), [1] == (1,)
(2, True, 1, -1, True, True, False)
pow(3, -1, 7), pow(2, 10, -7), (-1) ** (10 ** 30 + 1), 0 ** 0, round(25, -1), round(35, -1)
(5, -5, -1, 1, 20, 40)
gcd(), gcd(-12, 18, 2 ** 70), isqrt(2 ** 128 - 1), comb(70, 35), m.comb(3, 4), (-5).bit_length()
(0, 2, 18446744073709551615, 112186277816662845432, 0, 3)
emptied([1, 2, 3, 4, 5]), gcd(-2 ** 62, 0), gcd(0, 0), gcd(-12, 18)
([(5, 5, 4)], 4611686018427387904, 0, 6)
TABLE[-1], TABLE[5:], TABLE[::-1], TABLE[-9:2], TABLE[10 ** 30:], list(range(10)[8:1:-3])
(8, [], [8, 3, 5], [5, 3], [], [8, 5, 2])
1 < 2 < 2, 0 or [] or 3, 1 and (), (1, 2) < (1, 2, 0), 4 in range(0, 9, 2), None is not None
(False, 3, (), True, True, False)
sorted([(2, 1), (1, 9), (2, 0)]), sorted([-2, 2, 1], key=abs, reverse=True), max(-2, 2, key=abs)
([(1, 9), (2, 0), (2, 1)], [-2, 2, 1], -2)
list(zip(TABLE, squares(9), map(abs, reversed(TABLE)))), list(enumerate(filter(None, (0, 7)), 1))
([(5, 0, 8), (3, 1, 3), (8, 4, 5)], [(1, 7)])
[(a, b) for a in range(3) if a for b in range(a)], [[a for a in range(a)] for a in range(3)]
([(1, 0), (2, 0), (2, 1)], [[], [0], [0, 1]])
late(), defaults(1), defaults(1, (), 3, 4, 5, d=6), defaults(*TABLE[:1], c=0)
([2, 2, 2], (1, 3, 2, (), 4), (1, 0, 3, (4, 5), 6), (5, 3, 0, (), 4))
resumed(), aliased(), searched(3), searched(4), shrinking()
((True, 9, [16, 25], None), ([1, 2, 1, 2], (1, 2), (1,)), 3, None, [1, 2])
stored(), keeps(1), depth(500)
((0, [9, 3, 0, 5, 6, 0], 1), 3, 500)
";

#[test]
fn expressions_give_what_python_gives() {
    let lines: Vec<&str> = CASES.lines().collect();
    for [expression, expected] in lines.as_chunks().0 {
        assert_eq!(eval(FILE, expression).as_deref(), Ok(*expected));
    }
}

#[test]
fn a_file_is_read_however_its_lines_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = [
            "\u{feff}def größe(n):",
            "\treturn n + \\",
            "1",
            "if __name__ == '__main__':",
            "\tprint({})",
        ]
        .join(end);
        assert_eq!(eval(&text, "größe(1)").as_deref(), Ok("2"));
    }
}

#[test]
fn a_generator_runs_alike_where_its_body_is_written_into_a_loop() {
    let text = "
def below(n):
    k = 0
    while k < n:
        yield k
        k += 1
def walk(n, last):
    seen = []
    for k in below(n):
        n = 0
        if k == 1: continue
        if k == last: break
        seen += [j + k for j in (10,)]
    else:
        seen.append(-k)
    return seen
";
    assert_eq!(eval(text, "walk(4, 9), walk(4, 3)").as_deref(), Ok("([10, 12, 13, -3], [10, 12])"));
    assert_eq!(eval(text, "walk(0, 0)").unwrap_err().cause.code(), "rule_unbound");
}

#[test]
fn values_outlast_the_collection_of_others() {
    let text = "
def rows(count):
    kept = [(2 ** 70,)]
    for k in range(count):
        yield [kept, (k, [k] * 5)]
def check():
    kept = [row for row in rows(200000) if row[1][0] % 1000 == 0]
    return sum(row[1][1][4] + row[0][0][0] - 2 ** 70 for row in kept)
";
    assert_eq!(eval(text, "check()").as_deref(), Ok("19900000"));
}
