"""Arguments that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from sixtysix.engine.errors import quoted
from sixtysix.engine.rules import PRESETS


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        if not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
            raise ArgumentTypeError(f"{quoted(text)} is not a number from {least:,} to {most:,}")
        return int(digits)

    return read


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        default="classic",
        help=f"{', '.join(PRESETS)}; house rules follow as in classic,duty:follow "
        "(default: classic)",
    )


def add_seed(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument("--seed", type=int, default=1, help=f"{purpose} (default: 1)")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
