"""An AI's move, and what it cost."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any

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
    seconds: float = field(default=0, compare=False)

    @classmethod
    def _from_reply(cls, reply: dict[str, Any], seconds: float) -> Answer:
        known = {each.name: reply[each.name] for each in fields(cls) if reply.get(each.name) is not None}
        known["seconds"] = seconds
        return cls(**known)

    def _reply(self) -> dict[str, Any]:
        """The fields of a jsonl answer that say anything."""
        return {name: value for name, value in vars(self).items()
                if name != "seconds" and (value or name == "value" and value is not None)}

    def __repr__(self) -> str:
        return f"Answer({', '.join(f'{name}={value!r}' for name, value in self._reply().items())})"
