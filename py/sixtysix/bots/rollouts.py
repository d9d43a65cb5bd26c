"""Trying moves on guessed deals, with the policy playing on for both seats."""

import random
from collections.abc import Generator
from math import sqrt
from typing import Final

from sixtysix.bots.features import Encoder, move_of
from sixtysix.bots.network import networks, softmax
from sixtysix.bots.playout import Playout
from sixtysix.bots.solver import solve
from sixtysix.bots.stakes import NETS, Stakes
from sixtysix.engine.cards import cards_of

_SLICE: Final = 96


class Trials:
    """Every move is tried on the same deals, so that the luck of the deal cancels out."""

    def __init__(self, root: Playout, moves: list[int], stakes: Stakes) -> None:
        self.values: dict[int, list[float]] = {move: [] for move in moves}
        self.rollouts = 0
        """How many were played. A deal that comes up again costs none."""
        self._root, self._stakes = root, stakes
        self._seat = root.position.turn
        self._tried: dict[tuple[int, ...], float] = {}

    def add(self, other_hands: list[int], dice: random.Random) -> Generator[None, None, None]:
        deals = [self._deal(hand, dice) for hand in other_hands]
        keys = {(move, *deal): None for deal in deals for move in self.values}
        fresh = [key for key in keys if key not in self._tried]
        for start in range(0, len(fresh), _SLICE):
            yield from self._roll_out(fresh[start : start + _SLICE])
        self.rollouts += len(fresh)
        for move, values in self.values.items():
            values += [self._tried[(move, *deal)] for deal in deals]

    def mean(self, move: int) -> float:
        return sum(self.values[move]) / len(self.values[move])

    def spread(self, move: int, against: int | None = None) -> float:
        """The standard deviation of a move's value, or of its gap to another's."""
        values = self.values[move]
        if against is not None:
            values = [a - b for a, b in zip(values, self.values[against], strict=False)]
        mean = sum(values) / len(values)
        return sqrt(sum((value - mean) ** 2 for value in values) / max(len(values) - 1, 1))

    def _deal(self, other_hand: int, dice: random.Random) -> tuple[int, ...]:
        """The other hand, then the stock in an order if that still matters."""
        position = self._root.position
        if not position.is_open:
            return (other_hand,)
        stock = cards_of(self._root.live & ~(position.hand | other_hand | position.turn_up))
        dice.shuffle(stock)
        return other_hand, *stock

    def _roll_out(self, keys: list[tuple[int, ...]]) -> Generator[None, None, None]:
        policy, endgame = networks()
        encoder = Encoder.of(self._root.position.rules)
        # On the stock's last trick there are few deals, so each can be solved.
        is_exact = self._root.position.stock_size <= 2
        playing = []
        for key in keys:
            playout = self._root.copy()
            playout.position.other_hand = key[1]
            playout.position.stock = [0] + [1 << card for card in key[2:]]
            playout.apply(key[0])
            playing.append((key, playout))
        endgames = []
        while playing:
            waiting, rows, orders = [], [], []
            for entry in playing:
                key, playout = entry
                position = playout.position
                if playout.advance() and position.stock_size:
                    waiting.append(entry)
                    rows.append(encoder.row(playout))
                    orders.append(encoder.order)
                elif is_exact or position.result is not None:
                    self._tried[key] = self._stakes[solve(position, self._seat)]
                else:
                    endgames.append(entry)
            for (_, playout), order, choice in zip(waiting, orders, policy.best(rows), strict=True):
                playout.apply(move_of(playout.position, order, choice))
            playing = waiting
            yield
        theirs = [self._stakes[-net] for net in NETS]
        forecasts = endgame.outputs([encoder.row(playout) for _, playout in endgames])
        for (key, playout), outputs in zip(endgames, forecasts, strict=True):
            worths = self._stakes if playout.position.turn == self._seat else theirs
            self._tried[key] = sum(map(float.__mul__, softmax(outputs), worths))
