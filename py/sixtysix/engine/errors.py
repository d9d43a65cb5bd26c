"""The errors that bad input raises."""

_LONGEST_QUOTE = 40


class SixtySixError(ValueError):
    """Input that the game refuses. `code` names the cause for programs."""

    code = "error"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code


class NotationError(SixtySixError):
    """A card, move, deck, rule or record that cannot be read."""

    code = "notation"


class IllegalMoveError(SixtySixError):
    """A readable move that the rules do not allow now."""

    code = "illegal_move"


def quoted(value: object) -> str:
    """Show a piece of input in a message, on one short line."""
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
