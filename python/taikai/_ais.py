"""Making AIs: those that think in this process are here, and _served_ai.py has the others."""

from __future__ import annotations

import os
import random
import signal
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from . import _native
from ._ai import AI, Question
from ._location import BUNDLED_AIS
from ._player import Player, name_of_player
from ._position import Position
from ._program import PathText, param_text, plugin_path_options, with_params
from ._served_ai import ServedAI
from ._turn import Turn

Evaluate = Callable[[Position], float]
Priority = Callable[[Position, str], float]


def ai(spec: PathText | Any, *, seed: int = 1, plugin_paths: Iterable[PathText] = (), **params: object) -> AI:
    """An AI as you would write it after --ai: "alphabeta:depth=4", ai("mcts", playouts=100), a plugin or a script.

    A bundled AI thinks in this process, and any other in one of its own. Given a function or a class, it makes that
    an AI too, which then runs right here, within reach of a debugger.
    """
    if isinstance(spec, AI):
        return spec.with_params(**params) if params else spec
    if not isinstance(spec, (str, os.PathLike)):
        return PythonAI(spec, params, seed)
    text = os.fspath(spec).strip()
    name, own_params = _name_and_params(text)
    try:
        return BundledAI(name.lower(), {**own_params, **params}, seed)
    except LookupError:
        return ServedAI(name, {**own_params, **params}, seed, plugin_path_options(plugin_paths))


def search_ai(evaluate: Evaluate | None = None, priority: Priority | None = None, *, name: str | None = None,
              seed: int = 1, **params: object) -> AI:
    """Taikai's search around your evaluation, your move ordering, or both.

    evaluate(position) says how good an unfinished position is for the side to move, within 999,999 either way.
    priority(position, move) is higher for a move to try sooner. The parameters are those of `alphabeta`, and
    `algorithm`: search_ai(evaluate, depth=4, algorithm="pvs", table=True).
    """
    functions = [function for function in (evaluate, priority) if function is not None]
    if not functions or not all(map(callable, functions)):
        raise TypeError("search_ai needs a function evaluate(position), a function priority(position, move), or both")
    return OwnSearch(evaluate, priority, name, params, seed)


def _name_and_params(text: str) -> tuple[str, dict[str, object]]:
    before_values = text.partition("=")[0]
    name, colon, key = before_values.rpartition(":")
    if not colon or "/" in key or os.path.isfile(text):
        return text, {}
    params: dict[str, object] = {}
    for part in text[len(name) + 1:].split(","):
        key, equals, value = (word.strip() for word in part.partition("="))
        if not equals or key in params:
            raise ValueError(f"{text!r}: expected each parameter once, as key=value, but found {part!r}")
        params[key] = value
    return name.strip(), params


def _texts_of(params: Mapping[str, object]) -> dict[str, str]:
    return {key: param_text(value) for key, value in params.items()}


def _ask_loaded(loaded: _native.LoadedAi, question: Question, evaluate: Evaluate | None = None,
                priority: Priority | None = None) -> dict[str, Any]:
    stops_on_interrupt = (threading.current_thread() is threading.main_thread()
                          and signal.getsignal(signal.SIGINT) is signal.default_int_handler)
    time_us = 0 if question.seconds is None else max(int(question.seconds * 1e6), 1)
    steps = question.steps
    return loaded.ask(question.position, question.wants_scores, question.seed, question.is_new_game,
                      question.nodes or 0, time_us, stops_on_interrupt, evaluate, priority,
                      steps.add if steps else None, steps.deepest_ply if steps else 0)


class BundledAI(AI):
    def __init__(self, name: str, params: Mapping[str, object], seed: int) -> None:
        super().__init__(with_params(name, params), seed)
        self._made_from = name, dict(params)
        self._loaded = _native.LoadedAi.bundled(os.fsencode(BUNDLED_AIS), name, _texts_of(params))

    def with_params(self, **params: object) -> AI:
        name, own = self._made_from
        return BundledAI(name, {**own, **params}, self._seed)

    def _ask(self, question: Question) -> dict[str, Any]:
        return _ask_loaded(self._loaded, question)

    def __reduce__(self) -> tuple[Any, ...]:
        return BundledAI, (*self._made_from, self._seed)


class OwnSearch(AI):
    def __init__(self, evaluate: Evaluate | None, priority: Priority | None, name: str | None,
                 params: Mapping[str, object], seed: int) -> None:
        super().__init__(name or with_params(name_of_player(evaluate or priority), params), seed)
        self._made_from = evaluate, priority, name, dict(params)
        self._loaded = _native.LoadedAi.own_search(evaluate is not None, priority is not None, _texts_of(params))

    def with_params(self, **params: object) -> AI:
        evaluate, priority, name, own = self._made_from
        return OwnSearch(evaluate, priority, name, {**own, **params}, self._seed)

    def _ask(self, question: Question) -> dict[str, Any]:
        return _ask_loaded(self._loaded, question, *self._made_from[:2])

    def __reduce__(self) -> tuple[Any, ...]:
        return OwnSearch, (*self._made_from, self._seed)


class PythonAI(AI):
    """It leaves `random` and `numpy.random` alone, which are the caller's."""

    def __init__(self, given: Any, params: Mapping[str, object], seed: int) -> None:
        super().__init__(with_params(name_of_player(given), params), seed)
        self._made_from = given, dict(params)
        self._player = Player(given, dict(params))
        self._random = random.Random()

    def with_params(self, **params: object) -> AI:
        given, own = self._made_from
        return PythonAI(given, {**own, **params}, self._seed)

    def _ask(self, question: Question) -> dict[str, Any]:
        if question.is_new_game:
            self._random.seed(question.seed)
        position = question.position
        deadline = None if question.seconds is None else time.monotonic() + question.seconds
        turn = Turn(self._made_from[1], position._way_here()[1], question.is_new_game, self._random, question.nodes,
                    deadline)
        turn._steps = question.steps
        reply = self._player.answer(position, turn, "scores" if question.wants_scores else None)
        position.play(reply["move"])  # raises if it is illegal
        return reply

    def __reduce__(self) -> tuple[Any, ...]:
        return PythonAI, (*self._made_from, self._seed)
