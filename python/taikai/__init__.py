"""Taikai's games, AIs and tournaments in Python.

    import taikai

    position = taikai.game("othello").play("f5")
    answer = taikai.ai("alphabeta:depth=4").choose(position)

    def mine(position, turn):
        return position.moves()[0]

    results = taikai.tournament(game="othello", players=["random", mine], games=100)

The manual is python.md, among Taikai's docs.
"""

import importlib
import sys
from typing import TYPE_CHECKING

from . import _location  # noqa: F401  (first, since it finds the native module)
from ._ai import AI
from ._answer import Answer
from ._games import game, positions_in
from ._moves import Cell, cell
from ._native import version as __version__
from ._position import EMPTY, GAMES, PASS, Connect4, Othello, Position, TicTacToe
from ._serve import ANY_GAME, run
from ._traced import traced
from ._turn import Turn

__all__ = ["AI", "ANY_GAME", "EMPTY", "GAMES", "PASS", "Answer", "Batch", "Cell", "Comparison", "Connect4",
           "Interrupted", "Othello", "Page", "Picture", "Position", "Results", "TicTacToe", "Tuning", "Turn",
           "__version__", "ai", "cell", "compare", "game", "load", "positions_in", "run", "search_ai", "tournament",
           "traced", "tree", "tune"]

# Few players need these, and a tournament starts its players many times.
_IMPORTED_ON_USE = {"ai": "_ais", "search_ai": "_ais", "Comparison": "_analysis", "compare": "_analysis",
                    "tree": "_analysis", "Batch": "_batch", "Page": "_display", "Picture": "_display",
                    "Results": "_results", "load": "_results", "Interrupted": "_tournament",
                    "tournament": "_tournament", "Tuning": "_tuning", "tune": "_tuning"}

if TYPE_CHECKING:
    from ._ais import ai, search_ai
    from ._analysis import Comparison, compare, tree
    from ._batch import Batch
    from ._display import Page, Picture
    from ._results import Results, load
    from ._tournament import Interrupted, tournament
    from ._tuning import Tuning, tune
else:
    def __getattr__(name: str) -> object:
        if name not in _IMPORTED_ON_USE:
            raise AttributeError(f"module 'taikai' has no attribute {name!r}", name=name, obj=sys.modules[__name__])
        globals()[name] = getattr(importlib.import_module(f".{_IMPORTED_ON_USE[name]}", __name__), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
