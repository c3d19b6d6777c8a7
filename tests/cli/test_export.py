import csv
import io
import json
import signal
import subprocess

import pytest


def run(taikai, **config):
    config = {"game": "othello", "games": 20, "players": ["random", "greedy", "faulty:how=illegal,one_in=3"],
              "plugin_paths": [taikai.faulty], **config}
    taikai("run", taikai.write("cup.yaml", config), "--out", "out")


def export(taikai, *flags):
    return [json.loads(line) for line in taikai("export", "out", *flags).stdout.splitlines()]


def export_csv(taikai):
    return list(csv.DictReader(io.StringIO(taikai("export", "out", "--format", "csv").stdout)))


def test_both_formats_hold_the_same_games(taikai):
    run(taikai)
    games = export(taikai)
    assert [game["index"] for game in games] == 3 * list(range(20))
    for game, row in zip(games, export_csv(taikai), strict=True):
        first, second = game.pop("discs")
        assert first + second == 4 + sum(move != "pass" for move in game["moves"])
        if game["reason"] == "normal":
            assert game["result"] == ("first" if first > second else "second" if second > first else "draw")
        expected = {**game, "moves": " ".join(game["moves"]), "first_discs": first, "second_discs": second, "board": ""}
        assert row == {key: str(value) for key, value in expected.items()}


def test_filters(taikai):
    run(taikai)
    games = export(taikai)
    greedy = [game for game in games if "greedy" in (game["first"], game["second"])]
    for flags, expected in {
        "--player greedy": greedy,
        "--player greedy --player random": games[:20],
        "--result second": [game for game in games if game["result"] == "second"],
        "--result forfeit": [game for game in games if game["reason"] == "illegal"],
        "--player greedy --result forfeit": [game for game in greedy if game["reason"] == "illegal"],
        "--player greedy --result win": [game for game in greedy if game.get(game["result"]) == "greedy"],
        "--player greedy --result loss": [game for game in greedy if game.get(game["result"], "greedy") != "greedy"],
    }.items():
        assert expected and export(taikai, *flags.split()) == expected, flags


def test_a_board_opening_is_carried(taikai):
    taikai.write("boards.txt", "----O---X O\n")
    run(taikai, game="tictactoe", players=["random", "first"], openings={"file": "boards.txt"})
    assert {game["board"] for game in export(taikai)} == {"----O---X O"}
    assert {row["board"] for row in export_csv(taikai)} == {"....O...X O"}


@pytest.mark.parametrize("flags, message", [("--player gredy", "did you mean 'greedy'"), ("--result win", "--player"),
                                            ("--result lost", "did you mean 'loss'"), ("--format xml", "jsonl, csv")])
def test_bad_filters_are_refused(taikai, flags, message):
    run(taikai, games=2, players=["random", "greedy"])
    assert message in taikai("export", "out", *flags.split(), status=2).stderr


def test_no_kept_games_is_explained(taikai):
    run(taikai, players=["random", "greedy"], keep_games="none")
    done = taikai("export", "out")
    assert done.stdout == "" and "keep_games" in done.stderr


def test_a_closed_pipe_is_quiet_and_a_full_disk_is_not(taikai):
    run(taikai, players=["random", "greedy"], games=2000)
    with taikai.start("export", "out") as reader:
        reader.stdout.readline()
        reader.stdout.close()
        assert reader.stderr.read() == ""
    assert reader.returncode == -signal.SIGPIPE
    with open("/dev/full", "w") as full, taikai.start("export", "out", stdout=full, stderr=subprocess.PIPE) as writer:
        assert "incomplete" in writer.stderr.read()
    assert writer.returncode == 1
