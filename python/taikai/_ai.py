"""What all AIs have in common, wherever they think."""

from __future__ import annotations

import math
import re
import threading
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from numbers import Real
from typing import Any

from . import _seeds
from ._answer import SUMMED, Answer, scores_in
from ._checks import checked_seed, whole_number
from ._position import PASS, Position
from ._steps import Steps
from ._turn import Turn, turn_in_hand

SECONDS_IN = {"us": 1e-6, "ms": 1e-3, "s": 1, "min": 60, "h": 3600}
LONGEST_TIME = 1e8  # seconds


@dataclass(frozen=True)
class Question:
    position: Position
    seed: int
    is_new_game: bool
    seconds: float | None
    nodes: int | None
    wants_scores: bool
    steps: Steps | None


class AI(ABC):
    """Get one from taikai.ai() or taikai.search_ai(). It is also a player for tournament() and run()."""

    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self._lock = threading.RLock()
        self._last_game = 0
        self.new_game(seed)

    def new_game(self, seed: int | None = None) -> None:
        """Forgets what it has remembered, and starts its random numbers again."""
        if seed is not None:
            self._seed = checked_seed(seed)
        self._is_new_game = True

    def choose(self, position: Position, turn: Turn | None = None, *, move_time: float | str | None = None,
               nodes: int | None = None) -> Answer:
        """Its move. `move_time` is in seconds, or text such as "100ms".

        Inside a player, pass the `turn`: the AI then keeps to its budget, and adds to its counters and its trace.
        """
        _check_position(position)
        if position.moves() == [PASS]:
            return Answer(PASS)
        began = time.perf_counter()
        reply = self._put(position, turn, move_time, nodes, wants_scores=False)
        answer = Answer._from_reply(reply, time.perf_counter() - began, position)
        if turn is not None:
            _add_work(turn, answer, _is_in_hand(position))
        return answer

    def scores(self, position: Position, *, move_time: float | str | None = None,
               nodes: int | None = None) -> dict[str, float] | None:
        """How good each move is, on the AI's own scale; None if it does not say."""
        _check_position(position)
        if position.moves() == [PASS]:
            return None
        return scores_in(self._put(position, None, move_time, nodes, wants_scores=True), position)

    @abstractmethod
    def with_params(self, **params: object) -> AI:
        """Another AI like this one, with these parameters in place of its own."""

    @abstractmethod
    def _ask(self, question: Question) -> dict[str, Any]:
        """Returns the fields of a jsonl answer."""

    def _put(self, position: Position, turn: Turn | None, move_time: float | str | None, nodes: int | None,
             wants_scores: bool) -> dict[str, Any]:
        seconds = None if move_time is None else _seconds_in(move_time)
        nodes = None if nodes is None else whole_number(nodes, "nodes", 1, 2**53)
        if turn is not None and not isinstance(turn, Turn):
            raise TypeError(f"the second argument is a player's turn, not {turn!r}; write move_time= or nodes=")
        if turn and turn.deadline is not None:
            seconds = max(min(seconds or math.inf, turn.deadline - time.monotonic()), 1e-6)
        if turn and turn.node_limit is not None:
            nodes = max(min(nodes or turn.node_limit, turn.node_limit - turn.nodes), 1)
        with self._lock:
            # Inside a player, nothing may carry over from one game to the next.
            is_new_game = self._is_new_game or self._last_game != _seeds.games_begun
            self._is_new_game, self._last_game = False, _seeds.games_begun
            seed = (self._seed + (_seeds.game_seed or 0)) % 2**53
            steps = turn._steps if turn and _is_in_hand(position) else None
            return self._ask(Question(position, seed, is_new_game, seconds, nodes, wants_scores, steps))

    def __repr__(self) -> str:
        return f"<AI {self.name}>"


def _check_position(position: Position) -> None:
    if not isinstance(position, Position):
        raise TypeError(f"an AI needs a position from taikai.game(), not the {type(position).__name__} {position!r}")
    if position.is_over():
        raise ValueError("the game is over, so there is no move to choose")


def _is_in_hand(position: Position) -> bool:
    """A player may also ask about positions ahead, whose values and steps are not those of its turn."""
    in_hand = turn_in_hand.get()
    return in_hand is not None and in_hand[0] == position


def _seconds_in(move_time: float | str) -> float:
    if isinstance(move_time, str):
        written = re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)\s*(us|ms|s|min|h)\s*", move_time)
        if not written:
            raise ValueError(f'move_time must be seconds, or text such as "100ms", not {move_time!r}')
        move_time = float(written[1]) * SECONDS_IN[written[2]]
    if not isinstance(move_time, Real):
        raise TypeError(f'move_time must be seconds, or text such as "100ms", not {move_time!r}')
    if not 0 < move_time <= LONGEST_TIME:
        raise ValueError(f"move_time must be above 0 and at most {LONGEST_TIME:,.0f} seconds, not {move_time}")
    return float(move_time)


def _add_work(turn: Turn, answer: Answer, is_of_the_turn: bool) -> None:
    turn.nodes += answer.nodes
    turn.cutoffs += answer.cutoffs
    turn.first_move_cutoffs += answer.first_move_cutoffs
    for name, value in answer._reply().items():
        if name in SUMMED:
            turn.report[name] = turn.report.get(name, 0) + value
        elif is_of_the_turn and name in ("value", "depth", "visited", "solved", "to_end", "counters", "scores"):
            turn.report[name] = value
