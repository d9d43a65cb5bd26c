"""A match on paired deals, and its figures."""

import random
import signal
import statistics
from collections.abc import Iterator
from functools import cache, partial
from multiprocessing import Pool
from time import perf_counter
from typing import Any, NamedTuple

from sixtysix.cli.players import Command, Level, PlayerError, player_named
from sixtysix.engine.errors import SixtySixError
from sixtysix.engine.hand import Hand
from sixtysix.engine.rules import Rules
from sixtysix.engine.scoring import Result


class Played(NamedTuple):
    """One hand. Pairs are ordered first player, second player."""

    seat: int
    """The first player's."""
    result: Result
    closed_by: int | None
    seconds: list[float]
    moves: list[int]


@cache
def _player(name: str, side: int) -> Level | Command:
    return player_named(name)


def _play_pair(names: tuple[str, str], rules: Rules, seed: int, deal: int) -> list[Played]:
    pair = []
    for seat in (0, 1):
        dice = random.Random(f"{seed} {deal}")
        hand = Hand.deal(rules, dice)
        seeds = dice.getrandbits(30), dice.getrandbits(30)
        seconds, moves = [0.0, 0.0], [0, 0]
        while hand.turn is not None:
            side, view = hand.turn ^ seat, hand.view()
            try:
                started = perf_counter()
                move = _player(names[side], side).move(view, seeds[side])
                seconds[side] += perf_counter() - started
                hand.play(move)
            except SixtySixError as error:
                raise PlayerError(f"{names[side]}, in deal {deal + 1}: {error}") from None
            moves[side] += 1
        assert hand.result
        pair.append(Played(seat, hand.result, hand.closed_by, seconds, moves))
    return pair


def play_match(
    names: tuple[str, str], rules: Rules, deals: int, seed: int, jobs: int
) -> Iterator[list[Played]]:
    """Each deal's two hands, in the order of the deals."""
    for name in names:
        player_named(name)
    with Pool(min(jobs, deals), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_play_pair, names, rules, seed), range(deals))


def figures_of(names: tuple[str, str], rules: Rules, pairs: list[list[Played]]) -> dict[str, Any]:
    hands = [hand for pair in pairs for hand in pair]
    nets = [sum(hand.result.net(hand.seat) for hand in pair) / 2 for pair in pairs]
    games, hands_a_game = _games(rules, hands)
    players = []
    for side, name in enumerate(names):
        closed = [hand for hand in hands if hand.closed_by == hand.seat ^ side]
        seconds = sum(hand.seconds[side] for hand in hands)
        players.append(
            {
                "name": name,
                "hands_won": statistics.fmean(h.result.winner == h.seat ^ side for h in hands),
                "games_won": games[side],
                "closes_tried": len(closed),
                "closes_made": sum(hand.result.reason == "close_made" for hand in closed),
                "ms_a_move": 1000 * seconds / sum(hand.moves[side] for hand in hands),
            }
        )
    return {
        "rules": str(rules),
        "hands": len(hands),
        "net": statistics.fmean(nets),
        "error": statistics.stdev(nets) / len(nets) ** 0.5 if len(nets) > 1 else None,
        "hands_a_game": hands_a_game,
        "players": players,
    }


def _games(rules: Rules, hands: list[Played]) -> tuple[list[int], float | None]:
    """Games won and their mean length, adding up the hands so that no game has a deal twice."""
    order = sorted(range(len(hands)), key=lambda index: (index + index // 2) % 2)
    games, score, counted = [0, 0], [0, 0], 0
    for count, hand in enumerate((hands[index] for index in order), 1):
        if hand.result.winner is not None:
            side = hand.result.winner ^ hand.seat
            score[side] += hand.result.game_points
            if score[side] >= rules.target:
                games[side] += 1
                score, counted = [0, 0], count
    return games, counted / sum(games) if counted else None
