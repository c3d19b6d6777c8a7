"""Naming a game, its moves and its positions."""

import pytest
from heaps import install_heaps


def perft(taikai, game, *more, depth=1, **options):
    return taikai.json("perft", "--game", game, "--depth", depth, *more, **options)


def refusal(taikai, game, *more):
    return taikai("perft", "--game", game, "--depth", "1", *more, status=2).stderr


@pytest.mark.parametrize("alias, name", [
    ("reversi", "othello"), ("オセロ", "othello"), ("marubatsu", "tictactoe"), ("○×", "tictactoe"),
    ("三目並べ", "tictactoe"), ("四目並べ", "connect4"), ("五目並べ", "gomoku"), ("Mancala", "kalah"),
    ("draughts", "checkers"), ("Reversi:size=6", "othello:size=6"), ("○×:size=4", "tictactoe:size=4"),
    ("kalah: seeds=3, pits=6", "kalah:seeds=3")])
def test_a_game_has_one_full_name(taikai, alias, name):
    assert perft(taikai, alias)["game"] == name


@pytest.mark.parametrize("game, words", [
    ("otello", "did you mean 'othello'?"), ("gomoko", "did you mean 'gomoku'?"), ("hex:size=20", "from 2 to 19"),
    ("hex:sise=5", "did you mean 'size'?"), ("hex:7", "key=value"), ("checkers:size=8", "it takes none"),
    ("othello:size=7", "size"), ("build/libmine.so", "is it built?"), ("mine/game.cpp", "source code")])
def test_a_wrong_game_is_explained(taikai, game, words):
    said = refusal(taikai, game)
    assert said.startswith("error: --game: ") and words in said


def test_a_game_and_an_ai_are_not_taken_for_each_other(taikai):
    assert "holds no game" in refusal(taikai, taikai.build / "lib/taikai/ais/librandom.so")
    said = taikai("run", "--game", "hex", "--ai", "random", "--ai", taikai.build / "lib/taikai/games/libhex.so",
                  status=2).stderr
    assert "holds no AI" in said


def test_a_name_claimed_twice_needs_a_path(taikai):
    install_heaps(taikai, 1, "one")
    install_heaps(taikai, 2, "two")
    assert "claimed by" in refusal(taikai, "heaps", "--plugin-path", "one", "--plugin-path", "two")
    assert perft(taikai, "heaps", env={"TAIKAI_PLUGIN_PATH": "two"})["count"] == 8


def test_a_configs_game_is_found_from_its_own_folder(taikai):
    install_heaps(taikai, folder="class/build")
    taikai.write("class/cup.yaml", "game: build/libheaps.so:stones=2\nplayers: [random, first]\n")
    assert taikai.json("run", "class/cup.yaml")["game"] == "heaps:stones=2"
    taikai("replay", "reports/cup", "--first", "random", "--second", "first", "--index", "0", "--rerun")


def test_list_shows_games_and_their_parameters(taikai):
    library = install_heaps(taikai)
    listed = taikai.json("list", "--plugin-path", "mine")
    names = [game["name"] for game in listed["games"]]
    assert names[:3] == ["tictactoe", "othello", "connect4"]
    assert sorted(names[3:]) == ["checkers", "gomoku", "heaps", "hex", "kalah"]
    plays = {ai["name"]: ai["games"] for ai in listed["ais"]}
    assert (plays["random"], plays["greedy"]) == (names, ["othello"])
    [hex_game] = taikai.json("list", "hex:size=3")["games"]
    assert (hex_game["width"], hex_game["small"], hex_game["params"][0]["max"]) == (3, True, 19)
    shown = taikai("list", library).stdout
    assert "heaps:stones" in shown and "meddler:how" in shown


def test_a_row_of_two_digits_is_one_name(taikai):
    def board(moves):
        return perft(taikai, "gomoku", "--moves", moves)["position"]

    assert board("a10").index("X") == 9 * 15
    assert board("A10a1b15") == board("a10, a1, b15")
    assert "a10 is illegal" in refusal(taikai, "gomoku", "--moves", "a10 a10")
    assert "'a10' is not a legal move" in refusal(taikai, "gomoku:size=9", "--moves", "a10")


def test_a_capture_may_be_written_by_its_ends(taikai):
    before = "11-15 22-18 15x22 26x17 10-15 30-26 8-11 24-19 15x24 28x19 9-14 17x10 "
    in_full = perft(taikai, "checkers", "--moves", before + "6x15x24")
    assert perft(taikai, "checkers", "--moves", before + "6X24") == in_full
    assert "not a legal move" in refusal(taikai, "checkers", "--moves", before + "6x15")


def test_numbers_in_a_file_are_moves_unless_they_have_a_sign(taikai):
    config = {"game": "kalah", "games": 2, "players": ["random", "first"], "openings": "book.txt"}
    taikai.write("book.txt", "3 6 1 +4\n")
    taikai.run(config)
    assert (taikai.games()[0]["moves"][:3], taikai.games()[0]["opening_plies"]) == (["3", "6", "1"], 3)
    taikai.write("book.txt", "3 6 1\n3 6 7\n")
    assert "book.txt:2:5: move 3" in taikai("run", "cup.yaml", status=2).stderr


@pytest.mark.parametrize("game, openings", [
    ("hex:size=3", "none"), ("gomoku", "10 or more random plies, never repeated"), ("hex:size=5", "7 random plies")])
def test_default_openings_suit_the_game(taikai, game, openings):
    assert taikai.run({"game": game, "games": 2, "players": ["random", "first"]})["openings"] == openings
