"""Scripts that Taikai starts: plain functions, what they may return, chance, printing, and release 1's ways."""

import json
import shutil

import pytest
from conftest import ROOT
from package import tk

NUMPY_PYTHON = "/usr/bin/python3"
RELEASED_MODULE = ROOT / "tests/release-1/frozen/starters/python-rule/taikai.py"


def first_move(taikai, ai, game="tictactoe", *options):
    return taikai.json("compare", "--game", game, "--ai", ai, *options)["rows"][0]["best_move"]


def failure(taikai, ai, game="tictactoe", status=1):
    return taikai("compare", "--game", game, "--ai", ai, status=status).stderr


def returning(text):
    """An AI that returns this, and runs right here."""
    import numpy as np

    return tk.ai(lambda position: eval(text, {"np": np, "taikai": tk, "position": position}))


@pytest.mark.parametrize("game, text, moves", [
    ("connect4", "np.int64(4)", "4"), ("connect4", "4", "4"), ("connect4", "[5, 3]", "3 5"),
    ("tictactoe", "np.argmax([0, 0, 0, 0, 0, 1])", "c2"), ("tictactoe", "taikai.cell(x=2, y=0)", "c1"),
    ("tictactoe", "('a1', 'b2')", "a1 b2"), ("tictactoe", "{'a1', 'b2'}", "a1 b2"),
    ("tictactoe", "np.array(['a1', 'b2'])", "a1 b2"), ("othello", "[]", "c4 d3 e6 f5"),
    ("tictactoe", "[taikai.cell(x=0, y=1), 'a1']", "a1 a2"),
    ("tictactoe", "taikai.ai('center').choose(position)", "b2")])
def test_what_a_player_may_return(game, text, moves):
    ai = returning(text)
    assert {ai.choose(tk.game(game)).move for _ in range(40)} == set(moves.split())


@pytest.mark.parametrize("game, text", [
    ("connect4", "5, 3"), ("othello", "5, 3"), ("othello", "[5, 3]"), ("connect4", "np.array([5, 3])"),
    ("connect4", "np.unravel_index(10, (6, 7))"), ("tictactoe", "1.0, 2.0")])
def test_a_bare_pair_is_an_error_that_says_so(game, text):
    with pytest.raises(TypeError, match=r"bare pair of numbers .* write taikai.cell\(x="):
        returning(text).choose(tk.game(game))


@pytest.mark.parametrize("text, words", [("position.play('a1')", "not the TicTacToe"), ("[0, 1, 2]", "list of names"),
                                         ("'a1', 3.5", "return only a move"), ("np.zeros((3, 3))", "not the ndarray")])
def test_other_things_are_no_moves(text, words):
    with pytest.raises(TypeError, match=words):
        returning(text).choose(tk.game("tictactoe"))


def test_a_plain_function_plays_and_its_mistakes_have_their_lines(taikai):
    taikai.write("my bots/helper.py", "CORNER = 'c3'")
    taikai.write("my bots/bot.py", "\ufeff" + """print("loading", end="")
from helper import CORNER
def corner(position): return CORNER
def by_level(position, turn): return position.moves()[turn.params["level"]] * (list(turn.params) == ["level"])
def pair(position, turn):
    return 5, 3
def ask(position, turn):
    return input("Your move? ")
class Counter:
    def __init__(self, step): self.step = step
    def choose(self, position, turn): return position.moves()[self.step]
if __name__ == "__main__":
    raise SystemExit("a trial of its own")
""".replace("\n", "\r\n"))
    bot = "my bots/bot.py:function="
    assert [first_move(taikai, bot + name) for name in ("corner", "by_level,level=1", "Counter,step=2")] == [
        "c3", "b1", "c1"]
    assert "bare pair of numbers (5, 3)" in failure(taikai, bot + "pair", "connect4")
    said = failure(taikai, bot + "ask")
    assert "cannot use input()" in said and "in bot.py, line 8" in said and "lush" not in said
    said = failure(taikai, bot + "conrer", status=2)
    assert "has no function 'conrer'; it has corner, by_level, pair, ask, Counter" in said
    taikai.write("broken.py", "def f(position):\n    return 1 +\n")
    assert "broken.py', 2" in failure(taikai, "broken.py:function=f", status=2)


def test_function_picks_from_a_starter_but_stays_a_parameter_where_it_was_one(taikai):
    taikai.write("both.py", "import taikai\ndef last(p, turn): return p.moves()[-1]\n"
                            "taikai.run(lambda p, turn: 'a1')\n")
    assert first_move(taikai, "both.py:function=last") == "c3"
    taikai.write("old/bot.py", "import taikai\ndef centre(): return 'b2'\nif __name__ == '__main__':\n"
                               "    taikai.run(lambda p, turn: globals()[turn.params['function']]())\n")
    assert first_move(taikai, "old/bot.py:function=centre") == "b2"
    shutil.copy(RELEASED_MODULE, taikai.folder / "old")
    assert first_move(taikai, "old/bot.py:function=centre") == "b2"
    taikai.write("raw.py", "import json, sys\nmove = json.loads(input())['params']['function']\n"
                           "print('{\"ready\": true}')\nfor line in sys.stdin: print(json.dumps({'move': move}))\n")
    assert first_move(taikai, "raw.py:function=c2") == "c2"


