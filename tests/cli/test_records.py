"""`record: moves`, from the players to each output, and `history`."""

import csv
import io
import json
import sqlite3
import sys
from contextlib import closing

import numpy as np
import pytest
from conftest import BUILD

sys.path.insert(0, str(BUILD / "python"))
import taikai as tk  # noqa: E402

SEARCH = "alphabeta:depth=2"
CUP = {"game": "othello", "games": 8, "players": [SEARCH, "mcts:playouts=30"], "record": "moves"}


def without_times(games):
    return [{**game, "records": [record and {**record, "seconds": 0} for record in game["records"]]} for game in games]


def choices(game, start):
    """Each position with its move, its record and the name of whoever is to move."""
    position = start
    for move, record in zip(game["moves"], game["records"], strict=True):
        yield position, move, record, game["first" if position.side == position.marks[0] else "second"]
        position = position.play(move)


@pytest.mark.parametrize("name", ["othello", "kalah"])
def test_records_are_what_each_search_found_and_change_no_game(taikai, name):
    plain = taikai.run({**CUP, "game": name, "games": 30, "record": "none"}, out="plain")
    recorded = taikai.run({**CUP, "game": name, "games": 30})
    assert {**plain, "execution": 0, "config": 0} == {**recorded, "execution": 0, "config": 0}
    assert [{key: game[key] for key in game if key != "records"} for game in taikai.games()] == taikai.games("plain")
    search = tk.ai(SEARCH)
    for game in taikai.games():
        for ply, (position, move, record, player) in enumerate(choices(game, tk.game(name))):
            assert (record is None) == (ply < game["opening_plies"] or move == "pass")
            if record and player == SEARCH:
                found = search.choose(position)
                assert record == {"value": found.value, "depth": found.depth, "nodes": found.nodes, "scores": None,
                                  "seconds": record["seconds"]}
            elif record:
                assert set(record["scores"]) <= set(position.moves())
                assert record["scores"][move] == pytest.approx(record["value"], abs=1e-6)
    assert 0 < sum(record["seconds"] for game in taikai.games() for record in game["records"] if record) < 600


@pytest.mark.parametrize("ai, how", [(SEARCH + ",scores=true", "loaded"), ("mobility", "loaded"),
                                     ("mobility", "isolated"), ("mobility", "engine"), ("mobility", "python")])
def test_scores_come_from_every_kind_of_player(taikai, ai, how):
    taikai.write("bot.py", f"import taikai\ntaikai.run(taikai.ai({ai!r}))")
    player = {"loaded": {"ai": ai}, "isolated": {"ai": ai, "isolate": True}, "python": {"ai": "bot.py"},
              "engine": {"command": [taikai.program, "engine", "--game", "othello", "--ai", ai]}}[how]
    taikai.run({**CUP, "games": 2, "players": [{"name": "it", **player}, "random"]})
    for position, move, record, player in choices(taikai.games()[0], tk.Othello()):
        if record:
            assert record["scores"] == (tk.ai(ai).scores(position) if player == "it" else None)
            assert player != "it" or record["scores"][move] == max(record["scores"].values())


def test_games_are_played_again_only_if_they_lack_records(taikai):
    def reused(**keys):
        return taikai.run({**CUP, **keys})["execution"]["games_reused"]

    assert [reused(record="none"), reused(), reused(), reused(record="none")] == [0, 0, 8, 8]
    assert "records" not in taikai.games()[0]
    reused(threads=1, games=40)
    forwards = without_times(taikai.games())
    assert reused(games=40, players=CUP["players"][::-1]) > 0
    backwards = without_times(taikai.games())
    assert [{**backwards[index ^ 1], "index": index} for index in range(40)] == forwards


def test_a_forfeit_keeps_its_records_if_it_is_among_the_kept_games(taikai):
    taikai.run({**CUP, "games": 4, "keep_games": 2, "players": [SEARCH, "faulty:how=segfault,from_ply=14"]})
    assert [sum(record is not None for record in game["records"]) for game in taikai.games()] == [5, 4, 0, 0]


@pytest.mark.parametrize("damage", ["UPDATE batch_records SET records = x'00' || records", "DELETE FROM batch_records"])
def test_damaged_records_are_refused(taikai, damage):
    taikai.run(CUP)
    with closing(sqlite3.connect(taikai.folder / "out/results.db")) as database, database:
        database.execute(damage)
    assert "it is damaged (the records of" in taikai("export", "out", status=2).stderr


