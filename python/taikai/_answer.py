"""An AI's move, and what it cost."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._position import Position

SUMMED = ("skipped_moves", "table_hits", "evaluations", "playouts")


@dataclass(frozen=True, repr=False)
class Answer:
    """A counter that the AI does not keep is 0. A player may return an Answer in place of a move."""

    move: str
    value: float | None = None  # for the side to move, on the AI's own scale
    depth: int = 0  # of the last finished round
    nodes: int = 0
    cutoffs: int = 0
    first_move_cutoffs: int = 0
    skipped_moves: int = 0
    table_hits: int = 0
    evaluations: int = 0
    playouts: int = 0
    visited: int = 0  # nodes of the last finished round
    solved: bool = False  # `value` is that of perfect play
    to_end: bool = False
    counters: dict[str, int] = field(default_factory=dict)  # the AI's own
    scores: dict[str, float] | None = None  # of the moves, if choosing gave them
    seconds: float = field(default=0, compare=False)

    @classmethod
    def _from_reply(cls, reply: dict[str, Any], seconds: float, position: Position) -> Answer:
        known = {each.name: reply[each.name] for each in fields(cls) if reply.get(each.name) is not None}
        known["seconds"] = seconds
        known["scores"] = scores_in(reply, position)
        return cls(**known)

    def _reply(self) -> dict[str, Any]:
        """The fields of a jsonl answer that say anything."""
        return {name: value for name, value in vars(self).items()
                if name != "seconds" and (value or name == "value" and value is not None)}

    def __repr__(self) -> str:
        shown = [f"{name}={value!r}" for name, value in self._reply().items() if name != "scores"]
        return f"Answer({', '.join(shown)})"


def scores_in(reply: dict[str, Any], position: Position) -> dict[str, float] | None:
    """A reply has them by name, or in the order of the legal moves."""
    scores = reply.get("scores")
    if scores is None:
        return None
    pairs = scores.items() if isinstance(scores, Mapping) else zip(position.moves(), scores)
    return {move: float(score) for move, score in pairs if score is not None and not math.isnan(score)}
