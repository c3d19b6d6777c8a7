"""Helpers for tests that watch or stop a running tournament."""

import json
import time
from pathlib import Path


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return result


def processes_in(folder):
    """The live processes that work in this folder, as {pid: name}."""
    found = {}
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if (process / "cwd").readlink().is_relative_to(folder):
                found[int(process.name)] = (process / "comm").read_text().strip()
        except OSError:
            pass
    return found


def stored_games(taikai, out="out"):
    """How many games `report` sees, or 0 before the run has stored anything."""
    with taikai.start("report", out, "--format", "json") as report:
        text, _ = report.communicate()
    return json.loads(text)["games"] if report.returncode == 0 else 0
