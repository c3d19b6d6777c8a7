"""A script's side of the jsonl protocol."""

from __future__ import annotations

import functools
import inspect
import os
import random
import sys
import time
import traceback
from collections.abc import Sequence
from typing import Any

from . import _seeds
from ._games import game_of_hello
from ._location import is_library
from ._player import Player
from ._position import GAMES, Position
from ._steps import Steps
from ._turn import Turn
from ._wire import Wire, take_over_streams

ANY_GAME = "*"
ALL_PLIES = 2**31
is_launched = False  # the launcher is loading a script, and will play one of its functions


def run(choose: Any, games: Sequence[str] = tuple(GAMES)) -> None:
    """Plays until Taikai hangs up. `choose(position, turn)` returns a move, or a list of equally good ones.

    A class or an object with that method will do too, and so will an AI. `games` are those that it can play, such as
    "kalah" or "othello:size=6", or ANY_GAME.
    """
    games = [game.lower() for game in ([games] if isinstance(games, str) else games)]
    if is_launched:
        return
    if "ipykernel" in sys.modules:
        raise RuntimeError("taikai.run is for a script that Taikai starts. In a notebook, give the function to "
                           "taikai.tournament(game=..., players=[...])")
    if sys.stdin.isatty():
        example = "tictactoe" if games[0] == ANY_GAME else games[0]
        sys.exit(f"This is an AI for Taikai. Try: taikai play --game {example} --ai {sys.argv[0]}")
    serve(_as_release_1_called(choose), games, take_over_streams())


def _as_release_1_called(choose: Any) -> Any:
    """An object that can be called may have a choose() or a new_game() that is meant for something else."""
    is_callable_object = callable(choose) and not isinstance(choose, type) and not inspect.isroutine(choose)
    return functools.partial(choose) if is_callable_object else choose


def serve(choose: Any, games: Sequence[str], wire: Wire, hidden_param: str = "") -> None:
    session: _Session | None = None
    while (message := wire.receive()) is not None:
        try:
            if message["type"] == "turn" and session:
                line = wire.encoded(session.take_turn(message))
            elif message["type"] != "hello":
                continue
            elif refusal := _refusal(message["game"], games):
                line = wire.encoded({"error": refusal})
            else:
                params = {name: value for name, value in message.get("params", {}).items() if name != hidden_param}
                session = _Session(wire, game_of_hello(message), choose, params)
                line = wire.encoded({"ready": True, "brief": True, "traces": True, "restarts": True})
        except Exception as error:
            line = wire.encoded(error_answer(error))
        wire.send(line)


def error_answer(error: Exception) -> dict[str, Any]:
    """For the exception that is being handled. Its whole traceback goes to the log."""
    traceback.print_exc()
    return {"error": f"{error!r}{_place_in_own_code(error)}"}


def _place_in_own_code(error: Exception) -> str:
    """The last line of the AI's that led to the error, rather than one inside a library."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not is_library(frame.filename):
            # A notebook's cells have no file, and their names say nothing.
            place = os.path.basename(frame.filename) if os.path.exists(frame.filename) else frame.name
            return f" in {place}, line {frame.lineno}"
    return ""


def _refusal(game: str, games: Sequence[str]) -> str | None:
    name = game.lower().partition(":")[0]
    # A built-in game's name means its usual size, on which the AI may rely.
    if ANY_GAME in games or game.lower() in games or (name in games and name not in GAMES):
        return None
    hint = "" if game in GAMES else f"; if it can play this game too, give taikai.run games=[{game!r}]"
    return f"it plays only {', '.join(games)}{hint}"


class _Session:
    """One player in one kind of game."""

    def __init__(self, wire: Wire, start: Position, choose: Any, params: dict[str, Any]) -> None:
        self._wire = wire
        self._start = self._position = start
        self._history: list[str] = []
        self._params = params
        _seeds.seed_game(0)  # for what a constructor draws
        self._player = Player(choose, params)
        self._random = random.Random()

    def take_turn(self, message: dict[str, Any]) -> dict[str, Any]:
        time_ms = message.get("time_ms")
        deadline = None if time_ms is None else time.monotonic() + 0.9 * time_ms / 1000
        is_new_game = message.get("new_game", False)
        if is_new_game:
            self._random.seed(message["seed"])
            _seeds.seed_game(message["seed"])
        if "new_moves" in message:
            self._play(message["new_moves"])
        else:
            self._set_up(message)
        turn = Turn(self._params, self._history.copy(), is_new_game, self._random, message.get("nodes"), deadline)
        wanted = message.get("want")
        if wanted != "steps":
            return self._player.answer(self._position, turn, wanted)
        turn._steps = Steps(self._send_steps, message.get("plies", ALL_PLIES))
        answer = self._player.answer(self._position, turn)
        turn._steps.flush()
        return answer

    def _play(self, moves: list[str]) -> None:
        self._history += moves
        for move in moves:
            self._position = self._position.play(move)

    def _set_up(self, message: dict[str, Any]) -> None:
        """A turn that is not brief may not say where its moves began."""
        if "board" in message and self._start.game in GAMES:
            self._history = message["moves"]
            self._position = type(self._start)(message["board"], message["side"])
            return
        self._history = []
        self._position = self._start._read_position(message["start"]) if "start" in message else self._start
        self._play(message["moves"])
        if "position" in message and message["position"] != self._position.text:
            self._position = self._start._read_position(message["position"])

    def _send_steps(self, line: str) -> bool:
        self._wire.send(line)
        return bool((self._wire.receive() or {}).get("more"))
