"""A class contest: what the sandbox costs, and how long pairing takes."""

from measure import execute
from results import Figures, Row
from rig import Json, Rig

# Either side of the sandbox finds this one.
PYTHON = "/usr/bin/python3"
# It leaves after each game, and so is started for the next.
ONE_GAME_SCRIPT = """import json, sys
input()
print('{"ready": true}', flush=True)
has_moved = False
for line in sys.stdin:
    turn = json.loads(line)
    if turn["new_game"] and has_moved:
        break
    has_moved = True
    print(json.dumps({"move": turn["legal"][0]}), flush=True)
"""
TRIVIAL_SCRIPT = "import taikai\ntaikai.run(lambda position, turn: position.moves()[0])\n"


def seconds_outside_and_inside(rig: Rig, script: str, config: Json) -> list[float]:
    """The time of the games alone, without the command's own start."""
    (rig.scratch / "bot.py").write_text(script)

    def seconds(sandbox: bool) -> float:
        players = [{"command": [PYTHON, "bot.py"], "sandbox": sandbox}, "random"]
        return float(rig.tournament({**config, "players": players}).summary["execution"]["seconds"])

    # The difference is smaller than a machine's drift, so many short runs must find a quiet moment for each.
    rounds = [rig.least(lambda: seconds(False), lambda: seconds(True)) for _ in range(4)]
    return [min(side) for side in zip(*rounds)]


def sandbox_start(rig: Rig) -> Figures:
    starts = rig.scaled(20)
    totals = seconds_outside_and_inside(rig, ONE_GAME_SCRIPT, {"game": "tictactoe", "games": starts})
    outside, inside = (1000 * total / starts for total in totals)
    return Figures(f"{inside:.1f} ms", f"without {outside:.1f} ms", inside - outside)


def sandbox_move(rig: Rig) -> Figures:
    outside, inside = seconds_outside_and_inside(rig, TRIVIAL_SCRIPT, {"game": "othello", "games": rig.scaled(2000)})
    return Figures(f"{inside:.2f} s", f"without {outside:.2f} s", inside / outside - 1)


def swiss_pairing(rig: Rig) -> Figures:
    command = [str(rig.programs / "pairing_time"), "1000", str(rig.scaled(100))]
    [seconds] = rig.least(lambda: float(execute(command, rig.scratch).output))
    return Figures(f"{seconds:.3f} s", "", seconds)


ROWS = [
    Row("sandbox-start", "Time that the sandbox adds to a start", sandbox_start, "{:.1f} ms", ("<", 30)),
    Row("sandbox-move", "The same, to a trivial Python player's moves", sandbox_move, "{:.1%}", ("<", 0.1)),
    Row("swiss", "Pairing 1,000 players, slowest of 100 rounds", swiss_pairing, "{:.3f} s", ("<", 1)),
]
