"""AIs that were begun with the release play the same games today, whether or not they are rebuilt."""

import json

import pytest

from conftest import BUILD, Taikai
from documents import differences
from release import ANALYSES, FROZEN, GAMES, PLUGINS, build_plugins, copy_starters

PLAYED = FROZEN / "played"


@pytest.fixture(scope="module", params=[FROZEN / "prefix", BUILD], ids=["released-sdk", "todays-sdk"])
def built(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("starters")
    copy_starters(FROZEN / "starters", folder)
    build_plugins(folder, request.param)
    for name in PLUGINS:
        # CMake would quietly fall back on a Taikai that is installed on the machine.
        assert f"{request.param}/include" in (folder / name / "build/compile_commands.json").read_text()
    return Taikai(folder)


def assert_plays_as_released(taikai, config, released, game):
    out = f"{config}-{game}"
    summary = taikai.json("run", f"{config}.yaml", "--game", game, "--out", out)
    assert taikai.export(out) == (PLAYED / f"{released}-{game}.jsonl").read_text()
    assert list(differences(json.loads((PLAYED / f"{released}-{game}.json").read_bytes()), summary)) == []
    assert summary["execution"]["incidents"] == []


@pytest.mark.parametrize("game", GAMES)
def test_plugins_play_the_same_moves_with_the_same_counts(built, game):
    assert_plays_as_released(built, "plugins", "plugins", game)


@pytest.mark.parametrize("game", GAMES)
def test_so_they_do_in_processes_of_their_own(built, game):
    config = (built.folder / "plugins.yaml").read_text()
    assert config.count(" plugin:") == len(PLUGINS)
    built.write("isolated.yaml", "name: plugins\n" + config.replace(" plugin:", " isolate: true, plugin:"))
    assert_plays_as_released(built, "isolated", "plugins", game)


@pytest.mark.parametrize("ability", ANALYSES)
def test_plugins_keep_their_abilities(built, ability):
    released = json.loads((PLAYED / f"{ability}.json").read_bytes())
    assert list(differences(released, built.json(*ANALYSES[ability].split()))) == []


@pytest.mark.parametrize("name", ["c-search", "cpp-search", "cpp-eval"])
def test_a_parameter_called_depth_is_still_the_depth(built, name):
    ai = f"{name}/build/lib{name}.so"
    rows = built.json("compare", "--game", "othello", "--ai", ai, "--depths", "1,2")["rows"]
    assert [row["depth"] for row in rows] == [1, 2]
    tree = ["tree", "--game", "othello", "--moves", "f5 d6", "--depth", "1", "--ai"]
    assert built.json(*tree, ai)["nodes"] == built.json(*tree, ai + ":depth=1")["nodes"]


def enter(taikai, name, game, status):
    return taikai("run", "--game", game, "--ai", f"{name}/build/lib{name}.so", "--ai", "random", "--games", "40",
                  "--out", f"{name}-new", "--format", "json", status=status)


@pytest.mark.parametrize("game", ["kalah", "checkers", "gomoku"])
def test_a_c_plugin_is_not_offered_a_game_that_it_would_misplay(built, game):
    assert f"c-search cannot play {game}" in enter(built, "c-search", game, 2).stderr


def test_a_c_plugin_plays_a_new_game_that_is_like_the_old_ones(built):
    summary = json.loads(enter(built, "c-search", "connect4:width=6,height=5", 0).stdout)
    assert summary["forfeited"] == 0
    assert "c-search" in summary["players"][0]["name"] and summary["players"][0]["score"] > 0.8


@pytest.mark.parametrize("name", ["cpp-rule", "cpp-eval", "cpp-search"])
def test_a_cpp_plugin_keeps_to_the_positions_that_it_knows(built, name):
    assert f"{name} cannot play othello:size=6" in enter(built, name, "othello:size=6", 2).stderr


def test_searches_that_would_never_end_stop_when_time_is_up(built):
    players = [f"{name}/build/lib{name}.so:depth=40" for name in ["c-search", "cpp-search", "cpp-eval"]]
    built.write("timed.yaml", {"game": "connect4", "games": 1, "openings": "none", "players": players,
                               "limits": {"move_time": "5ms", "margin": "10s"}})
    summary = built.json("run", "timed.yaml")
    assert (summary["games"], summary["forfeited"]) == (3, 0)


@pytest.mark.parametrize("game", GAMES)
def test_scripts_beside_the_released_module_play_the_same_moves_with_the_same_counts(taikai, game):
    copy_starters(FROZEN / "starters", taikai.folder)
    assert_plays_as_released(taikai, "scripts", "scripts", game)
