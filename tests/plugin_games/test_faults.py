"""A game that fails stops the run under its own name. A player that fails in a plugin's game still only loses."""

import pytest
from heaps import install_heaps

DEEDS = {"crash": "segmentation fault", "exception": "no such heap", "overflow": "crashed",
         "stuck": "no legal move", "side": "side 2", "score": "`max_score` is 1", "endless": "did not end within",
         "fickle": "moves"}


def cup(taikai, defect, players, **more):
    return {"game": f"{install_heaps(taikai)}:defect={defect}", "players": players, "games": 4, "openings": "none",
            "plugin_paths": ["mine"], **more}


def failure(taikai, config):
    said = taikai("run", taikai.write("cup.yaml", config), "--out", "out", status=1).stderr
    assert "the game 'heaps:defect=" in said
    return said


def assert_nobody_is_blamed(taikai):
    summary = taikai.json("report", "out")
    assert (summary["forfeited"], summary["execution"]["incidents"]) == (0, [])
    return summary


@pytest.mark.parametrize("isolate", [False, True])
@pytest.mark.parametrize("defect", DEEDS)
def test_a_failure_in_the_referee_names_the_game(taikai, defect, isolate):
    players = [{"name": name, "ai": "first", "isolate": isolate} for name in "ab"]
    assert DEEDS[defect] in failure(taikai, cup(taikai, defect, players))
    assert_nobody_is_blamed(taikai)


@pytest.mark.parametrize("defect", ["crash", "exception", "overflow", "hang", "stuck", "side", "score"])
def test_a_failure_that_only_a_players_search_meets_is_still_the_games(taikai, defect):
    # In the worker, a search calls the rules directly, so nonsense that does no harm there goes unseen.
    meddler = {"ai": "meddler", "isolate": defect in ("side", "score")}
    said = failure(taikai, cup(taikai, defect, [meddler, "random"], limits={"timeout": "1s"}))
    assert DEEDS.get(defect, "hung in play") in said and "asked by 'meddler'" in said
    assert_nobody_is_blamed(taikai)


def test_an_evaluation_of_nan_is_the_games_failure(taikai):
    config = cup(taikai, "nan,after=1", ["alphabeta:depth=1", "random"])
    assert "NaN" in failure(taikai, config)
    assert_nobody_is_blamed(taikai)


@pytest.mark.parametrize("defect", ["crash", "exception", "stuck", "side", "endless"])
def test_a_game_that_fails_at_once_is_refused_before_anything_is_stored(taikai, defect):
    said = failure(taikai, cup(taikai, f"{defect},after=0", ["random", "first"]))
    assert "taikai check" in said
    assert not (taikai.folder / "out").exists()


def test_the_games_stored_before_a_failure_are_kept(taikai):
    config = cup(taikai, "crash", ["random", "first"])
    taikai.run(config)
    before = taikai.games()
    failure(taikai, {**config, "players": ["random", "first", "first"]})
    assert [game for game in taikai.games() if "#" not in game["first"] + game["second"]] == before
    assert taikai.run(config)["execution"]["games_played"] == 0


@pytest.mark.parametrize("how, reason, words", [
    ("illegal_call", "crash", "move number 900000, which was illegal"), ("crash", "crash", "segmentation fault"),
    ("hang", "timeout", "gave no answer"), ("illegal_move", "illegal", "played move number 77")])
def test_a_player_that_fails_by_itself_forfeits(taikai, how, reason, words):
    summary = taikai.run(cup(taikai, "none", [f"meddler:how={how}", "random"], games=1, limits={"timeout": "1s"}))
    [forfeit] = summary["forfeits"]
    assert (forfeit["player"], forfeit["reason"]) == (f"meddler:how={how}", reason)
    assert words in forfeit["message"]


def test_analysis_blames_the_game_too(taikai):
    game = f"{install_heaps(taikai)}:defect=crash"
    said = taikai("compare", "--game", game, "--ai", "mine/libheaps.so", status=1).stderr
    assert "the game 'heaps:defect=crash' crashed in play" in said
    moves = "a8 a7 a6 a5 a4 a3 a2 a1 a0 b8 b7 b6"
    said = taikai("perft", "--game", game, "--moves", moves, "--depth", "2", status=1).stderr
    assert "the game 'heaps:defect=crash' crashed in play" in said
