"""Seeding every source of chance that a player is likely to use, so that the same config plays the same games."""

from __future__ import annotations

import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

games_begun = 0
game_seed: int | None = None  # None unless this process is a player


def seed_game(seed: int) -> None:
    global games_begun, game_seed
    if game_seed is None:
        sys.meta_path.insert(0, _SeedsNumpyOnImport())
    games_begun += 1
    game_seed = seed
    random.seed(seed + 1)
    if "numpy.random" in sys.modules:
        _seed_numpy(sys.modules["numpy.random"])


def state_of_chance() -> tuple[object, ...]:
    """It changes whenever `random` or `numpy.random` is used."""
    if "numpy.random" not in sys.modules:
        return (random.getstate(),)
    _, words, *rest = sys.modules["numpy.random"].get_state()
    return random.getstate(), words.tobytes(), rest


def _seed_numpy(module: ModuleType) -> None:
    module.seed(((game_seed or 0) + 2) % 2**32)


class _SeedsNumpyOnImport:
    """NumPy 2 imports its `random` on first use, which is in the middle of a game."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec is None:
            return None
        loader: Any = spec.loader
        execute = loader.exec_module

        def execute_and_seed(module: ModuleType) -> None:
            execute(module)
            _seed_numpy(module)

        loader.exec_module = execute_and_seed
        return spec
