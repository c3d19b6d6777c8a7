"""The searches beside the best programs of their kind."""

import json
import os
import shutil
from functools import partial

from measure import Failed, Skipped
from peers import edax_perft_seconds, ntest_seconds, openspiel_rate, pons_seconds
from results import Figures, Row, rates, times
from rig import Json, Rig
from rows_games import TITLES

THREADS_A_CORE = 12
THINKING_SCRIPT = """import json, sys, time
for line in sys.stdin:
    turn = json.loads(line)
    end = time.monotonic() + turn.get("time_ms", 0) / 1000
    while time.monotonic() < end:
        pass
    print(json.dumps({"ready": True, "move": turn.get("legal", [None])[0]}))
"""
BEST_PVS = "pvs:table=true,order=table+killers+history"
PERFT_DEPTH, PERFT_COUNT = 11, 212_258_216


def mcts_rate(rig: Rig, game: str, searches: int) -> float:
    """Through `engine`, the one command that can search a position again with another seed."""
    turn: Json = {"type": "turn", "moves": [], "new_game": True, "time_ms": None, "nodes": None}
    hello: Json = {"type": "hello", "protocol": 1, "game": game, "params": {}}
    lines = [hello, *({**turn, "seed": seed} for seed in range(searches))]
    cost = rig.taikai("engine", "--game", game, "--ai", "mcts:playouts=1000",
                      stdin="".join(json.dumps(line) + "\n" for line in lines))
    return float(sum(json.loads(line)["playouts"] for line in cost.output.splitlines()[1:]) / cost.seconds)


def mcts(game: str, their_searches: int, our_searches: int, rig: Rig) -> Figures:
    theirs, ours = rig.most(lambda: openspiel_rate(rig, "mcts", game, rig.scaled(their_searches)),
                            lambda: mcts_rate(rig, game, rig.scaled(our_searches)))
    return rates(ours, "OpenSpiel", theirs)


def perft(rig: Rig) -> Figures:
    def our_seconds() -> float:
        cost = rig.taikai("perft", "--game", "othello", "--depth", PERFT_DEPTH)
        if int(cost.output) != PERFT_COUNT:
            raise Failed(f"perft counted {cost.output}")
        return cost.seconds

    theirs, ours = rig.least(lambda: edax_perft_seconds(rig, PERFT_DEPTH, PERFT_COUNT), our_seconds)
    return times(ours, "Edax", theirs)


def first_problems(rig: Rig, name: str, count: int, skipped: int = 0) -> list[str]:
    return (rig.path("data") / name).read_text().splitlines()[skipped:][:max(round(count * min(rig.scale, 1)), 1)]


def solver_seconds(rig: Rig, game: str, problems: list[str], scores: list[int]) -> float:
    """For the searches alone: `compare` also measures each full tree, off the clock."""
    (rig.scratch / "problems.txt").write_text("\n".join(problems) + "\n")
    rows = json.loads(rig.taikai("compare", "--game", game, "--ai", "solver:max_nodes=1e10",
                                 "--positions", "problems.txt", "--threads", 1, "--format", "json").output)["rows"]
    if [row["value"] for row in rows if row["solved"]] != scores:
        raise Failed("solver did not prove the stated scores")
    return float(sum(row["seconds"] for row in rows))


def fforum(first: int, rig: Rig) -> Figures:
    problems = first_problems(rig, "othello/fforum-40-59.obf", 5, first - 40)
    scores = [int(line.split(";")[1].split(":")[1]) for line in problems]
    theirs, ours = rig.least(lambda: ntest_seconds(rig, problems),
                             lambda: solver_seconds(rig, "othello", problems, scores))
    return times(ours, "NTest", theirs)


def pons(rig: Rig) -> Figures:
    problems = first_problems(rig, "connect4/Test_L2_R2", 1000)
    scores = [int(line.split()[1]) for line in problems]
    theirs, ours = rig.least(lambda: pons_seconds(rig, problems),
                             lambda: solver_seconds(rig, "connect4", problems, scores))
    return times(ours, "Pons", theirs)


