"""Run as the main program: every way to define a player that no other process can import. Each plays the last move."""

import abc
import concurrent.futures
import dataclasses
import enum
import functools
import sys
import typing

import numpy as np

import taikai

T = typing.TypeVar("T")
WEIGHTS = np.arange(9)
calls = 0
CELLS = SAME_CELLS = {"a1", "b2", "c3"}
sys.setrecursionlimit(5000)


class End(enum.Enum):
    FIRST = 0
    LAST = -1

    def of(self, moves):
        return moves[self.value]


class Side(enum.Enum):
    RIGHT = ("right", -1)

    def __init__(self, word, index):
        self.index = index

    def _of(self, moves):
        return moves[self.index]

    def __call__(self, moves):
        return self._of(moves)


class Pair(typing.NamedTuple):
    move: str
    value: int = 0


class Base(abc.ABC, typing.Generic[T]):
    __slots__ = ("end",)

    def __init__(self):
        self.end = End.LAST

    @abc.abstractmethod
    def pick(self, moves): ...

    def choose(self, position, turn):
        return self.pick(position.moves())


class Derived(Base[int]):
    def __init__(self):
        super().__init__()
        self.turns = 0

    @functools.cached_property
    def twice(self):
        return 2 * self.one()

    @property
    def is_new(self):
        return self.turns <= 5

    @staticmethod
    def one():
        return 1

    @classmethod
    def name(cls):
        return cls.__name__

    def pick(self, moves):
        self.turns += 1
        assert self.is_new and self.twice == 2 and self.name() == "Derived" and self.end is End.LAST
        return Pair(self.end.of(moves)).move


@dataclasses.dataclass(frozen=True)
class Table:
    weights: np.ndarray
    notes: list = dataclasses.field(default_factory=list)

    def __call__(self, position):
        return np.argmax(position.legal_mask() * (dataclasses.replace(self).weights + 1))


@functools.lru_cache(maxsize=None)
def last_of(moves):
    return moves[0] if len(moves) == 1 else last_of(moves[1:])


def count():
    global calls
    calls += 1


def with_helpers(position, turn, *, offset=1):
    count()
    assert calls > 0 and concurrent.futures.Future
    return [last_of(tuple(position.moves())) for _ in range(offset)]


def from_closure(index):
    def walk(moves):
        return moves[index] if len(moves) == 1 else walk(moves[1:])
    return lambda position: walk(position.moves())


def with_a_setting(position, depth=2000):
    assert CELLS is SAME_CELLS and "b2" in CELLS
    return with_a_setting(position, depth - 1) if depth else Side.RIGHT(position.moves())


def as_in_a_notebook(position, given=None):
    display(given.history)  # noqa: F821
    return position.moves()[-1]


def at(index, position, turn):
    return position.moves()[index]


def by_param(position, turn):
    return position.moves()[turn.params["index"]]


chooser = taikai.ai(from_closure(0))
players = [Derived, Table(WEIGHTS), with_helpers, functools.partial(at, -1), {"ai": by_param, "params": {"index": -1}},
           lambda position, turn: chooser.choose(position, turn), with_a_setting, as_in_a_notebook]
results = taikai.tournament(game="tictactoe", format="gauntlet", players=["first", *players], games=4, threads=1)
assert results.summary["forfeited"] == 0, results.summary["forfeits"]
assert len({tuple(game["moves"]) for game in results.games()}) == 2
print("all played")
