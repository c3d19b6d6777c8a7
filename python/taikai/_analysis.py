"""`taikai compare` and `taikai tree` from Python."""

from __future__ import annotations

import functools
import json
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ._config import Entries, config_text, game_text, is_start
from ._display import Page, Picture, data_frame, shown_progress, text_table
from ._position import Position
from ._program import OnProgress, PathText, pass_on, run_program
from ._tournament import Interrupted

COUNTS = {"nodes": "Nodes", "cutoffs": "Cutoffs", "table_hits": "Table hits", "evaluations": "Evals"}


class Comparison:
    """`summary` is the JSON of `taikai compare`, whose `rows` are by position, depth and AI."""

    def __init__(self, summary: dict[str, Any], page: str) -> None:
        self.summary = summary
        self.rows: list[dict[str, Any]] = summary["rows"]
        self.totals: list[dict[str, Any]] = summary["totals"]
        self._page = page

    def table(self, name: str = "rows") -> Any:
        """A pandas DataFrame: rows, totals or positions."""
        names = ("rows", "totals", "positions")
        return data_frame({each: functools.partial(self.summary.get, each) for each in names}, name)

    def report(self, height: int = 700) -> Page:
        """Its charts and tables, which a notebook shows."""
        return Page(self._page, height)

    def __repr__(self) -> str:
        rows = [["AI", "Depth limit", *COUNTS.values(), "Full tree"]]
        for total in self.totals:
            pruning = total["pruning"]
            full_tree = f"{'' if pruning['exact'] else '~'}{pruning['full_tree']:,}" if pruning else "-"
            rows.append([total["ai"], str(total["depth_limit"] or "-"), *(f"{total[key]:,}" for key in COUNTS),
                         full_tree])
        return text_table(rows)


def compare(*, game: PathText | Position, ais: Iterable[Any] | Mapping[str, Any],
            plugin_paths: Iterable[PathText] = (), progress: bool | OnProgress = True, **options: Any) -> Comparison:
    """The work that searches do on the same positions. The options are those of `taikai compare`, such as depths=.

    An AI is any player that tournament() takes. `game` may be the position to search, and `positions` a list of them.
    """
    with tempfile.TemporaryDirectory(prefix="taikai-") as scratch, shown_progress(progress) as on_progress:
        if isinstance(game, Position) and not is_start(game):
            options = {**_way_to(game), **options}
        if isinstance(options.get("positions"), (list, tuple)):
            options["positions"] = _position_file(options["positions"], Path(scratch, "positions"))
        entries = Entries(ais, Path(scratch), "ais")
        config = config_text({"game": game_text(game), "plugin_paths": entries.plugin_paths(plugin_paths),
                              "compare": options or None, "players": entries.players}, "ais")
        page = Path(scratch, "page.html")
        outcome = run_program(["compare", "-", "--format=json", f"--page={page}"], config.text, config.place,
                              on_progress, keeps_partial_output=True)
        comparison = Comparison(json.loads(outcome.output), page.read_text(encoding="utf-8"))
    if outcome.was_interrupted:
        raise Interrupted(f"{len(comparison.rows):,} searches are finished", comparison)
    pass_on(outcome.messages)
    return comparison


def tree(position: Position, ai: Any = None, *, depth: int | str | None = None, seed: int = 1,
         plugin_paths: Iterable[PathText] = ()) -> Picture:
    """Draws `depth` plies from a position; with any player as `ai`, also what its search visited and pruned."""
    if not isinstance(position, Position):
        raise TypeError(f"tree needs a position from taikai.game(), not {position!r}")
    flags = {"game": position._spec, **_way_to(position), "depth": depth, "seed": seed}
    arguments = ["tree", *(f"--{name}={value}" for name, value in flags.items() if value is not None)]
    place = {"--depth": "depth", "--seed": "seed", "--ai": "ai"}
    if ai is None:
        return Picture(run_program(arguments, place=place).output)
    with tempfile.TemporaryDirectory(prefix="taikai-") as scratch:
        entries = Entries([ai], Path(scratch), "ai")
        entry = entries.players[0]
        name = entry.get("name") or entry.get("ai") if isinstance(entry, dict) else entry
        config = config_text({"game": position._spec, "plugin_paths": entries.plugin_paths(plugin_paths),
                              "players": entries.players}, "ai")
        outcome = run_program([*arguments, "--config=-", f"--ai={name}"], config.text, {**config.place, **place})
    pass_on(outcome.messages)
    return Picture(outcome.output)


def _way_to(position: Position) -> dict[str, str]:
    start, moves = position._way_here()
    return {name: text for name, text in (("board", start), ("moves", " ".join(moves))) if text}


def _position_file(positions: Iterable[Position | str], file: Path) -> Path:
    file.write_text("".join(_line_for(position) + "\n" for position in positions), encoding="utf-8")
    return file


def _line_for(position: Position | str) -> str:
    if isinstance(position, str):
        return position
    if not isinstance(position, Position):
        raise TypeError(f"positions must hold positions, or lines of a position file, not {position!r}")
    start, moves = position._way_here()
    # Commas keep a last move that is a number from being read as a score.
    return ",".join(moves) if start is None and moves else position.text
