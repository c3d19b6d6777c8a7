"""NBoard and Piskvork from both sides, the figures that engines print, and parameters for any engine."""

import re
import sys

import pytest

WHITE_TO_MOVE = "-" * 27 + "OX" + "-" * 6 + "XXX" + "-" * 26 + " O"
GAMES = {"nboard": "othello", "piskvork": "gomoku:size=9"}


def engine(taikai, protocol, how="plain", **more):
    command = [sys.executable, taikai.root / f"tests/faulty/{protocol}_engine.py", how]
    return {"name": "it", "command": command, "protocol": protocol, **more}


def play(taikai, protocol, how="plain", player=(), **keys):
    it = engine(taikai, protocol, how, **dict(player))
    return taikai.run({"game": GAMES[protocol], "games": 2, "threads": 1, "record": "moves", "players": [it, "random"],
                       **keys}, "--fresh")


def commands(taikai):
    lines = (taikai.folder / "out/ai.log").read_text().splitlines()
    return [line.removeprefix("[it] > ") for line in lines if line.startswith("[it] > ")]


def first_record(taikai):
    return next(record for record in taikai.games()[0]["records"] if record)


@pytest.mark.parametrize("how, value, depth, nodes", [
    ("plain", 2.5, 3, 1200), ("spaces", 2.5, 3, 1200), ("bare", -1.5, 3, 1200), ("solves", -1.5, 50, 1200),
    ("no_nodes", 2.5, 3, None)])
def test_an_nboard_engines_figures_are_kept(taikai, how, value, depth, nodes):
    summary = play(taikai, "nboard", how, {"init": ["set depth 3"]})
    assert summary["forfeited"] == 0 and not any("NBoard" in warning for warning in summary["warnings"])
    assert [first_record(taikai)[key] for key in ("value", "depth", "nodes")] == [value, depth, nodes]
    search = next(player for player in summary["players"] if player["name"] == "it")["search"]
    assert search["nodes"] == (nodes or 0) * search["moves"] and search["mean_depth"] > 0


def test_nboard_gets_passes_boards_and_its_clock(taikai):
    assert play(taikai, "nboard", games=30, limits={"clock": "90s", "increment": "2s"})["forfeited"] == 0
    told = commands(taikai)
    assert told[:2] == ["nboard 2", "set depth 6"] and "move PA" in told
    assert sum("TI[1:30/0:02]" in line for line in told) == 30
    assert any(re.fullmatch(r"move [A-H]\d//\d\.\d+", line) for line in told)
    taikai.write("book.txt", WHITE_TO_MOVE)
    summary = play(taikai, "nboard", player={"send_time": False}, openings="book.txt", limits={"clock": "90s"})
    assert summary["forfeited"] == 0 and not any("TI[" in line or "//" in line for line in commands(taikai))


def test_limits_that_nboard_cannot_carry_are_named(taikai):
    warnings = " ".join(play(taikai, "nboard", limits={"move_time": "30s", "nodes": 5})["warnings"])
    for words in ("needs a depth", "cannot announce a `move_time`", "cannot carry `nodes`"):
        assert words in warnings


@pytest.mark.parametrize("protocol, how, reason, words", [
    ("nboard", "illegal", "illegal", "played d4"), ("nboard", "nonsense", "illegal", "played 'Z9'"),
    ("nboard", "silent", "timeout", "it last wrote 'warning no book', but NBoard's answer starts with ==="),
    ("piskvork", "off_board", "illegal", "played '9,0'"), ("piskvork", "fails", "error", "ERROR out of memory")])
def test_a_wrong_answer_forfeits_with_its_cause(taikai, protocol, how, reason, words):
    [forfeit] = play(taikai, protocol, how, games=1, limits={"timeout": "1s" if how == "silent" else "60s"})["forfeits"]
    assert forfeit["reason"] == reason and words in forfeit["message"]


@pytest.mark.parametrize("how, value", [("plain", 35), ("no_restart", 35), ("suggests", 35), ("mated", -1_000_001)])
def test_a_piskvork_engine_plays_and_its_figures_are_kept(taikai, how, value):
    assert play(taikai, "piskvork", how, games=4)["forfeited"] == 0
    assert [first_record(taikai)[key] for key in ("value", "depth", "nodes")] == [value, 7, 1500]
    assert commands(taikai).count("BOARD") == 4


def test_piskvork_is_told_the_rule_and_the_limits(taikai):
    play(taikai, "piskvork", player={"init": ["INFO thread_num 1"]}, game="gomoku:size=9,rule=standard",
         openings="none", limits={"clock": "90s", "nodes": 500}, games=1)
    told = commands(taikai)
    assert told[told.index("BEGIN") - 8:][:9] == [
        "START 9", "INFO game_type 1", "INFO rule 1", "INFO timeout_match 90000", "INFO timeout_turn 90000",
        "INFO thread_num 1", "INFO max_node 500", "INFO time_left 90000", "BEGIN"]
    play(taikai, "piskvork", player={"send_time": False}, limits={"move_time": "30s"})
    assert not any("time" in line for line in commands(taikai))


@pytest.mark.parametrize("protocol, how, game, words", [
    ("nboard", "plain", "hex", "NBoard is for Othello at its usual size, and this game is hex"),
    ("nboard", "plain", "othello:size=6", "at its usual size"), ("piskvork", "plain", "hex", "Piskvork is for Gomoku"),
    ("piskvork", "only_20", "gomoku", "refused 'START 15': 'ERROR unsupported size'")])
