"""Many games in step, as NumPy arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _native
from ._checks import checked_seed, whole_number
from ._games import game as open_game
from ._optional import need
from ._position import Position
from ._program import PathText

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray

MOST_GAMES = 2**24


class Batch:
    """`size` games that each make one move at every step. One that ends starts again at once.

    `game` is a name, a path, or the position to start from. `seed` decides random_actions().
    Every array is a new one, with an entry for each game, so it can be kept or changed.
    """

    def __init__(self, game: PathText | Position, size: int, seed: int = 1) -> None:
        self._numpy = need("numpy", "Batch")
        self.start = game if isinstance(game, Position) else open_game(game)
        self._size = whole_number(size, "size", 1, MOST_GAMES)
        self.reset(seed)

    def reset(self, seed: int | None = None) -> Batch:
        """Starts every game again, with the same seed unless another is given."""
        if seed is not None:
            self._seed = checked_seed(seed)
        self._games = _native.Batch(self.start, self._size, self._seed)
        self._read: dict[str, NDArray[Any]] = {}
        return self

    def step(self, actions: ArrayLike) -> Batch:
        """Plays a legal action in each game. If any is wrong, no game moves."""
        given = self._numpy.asarray(actions)
        if given.shape != (self._size,):
            raise ValueError(f"actions must have the shape ({self._size},), one for each game, not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        self._games.step(given.astype("int64", copy=False).tobytes())
        self._read = {}
        return self

    def random_actions(self) -> NDArray[numpy.int64]:
        """A legal action for each game, all equally likely."""
        actions: NDArray[numpy.int64] = self._numpy.frombuffer(self._games.random_actions(), "int64")
        return actions

    def positions(self) -> list[Position]:
        return self._games.positions()

    @property
    def observations(self) -> NDArray[numpy.float32]:
        """Each position's to_numpy()."""
        return self._array("observations", "float32", *self.start.shape)

    @property
    def legal(self) -> NDArray[numpy.bool_]:
        """Each position's legal_mask(). A forced pass is an action like any other."""
        return self._array("legal", "bool", self.start.action_count)

    @property
    def sides(self) -> NDArray[numpy.int8]:
        """0 where the first player is to move, and 1 for the second. In some games a side may move twice."""
        return self._array("sides", "int8")

    @property
    def done(self) -> NDArray[numpy.bool_]:
        """Whether the last step ended the game. The other arrays then already show the next one."""
        return self._array("done", "bool")

    @property
    def scores(self) -> NDArray[numpy.int32]:
        """Where `done`, the final score for the side that made the last step; else 0."""
        return self._array("scores", "int32")

    @property
    def rewards(self) -> NDArray[numpy.float32]:
        """The sign of `scores`: 1 for a win, -1 for a loss, and 0 for a draw or a game that goes on."""
        rewards: NDArray[numpy.float32] = self._numpy.sign(self.scores).astype("float32")
        return rewards

    def _array(self, name: str, dtype: str, *shape: int) -> NDArray[Any]:
        """Made once for each step, and only if it is wanted."""
        if name not in self._read:
            self._read[name] = self._numpy.frombuffer(getattr(self._games, name)(), dtype).reshape(self._size, *shape)
        return self._read[name]

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return f"Batch({self.start.game!r}, {self._size}, seed={self._seed})"
