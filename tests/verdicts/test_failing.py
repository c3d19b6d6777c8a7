"""Failing never pays: the games that a player's faults leave unplayed are its losses."""

import sqlite3
from contextlib import closing

import pytest

HANGS_WHEN_LOST = """import time
import taikai

def can_win(position):
    return [move for move in position.moves() if position.play(move).final_score() < 0]

def choose(position, turn):
    moves = can_win(position) or [move for move in position.moves() if not can_win(position.play(move))]
    if not moves and turn.params["hang"]:
        time.sleep(600)
    return moves or position.moves()

taikai.run(choose)
"""


def by_name(summary):
    return {player["name"]: player for player in summary["players"]}


def points(player):
    return player["wins"] + player["draws"] / 2


def assert_the_view_agrees(taikai, summary):
    with closing(sqlite3.connect(taikai.folder / "out/results.db")) as database:
        scores = dict(database.execute("SELECT player, score FROM standings"))
    assert scores == pytest.approx({player["name"]: player["score"] for player in summary["players"]})


def test_hanging_in_lost_positions_does_not_pay(taikai):
    taikai.write("bot.py", HANGS_WHEN_LOST)
    bots = [{"name": "hanging", "ai": "bot.py:hang=true", "limits": {"timeout": "1s"}},
            {"name": "honest", "ai": "bot.py:hang=false"}]
    summary = taikai.run({"game": "connect4", "games": 60, "threads": 4, "players": [*bots, "random", "win-block"]})
    hanging, honest = by_name(summary)["hanging"], by_name(summary)["honest"]
    assert hanging["defaulted_losses"] == summary["unplayed"] > 0
    assert hanging["score"] == pytest.approx(points(hanging) / 180) and hanging["rank"] > honest["rank"]
    assert "count as lost by hanging" in summary["verdict"] and "lost on time" in summary["verdict"]
    assert f"0 won, {hanging['defaulted_losses']} lost" in taikai("report", "out").stdout
    warnings = " ".join(summary["warnings"])
    assert "three hangs" in warnings and "max_faults" not in warnings
    assert_the_view_agrees(taikai, summary)


@pytest.mark.parametrize("length", [{"games": 1000}, {"sprt": {"elo0": 0, "elo1": 1}}])
def test_a_match_that_faults_end_is_lost(taikai, length):
    summary = taikai.run({"game": "othello", "max_faults": 2, **length,
                          "players": ["faulty:how=throw,one_in=20", "first"]})
    [pair] = summary["pairs"]
    assert pair["wins"] > 0 and pair["score"] < 0.5 and pair["los"] < 0.5
    assert [player["name"] for player in summary["players"]][0] == "first"
    assert "max_faults" in " ".join(summary["warnings"])
    assert_the_view_agrees(taikai, summary)


def test_defaulted_games_are_no_evidence(taikai):
    def least_lead(games):
        config = {"game": "othello", "games": games, "max_faults": 10, "players": ["random", "faulty:how=illegal"]}
        return taikai.run(config)["pairs"][0]["elo_low"]

    assert least_lead(10_000) == pytest.approx(least_lead(10))


def test_two_that_fail_gain_nothing_from_each_other(taikai):
    twins = [{"name": name, "ai": "faulty:how=illegal,one_in=4"} for name in "ab"]
    summary = taikai.run({"game": "tictactoe", "games": 40, "max_faults": 12, "players": [*twins, "random"]})
    between = summary["pairs"][0]
    assert between["defaulted_losses"] == between["opponent_defaulted_losses"] > 0 == between["defaulted_wins"]
    for name in "ab":
        assert by_name(summary)[name]["score"] == pytest.approx(points(by_name(summary)[name]) / 80)
    assert_the_view_agrees(taikai, summary)


def test_the_others_hangs_do_not_reward_a_player_that_forfeits(taikai):
    players = [{"name": "illegal", "ai": "faulty:how=illegal,from_ply=14"},
               {"name": "hanging", "ai": "faulty:how=hang,one_in=10", "limits": {"timeout": "300ms"}}]
    summary = taikai.run({"game": "connect4", "games": 1000, "players": players})
    assert "three hangs" in " ".join(summary["warnings"]) and "no conclusion" in summary["verdict"]
    assert all(player["score"] < 0.1 for player in summary["players"])
    assert_the_view_agrees(taikai, summary)


def test_only_a_player_without_forfeits_wins_by_default(taikai):
    players = [{"name": "often", "ai": "faulty:how=illegal,one_in=5"},
               {"name": "seldom", "ai": "faulty:how=illegal,one_in=40"}]
    summary = taikai.run({"game": "tictactoe", "games": 10_000, "players": players})
    seldom = by_name(summary)["seldom"]
    assert seldom["faults"]["illegal"] > 0 == seldom["defaulted_wins"] == seldom["defaulted_losses"]
    assert_the_view_agrees(taikai, summary)


def test_defaults_do_not_sort_the_innocent(taikai):
    def lead(**more):
        players = by_name(taikai.run({"game": "connect4", "games": 1000, **more,
                                      "players": ["random", "random", "faulty:how=illegal,one_in=300"]}))
        return players["random"]["elo"] - players["random#2"]["elo"], players["random"]["defaulted_wins"]

    (stopped, defaulted), (whole, none) = lead(max_faults=2), lead()
    assert defaulted > 0 == none and stopped == pytest.approx(whole, abs=15)
