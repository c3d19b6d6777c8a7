import json

import pytest


def served(taikai, game, ai, *flags):
    return [taikai.program, "engine", "--game", game, "--ai", ai, "--plugin-path", taikai.faulty, *flags]


def outcome(taikai, game, player, **config):
    """The games of a player called "it" against `random`, and its work."""
    config = {"game": game, "games": 12, "players": [{"name": "it", **player}, "random"],
              "plugin_paths": [taikai.faulty], **config}
    document = taikai.json("run", taikai.write("cup.yaml", config), "--out", "out")
    return taikai("export", "out").stdout, next(p["search"] for p in document["players"] if p["name"] == "it")


def talk(taikai, lines, *flags, game="tictactoe", ai="alphabeta", **options):
    text = "".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines)
    return taikai(*served(taikai, game, ai, *flags)[1:], input=text, **options)


@pytest.mark.parametrize("game, ai, params, limits", [
    ("tictactoe", "alphabeta", {"ties": "random"}, {}),
    ("othello", "pvs", {"table": True}, {"nodes": 500}),
    ("connect4", "mcts", {"playouts": 50}, {}),
    ("tictactoe", "faulty", {"how": "print"}, {}),
    ("tictactoe", "faulty", {"how": "illegal", "one_in": 2}, {}),
    ("tictactoe", "faulty", {"how": "throw", "one_in": 2}, {}),
    ("tictactoe", "faulty", {"how": "segfault", "one_in": 2}, {}),
])
def test_jsonl_plays_the_plugins_games(taikai, game, ai, params, limits):
    plugin = outcome(taikai, game, {"ai": ai, "params": params}, limits=limits)
    assert outcome(taikai, game, {"command": served(taikai, game, ai), "params": params}, limits=limits) == plugin


@pytest.mark.parametrize("send_passes", [False, True])
def test_gtp_plays_the_plugins_games(taikai, send_passes):
    games, _ = outcome(taikai, "othello", {"ai": "alphabeta", "params": {"depth": 2}})
    command = served(taikai, "othello", "alphabeta:depth=2", "--protocol", "gtp")
    assert '"pass"' in games
    assert outcome(taikai, "othello", {"command": command, "protocol": "gtp", "send_passes": send_passes})[0] == games


def test_jsonl_explains_a_bad_message_and_carries_on(taikai):
    cases = [("[" * 100_000, "one JSON object"),
             ({"type": "hello", "game": "othello"}, "--game tictactoe"),
             ({"type": "hello", "protocol": 2}, "version 1"),
             ({"type": "hello", "params": {"dept": 1}}, "did you mean 'depth'"),
             ({"type": "turn", "board": "XX", "side": "O"}, "9 cells"),
             ({"type": "turn", "moves": ["a1", "a1"]}, "illegal"),
             ({"type": "turn", "moves": [1]}, "moves: "),
             ({"type": "turn", "nodes": "many"}, "nodes: "),
             ({"type": "turn", "board": "OOOXX----", "side": "X"}, "over")]
    lines = [message for message, _ in cases] + ["", {"type": "turn", "board": "-" * 9, "side": "O", "unknown": 1}]
    *errors, answer = map(json.loads, talk(taikai, lines).stdout.splitlines())
    for (_, words), error in zip(cases, errors, strict=True):
        assert words in error["error"]
    assert (answer["move"], answer["nodes"], answer["value"]) == ("a1", 18297, 0)
    assert "1 MiB" in talk(taikai, ["x" * 2**21], status=2).stderr


def test_jsonl_gives_scores_and_probabilities_on_request(taikai):
    turn = {"type": "turn", "moves": ["b2"]}
    assert json.loads(talk(taikai, [{**turn, "want": "scores"}]).stdout)["scores"] == [0, -1, 0, -1, -1, 0, -1, 0]
    answer = json.loads(talk(taikai, [{**turn, "want": "candidates"}], ai="random").stdout)
    assert answer["probabilities"] == [1 / 8] * 8


def test_what_the_ai_prints_goes_to_standard_error(taikai):
    done = talk(taikai, [{"type": "turn"}], ai="faulty:how=print")
    assert list(json.loads(done.stdout)) == ["move"] and "chatter" in done.stderr


def test_a_gtp_session(taikai):
    session = [("7 protocol_version", "=7 2"), ("known_command genmove", "= true"), ("dance", "? unknown command"),
               ("boardsize 19", "? unacceptable size"), ("boardsize 8 # ours\r", "= "), ("undo", "? cannot undo"),
               ("play b", "? syntax error"), ("play BLACK a1", "? illegal move"), ("play BLACK F5", "= "),
               ("genmove b", "? illegal move: out of turn"), ("time_settings 0 5 1", "= "), ("genmove w", "= f4"),
               ("undo", "= "), ("final_score", "? cannot score"),
               *((f"play {'wb'[i % 2]} {move}", "= ") for i, move in enumerate("d6 c5 f4 e7 f6 g5 e6 e3".split())),
               ("final_score", "= B+64"), ("genmove w", "= pass"), ("quit", "= ")]
    lines = ["# a comment"] + [command for command, _ in session] + ["name"]
    answers = talk(taikai, lines, "--protocol", "gtp", game="othello", ai="first").stdout
    assert answers.split("\n\n") == [answer for _, answer in session] + [""]
