"""`taikai check` passes sound games, and finds each kind of flaw and no other."""

import csv
import io
import re

import pytest
from heaps import install_heaps

from conftest import BUILD

FLAWED = BUILD / "lib/flawed/libflawed.so"
FLAWS = {
    "no_width": ("interface", "`width` is 0"),
    "pointer": ("copies", "holds a pointer at byte 56"),
    "unset": ("copies", "made twice, the first position differs at byte 64"),
    "global": ("copies", "changed the cell a1 in the original"),
    "counter": ("copies", "played on two copies"),
    "shuffled": ("moves", "asked twice"),
    "twice": ("moves", "twice"),
    "lenient": ("moves", "but does not list it"),
    "strict": ("moves", "calls it illegal"),
    "long": ("ends", "its `max_plies` is 6"),
    "cycle": ("ends", "same as 2 plies before"),
    "wide": ("limits", "lists 7 moves, though its `max_moves` is 6"),
    "score": ("limits", "its `max_score` is 1"),
    "again": ("limits", "`alternates`"),
    "empties": ("limits", "fills 1 cells and empties 3"),
    "plies_left": ("limits", "plies_left() is 2, but a game went on for 3"),
    "crash": ("crashes", "crashed in play: segmentation fault"),
    "throw": ("crashes", "no such cell"),
    "hang": ("crashes", "it hung for 2"),
    "same_names": ("names", "two legal moves are called 'm'"),
    "blank_name": ("names", "calls a move 'm "),
    "side_lost": ("boards", "reads back with a change in the side to move"),
    "hash": ("hashes", "the same hash() as"),
    "repetition": ("hashes", "`repetitions` has not ended the game"),
    "mirror": ("mirrors", "under symmetry 1"),
    "playout": ("shortcuts", "its playouts average"),
    "evaluation": ("shortcuts", "evaluate() is 5000000"),
    "likely": ("shortcuts", "illegal likely move"),
}


def results(game, result):
    return {name: found for name, found in game["checks"].items() if found["result"] == result}


def test_each_flaw_fails_its_own_check_and_gets_advice(taikai):
    checked = taikai.json("check", FLAWED, "--timeout", "2s", status=1)
    sound, refused, *flawed = [game for game in checked["games"] if "view=" not in game["name"]]
    assert (sound["name"], len(results(sound, "pass"))) == ("middle", 11)
    assert refused["passed"] and "that is no game" in refused["checks"]["interface"]["detail"]
    assert [game["name"] for game in flawed] == [f"middle:flaw={flaw}" for flaw in FLAWS]
    for game, (check, words) in zip(flawed, FLAWS.values()):
        failed = results(game, "fail")
        assert list(failed) == [check] and words in failed[check]["detail"] and failed[check]["advice"], game
    assert not checked["passed"] and checked["players"] == []


def test_a_failure_comes_with_the_moves_that_lead_to_it(taikai):
    game = f"{FLAWED}:flaw=crash"
    detail = taikai.json("check", game, status=1)["games"][0]["checks"]["crashes"]["detail"]
    assert re.search(r"\(after( m\d){4}\)$", detail)
    assert "middle:flaw=crash fails 'crashes': the game" in taikai("check", game, status=1).stdout


@pytest.mark.parametrize("view, words", [
    ("mover", None), ("none", "evaluate() is missing"), ("first", "runs against the results for the second player"),
    ("opponent", "runs against the results for both players")])
def test_a_suspicious_evaluation_gets_a_remark(taikai, view, words):
    said = taikai("check", f"{FLAWED}:view={view}").stdout
    assert words in said if words else "evaluate()" not in said
    assert re.search(r"whoever made the last move won \d+ and lost \d+", said)


def test_settings_that_the_user_chose_must_not_be_refused(taikai):
    [row] = csv.DictReader(io.StringIO(taikai("check", f"{FLAWED}:flaw=refuses", "--format", "csv", status=1).stdout))
    assert row["interface"] == "fail" and "that is no game" in row["failures"]


@pytest.mark.parametrize("flaw, check", [("crash", "crashes"), ("mirror", "mirrors")])
def test_a_configs_game_is_checked_first_and_no_player_pays_for_it(taikai, flaw, check):
    config = taikai.write("cup.yaml", {"game": f"{FLAWED}:flaw={flaw}", "players": ["random", "first"]})
    checked = taikai.json("check", config, status=1)
    assert list(results(checked["games"][0], "fail")) == [check] and checked["players"] == []


def test_an_ai_is_checked_in_a_plugins_game(taikai):
    library = install_heaps(taikai)
    checked = taikai.json("check", "mcts:playouts=20", "--game", library + ":stones=3")
    assert [game["name"] for game in checked["games"]] == checked["players"][0]["games"] == ["heaps:stones=3"]
    said = taikai("check", library + ":how=illegal_move", "--game", "kalah", status=1).stdout
    assert "meddler fails 'legal' in kalah: at the start" in said


@pytest.mark.parametrize("game, variant", [
    ("gomoku", "rule=standard"), ("hex", "size=19"), ("kalah", "pits=1"), ("checkers", ""), ("othello", "size=10"),
    ("connect4", "width=9"), ("tictactoe", "size=9")])
def test_the_bundled_games_pass_at_their_extremes(taikai, game, variant):
    games = taikai.json("check", game)["games"]
    assert f"{game}:{variant}".rstrip(":") in [each["name"] for each in games]
    assert all(set(results(each, "skip")) <= {"mirrors"} for each in games)
