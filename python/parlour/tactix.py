"""Tac Tix."""

from ._commands import command

solve = command("tactix", "solve")
table = command("tactix", "table")
review = command("tactix", "review")
puzzles = command("tactix", "puzzles")
