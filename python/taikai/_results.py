"""A tournament's results, read from its folder by the program."""

from __future__ import annotations

import functools
import json
import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ._display import Page, data_frame
from ._games import game
from ._position import Position
from ._program import PathText, pass_on, plugin_path_options, run_program
from ._training import training_arrays

Row = dict[str, Any]


class Results:
    """Get them from tournament() or load(). `summary` is the JSON of `taikai run`."""

    def __init__(self, folder: Path, summary: Row, options: list[str]) -> None:
        self.folder = folder
        self.summary = summary
        self._options = options
        self._checked_at = _stamp_of(folder)

    def games(self, player: str | Iterable[str] = (), result: str | None = None) -> list[Row]:
        """Each kept game, as `taikai export` prints it. `player` and `result` choose among them, as there."""
        return self._export(player, result)

    def positions(self, player: str | Iterable[str] = (), result: str | None = None) -> list[Row]:
        """Each position of those games in which a player chose: its `board`, `side`, `move`, record and `outcome`."""
        return self._export(player, result, "--positions")

    def arrays(self, player: str | Iterable[str] = (), result: str | None = None, *,
               start: Position | None = None) -> dict[str, Any]:
        """The same positions as NumPy arrays, apart from those of forfeited games.

        They are `observations`, `legal` and `actions`, as in a Batch; the recorded `scores` by action and `values`,
        which are NaN where there was none; and the `outcomes`. Give the `start` of a game from your own plugin.
        """
        return training_arrays(start or game(self.summary["game"]), self.games(player, result))

    def history(self) -> Row:
        """The JSON of `taikai history`: the folder's `runs`, and the `ratings` of each version of a player."""
        history: Row = json.loads(run_program(["history", str(self.folder), "--format=json"]).output)
        return history

    def table(self, name: str = "players") -> Any:
        """A pandas DataFrame: players, pairs, pairings, forfeits, games or positions."""
        in_summary = ("players", "pairs", "pairings", "forfeits")
        listed = {each: functools.partial(self.summary.get, each) for each in in_summary}
        return data_frame({**listed, "games": self.games, "positions": self.positions}, name)

    def report(self, height: int = 700) -> Page:
        """report.html, which a notebook shows."""
        self._insist_on_same_run()
        return Page((self.folder / "report.html").read_text(encoding="utf-8"), height)

    @property
    def log(self) -> str:
        """What the players printed, with the tracebacks of their errors."""
        file = self.folder / "ai.log"
        return file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""

    def save(self, folder: PathText) -> Results:
        """Copies them to a folder that does not exist yet, and returns the copy."""
        self._insist_on_same_run()
        shutil.copytree(self.folder, folder)
        return Results(Path(folder).absolute(), self.summary, self._options)

    def _export(self, player: str | Iterable[str], result: str | None, *options: str) -> list[Row]:
        self._insist_on_same_run()
        filters = [f"--player={name}" for name in ([player] if isinstance(player, str) else player)]
        filters += [] if result is None else [f"--result={result}"]
        outcome = run_program(["export", str(self.folder), *filters, *options, *self._options],
                              place={"--player": "player", "--result": "result"})
        pass_on(outcome.messages)
        return [json.loads(line) for line in outcome.output.split("\n") if line]

    def _insist_on_same_run(self) -> None:
        if _stamp_of(self.folder) == self._checked_at:
            return
        now = json.loads(_report(self.folder, "json", self._options))
        if {**now, "execution": None} != {**self.summary, "execution": None}:
            raise RuntimeError(f"{self.folder} now holds a later run; use that run's results, or taikai.load()")
        self._checked_at = _stamp_of(self.folder)

    def _briefly(self, form: str) -> str:
        try:
            self._insist_on_same_run()
            return _report(self.folder, form, [*self._options, "--brief"]).strip()
        except (RuntimeError, ValueError):
            return str(self.summary["verdict"]) if form == "table" else ""

    def __repr__(self) -> str:
        return self._briefly("table")

    def _repr_markdown_(self) -> str | None:
        return self._briefly("markdown") or None


def load(folder: PathText, *, plugin_paths: Iterable[PathText] = ()) -> Results:
    """The results that a folder holds, such as "reports/cup"."""
    if not isinstance(folder, (str, os.PathLike)):
        raise TypeError(f"load needs the path of a results folder, not {folder!r}")
    path = Path(folder).expanduser().absolute()
    options = plugin_path_options(plugin_paths)
    return Results(path, json.loads(_report(path, "json", options)), options)


def _report(folder: Path, form: str, options: list[str]) -> str:
    """It fails after printing where the folder is read-only, which is no matter here."""
    outcome = run_program(["report", str(folder), f"--format={form}", *options], keeps_partial_output=True)
    if outcome.was_interrupted:
        raise KeyboardInterrupt
    return outcome.output


def _stamp_of(folder: Path) -> list[tuple[int, int]]:
    files = [folder / "results.db", folder / "results.db-wal"]
    return [(file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists()]
