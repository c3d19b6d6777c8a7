"""`taikai new`, and the Python starter's module. test_install.py builds and plays every starter."""

import json
import subprocess
import sys

import pytest

PERFT = """
import taikai
def perft(position, depth):
    moves = position.moves()
    return len(moves) if depth == 1 else sum(perft(position.play(move), depth - 1) for move in moves)
print(perft(taikai.TicTacToe(), 7), perft(taikai.Othello(), 6), perft(taikai.Connect4(), 5))
"""

REPLAY = """
import json, sys, taikai
for line in sys.stdin:
    game = json.loads(line)
    position = taikai.GAMES[sys.argv[1]]()
    first = position.side
    for move in game["moves"]:
        position = position.play(move)
    lead = position.final_score() * (1 if position.side == first else -1)
    assert position.is_over() and game["result"] == ("first" if lead > 0 else "second" if lead < 0 else "draw")
print("replayed")
"""


def run_python(taikai, script, *args, **options):
    taikai("new", "snake", "--lang", "python")
    done = subprocess.run([sys.executable, "-c", script, *args], cwd=taikai.folder / "snake", capture_output=True,
                          text=True, **options)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    return done.stderr


def test_the_python_rules_give_the_perft_counts(taikai):
    assert run_python(taikai, PERFT).split() == ["148176", "8200", "16807"]


@pytest.mark.parametrize("game", ["tictactoe", "othello", "connect4"])
def test_the_python_rules_end_and_score_games_as_the_referee_does(taikai, game):
    taikai("run", "--game", game, "--ai", "random", "--ai", "random", "--games", 60, "--out", "out")
    games = taikai("export", "out", "--format", "jsonl").stdout
    assert game != "othello" or any("pass" in json.loads(line)["moves"] for line in games.splitlines())
    assert run_python(taikai, REPLAY, game, input=games) == "replayed\n"


def test_a_script_may_print_use_random_and_refuse_games(taikai):
    taikai("new", "snake", "--lang", "python")
    taikai.write("snake/bot.py", 'import random, taikai\nprint("loading")\n'
                 'taikai.run(lambda p, turn: print("thinking") or random.choice(p.moves()), ["tictactoe"])\n')
    [player] = taikai.json("check", "snake/bot.py")["players"]
    assert player["games"] == ["tictactoe"] and player["checks"]["memory"]["result"] == "pass"


def test_a_scripts_exception_is_reported_with_its_line(taikai):
    taikai("new", "snake", "--lang", "python")
    taikai.write("snake/bot.py", "import taikai\ntaikai.run(lambda position, turn: 1 / 0)\n")
    assert "ZeroDivisionError('division by zero') in bot.py, line 2" in taikai("check", "snake", status=1).stdout


@pytest.mark.parametrize("name", ["", ".", "..", "../up", "a/b", "my bot", "a;b", '"', "$(x)", "山田", "x" * 65,
                                  "Random"])
def test_an_unfit_name_is_refused(taikai, name):
    assert taikai("new", name, status=2).stderr
    assert list(taikai.folder.iterdir()) == []


def test_nothing_is_overwritten(taikai):
    mine = taikai.write("mine/bot.cpp", "a night's work")
    taikai.write("notes", "more work")
    (taikai.folder / "link").symlink_to("nowhere")
    for name in ["mine", "notes", "link"]:
        assert "exists already" in taikai("new", name, status=2).stderr
    assert mine.read_text() == "a night's work" and list(mine.parent.iterdir()) == [mine]
    assert len(list(taikai.folder.iterdir())) == 3


def test_a_name_that_yaml_would_misread_is_safe(taikai):
    taikai("new", "null", "--lang", "Python", "--game", "tictactoe")
    assert "null" in [player["name"] for player in taikai.json("run", "null")["players"]]


def test_a_starter_builds_against_the_build_tree_under_a_name_that_cmake_reserves(taikai):
    taikai("new", "all", "--lang", "c")
    subprocess.run("cmake -S all -B all/build && cmake --build all/build", shell=True, cwd=taikai.folder, check=True)
    assert taikai.json("check", "all/tournament.yaml")["players"][0]["name"] == "all"
