import csv
import io
import json
import os
import signal
import sys

import pytest

NODE_COUNTS = {
    "minimax": 549946,
    "minimax:table=true": 16168,
    "minimax:table=true,symmetry=true": 2271,
    "alphabeta": 18297,
    "alphabeta:window=narrow": 16811,
    "alphabeta:scoring=shortest": 20866,
    "alphabeta:order=eval": 1496,
    "alphabeta:table=true,symmetry=true": 1054,
    "alphabeta:table=true,symmetry=true,window=narrow": 832,
    "alphabeta:table=true,symmetry=true,order=eval": 239,
    "pvs": 18016,
    "pvs:table=true,symmetry=true": 966,
    "mtdf": 17125,
    "mtdf:table=true,symmetry=true": 877,
}
TICTACTOE = ["compare", "--game", "tictactoe"]
# White has no move. Black then takes c1 and wins every square.
MUST_PASS = "XO" + "-" * 62 + " O"


def test_the_node_counts_config_reproduces_the_table(taikai):
    rows = taikai.json("compare", taikai.root / "configs/node-counts.yaml")["rows"]
    assert {row["ai"]: row["nodes"] for row in rows} == NODE_COUNTS
    assert all(row["value"] == 0 and row["solved"] and row["pruning"]["full_tree"] == 549946 for row in rows)
    assert rows[0]["baseline"]["nodes"] == pytest.approx(549946 / 18297)


def test_every_format_holds_the_figures_of_alphabeta(taikai):
    command = [*TICTACTOE, "--ai", "alphabeta", "--by-ply"]
    [row] = taikai.json(*command)["rows"]
    assert (row["cutoffs"], row["first_move_cutoffs"], row["skipped_moves"]) == (4237, 3325, 6930)
    assert row["pruning"] == {"visited": 18297, "pruned": 531649, "full_tree": 549946, "exact": True,
                              "ratio": pytest.approx(18297 / 549946)}
    assert row["branching"] == pytest.approx(18297 ** (1 / 9))
    assert row["nodes_by_ply"][:2] == [1, 9] and sum(row["nodes_by_ply"]) == 18297
    [flat] = csv.DictReader(io.StringIO(taikai(*command, "--format", "csv").stdout))
    assert (flat["pruned"], flat["ply_1"], flat["best_move"]) == ("531649", "9", "a1")
    for form in ["table", "markdown"]:
        text = taikai(*command, "--format", form).stdout
        assert all(figure in text for figure in ["18,297", "531,649", "549,946", "3.3%", "78.5%", "Nodes by ply"])
    assert "531649" in taikai(*command, "--format", "HTML").stdout


def test_the_othello_config_gives_one_value_for_each_position_and_depth(taikai):
    result = taikai.json("compare", taikai.root / "configs/othello-depths.yaml")
    assert len(result["rows"]) == 10 * 6 * 4 and result["warnings"] == []
    assert len({(row["position"], row["depth"], row["value"]) for row in result["rows"]}) == 10 * 6
    deepest = {total["ai"]: total for total in result["totals"] if total["depth_limit"] == 6}
    assert deepest["sorted"]["nodes"] == sum(
        row["nodes"] for row in result["rows"] if (row["ai"], row["depth"]) == ("sorted", 6))
    assert deepest["sorted"]["baseline"]["nodes"] < deepest["alphabeta"]["baseline"]["nodes"] == 1


def test_rows_depend_on_neither_threads_nor_isolation(taikai):
    def rows(threads, isolate):
        config = taikai.write("c.yaml", {
            "game": "connect4", "compare": {"random": 6, "plies": 8, "depths": [3, 5]},
            "players": [{"name": "a", "ai": "pvs", "params": {"table": True, "ties": "random"}, "isolate": isolate}]})
        return [{**row, "seconds": 0} for row in taikai.json("compare", config, "--threads", threads)["rows"]]

    assert rows(1, False) == rows(5, False) == rows(2, True)


def test_minimax_visits_the_full_tree_and_a_huge_one_is_marked(taikai):
    [row] = taikai.json("compare", "--game", "othello", "--ai", "minimax:depth=5", "--moves", "f5d6")["rows"]
    assert row["pruning"]["exact"] and row["pruning"]["full_tree"] == row["nodes"]
    command = ["compare", "--game", "connect4", "--ai", "pvs:depth=10,table=true,order=eval"]
    [row] = taikai.json(*command)["rows"]
    assert not row["pruning"]["exact"] and row["pruning"]["full_tree"] == pytest.approx(314_060_245, rel=0.1)
    assert "~3" in taikai(*command).stdout


