"""The levels, weakest first, and where each one's player is."""

import random
from collections.abc import Callable, Generator
from importlib import import_module
from typing import Final, TypeAlias

from sixtysix.bots.stakes import Score
from sixtysix.engine.view import View

Thought: TypeAlias = Generator[None, None, int]
Player: TypeAlias = Callable[[View, random.Random, Score | None], int | Thought]
"""Chooses a move, at once or as a generator that yields between slices of work."""

# Imported on first use, so that the page starts without the strong levels' code.
_PLAYERS: Final = {
    "random": ("baselines", "play_random"),
    "greedy": ("baselines", "play_greedy"),
    "beginner": ("mistakes", "play_beginner"),
    "casual": ("mistakes", "play_casual"),
    "club": ("club", "play_club"),
    "expert": ("strong", "play_expert"),
    "master": ("strong", "play_master"),
}

LEVELS: Final = tuple(_PLAYERS)
NETWORK_LEVELS: Final = ("expert", "master")


def player_of(level: str) -> Player:
    module, name = _PLAYERS[level]
    player: Player = getattr(import_module(f"sixtysix.bots.{module}"), name)
    return player
