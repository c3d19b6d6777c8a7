"""What a player gets with a position."""

from __future__ import annotations

import time
from contextvars import ContextVar
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._position import Position
    from ._steps import Steps
    from ._watch import SearchWatch


@dataclass
class Turn:
    """What comes with a position, and where the AI reports its work."""

    params: dict[str, Any]  # from the config, or from bot.py:key=value
    history: list[str]
    new_game: bool  # time to forget whatever the AI has remembered
    random: Random  # seeded for each game, as `random` and `numpy.random` are too
    node_limit: int | None
    deadline: float | None  # by time.monotonic()
    nodes: int = 0
    cutoffs: int = 0
    first_move_cutoffs: int = 0
    report: dict[str, Any] = field(default_factory=dict)  # other fields of the answer: value, depth, scores, ...

    # The package's own, which only some turns have.
    _steps: Steps | None = field(default=None, init=False, repr=False, compare=False)
    _watch: SearchWatch | None = field(default=None, init=False, repr=False, compare=False)

    def should_stop(self) -> bool:
        """Whether the time or the node budget is used up."""
        if self.deadline is not None and time.monotonic() >= self.deadline:
            return True
        if self.node_limit is None:
            return False
        return (self.nodes or (self._watch.nodes if self._watch else 0)) >= self.node_limit


# Set while a player is choosing.
turn_in_hand: ContextVar[tuple[Position, Turn] | None] = ContextVar("turn_in_hand", default=None)
