"""`tune`, on a Kalah player whose best values are known."""

import json
import signal
import sqlite3
import sys
from contextlib import closing

import pytest
from conftest import BUILD
from processes import wait_until

sys.path.insert(0, str(BUILD / "python"))
import taikai as tk  # noqa: E402

# It plays by the game's evaluation, or else at random: the more often, the further its values are from the best.
BOT = """import os, taikai
def choose(position, turn):
    assert type(turn.params["count"]) is int
    if turn.params["count"] > turn.params.get("fails_above", 1000):
        raise ValueError("too many")
    if turn.random.random() < abs(turn.params["share"] - 0.7) + abs(turn.params["count"] - 30) / 100:
        return position.moves()
    return searcher.choose(position)
searcher = taikai.ai("alphabeta:depth=2")
"""
SCRIPT = {"game": "kalah:pits=4,seeds=3", "players": [{"name": "bot", "ai": "bot.py:function=choose"}],
          "tune": {"params": {"share": {"min": 0, "max": 1, "start": 0.2},
                              "count": {"min": 0, "max": 100, "start": 80}},
                   "games": 2000}}
PLUGIN = {"game": "connect4", "players": ["random", {"name": "it", "ai": "mcts:playouts=12"}], "sprt": {},
          "tune": {"player": "it", "params": {"exploration": "0..3", "playouts": {"min": 4, "max": 60}}, "games": 1500}}


def tune(taikai, config, *flags, out="out", **options):
    taikai.write("bot.py", BOT)
    return taikai.json("tune", taikai.write("tune.yaml", config), "--out", out, "--plugin-path", taikai.faulty, *flags,
                       **options)


def steady(tuning):
    return {**tuning, "execution": None}


def with_tune(config, **keys):
    return {**config, "tune": {**config["tune"], **keys}}


def test_it_finds_the_best_values_and_proves_the_gain(taikai):
    tuning = tune(taikai, SCRIPT)
    assert tuning["params"] == {"share": pytest.approx(0.7, abs=0.12), "count": pytest.approx(30, abs=12)}
    assert tuning["path"][0] == {"games": 0, "params": {"share": 0.2, "count": 80}}
    assert (tuning["path"][-1]["games"], tuning["forfeited"], tuning["complete"]) == (2000, 0, True)
    [pair] = [pair for pair in taikai.json("report", "out")["pairs"] if pair["player"] == "tuned"]
    assert [tuning["gain"][key] for key in ("elo", "elo_low", "elo_high")] == [
        pair[key] for key in ("elo", "elo_low", "elo_high")] and pair["elo_low"] > 100
    assert tuning == json.loads((taikai.folder / "out/tuning.json").read_text())


def test_the_closing_match_is_that_of_its_own_config(taikai):
    tuning = tune(taikai, PLUGIN)
    assert tuning["params"]["playouts"] > 40 and tuning["gain"]["elo_low"] > 0
    taikai.write("match.yaml", taikai.json("report", "out")["config"])
    taikai("run", "match.yaml", "--out", "again")
    assert taikai.games("again") == taikai.games() and f"playouts: {tuning['params']['playouts']}" in (
        taikai.folder / "match.yaml").read_text()


def test_threads_and_processes_change_no_value(taikai):
    config = with_tune(PLUGIN, games=300, match_games=20)
    alone = steady(tune(taikai, config, "--threads", 1))
    isolated = {**config, "players": [{**config["players"][1], "isolate": True}]}
    assert steady(tune(taikai, config, "--threads", 5, out="five")) == alone
    assert alone == steady(tune(taikai, isolated, out="own"))
    assert tune(taikai, config, "--seed", 2, out="other")["params"] != alone["params"]


def stored_steps(taikai):
    try:
        with closing(sqlite3.connect(f"file:{taikai.folder}/out/results.db?mode=ro", uri=True)) as database:
            return database.execute("SELECT count(*) FROM tuning_steps").fetchone()[0]
    except sqlite3.Error:
        return 0


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_it_goes_on_after_being_stopped(taikai, stop):
    # It waits for ever at one of the later steps, for as long as the file is there.
    wait = "    while turn.params['count'] < 55 and os.path.exists('wait'): pass\n"
    waiting = BOT.replace("    assert", wait + "    assert")
    taikai.write("bot.py", waiting)
    taikai.write("tune.yaml", with_tune(SCRIPT, games=400, match_games=20))
    whole = taikai.json("tune", "tune.yaml", "--out", "whole")
    taikai.write("wait", "")
    with taikai.start("tune", "tune.yaml", "--out", "out", "--format", "json") as run:
        wait_until(lambda: stored_steps(taikai) > 0)
        run.send_signal(stop)
        shown, _ = run.communicate()
    if stop == signal.SIGINT:
        assert run.returncode == 130 and [json.loads(shown)[key] for key in ("complete", "gain")] == [False, None]
    (taikai.folder / "wait").unlink()
    resumed = taikai.json("tune", "tune.yaml", "--out", "out")
    assert steady(resumed) == steady(whole) and 0 < resumed["execution"]["games_reused"] < 400
    assert [taikai.json("tune", "tune.yaml", "--out", "out", *flag)["execution"]["games_reused"]
            for flag in ([], ["--fresh"])] == [400, 0]


