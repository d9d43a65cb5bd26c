"""Measure the rules core: random hands a second, shuffle included, on one core."""

import json
import random
import statistics
from argparse import ArgumentParser, Namespace
from time import perf_counter

from sixtysix.cli.options import add_json, add_rules, whole_number
from sixtysix.engine.hand import shuffled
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
    started = perf_counter()
    for _ in range(hands):
        position = deal(rules, shuffled(rules, dice))
        while position.result is None:
            position.apply(dice.choice(position.legal_moves()))
    return hands / (perf_counter() - started)


def run(options: Namespace) -> None:
    rules, dice = Rules.parse(options.rules), random.Random(1)
    rates = [hands_a_second(rules, options.hands // _ROUNDS, dice) for _ in range(_ROUNDS)]
    rate, error = statistics.fmean(rates), statistics.stdev(rates) / _ROUNDS**0.5
    if options.json:
        print(json.dumps({"rules": str(rules), "hands_a_second": rate, "error": error}))
    else:
        print(f"{rate:,.0f} ± {error:,.0f} random hands a second under {rules}")
