"""compare, exact, audit, tree, replay, perft and play, in games that come as plugins."""

import json

import pytest
from heaps import install_heaps
from plain_kalah import Kalah

SMALL_KALAH = "kalah:pits=3,seeds=2"
# Two kings against one, and then a position for the second time. One more round draws.
KINGS = "B:WK32:BK1,K2"
ROUND = ["1-5", "32-28", "5-1", "28-32"]
NEAR_DRAW = ["--game", "checkers", "--board", KINGS, "--moves", " ".join((2 * ROUND)[:-1])]


def replay(taikai, first, second, *options):
    return taikai.json("replay", "out", "--first", first, "--second", second, "--index", 0, *options)


def assert_judged_as_plain_kalah_does(mistakes, pits, seeds):
    assert mistakes
    for mistake in mistakes:
        position = Kalah.after(pits, seeds, mistake["position"])
        assert (mistake["value"], mistake["best_moves"]) == (position.value(), position.best_moves())
        wrong = {move: value for move, value in position.move_values().items() if value < position.value()}
        assert {move["move"]: move["value"] for move in mistake["wrong_moves"]} == wrong


@pytest.mark.parametrize("game, value", [("othello:size=4", -10), ("kalah:pits=3,seeds=3", 2), ("hex:size=3", 1),
                                         ("connect4:width=4,height=4", 0)])
def test_the_value_of_a_small_game(taikai, game, value):
    assert taikai.json("tree", "--game", game, "--depth", 1)["nodes"][0]["value"] == value
    [row] = taikai.json("compare", "--game", game, "--ai", "alphabeta:depth=end,table=true")["rows"]
    assert (row["value"], row["solved"]) == (value, True)


@pytest.mark.parametrize("game, count", [("kalah", 942), ("checkers", 1469), ("othello:size=6", 244)])
def test_minimax_visits_the_full_tree_that_perft_counts(taikai, game, count):
    counts = [taikai.json("perft", "--game", game, "--depth", depth)["count"] for depth in range(5)]
    result = taikai.json("compare", "--game", game, "--ai", "minimax", "--ai", "pvs", "--depths", 4)
    minimax, pvs = result["rows"]
    assert counts[-1] == count
    assert minimax["nodes"] == pvs["pruning"]["full_tree"] == sum(counts)
    assert minimax["value"] == pvs["value"] and result["warnings"] == []


@pytest.mark.parametrize("game", ["gomoku", "hex", "kalah", "checkers", "heaps"])
def test_a_tree_and_a_comparison_show_the_same_search(taikai, game):
    options = ["--game", install_heaps(taikai) if game == "heaps" else game, "--ai", "alphabeta:depth=1"]
    [row] = taikai.json("compare", *options)["rows"]
    root, *children = taikai.json("tree", *options, "--depth", 1)["nodes"]
    assert [child["move"] for child in children if child["chosen"]] == [row["best_move"]]
    assert root["value"] == row["value"] == max(child["value"] for child in children)


def test_a_trees_values_hold_across_extra_turns(taikai):
    for search in [[], ["--ai", "minimax:depth=end"]]:
        nodes = taikai.json("tree", "--game", SMALL_KALAH, "--depth", 4, *search)["nodes"]
        positions = {0: Kalah.after(3, 2)}
        for index, node in enumerate(nodes):
            assert node["value"] == positions[index].value_for(0)
            positions.update({child: positions[index].play(nodes[child]["move"]) for child in node["children"]})
        assert {node["side"] for node in nodes if node["ply"] == 1} == {"S", "N"}


def test_exact_chances_hold_across_extra_turns(taikai):
    [pairing] = taikai.json("exact", "--game", SMALL_KALAH, "--ai", "random")["pairings"]
    assert pairing["first_wins"] == pytest.approx(Kalah.after(3, 2).random_wins(), abs=1e-12)


@pytest.mark.parametrize("game, why", [("hex", "more than 500,000 positions"), ("checkers", "end by repetition")])
def test_exact_says_why_it_cannot_list_a_game(taikai, game, why):
    said = taikai("exact", "--game", game, "--ai", "random", status=2).stderr
    assert game in said and why in said


