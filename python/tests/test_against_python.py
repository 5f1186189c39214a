"""Random programs, run by Python and by Parlour. SEEDS=1000:2000 picks others."""

import json
import os
import subprocess
import sys
import warnings

import plain
import pytest
from programs import Writer

FIRST, END = map(int, os.environ.get("SEEDS", "0:300").split(":"))
PROGRAM = [os.environ["PARLOUR"]] if "PARLOUR" in os.environ else [sys.executable, "-m", "parlour"]
REFUSED = "refused"
FAULTS = (ArithmeticError, AssertionError, AttributeError, LookupError, MemoryError, NameError, TypeError, ValueError)


def by_python(text, expressions):
    names, answers = plain.names(), []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        exec(text, names)
        for expression in expressions:
            try:
                answers.append(json.dumps(eval(expression, names)))
            except FAULTS:
                answers.append(REFUSED)
    return answers


def by_parlour(text, expressions, folder):
    (folder / "rules.py").write_text(text)
    command = [*PROGRAM, "rule", "eval", "rules.py", "--batch", "-"]
    run = subprocess.run(command, input="\n".join(expressions), capture_output=True, text=True, cwd=folder)
    lines = [json.loads(line) for line in run.stdout.splitlines()]
    assert len(lines) == len(expressions), run.stderr
    return [json.dumps(line["result"]) if "result" in line else REFUSED for line in lines], lines


@pytest.mark.parametrize("kind", ["program", "games"])
def test_parlour_answers_as_python_does(kind, tmp_path):
    answered = refused = 0
    for seed in range(FIRST, END, 1 if kind == "program" else 3):
        text, expressions = getattr(Writer(seed), kind)()
        expected = by_python(text, expressions)
        found, lines = by_parlour(text, expressions, tmp_path)
        for expression, one, other, line in zip(expressions, expected, found, lines, strict=True):
            assert one == other, f"seed {seed}: {expression}\n{line}\n{text}"
        refused += expected.count(REFUSED)
        answered += len(expected) - expected.count(REFUSED)
    # A generator whose programs mostly fail would test little.
    assert answered > 2 * refused
