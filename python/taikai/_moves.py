"""The ways in which Python code may say which move it means."""

from __future__ import annotations

import operator
import reprlib
from dataclasses import dataclass
from numbers import Number
from typing import TYPE_CHECKING, Any

from ._answer import Answer
from ._checks import is_integer

if TYPE_CHECKING:
    from ._position import Position


@dataclass(frozen=True)
class Cell:
    """What cell() returns."""

    x: int
    y: int | None


def cell(*unnamed: int, x: int | None = None, y: int | None = None) -> Cell:
    """The move on a cell: x counts from 0 at the left, and y from 0 at the top. A column needs no y."""
    if unnamed or x is None:
        raise TypeError("write taikai.cell(x=..., y=...) with the names, so that columns and rows cannot be swapped")
    if not is_integer(x) or not (y is None or is_integer(y)):
        raise TypeError(f"a cell's x and y must be whole numbers, not {x!r} and {y!r}")
    return Cell(operator.index(x), None if y is None else operator.index(y))


def name_of(move: Any, position: Position) -> str:
    """Of one move, which may be illegal."""
    if isinstance(move, str):
        return move
    if isinstance(move, Answer):
        return move.move
    if isinstance(move, Cell):
        return _name_of_cell(move, position)
    if is_integer(move):
        return _name_of_number(operator.index(move), position)
    if _is_pair(move):
        raise _refusal_of_pair(move)
    example = (position.moves() or ["d3"])[0]
    raise TypeError(f"a move is a name such as {example!r}, a whole number or taikai.cell(x=..., y=...), "
                    f"not the {type(move).__name__} {reprlib.repr(move)}")


def candidates_in(choice: Any, position: Position) -> list[str] | None:
    """The names in a list of equally good moves, or None if `choice` is no such list."""
    is_array = getattr(choice, "ndim", 0) > 0
    if not is_array and not isinstance(choice, (list, tuple, set, frozenset)):
        return None
    moves = list(choice)
    numbers = sum(not isinstance(move, (str, Cell)) for move in moves)
    if 0 < numbers < len(moves):
        raise TypeError(f"choose returned {choice!r}; return only a move, or a list of moves")
    # A list of Connect Four's columns may happen to be two long. Elsewhere that would pass for two other cells.
    is_plain_list = position._moves_are_numbers and not is_array
    if numbers and _is_pair(choice) and (isinstance(choice, tuple) or not is_plain_list):
        raise _refusal_of_pair(choice)
    if numbers and not is_plain_list and all(isinstance(move, Number) for move in moves):
        raise TypeError(f"choose returned the numbers {reprlib.repr(choice)}; return one move, or a list of names")
    names = [name_of(move, position) for move in moves]
    return sorted(names) if isinstance(choice, (set, frozenset)) else names


def _is_pair(value: Any) -> bool:
    is_sequence = isinstance(value, (list, tuple)) or getattr(value, "ndim", 0) == 1
    return is_sequence and len(value) == 2 and all(isinstance(each, Number) for each in value)


def _refusal_of_pair(pair: Any) -> TypeError:
    one, other = pair
    return TypeError(f"the bare pair of numbers ({one}, {other}) is no move, since either could be the column. For a "
                     f"cell, write taikai.cell(x={one}, y={other}), or the other way round; for several moves, a "
                     "list of their names")


def _name_of_number(number: int, position: Position) -> str:
    if position._moves_are_numbers:
        if number == 0 and "0" not in position.moves():
            raise ValueError(f"0 is no move in {position.game}, whose moves are numbered from 1; for an action that "
                             "counts from 0, use position.move_for(action)")
        return str(number)
    if position._moves_are != "cells":
        raise TypeError(f"{number} is no move in {position.game}; use a name from position.moves(), or "
                        "position.move_for(action)")
    if number == len(position._cell_names) < position.action_count:
        return "pass"
    if not 0 <= number < len(position._cell_names):
        raise ValueError(f"{number} is no cell in {position.game}, whose cells are 0 to "
                         f"{len(position._cell_names) - 1}")
    return position.move_at(number)


def _name_of_cell(place: Cell, position: Position) -> str:
    x, y, width, height = place.x, place.y, position.width, position.height
    if position._moves_are == "codes" or width == 0:
        raise TypeError(f"a move in {position.game} is no cell; use a name from position.moves()")
    if y is None and position._moves_are == "cells":
        raise TypeError(f"a cell in {position.game} needs both x and y")
    if not 0 <= x < width or not 0 <= (y or 0) < height:
        raise ValueError(f"the cell x={x}, y={y} is off the board, where x is 0 to {width - 1} and y is 0 to "
                         f"{height - 1}")
    if position._moves_are == "columns" and y is not None:
        free_rows = sum(count == 0 for _, count in position.cells[x::width])
        if free_rows not in (0, y + 1):
            raise ValueError(f"a piece in the column x={x} lands at y={free_rows - 1}, not at y={y}; y counts from "
                             "the top, and may be left out")
    return position.move_at((y or 0) * width + x)
