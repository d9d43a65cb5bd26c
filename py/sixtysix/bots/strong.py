"""The two network levels: the policy proposes moves, and rollouts choose among them."""

from collections.abc import Generator
from math import exp, sqrt
from time import perf_counter
from typing import Final, NamedTuple

from sixtysix.bots.beliefs import infer, random_hands, retrace
from sixtysix.bots.club import play_club
from sixtysix.bots.features import Encoder, move_of, open_choices
from sixtysix.bots.network import networks
from sixtysix.bots.playout import NO_MOVE, Playout, obvious_move
from sixtysix.bots.rollouts import Trials
from sixtysix.bots.stakes import NETS
from sixtysix.bots.thinking import Task, Thought
from sixtysix.engine.moves import CLOSE
from sixtysix.engine.standing import knowledge_of


class Effort(NamedTuple):
    guesses: int
    """Hands guessed for the other seat."""
    depth: int
    """Its decisions that each guess must explain."""
    deals: int
    rollouts: int
    reach: float
    """How many game points behind the policy's favourite a move may seem and still be tried."""


MASTER: Final = Effort(guesses=500, depth=6, deals=384, rollouts=900, reach=0.2)
EXPERT: Final = Effort(guesses=32, depth=2, deals=32, rollouts=32, reach=0.08)

# Training leaves the policy's outputs about one apart for each such step in game points.
_POINTS_AN_OUTPUT: Final = 0.02
# How far, in game points, the policy's opinion of a gap between two moves tends to be off.
_POLICY_ERROR: Final = 0.1
_MOST_MOVES: Final = 4
_DEALS_A_ROUND: Final = 32
# A move is given up once it is this many standard errors behind.
_BEHIND: Final = 1.7
# Moves closer than this, in game points, are equal, and are chosen among at random.
_EQUAL: Final = 0.004
# A gap between stakes and plain game points from which the policy's habits need a check.
_SKEWED_STAKES: Final = 1.25


def play_master(task: Task) -> Thought:
    return _play(task, MASTER, searches=True)


def play_expert(task: Task) -> Thought:
    """Searches only when the score changes what a hand is worth, which the policy cannot see."""
    return _play(task, EXPERT, searches=_is_skewed(task))


def opinions(playout: Playout) -> dict[int, float]:
    """The policy's moves, best first, with the game points that each seems to give away."""
    encoder = Encoder.of(playout.position.rules)
    row = encoder.row(playout)
    [outputs] = networks().policy.outputs([row])
    choices = sorted(open_choices(row), key=outputs.__getitem__, reverse=True)
    return {
        move_of(playout.position, encoder.order, choice): _POINTS_AN_OUTPUT
        * (outputs[choice] - outputs[choices[0]])
        for choice in choices
    }


def _is_skewed(task: Task) -> bool:
    return any(abs(task.stakes[net] - net) > _SKEWED_STAKES for net in NETS)


def _play(task: Task, effort: Effort, searches: bool) -> Thought:
    networks()  # Missing weights are reported at the first move, not in mid-hand.
    knowledge = knowledge_of(task.view)
    position = knowledge.position
    if not position.is_open and not knowledge.hidden[position.turn ^ 1]:
        return (yield from play_club(task))
    if (move := obvious_move(position)) != NO_MOVE:
        return move
    steps, root = retrace(knowledge)
    seeming = opinions(root)
    # Late in the hand rollouts are short and sure, so every move gets its turn.
    is_late = not position.is_open or position.stock_size <= 2
    reach = effort.reach * (3 if is_late else 1)
    moves = [move for move, gap in seeming.items() if gap > -reach][: _MOST_MOVES + 2 * is_late]
    if moves == [CLOSE] and _is_skewed(task):
        moves = list(seeming)[:2]
    if not searches or len(moves) == 1:
        chances = [exp(seeming[move] / _POINTS_AN_OUTPUT) for move in moves]
        return task.dice.choices(moves, chances)[0]
    guesses = random_hands(knowledge, effort.guesses, task.dice)
    belief = yield from infer(knowledge, steps, guesses, effort.depth, task.dice)
    hands = belief.draw(effort.deals, task.dice)
    scores = {move: seeming[move] for move in moves}
    scores = yield from _race(Trials(root, moves, task.stakes), hands, scores, effort, task)
    best = max(scores.values())
    return task.dice.choice([move for move, score in scores.items() if score >= best - _EQUAL])


def _race(
    trials: Trials, hands: list[int], seeming: dict[int, float], effort: Effort, task: Task
) -> Generator[None, None, dict[int, float]]:
    """Try the moves round by round, dropping those that fall clearly behind."""
    scores = seeming
    for start in range(0, len(hands), _DEALS_A_ROUND):
        yield from trials.add(hands[start : start + _DEALS_A_ROUND], task.dice)
        beliefs = _weigh(trials, seeming, max(scores, key=scores.__getitem__))
        best = max(gap for gap, _ in beliefs.values())
        widest = max(error for _, error in beliefs.values())
        scores = {
            move: gap
            for move, (gap, error) in beliefs.items()
            if gap >= best - _BEHIND * (error or widest)
        }
        trials.values = {move: trials.values[move] for move in scores}
        if len(scores) == 1 or trials.rollouts >= effort.rollouts or perf_counter() > task.deadline:
            break
    return scores


def _weigh(
    trials: Trials, seeming: dict[int, float], leader: int
) -> dict[int, tuple[float, float]]:
    """Each move's gap to the leader and its error, from the rollouts and the policy together."""
    weighed = {}
    count = len(trials.values[leader])
    for move in trials.values:
        # One deal in which the moves differ is assumed, so that agreement so far is no proof.
        noise = (trials.spread(move, leader) ** 2 + 1 / count) / count
        trust = _POLICY_ERROR**2 / (_POLICY_ERROR**2 + noise)
        measured = trials.mean(move) - trials.mean(leader)
        gap = trust * measured + (1 - trust) * (seeming[move] - seeming[leader])
        weighed[move] = gap, 0.0 if move == leader else sqrt(trust * noise)
    return weighed
