"""An engine author's loop: recording moves, exporting them, and tuning."""

import json
import shutil
from pathlib import Path

from measure import Failed, execute
from results import Figures, Row
from rig import Json, Rig

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/eight-weights/tournament.yaml"
POSITIONS_IN_A_GAME = 50  # of Othello, after its opening


def recording(rig: Rig) -> Figures:
    def cpu_seconds(record: str) -> float:
        players = ["alphabeta:depth=4", "pvs:depth=4"]
        config = {"game": "othello", "games": rig.scaled(60), "players": players, "record": record}
        return rig.tournament(config).cost.cpu_seconds

    # The difference is far smaller than a machine's drift, so many short runs must find a quiet moment for each.
    rounds = [rig.least(lambda: cpu_seconds("none"), lambda: cpu_seconds("moves")) for _ in range(8)]
    without = min(each[0] for each in rounds)
    recorded = min(each[1] for each in rounds)
    return Figures(f"{recorded:.2f} s", f"without {without:.2f} s", recorded / without - 1)


def export_memory(rig: Rig) -> Figures:
    def peak_megabytes(positions: int) -> float:
        rig.tournament({"game": "othello", "games": rig.scaled(positions // POSITIONS_IN_A_GAME), "record": "moves",
                        "players": ["alphabeta:depth=1", "mobility"]}, threads="auto")
        export: list[str | Path] = ["sh", "-c", '"$0" export out --positions >/dev/null', rig.programs / "taikai"]
        return execute(export, rig.scratch, watch_memory=True).peak_bytes / 1e6

    few, many = peak_megabytes(1_000_000), peak_megabytes(10_000_000)
    return Figures(f"{many:.1f} MB", f"a tenth of them {few:.1f} MB", many / few)


def tuning(rig: Rig) -> tuple[Json, float, float]:
    """Its JSON, its seconds and its CPU seconds. It is seeded, so the three rows share one."""
    kept = rig.scratch / "tuning-cost.json"
    if not kept.exists():
        shutil.copytree(rig.programs.parent / "lib/eight-weights", rig.scratch / "tuned/build")
        shutil.copy(EXAMPLE, rig.scratch / "tuned")
        cost = rig.taikai("tune", "tuned", "--out", "tuned/out", "--threads", 2, "--games", rig.scaled(20_000),
                          "--format", "json")
        kept.write_text(json.dumps([json.loads(cost.output), cost.seconds, cost.cpu_seconds]))
    summary, seconds, cpu_seconds = json.loads(kept.read_text())
    return summary, seconds, cpu_seconds


def tuning_gain(rig: Rig) -> Figures:
    gain = tuning(rig)[0]["gain"]
    if gain["elo"] is None:
        raise Failed("one side won every game of the closing match")
    return Figures(f"{gain['elo']:+.0f} Elo", f"at least {gain['elo_low']:+.0f}", gain["elo"])


def tuning_time(rig: Rig) -> Figures:
    seconds = tuning(rig)[1]
    return Figures(f"{seconds:.0f} s", "", seconds)


def tuning_thought(rig: Rig) -> Figures:
    summary, seconds, cpu_seconds = tuning(rig)
    # The closing match's thinking is not counted, so neither is its share of the time.
    of_the_steps = cpu_seconds * summary["execution"]["seconds"] / seconds
    thinking = summary["execution"]["thinking_seconds"]
    return Figures(f"{thinking:.0f} s", f"CPU {of_the_steps:.0f} s", thinking / of_the_steps)


ROWS = [
    Row("record", "CPU added by `record: moves` at depth 4", recording, "{:.1%}", ("<", 0.05)),
    Row("memory-export", "Memory, exporting ten million positions", export_memory, "{:.2f}×", ("≤", 1.1)),
    Row("tune-gain", "`tune` on eight Othello weights", tuning_gain, "{:.0f}", ("≥", 200)),
    Row("tune-time", "The same, with its closing match", tuning_time, "{:.0f} s", ("<", 120)),
    Row("tune-thinking", "The same, share of CPU spent thinking", tuning_thought, "{:.0%}", ("≥", 0.8)),
]
