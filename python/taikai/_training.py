"""Stored games as arrays to train on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from ._optional import need
from ._position import PASS, Position

Row = dict[str, Any]


def training_arrays(start: Position, games: Iterable[Row]) -> dict[str, Any]:
    numpy = need("numpy", "arrays()")
    choices = [choice for game in games if game["reason"] == "normal" for choice in _choices_in(start, game)]
    count = len(choices)
    arrays = {"observations": numpy.zeros((count, *start.shape), "float32"),
              "legal": numpy.zeros((count, start.action_count), bool),
              "actions": numpy.zeros(count, "int64"),
              "scores": numpy.full((count, start.action_count), numpy.nan, "float32"),
              "values": numpy.full(count, numpy.nan, "float32"),
              "outcomes": numpy.zeros(count, "int32")}
    for row, (position, move, record, outcome) in enumerate(choices):
        actions = position._actions()
        arrays["observations"][row] = position.to_numpy()
        arrays["legal"][row, list(actions.values())] = True
        arrays["actions"][row] = actions[move]
        arrays["outcomes"][row] = outcome
        if record.get("value") is not None:
            arrays["values"][row] = record["value"]
        for name, score in (record.get("scores") or {}).items():
            arrays["scores"][row, actions[name]] = score
    return arrays


def _choices_in(start: Position, game: Row) -> Iterator[tuple[Position, str, Row, int]]:
    """Each position in which a player chose, with its move, its record and the final score for that side."""
    positions = [start._read_position(game["board"]) if game.get("board") else start]
    for move in game["moves"]:
        positions.append(positions[-1].play(move))
    end = positions[-1]
    records = game.get("records") or [None] * len(game["moves"])
    for ply, (position, move, record) in enumerate(zip(positions, game["moves"], records)):
        if ply >= game["opening_plies"] and move != PASS:
            yield position, move, record or {}, end.final_score() * (1 if position.side == end.side else -1)
