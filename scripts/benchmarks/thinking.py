"""Time a move of each level in Chromium, against a native rival timed in the same hands."""

import argparse
import random
from time import perf_counter

from playwright.sync_api import sync_playwright

from benchmarks.tools import figure, ratio, slowed
from driving.chromium import launch
from driving.host import Host
from driving.worker import Worker
from sixtysix import Hand
from sixtysix.cli.players import player_named


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", help="a level, or a command that speaks the engine protocol")
    parser.add_argument("--levels", nargs="+", default=["club", "expert", "master"])
    parser.add_argument("--hands", type=int, default=40)
    parser.add_argument("--slower", type=float, default=1, help="slow Chromium by this factor")
    options = parser.parse_args()
    rival = player_named(options.rival)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        worker = Worker(browser.new_page(), Host())
        for level in options.levels:
            ours: list[float] = []
            theirs: list[float] = []
            with slowed(browser, options.slower):
                for number in range(options.hands):
                    hand = Hand.deal("bulgarian", random.Random(f"thinking {number}"))
                    while hand.turn is not None:
                        view, started = hand.view(), perf_counter()
                        if hand.turn == number % 2:
                            given = {"record": view.record(), "level": level, "score": None}
                            move, waited = worker.ask("sitting.choose", **given)
                            ours.append(waited)
                        else:
                            move = rival.move(view, number)
                            theirs.append(1000 * (perf_counter() - started))
                        hand.play(move)
            print(
                f"{level}: {figure(ours, 1)} ms a move, longest {max(ours):.0f}; "
                f"rival {figure(theirs, 1)} ms; ratio {ratio(ours, theirs)}"
            )


if __name__ == "__main__":
    main()
