"""Checks a folder of cases with the standard library alone, so that it also runs in Pyodide."""

import json
from pathlib import Path

from sixtysix import Hand


def cases(folder, name):
    return [json.loads(line) for line in Path(folder, name).read_text().splitlines()]


def outcome(hand):
    return {"winner": hand.result.winner, "game_points": hand.result.game_points}


def check_all(folder):
    """The number of cases, all of which held."""
    hands, masked, peer = (
        cases(folder, f"{name}.jsonl") for name in ("hands", "masked", "peer-bulgarian")
    )
    for case in hands:
        hand = Hand(case["rules"], case["deck"])
        for move, legal in zip(case["moves"].split(), case["legal"], strict=True):
            assert set(hand.legal_moves) == set(legal.split()), case["about"]
            hand.play(move)
        state = {name: list(getattr(hand, name)) for name in ("points", "waiting", "tricks")}
        state |= {"turn": hand.turn, "legal": [], "result": outcome(hand)}
        assert {name: state[name] for name in case["final"]} == case["final"], case["about"]
    for case in masked:
        hand = Hand.from_record(case)
        assert hand.view().record()["deck"] == case["masked"], case
    for case in peer:
        assert outcome(Hand.from_record(case)) == case["result"], case
    return len(hands) + len(masked) + len(peer)
