"""Prints switches.md: what each search switch is worth. Usage: switches.py PROGRAM

Every limit is a count of nodes or playouts, so the figures are the same on any machine.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]

POSITIONS = 100
PLAIN = "pvs:deepening=true,table=true,order=table+killers+history"
BARE_CHAMPION = "champion:reductions=false,probcut=false"
SWITCHES = ["aspiration=true", "reductions=true", "probcut=true", "aspiration=true,reductions=true,probcut=true"]
NO_FIGURE = "-"


def taikai(*arguments: str | int | Path) -> Json:
    command = [sys.argv[1], *map(str, arguments), "--format", "json"]
    answer: Json = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return answer


def changed(ai: str, changes: str) -> str:
    name, _, settings = ai.partition(":")
    params = dict(setting.split("=") for setting in f"{settings},{changes}".split(",") if setting)
    return name + ":" + ",".join(f"{key}={value}" for key, value in params.items())


def totals(baseline: str, ais: list[str], depth: int, positions: int = POSITIONS) -> list[Json]:
    players = [word for ai in [baseline, *ais] for word in ("--ai", ai)]
    found: list[Json] = taikai("compare", "--game", "othello", "--random", positions, "--plies", 20, "--depths", depth,
                               "--baseline", baseline, *players)["totals"]
    return found[1:]


def elo(game: str, ai: str, opponent: str, games: int, limits: Json) -> str:
    config = {"game": game, "games": games, "limits": limits, "openings": {"random_plies": 6},
              "players": [{"name": "with", "ai": ai}, {"name": "without", "ai": opponent}]}
    with tempfile.TemporaryDirectory() as name:
        file = Path(name, "match.yaml")
        file.write_text(json.dumps(config))
        [pair] = taikai("run", file, "--out", Path(name, "out"))["pairs"]
    if None in (pair["elo"], pair["elo_low"], pair["elo_high"]):
        return f"won {pair['wins']} of {games}"
    return f"{pair['elo']:+.0f} ({pair['elo_low']:+.0f} to {pair['elo_high']:+.0f})"


def print_table(titles: list[str], rows: list[list[str]]) -> None:
    for row in [titles, ["---", *["--:"] * (len(titles) - 1)], *rows]:
        print("|", " | ".join(row), "|")


def print_tree_switches(baseline: str, nodes: int, games: int) -> None:
    depth = 8
    print(f"Beside `{baseline}` in Othello. The nodes and the cost are of {POSITIONS} positions after 20 random plies,",
          f"at depth {depth}. The Elo is of {games:,} games at {nodes:,} nodes a move.\n")
    ais = [changed(baseline, switch) for switch in SWITCHES]
    rows = []
    for switch, ai, total in zip(SWITCHES, ais, totals(baseline, ais, depth)):
        cost = total["cost"]
        costs = [f"{cost['other_move']:.0%}", f"{cost['loss']:.2f}"] if cost else [NO_FIGURE] * 2
        rows.append([f"`{switch}`", f"{total['baseline']['nodes']:.1%}", *costs,
                     elo("othello", ai, baseline, games, {"nodes": nodes})])
    print_table(["Switch", "Nodes", "Other move", "Value lost", "Elo"], rows)


def print_orders() -> None:
    depth, positions = 6, 40
    print(f"The nodes of `alphabeta` beside those of `order=perfect`, in {positions} such positions",
          f"at depth {depth}.\n")
    orders = ["none", "killers+history", "eval", "eval+history"]
    found = totals("alphabeta:order=perfect", [f"alphabeta:order={order}" for order in orders], depth, positions)
    print_table(["Order", "Nodes", "Cutoffs at the first move"],
                [[f"`{order}`", f"{total['baseline']['nodes']:.1f}×", f"{total['first_move_cutoff_rate']:.1%}"]
                 for order, total in zip(orders, found)])


def print_mcts_switches() -> None:
    games = 400
    print(f"Elo beside plain `mcts`, both with 1,000 playouts a move, in {games} games. A playout with `rave` takes",
          "longer, so at equal time it is worth less: see [performance](../docs/performance.md).\n")
    columns = {"hex": "Hex", "othello": "Othello", "connect4": "Connect Four"}
    print_table(["Switch", *columns.values()],
                [[f"`{switch}`", *(elo(game, f"mcts:{switch}", "mcts", games, {}) for game in columns)]
                 for switch in ["rave=true", "reuse=true"]])


def main() -> None:
    print("# What each switch is worth\n")
    print("[Search algorithms](../docs/algorithms.md) explains the switches, and",
          "[`compare`](../docs/analysis.md#what-a-shortcut-costs) the cost. Games begin with six random plies, and",
          "each Elo has its 95% interval.\n")
    print("## The tree searches\n\nValues are in tenths of a disc.", end=" ")
    print_tree_switches(PLAIN, nodes=20_000, games=400)
    print("\n## The champion\n\nValues are in discs.", end=" ")
    print_tree_switches(BARE_CHAMPION, nodes=20_000, games=600)
    print("\n## Move orders\n")
    print_orders()
    print("\n## Monte Carlo tree search\n")
    print_mcts_switches()


if __name__ == "__main__":
    main()
