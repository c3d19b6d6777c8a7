"""`taikai new`, and scripts on the Python package. test_install.py builds and plays every starter."""

import subprocess

import pytest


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


def python_bot(taikai, body):
    taikai("new", "snake", "--lang", "python")
    taikai.write("snake/bot.py", f"import random, taikai\ndef choose(position, turn):\n    {body}\n"
                 "taikai.run(choose, games='TicTacToe')\n")
    return "snake/bot.py"


@pytest.mark.parametrize("body, cause", [
    ("position.play('z9')", "in bot.py, line 3"),
    ("return random.choice([])", "in bot.py, line 3"),
    ("return position.moves()[0], 1", "return only a move"),
    ("position.moves()", "is a `return` missing?"),
    ("if True", "(bot.py, line 3)"),
])
def test_a_beginners_mistake_is_named(taikai, body, cause):
    assert cause in taikai("check", python_bot(taikai, body), "--game", "tictactoe", status=1).stdout


def test_an_infinite_value_costs_no_game(taikai):
    bot = python_bot(taikai, "turn.report.update(value=-float('inf'), scores={'a1': float('nan')}, "
                             "counters={'\\\"NaN': 1, 'x': 1e999}); return 'b2'")
    [row] = taikai.json("compare", "--game", "tictactoe", "--ai", bot)["rows"]
    assert (row["best_move"], row["value"], row["counters"]) == ("b2", None, {'"NaN': 1})


@pytest.mark.parametrize("chance", ["turn.random", "random", "random.SystemRandom()"])
def test_candidates_that_were_found_by_chance_are_not_taken_as_exact(taikai, chance):
    rarely = 0.5 if "System" in chance else 1e-9
    bot = python_bot(taikai, f"return position.moves()[:1 + ({chance}.random() < {rarely})]")
    assert "used chance" in taikai("exact", "--game", "tictactoe", "--ai", bot, status=2).stderr
    assert taikai.json("audit", "--game", "tictactoe", "--ai", bot, "--random", 60, "--plies", 2)["method"] != "exact"


@pytest.mark.parametrize("command", ["run", "exact", "compare", "check"])
def test_a_misnamed_submission_is_pointed_out(taikai, command):
    taikai("new", "ann", "--lang", "python", "--kind", "rule")
    taikai.write("bob/Bot.py", "")
    taikai.write("class.yaml", {"game": "tictactoe", "games": 2, "players": ["random", {"each": "*/bot.py"}]})
    assert "nobody plays for: bob." in taikai(command, "class.yaml").stderr


def test_a_handled_exception_is_not_given_as_the_place_of_an_exit(taikai):
    bot = python_bot(taikai, "import os, traceback; traceback.print_stack(); print('a\\nbye'); os._exit(3)")
    assert "its last output was: bye\n" in taikai("check", bot, "--game", "tictactoe", status=1).stdout


def test_cutoffs_alone_give_no_first_move_rate(taikai):
    bot = python_bot(taikai, "turn.nodes, turn.cutoffs = 9, 3; return 'b2'")
    assert taikai.json("compare", "--game", "tictactoe", "--ai", bot)["rows"][0]["first_move_cutoff_rate"] is None


def test_the_python_search_counts_first_move_cutoffs_and_reaches_the_end(taikai):
    taikai("new", "snake", "--lang", "python")
    [row] = taikai.json("compare", "--game", "tictactoe", "--ai", "snake/bot.py", "--moves", "a1 b1",
                        "--depths", "end")["rows"]
    assert row["value"] == 1000 and 0 < row["first_move_cutoffs"] < row["cutoffs"]


def test_the_c_rule_gives_the_same_exact_odds_as_the_python_one(taikai):
    taikai("new", "snake", "--lang", "python", "--kind", "rule")
    taikai("new", "sea", "--lang", "c", "--kind", "rule")
    assert "is source code" in taikai("play", "--game", "tictactoe", "--ai", "sea/bot.c", status=2).stderr
    assert "--config sea" in taikai("play", "--game", "tictactoe", "--ai", "sea", status=2).stderr
    assert "is it built?" in taikai("check", "sea", status=1).stdout
    subprocess.run("cmake -S sea -B sea/build && cmake --build sea/build", shell=True, cwd=taikai.folder, check=True)
    snake, sea = ([row["first_wins"] for row in taikai.json("exact", "--game", "tictactoe", "--ai", ai, "--ai",
                                                            "random")["pairings"]]
                  for ai in ("snake/bot.py", "sea/build/libsea.so"))
    assert sea == pytest.approx(snake)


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