def against_rhino(level: int, games: int, rig: Rig) -> Figures:
    rhino = shutil.which("gtp-rhino", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if rhino is None:
        raise Skipped("needs gtp-rhino")
    players = [{"name": "pvs", "ai": BEST_PVS, "limits": {"move_time": "50ms"}},
               {"name": "rhino", "command": [rhino, "-l", level, "-b", 0], "protocol": "gtp"}]
    config = {"game": "othello", "games": rig.scaled(games), "openings": rig.xot_openings(), "players": players}
    run = rig.tournament(config, "auto", allow_forfeits=True)
    if any(run.player("rhino")["faults"].values()):
        raise Failed("gtp-rhino forfeited games")
    return Figures(run.record("pvs"), f"gtp-rhino -l {level}", run.player("pvs")["score"])


def time_losses(rig: Rig) -> Figures:
    thinkers = ["minimax", "alphabeta", BEST_PVS, "mtdf:table=true", "montecarlo:playouts=1000000",
                "mcts:playouts=1000000", "solver", "champion"]
    config = {"game": "othello", "format": "gauntlet", "games": rig.scaled(30), "limits": {"move_time": "20ms"},
              "players": ["mobility", *thinkers]}
    return games_lost_on_time(rig, config, "auto")


def time_losses_when_busy(rig: Rig) -> Figures:
    (rig.scratch / "thinker.py").write_text(THINKING_SCRIPT)
    players = [BEST_PVS, "mcts:playouts=1e9", "solver", {"ai": "alphabeta", "isolate": True}, "thinker.py"]
    config = {"game": "othello", "games": rig.scaled(100), "limits": {"move_time": "10ms"}, "players": players}
    return games_lost_on_time(rig, config, THREADS_A_CORE * len(os.sched_getaffinity(0)))


def games_lost_on_time(rig: Rig, config: Json, threads: int | str) -> Figures:
    summary = rig.tournament(config, threads, allow_forfeits=True).summary
    late = sum(player["faults"]["timeout"] for player in summary["players"])
    if late != summary["forfeited"]:
        raise Failed("games were forfeited, and not on time")
    causes = "; ".join(f"{forfeit['player']} {forfeit['message']}" for forfeit in summary["forfeits"])
    return Figures(f"{late} of {summary['games']:,}", causes, late)


ROWS = [
    *(Row(f"mcts-{game}", f"`mcts` playouts, {TITLES[game]}", partial(mcts, game, theirs, ours), "{:.1f}×",
          ("≥", factor))
      for game, theirs, ours, factor in [("othello", 4, 400, 80), ("connect4", 100, 2000, 12), ("gomoku", 8, 300, 10),
                                         ("hex", 12, 1000, 10), ("kalah", 120, 2000, 10), ("checkers", 4, 400, 10)]),
    Row("perft", f"Othello `perft` {PERFT_DEPTH}", perft, "{:.2f}×", ("<", 1)),
    Row("solver-othello", "`solver`, FForum 40 to 44", partial(fforum, 40), "{:.2f}×", ("≤", 0.6)),
    Row("solver-othello-45", "`solver`, FForum 45 to 49", partial(fforum, 45), "{:.2f}×", None),
    Row("solver-connect4", "`solver`, `Test_L2_R2`", pons, "{:.2f}×", ("≤", 0.25)),
    Row("rhino-2", "`pvs` at 50 ms a move", partial(against_rhino, 2, 200), "{:.1%}", ("≥", 0.6)),
    Row("rhino-3", "`pvs` at 50 ms a move", partial(against_rhino, 3, 100), "{:.1%}", None),
    Row("time-losses", "Othello games lost on time at 20 ms a move", time_losses, "{:.0f}", ("≤", 0)),
    Row("time-losses-busy", f"The same at 10 ms, with {THREADS_A_CORE} threads a core", time_losses_when_busy, "{:.0f}",
        ("≤", 0)),
]
