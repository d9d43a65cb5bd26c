"""Exact play with all cards face up, by alpha-beta over the rules core."""

from typing import Final

from sixtysix.engine.cards import NO_CARD, cards_of
from sixtysix.engine.moves import MARRY
from sixtysix.engine.position import Position

BEST: Final = 3


def solve(position: Position, seat: int, floor: int = -BEST, ceiling: int = BEST) -> int:
    """Net game points for `seat` when both players see every card and play perfectly.

    A value at or beyond `floor` or `ceiling` is only a bound. Quick once the stock is
    closed or used up; an open stock works too, but grows steeply with its size.
    """
    if position.result is not None:
        return position.result.net(seat)
    if position.turn == seat:
        return _search(position.copy(), floor, ceiling)
    return -_search(position.copy(), -ceiling, -floor)


def solve_moves(position: Position) -> dict[int, int]:
    """The exact net game points of every legal move, for the seat to move."""
    values = {}
    for move in position.legal_moves():
        after = position.copy()
        after.apply(move)
        values[move] = solve(after, position.turn)
    return values


def _search(position: Position, floor: int, ceiling: int) -> int:
    """The value for the seat to move. It uses up `position`, which spares a copy a node."""
    seat = position.turn
    if position.led == NO_CARD:
        most = position.most_to_win()
        if most <= floor:
            return most
        ceiling = min(ceiling, most)
        moves = _leads(position)
    else:
        moves = _replies(position)
    best = -BEST
    while moves:
        move = moves.pop()
        after = position.copy() if moves else position
        after.apply(move)
        result = after.result
        if result is not None:
            value = result.game_points if result.winner == seat else -result.game_points
        elif after.turn == seat:
            value = _search(after, floor, ceiling)
        else:
            value = -_search(after, -ceiling, -floor)
        if value > best:
            best = value
            if best >= ceiling:
                break
            floor = max(floor, best)
    return best


def _leads(position: Position) -> list[int]:
    """The leads worth trying, the most promising last."""
    if position.is_open or not position.claim_fault():
        return position.legal_moves()
    marriages = position.marriages()
    losers: list[int] = []
    winners: list[int] = []
    for card in cards_of(position.hand):
        # Face up, a marriage costs nothing, so its cards are never led plainly.
        move = MARRY + card if marriages >> card & 1 else card
        if position.replies(position.other_hand, card) & position.beating(card):
            losers.append(move)
        else:
            winners.append(move)
    return losers + winners


def _replies(position: Position) -> list[int]:
    return cards_of(position.replies(position.hand, position.led))
