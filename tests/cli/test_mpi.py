"""Several ranks on this machine, over loopback."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from processes import processes_in, stored_games, wait_until

CUP = {"game": "othello", "games": 300, "threads": 1,
       "players": ["random", "alphabeta:depth=2", "mcts:playouts=20", "faulty:how=segfault,one_in=60"]}


@pytest.fixture
def mpirun(taikai):
    if not shutil.which("mpirun") or not (taikai.build / "lib/taikai/libtaikai-mpi.so").exists():
        pytest.skip("this build has no MPI")

    def start(*folders, action="run"):
        command = ["mpirun", "--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "--mca", "pml", "ob1",
                   "--mca", "btl", "self,tcp", "--mca", "btl_tcp_if_include", "lo", "--mca", "oob_tcp_if_include", "lo"]
        for folder in folders:
            command += ["-n", "1", "--wdir", taikai.folder / folder, taikai.program, action, "cup.yaml", "--out",
                        "out", "--plugin-path", taikai.faulty, ":"]
        return subprocess.Popen(command[:-1], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                text=True)
    return start


def finish(run, status=0):
    shown, said = run.communicate(timeout=600)
    assert run.returncode == status, said
    return shown, said


def test_ranks_tune_to_the_same_values_and_keep_records(taikai, mpirun):
    taikai.write("cup.yaml", {"game": "connect4", "threads": 1, "players": ["mcts:playouts=10"], "record": "moves",
                              "tune": {"params": {"exploration": "0..3"}, "games": 600}})
    alone = taikai.json("tune", "cup.yaml", "--out", "alone")
    finish(mpirun(".", ".", action="tune"))
    together = json.loads((taikai.folder / "out/tuning.json").read_text())
    assert together["execution"]["threads"] == 2 and {**together, "execution": None} == {**alone, "execution": None}
    assert all(game["records"][-1]["scores"] for game in taikai.games())


def test_three_ranks_export_what_one_process_does(taikai, mpirun):
    alone = taikai.run(CUP, out="alone")
    shown, _ = finish(mpirun(".", ".", "."))
    together = taikai.json("report", "out")
    assert shown.count("Standings") == 1
    assert (together["execution"]["ranks"], together["execution"]["threads"]) == (3, 3)
    assert {**together, "execution": None} == {**alone, "execution": None}
    assert taikai.export() == taikai.export("alone")


def test_ranks_play_a_plugins_game_and_refuse_to_mix_two_builds_of_it(taikai, mpirun):
    config = {"game": "./libheaps.so", "games": 200, "threads": 1, "players": ["random", "mcts:playouts=10"]}
    for folder, edition in [(".", 1), ("other", 2)]:
        taikai.write(f"{folder}/cup.yaml", config)
        shutil.copy(taikai.build / f"lib/heaps/libheaps_{edition}.so", taikai.folder / folder / "libheaps.so")
    taikai.run(config, out="alone")
    finish(mpirun(".", "."))
    assert taikai.export() == taikai.export("alone")
    assert "rank 1: its game differs" in finish(mpirun(".", "other"), status=2)[1]


def test_after_a_rank_is_killed_running_again_completes_the_tournament(taikai, mpirun):
    config = {"game": "connect4", "games": 10**9, "threads": 1, "players": ["random", "alphabeta:depth=4"]}
    taikai.write("cup.yaml", config)
    taikai.write("other/cup.yaml", config)
    run = mpirun(".", ".", "other")
    wait_until(lambda: stored_games(taikai))
    for pid in processes_in(taikai.folder / "other"):
        os.kill(pid, signal.SIGKILL)
    run.communicate(timeout=120)
    assert run.returncode != 0
    wait_until(lambda: not processes_in(taikai.folder))

    stored = stored_games(taikai)
    config["games"] = max(game["index"] for game in taikai.games()) + 1000
    taikai.run(config, out="alone")
    finish(mpirun(".", ".", "."))
    assert taikai.json("report", "out")["execution"]["games_reused"] == stored
    assert taikai.export() == taikai.export("alone")


def test_a_rank_whose_plugin_differs_is_refused(taikai, mpirun):
    config = {"game": "tictactoe", "players": ["random", {"name": "m", "plugin": "m.so"}]}
    for folder, padding in (("zero", b""), ("one", b"\0")):
        taikai.write(f"{folder}/cup.yaml", config)
        (taikai.folder / folder / "m.so").write_bytes((taikai.faulty / "libfaulty.so").read_bytes() + padding)
    _, said = finish(mpirun("zero", "one"), status=2)
    assert "rank 1: its player 'm' differs" in said
    assert not (taikai.folder / "zero/out/results.db").exists()


def test_a_bad_config_is_reported_once(taikai, mpirun):
    taikai.write("cup.yaml", {"game": "chess", "players": ["random", "first"]})
    _, said = finish(mpirun(".", ".", "."), status=2)
    assert said.count("unknown game") == 1


def test_ctrl_c_keeps_the_games_so_far(taikai, mpirun):
    taikai.write("cup.yaml", {"game": "connect4", "games": 10**9, "players": ["random", "alphabeta:depth=4"]})
    run = mpirun(".", ".")
    seen = wait_until(lambda: stored_games(taikai))
    run.send_signal(signal.SIGINT)
    run.communicate(timeout=120)
    wait_until(lambda: not processes_in(taikai.folder))
    assert stored_games(taikai) >= seen


def test_ranks_on_one_machine_share_the_cores_of_an_allocation(taikai, mpirun, monkeypatch):
    taikai.write("cup.yaml", {"game": "tictactoe", "players": ["random", "first"]})
    monkeypatch.setenv("SLURM_CPUS_ON_NODE", "2")
    monkeypatch.setenv("SLURM_STEP_NUM_TASKS", "2")
    finish(mpirun(".", "."))
    execution = taikai.json("report", "out")["execution"]
    assert (execution["ranks"], execution["threads"]) == (2, 2)


def test_every_rank_keeps_the_openings_of_a_folder_that_only_rank_0_sees(taikai, mpirun):
    (taikai.folder / "out").mkdir()
    with closing(sqlite3.connect(taikai.folder / "out/results.db")) as database:
        database.executescript((taikai.root / "tests/data/format-1/results.sql").read_text())
    for folder in (".", "elsewhere"):
        taikai.write(f"{folder}/cup.yaml", {**CUP, "players": CUP["players"][:2]})
    finish(mpirun(".", "elsewhere"))
    assert {game["opening_plies"] for game in taikai.games()} == {4}


def test_shutting_down_one_machine_stores_no_forfeit(taikai, mpirun):
    script = {"command": [sys.executable, taikai.root / "tests/faulty/engine.py"]}
    for folder in ("leader", "other"):
        taikai.write(f"{folder}/cup.yaml", {**CUP, "games": 10**8, "players": ["random", script]})
    run = mpirun("leader", "other")
    wait_until(lambda: stored_games(taikai, "leader/out") and len(processes_in(taikai.folder / "other")) >= 4)
    for process in processes_in(taikai.folder / "other"):
        os.kill(process, signal.SIGTERM)
    run.communicate(timeout=120)
    assert taikai.json("report", "leader/out")["forfeited"] == 0
