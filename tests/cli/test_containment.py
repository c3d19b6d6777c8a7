"""A bad AI loses its own games and nothing else."""

import os
import resource
import shutil
import signal
import sys
import time

import pytest
from processes import processes_in, wait_until

HEALTHY = ["random", "alphabeta:depth=2", "win-block"]
PLUGIN_FAULTS = {"illegal": "illegal", "throw": "error", "segfault": "crash", "abort": "crash", "exit": "crash",
                 "overflow": "crash", "hang": "timeout", "hog": "error", "slow": "timeout"}
ENGINE_FAULTS = {"garbage": "error", "silent": "timeout", "exit": "crash", "raise": "crash", "flood": "error",
                 "illegal": "illegal", "abandon": "crash"}
LIMITS = {"hang": {"timeout": "1s"}, "silent": {"timeout": "1s"}, "hog": {"memory": "128MiB"},
          "slow": {"move_time": "10ms"}}


def engine(taikai, how, **more):
    return {"name": f"engine-{how}", "command": [sys.executable, taikai.root / "tests/faulty/engine.py", how], **more}


def plugin(how, **params):
    return {"name": f"plugin-{how}", "ai": "faulty", "params": {"how": how, **params}}


def limited(player, how):
    return {**player, "limits": LIMITS[how]} if how in LIMITS else player


def test_one_fault_of_each_kind_leaves_the_healthy_pairs_alone(taikai):
    config = {"game": "connect4", "games": 4, "max_faults": 2, "threads": 8}
    faulty = [limited(plugin(how), how) for how in PLUGIN_FAULTS] + \
        [limited(engine(taikai, how), how) for how in ENGINE_FAULTS]
    reasons = {f"plugin-{how}": reason for how, reason in PLUGIN_FAULTS.items()} | \
        {f"engine-{how}": reason for how, reason in ENGINE_FAULTS.items()}
    taikai.run({**config, "players": HEALTHY}, out="clean")
    summary = taikai.run({**config, "players": HEALTHY + faulty})

    assert summary["complete"]
    games = taikai.games()
    assert [game for game in games if game["reason"] == "normal"] == taikai.games("clean")
    for game in games:
        if game["reason"] != "normal":
            loser = game["second"] if game["result"] == "first" else game["first"]
            assert game["result"] != "draw" and reasons[loser] == game["reason"], game
    for player in summary["players"]:
        assert (sum(player["faults"].values()) == 0) == (player["name"] in HEALTHY)
    for pairing in summary["pairings"]:
        assert pairing["unplayed"] == (0 if pairing["first"] in HEALTHY and pairing["second"] in HEALTHY else 1)


def test_a_memory_hog_without_a_limit_is_stopped_too(taikai):
    def small_machine():
        resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))

    summary = taikai.run({"game": "tictactoe", "threads": 2, "players": ["random", plugin("hog")]},
                         preexec_fn=small_machine)
    assert summary["games"] == 3 and {game["reason"] for game in taikai.games()} == {"error"}


def test_rare_faults_give_the_same_games_at_any_thread_count(taikai):
    config = {"game": "tictactoe", "games": 3000, "max_faults": 12,
              "players": ["random", plugin("segfault", one_in=100, from_ply=3), plugin("throw", one_in=400)]}
    for threads in (1, 8):
        taikai.run(config, "--threads", threads, out=threads)
    assert taikai.export(1) == taikai.export(8)
    assert 1000 < len(taikai.games(1)) < 9000


def test_an_ai_that_always_crashes_does_not_stall_a_million_games(taikai):
    summary = taikai.run({"game": "tictactoe", "games": 1_000_000, "keep_games": "none",
                          "players": ["random", "first", plugin("segfault")]})
    assert summary["games"] == 1_000_200
    assert sum(pairing["unplayed"] for pairing in summary["pairings"]) == 2 * 999_900


def test_a_crash_that_needs_company_costs_nobody_a_game(taikai):
    players = [{**plugin("in_company"), "name": name} for name in "ab"]
    summary = taikai.run({"game": "tictactoe", "games": 20, "players": players})
    assert [game["reason"] for game in taikai.games()] == ["normal"] * 20
    assert "a, b" in summary["execution"]["incidents"][0]


def test_a_forfeit_is_reported_with_its_position_seed_and_replay_command(taikai):
    taikai.write("cup.yaml", {"game": "tictactoe", "games": 1, "players": ["first", engine(taikai, "raise")]})
    shown = taikai("run", "cup.yaml", "--out", "out").stdout
    for part in ("ZeroDivisionError", "O-------- X", "Seed",
                 "replay out --first first --second engine-raise --index 0"):
        assert part in shown
    assert "[engine-raise] Traceback" in (taikai.folder / "out/ai.log").read_text()


