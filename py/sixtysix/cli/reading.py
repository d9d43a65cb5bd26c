"""JSON as people and their tools really write it."""

import json
from typing import Any

from sixtysix.engine.errors import NotationError

MOST_NESTING = 20


def read_json(data: bytes) -> Any:
    """Takes UTF-8, UTF-16 and a byte-order mark, and refuses deep nesting."""
    try:
        value = json.loads(data)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise NotationError(f"not JSON: {error.msg} at character {error.pos + 1}") from None
    except UnicodeDecodeError:
        raise NotationError("not JSON: the text is not UTF-8") from None
    except ValueError:
        raise NotationError("not JSON: a number is too long") from None
    level = [value]
    for _ in range(MOST_NESTING):
        nests = [each for each in level if isinstance(each, list | dict)]
        level = [item for nest in nests for item in (nest.values() if type(nest) is dict else nest)]
    if any(isinstance(each, list | dict) for each in level):
        raise _too_deep()
    return value


def _too_deep() -> NotationError:
    return NotationError(f"the JSON is nested more than {MOST_NESTING} deep", "too_long")
