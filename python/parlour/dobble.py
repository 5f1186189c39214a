"""Dobble decks."""

from ._commands import command

print = command("dobble", "print")
deck = command("dobble", "deck")
check = command("dobble", "check")
symbols = command("dobble", "symbols")
