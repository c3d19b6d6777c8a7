"""Timing other people's programs, which the user has built. Each is checked to give the right answer."""

import contextlib
import re
import shutil
import struct
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from measure import Failed, dialogue, execute
from rig import Rig


def openspiel_rate(rig: Rig, mode: str, game: str, count: int) -> float:
    """docs/performance.md says what the driver must do."""
    return float(execute([rig.path("openspiel"), mode, game, count], rig.scratch).output)


def edax_perft_seconds(rig: Rig, depth: int, expected: int) -> float:
    """By its own clock, for the last depth alone."""
    # It refuses to start without weights, although perft uses none; and it builds a book at the level given.
    weights = rig.scratch / "no-weights.dat"
    weights.write_bytes(struct.pack("<II", 0x45444158, 0x4556414C) + bytes(16 << 20))
    options = ["-n", "1", "-level", "1", "-book-usage", "off", "-book-file", "no-book.dat", "-eval-file", weights.name]
    with dialogue([rig.path("edax"), *options], rig.scratch) as edax:
        fields = edax.ask(f"perft {depth}", "Total")[-2].split(",")
    if int(fields[1]) != expected:
        raise Failed(f"Edax counted {fields[1].strip()}")
    minutes, seconds = fields[-2].split(":")
    return 60 * int(minutes) + float(seconds)


@contextlib.contextmanager
def ntest_folder(rig: Rig) -> Iterator[Path]:
    """NTest with its own settings, but without its book, in which it would remember the answers."""
    program = rig.path("ntest")
    with tempfile.TemporaryDirectory(dir=rig.scratch) as name:
        folder = Path(name)
        shutil.copytree(program.parent / "coefficients", folder / "coefficients",
                        ignore=shutil.ignore_patterns("*.book*"))
        for needed in ("resource", "TestGames.ggf", "parameters.txt"):
            (folder / needed).symlink_to(program.parent / needed)
        (folder / "ntest").symlink_to(program)
        yield folder


def ntest_seconds(rig: Rig, problems: list[str]) -> float:
    """For the searches alone, through the NBoard protocol. `problems` are lines of an OBF file."""
    with ntest_folder(rig) as folder:
        with dialogue(["./ntest", "x"], folder) as ntest:
            ntest.ask("nboard 2\nset depth 60\nping 1", "pong")
            start = time.perf_counter()
            for problem in problems:
                board, stated = problem.split(";")[:2]
                lines = ntest.ask(f"set game (;GM[Othello]TY[8]BO[8 {board.replace('X', '*')}];)\nhint 1", "100%  (")
                score = re.search(r"/([-+]?[\d.]+)", lines[-1])
                if not score or float(score[1]) != int(stated.split(":")[1]):
                    raise Failed(f"NTest answered {lines[-1]}")
            return time.perf_counter() - start


def pons_seconds(rig: Rig, problems: list[str]) -> float:
    """The whole process, without an opening book. `problems` are moves and scores."""
    cost = execute([rig.path("pons")], rig.scratch, "".join(f"{line.split()[0]}\n" for line in problems))
    if cost.output.split() != " ".join(problems).split():
        raise Failed("Pons's solver did not give the stated scores")
    return cost.seconds
