"""The routes on games from plugins."""

import json
import shutil
from xml.etree import ElementTree

import pytest
from lab_client import CHILD, DONE, ENTER, REPETITION, frames_of, header_of, serving

SHUFFLE = {"game": "checkers", "board": "B:WK32:BK1"}
THERE_AND_BACK = "1-5 32-28 5-1 28-32 "


@pytest.fixture
def heaps(taikai):
    return taikai.build / "lib/heaps/libheaps_1.so"


@pytest.fixture
def raid(taikai):
    return taikai.build / "lib/raid/libraid.so"


@pytest.fixture
def lab(taikai, heaps, raid):
    with serving(taikai, "--game", heaps, "--plugin-path", raid.parent, "--search-time", "60s") as running:
        yield running


def test_it_offers_every_game_with_its_parameters(lab):
    setup = json.loads(lab.send("GET", "/api/setup").data)
    offers = {offer["name"]: [param["name"] for param in offer["params"]] for offer in setup["offers"]}
    assert set(offers) == {"tictactoe", "othello", "connect4", "gomoku", "hex", "kalah", "checkers", "heaps", "raid"}
    assert (setup["first_game"], offers["kalah"], offers["othello"]) == ("heaps", ["pits", "seeds"], ["size"])
    assert lab.post("game", game="mancala:seeds=4,pits=3")["name"] == "kalah:pits=3"
    assert lab.post("game", game="reversi:size=8")["name"] == "othello"
    assert len(lab.post("game", game="connect4:width=9,height=4")["look"]["cells"]) == 36


@pytest.mark.parametrize("game, cause", [
    ("hex:size=99", "2 to 19"), ("hex:sise=3", "no parameter 'sise'"), ("hex:3", "expected key=value"),
    ("othello:size=5", "size"), ("", "no game ''")])
def test_a_wrong_game_is_explained(lab, game, cause):
    assert cause in lab.post("game", 400, game=game)["error"]


def test_a_request_loads_no_path(taikai, raid):
    shutil.copy(raid, taikai.folder)
    with serving(taikai) as lab:
        for game in raid, "libraid.so", "./libraid.so", f"{raid}:game=raid", "raid":
            assert "the lab has no game" in lab.post("line", 400, game=str(game))["error"]
        assert "no parameter 'game'" in lab.post("line", 400, game=f"hex:game={raid}")["error"]


def test_a_line_tells_of_extra_turns_and_counts(lab):
    line = lab.post("line", game="kalah", moves="3 6")
    assert (line["sides"], line["paths"]) == ("001", [[2], [5]])
    assert (line["changes"][0], line["contents"][0]) == ([6, 2, 3, 4, 5], "o-o5o5o5")
    assert len(line["legal"]) == 3
    assert lab.post("line", game="kalah", moves="3 6", legal_from=1)["legal"] == line["legal"][1:]
    assert lab.post("line", game="kalah", moves="3 6", legal_from=9)["legal"] == line["legal"][2:]


def test_a_repetition_ends_a_line_and_a_branch(lab):
    line = lab.post("line", **SHUFFLE, moves=2 * THERE_AND_BACK)
    assert (line["result"], line["repeats"], line["legal"][-1]) == ("draw", True, [])
    children = lab.post("node", **SHUFFLE, moves=THERE_AND_BACK + "1-5 32-28 5-1")["children"]
    assert {child["move"]: child["result"] for child in children} == {"28-32": "draw", "28-24": None}


def test_a_trace_marks_a_repetition(lab):
    data = lab.post("trace", **SHUFFLE, ai="minimax", params={"depth": "5"})
    repeats = [frame for frame in frames_of(data) if frame.phase == DONE and frame.flags & REPETITION]
    assert [frame.value for frame in repeats] == [0] * 4


