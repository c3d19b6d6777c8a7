"""An evaluation and its search: alpha-beta, one ply deeper at a time. print() goes to the log."""

import taikai

INFINITY = 1_000_000_000
LONGEST_GAME = 128  # in plies


def evaluate(position: taikai.Position) -> float:
    """How good a position is for the side to move. This is the first thing to improve: look at position.board."""
    if position.is_over():
        return 1000 * position.final_score()
    if position.evaluation is not None:
        return position.evaluation / 1000  # always less than a win
    return len(position.moves())


@taikai.traced  # so that `taikai tree` and the lab can draw it
def search(position: taikai.Position, depth: int, alpha: float, beta: float, turn: taikai.Turn) -> float:
    """The value for the side to move. It is worthless once turn.should_stop() is true."""
    turn.nodes += 1
    if depth == 0 or position.is_over():
        return evaluate(position)
    for searched, move in enumerate(position.moves()):
        if turn.should_stop():
            break
        if alpha >= beta:  # the opponent will avoid this position, so its other moves do not matter
            turn.cutoffs += 1
            turn.first_move_cutoffs += searched == 1
            break
        alpha = max(alpha, search_move(position, move, depth, alpha, beta, turn))
    return alpha


def search_move(position: taikai.Position, move: str, depth: int, alpha: float, beta: float,
                turn: taikai.Turn) -> float:
    """The value of a move for the side that makes it."""
    after = position.play(move)
    if after.side == position.side:  # it has earned another move
        return search(after, depth - 1, alpha, beta, turn)
    return -search(after, depth - 1, -beta, -alpha, turn)


def choose(position: taikai.Position, turn: taikai.Turn) -> list[str]:
    """The best moves. One of them is drawn at random."""
    best = position.moves()
    last = turn.params.get("depth", 2 if len(best) <= 40 else 1)
    for depth in [LONGEST_GAME] if last == "end" else range(1, last + 1):
        earlier_nodes = turn.nodes
        turn.nodes += 1
        scores = {}
        for move in position.moves():
            scores[move] = search_move(position, move, depth, -INFINITY, INFINITY, turn)
            if turn.should_stop():
                return best
        value = max(scores.values())
        best = [move for move in scores if scores[move] == value]
        turn.report.update(depth=depth, value=value, scores=scores, visited=turn.nodes - earlier_nodes)
    return best


if __name__ == "__main__":
    taikai.run(choose, games=taikai.ANY_GAME)
