"""Random programs in the supported part of Python. Most are sound, and some go wrong as they run."""

import random

EDGES = [2**31, 2**32, 2**61, 2**62 - 1, 2**62, 2**63, 2**64, 10**30]
OPENING = """
import math
from math import comb, gcd
TURNS = [0]
TABLE = [3, -1, 4, 1, -5, 9, 2, 6]
def clip(number):
    return number if -2**130 < number < 2**130 else number % 1009
def turn():
    TURNS[0] += 1
    assert TURNS[0] < 3000
def spread(first, *rest, scale=2):
    return first * scale + len(rest)
def evens(a):
    c = 0
    while True:
        if c > a: return
        for k in items(2):
            if (c + k) % 2 == 0: yield c + k
        c += 2
def counter(step):
    seen = []
    def count(number=step):
        seen.append(number)
        return sum(seen)
    return count
"""


class Writer:
    """In a form, I stands for an integer, B for a test, L for a list, T for a tuple, S for any sequence, G for
    anything with items, N for a small integer and V for the variable that the form brings in."""

    FORMS = {
        "I": "(I + I)|(I - I)|(I * I)|(I // I)|(I % I)|(I // (N or 3))|(I % (N or -7))|(I & I)|(I ¦ I)|(I ^ I)"
        "|(I << N % 70)|(I >> N % 70)|(I << 61)|(clip(I) ** (N % 4))|-I|~I|+I|abs(I)|min(I, I)|max(I, I, I)|len(S)"
        "|sum(G)|sum(G, I)|max(G, default=I)|min([I, *G], key=abs)|TABLE[N]|S[N % 2]|(I if B else I)|(I or I)"
        "|(I and I)|int(B)|(B + I)|gcd(I, I)|math.isqrt(abs(I))|comb(N % 9, N % 5)|divmod(I, I)[N % 2]"
        "|pow(I, N, N or 11)|(I).bit_length()|(I).bit_count()|L.count(I)|next(iter(G), I)|round(I, -(N % 3))"
        "|spread(I, *G)|spread(I, scale=I)|counter(I)()|sum(I for V in G)|sum(I for V in G if B)"
        "|max((I for V in G), default=0)|(L + [1]).index(1)|(L + [I]).pop(N % 1)|F(I, I)",
        "B": "(I < I)|(I <= I < I)|(I == I)|(I != I)|(I > I)|(I >= I)|(not I)|(B and B)|(B or B)|(I in G)"
        "|(I not in S)|(T < T)|(L >= L)|(T == T)|(S == S)|any(B for V in G)|all(B for V in G)|all(G)|bool(S)"
        "|(B & B)|(B ^ B)|(B is True)|(I is None)|isinstance(S, tuple)|(not F(I, I))",
        "L": "[I, I, I]|[I, *G]|list(G)|sorted(G)|sorted(G, key=abs, reverse=B)|sorted((I, I))|(L + L)|(L * (N % 3))"
        "|L[N:N]|L[N::N or 2]|L[::-1]|[I for V in G]|[I for V in G if B]|[I for V in G for V in G]|L.copy()"
        "|[I for V, _ in enumerate(G, N)]|[I for _, V in zip(G, G)]|list(I for V in G)"
        "|[pair[N % 2] for pair in sorted(zip(G, G))]",
        "T": "(I, I)|(I,)|(*G, I)|tuple(G)|(T + T)|T[:N]|T[N:N:N or -1]|(N % 3 * T)|tuple(I for V in G)|divmod(I, 7)",
        "S": "L|T|range(N)|range(N, N)|range(N, N, N or -2)|range(N, 9)[N::N or 1]",
        "G": "S|S|S|S|(I for V in G)|(I for V in G if B)|reversed(S)|map(abs, G)|filter(None, G)|map(max, G, G)"
        "|items(N)|items(N)|evens(a % 9)|evens(N)",
        "N": "(I % 11 - 3)",
    }

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers, self.functions, self.count = [], [], 0

    def leaf(self, kind):
        choose = self.random.choice
        if kind == "I" and self.numbers and self.random.random() < 0.6:
            return choose(self.numbers)
        if kind == "I" and self.random.random() < 0.15:
            return f"({choose([1, -1]) * choose(EDGES) + choose([-1, 0, 1])})"
        small = f"({self.random.randint(-3, 8)})"
        others = {"B": choose(["True", "False"]), "L": choose(["row", "TABLE[:3]", "[]"]), "T": "(2, -1, 7)"}
        return small if kind in "IN" else others.get(kind, choose(["row", "range(4)", "(5, 0)"]))

    def expression(self, kind, depth=3):
        if self.random.random() < 0.002:
            kind = self.random.choice("IBLT") if kind == "I" else kind
        if depth <= 0 or self.random.random() < (0.8 if kind == "N" else 0.15):
            return self.leaf(kind)
        form = self.random.choice(self.FORMS[kind].split("|"))
        if "F(" in form and not self.functions:
            return self.leaf(kind)
        self.count += 1
        variable = self.random.choice([f"v{self.count}", "a"])
        return self.fill(form, depth - 1, variable).replace("¦", "|")

    def fill(self, form, depth, variable="a"):
        outer, pieces = list(self.numbers), []
        for place, letter in enumerate(form):
            neighbours = form[place - 1 : place] + form[place + 1 : place + 2]
            if not letter.isupper() or any(neighbour.isalpha() for neighbour in neighbours):
                pieces.append(letter)
            elif letter == "V":
                pieces.append(variable)
            elif letter == "F":
                pieces.append(self.random.choice(self.functions))
            else:
                sees_variable = " V" in form and letter in "IB"
                self.numbers = outer + [variable] * 3 * sees_variable
                pieces.append(self.expression(letter, depth))
        self.numbers = outer
        return "".join(pieces)

    def block(self, depth, is_in_loop=False):
        lines = []
        for _ in range(self.random.randint(1, 3)):
            lines += self.statement(depth, is_in_loop)
        return ["    " + line for line in lines]

    def statement(self, depth, is_in_loop):
        fill, name = lambda form: self.fill(form, 2), self.random.choice("abc")
        simple = [
            f"{name} = clip(I)",
            f"{name} = I % 1000",
            f"{name} += I % 99",
            f"{name} ^= N",
            "a, b = clip(I), a",
            "a, b = sorted((clip(I), c))",
            "a, *row = clip(I), *G",
            "b, c = (I % 5 for _ in (1, 2))",
            "row.append(clip(I))",
            "row.insert(N, clip(I))",
            "row += S[:2]",
            "row = L[:6]",
            "row[N:N] = T[:2]",
            "row.sort(reverse=B)",
            "row.reverse()",
            "if row: row[N % len(row)] -= N",
            "if B: return I",
            "if row: c = row.pop()",
            "if B: late = N",
            *(["if B: break", "if B: continue"] if is_in_loop else []),
        ]
        shape = self.random.choice(["if", "for", "while", "simple", "simple"]) if depth > 0 else "simple"
        if shape == "simple":
            return [fill(self.random.choice(simple))]
        if shape == "if":
            lines = [fill("if B:"), *self.block(depth - 1, is_in_loop), fill("elif I:")]
            lines += self.block(depth - 1, is_in_loop)
        else:
            head = (
                f"for {name} in {self.random.choice(['G', 'G', 'evens(b % 7)'])}:"
                if shape == "for"
                else "while B and TURNS[0] % 5:"
            )
            lines = [fill(head), "    turn()", *self.block(depth - 1, True)]
        return lines + (["else:", *self.block(depth - 1, is_in_loop)] if self.random.random() < 0.4 else [])

    def function(self):
        name, is_short = f"f{len(self.functions)}", self.random.random() < 0.5
        self.numbers = ["a", "b", "c"]
        lines = [f"def {name}(a, b):", "    c, row, late = 1, [a % 9, 4], 0"]
        if self.random.random() < 0.1:
            lines[1] = "    c, row = 1, [a % 9, 4]\n    if b: late = 0"
        lines += self.block(0 if is_short else 2)
        lines.append(self.fill("    return clip(I + sum(row) + late)", 1 if is_short else 2))
        self.functions.append(name)
        return lines

    def program(self):
        """A file without games, and expressions to work out with it."""
        lines = [
            OPENING,
            "row, a = [1, 2], 6",
            "def items(count):",
            "    for k in range(count):",
            "        yield k * k",
        ]
        for _ in range(3):
            lines += self.function()
        self.numbers = []
        calls = [self.fill(f"{name}(I, I)", 1) for name in self.functions * 3]
        return "\n".join(lines), calls + [self.expression(self.random.choice("IBLT"), 4) for _ in range(12)]

    def options(self, name, count):
        """The statements of a game in which each move lessens some number."""
        numbers, choose = list("xyz"[:count]), self.random.choice
        self.numbers, lines = [*numbers, "k"], []
        for _ in range(self.random.randint(1, 3)):
            lessened = choose(numbers)
            after = [f"{one} - k" if one == lessened else choose([one, one, f"{one} // 2"]) for one in numbers]
            call = f"{name}({', '.join(after)})"
            smaller = f"{name}({', '.join(f'{one} // 3' for one in numbers)})"
            ways = [call] * 4 + [f"{call} + {smaller}", f"[{call}][0]", f"via({', '.join(after)})", "NOTHING"]
            ways += [f"{call} if k % 2 else {smaller}", f"{name}(*sorted([{', '.join(after)}]))"]
            source = choose([f"range(1, {lessened} + 1)", f"range({lessened}, 0, -2)", f"(1, 3, 4)[:{lessened}]"])
            test = f"k <= {lessened} and " + choose(["True", "(x + k) % 3", "k * k != x", "k & x == 0"])
            if self.random.random() < 0.2:
                lines.append(f"    yield from ({choose(ways)} for k in {source} if {test})")
            else:
                lines += [f"    for k in {source}:", f"        if {test}:", f"            yield {choose(ways)}"]
        return lines

    def games(self):
        """A file with a game of each kind, and questions about them."""
        count, pick = self.random.randint(1, 3), self.random.randrange
        numbers = ", ".join("xyz"[:count])
        arrows = [tuple(pick(6) for _ in range(pick(3))) for _ in range(6)]
        lines = [f"def via({numbers}):", f"    return heap({numbers})", "@game", f"def heap({numbers}):"]
        lines += self.options("heap", count)
        lines += [
            "@game",
            "def row(cells, sign):",
            "    return [row(cells[:k] + (cells[k] - 1,) + cells[k + 2:], -sign)",
        ]
        lines += [f"        for k in range(len(cells)) if cells[k] > 0 and (k + sign) % {2 + pick(3)}]"]
        lines += ["@game(cycles=True)", "def token(at):", f"    for to in {arrows}[at]:", "        yield token(to)"]
        lines += ["@game(scored=True)", "def coins(n, is_odd):", "    for k in range(1, min(n, 3) + 1):"]
        lines += [f"        yield (n * k * {pick(9)} % 7 - 2) << {pick(2) * 59}, coins(n - k, not is_odd)"]

        def heap(most):
            return f"heap({', '.join(str(pick(most // count + 2)) for _ in range(count))})"

        questions = [f"margin(coins({pick(20)}, True))", f"value(row(({pick(4)}, {pick(4)}, {pick(4)}, 2), 1))"]
        questions += ["[outcome(token(at)) for at in range(6)]", f"outcome(token({pick(6)}) + token({pick(6)}))"]
        for _ in range(4):
            questions += [f"lost({heap(9)})", f"value({heap(9)})", f"value({heap(4)} + {heap(4)})"]
            questions += [f"lost({heap(8)}, misere=True)", f"len(winning({heap(4)} + {heap(3)}, {pick(2) == 1}))"]
        return "\n".join(lines), questions
