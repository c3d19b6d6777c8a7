"""No innocent player loses: not to a busy machine, a shutdown, or another player's accident."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest
from processes import processes_in, stored_games, wait_until

# It plays a move that its seed picks, with a line of the test's own before it and after it.
SCRIPT = """import json, os, signal, sys, time
games = 0
for line in sys.stdin:
    turn = json.loads(line)
    if turn["type"] == "hello":
        print('{{"ready": true}}')
        continue
    games += turn["new_game"]
    answer = {{"move": turn["legal"][(turn["seed"] + len(turn["moves"])) % len(turn["legal"])]}}
    {before}
    print(json.dumps(answer))
    {after}
"""
THINK = "end = time.monotonic() + turn['time_ms'] / 1000\n    while time.monotonic() < end: pass"

needs_scheduler_statistics = pytest.mark.skipif(not Path("/proc/self/schedstat").exists(),
                                                reason="this kernel does not report waits for a core")


def script(taikai, before="pass", after="pass", name="bot"):
    taikai.write(f"{name}.py", SCRIPT.format(before=before, after=after))
    return {"name": name, "command": [sys.executable, f"{name}.py"]}


def on_one_core():
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])


def faults(summary):
    return {player["name"]: sum(player["faults"].values()) for player in summary["players"]}


@needs_scheduler_statistics
@pytest.mark.parametrize("kind", ["plugin", "isolated", "script", "gtp"])
@pytest.mark.parametrize("limits", [{"move_time": "10ms"}, {"clock": "100ms"}])
def test_waiting_for_a_core_loses_no_game(taikai, kind, limits):
    served = [taikai.program, "engine", "--game", "connect4", "--ai", "pvs", "--move-time", "3ms", "--protocol", "gtp"]
    player = {"plugin": "pvs", "isolated": {"ai": "pvs", "isolate": True}, "script": script(taikai, THINK),
              "gtp": {"command": served, "protocol": "gtp", "send_time": False}}[kind]
    summary = taikai.run({"game": "connect4", "games": 24, "threads": 24, "limits": limits,
                          "players": [player, "mcts:playouts=1e9"]}, preexec_fn=on_one_core)
    assert summary["forfeited"] == 0
    assert any("overloaded" in warning for warning in summary["warnings"])


@pytest.mark.parametrize("isolate", [False, True])
@pytest.mark.parametrize("how", ["busy", "slow"])
def test_a_real_overrun_still_loses_on_a_busy_machine(taikai, how, isolate):
    late = {"name": "late", "ai": f"faulty:how={how}", "isolate": isolate}
    summary = taikai.run({"game": "othello", "games": 12, "threads": 12, "limits": {"move_time": "10ms"},
                          "players": [late, "pvs"]}, preexec_fn=on_one_core)
    assert faults(summary) == {"late": 12, "pvs": 0}
    assert "12 games lost on time, by late (12)" in summary["verdict"]


def test_a_clock_that_a_neighbour_ran_down_loses_no_game(taikai):
    summary = taikai.run({"game": "othello", "games": 2, "threads": 1, "openings": "none", "limits": {"clock": "1s"},
                          "players": ["faulty:how=held_up", "faulty"]})
    assert (summary["games"], summary["forfeited"]) == (2, 0)
    assert ["'faulty:how=held_up' failed (took" in text for text in summary["execution"]["incidents"]] == [True]


def test_a_clock_that_its_own_work_ran_down_loses(taikai):
    summary = taikai.run({"game": "othello", "games": 2, "limits": {"clock": "200ms"},
                          "players": ["faulty:how=busy", "random"]})
    assert faults(summary) == {"faulty:how=busy": 2, "random": 0}


@pytest.mark.parametrize("isolate", [False, True])
def test_an_ai_that_heeds_the_stop_flag_under_a_clock_never_hangs(taikai, isolate):
    player = {"ai": "faulty:how=await_stop", "isolate": isolate, "limits": {"clock": "1min", "timeout": "2s"}}
    taikai.write("late.txt", "a1 b2 c3 b1 b3 a3 c1\n")
    summary = taikai.run({"game": "tictactoe", "games": 2, "openings": {"file": "late.txt"},
                          "players": [player, "random"]})
    assert (summary["games"], summary["forfeited"]) == (2, 0)


@needs_scheduler_statistics
def test_waiting_for_a_core_is_no_hang(taikai):
    player = {"ai": "faulty:how=busy,from_ply=3", "isolate": True, "limits": {"timeout": "600ms"}}
    summary = taikai.run({"game": "tictactoe", "games": 16, "threads": 16, "players": [player, "first"]},
                         preexec_fn=on_one_core)
    assert (summary["games"], summary["forfeited"]) == (16, 0)


@pytest.mark.parametrize("number, handler", [(signal.SIGTERM, "pass"), (signal.SIGHUP, "pass"),
                                             (signal.SIGTERM, "signal.signal(signal.SIGTERM, lambda *_: os._exit(0))")])
@pytest.mark.parametrize("head_start", [0, 0.3])
def test_a_shutdown_stores_no_forfeit(taikai, number, handler, head_start):
    player = script(taikai, f"{handler}; time.sleep(0.002)")
    taikai.write("cup.yaml", {"game": "connect4", "games": 10**6, "threads": 4, "players": [player, "random"]})
    with taikai.start("run", "cup.yaml", "--out", "out") as run:
        wait_until(lambda: stored_games(taikai))
        for process in set(processes_in(taikai.folder)) - {run.pid}:
            os.kill(process, number)
        time.sleep(head_start)
        run.send_signal(number)
        run.communicate(timeout=60)
    summary = taikai.json("report", "out")
    assert run.returncode == 130 and summary["games"] > 0 and summary["forfeited"] == 0


def test_a_script_that_kills_itself_still_forfeits(taikai):
    player = script(taikai, "os.kill(os.getpid(), signal.SIGTERM)")
    assert taikai.run({"game": "connect4", "games": 4, "players": [player, "random"]})["forfeited"] == 4


@pytest.mark.parametrize("how", ["overrun", "scribble", "stray_fork"])
@pytest.mark.parametrize("isolate", [False, True])
def test_a_plugins_accident_changes_no_game(taikai, how, isolate):
    def play(accident):
        player = {"name": "clumsy", "ai": f"faulty:how={accident}", "isolate": isolate}
        return taikai.run({"game": "connect4", "games": 200, "players": [player, "alphabeta:depth=3"]}, out=accident)

    play("none")
    incidents = play(how)["execution"]["incidents"]
    assert taikai.export(how) == taikai.export("none")
    assert ["past the end" in text for text in incidents] == [True] * (how == "overrun" and not isolate)


def test_a_long_overrun_is_its_own_players_crash(taikai):
    summary = taikai.run({"game": "connect4", "games": 6, "players": ["faulty:how=overrun_far", "alphabeta:depth=2"]})
    assert faults(summary) == {"faulty:how=overrun_far": 6, "alphabeta:depth=2": 0}


def games_at_any_thread_count(taikai, player):
    config = {"game": "connect4", "games": 200, "players": [player, "random"]}
    summaries = [{**taikai.run(config, "--threads", n, out=n), "execution": None} for n in (1, 2, 8)]
    assert summaries[0] == summaries[1] == summaries[2]
    assert taikai.export(1) == taikai.export(2) == taikai.export(8)
    return taikai.games(1)


def test_a_second_answer_costs_that_game_and_no_other(taikai):
    twice = "if turn['new_game'] and turn['seed'] % 20 == 0: print(json.dumps(answer))"
    games = games_at_any_thread_count(taikai, script(taikai, after=twice))
    marked = "if turn['seed'] % 20 == 0: answer['error'] = 'this one'"
    taikai.run({"game": "connect4", "games": 200, "players": [script(taikai, marked), "random"]})
    assert any(game["reason"] != "normal" for game in games)
    for game, expected in zip(games, taikai.games(), strict=True):
        assert game == expected if expected["reason"] == "normal" else game["reason"] != "normal"
    lost = next(game for game in games if game["reason"] == "error")
    replay = ["replay", "1", "--first", lost["first"], "--second", lost["second"], "--index", lost["index"]]
    assert "more lines than it was asked for" in taikai(*replay).stdout


def test_a_second_answer_after_a_pause_stays_in_its_game(taikai):
    late = "if turn['seed'] % 10 == 0 and len(turn['moves']) // 2 == 6: time.sleep(0.005); print(json.dumps(answer))"
    assert any(game["reason"] != "normal" for game in games_at_any_thread_count(taikai, script(taikai, after=late)))


def test_leaving_between_games_costs_nothing(taikai):
    games = games_at_any_thread_count(taikai, script(taikai, "if games == 8: sys.exit()"))
    assert {game["reason"] for game in games} == {"normal"}
    assert "[bot] Starting it anew" in (taikai.folder / "1/ai.log").read_text()


def test_the_limit_on_counters_holds_for_each_game(taikai):
    many = "answer['counters'] = {f'{turn[\"seed\"] % 300}-{i}': 1 for i in range(17 if turn['seed'] % 20 == 0 else 3)}"
    games = games_at_any_thread_count(taikai, script(taikai, many))
    assert 0 < sum(game["reason"] == "error" for game in games) < 25


def test_counts_do_not_wrap_round(taikai):
    summary = taikai.run({"game": "tictactoe", "games": 10, "players": ["faulty:how=boast", "random"]})
    assert [player["search"]["nodes"] for player in summary["players"] if player["search"]] == [2**63 - 1]
    assert any("overflow" in warning and "boast" in warning for warning in summary["warnings"])
    compared = taikai.json("compare", "--game", "tictactoe", "--ai", "faulty:how=boast", "--random", 4, "--plies", 2,
                           "--plugin-path", taikai.faulty)
    assert "2^63" in compared["warnings"][0]
