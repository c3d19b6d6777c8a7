"""How well the champion and the Monte Carlo searches use their time."""

import json
from functools import partial

from measure import Failed
from peers import ntest_folder
from results import Figures, Row, rates
from rig import Json, Rig, Tournament
from rows_games import ceiling_rate


def seconds_a_game(rig: Rig, run: Tournament, name: str) -> float:
    """Of the folder's last tournament, from the record of each move."""
    total = 0.0
    for line in rig.taikai("export", "out").output.splitlines():
        game = json.loads(line)
        seat = 0 if game["first"] == name else 1
        total += sum(record["seconds"] for record in game["records"][seat::2] if record)
    return float(total / run.summary["games"])


def against_ntest(depth: int, rig: Rig) -> Figures:
    """NTest knows no clock. So a short match measures its time, and the champion gets that for each game.

    NTest's time differs from match to match. One in which the champion took longer is played again.
    """
    with ntest_folder(rig) as folder:
        def match(games: int, limits: Json) -> tuple[Tournament, float, float]:
            ntest = {"name": "ntest", "command": ["./ntest", "x"], "cwd": str(folder), "protocol": "nboard",
                     "params": {"depth": depth}}
            run = rig.tournament({"game": "othello", "games": rig.scaled(games), "openings": rig.xot_openings(),
                                  "record": "moves", "players": [{"ai": "champion", "limits": limits}, ntest]})
            return run, seconds_a_game(rig, run, "champion"), seconds_a_game(rig, run, "ntest")

        _, _, theirs = match(40, {"nodes": 10_000})
        for _ in range(3):
            run, ours, theirs = match(400, {"clock": f"{1000 * theirs:.1f}ms"})
            if ours <= theirs:
                return Figures(f"{run.record('champion')}, {1000 * ours:.0f} ms a game",
                               f"NTest {1000 * theirs:.0f} ms", run.player("champion")["score"])
    raise Failed(f"the champion took {ours / theirs:.2f} times NTest's time")


def rave_in_hex(rig: Rig) -> Figures:
    players = [{"name": "rave", "ai": "mcts:playouts=1e9,rave=true"}, {"name": "plain", "ai": "mcts:playouts=1e9"}]
    run = rig.tournament({"game": "hex", "games": rig.scaled(200), "openings": {"random_plies": 2},
                          "limits": {"move_time": "10ms"}, "players": players})
    return Figures(run.record("rave"), "plain `mcts`", run.player("rave")["score"])


def flat_playouts(rig: Rig) -> Figures:
    def our_rate() -> float:
        ai = f"montecarlo:playouts={rig.scaled(2_000_000)}"
        [row] = json.loads(rig.taikai("compare", "--game", "othello", "--ai", ai, "--format", "json").output)["rows"]
        return float(row["playouts"] / row["seconds"])

    theirs, ours = rig.most(lambda: ceiling_rate(rig, "othello"), our_rate)
    return rates(ours, "bare loop", theirs)


ROWS = [
    *(Row(f"champion-{depth}", f"`champion` against NTest at depth {depth}", partial(against_ntest, depth), "{:.1%}",
          ("≥", 0.55))
      for depth in (8, 12)),
    Row("rave", "`mcts:rave=true` in Hex, at 10 ms a move", rave_in_hex, "{:.1%}", ("≥", 0.85)),
    Row("montecarlo", "`montecarlo` playouts, Othello", flat_playouts, "{:.1f}×", ("≥", 2)),
]
