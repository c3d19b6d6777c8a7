"""More threads, more ranks, more games and more players."""

import os
import shutil
from functools import partial

from measure import Failed, Skipped
from results import Figures, Row, rates
from rig import Json, Rig, random_games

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


def two_ranks(rig: Rig) -> Figures:
    if shutil.which("mpirun") is None:
        raise Skipped("needs mpirun")

    def rate(ranks: int) -> float:
        # Both ranks are on this machine, so MPI needs no network.
        launcher = ["mpirun", "-n", str(ranks), "--bind-to", "none", "--oversubscribe", "--mca", "btl", "self,vader",
                    "--mca", "oob_tcp_if_include", "lo", *(["--allow-run-as-root"] if os.geteuid() == 0 else [])]
        run = rig.tournament(sized(random_games("connect4", 20_000_000), rig), 2 // ranks, launcher)
        if run.summary["execution"]["ranks"] != ranks:
            raise Failed("Taikai was built without MPI")
        return run.games_a_second

    two, one = rig.most(lambda: rate(2), lambda: rate(1))
    return rates(two, "one rank of two threads", one)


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
    Row("memory-growth", "Memory, 40 million games", memory_growth, "{:.2f}×", ("≤", 1.1)),
    Row("memory-games", "Memory, 100 million games", memory_for_games, "{:.0f} MB", ("<", 200)),
    Row("memory-players", "Memory, 500 players", memory_for_players, "{:.0f} MB", ("<", 200)),
]