def test_an_audit_of_a_whole_game(taikai):
    audit = taikai.json("audit", "--game", SMALL_KALAH, "--ai", "random")
    assert_judged_as_plain_kalah_does(audit["mistakes"], 3, 2)
    assert audit["optimal"] == audit["trivial_positions"] == audit["positions"] - len(audit["mistakes"])
    perfect = taikai.json("audit", "--game", "hex:size=3", "--ai", "alphabeta:depth=end")
    assert (perfect["mistakes"], perfect["never_loses_first"], perfect["never_loses_second"]) == ([], True, False)


def test_an_audit_of_a_users_game(taikai):
    audit = taikai.json("audit", "--game", install_heaps(taikai) + ":stones=5", "--ai", "random", "--board", "s5s2-- X")
    # Up to three may be taken, so a move wins if it leaves the heaps equal modulo four.
    assert audit["mistakes"][0]["best_moves"] == ["a2", "b1"]


def test_an_audit_of_a_large_game_counts_only_what_it_proves(taikai):
    options = ["audit", "--game", "kalah:pits=5,seeds=3", "--ai", "random", "--random", 12]
    audit = taikai.json(*options, "--plies", 26, "--solve-nodes", 2000)
    assert_judged_as_plain_kalah_does(audit["mistakes"], 5, 3)
    assert 0 < audit["unproven_positions"] == 12 - audit["positions"]
    assert "--solve-nodes" in taikai(*options, "--plies", 4, "--solve-nodes", 100, status=2).stderr


@pytest.mark.parametrize("pits, seeds, opening", [(3, 2, 0), (4, 3, 12)])  # from a table, and by search
def test_a_review_holds_across_extra_turns(taikai, pits, seeds, opening):
    taikai.run({"game": f"kalah:pits={pits},seeds={seeds}", "players": ["first", "alphabeta"], "games": 1,
                "openings": {"random_plies": opening} if opening else "none"})
    plies = replay(taikai, "first", "alphabeta", "--solve-time", "5m")["plies"]
    position = Kalah.after(pits, seeds)
    for ply in plies:
        if not ply["opening"]:
            assert (ply["value_before"], ply["value_after"]) == (position.value(), position.move_values()[ply["move"]])
            assert ply["best_moves"][0] in position.best_moves()
        position = position.play(ply["move"])
    sides = [ply["side"] for ply in plies if not ply["opening"]]
    assert any(side == next_side for side, next_side in zip(sides, sides[1:]))


@pytest.mark.parametrize("game", ["gomoku:size=7", "hex:size=5", "kalah", "checkers", "heaps"])
def test_a_rerun_repeats_the_stored_game(taikai, game):
    taikai.run({"game": install_heaps(taikai) if game == "heaps" else game, "games": 1,
                "players": ["random", "alphabeta:depth=2"]})
    again = replay(taikai, "random", "alphabeta:depth=2", "--rerun", "--solve-time", "0s")
    assert (again["moves"], again["warnings"]) == (taikai.games()[0]["moves"], [])
    assert any(ply["nodes"] for ply in again["plies"])


def test_a_repetition_ends_a_line_and_proves_nothing_else(taikai):
    nodes = taikai.json("tree", *NEAR_DRAW, "--depth", 2)["nodes"]
    assert [(node["move"], node["value"], node["children"]) for node in nodes if node["value"] is not None] == [
        ("28-32", 0, [])]
    assert taikai.json("perft", *NEAR_DRAW, "--depth", 2)["count"] == sum(node["ply"] == 2 for node in nodes) == 4
    [row] = taikai.json("compare", *NEAR_DRAW, "--ai", "alphabeta:depth=6")["rows"]
    assert (row["best_move"], row["value"], row["solved"]) == ("28-32", 0, False)
    assert "could not solve" in taikai("audit", *NEAR_DRAW, "--ai", "first", "--solve-nodes", 5000, status=2).stderr


