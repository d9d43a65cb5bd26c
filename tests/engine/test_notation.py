import pytest

from sixtysix import Hand, NotationError, Rules
from tests.deals import LESSON


def test_typed_input_equals_plain_input():
    typed = LESSON.lower().replace("t", "10").replace("h", "♥\ufe0f").replace(" ", " ,\n")
    hand = Hand(" Classic ", "\ufeff" + typed, "SWAP,  Marry : q♠ ,as")
    assert hand.record() == {"rules": "classic", "deck": LESSON, "moves": "swap marry:QS AS"}


def test_house_rules_read_the_same_as_text_and_as_an_object():
    rules = Rules.parse("classic, Duty:Follow, target:11")
    assert rules == Rules.parse({"preset": "classic", "duty": "follow", "target": 11})
    assert str(rules) == "classic,duty:follow,target:11"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"deck": LESSON[3:]}, "23 cards"),
        ({"deck": LESSON.replace("TC", "9H")}, "9H is there twice"),
        ({"deck": LESSON.replace("TC", "8C")}, "'8C' at position 2"),
        ({"deck": LESSON.replace("TH", "??")}, "turn-up"),
        ({"deck": 5}, "must be text"),
        ({"rules": "schnapsen"}, "not in the 20-card pack"),
        ({"rules": "poker"}, "unknown preset 'poker'"),
        ({"rules": "classic,target:100"}, "from 1 to 99"),
        ({"rules": {"closing": 1}}, "false or true"),
        ({"rules": {"speed": 1}}, "unknown option"),
        ({"moves": "TC fold"}, "move 2: 'fold'"),
        ({"moves": "TC " * 5000}, "at most 10,000"),
    ],
)
def test_a_malformed_record_names_its_fault(change, cause):
    with pytest.raises(NotationError, match=cause):
        Hand.from_record({"rules": "classic", "deck": LESSON, "moves": "", **change})
