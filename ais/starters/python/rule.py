"""A rule: list the moves that you like best, and one of them is drawn at random. print() goes to the log."""

import taikai


def result_for(side: str, position: taikai.Position) -> int:
    """A finished game's score for that side, or else 0."""
    if not position.is_over():
        return 0
    return position.final_score() if position.side == side else -position.final_score()


def rate(side: str, after: taikai.Position) -> int:
    """How good the move of `side` was. In some games it is then that side's turn again."""
    if after.is_over():
        return 10_000 * result_for(side, after)
    if after.side == side:
        return 1
    replies = after.moves()
    # On a wide board, trying every reply would take too long.
    if len(replies) <= 40 and any(result_for(side, after.play(reply)) < 0 for reply in replies):
        return -10_000
    return -len(replies)  # leave the opponent little choice


def choose(position: taikai.Position, turn: taikai.Turn) -> list[str]:
    ratings = {}
    for move in position.moves():
        turn.nodes += 1
        ratings[move] = rate(position.side, position.play(move))
        if turn.should_stop():
            break
    best = max(ratings.values())
    return [move for move, rating in ratings.items() if rating == best]


if __name__ == "__main__":
    taikai.run(choose, games=taikai.ANY_GAME)
