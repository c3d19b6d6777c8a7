"""What every measurement uses: the program, the peers' paths, a scratch folder and the number of repeats."""

import json
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measure import Command, Cost, Failed, Skipped, execute

Json = dict[str, Any]


@dataclass(frozen=True)
class Tournament:
    summary: Json
    cost: Cost

    @property
    def games_a_second(self) -> float:
        return float(self.summary["games"] / self.cost.seconds)

    def player(self, name: str) -> Json:
        return next(player for player in self.summary["players"] if player["name"] == name)

    def record(self, name: str) -> str:
        player = self.player(name)
        return f"+{player['wins']} ={player['draws']} −{player['losses']}"


@dataclass(frozen=True)
class Rig:
    programs: Path
    scratch: Path
    paths: Mapping[str, Path | None]  # by the name of the option that gives it
    repeats: int
    scale: float

    def path(self, option: str) -> Path:
        path = self.paths[option]
        if path is None:
            raise Skipped(f"needs --{option}")
        return path

    def xot_openings(self) -> Json:
        return {"file": str(self.path("data") / "othello" / "xot-first-500.txt")}

    def scaled(self, count: int) -> int:
        """An even number, since games come in pairs."""
        return max(round(count * self.scale / 2), 1) * 2

    def least(self, *measures: Callable[[], float]) -> list[float]:
        return [min(values) for values in self.in_turns(*measures)]

    def most(self, *measures: Callable[[], float]) -> list[float]:
        return [max(values) for values in self.in_turns(*measures)]

    def in_turns(self, *measures: Callable[[], float]) -> list[tuple[float, ...]]:
        """Taking turns exposes all sides alike to a machine whose speed drifts."""
        return list(zip(*[[measure() for measure in measures] for _ in range(self.repeats)]))

    def taikai(self, *arguments: str | int | Path, stdin: str = "") -> Cost:
        return execute([self.programs / "taikai", *arguments], self.scratch, stdin)

    def tournament(self, config: Json, threads: int | str = 1, launcher: Command = (), watch_memory: bool = False,
                   allow_forfeits: bool = False) -> Tournament:
        """The whole of `taikai run`, from its start to the last report, in an empty folder."""
        (self.scratch / "bench.yaml").write_text(json.dumps({**config, "threads": threads}))
        shutil.rmtree(self.scratch / "out", ignore_errors=True)
        cost = execute([*launcher, self.programs / "taikai", "run", "bench.yaml", "--out", "out"], self.scratch,
                       watch_memory=watch_memory)
        summary = json.loads((self.scratch / "out" / "summary.json").read_text())
        if not allow_forfeits and (summary["forfeited"] or not summary["complete"]):
            raise Failed("the tournament had forfeits or unplayed games")
        return Tournament(summary, cost)


def random_games(game: str, count: int, keep: str = "none") -> Json:
    return {"game": game, "games": count, "openings": "none", "keep_games": keep, "players": ["random", "random"]}
