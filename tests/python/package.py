"""The package as the build folder has it. Its name is taken here by the fixture that runs the program."""

import os
import subprocess
import sys
import textwrap

from conftest import BUILD

sys.path.insert(0, str(BUILD / "python"))
import taikai as tk  # noqa: E402, F401

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(BUILD / "python")}
BUNDLED_GAMES = ["tictactoe", "othello", "connect4", "gomoku:size=7", "hex:size=5", "kalah", "checkers",
                 "othello:size=6"]
MINISHOGI = BUILD / "lib/minishogi/libminishogi.so"


def start_python(code, folder, **options):
    return subprocess.Popen([sys.executable, "-c", textwrap.dedent(code)], cwd=folder, env=ENVIRONMENT, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


def run_python(code, folder):
    """As the main program, whose functions no other process can import. Returns what it printed."""
    with start_python(code, folder) as process:
        output, errors = process.communicate(timeout=300)
    assert process.returncode == 0, errors
    return output


def random_game(start, chance):
    positions = [start]
    while not positions[-1].is_over():
        positions.append(positions[-1].play(chance.choice(positions[-1].moves())))
    return positions


def discs(position):
    return position.board.count(position.side) - position.board.count(position.opponent)