@pytest.mark.parametrize("isolate", [False, True])
def test_what_a_plugin_prints_goes_to_a_bounded_log(taikai, isolate):
    taikai.write("cup.yaml", {"game": "othello", "games": 300,
                              "players": ["random", {**plugin("print"), "isolate": isolate}]})
    done = taikai("run", "cup.yaml", "--out", "out", "--plugin-path", taikai.faulty)
    log = (taikai.folder / "out/ai.log").read_text()
    assert "chatter" not in done.stdout + done.stderr
    assert "chatter" in log and "dropped" in log and len(log) < 4.1 * 2**20


def test_isolation_changes_no_game_and_no_counter(taikai):
    def play(isolate):
        players = [{"ai": "pvs", "params": {"depth": 3, "table": True}, "isolate": isolate},
                   {"ai": "mcts", "params": {"playouts": 30}, "isolate": isolate}]
        summary = taikai.run({"game": "othello", "games": 20, "players": players}, out=isolate)
        return summary["players"], taikai.export(isolate)

    assert play(True) == play(False)


def test_node_overruns_are_reported_and_cost_no_game(taikai):
    summary = taikai.run({"game": "tictactoe", "games": 4, "limits": {"nodes": 10},
                          "players": ["random", plugin("overspend")]})
    assert any("plugin-overspend" in warning and "node" in warning for warning in summary["warnings"])
    assert {game["reason"] for game in taikai.games()} == {"normal"}


def test_a_clock_is_charged_only_for_its_own_players_time(taikai):
    players = [{"ai": "first", "limits": {"clock": "500ms"}}, plugin("slow")]
    taikai.run({"game": "tictactoe", "games": 2, "players": players})
    assert {game["reason"] for game in taikai.games()} == {"normal"}


def test_players_that_cannot_start_stop_the_run_or_are_excluded(taikai):
    broken = [plugin("start_throw"), plugin("start_crash"), engine(taikai, "start_error"),
              {**plugin("start_hang"), "limits": {"start_timeout": "500ms"}}]
    causes = ["cannot find my opening book", "abort", "No module named 'numpy2'", "no answer in 500 ms"]
    config = {"game": "tictactoe", "games": 2, "plugin_paths": [taikai.faulty], "players": ["random", "first", *broken]}
    error = taikai("run", taikai.write("cup.yaml", config), status=2).stderr
    assert all(cause in error for cause in causes)
    summary = taikai.run({**config, "on_start_failure": "exclude"})
    assert summary["games"] == 2 and all(cause in " ".join(summary["warnings"]) for cause in causes)


@pytest.mark.parametrize("defect, cause", [
    ("no_entry", "does not export taikai_plugin_entry"), ("future_version", "interface version 99"),
    ("crashes_on_load", "abort"), ("hangs_on_load", "still loading"), ("missing_symbol", "never_defined"),
    ("truncated", "cannot load"), ("text", "cannot load")])
def test_a_broken_plugin_file_is_refused(taikai, defect, cause):
    file = taikai.folder / "broken.so"
    if defect == "truncated":
        file.write_bytes((taikai.faulty / "libfaulty.so").read_bytes()[:5000])
    elif defect == "text":
        file.write_text("not a library\n" * 20)
    else:
        shutil.copy(taikai.build / "lib/unloadable" / f"lib{defect}.so", file)
    limits = {"start_timeout": "1s"} if defect == "hangs_on_load" else {}
    config = {"game": "tictactoe", "players": ["random", {"plugin": "broken.so", "limits": limits}]}
    error = taikai("run", taikai.write("cup.yaml", config), status=2).stderr
    assert "cup.yaml:1:" in error and "broken.so" in error and cause in error


def test_a_broken_file_on_the_plugin_path_hides_no_other(taikai):
    (taikai.folder / "ais").mkdir()
    shutil.copy(taikai.build / "lib/unloadable/libcrashes_on_load.so", taikai.folder / "ais/a.so")
    shutil.copy(taikai.faulty / "libfaulty.so", taikai.folder / "ais/b.so")
    done = taikai("run", "--game", "tictactoe", "--ai", "random", "--ai", "faulty",
                  env={**os.environ, "TAIKAI_PLUGIN_PATH": "ais"})
    assert "a.so" in done.stderr


def test_a_name_that_two_plugins_claim_lists_both(taikai):
    shutil.copy(taikai.faulty / "libfaulty.so", taikai.folder / "twin.so")
    error = taikai("run", "--game", "tictactoe", "--ai", "random", "--ai", "faulty", "--plugin-path", ".",
                   "--plugin-path", taikai.faulty, status=2).stderr
    assert "twin.so" in error and "libfaulty.so" in error


def test_two_builds_of_one_ai_share_no_globals(taikai):
    players = []
    for name in "ab":
        shutil.copy(taikai.faulty / "libfaulty.so", taikai.folder / f"{name}.so")
        players.append({"name": name, "plugin": f"{name}.so", "params": {"how": "in_company"}})
    summary = taikai.run({"game": "tictactoe", "threads": 1, "players": players})
    assert summary["execution"]["incidents"] == [] and summary["games"] == 100