def test_depths_go_to_scripts_and_other_ais_run_once(taikai):
    taikai.write("bot.py", """import json, sys
depth = json.loads(input())["params"]["depth"]
print('{"ready": true}', flush=True)
for line in sys.stdin:
    move = json.loads(line)["legal"][0]
    print(json.dumps({"move": move, "depth": depth, "nodes": 5, "counters": {"looks": 2}}), flush=True)
""")
    result = taikai.json(*TICTACTOE, "--ai", "./bot.py", "--ai", "mcts", "--depths", "1..2")
    assert [(row["depth"], row["pruning"] and row["pruning"]["full_tree"]) for row in result["rows"]] == [
        (1, 10), (2, 82), (None, None)]
    assert result["rows"][0]["counters"] == {"looks": 2}
    assert result["warnings"] == ["mcts has no depth parameter, so it searches each position once"]


def test_a_gtp_engine_is_named_through_a_config(taikai):
    rhino = {"name": "rhino", "command": ["gtp-rhino", "-l", 1], "protocol": "gtp"}
    config = taikai.write("c.yaml", {"game": "othello", "players": [rhino, "random"]})
    [row] = taikai.json("compare", "--config", config, "--ai", "rhino", "--moves", "f5")["rows"]
    assert row["best_move"] in ["f4", "d6", "f6"] and row["pruning"] is None


def test_passes_keep_the_stated_side_and_finished_games_are_left_out(taikai):
    taikai.write("p.obf", f"{MUST_PASS}; PS:-64;\n{'X' * 64} O\n")
    result = taikai.json("compare", "--game", "othello", "--positions", "p.obf", "--ai", "alphabeta:depth=end")
    [row] = result["rows"]
    assert (row["best_move"], row["value"], row["mismatch"]) == ("pass", -64, False)
    assert result["warnings"] == ["p.obf:2: the game is over, so it is left out"]


def test_mismatches_with_a_file_respect_each_scale(taikai):
    # The first player completes a row with its fourth stone, which scores 18.
    taikai.write("p.txt", "112233 18\n223344 17\n334455 -2\n")
    command = ["compare", "--game", "connect4", "--positions", "p.txt", "--ai", "solver",
               "--ai", "alphabeta:deepening=true", "--nodes", "100000"]
    found = [(entry["position_number"], entry["ai"]) for entry in taikai.json(*command)["mismatches"]]
    assert found == [(2, "solver"), (3, "solver"), (3, "alphabeta:deepening=true")]
    assert "its value is 18, but the file states 17" in taikai(*command).stdout


def test_public_endgames_match_their_stated_answers(taikai, public_data):
    for game, file, count in [("othello", "othello/fforum-1-19.obf", 19), ("connect4", "connect4/Test_L3_R1", 1000)]:
        result = taikai.json("compare", "--game", game, "--positions", public_data / file, "--ai", "solver",
                             "--ai", "pvs:depth=end,table=true,order=eval")
        assert [(total["checked"], total["mismatches"]) for total in result["totals"]] == [(count, 0)] * 2
        assert result["warnings"] == []


@pytest.mark.parametrize("how, kind", [("segfault", "crash"), ("exit", "crash"), ("overflow", "crash"),
                                       ("throw", "error"), ("illegal", "illegal"), ("hang", "timeout")])
def test_a_fault_names_the_ai_and_the_position_and_costs_no_other_row(taikai, how, kind):
    taikai.write("p.txt", "a1\na1 b2 c3\nb2\n")
    name = f"faulty:how={how},from_ply=3"
    limit = {"timeout": "1s" if how == "hang" else "60s"}
    config = taikai.write("c.yaml", {"game": "tictactoe", "plugin_paths": [taikai.faulty],
                                     "players": [{"ai": name, "name": "bad", "limits": limit}, "alphabeta"]})
    done = taikai("compare", config, "--positions", "p.txt", "--threads", 3, "--format", "json", status=1)
    result = json.loads(done.stdout)
    assert [(f["ai"], f["position"], f["kind"]) for f in result["failures"]] == [("bad", "O---X---O X", kind)]
    assert [row["position_number"] for row in result["rows"] if row["ai"] == "alphabeta"] == [1, 2, 3]
    assert not result["complete"] and "error: bad " in done.stderr and "O---X---O X" in done.stderr


