"""Moves as small integers. A move below `MARRY` plays that card."""

from typing import Final

from sixtysix.engine.cards import CARD_NAMES, KING, QUEEN, SUITS

MARRY: Final = 24  # plus the card that is led
SWAP: Final = 48
CLOSE: Final = 49
CLAIM: Final = 50
CLAIM_MARRIAGE: Final = 51  # plus the suit that is shown

MOVE_NAMES: Final[dict[int, str]] = {
    **dict(enumerate(CARD_NAMES)),
    **{
        MARRY + card: f"marry:{name}"
        for card, name in enumerate(CARD_NAMES)
        if card % 6 in (QUEEN, KING)
    },
    SWAP: "swap",
    CLOSE: "close",
    CLAIM: "claim",
    **{CLAIM_MARRIAGE + suit: f"claim:{name}" for suit, name in enumerate(SUITS)},
}


def marriage_suit(move: int) -> int | None:
    """The suit whose marriage a move shows, if it shows one."""
    if MARRY <= move < SWAP:
        return (move - MARRY) // 6
    return move - CLAIM_MARRIAGE if move >= CLAIM_MARRIAGE else None
