"""Kalah written a second time, as the tests' source of right values."""

from functools import cache
from typing import NamedTuple


class Kalah(NamedTuple):
    mine: tuple  # the pits of the side to move, and then its store
    theirs: tuple
    side: int = 0

    @classmethod
    def after(cls, pits, seeds, moves=""):
        row = (seeds,) * pits + (0,)
        position = cls(row, row)
        for move in moves.replace("start", "").split():
            position = position.play(move)
        return position

    def moves(self):
        return [str(pit + 1) for pit, seeds in enumerate(self.mine[:-1]) if seeds and any(self.theirs[:-1])]

    def play(self, move):
        store = len(self.mine) - 1
        ring = [*self.mine, *self.theirs[:-1]]
        at = int(move) - 1
        seeds, ring[at] = ring[at], 0
        for _ in range(seeds):
            at = (at + 1) % len(ring)
            ring[at] += 1
        facing = 2 * store - at
        if at < store and ring[at] == 1 and ring[facing]:
            ring[store] += ring[facing] + 1
            ring[at] = ring[facing] = 0
        mine, theirs = tuple(ring[:store + 1]), (*ring[store + 1:], self.theirs[-1])
        return Kalah(mine, theirs, self.side) if at == store else Kalah(theirs, mine, 1 - self.side)

    @cache
    def value(self):
        """For the side to move."""
        return max(self.move_values().values(), default=sum(self.mine) - sum(self.theirs))

    def value_for(self, side):
        return self.value() if side == self.side else -self.value()

    def move_values(self):
        return {move: self.play(move).value_for(self.side) for move in self.moves()}

    def best_moves(self):
        return [move for move, value in self.move_values().items() if value == self.value()]

    @cache
    def random_wins(self):
        """The first player's chance to win, if both move at random."""
        if not self.moves():
            return float(self.value_for(0) > 0)
        return sum(self.play(move).random_wins() for move in self.moves()) / len(self.moves())
