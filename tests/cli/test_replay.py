import json
import os
import shutil
import signal

import pytest
from processes import processes_in, wait_until


def play(taikai, game, players, **settings):
    config = taikai.write("c.yaml", {"game": game, "players": players, "games": 4, **settings})
    taikai("run", config, "--out", "out")


def replay(first, second, index):
    return ["replay", "out", "--first", first, "--second", second, "--index", index]


def test_the_first_losing_move_in_tictactoe(taikai):
    play(taikai, "tictactoe", ["alphabeta", "first"])
    command = replay("alphabeta", "first", 0)
    result = taikai.json(*command)
    losing = result["first_losing_move"]
    # Only the center answers a corner.
    assert (result["moves"][:2], result["result"]) == (["a1", "b1"], "first")
    assert (losing["number"], losing["player"], losing["best_moves"]) == (2, "first", ["b2"])
    for form in ["table", "markdown"]:
        text = taikai(*command, "--format", form).stdout
        assert "The first losing move was move 2, b1. first should have played b2." in text and "1 O[X]." in text
    assert "2,first,b1,false,0,-1,b2,true" in taikai(*command, "--format", "csv").stdout


def test_every_exported_game_replays_and_reruns_alike(taikai):
    play(taikai, "othello", ["random", "alphabeta:depth=2"])
    for game in map(json.loads, taikai("export", "out", "--format", "jsonl").stdout.splitlines()):
        command = [*replay(game["first"], game["second"], game["index"]), "--solve-time", "0s"]
        assert taikai.json(*command)["moves"] == game["moves"]
        again = taikai.json(*command, "--rerun")
        assert (again["moves"], again["result"], again["warnings"]) == (game["moves"], game["result"], [])
        assert {ply["player"] for ply in again["plies"] if ply["ai_value"] is not None} == {"alphabeta:depth=2"}


@pytest.mark.parametrize("game, plies", [("connect4", 24), ("othello", 50)])
def test_a_larger_game_is_solved_back_to_its_opening(taikai, game, plies):
    play(taikai, game, ["first", "alphabeta:depth=end"], openings={"random_plies": plies}, games=16)
    blamed = set()
    for index in range(0, 16, 2):
        result = taikai.json(*replay("first", "alphabeta:depth=end", index), "--solve-time", "200s")
        for ply in result["plies"][result["opening_plies"]:]:
            loss = ply["value_before"] - ply["value_after"]
            assert loss >= 0 if ply["player"] == "first" else loss == 0
        if losing := result["first_losing_move"]:
            assert losing["value_after"] < 0 <= losing["value_before"] and not losing["opening"]
            blamed.add(losing["player"])
    assert blamed == {"first"}


def test_a_forfeit_is_explained(taikai):
    play(taikai, "tictactoe", [{"name": "bad", "ai": "faulty:how=throw,from_ply=2"}, "random"],
         plugin_paths=[taikai.faulty])
    text = taikai(*replay("bad", "random", 0)).stdout
    assert "random wins: bad forfeited at move 3 (error)" in text and "lost my way" in text
    assert taikai.json(*replay("bad", "random", 0), "--rerun")["fault"]["player"] == "bad"


def test_a_game_that_was_not_kept_points_to_rerun(taikai):
    play(taikai, "tictactoe", ["first", "random"], keep_games="none")
    assert "add --rerun" in taikai(*replay("first", "random", 2), status=2).stderr
    assert taikai.json(*replay("first", "random", 2), "--rerun")["moves"][0] == "a1"


@pytest.mark.parametrize("game, message", [
    (("frist", "random", 0), "did you mean 'first'"),
    (("first", "first", 0), "do not meet"),
    (("first", "random", 4), "from 0 to 3"),
    (("first", "random", 1), "random was first in game 1"),
])
def test_a_game_that_does_not_exist(taikai, game, message):
    play(taikai, "tictactoe", ["first", "random"])
    assert message in taikai(*replay(*game), status=2).stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_rerun_leaves_no_script_behind(taikai, number):
    taikai.write("bot.py", """import json, os, sys
for line in sys.stdin:
    if "legal" in line and os.path.exists("hang"):
        open("hanging", "w").close()
        while True: pass
    print(json.dumps({"ready": True, "move": json.loads(line).get("legal", ["a1"])[0]}))
""")
    play(taikai, "tictactoe", ["bot.py", "first"])
    taikai.write("hang", "")
    with taikai.start(*replay("bot.py", "first", 0), "--rerun", start_new_session=True) as rerun:
        wait_until((taikai.folder / "hanging").exists)
        os.killpg(rerun.pid, number)
    wait_until(lambda: not processes_in(taikai.folder), seconds=20)


def test_a_rerun_finds_a_plugin_that_has_moved(taikai):
    shutil.copytree(taikai.faulty, taikai.folder / "old")
    play(taikai, "tictactoe", ["faulty", "first"], plugin_paths=["old"])
    (taikai.folder / "old").rename(taikai.folder / "new")
    command = replay("faulty", "first", 0)
    assert taikai.json(*command, "--rerun", "--plugin-path", "new")["moves"] == taikai.json(*command)["moves"]
