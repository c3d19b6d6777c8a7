"""The Python package: its rules, its batches, and what a player in Python costs."""

import json
import shutil
import sys
from pathlib import Path

from measure import Cost, Failed, execute
from peers import openspiel_rate
from results import Figures, Row, rates
from rig import Rig, random_games
from rows_games import ceiling_rate

ROOT = Path(__file__).resolve().parents[2]
RELEASED_MODULE = ROOT / "tests/release-1/frozen/starters/python-rule"
# The distribution's comes first, because its packages provide NumPy.
PYTHON = shutil.which("python3", path="/usr/bin") or sys.executable
PLIES_IN_A_RANDOM_GAME = 60  # of Othello, without its passes

LOOP = """
import os, random, sys, time
output = os.dup(1)  # release 1's module takes it over
import taikai
count, began = int(sys.argv[1]), time.perf_counter()
for _ in range(count):
    position = taikai.Othello()
    while moves := position.moves():
        position = position.play(random.choice(moves))
os.write(output, str(count / (time.perf_counter() - began)).encode())
"""

BATCH = """
import sys, time, taikai
batch = taikai.Batch("othello", 4096)
count, began = int(sys.argv[1]), time.perf_counter()
for _ in range(count):
    batch.step(batch.random_actions())
    batch.legal, batch.rewards, batch.done
print(count * len(batch) / (time.perf_counter() - began))
"""


def python(rig: Rig, *arguments: str | int | Path, modules: Path | None = None) -> Cost:
    path = f"PYTHONPATH={modules or rig.programs.parent / 'python'}"
    return execute(["env", path, PYTHON, "-B", *arguments], rig.scratch)


def loop_rate(rig: Rig) -> float:
    return float(python(rig, "-c", LOOP, rig.scaled(40_000)).output)


def beside_release_1(rig: Rig) -> Figures:
    def released_rate() -> float:
        return float(python(rig, "-c", LOOP, rig.scaled(400), modules=RELEASED_MODULE).output)

    theirs, ours = rig.most(released_rate, lambda: loop_rate(rig))
    return rates(ours, "release 1", theirs)


def beside_openspiel(rig: Rig) -> Figures:
    theirs, ours = rig.most(lambda: openspiel_rate(rig, "random", "othello", rig.scaled(8000)), lambda: loop_rate(rig))
    return rates(ours, "OpenSpiel", theirs)


def batch_steps(rig: Rig) -> Figures:
    theirs, ours = rig.most(lambda: PLIES_IN_A_RANDOM_GAME * ceiling_rate(rig, "othello"),
                            lambda: float(python(rig, "-c", BATCH, rig.scaled(4000)).output))
    return rates(ours, "bare loop", theirs)


def trivial_player(rig: Rig) -> Figures:
    (rig.scratch / "bot.py").write_text("def first(position, turn):\n    return position.moves()[0]\n")
    players = [{"name": "bot", "command": [PYTHON, "bot.py"], "params": {"function": "first"}}, "random"]

    def microseconds_a_move() -> float:
        run = rig.tournament({**random_games("othello", rig.scaled(10_000)), "players": players})
        return float(1e6 * run.cost.cpu_seconds / (run.summary["games"] * PLIES_IN_A_RANDOM_GAME / 2))

    microseconds, = rig.least(microseconds_a_move)
    return Figures(f"{microseconds:.1f} µs", "", microseconds)


def learning(rig: Rig) -> Figures:
    """Once, since it is seeded and slow."""
    seconds = python(rig, ROOT / "examples/self_play.py").seconds
    pairs = json.loads((rig.scratch / "reports/self-play/summary.json").read_text())["pairs"]
    match = next(pair for pair in pairs if (pair["player"], pair["opponent"]) == ("network", "mcts:playouts=100"))
    if match["score_low"] <= 0.5:
        raise Failed(f"the network scored only {match['score']:.1%}")
    return Figures(f"{seconds:.0f} s", f"scores {match['score']:.0%} against `mcts`", seconds)


ROWS = [
    Row("python-loop", "Random Othello games in a Python loop", beside_release_1, "{:.0f}×", ("≥", 40)),
    Row("python-openspiel", "The same loop", beside_openspiel, "{:.1f}×", ("≥", 2)),
    Row("python-batch", "`Batch` steps, Othello", batch_steps, "{:.0%}", ("≥", 0.15)),
    Row("python-move", "CPU for a move of a trivial Python player", trivial_player, "{:.1f} µs", ("<", 25)),
    Row("python-learning", "`self_play.py`, training and rating", learning, "{:.0f} s", ("<", 300)),
]
