"""Nim and other games with heaps of counters."""

from ._commands import command

solve = command("nim", "solve")
values = command("nim", "values")
period = command("nim", "period")
count = command("nim", "count")
quotient = command("nim", "quotient")
review = command("nim", "review")
puzzles = command("nim", "puzzles")
