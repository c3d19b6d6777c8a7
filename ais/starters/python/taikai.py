"""All that a Python AI needs to play in Taikai: the jsonl protocol, and positions of any game.

    import taikai
    taikai.run(lambda position, turn: turn.random.choice(position.moves()), games=taikai.ANY_GAME)

It knows the rules of the three built-in games, and asks Taikai about the others.
From its import on, whatever the program prints goes to standard error, which Taikai keeps as the log.
"""

from __future__ import annotations

import json
import os
import random
import re
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, ClassVar

_answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)
sys.stdout.flush()
sys.stdout = sys.stderr

EMPTY = "-"
PASS = "pass"
ANY_GAME = "*"


@cache
def _rays(width: int, height: int) -> list[list[list[int]]]:
    """For each cell, the cells in each of the eight directions. The last four lead right or down."""
    steps = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    return [[[(y + n * dy) * width + x + n * dx for n in range(1, 8)
              if 0 <= x + n * dx < width and 0 <= y + n * dy < height] for dx, dy in steps]
            for y in range(height) for x in range(width)]


@dataclass(frozen=True)
class Position:
    """A position never changes, so it can be a dictionary's key. Moves are texts such as "d3", or "4" for a column."""

    board: str  # X, O or - for each cell, row by row from the top left
    side: str  # the mark of the side to move
    game: ClassVar[str]
    width: ClassVar[int]
    height: ClassVar[int]

    @property
    def opponent(self) -> str:
        return "O" if self.side == "X" else "X"

    @property
    def cells(self) -> list[tuple[str, int]]:
        """Each cell's piece and how many of it there are, or (EMPTY, 0)."""
        return [(piece, int(count or piece != EMPTY)) for piece, count in re.findall(r"(\D)(\d*)", self.board)]

    @property
    def evaluation(self) -> float | None:
        """The game's own opinion for the side to move, within a million either way. The built-in games have none."""
        return None

    def moves(self) -> list[str]:
        """The legal moves: none when the game is over, and only PASS when that is forced."""
        return [self.move_at(cell) for cell in self._playable] or ([PASS] if self._must_pass() else [])

    def play(self, move: str) -> Position:
        """The position after a legal move. In some games the same side may then move again."""
        self._insist_on_legal(move)
        board = list(self.board)
        for cell in self._playable:
            if self.move_at(cell) == move:
                for changed in [cell, *self._flips(cell, self.side)]:
                    board[changed] = self.side
        return type(self)("".join(board), self.opponent)

    def is_over(self) -> bool:
        return not self._playable and not self._must_pass()

    def final_score(self) -> int:
        """Of a finished game, for the side to move: 0 or -1, or the lead in discs in Othello."""
        return -1 if self._is_lost else 0

    def move_at(self, cell: int) -> str:
        return "abcdefgh"[cell % self.width] + str(cell // self.width + 1)

    def __str__(self) -> str:
        return "\n".join(" ".join(self.board[at:at + self.width]) for at in range(0, len(self.board), self.width))

    def _insist_on_legal(self, move: str) -> None:
        if move not in self.moves():
            raise ValueError(f"{move!r} is not legal; the legal moves are {self.moves()}")

    @cached_property
    def _playable(self) -> list[int]:
        return [] if self._is_lost else self._open_cells(self.side)

    @cached_property
    def _is_lost(self) -> bool:
        return False

    def _open_cells(self, mark: str) -> list[int]:
        return [cell for cell, held in enumerate(self.board) if held == EMPTY]

    def _flips(self, cell: int, mark: str) -> list[int]:
        return []

    def _must_pass(self) -> bool:
        return False

    def _has_line(self, mark: str, length: int) -> bool:
        board, rays = self.board, _rays(self.width, self.height)
        return any(len(ray) >= length - 1 and board[ray[0]] == mark and all(board[c] == mark for c in ray[1:length - 1])
                   for cell, held in enumerate(board) if held == mark for ray in rays[cell][4:])


@dataclass(frozen=True)
class TicTacToe(Position):
    board: str = EMPTY * 9
    side: str = "O"
    game, width, height = "tictactoe", 3, 3

    @cached_property
    def _is_lost(self) -> bool:
        return self._has_line(self.opponent, 3)


@dataclass(frozen=True)
class Connect4(Position):
    board: str = EMPTY * 42
    side: str = "X"
    game, width, height = "connect4", 7, 6

    def move_at(self, cell: int) -> str:
        return str(cell % 7 + 1)

    @cached_property
    def _is_lost(self) -> bool:
        return self._has_line(self.opponent, 4)

    def _open_cells(self, mark: str) -> list[int]:
        return [7 * self.board[column::7].rindex(EMPTY) + column for column in range(7) if self.board[column] == EMPTY]


@dataclass(frozen=True)
class Othello(Position):
    board: str = EMPTY * 27 + "OX" + EMPTY * 6 + "XO" + EMPTY * 27
    side: str = "X"
    game, width, height = "othello", 8, 8

    def final_score(self) -> int:
        lead = self.board.count(self.side) - self.board.count(self.opponent)
        return lead + self.board.count(EMPTY) * ((lead > 0) - (lead < 0))  # the winner gets the empty squares

    def _open_cells(self, mark: str) -> list[int]:
        return [cell for cell, held in enumerate(self.board) if held == EMPTY and self._flips(cell, mark)]

    def _flips(self, cell: int, mark: str) -> list[int]:
        board, flips = self.board, []
        for ray in _rays(8, 8)[cell]:
            for passed in ray:
                if board[passed] == mark:
                    flips += ray[:ray.index(passed)]
                if board[passed] in (mark, EMPTY):
                    break
        return flips

    def _must_pass(self) -> bool:
        return bool(self._open_cells(self.opponent))


GAMES: dict[str, type[Position]] = {game.game: game for game in (TicTacToe, Othello, Connect4)}


@dataclass(frozen=True)
class PluginPosition(Position):
    """Of any other game. `board` has a letter or - for each cell, and after a letter its count if that is not 1."""

    text: str  # the whole position, which may be more than the board and the side
    score: int | None  # once the game is over
    _told: dict[str, Any] = field(compare=False, repr=False)
    _line: tuple[object, ...] = field(compare=False, repr=False)  # what stands for this game, and then its moves
    hello: ClassVar[dict[str, Any]]  # all that Taikai has said of the game
    _line_of_turn: ClassVar[tuple[object, ...]] = ()

    @classmethod
    def _from(cls, told: dict[str, Any], line: tuple[object, ...]) -> PluginPosition:
        return cls(told["board"], told["side"], told["position"], told.get("score"), told, line)

    @classmethod
    def _of_turn(cls, hello: dict[str, Any], turn: dict[str, Any]) -> PluginPosition:
        cls.hello, cls.game, cls.width, cls.height = hello, hello["game"], hello["width"], hello["height"]
        this_game = object() if turn["new_game"] else cls._line_of_turn[0]
        cls._line_of_turn = (this_game, turn.get("start"), *turn["moves"])
        return cls._from(turn, cls._line_of_turn)

    @property
    def opponent(self) -> str:
        return "".join(self.hello["marks"]).replace(self.side, "")

    @property
    def evaluation(self) -> float | None:
        value: float | None = self._told["evaluation"]
        return value

    def moves(self) -> list[str]:
        return list(self._told["legal"])

    def play(self, move: str) -> Position:
        self._insist_on_legal(move)
        line, played = (*self._line, move), len(self._line_of_turn)
        if line[:played] != self._line_of_turn:
            raise ValueError("the game can no longer reach this position, which is from an earlier turn")
        print(json.dumps({"after": line[played:]}), file=_answers, flush=True)
        return self._from(json.loads(sys.stdin.readline() or sys.exit()), line)

    def is_over(self) -> bool:
        return self.score is not None

    def final_score(self) -> int:
        return self.score or 0

    def move_at(self, cell: int) -> str:
        """The cell's name, which is a move only in a game whose moves are cells."""
        return str(self.hello["cells"][cell])

    def __str__(self) -> str:
        cells = re.findall(r"\D\d*", self.board)
        width = self.width or len(cells)
        return "\n".join(" ".join(cells[at:at + width]) for at in range(0, len(cells), width))


@dataclass
class Turn:
    """What comes with a position, and where the AI reports its work."""

    params: dict[str, Any]  # from the config, or from bot.py:key=value
    history: list[str]
    new_game: bool  # time to forget whatever the AI has remembered
    random: random.Random  # seeded for each game, as the `random` module is too
    node_limit: int | None
    deadline: float | None  # by time.monotonic()
    nodes: int = 0
    cutoffs: int = 0
    first_move_cutoffs: int = 0
    report: dict[str, Any] = field(default_factory=dict)  # other fields of the answer: value, depth, scores, ...

    def should_stop(self) -> bool:
        """Whether the time or the node budget is used up."""
        return ((self.node_limit is not None and self.nodes >= self.node_limit)
                or (self.deadline is not None and time.monotonic() >= self.deadline))


def run(choose: Callable[[Position, Turn], str | Sequence[str]], games: Sequence[str] = tuple(GAMES)) -> None:
    """Plays until Taikai hangs up. `choose` returns a move, or a list of equally good ones to draw from.

    `games` are those that it can play, such as "kalah" or "othello:size=6", or ANY_GAME.
    """
    games = [game.lower() for game in ([games] if isinstance(games, str) else games)]
    if sys.stdin.isatty():
        example = "tictactoe" if games[0] == ANY_GAME else games[0]
        sys.exit(f"This is an AI for Taikai. Try: taikai play --game {example} --ai {sys.argv[0]}")
    hello: dict[str, Any] = {}
    generator = random.Random()
    for line in sys.stdin:
        message = json.loads(line)
        try:
            if message["type"] == "hello":
                hello = message
                answer = _greet(hello["game"], games)
            elif message["type"] == "turn":
                answer = _take_turn(choose, hello, message, generator)
            else:
                continue
            text = json.dumps(answer)
        except Exception as error:
            traceback.print_exc()
            text = json.dumps({"error": f"{error!r}{_place_in_own_code(error)}"})
        print(text, file=_answers, flush=True)


def _place_in_own_code(error: Exception) -> str:
    """The last line of the AI's that led to the error, rather than one inside a library."""
    folder = os.path.dirname(os.path.abspath(sys.argv[0]))
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename != __file__ and os.path.abspath(frame.filename).startswith(folder + os.sep):
            return f" in {os.path.basename(frame.filename)}, line {frame.lineno}"
    return ""


def _greet(game: str, games: Sequence[str]) -> dict[str, Any]:
    name = game.lower().partition(":")[0]
    # A built-in game's name means its usual size, on which the AI may rely.
    if ANY_GAME in games or game.lower() in games or (name in games and name not in GAMES):
        return {"ready": True}
    hint = "" if game in GAMES else f"; if it can play this game too, give taikai.run games=[{game!r}]"
    return {"error": f"it plays only {', '.join(games)}{hint}"}


def _take_turn(choose: Callable[[Position, Turn], str | Sequence[str]], hello: dict[str, Any],
               message: dict[str, Any], generator: random.Random) -> dict[str, Any]:
    if message["new_game"]:
        generator.seed(message["seed"])
        random.seed(message["seed"] + 1)
    deadline = None if message["time_ms"] is None else time.monotonic() + 0.9 * message["time_ms"] / 1000
    turn = Turn(hello["params"], message["moves"], message["new_game"], generator, message["nodes"], deadline)
    unused = (generator.getstate(), random.getstate()) if message.get("want") == "candidates" else None
    built_in = GAMES.get(hello["game"])
    position = built_in(message["board"], message["side"]) if built_in else PluginPosition._of_turn(hello, message)
    choice = choose(position, turn)
    if choice is None:
        raise TypeError("choose returned nothing; is a `return` missing?")
    answer = {"move": choice, "nodes": turn.nodes, "cutoffs": turn.cutoffs,
              "first_move_cutoffs": turn.first_move_cutoffs, **turn.report}
    if isinstance(choice, (list, tuple)):
        if len({isinstance(move, str) for move in choice}) > 1:
            raise TypeError(f"choose returned {choice!r}; return only a move, or a list of moves")
        candidates = choice or message["legal"]
        # A list that was found by chance says nothing about other seeds.
        if unused is None or unused == (generator.getstate(), random.getstate()):
            answer["candidates"] = candidates
        answer["move"] = generator.choice(candidates)
    return answer