def test_a_plugin_that_crashes_loses_only_those_games(taikai):
    config = {"game": "tictactoe", "players": ["faulty:how=segfault,from_ply=3"],
              "tune": {"params": {"one_in": {"min": 20, "max": 60, "start": 30}}, "games": 200, "match_games": 2}}
    tuning = tune(taikai, config, "--threads", 1)
    assert tuning["forfeited"] > 0 and steady(tuning) == steady(tune(taikai, config, "--threads", 4, out="four"))


def test_a_player_that_keeps_failing_stops_it(taikai):
    taikai.write("bot.py", BOT)
    taikai.write("tune.yaml", {**SCRIPT, "players": ["bot.py:function=choose,fails_above=5"], "max_faults": 3})
    said = taikai("tune", "tune.yaml", status=1).stderr
    assert "has forfeited 3 games" in said and "With share=0." in said and "too many" in said


def test_the_closing_match_gets_openings_of_its_own(taikai):
    taikai.write("book.txt", taikai("book", "--game", "connect4", "--count", 20, "--plies", 4).stdout)
    taikai.write("log.py", """def choose(position, turn):
    print("".join(turn.history[:4]), turn.params["n"], file=open("seen", "a"))
    return position.moves()""")
    tuning = tune(taikai, {"game": "connect4", "openings": "book.txt", "players": ["log.py:function=choose"],
                           "threads": 1, "tune": {"params": {"n": "0.0..1"}, "games": 100}})
    in_match = {"".join(game["moves"][:4]) for game in taikai.games()}
    seen = [line.split()[0] for line in (taikai.folder / "seen").read_text().splitlines()]
    in_steps = set(seen[:next(at for at, opening in enumerate(seen) if opening in in_match)])
    assert len(in_match) == len(in_steps) == 10 and not in_match & set(seen[:len(seen) // 2])
    assert "The closing match has only 20 games" in tuning["warnings"][0]


@pytest.mark.parametrize("params, words", [
    ({}, "say what to tune"), ({"explore": "0..1"}, "has no parameter 'explore'"),
    ({"exploration": {"min": 2, "max": 1}}, "must be below its max"),
    ({"exploration": "0..500"}, "takes a number from"),
    ({"exploration": "2..3"}, "present value (1) lies outside"), ({"playouts": "1.5..30"}, "in whole numbers"),
    ({"exploration": {"mni": 0}}, "did you mean 'min'"), ({"exploration": 3}, "needs a range"),
    ({"exploration": {"max": 2, "step": 0}}, "its step must be above 0")])
def test_a_wrong_parameter_is_named_with_its_place(taikai, params, words):
    said = taikai("tune", taikai.write("tune.yaml", with_tune(PLUGIN, params=params)), status=2).stderr
    assert "tune.yaml:1:" in said and words in said and not (taikai.folder / "reports").exists()


@pytest.mark.parametrize("flags, words", [
    ("--ai alphabeta --param table", "only numbers can be tuned"), ("--ai bot.py --param x", "'x' needs a range"),
    ("--ai mcts --param playouts --player other", "--player: unknown player")])
def test_a_wrong_flag_is_named(taikai, flags, words):
    taikai.write("bot.py", "")
    assert words in taikai("tune", "--game", "othello", *flags.split(), status=2).stderr


def leaning(position, turn):
    return position.moves()[-1] if turn.random.random() < turn.params["chance"] else position.moves()


def test_python_tunes_a_function():
    tuning = tk.tune(game="kalah", player=leaning, params={"chance": (0, 1, 0.1)}, games=400, match_games=200)
    assert tuning.params["chance"] > 0.7 and tuning.gain["elo_low"] > 0 and "chance" in tuning.report().html