@pytest.mark.parametrize("stop, status", [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_no_child_outlives_the_supervisor(taikai, stop, status):
    players = [{**plugin("daemon"), "isolate": True}, plugin("hang"), engine(taikai, "silent")]
    taikai.write("cup.yaml", {"game": "tictactoe", "games": 2, "threads": 6, "players": players})
    with taikai.start("run", "cup.yaml", "--plugin-path", taikai.faulty) as run:
        def names():
            return list(processes_in(taikai.folder).values())
        wait_until(lambda: "taikai-worker" in names() and names().count("taikai-player") >= 2)
        run.send_signal(stop)
        assert run.wait(30) == status
        wait_until(lambda: not names(), seconds=10)


@pytest.mark.parametrize("command", [["compare"], ["play", "--seat", "second"]])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_no_child_outlives_a_command_that_asks_one_ai(taikai, command, stop):
    flags = ["--game", "othello", "--ai", "faulty:how=daemon", "--plugin-path", taikai.faulty]
    with taikai.start(*command, *flags) as run:
        wait_until(lambda: list(processes_in(taikai.folder).values()).count("taikai-player") == 2)
        run.send_signal(stop)
        assert run.wait(30) != 0
        wait_until(lambda: not processes_in(taikai.folder), seconds=10)


def test_suspending_a_timed_run_costs_nobody_a_game(taikai):
    slow = {**plugin("slow"), "limits": {"move_time": "3s"}}
    taikai.write("cup.yaml", {"game": "tictactoe", "games": 2, "players": ["random", slow]})
    with taikai.start("run", "cup.yaml", "--out", "out", "--plugin-path", taikai.faulty, start_new_session=True) as run:
        wait_until(lambda: "taikai-worker" in processes_in(taikai.folder).values())
        time.sleep(0.1)
        os.killpg(run.pid, signal.SIGSTOP)
        time.sleep(3.5)
        os.killpg(run.pid, signal.SIGCONT)
        assert run.wait(120) == 0
    assert [game["reason"] for game in taikai.games()] == ["normal"] * 2


def test_a_pause_is_not_an_engines_hang(taikai):
    taikai.write("bot.py", """import json, os, sys, time
for line in sys.stdin:
    if "legal" in line and not os.path.exists("resumed"):
        open("asked", "w").close()
        while not os.path.exists("resumed"): time.sleep(0.01)
        time.sleep(0.3)
    print(json.dumps({"ready": True, "move": json.loads(line).get("legal", ["a1"])[0]}))
""")
    taikai.write("cup.yaml", {"game": "tictactoe", "games": 1, "limits": {"timeout": "3s"},
                              "players": ["bot.py", "random"]})
    with taikai.start("run", "cup.yaml", "--out", "out", start_new_session=True) as run:
        wait_until((taikai.folder / "asked").exists)
        os.killpg(run.pid, signal.SIGSTOP)
        time.sleep(3.5)
        os.killpg(run.pid, signal.SIGCONT)
        taikai.write("resumed", "")
        assert run.wait(120) == 0
    assert [game["reason"] for game in taikai.games()] == ["normal"]


def test_a_plugin_that_changes_the_folder_costs_its_neighbour_nothing(taikai):
    summary = taikai.run({"game": "tictactoe", "games": 4, "threads": 1,
                          "players": [plugin("start_chdir"), plugin("needs_file")]})
    assert (summary["games"], summary["forfeited"]) == (4, 0)


@pytest.mark.parametrize("isolate", [False, True])
def test_a_new_game_is_off_the_clock_wherever_the_plugin_runs(taikai, isolate):
    player = {**plugin("slow_new_game"), "isolate": isolate, "limits": {"move_time": "800ms"}}
    assert taikai.run({"game": "tictactoe", "games": 2, "players": [player, "random"]})["forfeited"] == 0


def test_a_plugin_that_overwrites_the_history_cannot_mislead_an_engine(taikai):
    served = {"command": [taikai.program, "engine", "--game", "othello", "--ai", "first", "--protocol", "gtp"],
              "protocol": "gtp"}
    assert taikai.run({"game": "othello", "games": 2, "players": [plugin("scribble"), served]})["forfeited"] == 0


def test_a_plugin_that_leaks_files_does_not_stop_the_run(taikai):
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))

    summary = taikai.run({"game": "tictactoe", "games": 100, "threads": 1,
                          "players": [plugin("leak_files"), "random", {"ai": "first", "isolate": True}]},
                         preexec_fn=few_files)
    assert (summary["games"], summary["forfeited"]) == (300, 0) and summary["execution"]["incidents"]


def test_an_sprt_that_faults_cut_short_says_so(taikai):
    summary = taikai.run({"game": "tictactoe", "max_faults": 4, "sprt": {"elo0": 0, "elo1": 10},
                          "players": ["random", plugin("illegal")]})
    assert summary["sprt"]["decision"] is None and any("max_faults" in warning for warning in summary["warnings"])
