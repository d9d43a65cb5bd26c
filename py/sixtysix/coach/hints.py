"""The move to suggest, and why."""

from collections.abc import Generator
from functools import partial
from typing import Final

from sixtysix.bots.beliefs import retrace
from sixtysix.bots.playout import obvious_move
from sixtysix.bots.strong import opinions
from sixtysix.coach.analysis import analyse, contenders
from sixtysix.coach.reasons import reason_for
from sixtysix.engine.moves import MOVE_NAMES
from sixtysix.engine.standing import knowledge_of
from sixtysix.engine.view import View

_DEALS: Final = 500


def hint(view: View, seed: int | None = None) -> Generator[object, None, dict[str, object]]:
    """Where the analysis cannot tell the best moves apart, the policy's favourite is named."""
    values = yield from analyse(view, seed, partial(contenders, enough=_DEALS))
    move = values[0].move
    if values[0].error:
        knowledge = knowledge_of(view)
        liked = [obvious_move(knowledge.position), *opinions(retrace(knowledge)[1])]
        tied = contenders(values, 0)
        move = next((name for name in map(MOVE_NAMES.get, liked) if name in tied), None) or move
    return {"move": move, "reason": reason_for(view, values, move)}
