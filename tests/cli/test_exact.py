import csv
import json

import pytest

OUTCOMES = ["first_wins", "draws", "second_wins"]
SCRIPT = """import json, sys
input()
print('{"ready": true}', flush=True)
for line in sys.stdin:
    legal = json.loads(line)["legal"]
    print(json.dumps({"move": legal[0], "candidates": legal}), flush=True)
"""


def chances(result):
    return {(row["first"], row["second"]): [float(row[key]) for key in OUTCOMES] for row in result["pairings"]}


def test_the_ladder_config_gives_every_expected_pairing(taikai):
    with open(taikai.root / "tests/data/tictactoe_pairs.csv") as file:
        expected = chances({"pairings": list(csv.DictReader(file))})
    result = taikai.json("exact", taikai.root / "configs/ladder.yaml")
    assert chances(result) == {pair: pytest.approx(row, abs=1e-6) for pair, row in expected.items()}
    never_lose = {player["name"] for player in result["players"] if player["losses"] == 0}
    assert never_lose == {"unbeaten", "stubborn", "expert", "alphabeta:ties=random"}


def test_a_script_with_candidates_is_enumerated_like_a_plugin(taikai):
    taikai.write("bot.py", SCRIPT)
    found = chances(taikai.json("exact", "--game", "tictactoe", "--ai", "./bot.py", "--ai", "random"))
    assert list(found.values()) == [pytest.approx([737 / 1260, 8 / 63, 121 / 420])] * 4


@pytest.mark.parametrize("form, row", [("csv", "first,first,1,0,0"), ("table", "78.125%"), ("markdown", "78.125% |")])
def test_formats(taikai, form, row):
    assert row in taikai("exact", "--ai", "first", "--ai", "random", "--format", form).stdout


def test_openings_of_a_config_are_honoured(taikai):
    def first_against_itself(openings):
        config = taikai.write("c.yaml", {"game": "tictactoe", "players": ["first", "random"], "openings": openings})
        return chances(taikai.json("exact", config))

    taikai.write("two.txt", "a1 a2 b1 b2\nc3 a1 b3 b1 c2\n")  # the side to move wins at c1 in both
    assert first_against_itself({"file": "two.txt"})["first", "first"] == [0.5, 0, 0.5]
    found = first_against_itself({"random_plies": 2})
    assert found["random", "random"] == pytest.approx([737 / 1260, 8 / 63, 121 / 420])
    assert 0 < found["first", "first"][0] < 1


def test_what_cannot_be_enumerated_is_refused(taikai):
    error = taikai("exact", "--game", "tictactoe", "--ai", "random", "--ai", "mcts", status=2).stderr
    assert "mcts gives no move probabilities" in error and "random gives" not in error
    assert "too large" in taikai("exact", "--game", "othello", "--ai", "random", status=2).stderr


def test_a_failing_ai_leaves_the_other_pairings(taikai):
    taikai.write("bad.py", SCRIPT.replace("    print(json", "    assert len(legal) > 5\n    print(json"))
    done = taikai("exact", "--ai", "./bad.py", "--ai", "random", "--format", "json", status=1)
    assert list(chances(json.loads(done.stdout))) == [("random", "random")]
    assert "bad.py crashed in position" in done.stderr and "AssertionError" in done.stderr
