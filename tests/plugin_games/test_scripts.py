"""Scripts and engines in games that come as plugins: jsonl, the package, the Python starters, `engine` and GTP."""

import json
import shutil

import pytest
from heaps import install_heaps
from plain_kalah import Kalah

KINGS = "B:WK32:BK1,K2"
NEAR_DRAW = "1-5 32-28 5-1 28-32 1-5 32-28 5-1"

# It notes all that it is told, and asks the questions in its arguments before it plays the first legal move.
PROBE = """
import json, sys
questions = [json.loads(text) for text in sys.argv[1:]]
for line in sys.stdin:
    print(line, end="", file=open("told.jsonl", "a"))
    told = json.loads(line)
    if told["type"] == "turn":
        move = told["legal"][0]
    if told["type"] == "hello":
        print(json.dumps({"ready": True}))
    else:
        print(json.dumps({"after": questions.pop(0)} if questions else {"move": move}))
"""


def probe(taikai, game, *options, questions=(), status=0):
    """What the script was told in its last start, and what went to standard error."""
    command = ["python3", taikai.write("probe.py", PROBE), *map(json.dumps, questions)]
    taikai.write("probe.yaml", {"game": game, "players": [{"name": "probe", "command": command}, "random"]})
    done = taikai("compare", "--config", "probe.yaml", "--ai", "probe", *options, status=status)
    told = [json.loads(line) for line in (taikai.folder / "told.jsonl").read_text().splitlines()]
    return told[max(at for at, message in enumerate(told) if message["type"] == "hello"):], done.stderr


def starter(taikai, kind, game="othello"):
    taikai("new", "bot", "--lang", "python", "--kind", kind, "--game", game)
    return "bot/bot.py"


def row(taikai, game, ai, *options):
    return taikai.json("compare", "--game", game, "--ai", ai, *options)["rows"][0]


def served(taikai, game, ai):
    return [taikai.program, "engine", "--game", game, "--ai", ai]


def test_a_script_is_told_the_game_and_what_follows_a_move(taikai):
    (hello, turn, ahead), _ = probe(taikai, "kalah:pits=2,seeds=2", questions=[["1"]])
    assert (hello["protocol"], hello["game"], hello["alternates"]) == (1, "kalah:pits=2,seeds=2", False)
    assert (hello["marks"], hello["cells"]) == (["S", "N"], ["S1", "S2", "South", "N1", "N2", "North"])
    assert (turn["board"], turn["side"], turn["legal"]) == ("o2o2-o2o2-", "S", ["1", "2"])
    assert turn["cells"] == 2 * [["o", 2], ["o", 2], None]
    assert (ahead["board"], ahead["side"], ahead["legal"], ahead["score"]) == ("-o3oo2o2-", "S", ["2"], None)


def test_a_question_sees_a_repetition(taikai):
    (_, turn, drawn, other), _ = probe(taikai, "checkers", "--board", KINGS, "--moves", NEAR_DRAW,
                                       questions=[["28-32"], ["28-24"]])
    assert (turn["start"], turn["moves"]) == (KINGS, NEAR_DRAW.split())
    assert (drawn["score"], drawn["legal"], other["score"]) == (0, [], None)


@pytest.mark.parametrize("question, words", [(["3", "3"], "'3' where the legal moves are 1 2 4 5 6"),
                                             ("3", "must be a list"), ([None], "must list moves as text")])
def test_a_bad_question_is_the_scripts_fault(taikai, question, words):
    _, said = probe(taikai, "kalah", questions=[question], status=1)
    assert "probe failed" in said and words in said


@pytest.mark.parametrize("kind", ["rule", "search"])
@pytest.mark.parametrize("game", ["gomoku:size=7", "hex:size=4", "kalah", "checkers", "othello:size=6", "heaps"])
def test_a_new_python_folder_runs(taikai, kind, game):
    starter(taikai, kind, install_heaps(taikai) if game == "heaps" else game)
    result = taikai.json("run", "bot", "--games", 1, "--out", "out")
    assert (result["game"], result["complete"], result["forfeited"]) == (game, True, 0)


def test_the_search_starter_is_right_across_extra_turns(taikai):
    bot = starter(taikai, "search")
    for moves in ["", "2", "1 2"]:
        found = row(taikai, "kalah:pits=3,seeds=2", bot, "--depths", "end", "--moves", moves)
        position = Kalah.after(3, 2, moves)
        assert found["value"] == 1000 * position.value() and found["best_move"] in position.best_moves()


