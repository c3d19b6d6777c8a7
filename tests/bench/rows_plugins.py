"""What a game loses by being a plugin: the same Othello, built in and loaded."""

import json
from collections.abc import Callable
from functools import partial

from measure import Failed
from results import Figures, Row, rates
from rig import Rig, random_games
from rows_games import GAMES
from rows_search import mcts_rate

OPENINGS = ["f5 d6 c3 d3 c4 f4 f6 f3 e6 e7", "f5 f6 e6 f4 e3 c5 c4 e7 c6 e2", "f5 f4 e3 f6 d3 c5 d6 c4 e6 c7"]


def random_rate(rig: Rig, game: str) -> float:
    return rig.tournament(random_games(game, rig.scaled(GAMES["othello"]))).games_a_second


def mcts_from_the_start(rig: Rig, game: str) -> float:
    return mcts_rate(rig, game, rig.scaled(400))


def plugin(rig: Rig) -> str:
    return str(rig.programs / "libothello_plugin.so")


def beside_built_in(rate: Callable[[Rig, str], float], rig: Rig) -> Figures:
    built_in, loaded = rig.most(lambda: rate(rig, "othello"), lambda: rate(rig, plugin(rig)))
    return rates(loaded, "built in", built_in)


def alphabeta(rig: Rig) -> Figures:
    """For the searches alone, which must be the same ones."""
    (rig.scratch / "openings.txt").write_text("\n".join(OPENINGS) + "\n")
    searches = set()

    def nodes_a_second(rig: Rig, game: str) -> float:
        rows = json.loads(rig.taikai("compare", "--game", game, "--ai", f"alphabeta:depth={9 if rig.scale >= 1 else 4}",
                                     "--positions", "openings.txt", "--threads", 1, "--format", "json").output)["rows"]
        searches.add(tuple((row["nodes"], row["value"]) for row in rows))
        if len(searches) > 1:
            raise Failed("the plugin was searched differently")
        return float(sum(row["nodes"] for row in rows) / sum(row["seconds"] for row in rows))

    return beside_built_in(nodes_a_second, rig)


def row(name: str, work: str, measure: Callable[[Rig], Figures]) -> Row:
    return Row(f"plugin-{name}", f"Othello as a plugin, {work}", measure, "{:.0%}", ("≥", 0.75))


ROWS = [
    row("random", "random games", partial(beside_built_in, random_rate)),
    row("alphabeta", "`alphabeta` nodes", alphabeta),
    row("mcts", "`mcts` playouts", partial(beside_built_in, mcts_from_the_start)),
]
