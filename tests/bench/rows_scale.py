"""More threads, more ranks, more games and more players."""

import os
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from measure import Failed, Skipped
from results import Figures, Row, rates
from rig import Json, Rig, random_games

RANKS = 4
LONGEST_BATCH_SECONDS = 0.4
QUICK_GAMES = random_games("connect4", 12_000_000)
UNEQUAL_FIELD = {"game": "othello", "games": 30,
                 "players": ["random", "greedy", "alphabeta:depth=2", "mcts:playouts=100", "alphabeta:depth=6"]}


def sized(config: Json, rig: Rig) -> Json:
    if len(os.sched_getaffinity(0)) < 2:
        raise Skipped("needs two cores")
    return {**config, "games": rig.scaled(config["games"])}


def two_threads(config: Json, rig: Rig) -> Figures:
    two, one = rig.most(lambda: rig.tournament(sized(config, rig), 2).games_a_second,
                        lambda: rig.tournament(sized(config, rig), 1).games_a_second)
    return rates(two, "one thread", one)


def mpirun(ranks: int) -> list[str]:
    if shutil.which("mpirun") is None:
        raise Skipped("needs mpirun")
    # All ranks are on this machine, so MPI needs no network.
    return ["mpirun", "-n", str(ranks), "--bind-to", "none", "--oversubscribe", "--mca", "pml", "ob1", "--mca", "btl",
            "self,vader", "--mca", "oob_tcp_if_include", "lo", *(["--allow-run-as-root"] if os.geteuid() == 0 else [])]


def two_ranks(rig: Rig) -> Figures:
    def rate(ranks: int) -> float:
        run = rig.tournament(sized(random_games("connect4", 40_000_000), rig), 2 // ranks, mpirun(ranks))
        if run.summary["execution"]["ranks"] != ranks:
            raise Failed("Taikai was built without MPI")
        return run.games_a_second

    two, one = rig.most(lambda: rate(2), lambda: rate(1))
    return rates(two, "one rank of two threads", one)


def rank_0_load(rig: Rig) -> Figures:
    """Rank 0's own CPU time for each batch, and so how many threads one core of it could keep busy."""
    def reading() -> tuple[float, int]:
        process = Path("/proc", (rig.scratch / "rank-0").read_text().strip())
        user, system = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
        with closing(sqlite3.connect(rig.scratch / "ranks" / "results.db")) as results:
            batches = results.execute("SELECT count(*) FROM batches").fetchone()[0]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK"), batches

    note_pid = ["sh", "-c", 'echo $$ > "rank-$OMPI_COMM_WORLD_RANK"; exec "$@"', "sh"]
    run = [str(rig.programs / "taikai"), "run", "--game", "othello", "--ai", "alphabeta:depth=3", "--ai", "pvs:depth=3",
           "--games", "1e9", "--threads", "1", "--out", "ranks"]
    seconds = 6
    with subprocess.Popen([*mpirun(RANKS), *note_pid, *run], cwd=rig.scratch, stdin=subprocess.DEVNULL,
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as job:
        try:
            time.sleep(2)
            cpu_before, batches_before = reading()
            time.sleep(seconds)
            cpu_after, batches_after = reading()
        except (OSError, sqlite3.Error) as error:
            raise Failed(f"the ranks did not start: {error}") from error
        finally:
            job.terminate()
    cpu, batches = cpu_after - cpu_before, batches_after - batches_before
    return Figures(f"{cpu / batches * 1e6:.0f} µs a batch", f"{cpu / seconds:.1%} of a core for {RANKS} ranks",
                   LONGEST_BATCH_SECONDS * batches / cpu)


def megabytes(rig: Rig, config: Json) -> float:
    return rig.tournament(config, 2, watch_memory=True).cost.peak_bytes / 1e6


def memory_growth(rig: Rig) -> Figures:
    few, many = (megabytes(rig, random_games("tictactoe", rig.scaled(count))) for count in (4_000_000, 40_000_000))
    return Figures(f"{many:.1f} MB", f"a tenth of the games {few:.1f} MB", many / few)


def memory_for_games(rig: Rig) -> Figures:
    peak = megabytes(rig, random_games("tictactoe", rig.scaled(100_000_000)))
    return Figures(f"{peak:.0f} MB", "", peak)


def memory_for_players(rig: Rig) -> Figures:
    # One in ten has a table, and together those would not fit.
    players = [{"name": f"p{i}", "ai": "random" if i % 10 else "alphabeta:table=true,depth=2"}
               for i in range(rig.scaled(500))]
    peak = megabytes(rig, {"game": "tictactoe", "games": 2, "players": players})
    return Figures(f"{peak:.0f} MB", "", peak)


ROWS = [
    Row("threads-quick", "Two threads, quick games", partial(two_threads, QUICK_GAMES), "{:.2f}×", ("≥", 1.85)),
    Row("threads-unequal", "Two threads, unequal AIs", partial(two_threads, UNEQUAL_FIELD), "{:.2f}×", ("≥", 1.85)),
    Row("mpi", "Two MPI ranks of one thread", two_ranks, "{:.0%}", ("≥", 0.9)),
    Row("mpi-rank-0", "Threads that rank 0 could serve", rank_0_load, "{:,.0f}", None),
    Row("memory-growth", "Memory, 40 million games", memory_growth, "{:.2f}×", ("≤", 1.1)),
    Row("memory-games", "Memory, 100 million games", memory_for_games, "{:.0f} MB", ("<", 200)),
    Row("memory-players", "Memory, 500 players", memory_for_players, "{:.0f} MB", ("<", 200)),
]