def test_an_engine_for_another_game_does_not_start(taikai, protocol, how, game, words):
    config = taikai.write("cup.yaml", {"game": game, "players": [engine(taikai, protocol, how), "random"]})
    assert words in taikai("run", config, status=2).stderr


def test_parameters_reach_an_engine_through_its_command_and_init(taikai):
    player = engine(taikai, "nboard", "{habit}", init=["set contempt {draws}"],
                    params={"habit": "bare", "draws": -2, "depth": 5})
    taikai.run({"game": "othello", "games": 1, "record": "moves", "players": [player, "random"]})
    assert commands(taikai)[1:3] == ["set contempt -2", "set depth 5"] and first_record(taikai)["value"] == -2.5
    rows = taikai.json("compare", "--config", "cup.yaml", "--game", "othello", "--ai", "it", "--depths", "2,4")["rows"]
    assert [row["value"] for row in rows] == [-1, -2]
    config = taikai.write("cup.yaml", {"game": "othello", "players": [{**player, "params": {"level": 1}}, "random"]})
    assert "write {level} where this one belongs" in taikai("run", config, status=2).stderr


def test_what_a_gtp_engine_prints_counts(taikai):
    taikai.write("hex.py", """import sys, taikai
for line in sys.stdin:
    words = line.split()
    reply = ""
    if words[0] == "clear_board": position = taikai.game("hex:size=5")
    if words[0] == "play": position = position.play(words[2])
    if words[0] == "genmove":
        print("MaxNodes: 9\\nNodes   2,001\\nScore 0.59", file=sys.stderr)
        position = position.play(reply := position.moves()[0])
    print("=", reply, end="\\n\\n")
""")
    taikai.run({"game": "hex:size=5", "games": 1, "openings": "none", "record": "moves",
                "players": [{"command": [sys.executable, "hex.py"], "protocol": "gtp"}, "random"]})
    assert [first_record(taikai)[key] for key in ("value", "depth", "nodes")] == [0.59, None, 2001]


@pytest.mark.parametrize("protocol, game", [*GAMES.items(), ("piskvork", "gomoku:size=7,rule=standard")])
def test_a_served_ai_plays_and_counts_as_it_does_loaded(taikai, protocol, game):
    served = {"name": "it", "protocol": protocol, "send_time": False,
              "command": [taikai.program, "engine", "--game", game.split(":")[0], "--ai", "alphabeta:depth=2",
                          "--protocol", protocol]}
    exports = []
    for player in (served, {"name": "it", "ai": "alphabeta:depth=2"}):
        taikai.run({"game": game, "games": 10, "record": "moves", "players": [player, "random"]})
        exports.append([(each["moves"], [record and record["nodes"] for record in each["records"]])
                        for each in taikai.games()])
    assert exports[0] == exports[1]


def talk(taikai, protocol, ai, *lines, status=0):
    return taikai("engine", "--game", GAMES[protocol], "--ai", ai, "--protocol", protocol, status=status,
                  input="".join(line + "\r\n" for line in lines))


def test_the_nboard_server_follows_the_protocols_own_session(taikai):
    game = ("(;GM[Othello]PC[NBoard]PB[a b]PW[c]RE[?]TI[15:00]TY[8]BO[8 " + "-" * 27 + "O*------*O" + "-" * 27 +
            " *]B[F5]W[F6//3.5]B[D3];)")
    said = talk(taikai, "nboard", "alphabeta", "nboard 2", f"set game {game}", "set depth 3", "set contempt 0",
                "ping 7", "hint 2", "what", "move C5/1.0/2", "go", "learn",
                "set depth 0").stdout.splitlines()
    best = taikai.json("compare", "--game", "othello", "--moves", "f5 f6 d3 c5", "--ai", "alphabeta:depth=3")["rows"][0]
    assert [line.split()[0] for line in said] == [
        "set", "pong", "nodestats", "search", "search", "nodestats", "search", "===", "learned", "status"]
    assert said[1] == "pong 7" and float(said[3].split()[2]) >= float(said[4].split()[2])
    assert said[6].split()[2:] == [f"{best['value']:.2f}", "0", "3"] and "depth takes" in said[-1]
    assert "a1 is illegal" in talk(taikai, "nboard", "first", "move A1", "go", status=2).stderr


def test_the_piskvork_server_takes_any_size_and_names_mistakes(taikai):
    said = talk(taikai, "piskvork", "first", "BEGIN", "ABOUT", "START 20", "INFO timeout_turn 1000",
                "INFO folder C:\\x",
                "TURN 19,19", "TAKEBACK 0,0", "TURN 19,19", "TURN 20,0", "RESTART", "BOARD", "0,0,2", "2,0,2", "1,0,1",
                "DONE", "SWAP2BOARD", "START 3", "RECTSTART 9,8", "INFO rule 4", "BEGIN", "END", "BEGIN").stdout
    expected = ["ERROR START must come first", 'name="Taikai first"', "OK", "0,0", "OK", "ERROR 19,19 is taken",
                "ERROR '20,0' is no cell", "OK", "3,0", "UNKNOWN", "ERROR size takes", "ERROR the board must be square",
                "ERROR it knows the rules 0 and 1"]
    assert [line[:len(start)] for line, start in zip(said.splitlines(), expected, strict=True)] == expected
