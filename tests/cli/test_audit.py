import csv
import io
import json
import sys
from pathlib import Path

import pytest

EXPECTED = list(csv.DictReader((Path(__file__).parents[1] / "data/tictactoe_audit.csv").read_text().splitlines()))
TICTACTOE = ["audit", "--game", "tictactoe"]


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["ai"])
def test_all_of_tictactoe(taikai, row):
    result = taikai.json(*TICTACTOE, "--ai", row["ai"])
    assert (result["positions"], result["optimal"], result["method"]) == (4520, int(row["optimal_of_4520"]), "exact")
    assert len(result["mistakes"]) == 4520 - result["optimal"]
    for key in ["never_loses_first", "never_loses_second"]:
        assert result[key] is (row[key] == "1")


def test_an_ai_without_probabilities_is_sampled_and_that_is_said(taikai):
    script = [sys.executable, taikai.root / "tests/faulty/engine.py"]
    config = taikai.write("c.yaml", {"game": "tictactoe", "players": [{"name": "mine", "command": script}, "random"]})
    command = ["audit", "--config", config, "--ai", "mine", "--samples", 2]
    result = taikai.json(*command)
    assert (result["optimal"], result["method"], result["samples"]) == (2651, "sampled", 2)
    assert "Method: sampled" in taikai(*command, "--random", 5).stdout


def test_a_mistake_is_drawn_beside_the_right_move(taikai):
    command = [*TICTACTOE, "--ai", "first", "--moves", "a3 b2 b3"]
    text = taikai(*command).stdout
    assert "played a1" in text and "right: c3" in text and "1[X]. ." in text and "3 O O[X]" in text
    [row] = csv.DictReader(io.StringIO(taikai(*command, "--format", "csv").stdout))
    assert (row["wrong_move"], row["best_moves"], row["never_loses_first"]) == ("a1", "c3", "")


@pytest.mark.parametrize("game, plies", [("othello", 52), ("connect4", 30)])
def test_endgames_of_the_larger_games(taikai, game, plies):
    command = ["audit", "--game", game, "--random", 20, "--plies", plies]
    perfect = taikai.json(*command, "--ai", "alphabeta:depth=end,ties=random")
    assert (perfect["positions"], perfect["optimal"], perfect["never_loses_first"]) == (20, 20, None)
    weak = taikai.json(*command, "--ai", "random")
    assert weak["optimal"] < 20
    assert all(wrong["value"] < mistake["value"] for mistake in weak["mistakes"] for wrong in mistake["wrong_moves"])


def test_the_stated_scores_of_a_public_file_are_used(taikai, public_data):
    result = taikai.json("audit", "--game", "othello", "--ai", "greedy",
                         "--positions", public_data / "othello/fforum-1-19.obf")
    assert result["positions"] == result["stated_positions"] == 19 and result["optimal"] < 19


def test_a_crash_keeps_the_positions_before_it(taikai):
    done = taikai(*TICTACTOE, "--ai", "faulty:how=abort,from_ply=2", "--plugin-path", taikai.faulty,
                  "--format", "json", status=1)
    result = json.loads(done.stdout)
    assert (result["positions"], result["complete"], result["never_loses_first"]) == (10, False, None)
    assert 'crashed in position "OX------- O"' in done.stderr
