"""The champion as its users meet it, and what `compare` says of searches that may be wrong."""

import csv
import io

import pytest

MIDGAMES = ["compare", "--game", "othello", "--random", 12, "--plies", 20]
SEARCH = "pvs:depth=6,table=true,order=table+eval"


def test_it_passes_its_check(taikai):
    assert "fail" not in taikai("check", "champion:depth=3").stdout.lower()


def test_it_beats_the_best_plain_search_with_as_many_nodes(taikai):
    players = ["champion", "pvs:table=true,order=table+killers+history"]
    taikai.write("cup.yaml", {"game": "othello", "games": 20, "limits": {"nodes": 3000}, "players": players,
                              "openings": {"random_plies": 4}})
    champion, _ = taikai.json("run", "cup.yaml")["players"]
    assert champion["name"] == "champion" and champion["score"] >= 0.85
    assert champion["search"]["counters"]["solved_moves"] > 0


def test_other_weights_are_used_or_refused_with_the_cause(taikai):
    weights = (taikai.root / "ais/network/weights.bin").read_bytes()
    assert len(weights) <= 4_000_000

    def searched(content, **options):
        taikai.write("mine.bin", "").write_bytes(content)
        return taikai("compare", "--game", "othello", "--ai", "champion:depth=1,weights=mine.bin", "--format", "csv",
                      **options)

    [blank] = csv.DictReader(io.StringIO(searched(weights[:64] + bytes(len(weights) - 64)).stdout))
    [usual] = csv.DictReader(io.StringIO(searched(weights).stdout))
    assert float(blank["value"]) == 0 != float(usual["value"])
    assert "mine.bin is damaged" in searched(weights[:-1], status=2).stderr
    assert "mine.bin is damaged" in searched(weights + b"\n", status=2).stderr
    assert "mine.bin is not a weights file" in searched(b"100 -20 10", status=2).stderr


def test_the_cost_of_a_shortcut_is_measured_against_the_exact_search(taikai):
    reckless = f"{SEARCH},probcut=true,probcut_margin=0.1"
    found = taikai.json(*MIDGAMES, "--ai", SEARCH, "--ai", reckless)
    exact_rows, quick_rows = found["rows"][0::2], found["rows"][1::2]
    for exact, quick in zip(exact_rows, quick_rows):
        assert exact["cost"] is None and exact["counters"] == {}
        assert quick["cost"]["value_error"] == abs(quick["value"] - exact["value"])
        if quick["cost"]["other_move"]:
            moves = f"{quick['position']} {quick['best_move']}"
            one_ply_less = SEARCH.replace("6", "5")
            [reply] = taikai.json("compare", "--game", "othello", "--moves", moves, "--ai", one_ply_less)["rows"]
            assert quick["cost"]["loss"] == exact["value"] + reply["value"] > 0
        else:
            assert quick["cost"]["loss"] == 0
    cost = found["totals"][1]["cost"]
    assert cost["positions"] == 12 and 0 < cost["other_move"] < 1
    assert cost["loss"] == pytest.approx(sum(row["cost"]["loss"] for row in quick_rows) / 12)
    assert found["warnings"] == []


def test_people_see_costs_only_where_there_are_shortcuts(taikai):
    assert "Cost of shortcuts" not in taikai(*MIDGAMES, "--ai", "pvs", "--totals").stdout
    for ai in ["pvs:depth=5,reductions=true", "champion:depth=5"]:
        assert "Value lost" in taikai(*MIDGAMES, "--ai", ai, "--totals").stdout
    assert "Value lost" in taikai("compare", "--game", "gomoku", "--moves", "h8", "--ai", "pvs:moves=near").stdout


def test_an_exact_search_that_is_out_of_reach_is_given_up(taikai):
    found = taikai.json("compare", "--game", "othello", "--ai", "champion:depth=18,probcut_margin=0.1")
    assert found["rows"][0]["cost"] is None
    assert "is unknown in 1 position" in found["warnings"][0]
