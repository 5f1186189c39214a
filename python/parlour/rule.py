"""Games from rule files."""

from ._commands import command

solve = command("rule", "solve")
eval = command("rule", "eval")
review = command("rule", "review")
