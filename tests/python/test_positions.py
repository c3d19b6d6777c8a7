"""Positions: the rules, values, arrays and pictures, and all that release 1's module offered."""

import copy
import dataclasses
import pickle
import random
import shutil
import sys
import types
from xml.etree import ElementTree

import numpy as np
import pytest
from conftest import BUILD, ROOT
from package import BUNDLED_GAMES, MINISHOGI, random_game, run_python, tk

ALL_GAMES = [*BUNDLED_GAMES, str(MINISHOGI)]
KINGS = "B:WK32:BK1,K2"


def perft(position, depth):
    moves = position.moves()
    return len(moves) if depth == 1 else sum(perft(position.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize("game, depth, count", [
    ("tictactoe", 7, 148_176), ("othello", 6, 8200), ("connect4", 5, 16_807), ("checkers", 6, 36_768),
    (str(MINISHOGI), 3, 2512)])
def test_the_published_perft_counts(game, depth, count):
    assert perft(tk.game(game), depth) == count


@pytest.mark.parametrize("game", ALL_GAMES)
def test_games_end_and_score_as_the_referee_says(game):
    results = tk.tournament(game=game, players=["random", "random"], games=30, openings="none")
    for played in results.games():
        end = tk.game(game, moves=played["moves"])
        lead = end.final_score() * (1 if end.side == end.marks[0] else -1)
        assert end.is_over() and end.moves() == []
        assert played["result"] == ("first" if lead > 0 else "second" if lead < 0 else "draw")


@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_position_is_a_value(game):
    positions = random_game(tk.game(game), random.Random(1))[:60]
    for position in positions:
        twin = pickle.loads(pickle.dumps(position))
        assert twin is not position and twin == position and hash(twin) == hash(position)
        assert twin.moves() == position.moves() and copy.deepcopy(position) == position
        for name in ("board", "side", "game", "anything"):
            with pytest.raises(AttributeError):
                setattr(position, name, "x")
    assert positions[0] != positions[1] and positions[0] != positions[0].text and positions[0] == tk.game(game)


def test_another_process_reads_a_pickle(tmp_path):
    positions = [random_game(tk.game(game), random.Random(2))[4] for game in ALL_GAMES]
    (tmp_path / "kept").write_bytes(pickle.dumps(positions))
    printed = run_python("import pickle; print([each.text for each in pickle.load(open('kept', 'rb'))])", tmp_path)
    assert printed == f"{[position.text for position in positions]}\n"


def test_two_ways_to_a_position_give_one_key_and_two_games_give_two():
    assert len({tk.game("gomoku", moves="a1 b1 c1"), tk.game("gomoku", moves="c1 b1 a1")}) == 1
    assert tk.game("hex", size=5) == tk.game("Hex:size=5") != tk.game("gomoku:size=5")
    assert tk.game("othello:size=8") == tk.Othello() == tk.game("Reversi")


def test_a_repetition_ends_the_game_also_after_pickling():
    near = tk.game("checkers", board=KINGS, moves="1-5 32-28 5-1 28-32 1-5 32-28 5-1")
    drawn = pickle.loads(pickle.dumps(near)).play("28-32")
    assert (drawn.is_over(), drawn.final_score(), near.play("28-24").is_over()) == (True, 0, False)
    assert drawn != tk.game("checkers", board=drawn.text)


def test_planes_are_for_the_side_to_move():
    planes = tk.game("othello", moves="f5").to_numpy()
    assert (planes.shape, planes.dtype) == ((2, 8, 8), np.float32)
    assert np.argwhere(planes).tolist() == [[0, 3, 3], [1, 3, 4], [1, 4, 3], [1, 4, 4], [1, 4, 5]]
    assert np.argwhere(tk.game("connect4", moves="2")).tolist() == [[1, 5, 1]]
    assert tk.game("kalah:pits=2,seeds=3").to_numpy().tolist() == [[3, 3, 0, 3, 3, 0]]
    assert tk.game("checkers", board="W:WK32:B1,2").to_numpy().sum(axis=(1, 2)).tolist() == [0, 1, 2, 0]


@pytest.mark.parametrize("game", ALL_GAMES)
def test_each_legal_move_has_an_action_of_its_own(game):
    for position in random_game(tk.game(game), random.Random(3))[:80]:
        actions = [position.action_for(move) for move in position.moves()]
        assert sorted(actions) == np.flatnonzero(position.legal_mask()).tolist()
        assert [position.move_for(action) for action in actions] == position.moves()


def test_actions_are_cells_columns_and_pits():
    assert tk.game("othello").action_for("d3") == 19 and tk.game("connect4").action_for("1") == 0
    assert tk.game("othello", moves="d3 c3 b3 b2 f5 a3 a1 c1").action_for(tk.PASS) == 64
    assert tk.game("kalah", moves="3").action_for("6") == 5


@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_picture_shows_each_piece_and_whose_move_it_is(game):
    position = random_game(tk.game(game), random.Random(4))[3]
    picture = ElementTree.fromstring(position._repr_svg_())
    ids = {each.get("id") for each in picture.iter()}
    links = [each.get("href") for each in picture.iter() if each.get("href")]
    pieces = 0 if game == "kalah" else sum(count > 0 for _, count in position.cells)
    assert len(links) == 1 + pieces and {link[1:] for link in links} <= ids
    assert list(picture.itertext())[-1].endswith("to move")


@pytest.mark.parametrize("game, move, name", [
    ("othello", "F5", "f5"), ("othello", np.int64(19), "d3"), ("othello", tk.cell(x=5, y=4), "f5"),
    ("connect4", np.uint8(4), "4"), ("connect4", tk.cell(x=0), "1"), ("connect4", tk.cell(x=0, y=5), "1"),
    ("kalah", 2, "2"), ("hex", tk.cell(x=np.int32(10), y=9), "k10"), ("tictactoe", np.str_("b2"), "b2"),
    ("tictactoe", tk.Answer("b2"), "b2")])
def test_the_forms_of_a_move(game, move, name):
    assert tk.game(game).play(move) == tk.game(game).play(name)


@pytest.mark.parametrize("game, move, error, words", [
    ("othello", "a1", ValueError, "'a1' is not legal; the legal moves are d3 c4 f5 e6"),
    ("othello", "pass", ValueError, "not legal"), ("hex", "", ValueError, "not legal"),
    ("hex", "a1\0", ValueError, "not legal"), ("hex", "\ud800", UnicodeError, "surrogate"),
    ("othello", 2**80, ValueError, "cells are 0 to 63"), ("othello", -1, ValueError, "no cell"),
    ("connect4", 0, ValueError, "numbered from 1"), ("checkers", 3, TypeError, "use a name"),
    ("othello", (5, 4), TypeError, "bare pair of numbers"), ("othello", np.array([5, 4]), TypeError, "bare pair"),
    ("othello", None, TypeError, "not the NoneType"), ("othello", 19.0, TypeError, "not the float"),
    ("tictactoe", True, TypeError, "not the bool"), ("othello", b"f5", TypeError, "not the bytes"),
    ("othello", tk.cell(x=8, y=0), ValueError, "off the board"), ("othello", tk.cell(x=1), TypeError, "both x and y"),
    ("connect4", tk.cell(x=5, y=3), ValueError, "lands at y=5"), ("kalah", tk.cell(x=0, y=0), TypeError, "is no cell")])
def test_a_wrong_move_names_its_cause(game, move, error, words):
    with pytest.raises(error, match=words):
        tk.game(game).play(move)


@pytest.mark.parametrize("call, error, words", [
    (lambda: tk.game("otello"), ValueError, "^unknown game 'otello'; did you mean 'othello'"),
    (lambda: tk.game("hex", size=99), ValueError, "size takes an integer"),
    (lambda: tk.game(3), TypeError, "not by the int"), (lambda: tk.game("gone.so"), ValueError, "no file gone.so"),
    (lambda: tk.game("othello", moves="f5 f5"), ValueError, "move 2: f5 is illegal"),
    (lambda: tk.game("othello", board="XO X"), ValueError, "64 cells"),
    (lambda: tk.game("tictactoe", moves="a1 a2 b1 b2 c1").play("c3"), ValueError, "the game is over"),
    (lambda: tk.Othello("XO", "X"), ValueError, "64 cells"), (lambda: tk.Othello(side="B"), ValueError, "X or O"),
    (lambda: tk.Position(), TypeError, "taikai.game"), (lambda: tk.cell(1, 2), TypeError, "with the names"),
    (lambda: tk.game("othello").move_for(0), ValueError, r"legal actions are \[19, 26, 37, 44\]")])
def test_a_wrong_call_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_rebuilt_game_is_loaded_anew(tmp_path):
    kinds = []
    for edition in (1, 2):
        shutil.copy(BUILD / f"lib/heaps/libheaps_{edition}.so", tmp_path / "libheaps.so")
        kinds.append(tk.game("heaps", plugin_paths=[tmp_path]))
    assert kinds[0] != kinds[1] and [perft(kinds[0], 2)] != [perft(kinds[1], 2)]


@pytest.fixture(scope="module")
def released():
    """Release 1's module, without its lines that take over standard output."""
    text = (ROOT / "tests/release-1/frozen/starters/python-rule/taikai.py").read_text()
    module = sys.modules["released"] = types.ModuleType("released")
    exec(text[:text.index("_answers =")] + text[text.index("EMPTY ="):], vars(module))
    return module


def facts(position):
    return (position.board, position.side, position.opponent, position.moves(), position.is_over(), str(position),
            repr(position), position.final_score(), position.game, position.width, position.height, position.move_at(8))


@pytest.mark.parametrize("game", ["tictactoe", "othello", "connect4"])
def test_positions_behave_as_release_1s_did(released, game):
    chance = random.Random(5)
    for _ in range(5):
        for old in random_game(released.GAMES[game](), chance):
            new = tk.GAMES[game](old.board, side=old.side)
            assert facts(new) == facts(old)
            # What if the other side were to move?
            turned = [dataclasses.replace(each, side=each.opponent) for each in (new, old)]
            assert facts(turned[0]) == facts(turned[1])


def test_all_names_of_release_1_are_there(released):
    names = {"EMPTY", "PASS", "GAMES", "Position", "TicTacToe", "Othello", "Connect4", "Turn", "run"}
    assert names <= set(vars(released)) and names <= set(tk.__all__)
    assert all(hasattr(tk, name) for name in tk.__all__)
    fields = [[each.name for each in dataclasses.fields(turn) if each.init] for turn in (tk.Turn, released.Turn)]
    assert fields[0] == fields[1]


def test_importing_leaves_the_output_alone_and_needs_no_library(tmp_path):
    printed = run_python("""
        import sys
        sys.modules["numpy"] = sys.modules["pandas"] = None
        import taikai
        results = taikai.tournament(game="tictactoe", players=["first", lambda position: position.moves()], games=2)
        for use in (taikai.game("hex").to_numpy, results.table):
            try:
                use()
            except ImportError as error:
                print(error)""", tmp_path)
    assert [line.split(":")[0] for line in printed.splitlines()] == ["to_numpy() needs numpy", "table() needs pandas"]
