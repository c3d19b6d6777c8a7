"""A function, a class or an object as a player: asking it, and reading what it returns."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from ._ai import AI
from ._answer import Answer
from ._moves import candidates_in, name_of
from ._position import Position
from ._seeds import state_of_chance
from ._turn import Turn, turn_in_hand
from ._watch import SeenEnough

Choose = Callable[[Position, Turn], Any]


def is_player(given: object) -> bool:
    return callable(given) or callable(getattr(given, "choose", None))


def name_of_player(given: Any) -> str:
    if isinstance(given, AI):
        return given.name
    given = getattr(given, "func", given)  # of functools.partial
    return str(getattr(given, "__name__", type(given).__name__)).strip("<>")


class Player:
    """A class gets the parameters as its arguments. Unless it has new_game(), each game gets a new instance."""

    def __init__(self, given: Any, params: dict[str, Any]) -> None:
        if not is_player(given):
            raise TypeError(f"a player is a function, or a class or an object with choose(), not {given!r}")
        self._given = given.with_params(**params) if isinstance(given, AI) and params else given
        self._params = params
        self._take_seat()

    def answer(self, position: Position, turn: Turn, wanted: str | None = None) -> dict[str, Any]:
        """The fields of a jsonl answer."""
        if turn.new_game:
            self._begin_game()
        unused = (turn.random.getstate(), state_of_chance()) if wanted == "candidates" else None
        in_hand = turn_in_hand.set((position, turn))
        try:
            choice = self._choose(position, turn)
            reply = turn._watch.finish() if turn._watch else {}
        except SeenEnough as stop:
            return {"move": stop.best_move or position.moves()[0]}
        finally:
            turn_in_hand.reset(in_hand)

        if type(choice) is str:
            reply["move"] = choice
        else:
            # A list that was found by chance says nothing about other seeds.
            is_by_chance = unused is not None and unused != (turn.random.getstate(), state_of_chance())
            reply.update(_read_choice(choice, position, turn, is_by_chance))
        if wanted == "scores" and isinstance(self._given, AI):
            reply["scores"] = self._given.scores(position, nodes=turn.node_limit)
        _add_own_report(reply, turn)
        return reply

    def _take_seat(self) -> None:
        player = self._given(**self._params) if isinstance(self._given, type) else self._given
        if not is_player(player):
            raise TypeError(f"the class {name_of_player(player)} needs a method choose(position, turn)")
        self._new_game = getattr(player, "new_game", None)
        self._choose = _taking_a_turn(getattr(player, "choose", player))

    def _begin_game(self) -> None:
        if self._new_game is not None:
            self._new_game()
        elif isinstance(self._given, type):
            self._take_seat()  # even for the first game, since the constructor may use chance


def _taking_a_turn(choose: Callable[..., Any]) -> Choose:
    if _wants_the_turn(choose):
        return choose
    return lambda position, turn: choose(position)


def _wants_the_turn(choose: Callable[..., Any]) -> bool:
    try:
        signature = inspect.signature(choose)
        names = list(signature.bind(None, None).arguments)
    except TypeError:
        return False
    except ValueError:
        return True  # it is built in, and does not say
    second = signature.parameters[names[-1]]
    return second.name == "turn" or second.default is None or second.default is second.empty


def _read_choice(choice: Any, position: Position, turn: Turn, is_by_chance: bool) -> dict[str, Any]:
    if choice is None:
        raise TypeError("choose returned nothing; is a `return` missing?")
    if isinstance(choice, Answer):
        return choice._reply()
    candidates = candidates_in(choice, position)
    if candidates is None:
        return {"move": name_of(choice, position)}
    candidates = candidates or position.moves()
    return {"move": turn.random.choice(candidates), **({} if is_by_chance else {"candidates": candidates})}


def _add_own_report(reply: dict[str, Any], turn: Turn) -> None:
    """What the player has counted itself takes the place of what was worked out for it."""
    if turn.nodes:
        reply["nodes"] = turn.nodes
        reply.pop("visited", None)
    if turn.cutoffs or turn.first_move_cutoffs:
        reply["cutoffs"] = turn.cutoffs
        reply["first_move_cutoffs"] = turn.first_move_cutoffs
    reply.update(turn.report)
