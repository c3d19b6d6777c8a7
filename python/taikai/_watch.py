"""Follows the calls of a search in Python through one turn. From them it works out the counters and the steps."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass, field
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from ._position import Position
    from ._turn import Turn

TO_THE_END = -1
LONGEST_DEPTH = 127


class SeenEnough(BaseException):
    """Leaves a search whose steps are no longer wanted, even if it never asks turn.should_stop()."""

    def __init__(self, best_move: str | None) -> None:
        self.best_move = best_move


class Call(NamedTuple):
    position: Position
    depth: Any  # None if the search has none
    alpha: float
    beta: float
    sign: int  # turns the search's values into those for the side to move
    has_window: bool


@dataclass
class Node:
    """Its numbers are for the side to move. Only one that is being told knows its moves."""

    position: Position
    depth: int
    alpha: float = -math.inf
    beta: float = math.inf
    sign: int = 1
    has_window: bool = False
    is_told: bool = False
    move: str | None = None
    best: float = -math.inf
    best_move: str | None = None
    searched: dict[Position, int] = field(default_factory=dict)  # each with its depth


class SearchWatch:
    def __init__(self, root: Position, turn: Turn) -> None:
        self.nodes = 0
        self._root = root
        self._turn = turn
        self._path: list[Node] = []
        self._work: dict[str, Any] = {"cutoffs": 0, "first_move_cutoffs": 0}
        # Many players loop over the first moves themselves, and then the root is never entered.
        self._root_is_implied = False
        self._depth_counts_up = False
        self._nodes_before_round = 0
        self._deepest_ply = 0
        self._has_horizon = False
        self._is_cut_short = False

    def enter(self, call: Call) -> Node | None:
        """None for a call that only hands the position on, as one that deepens does."""
        alpha, beta = (call.alpha, call.beta) if call.sign > 0 else (-call.beta, -call.alpha)
        is_open_ended = call.depth is None or call.depth > LONGEST_DEPTH or self._depth_counts_up
        depth = TO_THE_END if is_open_ended else max(int(call.depth), 0)
        node = Node(call.position, depth, alpha, beta, call.sign, call.has_window)
        if len(self._path) == self._root_is_implied:
            self._prepare_round(node)
        elif node.position == self._path[-1].position:
            return None
        elif node.depth == self._path[-1].depth + 1 and self._path[-1].depth != TO_THE_END:
            self._forget_depths(node)
        self._push(node)
        return node

    def leave(self, node: Node, result: Any) -> None:
        # What a search returns once its budget is spent is worthless.
        if self._is_cut_short or (node.depth != 0 and self._has_run_out(node)):
            self.abandon()
            return
        self._finish(node, node.sign * _value_in(result))

    def abandon(self) -> None:
        self._is_cut_short = True
        self._path.pop()

    def finish(self) -> dict[str, Any]:
        """The fields of the answer."""
        self._close_implied_root()
        return {"nodes": self.nodes, **self._work}

    def _has_run_out(self, node: Node) -> bool:
        return self._turn.should_stop() and not node.position.is_over()

    def _forget_depths(self, node: Node) -> None:
        """Its `depth` is the plies so far, which says nothing of those that are left."""
        self._depth_counts_up = True
        for each in (*self._path, node):
            each.depth = TO_THE_END

    def _deepens(self, child: Node) -> bool:
        """Within a round, children differ in depth too: after a reduction, or where a side moves twice."""
        depths = self._path[0].searched
        if child.depth <= depths.get(child.position, child.depth):
            return False
        return len(depths) == len(self._root.moves()) or child.depth > max(depths.values())

    def _prepare_round(self, node: Node) -> None:
        is_root = node.position == self._root
        if self._root_is_implied and not is_root and not self._deepens(node):
            return
        self._close_implied_root()
        self._nodes_before_round = self.nodes
        self._deepest_ply = 0
        self._has_horizon = self._is_cut_short = False
        if not is_root:
            self._push(Node(self._root, _depth_above(node.depth)))
            self._root_is_implied = True

    def _close_implied_root(self) -> None:
        if not self._root_is_implied:
            return
        self._root_is_implied = False
        root = self._path[0]
        replies = [depth for child, depth in root.searched.items() if child.side != root.position.side]
        if replies and not self._depth_counts_up:
            root.depth = _depth_above(max(replies))
        if self._is_cut_short or (len(root.searched) < len(root.position.moves()) and self._turn.should_stop()):
            self.abandon()
        else:
            self._finish(root, root.best)

    def _push(self, node: Node) -> None:
        self.nodes += 1
        ply = len(self._path)
        self._deepest_ply = max(self._deepest_ply, ply)
        steps = self._turn._steps
        node.is_told = steps is not None and ply <= steps.deepest_ply and not self._is_cut_short
        is_research = False
        if ply > 0:
            parent = self._path[-1]
            is_research = node.position in parent.searched
            parent.searched[node.position] = node.depth
            if node.is_told and parent.is_told:
                moves = parent.position.moves()
                node.move = next((move for move in moves if parent.position.play(move) == node.position), None)
            node.is_told = node.move is not None  # a null move has no place in the tree
        self._path.append(node)
        if ply == 0:
            self._tell(node, "round")
        self._tell(node, "enter", node.move, research=is_research)

    def _finish(self, node: Node, value: float) -> None:
        is_over = node.position.is_over()
        is_leaf = not node.searched and (is_over or node.depth <= 0)
        # Moves may also be missing because a cache has answered for them.
        is_cutoff = value >= node.beta and 0 < len(node.searched) < len(node.position.moves())
        self._has_horizon = self._has_horizon or (is_leaf and not is_over)
        self._work["cutoffs"] += is_cutoff
        self._work["first_move_cutoffs"] += is_cutoff and len(node.searched) == 1
        self._tell(node, "done", node.best_move, value, leaf=is_leaf, cutoff=is_cutoff,
                   table_hit=not node.searched and not is_leaf)
        self._path.pop()
        if self._path:
            self._hand_up(node, value)
        else:
            self._report_round(node, value)

    def _hand_up(self, child: Node, childs_value: float) -> None:
        parent = self._path[-1]
        value = childs_value if child.position.side == parent.position.side else -childs_value
        if child.is_told:
            self._tell(parent, "child", child.move, value)
        if value > parent.best or parent.best_move is None and value == parent.best:
            parent.best, parent.best_move = value, child.move
        if parent.has_window:
            parent.alpha = max(parent.alpha, value)
        if child.is_told:
            self._tell(parent, "update", parent.best_move, parent.best)

    def _report_round(self, root: Node, value: float) -> None:
        self._work.update(value=value + 0.0, visited=self.nodes - self._nodes_before_round,
                          depth=self._deepest_ply if root.depth == TO_THE_END else root.depth,
                          to_end=root.depth == TO_THE_END and not self._has_horizon)

    def _tell(self, node: Node, phase: str, move: str | None = None, value: float = 0, **flags: bool) -> None:
        steps = self._turn._steps
        if steps is None or not node.is_told:
            return
        step = {"phase": phase, "ply": len(self._path) - 1, "move": move, "depth": node.depth,
                "alpha": _as_json(node.alpha), "beta": _as_json(node.beta), "value": _as_json(value), **flags}
        if not steps.add(json.dumps(step)):
            raise SeenEnough(self._path[0].best_move)


def _depth_above(depth: int) -> int:
    return depth if depth == TO_THE_END else depth + 1


def _as_json(number: float) -> float | str:
    return float(number) + 0.0 if math.isfinite(number) else "inf" if number > 0 else "-inf"


def _value_in(result: Any) -> float:
    for each in result if isinstance(result, (tuple, list)) else (result,):
        if isinstance(each, (float, int, Real)):
            return float(each)
    raise TypeError(f"a search that is marked @taikai.traced must return its value, not {result!r}")
