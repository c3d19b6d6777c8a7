"""How fast games are played, and what the harness adds to them."""

from functools import partial

from measure import Skipped, execute
from peers import openspiel_rate
from results import Figures, Row, rates
from rig import Json, Rig, random_games

TITLES = {"othello": "Othello", "connect4": "Connect Four", "tictactoe": "tic-tac-toe", "gomoku": "Gomoku",
          "hex": "Hex", "kalah": "Kalah", "checkers": "checkers"}
# About two seconds of each.
GAMES = {"othello": 800_000, "connect4": 5_000_000, "tictactoe": 16_000_000, "gomoku": 400_000, "hex": 500_000,
         "kalah": 1_800_000, "checkers": 600_000}
LADDER = ("first random center center-corner win win-block center-win-block safe center-safe threat fork lines shape "
          "unbeaten stubborn expert").split()


def run_rate(rig: Rig, game: str, keep: str = "none") -> float:
    return rig.tournament(random_games(game, rig.scaled(GAMES[game]), keep)).games_a_second


def ceiling_rate(rig: Rig, game: str) -> float:
    words = execute([rig.programs / "ceiling", game, rig.scaled(GAMES[game])], rig.scratch).output.split()
    if not words:
        raise Skipped("needs AVX2 and BMI2")
    return float(words[0])


def beside_ceiling(game: str, rig: Rig) -> Figures:
    theirs, ours = rig.most(lambda: ceiling_rate(rig, game), lambda: run_rate(rig, game))
    return rates(ours, "bare loop", theirs)


def beside_openspiel(game: str, count: int, rig: Rig) -> Figures:
    theirs, ours = rig.most(lambda: openspiel_rate(rig, "random", game, rig.scaled(count)), lambda: run_rate(rig, game))
    return rates(ours, "OpenSpiel", theirs)


def keeping_games(game: str, rig: Rig) -> Figures:
    kept, counted = rig.most(lambda: run_rate(rig, game, "all"), lambda: run_rate(rig, game))
    return rates(kept, "keeping none", counted)


def isolation(rig: Rig) -> Figures:
    def microseconds_a_move(isolate: bool) -> float:
        players: list[Json] = [{"name": name, "ai": "random", "isolate": isolate} for name in "ab"]
        run = rig.tournament({**random_games("connect4", rig.scaled(5000)), "players": players})
        return float(1e6 * run.cost.cpu_seconds / run.summary["plies"])

    isolated, loaded = rig.least(lambda: microseconds_a_move(True), lambda: microseconds_a_move(False))
    return Figures(f"{isolated:.1f} µs", f"in process {loaded:.1f} µs", isolated - loaded)


def time_outside_thinking(rig: Rig) -> Figures:
    """An upper bound on the cost of the pruning figures, which cannot be turned off."""
    run = rig.tournament({"game": "othello", "games": rig.scaled(800), "players": ["alphabeta", "pvs"]})
    thinking = sum(each["seconds_per_move"] * run.player(each["name"])["search"]["moves"]
                   for each in run.summary["execution"]["thinking"])
    return Figures(f"{run.cost.seconds:.2f} s", f"thinking {thinking:.2f} s", run.cost.seconds / thinking - 1)


def exact_ladder(rig: Rig) -> Figures:
    players = [word for ai in LADDER for word in ("--ai", ai)]
    seconds, = rig.least(lambda: rig.taikai("exact", "--game", "tictactoe", *players).seconds)
    return Figures(f"{seconds:.2f} s", "", seconds)


ROWS = [
    *(Row(f"ceiling-{game}", f"Random games, {TITLES[game]}", partial(beside_ceiling, game), "{:.0%}", ("≥", share))
      for game, share in [("othello", 0.80), ("connect4", 0.45), ("tictactoe", 0.45)]),
    *(Row(f"openspiel-{game}", f"Random games, {TITLES[game]}", partial(beside_openspiel, game, count), "{:.0f}×",
          ("≥", factor))
      for game, count, factor in [("othello", 2000, 100), ("connect4", 50_000, 25), ("tictactoe", 150_000, 25),
                                  ("gomoku", 4000, 20), ("hex", 6000, 15), ("kalah", 150_000, 10),
                                  ("checkers", 1600, 50)]),
    *(Row(f"keep-{game}", f"Keeping every game, {TITLES[game]}", partial(keeping_games, game), "{:.0%}", ("≥", 0.5))
      for game in ("othello", "tictactoe")),
    Row("isolate", "CPU added to a move by `isolate`", isolation, "{:.1f} µs", ("<", 20)),
    Row("pruning", "Time added to thinking, pruning figures included", time_outside_thinking, "{:.1%}", ("<", 0.1)),
    Row("exact", f"`exact` on the {len(LADDER)} rule AIs", exact_ladder, "{:.2f} s", ("<", 1)),
]
