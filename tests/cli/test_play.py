import signal

import pytest

# Black has no move after these.
BEFORE_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1"


def play(taikai, typed, *flags, game="tictactoe", ai="first", **options):
    return taikai("play", "--game", game, "--ai", ai, "--plugin-path", taikai.faulty, *flags, input=typed, **options)


def test_a_whole_game_with_mistakes_and_undo(taikai):
    text = play(taikai, "undo\nz9\x1b\n\nc3\na1\nundo\nB2\r\nb1\n b3 ").stdout
    for words in ["nothing to undo", "'z9\\x1b' is not a legal move", "'a1' is not a legal move", "Took back c3 a1",
                  "Legal moves: b1 c1 a2 c2 a3 b3 c3", "You win.\nMoves: b2 a1 b1 c1 b3"]:
        assert words in text


@pytest.mark.parametrize("typed", ["1,1", "(1, 1)", "5", "ｂ２", "１，１"])
def test_a_cell_may_be_typed_as_numbers_or_in_full_width(taikai, typed):
    text = play(taikai, typed + "\n").stdout
    assert "That is b2." in text and text.endswith("Moves: b2 a1\n")


def test_numbers_off_the_board_or_in_place_of_a_column_are_refused(taikai):
    assert play(taikai, "0\n10\n3,0\n0,3\n1,1,1\n").stdout.count("is not a legal move") == 5
    assert play(taikai, "1,1\n８\n４\n", game="connect4").stdout.endswith("Moves: 4 1\n")


def test_the_second_seat_and_the_end_of_input(taikai):
    assert play(taikai, "7\n7\n7\n", "--seat", "second", game="connect4").stdout.endswith(
        "first wins.\nMoves: 1 7 1 7 1 7 1\n")
    assert play(taikai, "b2\n").stdout.endswith("unfinished.\nMoves: b2 a1\n")


def test_a_seed_repeats_the_game(taikai):
    def moves(seed):
        return play(taikai, "1\n2\n3\n4\n", "--seed", seed, game="connect4", ai="random").stdout.splitlines()[-1]
    assert moves(1) == moves(1) != moves(2)


@pytest.mark.parametrize("seat, words", [("first", "You have no legal move"), ("second", "first has no legal move")])
def test_passes_are_announced(taikai, seat, words):
    assert words in play(taikai, "", "--moves", BEFORE_A_PASS, "--seat", seat, game="othello").stdout


@pytest.mark.parametrize("how, words", [("illegal", "illegal"), ("throw", "lost my way"), ("segfault", "crashed")])
def test_a_failing_ai_forfeits(taikai, how, words):
    error = play(taikai, "b2\n", ai=f"faulty:how={how}", status=1).stderr
    assert "forfeits at ----O---- X" in error and words in error


def test_a_hanging_ai_is_given_up(taikai):
    assert "no answer" in play(taikai, "b2\n", "--move-time", "1ms", ai="faulty:how=hang", status=1).stderr


def test_ctrl_c_ends_it(taikai):
    with taikai.start("play", "--game", "othello", "--ai", "minimax:depth=end", "--seat", "second") as game:
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert game.wait(60) == 130
