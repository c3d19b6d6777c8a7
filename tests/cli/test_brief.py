"""On a terminal, results lead with the answer and end with the next command, which picks a lost game itself."""

import re
import shlex

import pytest


def cup(taikai, players, game="tictactoe", **more):
    return taikai.write("cup.yaml", {"game": game, "games": 20, "players": players, "plugin_paths": [taikai.faulty],
                                     **more})


def last_command(shown):
    return shlex.split(shown.splitlines()[-1].split(": taikai ")[1])


def test_six_players_fit_one_screen(taikai):
    shown = taikai.on_terminal("run", "tictactoe", "--games", 10, "--out", "out")
    lines = shown.splitlines()
    summary = taikai.json("report", "out")
    assert len(lines) <= 30 and max(map(len, lines)) <= 100
    assert " ".join(shown.split()).startswith(summary["verdict"])
    assert re.search(r"Wins +Draws +Losses", shown) and re.search(r"Visited +Full tree +Ratio", shown)
    last = summary["players"][-1]
    rates = [f"{last[key]:.1%}" for key in ("score", "win_rate", "draw_rate", "loss_rate")]
    assert [line.split()[-4:] for line in lines if line.startswith("6  random")] == [rates]
    assert lines[-1] == "Why random lost: taikai replay out --player random"
    assert taikai.on_terminal("report", "out").splitlines()[-1] == lines[-1]


def test_details_and_a_pipe_give_every_table(taikai):
    piped = taikai("run", cup(taikai, ["random", "alphabeta"]), "--out", "out").stdout
    assert "By seat" in piped and "Why" not in piped
    for command in (["run", "cup.yaml", "--out", "out"], ["report", "out"]):
        assert taikai.on_terminal(*command, "--details", columns=200, errors_too=False) == piped


@pytest.mark.parametrize("game", ["tictactoe", "hex:size=3", "connect4"])
def test_the_last_command_shows_a_losing_move_of_the_loser(taikai, game):
    name = "-it's me"
    shown = taikai.on_terminal("run", cup(taikai, [{"name": name, "ai": "random"}, "alphabeta:depth=2"], game))
    replay = taikai.json(*last_command(shown), "--solve-time", "20s")
    assert replay["first_losing_move"]["player"] == name and replay[replay["result"]] != name
    assert replay["moves"] == taikai.games("reports/cup")[replay["index"]]["moves"]


def test_a_forfeit_is_shown_before_any_other_loss(taikai):
    shown = taikai.on_terminal("run", cup(taikai, ["first", "expert", "faulty:how=throw,from_ply=6"]))
    assert re.search(r"from_ply=6 forfeited \d+ games?, such as: .*lost my way", shown)
    assert "lost my way" in taikai.json(*last_command(shown))["fault"]["message"]


@pytest.mark.parametrize("players, more, cause", [(["expert", "alphabeta"], {}, "has lost no game"),
                                                  (["expert", "random"], {"keep_games": "none"}, "were not kept")])
def test_without_a_kept_loss_no_replay_is_offered(taikai, players, more, cause):
    assert "replay" not in taikai.on_terminal("run", cup(taikai, players, **more))
    assert cause in taikai("replay", "reports/cup", "--player", players[1], status=2).stderr
    assert "did you mean 'expert'" in taikai("replay", "reports/cup", "--player", "exprt", status=2).stderr
    assert "leave out --index" in taikai("replay", "reports/cup", "--player", "expert", "--index", 0, status=2).stderr
    assert "needs --player" in taikai("replay", "reports/cup", status=2).stderr


def test_a_large_field_is_cut_short(taikai):
    players = [{"name": f"p{number}", "ai": "random"} for number in range(25)]
    assert "... and 5 more." in taikai.on_terminal("run", cup(taikai, players, games=2))
