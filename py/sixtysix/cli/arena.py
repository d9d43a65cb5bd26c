"""Play two players against each other on paired deals.

Every deal is played twice, with the seats changed. A player is a level, or a command in
quotes that speaks the engine protocol.
"""

import json
import os
from argparse import ArgumentParser, Namespace
from typing import Any

from sixtysix.bots.levels import LEVELS
from sixtysix.cli.match import figures_of, play_match
from sixtysix.cli.options import add_json, add_rules, add_seed, whole_number
from sixtysix.engine.rules import Rules


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", help=f"{', '.join(LEVELS)}, or a command")
    parser.add_argument("second", metavar="B", help="the same")
    add_rules(parser)
    parser.add_argument(
        "--deals", type=whole_number(1, 1_000_000), default=500, help="(default: 500)"
    )
    add_seed(parser, "fixes the deals and the players' choices")
    parser.add_argument(
        "--jobs",
        type=whole_number(1, 256),
        default=os.cpu_count() or 1,
        help="deals played at once (default: one a core)",
    )
    add_json(parser)


def run(options: Namespace) -> None:
    from rich.console import Console
    from rich.progress import track

    names, rules = (options.first, options.second), Rules.parse(options.rules)
    pairs = play_match(names, rules, options.deals, options.seed, options.jobs)
    console = Console(stderr=True)
    hidden = not console.is_terminal
    shown = track(pairs, "Playing", options.deals, console=console, transient=True, disable=hidden)
    figures = figures_of(names, rules, list(shown))
    print(json.dumps(figures) if options.json else _report(figures))


def _report(figures: dict[str, Any]) -> str:
    error = "" if figures["error"] is None else f" ± {figures['error']:.3f}"
    lines = [f"{figures['hands']:,} hands under {figures['rules']}"]
    lines += [
        f"{player['name']}: won {player['hands_won']:.1%} of hands, "
        f"made {player['closes_made']:,} of {player['closes_tried']:,} closes, "
        f"{player['ms_a_move']:.2f} ms a move"
        for player in figures["players"]
    ]
    first = figures["players"][0]["name"]
    lines.append(f"Net for {first}: {figures['net']:+.3f}{error} game points a hand")
    if figures["hands_a_game"]:
        lines.append(f"A game takes {figures['hands_a_game']:.1f} hands")
    return "\n".join(lines)
