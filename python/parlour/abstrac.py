"""Abstrac."""

from ._commands import command

solve = command("abstrac", "solve")
score = command("abstrac", "score")
survey = command("abstrac", "survey")
review = command("abstrac", "review")
puzzles = command("abstrac", "puzzles")
