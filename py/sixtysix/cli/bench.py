"""Measure the rules core: random hands a second, shuffle included, on one core."""

import json
import random
import statistics
from argparse import ArgumentParser, Namespace
from functools import partial
from math import floor
from time import perf_counter

from sixtysix.cli.options import add_json, add_rules, whole_number
from sixtysix.engine.cards import cards_of, pack_of
from sixtysix.engine.position import deal
from sixtysix.engine.rules import Rules

_ROUNDS = 10


def add_arguments(parser: ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument(
        "--hands", type=whole_number(_ROUNDS, 10**8), default=50_000, help="(default: 50,000)"
    )
    add_json(parser)


def hands_a_second(rules: Rules, hands: int, dice: random.Random) -> float:
    """Every move is drawn evenly from the legal ones."""
    pack, draw = cards_of(pack_of(rules.pack)), dice.random
    random_key = partial(next, iter(draw, None))
    started = perf_counter()
    # `shuffle` and `choice` would take a third of the time, and they are not what is measured.
    for _ in range(hands):
        position = deal(rules, sorted(pack, key=random_key))
        while position.result is None:
            moves = position.legal_moves()
            position.apply(moves[floor(draw() * len(moves))])
    return hands / (perf_counter() - started)


def run(options: Namespace) -> None:
    rules, dice = Rules.parse(options.rules), random.Random(1)
    rates = [hands_a_second(rules, options.hands // _ROUNDS, dice) for _ in range(_ROUNDS)]
    rate, error = statistics.fmean(rates), statistics.stdev(rates) / _ROUNDS**0.5
    if options.json:
        print(json.dumps({"rules": str(rules), "hands_a_second": rate, "error": error}))
    else:
        print(f"{rate:,.0f} ± {error:,.0f} random hands a second under {rules}")
