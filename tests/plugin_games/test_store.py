"""Stored games of a plugin's game: when they are reused, and how they open without its library."""

import csv
import sqlite3
from contextlib import closing

import pytest
from heaps import install_heaps

CUP = {"game": "mine/libheaps.so", "games": 20, "players": ["random", "first"]}
REPLAY = ["replay", "out", "--first", "random", "--second", "first", "--index", "0"]


def played(taikai, config):
    return taikai.run(config)["execution"]["games_played"]


def test_editing_the_rules_replays_the_games_and_undoing_it_brings_them_back(taikai):
    install_heaps(taikai)
    assert played(taikai, CUP) == 20
    before = taikai.export()
    assert played(taikai, CUP) == 0
    install_heaps(taikai, edition=2)
    assert "plugin has changed, so every game" in taikai("run", "cup.yaml", "--out", "out").stderr
    assert taikai.export() != before
    install_heaps(taikai)
    assert played(taikai, CUP) == 0
    assert taikai.export() == before


def test_parameters_count_however_they_are_written(taikai):
    install_heaps(taikai)
    assert played(taikai, CUP) == 20
    assert played(taikai, {**CUP, "game": "PILES:Stones=09", "plugin_paths": ["mine"]}) == 0
    summary = taikai.run({**CUP, "game": "mine/libheaps.so:stones=8"})
    assert (summary["game"], summary["execution"]["games_played"]) == ("heaps:stones=8", 20)


def test_the_usual_size_is_the_built_in_game(taikai):
    assert played(taikai, {**CUP, "game": "connect4"}) == 20
    assert played(taikai, {**CUP, "game": "四目並べ:width=7,height=6"}) == 0
    assert played(taikai, {**CUP, "game": "connect4:width=6"}) == 20


@pytest.mark.parametrize("change", ["removed", "edited"])
def test_results_open_whole_without_the_library(taikai, change):
    library = install_heaps(taikai)
    summary = taikai.run({**CUP, "players": ["random", "first", f"{library}:how=illegal_move"], "games": 4})
    games = taikai.export()
    if change == "removed":
        (taikai.folder / library).unlink()
    else:
        install_heaps(taikai, edition=2)
    again = taikai.json("report", "out")
    assert again["players"] == summary["players"]
    assert again["forfeits"][0]["moves"] == summary["forfeits"][0]["moves"]
    assert any("gone or has changed" in warning for warning in again["warnings"])
    assert taikai.export() == games


def test_replay_says_what_became_of_the_rules(taikai):
    library = install_heaps(taikai)
    taikai.run(CUP)
    shown = taikai(*REPLAY).stdout
    (taikai.folder / library).unlink()
    assert "--plugin-path" in taikai(*REPLAY, status=2).stderr
    install_heaps(taikai, folder="moved")
    assert taikai(*REPLAY, "--plugin-path", "moved").stdout == shown
    assert "gone" not in taikai("report", "out", "--plugin-path", "moved").stderr
    install_heaps(taikai, edition=2)
    assert "rules as they are now" in taikai(*REPLAY, status=2).stderr


def test_a_library_inside_a_results_folder_is_not_loaded_to_read_it(taikai):
    taikai.run({**CUP, "game": install_heaps(taikai, folder="out")})
    assert "gone or has changed" in taikai("report", "out").stderr


def test_a_long_game_from_a_board_is_the_same_in_every_form(taikai):
    library = install_heaps(taikai)
    taikai.write("openings.txt", "s200s150-s3 O\r\n\r\na247, B249  # a comment\r\n")
    taikai.run({**CUP, "game": f"{library}:stones=250", "games": 4, "openings": "openings.txt", "keep_games": 3})
    games = taikai.games()
    assert len(games) == 3 and max(len(game["moves"]) for game in games) > 256
    assert {(game.get("board"), game["opening_plies"]) for game in games} == {("s200s150-s3 O", 0), (None, 2)}
    expected = [(game["index"], game["result"], len(game["moves"]), game.get("board"), " ".join(game["moves"]))
                for game in games]
    with closing(sqlite3.connect(taikai.folder / "out/results.db")) as db:
        assert db.execute("SELECT game_index, result, plies, board, moves FROM games ORDER BY 1").fetchall() == expected
    rows = csv.DictReader(taikai("export", "out", "--format", "csv").stdout.splitlines())
    assert [row["moves"] for row in rows] == [game[-1] for game in expected]
    # Each name was asked for in the position of its move.
    for game in games:
        board = ["--board", game["board"]] if "board" in game else []
        end = taikai.json("perft", "--game", f"{library}:stones=250", *board, "--moves", " ".join(game["moves"]),
                          "--depth", "1")
        assert (end["position"][:4], end["count"]) == ("----", 0)


@pytest.mark.parametrize("game", ["kalah", "checkers", "gomoku:size=9", "othello:size=6"])
def test_threads_and_isolation_change_no_game(taikai, game):
    config = {"game": game, "games": 60, "players": ["random", "first"]}
    taikai.run({**config, "threads": 1}, out="one")
    taikai.run({**config, "threads": 3, "players": [{"ai": ai, "isolate": True} for ai in config["players"]]})
    assert taikai.export() == taikai.export("one")


def test_a_stored_run_of_format_2_opens_whole(taikai):
    fixture = taikai.root / "tests/data/format-2-plugin"
    (taikai.folder / "out").mkdir()
    with closing(sqlite3.connect(taikai.folder / "out/results.db")) as db:
        db.executescript((fixture / "results.sql").read_text())
    assert taikai.export() == (fixture / "games.jsonl").read_text()
    assert "gone or has changed" not in taikai("report", "out").stderr