def test_the_starters_use_an_extra_turn_and_a_repetition(taikai):
    assert row(taikai, "kalah", starter(taikai, "rule"))["best_move"] == "3"
    shutil.rmtree(taikai.folder / "bot")
    found = row(taikai, "checkers", starter(taikai, "search"), "--board", KINGS, "--moves", NEAR_DRAW)
    assert (found["best_move"], found["value"]) == ("28-32", 0)


@pytest.mark.parametrize("games, game, status", [
    ("", "kalah", 2), ("", "othello:size=6", 2), (", games=['othello']", "othello:size=6", 2),
    (", games=['othello:size=6']", "othello:size=6", 0), (", games=['hex']", "hex:size=3", 0),
    (", games=['hex:size=4']", "hex:size=3", 2)])
def test_a_script_plays_only_the_games_that_it_names(taikai, games, game, status):
    bot = starter(taikai, "rule")
    taikai.write(bot, f"import taikai\ntaikai.run(lambda position, turn: position.moves(){games})\n")
    said = taikai("compare", "--game", game, "--ai", bot, status=status).stderr
    assert ("it plays only" in said and "games=" in said) == (status == 2)


@pytest.mark.parametrize("module", ["released", "today's"])
@pytest.mark.parametrize("game", ["kalah", "tictactoe:size=4"])
def test_a_script_of_release_1_is_refused_before_any_game(taikai, game, module):
    shutil.copytree(taikai.root / "tests/release-1/frozen/starters/python-search", taikai.folder / "old")
    if module != "released":
        (taikai.folder / "old/taikai.py").unlink()
    taikai.write("cup.yaml", {"game": game, "players": ["old/bot.py", "random"]})
    assert "cannot start: it plays only tictactoe" in taikai("run", "cup.yaml", "--out", "out", status=2).stderr


@pytest.mark.parametrize("game, protocol", [
    ("kalah", "jsonl"), ("checkers", "jsonl"), ("heaps", "jsonl"),
    ("hex:size=5", "gtp"), ("gomoku:size=10", "gtp"), ("othello:size=6", "gtp")])
def test_a_served_ai_plays_as_the_plugin_does(taikai, game, protocol):
    game = install_heaps(taikai) if game == "heaps" else game
    ai = "alphabeta:depth=3" if protocol == "jsonl" else "first"
    engine = {"command": [*served(taikai, game, ai), "--protocol", protocol], "protocol": protocol}
    for out, player in [("plugin", {"ai": ai}), ("engine", engine)]:
        assert taikai.run({"game": game, "games": 6, "players": [{"name": "a", **player}, "random"]},
                          out=out)["forfeited"] == 0
    assert [game["moves"] for game in taikai.games("engine")] == [game["moves"] for game in taikai.games("plugin")]


def test_the_engine_reads_moves_or_a_position_and_carries_on_after_errors(taikai):
    messages = [{"type": "hello", "game": "kalah"}, {"type": "hello", "game": "Draughts"},
                {"type": "turn", "moves": ["11-14"]}, {"type": "turn", "position": "W:W18:B14"},
                {"type": "turn", "start": KINGS, "moves": NEAR_DRAW.split()},
                {"type": "turn", "start": KINGS, "moves": [*NEAR_DRAW.split(), "28-32"]}]
    done = taikai(*served(taikai, "checkers", "alphabeta")[1:], input="\n".join(map(json.dumps, messages)))
    other, alias, illegal, capture, draw, over = map(json.loads, done.stdout.splitlines())
    assert "--game checkers" in other["error"] and alias == {"ready": True} and "'11-14'" in illegal["error"]
    assert (capture["move"], draw["move"], draw["value"], over) == ("18x9", "28-32", 0, {"error": "the game is over"})


@pytest.mark.parametrize("game", ["kalah", "checkers"])
def test_gtp_refuses_a_game_that_it_cannot_carry(taikai, game):
    said = taikai(*served(taikai, game, "first")[1:], "--protocol", "gtp", status=2).stderr
    assert f"GTP cannot carry {game}" in said and "use jsonl" in said


@pytest.mark.parametrize("game, engine, words", [
    ("kalah", None, "GTP cannot carry kalah"), ("hex:size=8", None, "it plays 'Othello', not Hex"),
    ("othello:size=6", None, "refused 'boardsize 6'"), ("gomoku:rule=standard", "gomoku", "it plays 'gomoku', not")])
def test_a_gtp_engine_for_another_game_cannot_start(taikai, game, engine, words):
    command = [*served(taikai, engine, "first"), "--protocol", "gtp"] if engine else ["gtp-rhino"]
    players = [{"name": "a", "command": command, "protocol": "gtp"}, "random"]
    taikai.write("cup.yaml", {"game": game, "players": players})
    assert words in taikai("run", "cup.yaml", "--out", "out", status=2).stderr
