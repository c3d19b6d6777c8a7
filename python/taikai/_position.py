"""Positions of every game, on the C++ rules."""

from __future__ import annotations

import dataclasses
import re
from typing import TYPE_CHECKING, Any, ClassVar

from . import _native
from ._checks import whole_number
from ._moves import name_of
from ._optional import need

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

EMPTY = "-"
PASS = "pass"


@dataclasses.dataclass
class _Fields:
    board: str
    side: str


class Position(_native.Position):
    """A position never changes, so it can be a dictionary's key. Get one from taikai.game().

    Moves are texts such as "d3", or "4" for a column. Each game has a subclass of its own.
    """

    __slots__ = ()
    # Release 1's positions were dataclasses, so these keep `match` and dataclasses.replace() working.
    __match_args__ = ("board", "side")
    __dataclass_fields__ = _Fields.__dataclass_fields__

    game: ClassVar[str]  # with any parameters that are not the defaults
    width: ClassVar[int]  # of the grid, or 0 if there is none
    height: ClassVar[int]
    marks: ClassVar[str]  # the first player's, then the second's
    shape: ClassVar[tuple[int, ...]]  # of to_numpy()
    action_count: ClassVar[int]
    _rules: ClassVar[object]
    _spec: ClassVar[str]  # by which any process finds the game
    _cell_names: ClassVar[list[str]]
    _moves_are: ClassVar[str]
    _moves_are_numbers: ClassVar[bool]

    @property
    def opponent(self) -> str:
        """The mark of the side that is not to move."""
        return self.marks.replace(self.side, "")

    @property
    def cells(self) -> list[tuple[str, int]]:
        """Each cell's piece and how many of it there are, or (EMPTY, 0)."""
        return [(piece, int(count or piece != EMPTY)) for piece, count in re.findall(r"(\D)(\d*)", self.board)]

    @property
    def history(self) -> list[str]:
        """The moves that led here, from the start or from the board that was set up."""
        return self._way_here()[1]

    def move_at(self, cell: int) -> str:
        """The name of a cell, counted row by row from 0; or of its column, where moves are columns."""
        cell = whole_number(cell, "cell", 0, len(self._cell_names) - 1)
        return str(cell % self.width + 1) if self._moves_are == "columns" else self._cell_names[cell]

    def to_numpy(self) -> NDArray[numpy.float32]:
        """A plane for each kind of piece: those of the side to move, the other side's, and then nobody's."""
        planes: NDArray[numpy.float32] = need("numpy", "to_numpy()").frombuffer(self._planes(), "float32")
        return planes.reshape(self.shape)

    def legal_mask(self) -> NDArray[numpy.bool_]:
        """True for each legal action, like a row of Batch.legal."""
        mask: NDArray[numpy.bool_] = need("numpy", "legal_mask()").zeros(self.action_count, bool)
        mask[list(self._actions().values())] = True
        return mask

    def action_for(self, move: str) -> int:
        """The number by which a Batch knows a legal move."""
        actions = self._actions()
        if name_of(move, self) not in actions:
            raise ValueError(f"{move!r} is not legal; the legal moves are {' '.join(actions)}")
        return actions[name_of(move, self)]

    def move_for(self, action: int) -> str:
        """The name of a legal action."""
        moves = {number: name for name, number in self._actions().items()}
        action = whole_number(action, "action", 0, self.action_count - 1)
        if action not in moves:
            raise ValueError(f"action {action} is not legal; the legal actions are {list(moves)}")
        return moves[action]

    def _name_of(self, move: object) -> str:
        return name_of(move, self)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.to_numpy().astype(dtype or "float32", copy=False)

    def __str__(self) -> str:
        if self.game not in GAMES:
            return "\n".join(line.rstrip() for line in self._drawn_lines())
        board = self.board
        return "\n".join(" ".join(board[at:at + self.width]) for at in range(0, len(board), self.width))

    def __repr__(self) -> str:
        if self.game in GAMES:
            return f"{type(self).__name__}(board={self.board!r}, side={self.side!r})"
        return f"taikai.game({self.game!r}, board={self.text!r})"

    def __copy__(self) -> Position:
        return self

    def __deepcopy__(self, memo: object) -> Position:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """As text, which outlasts a new build of the game."""
        start, moves = self._way_here()
        is_built_in = self.game in GAMES
        if start is not None and not is_built_in:
            self._read_position(start)  # to fail now, in a game that cannot read a board
        return _unpickled, (type(self) if is_built_in else self._spec, start, " ".join(moves))


def _unpickled(kind: type[Position] | str, start: str | None, moves: str) -> Position:
    from ._games import game

    position = game(kind, board=start) if isinstance(kind, str) else kind(*(start or "").split())
    for move in moves.split():
        position = position.play(move)
    return position


def give_rules(kind: type[Position], facts: _native.Facts, spec: str) -> None:
    kind.game = facts["name"]
    kind.width = facts["width"]
    kind.height = facts["height"]
    kind.marks = facts["marks"]
    kind.shape = tuple(facts["shape"])
    kind.action_count = facts["action_count"]
    kind._rules = facts["rules"]
    kind._spec = spec
    kind._cell_names = facts["cell_names"]
    kind._moves_are = facts["moves_are"]
    kind._moves_are_numbers = any(move.isdigit() for move in kind().moves())


class TicTacToe(Position):
    """TicTacToe() is the start, and TicTacToe(board, side) any board."""

    __slots__ = ()


class Othello(Position):
    """Othello() is the start, and Othello(board, side) any board."""

    __slots__ = ()


class Connect4(Position):
    """Connect4() is the start, and Connect4(board, side) any board."""

    __slots__ = ()


GAMES: dict[str, type[Position]] = {"tictactoe": TicTacToe, "othello": Othello, "connect4": Connect4}

for _name, _kind in GAMES.items():
    _facts = _native.open_built_in_game(_name)
    assert _facts is not None
    give_rules(_kind, _facts, _name)
    _kind.__module__ = "taikai"  # pickles name it
