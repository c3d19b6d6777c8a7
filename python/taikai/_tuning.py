"""Tuning a player's numbers from Python."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ._config import Entries, config_text, game_text
from ._display import Page, shown_progress
from ._position import Position
from ._program import OnProgress, PathText, pass_on, run_program
from ._tournament import Interrupted, with_limits_gathered

OWN_KEYS = ("games", "match_games", "parallel")


class Tuning:
    """Get one from tune(). `summary` is the JSON of `taikai tune`."""

    def __init__(self, summary: dict[str, Any], html: str) -> None:
        self.summary = summary
        self.params: dict[str, float] = summary["params"]
        self.gain: dict[str, Any] | None = summary["gain"]
        self._html = html

    def report(self, height: int = 700) -> Page:
        """tuning.html, with each parameter's path."""
        return Page(self._html, height)

    def __repr__(self) -> str:
        return f"{self.params}\n{self.summary['verdict']}"


def tune(*, game: PathText | Position, player: Any, params: Mapping[str, Any], out: PathText | None = None,
         fresh: bool = False, progress: bool | OnProgress = True, **keys: Any) -> Tuning:
    """Finds better values for a player's parameters, and plays them against the start.

    Each of `params` is (min, max), (min, max, start), or a dictionary as in a config. The other arguments are those
    of tournament(), and the keys of `tune`. With `out`, a second call goes on where the first stopped.
    """
    if not isinstance(params, Mapping):
        raise TypeError(f'params must map names to ranges, as in {{"corner": (0, 100)}}, not {params!r}')
    ranges = {name: dict(zip(("min", "max", "start"), each)) if isinstance(each, (tuple, list)) else each
              for name, each in params.items()}
    own = {"params": ranges, **{name: keys.pop(name) for name in OWN_KEYS if name in keys}}
    with tempfile.TemporaryDirectory(prefix="taikai-") as scratch, shown_progress(progress) as on_progress:
        folder = Path(scratch if out is None else out).expanduser().absolute()
        entries = Entries([player], folder / "players", "player")
        keys["plugin_paths"] = entries.plugin_paths(keys.get("plugin_paths"))
        config = {"game": game_text(game), **with_limits_gathered(keys), "players": entries.players, "tune": own}
        written = config_text(config, "player")
        outcome = run_program(["tune", "-", f"--out={folder}", "--format=json", *["--fresh"] * bool(fresh)],
                              written.text, written.place, on_progress, keeps_partial_output=True)
        tuning = Tuning(json.loads(outcome.output), (folder / "tuning.html").read_text(encoding="utf-8"))
    pass_on(line for line in outcome.messages if line and not line.startswith(("Charts: ", "Interrupted.")))
    if outcome.was_interrupted:
        raise Interrupted(f"{tuning.summary['games']:,} games are finished", tuning)
    return tuning
