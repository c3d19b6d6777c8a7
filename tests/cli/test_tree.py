from xml.etree import ElementTree

import pytest

LATE = ["--game", "tictactoe", "--moves", "b2 a1 c3 a3"]
EARLY = ["--game", "othello", "--moves", "f5 d6 c3 d3"]


def searched(nodes):
    return [node for node in nodes if not node["pruned"]]


def test_a_drawn_search_has_the_nodes_and_cutoffs_that_compare_counts(taikai):
    nodes = taikai.json("tree", *LATE, "--depth", "end", "--ai", "alphabeta")["nodes"]
    [row] = taikai.json("compare", *LATE, "--ai", "alphabeta")["rows"]
    assert (len(nodes), len(searched(nodes))) == (row["pruning"]["full_tree"], row["nodes"])
    assert sum(node["cutoff"] for node in nodes) == row["cutoffs"]
    assert [node["move"] for node in nodes if node["chosen"]] == [row["best_move"]]


@pytest.mark.parametrize("ai", ["alphabeta", "pvs", "mtdf:table=true", "alphabeta:order=eval,deepening=true"])
def test_values_and_bounds_hold_for_the_first_player(taikai, ai):
    truth = {node["board"]: node["value"] for node in taikai.json("tree", *LATE, "--depth", 5)["nodes"]}
    nodes = searched(taikai.json("tree", *LATE, "--depth", 5, "--ai", ai)["nodes"])
    assert nodes[0]["bound"] == "exact" and len({node["bound"] for node in nodes}) == 3
    for node in nodes:
        excess = truth[node["board"]] - node["value"]
        assert {"exact": excess == 0, "at_least": excess >= 0, "at_most": excess <= 0}[node["bound"]]


@pytest.mark.parametrize("switch, mark", [("reductions", "reduced"), ("probcut", "probe")])
def test_a_board_that_got_only_a_shallower_search_is_marked(taikai, switch, mark):
    command = ["tree", *EARLY, "--depth", 3, "--ai", f"alphabeta:depth=6,{switch}=true"]
    nodes = taikai.json(*command)["nodes"]
    assert {node["shortcut"] for node in nodes} == {None, mark}
    assert all(node["ply"] > 1 and not node["pruned"] for node in nodes if node["shortcut"])
    assert taikai(*command).stdout.count(f">{mark}<") == sum(node["shortcut"] == mark for node in nodes)


def test_a_shallower_search_leaves_no_value_behind_once_the_full_one_has_run(taikai):
    def drawn(ai):
        return taikai.json("tree", *EARLY, "--depth", 3, "--ai", ai)["nodes"]

    # With so wide a margin no probe cuts, and the full searches are those of plain alpha-beta.
    assert drawn("alphabeta:depth=5,probcut=true,probcut_margin=100") == drawn("alphabeta:depth=5")


@pytest.mark.parametrize("game, boards", [("tictactoe", 82), ("othello", 17), ("connect4", 57)])
def test_svg_and_dot_hold_every_board_and_names_stay_text(taikai, game, boards):
    name = '<script>"&\\'
    config = taikai.write("c.yaml", {"game": game, "players": [{"name": name, "ai": "alphabeta"}, "random"]})
    command = ["tree", "--config", config, "--ai", name, "--depth", 2]
    svg = ElementTree.fromstring(taikai(*command).stdout)
    assert sum(group.get("class", "").startswith("node") for group in svg) == boards
    assert svg[0].text.endswith(name)
    dot = taikai(*command, "--format", "dot").stdout
    assert dot.count(" -> ") == boards - 1 and "rankdir=LR" in dot and r'<script>\"&amp;\\' in dot


def test_an_ai_without_a_trace_shows_its_move_and_scores(taikai):
    command = ["tree", "--game", "tictactoe", "--depth", 1, "--ai", "center-safe"]
    nodes = taikai.json(*command)["nodes"]
    assert [(node["move"], node["value"]) for node in nodes if node["chosen"]] == [("b2", 2)]
    assert "gives no trace" in taikai(*command).stderr


def test_too_large_a_tree_and_a_crash_get_clear_messages(taikai):
    assert "use --depth 4" in taikai("tree", "--game", "tictactoe", "--depth", 9, status=2).stderr
    done = taikai("tree", "--game", "tictactoe", "--ai", "faulty:how=abort", "--plugin-path", taikai.faulty, status=1)
    assert 'faulty:how=abort crashed in position "--------- O"' in done.stderr and done.stdout == ""