def test_run_calls_an_object_whatever_its_other_methods(taikai):
    taikai.write("bot.py", """import taikai
class Bot:
    def new_game(self, size): pass
    def choose(self, moves): return moves[-1]
    def __call__(self, position, turn): return self.choose(position.moves())
taikai.run(Bot())
""")
    assert first_move(taikai, "bot.py") == "c3"


@pytest.mark.parametrize("module", ["the package", "release 1's"])
def test_a_print_is_harmless_anywhere(taikai, module):
    if module != "the package":
        shutil.copy(RELEASED_MODULE, taikai.folder)
    taikai.write("bot.py", """import os, time
print("before\\n", {"a": 1}, '\\n{"move": "a1"}')
time.sleep(0.3)
print("no line end", end="")
import taikai
def choose(position, turn):
    print("thinking")
    os.system("echo from a child")
    return "b2" if hasattr(taikai, "game") else "c3"
taikai.run(choose)
""")
    summary = taikai.run({"game": "tictactoe", "players": ["bot.py", "first"], "games": 1})
    assert taikai.games()[0]["moves"][0] == ("b2" if module == "the package" else "c3")
    log = (taikai.folder / "out/ai.log").read_text()
    assert not summary["excluded"] and all(words in log for words in ("before", "no line end", "thinking", "a child"))


@pytest.mark.parametrize("top, body", [("import numpy as np; import random", ""), ("", "import numpy as np, random; ")])
def test_random_and_numpy_are_seeded_for_each_game(taikai, top, body):
    taikai.write("bot.py", f"{top}\ndef choose(position):\n    {body}return np.random.choice("
                           "[int(move) for move in random.sample(position.moves() * 2, 2)])\n")
    player = {"name": "bot", "command": [NUMPY_PYTHON, "bot.py"], "params": {"function": "choose"}}
    for threads in (1, 2):
        taikai.run({"game": "connect4", "players": [player, "first"], "games": 20, "openings": "none"},
                   "--threads", threads, out=f"out{threads}")
    games = taikai.games("out1")
    assert games == taikai.games("out2") and {game["reason"] for game in games} == {"normal"}
    assert len({json.dumps(game["moves"]) for game in games}) > 15


def test_the_users_own_python_path_still_counts(taikai):
    taikai.write("library/mine.py", "MOVE = 'a3'")
    taikai.write("bot.py", "import mine, taikai\ntaikai.run(lambda position, turn: mine.MOVE)\n")
    player = {"ai": "bot.py", "env": {"PYTHONPATH": "library"}}
    taikai.write("cup.yaml", {"game": "tictactoe", "players": [player, "random"]})
    assert first_move(taikai, "bot.py", "tictactoe", "--config", "cup.yaml") == "a3"


@pytest.mark.parametrize("game", ["othello", "checkers"])
def test_history_and_position_agree_with_the_record(taikai, game):
    taikai.write("bot.py", """import taikai
def choose(position, turn):
    assert taikai.game(position.game, moves=turn.history) == position
    turn.history.clear()
    return position.moves()
""")
    summary = taikai.run({"game": game, "players": ["bot.py:function=choose", "random"], "games": 10})
    assert (summary["games"], summary["forfeited"]) == (10, 0)


@pytest.mark.parametrize("body, result, ending", [
    ("return position.moves()", "pass", "all is well"),
    ("return random.SystemRandom().choice(position.moves())", "fail", "1 failed"),
    ("return position.moves()[turn.deadline < 0]", "skip", "`seed` and `memory` could not be tested for 1")])
def test_check_tests_the_seed_under_a_time_limit_too(taikai, body, result, ending):
    taikai.write("bot.py", f"import random\ndef choose(position, turn):\n    {body}\n")
    taikai.write("cup.yaml", {"game": "tictactoe", "limits": {"move_time": "1s"},
                              "players": ["bot.py:function=choose"]})
    text = taikai("check", "cup.yaml", status=int(result == "fail")).stdout
    header, _, row = text.splitlines()[:3]
    assert row.split()[header.split().index("seed")].lower() == result and text.endswith(ending + ".\n")


def test_missing_pruning_figures_are_explained(taikai):
    taikai.write("bot.py", "def choose(position, turn):\n    turn.nodes += 5\n    return position.moves()\n")
    advice = "bot.py:function=choose reports no depth, so pruning is not measured"
    players = ["--game", "tictactoe", "--ai", "bot.py:function=choose", "--ai", "alphabeta"]
    assert advice in taikai("run", *players, "--games", 2, "--out", "out").stdout
    assert advice in taikai("report", "out", "--brief").stdout
    assert advice in taikai("compare", *players).stdout


@pytest.mark.parametrize("defect", ["crash", "side"])
def test_a_game_that_fails_in_a_scripts_search_is_blamed(taikai, defect):
    taikai.write("bot.py", """import taikai
def walk(position, seen):
    for after in map(position.play, position.moves()):
        if after not in seen:
            walk(after, seen.add(after) or seen)
def choose(position):
    walk(position, set())
    return position.moves()
""")
    game = f"{taikai.build}/lib/heaps/libheaps_1.so:defect={defect}"
    said = taikai("run", "--game", game, "--ai", "bot.py:function=choose", "--ai", "random", "--openings", "none",
                  "--out", "out", status=1).stderr
    assert f"the game 'heaps:defect={defect}'" in said and "asked by 'bot.py:function=choose'" in said
    assert taikai.json("report", "out")["forfeited"] == 0
