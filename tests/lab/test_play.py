"""What the Play view asks for beyond moves: winning lines, large seeds and an AI's prints."""

import pytest
from lab_client import serving

TALKER = """import json, sys
for line in sys.stdin:
    legal = json.loads(line).get("legal")
    if legal:
        sys.stderr.buffer.write(b"chatter\\n" * 50_000 + b"\\xff the end\\n")
        sys.stderr.flush()
    print(json.dumps({"move": legal[0]} if legal else {"ready": True}), flush=True)
"""


@pytest.fixture
def lab(taikai):
    with serving(taikai, "--search-time", "60s") as running:
        yield running


def test_the_winning_line_comes_from_the_rules(lab):
    def marked(game, moves):
        cells = lab.post("game", game=game)["look"]["cells"]
        lines = lab.post("line", game=game, moves=moves)["winning"]
        return [" ".join(cells[cell]["name"] for cell in line) for line in lines]

    assert marked("tictactoe", "b1 b2 c1 c2 a2 b3 a3 c3 a1") == ["a1 b1 c1", "a1 a2 a3"]
    assert marked("tictactoe", "a1 b2 c1 b1 b3 a2 c2 c3 a3") == []
    assert marked("connect4", "1 1 2 2 4 4 5 5 3") == ["a6 b6 c6 d6 e6"]
    assert marked("connect4", "1 2 2 3 3 4 3 4 4 7 4") == ["a6 b5 c4 d3"]
    # The last stone also makes a four, and then a six that the standard rule does not count.
    assert marked("gomoku", "a1 a9 b1 c9 c1 e9 d1 g9 e2 i9 e3 k9 e4 m9 e1") == ["a1 b1 c1 d1 e1"]
    six_and_five = "a1 a9 b1 c9 c1 e9 d1 g9 f1 i9 e2 k9 e3 m9 e4 o9 e5 a11 e1"
    assert marked("gomoku:rule=standard", six_and_five) == ["e1 e2 e3 e4 e5"]
    assert marked("hex:size=3", "a1 c1 b1 c2 b2 c3 a3") == ["b1 b2 a3"]
    assert marked("hex:size=3", "a1 a2 b1 b2 a3 c1") == ["a2 b2 c1"]
    # Black's last disc ends a row, but that is not why Black wins.
    assert marked("othello", "e6 f4 e3 f6 g5 d6 e7 f5 c5") == []


def test_every_bit_of_a_seed_counts(lab):
    def moves(seeds):
        return [lab.post("move", game="gomoku", ai="random", seed=seed)["move"] for seed in seeds]

    seeds = range(18446744073709551557, 18446744073709551560)
    assert moves(map(str, seeds)) == moves(seeds)
    assert len(set(moves(seeds))) > 1
    assert lab.post("move", 400, game="gomoku", ai="random", seed=str(2**64))["error"].startswith("seed: ")


def test_the_end_of_a_long_output_comes_with_the_move(taikai, tmp_path):
    script = tmp_path / "talker.py"
    script.write_text(TALKER)
    with serving(taikai, "--ai", script, "--search-time", "60s") as lab:
        output = lab.post("move", game="tictactoe", ai=next(iter(lab.ais("tictactoe"))))["output"]
    assert output.startswith("(Its earlier output is dropped.)\n")
    assert output.endswith("chatter\n\ufffd the end\n")
    assert len(output) < 17_000
