"""The benchmark's own logic. No test here depends on how fast anything is."""

import subprocess
import sys
from pathlib import Path

import pytest

from measure import execute
from results import Row


def bench(taikai, *arguments):
    return subprocess.run([sys.executable, "-B", Path(__file__).with_name("bench.py"), "--build", taikai.build,
                           "--repeats", "1", "--scale", "0.001", *arguments], capture_output=True, encoding="utf-8")


def statuses(done):
    rows = [line.strip("| ").split(" | ") for line in done.stdout.splitlines() if line.startswith("|")]
    return {row[0]: row[-1] for row in rows[2:]}


@pytest.mark.parametrize("target, result, status", [
    (("≥", 2), 2, "met"), (("≥", 2), 1.99, "MISSED"), (("<", 1), 1, "MISSED"), (("<", 1), 0.9, "met"),
    (("≤", 0), 0, "met"), (("≤", 0), 1, "MISSED"), (None, 5, "reported")])
def test_a_result_is_judged_by_its_target(target, result, status):
    assert Row("name", "work", None, "{}", target).status(result) == status


def test_rows_without_their_peer_are_skipped(taikai):
    done = bench(taikai, "perft", "mcts-othello", "--format", "markdown")
    assert statuses(done) == {"mcts-othello": "skipped: needs --openspiel", "perft": "skipped: needs --edax"}
    assert done.returncode == 0


def test_a_broken_peer_fails_its_row_alone(taikai):
    done = bench(taikai, "perft", "exact", "--edax", "/bin/true", "--format", "markdown")
    assert statuses(done)["perft"] == "FAILED"
    assert statuses(done)["exact"] in ("met", "MISSED")
    assert done.returncode == 1


def test_the_rows_still_fit_the_program(taikai):
    driver = taikai.write("driver", "#!/bin/sh\necho 1000\n")
    driver.chmod(0o755)
    done = bench(taikai, "openspiel", "keep", "isolate", "pruning", "mcts", "plugin", "memory-players",
                 "--openspiel", driver, "--format", "markdown")
    assert len(statuses(done)) == 21
    assert set(statuses(done).values()) <= {"met", "MISSED"}, done.stderr


def test_an_unknown_row_is_refused(taikai):
    done = bench(taikai, "perfect")
    assert done.returncode == 2
    assert "no row starts with 'perfect'" in done.stderr


def test_memory_is_summed_over_child_processes(tmp_path):
    child = "import time; block = b'x' * 50_000_000; time.sleep(1)"
    parent = f"import subprocess, sys; block = b'x' * 50_000_000; subprocess.run([sys.executable, '-c', {child!r}])"
    assert execute([sys.executable, "-c", parent], tmp_path, watch_memory=True).peak_bytes > 100_000_000
