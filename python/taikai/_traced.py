"""The decorator by which a search in Python counts its work and tells its steps."""

from __future__ import annotations

import functools
import inspect
import math
import re
from collections.abc import Callable
from typing import Any, Literal, TypeVar, cast, overload

from ._position import Position
from ._turn import turn_in_hand
from ._watch import Call, SearchWatch

Search = TypeVar("Search", bound=Callable[..., Any])
ValuesFor = Literal["mover", "root", "first"]
_Place = tuple[int, str, Any]  # a parameter's index, name and default
# The names under which textbooks and tutorials pass the depth, alpha, beta, and whether the side to move maximizes.
NAMES = ("depth", "alpha|α", "beta|β", ".*maximi.*|is_?max|(is_?)?max_?(player|turn|node)")


@overload
def traced(search: Search) -> Search: ...


@overload
def traced(*, values_for: ValuesFor) -> Callable[[Search], Search]: ...


def traced(search: Search | None = None, *, values_for: ValuesFor = "mover") -> Search | Callable[[Search], Search]:
    """Marks a recursive search. Taikai then counts its nodes, cutoffs and depth, and `tree` and the lab draw it.

    The search takes a position, and may take `depth`, `alpha` and `beta`. It returns the value, or a tuple whose
    first number is that. Values are for the side to move, as in negamax, unless it takes `maximizing`, or
    `values_for` says "root" (the player who is choosing) or "first".
    """
    if values_for not in ("mover", "root", "first"):
        raise ValueError(f'values_for must be "mover", "root" or "first", not {values_for!r}')
    if search is None:
        return lambda later: _watched(later, values_for)
    return _watched(search, values_for)


def _watched(search: Search, values_for: str) -> Search:
    read_call = _CallReader(search, values_for)

    @functools.wraps(search)
    def watched_search(*arguments: Any, **keywords: Any) -> Any:
        in_hand = turn_in_hand.get()
        if in_hand is None:
            return search(*arguments, **keywords)
        root, turn = in_hand
        watch = turn._watch = turn._watch or SearchWatch(root, turn)
        node = watch.enter(read_call(root, arguments, keywords))
        if node is None:
            return search(*arguments, **keywords)
        try:
            result = search(*arguments, **keywords)
        except BaseException:
            watch.abandon()
            raise
        watch.leave(node, result)
        return result

    return cast(Search, watched_search)


def _argument_at(place: _Place | None, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    if place is None:
        return None
    index, name, default = place
    return arguments[index] if index < len(arguments) else keywords.get(name, default)


class _CallReader:
    """Finds the position, the depth and the window among a search's arguments."""

    def __init__(self, search: Callable[..., Any], values_for: str) -> None:
        self._name = getattr(search, "__name__", "the search")
        self._values_for = values_for
        self._parameters = [(each.name, each.default) for each in inspect.signature(search).parameters.values()]
        self._places = [self._place_of(pattern) for pattern in NAMES]
        short_window = [self._place_of("a"), self._place_of("b")]
        if all(short_window) and not any(self._places[1:3]):
            self._places[1:3] = short_window

    def _place_of(self, pattern: str) -> _Place | None:
        for index, (name, default) in enumerate(self._parameters):
            if re.fullmatch(pattern, name, re.IGNORECASE):
                return index, name, None if default is inspect.Parameter.empty else default
        return None

    def __call__(self, root: Position, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        position = next((each for each in (*arguments, *keywords.values()) if isinstance(each, Position)), None)
        if position is None:
            raise TypeError(f"{self._name} is marked @taikai.traced, so one of its arguments must be a position")
        depth, alpha, beta, maximizes = [_argument_at(place, arguments, keywords) for place in self._places]
        if maximizes is None:
            owner = root.side if self._values_for == "root" else root.marks[0]
            maximizes = self._values_for == "mover" or position.side == owner
        return Call(position, depth, -math.inf if alpha is None else alpha, math.inf if beta is None else beta,
                    1 if maximizes else -1, alpha is not None)
