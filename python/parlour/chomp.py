"""Chomp."""

from ._commands import command

solve = command("chomp", "solve")
review = command("chomp", "review")
puzzles = command("chomp", "puzzles")
