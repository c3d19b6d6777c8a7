import numpy as np
import pytest
from package import BUNDLED_GAMES, MINISHOGI, tk


@pytest.mark.parametrize("game, start", [*((game, None) for game in [*BUNDLED_GAMES, str(MINISHOGI)]),
                                         ("checkers", "B:WK32:BK1")])
def test_a_batch_plays_as_single_positions_do(game, start):
    first = tk.game(game, board=start)
    batch = tk.Batch(first, 4, seed=1)
    positions = [first] * 4
    endings = 0
    while endings < 6:
        assert np.array_equal(batch.observations, [position.to_numpy() for position in positions])
        assert np.array_equal(batch.legal, [position.legal_mask() for position in positions])
        assert batch.sides.tolist() == [position.marks.index(position.side) for position in positions]
        assert batch.positions() == positions
        # The lowest action soon repeats a position, where a game allows that.
        actions = np.where([True, False, False, False], batch.legal.argmax(axis=1), batch.random_actions())
        batch.step(actions)
        for index, before in enumerate(positions):
            after = before.play(before.move_for(actions[index]))
            score = after.final_score() * (1 if after.side == before.side else -1) * after.is_over()
            assert (batch.done[index], batch.scores[index]) == (after.is_over(), score)
            assert batch.rewards[index] == np.sign(score)
            positions[index] = first if after.is_over() else after
            endings += after.is_over()


def test_the_seed_decides_the_random_actions_and_they_are_even():
    actions = [tk.Batch("othello", 4096, seed=seed).random_actions() for seed in (1, 1, 2)]
    assert np.array_equal(actions[0], actions[1]) and not np.array_equal(actions[0], actions[2])
    assert np.bincount(actions[0])[[19, 26, 37, 44]].tolist() == pytest.approx([1024] * 4, abs=120)


def test_arrays_can_be_kept_and_changed():
    batch = tk.Batch("tictactoe", 2)
    kept = batch.observations
    batch.legal[:] = False
    assert batch.step([0, 4]).observations.sum() == 2 and kept.sum() == 0
    assert batch.reset().legal.all()


@pytest.mark.parametrize("actions, error, words", [
    ([19, 0], ValueError, r"action 0 is not legal in game 1 of the batch, whose legal actions are \[19, 26, 37, 44\]"),
    ([19, -1], ValueError, "action -1 is not legal"), ([19, 65], ValueError, "action 65"),
    (np.array([19, 2**32 + 19]), ValueError, "action 4294967315"),
    ([19], ValueError, r"shape \(2,\), one for each game, not \(1,\)"), ([[19], [19]], ValueError, r"not \(2, 1\)"),
    (None, ValueError, "shape"), ([19.0, 19.0], TypeError, "not float64"), ([True, True], TypeError, "not bool"),
    (["d3", "d3"], TypeError, "must be integers")])
def test_wrong_actions_are_named_and_move_no_game(actions, error, words):
    batch = tk.Batch("othello", 2)
    with pytest.raises(error, match=words):
        batch.step(actions)
    assert batch.positions() == [tk.game("othello")] * 2


@pytest.mark.parametrize("actions", [np.array([19, 0, 26], np.uint8)[::2], np.array([19, 26], ">i2"), (19, 26)])
def test_any_kind_of_integers_will_do(actions):
    assert tk.Batch("othello", 2).step(actions).positions() == [tk.game("othello", moves=move) for move in ("d3", "c4")]


@pytest.mark.parametrize("arguments, error, words", [
    (("othello", 0), ValueError, "size must be from 1"), (("othello", 2**40), ValueError, "size must be from 1"),
    (("othello", 2.5), TypeError, "size must be a whole number"), (("othello", 1, -1), ValueError, "seed must be"),
    ((tk.game("tictactoe", moves="a1 a2 b1 b2 c1"), 1), ValueError, "finished game")])
def test_a_wrong_batch_is_refused(arguments, error, words):
    with pytest.raises(error, match=words):
        tk.Batch(*arguments)