def test_perfect_play_and_a_trace_agree_across_extra_turns(lab):
    question = {"game": "kalah:pits=3,seeds=2", "moves": "1"}
    node = lab.post("node", **question)
    assert {child["side"] for child in node["children"]} == {0, 1}
    data = lab.post("trace", **question, ai="minimax", params={"depth": "end"})
    names, frames = header_of(data)[0]["move_names"], frames_of(data)
    depth, values = 0, {}
    for before, frame in zip(frames, frames[1:]):
        depth += (frame.phase == ENTER) - (frame.phase == DONE)
        if frame.phase == CHILD:
            assert frame.value == before.value
        if frame.phase == CHILD and depth == 1:
            values[names[frame.move]] = "first" if frame.value > 0 else "second" if frame.value < 0 else "draw"
    assert values == {child["move"]: child["truth"] for child in node["children"]}


@pytest.mark.parametrize("defect, cause", [
    ("crash", "crashed in play"), ("exception", "no such heap"), ("overflow", "crashed"), ("side", "side 2"),
    ("hang", "hung: its rules did not answer")])
def test_a_failing_game_is_named_and_the_lab_goes_on(taikai, heaps, defect, cause):
    game = f"heaps:defect={defect}"
    with serving(taikai, "--game", heaps, "--search-time", "1s" if defect == "hang" else "60s") as lab:
        error = lab.post("line", game=game, moves="a8 a7 a6 a5 a4 a3 a2 a1 a0 b8 b7 b6 b5")["error"]
        assert error.startswith(f"the game '{game}' ") and cause in error
        assert lab.post("line", game="kalah", moves="1")["moves"] == ["1"]


def test_a_game_that_fails_in_its_trial_or_in_a_search_is_named(lab):
    assert "the game 'heaps:defect=crash,after=0'" in lab.post("game", game="heaps:defect=crash,after=0")["error"]
    error = lab.post("move", game="heaps:defect=crash", ai="alphabeta", params={"depth": "14"})["error"]
    assert error.startswith("the game 'heaps:defect=crash' crashed")


def test_a_crash_in_a_pruned_branch_does_not_end_the_lab(lab):
    question = {"game": "heaps:defect=crash", "moves": "a8 a7 a6 a5 a4 a3 a2 a1 a0 b8", "ai": "alphabeta",
                "params": {"depth": "4", "order": "random"}}
    seed = next(seed for seed in range(20) if "move" in lab.post("move", **question, seed=seed))
    assert lab.post("trace", **question, seed=seed)["error"].startswith("the game 'heaps:defect=crash' crashed in play")
    question["params"]["depth"] = "2"
    assert frames_of(lab.post("trace", **question))[-1].phase == DONE
    assert "does not report the steps" in lab.post("trace", game="raid", ai="montecarlo")["error"]


def test_stored_games_need_their_library_and_standings_do_not(taikai, raid):
    library = shutil.copy(raid, taikai.folder / "mine.so")
    taikai.run({"game": library, "players": ["random", "first"], "games": 60})
    with serving(taikai, "out") as lab:
        games = lab.post("games")["games"]
        droppers = {(move, side) for game in games for move, side in zip(game["moves"], game["sides"]) if "*" in move}
        assert any((move, "1") in droppers for move, side in droppers if side == "0")
    library.unlink()
    with serving(taikai, "out") as lab:
        report = lab.post("report")
        assert (report["game"]["absent"], report["summary"]["games"], lab.post("games")["games"]) == (True, 60, [])
    with serving(taikai, "out", "--plugin-path", raid.parent) as lab:
        assert lab.post("games")["games"] == games


def test_a_games_names_stay_text_in_a_drawn_tree(taikai, raid):
    drawing = ElementTree.fromstring(taikai("tree", "--game", raid, "--depth", 1).stdout)
    assert {"<b>Raid</b>", "X <b>resign</b>", "<b"} <= set(drawing.itertext())
    assert r"\"Down\" &amp;amp;" in taikai("tree", "--game", raid, "--depth", 1, "--format", "dot").stdout
