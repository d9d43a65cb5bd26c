from hypothesis import given
from hypothesis import strategies as st

from sixtysix import Hand
from sixtysix.engine.moves import MOVE_NAMES
from tests.deals import any_rules, random_hand, redealt, seeds

lengths = st.integers(0, 26)


@given(any_rules, seeds, lengths)
def test_cards_are_conserved(rules, seed, length):
    hand = random_hand(rules, seed, length)
    played = [event.cards[0] for event in hand.events if event.kind in ("lead", "reply")]
    in_play = [*played, *hand.view(0).cards, *hand.view(1).cards]
    assert len(set(in_play)) == len(in_play) == rules.pack - hand.stock_size


@given(any_rules, seeds)
def test_every_hand_ends_and_round_trips(rules, seed):
    hand = random_hand(rules, seed, 40)
    assert hand.result is not None
    assert Hand.from_record(hand.record()).events == hand.events
    for seat in (0, 1):
        assert Hand.from_record(hand.record(seat)).result == hand.result


@given(any_rules, seeds, lengths, st.integers(0, 1))
def test_redealing_hidden_cards_changes_no_view(rules, seed, length, seat):
    hand = random_hand(rules, seed, length)
    ours, theirs = hand.view(seat), redealt(hand, seat, seed).view(seat)
    for name in ("cards", "other_known", "other_possible", "legal_moves", "events", "points"):
        assert getattr(ours, name) == getattr(theirs, name)
    assert ours.record() == theirs.record()


@given(any_rules, seeds, lengths)
def test_a_move_is_legal_exactly_when_no_rule_forbids_it(rules, seed, length):
    hand = random_hand(rules, seed, length)
    view = hand.view(hand.turn or 0)
    assert {move for move in MOVE_NAMES.values() if not view.why_illegal(move)} == set(
        hand.legal_moves
    )
