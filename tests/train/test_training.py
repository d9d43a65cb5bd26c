import json
import random

import torch

from sixtysix.bots import weights
from sixtysix.cli.main import main
from sixtysix.train.run import train
from sixtysix.train.tables import mixed_rules


def test_a_few_seconds_of_training_beat_the_untrained_network(tmp_path):
    assert main(["train", str(tmp_path), "--hands", "12000"]) == 0
    [point] = map(json.loads, (tmp_path / "curve.jsonl").read_text().splitlines())
    assert point["net_against_untrained"] > 0.5
    assert len(weights.read(tmp_path / "weights.bin").policy) == 4
    assert main(["train", str(tmp_path), "--seed", "2"]) == 1


def test_a_resumed_run_equals_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr("sixtysix.train.learner.ROUND_HANDS", 64)
    monkeypatch.setattr("sixtysix.train.run._DUEL_DEALS", 4)
    monkeypatch.setattr("sixtysix.train.learner._FADE", 1e-9)
    for name, stops in {"whole": [192], "parts": [64, 192]}.items():
        (tmp_path / name).mkdir()
        for hands in stops:
            train(tmp_path / name, hands, 1, None, False)
    whole, parts = (torch.load(tmp_path / name / "checkpoint.pt") for name in ("whole", "parts"))
    torch.testing.assert_close(whole["networks"], parts["networks"], rtol=0, atol=0)


def test_classic_gets_as_much_training_as_any_rules():
    mix = [str(rules) for rules in mixed_rules(random.Random(1))]
    assert mix.count("classic") == max(map(mix.count, mix))