def test_a_replay_of_a_draw_by_repetition(taikai):
    taikai.write("shuffle.py", "import json, sys\nfor line in sys.stdin:\n"
                               f"    move = {ROUND}[len(json.loads(line).get('moves', [])) % 4]\n"
                               "    print(json.dumps({'ready': True, 'move': move}))\n")
    taikai.run({"game": "checkers", "games": 1, "openings": {"file": taikai.write("kings.txt", KINGS).name},
                "players": [{"name": name, "command": ["python3", "shuffle.py"]} for name in "ab"]})
    game = replay(taikai, "a", "b", "--solve-time", "300ms")
    assert (game["moves"], game["result"], game["by_repetition"]) == (2 * ROUND, "draw", True)
    assert game["plies"][-1]["value_after"] == 0
    assert 0 not in [ply["value_before"] for ply in game["plies"][:-1]]  # two kings beat one


def test_play_tells_of_an_extra_turn_and_undoes_one_ply(taikai):
    said = taikai("play", "--game", "kalah", "--ai", "first", input="3\n3\nundo\n1\nquit\n").stdout
    assert "You move again." in said and "'3' is not a legal move" in said and "Took back 3." in said
    assert said.endswith("Moves: 1 1\n")


def test_play_ends_at_a_repetition(taikai):
    said = taikai("play", *NEAR_DRAW, "--seat", "second", "--ai", "first", input="28-32\n").stdout
    assert "It is a draw by repetition." in said


def test_play_keeps_a_wide_board_readable(taikai):
    said = taikai("play", "--game", "gomoku", "--ai", "first", input="a10\nmoves\n").stdout
    assert "*" not in said and "and 221 more" in said and " o15\n" in said
    assert said.endswith("Moves: a10 a1\n")


# The game's trial looks no deeper than 200 plies, so it misses a defect that shows after 210.
def late_defect(taikai, defect, plies=209):
    moves = " ".join(f"a{left}" for left in range(249, 249 - plies, -1))
    return ["--game", f"{install_heaps(taikai)}:stones=250,after=210,defect={defect}", "--moves", moves]


def assert_only_the_game_is_blamed(done, deed):
    [error] = [line for line in done.stderr.splitlines() if line.startswith("error:")]
    assert error.startswith("error: the game 'heaps:") and deed in error


@pytest.mark.parametrize("defect, deed", [("crash", "crashed"), ("side", "side 2")])
@pytest.mark.parametrize("command", ["compare --ai alphabeta", "audit --ai first", "tree --depth 2", "perft --depth 3",
                                     "tree --depth 1 --ai alphabeta:depth=3", "play --seat second --ai first"])
def test_a_command_names_the_game_that_fails(taikai, command, defect, deed):
    done = taikai(*command.split(), *late_defect(taikai, defect), input="a40\n", status=1)
    assert_only_the_game_is_blamed(done, deed)


@pytest.mark.parametrize("defect, deed", [("overflow", "stack overflow"), ("hang", "hung in play"),
                                          ("stuck", "no legal move")])
def test_a_game_that_fails_in_a_scripts_question(taikai, defect, deed):
    taikai.write("ahead.py", "import sys\nfor line in sys.stdin:\n"
                             f"    print({json.dumps({'ready': True, 'after': ['a40', 'a39']})!r})\n")
    done = taikai("compare", *late_defect(taikai, defect), "--ai", "ahead.py", "--timeout", "3s", status=1)
    assert_only_the_game_is_blamed(done, deed)


def test_a_games_failure_stops_the_other_searches(taikai):
    taikai.write("silent.py", "import sys\ninput()\nprint('{\"ready\": true}')\nsys.stdin.read()\n")
    done = taikai("compare", *late_defect(taikai, "crash"), "--ai", "silent.py", "--ai", "alphabeta", "--threads", 2,
                  "--timeout", "60m", status=1)
    assert_only_the_game_is_blamed(done, "crashed in play")


def test_play_stops_a_game_that_outlasts_its_limit(taikai):
    done = taikai("play", *late_defect(taikai, "endless", 210), "--ai", "first", input="a39\n" * 1000, status=1)
    assert_only_the_game_is_blamed(done, "max_plies")