def test_a_total_that_lacks_positions_is_marked_in_every_format(taikai):
    taikai.write("p.txt", "a1\na1 b2 c3\nb2\n")
    config = taikai.write("c.yaml", {"game": "tictactoe", "plugin_paths": [taikai.faulty],
                                     "players": [{"ai": "faulty:how=throw,from_ply=3", "name": "bad"}, "alphabeta"]})

    def printed(form):
        return taikai("compare", config, "--positions", "p.txt", "--totals", "--format", form, status=1).stdout

    assert [total["partial"] for total in json.loads(printed("json"))["totals"]] == [True, False]
    assert [row["partial"] for row in csv.DictReader(io.StringIO(printed("csv")))] == ["true", "false"]
    for form in ["table", "markdown"]:
        marked = [line for line in printed(form).splitlines() if "2 of 3" in line]
        assert len(marked) == 2 and all("bad" in line and "partial" in line for line in marked)


def test_only_searches_of_one_depth_compete_to_be_the_smallest(taikai):
    ais = ["minimax:depth=2", "alphabeta:depth=2", "alphabeta:depth=1", "minimax:depth=3", "alphabeta:depth=3", "mcts"]
    totals = taikai.json(*TICTACTOE, *(f"--ai={ai}" for ai in ais))["totals"]
    assert [total["ai"] for total in totals if total["smallest"]] == ["alphabeta:depth=2", "alphabeta:depth=3"]


def test_an_ai_that_always_fails_is_given_up(taikai):
    script = [sys.executable, taikai.root / "tests/faulty/engine.py", "raise"]
    config = taikai.write("c.yaml", {"game": "othello", "players": [{"name": "bad", "command": script}, "greedy"]})
    done = taikai("compare", config, "--random", 200, "--threads", 1, "--format", "json", status=1)
    result = json.loads(done.stdout)
    assert (len(result["rows"]), len(result["failures"])) == (200, 3)
    assert "ZeroDivisionError" in done.stderr and "bad was asked no more" in done.stderr


def test_ctrl_c_at_a_terminal_is_nobodys_crash(taikai):
    with taikai.start("compare", "--game", "othello", "--ai", "minimax", "--depths", "end", "--format", "json",
                      start_new_session=True) as process:
        assert any("minimax is at" in line for line in process.stderr)
        os.killpg(process.pid, signal.SIGINT)
        assert json.loads(process.communicate(timeout=60)[0])["failures"] == []
    assert process.returncode == 130


def test_an_endless_search_shows_progress_and_stops_at_ctrl_c(taikai):
    with taikai.start("compare", "--game", "othello", "--ai", "minimax", "--depths", "1,end", "--threads", 1,
                      "--format", "json") as process:
        try:
            assert any("1 of 2 searches; minimax is at" in line for line in process.stderr)
            process.send_signal(signal.SIGINT)
            result = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
    assert process.returncode == 130
    assert [row["nodes"] for row in result["rows"]] == [5] and not result["complete"]


@pytest.mark.parametrize("flags, message", [
    (["--depths", "3..1"], "--depths: the range '3..1' runs backwards"),
    (["--depths", "0"], "--depths"),
    (["--moves", "a1 a1"], "--moves: move 2: a1 is illegal"),
    (["--moves", "a1 a2 b1 b2 c1"], "--moves: the game is over"),
    (["--moves", "a1", "--random", "3"], "only one of"),
    (["--random", "3", "--plies", "9"], "--plies"),
    (["--baseline", "alphabet"], "did you mean 'alphabeta'"),
    (["--format", "htm"], "did you mean 'html'"),
])
def test_bad_options_name_their_place(taikai, flags, message):
    assert message in taikai(*TICTACTOE, "--ai", "alphabeta", *flags, status=2).stderr


def test_a_depth_past_the_end_of_the_game_does_not_lower_the_branching_factor(taikai):
    rows = taikai.json("compare", "--game", "tictactoe", "--ai", "alphabeta", "--depths", "9..12")["rows"]
    assert [round(row["branching"] ** 9) for row in rows] == [18297] * 4