def test_each_output_gives_the_same_records(taikai):
    taikai.run(CUP)
    games = taikai.games()
    records = [record for game in games for record in game["records"] if record]
    rows = [json.loads(line) for line in taikai("export", "out", "--positions").stdout.splitlines()]
    assert [{key: row[key] for key in records[0]} for row in rows] == records
    table = list(csv.DictReader(io.StringIO(taikai("export", "out", "--positions", "--format", "csv").stdout)))
    assert [{key: json.loads(row[key] or "null") for key in records[0]} for row in table] == records
    table = list(csv.DictReader(io.StringIO(taikai("export", "out", "--format", "csv").stdout)))
    assert [json.loads(row["records"]) for row in table] == [game["records"] for game in games]

    game = ["replay", "out", "--first", SEARCH, "--second", CUP["players"][1], "--index", 0, "--solve-time", "0s"]
    replay = taikai.json(*game)
    assert replay["records"] == games[0]["records"]
    assert [ply["ai_value"] for ply in replay["plies"]] == [record and record["value"] for record in replay["records"]]
    shown = taikai(*game).stdout
    header = shown.split("What each player said")[1].splitlines()[1]
    assert header.split() == "Ply Player Move Value Nodes Depth Time".split()

    arrays = tk.load(taikai.folder / "out").arrays()
    assert arrays["observations"].shape == (len(rows), 2, 8, 8) and arrays["outcomes"].tolist() == [
        row["outcome"] for row in rows]
    for row, observed, action, scores in zip(rows, arrays["observations"], arrays["actions"], arrays["scores"]):
        position = tk.game("othello", board=row["position"])
        assert (observed == position.to_numpy()).all() and position.move_for(action) == row["move"]
        assert {position.move_for(at): scores[at] for at in np.flatnonzero(~np.isnan(scores))} == pytest.approx(
            row["scores"] or {})


def version(depth, **keys):
    return {"game": "connect4", "games": 200, **keys,
            "players": [{"name": "mine", "ai": f"alphabeta:depth={depth}"}, "mcts:playouts=30"]}


def test_history_keeps_each_verdict_and_rates_each_version(taikai):
    summaries = [taikai.run(version(1)), taikai.run(version(4, games=50)), taikai.run(version(4), "--fresh"),
                 taikai.run({**version(2), "players": ["first", "random"]}), taikai.run(version(1))]
    history = taikai.json("history", "out")
    assert [(run["verdict"], run["games"]) for run in history["runs"]] == [
        (summary["verdict"], summary["games"]) for summary in summaries]
    assert [run["players"][0]["version"] for run in history["runs"]] == [1, 2, 2, 1, 1]
    ratings = {rating["label"]: rating for rating in history["ratings"]}
    assert [(label, rating["games"], rating["linked"]) for label, rating in ratings.items()] == [
        ("mine v1", 200, True), ("mine v2", 200, True), ("mcts:playouts=30", 400, True), ("first", 200, False),
        ("random", 200, False)]
    for label, summary in (("mine v1", summaries[0]), ("mine v2", summaries[2])):
        [pair] = [pair for pair in summary["pairs"] if pair["player"] == "mine"]
        assert ratings[label]["elo"] == pytest.approx(pair["elo"], abs=0.01)
        assert ratings[label]["elo_low"] < pair["elo"] < ratings[label]["elo_high"]
    shown = taikai("history", "out").stdout
    assert "mcts:playouts=30 is rated 0" in shown and "only within a group" in shown and "Run 5, 20" in shown


def test_history_charges_the_games_that_faults_left_unplayed(taikai):
    players = [{"name": "mine", "ai": "faulty:how=illegal,one_in=5"}, "random"]
    summary = taikai.run({"game": "connect4", "games": 200, "max_faults": 2, "anchor": "random", "players": players})
    [mine] = [player for player in summary["players"] if player["name"] == "mine"]
    assert taikai.json("history", "out")["ratings"][0]["elo"] == pytest.approx(mine["elo"]) and mine["elo"] < -300


def test_history_says_what_it_can_of_a_run_whose_verdict_was_not_stored(taikai):
    taikai.run(version(5))
    taikai.run(version(1))
    with closing(sqlite3.connect(taikai.folder / "out/results.db")) as database, database:
        database.execute("DROP TABLE run_outcomes")
    first = taikai.json("history", "out")["runs"][0]
    assert first["games"] == 200 and "not stored" in first["verdict"] and "mine has the best score" in first["verdict"]
