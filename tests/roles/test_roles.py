"""The host goes by the flags and roles that an AI declares, whatever it and its parameters are called."""

import shutil

import pytest

from conftest import BUILD

AUDIT = ["audit", "--game", "connect4", "--ai", "random", "--random", "3", "--plies", "30"]


@pytest.fixture(autouse=True)
def other_names(monkeypatch):
    monkeypatch.setenv("TAIKAI_PLUGIN_PATH", str(BUILD / "lib/other_names"))


@pytest.fixture
def without_solver(taikai):
    """The program, installed with only the baseline AIs."""
    for file in ["bin/taikai", "lib/taikai/ais/librandom.so"]:
        (taikai.folder / file).parent.mkdir(parents=True)
        shutil.copy(BUILD / file, taikai.folder / file)
    taikai.program = taikai.folder / "bin/taikai"
    return taikai


def test_compare_sets_the_parameter_that_has_the_role_of_depth(taikai):
    comparison = taikai.json("compare", "--game", "othello", "--ai", "adder:plies=9", "--depths", "2,3")
    assert [(row["nodes"], row["value"]) for row in comparison["rows"]] == [(2, 0), (3, 0)]
    assert comparison["warnings"] == ["the depths replace the depth that adder:plies=9 was given"]


@pytest.mark.parametrize("ai, plies", [("adder", 2), ("adder:depth=5", 2), ("adder:plies=5", 5)])
def test_so_does_tree_unless_it_was_given(taikai, ai, plies):
    nodes = taikai.json("tree", "--game", "connect4", "--ai", ai, "--depth", "2")["nodes"]
    assert [node["move"] for node in nodes if node["chosen"]] == ["1234567"[plies]]


@pytest.mark.parametrize("one, other, must_agree", [
    ("adder", "adder:haste=1", True),
    ("adder", "adder:table=1", False),
    ("adder", "adder:depth=1", False),
    ("adder", "sibling", True),
    ("adder", "sibling:judge=1", False),
    ("adder:plies=end", "adder:plies=end,judge=1", True),
    ("adder:plies=end", "adder:plies=end,scale=1", False),
])
def test_roles_decide_which_searches_must_agree(taikai, one, other, must_agree):
    warnings = taikai.json("compare", "--game", "othello", "--ai", one, "--ai", other)["warnings"]
    assert any("disagree" in warning for warning in warnings) == must_agree


def test_only_a_solver_is_held_to_the_exact_score_of_a_file(taikai):
    file = taikai.write("stated.txt", "4455 +5\n")
    comparison = taikai.json("compare", "--game", "connect4", "--positions", file, "--ai", "prover", "--ai", "guesser")
    assert [mismatch["ai"] for mismatch in comparison["mismatches"]] == ["prover"]


def test_audit_takes_any_solver_and_lifts_its_limits(without_solver):
    assert without_solver.json(*AUDIT)["optimal"] == 3


def test_audit_prefers_the_bundled_solver(taikai):
    assert taikai.json(*AUDIT)["optimal"] < 3


def test_audit_says_when_no_solver_plays_the_game(without_solver):
    done = without_solver("audit", "--game", "othello", "--ai", "random", "--random", "1", status=2)
    assert "none plays othello" in done.stderr
