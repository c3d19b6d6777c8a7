"""Playing a tournament from Python."""

from __future__ import annotations

import atexit
import json
import os
import shutil
import tempfile
import weakref
from collections.abc import Iterable, Mapping
from numbers import Real
from pathlib import Path
from typing import Any

from ._config import Entries, config_text, game_text, is_start
from ._display import shown_progress
from ._position import Position
from ._program import OnProgress, PathText, param_text, pass_on, plugin_path_options, run_program
from ._results import Results

# The program has a flag for each, so they may stand by themselves here too.
TIMES = ("move_time", "clock", "increment", "timeout", "build_timeout")
LIMITS = (*TIMES, "nodes", "timer")
# The program's closing words, which speak of files and commands.
NOT_PASSED_ON = ("Report: ", "Grades: ", "What the AIs printed: ", "Interrupted.")


class Interrupted(KeyboardInterrupt):
    """Ctrl-C has stopped a tournament or a comparison. `results` has all that was finished."""

    def __init__(self, message: str, results: Any) -> None:
        super().__init__(message)
        self.results = results


def tournament(config: PathText | None = None, *, game: PathText | Position | None = None,
               players: Iterable[Any] | Mapping[str, Any] | None = None, out: PathText | None = None,
               fresh: bool = False, progress: bool | OnProgress = True, **keys: Any) -> Results:
    """Plays a tournament. The arguments are a config's keys; or give a config's path, and the flags of `taikai run`.

    A player is anything that a config takes, an AI, a function, a class, or an object with choose(). Each plays in a
    process of its own. Without `out`, the results last only as long as what is returned; with it, a second call plays
    just the games that are missing. `progress` may be a function of (done, text).
    """
    folder = Path(tempfile.mkdtemp(prefix="taikai-")) if out is None else Path(out).expanduser().absolute()
    try:
        results, was_interrupted = _play(config, {"game": game, **keys}, players, folder, fresh, progress)
    except BaseException:
        if out is None:
            shutil.rmtree(folder, ignore_errors=True)
        raise
    if was_interrupted:
        if out is None:
            atexit.register(_remove, folder, os.getpid())
        raise Interrupted(f"{results.summary['games']:,} games are finished, and taikai.load({str(folder)!r}) has "
                          f"them. The same call with out={str(folder)!r} plays the rest", results)
    if out is None:
        weakref.finalize(results, _remove, folder, os.getpid())
    return results


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:  # and not a fork of it
        shutil.rmtree(folder, ignore_errors=True)


def _play(config: PathText | None, keys: dict[str, Any], players: Any, folder: Path, fresh: bool,
          progress: bool | OnProgress) -> tuple[Results, bool]:
    if isinstance(keys["game"], Position) and not is_start(keys["game"]):
        raise ValueError("game must be the start of a game; to begin elsewhere, give openings={\"file\": PATH}")
    if (config is None) == (players is None) or (config is None and keys["game"] is None):
        raise TypeError("give tournament() either game= and players=, or the path of a config")
    keys["game"] = keys["game"] and game_text(keys["game"])
    entries = Entries(() if players is None else players, folder / "players")
    keys["plugin_paths"] = entries.plugin_paths(keys.get("plugin_paths"))
    options = plugin_path_options(keys["plugin_paths"] or ())
    if config is None:
        written = config_text({**with_limits_gathered(keys), "players": entries.players})
        arguments, text, place = ["-"], written.text, written.place
    else:
        arguments, text, place = [os.fspath(config), *_as_flags(keys), *options], "", {}

    with shown_progress(progress) as on_progress:
        outcome = run_program(["run", *arguments, f"--out={folder}", "--format=json", *["--fresh"] * bool(fresh)],
                              text, place, on_progress, keeps_partial_output=True)
    # A long run gives its warnings both early and at its end.
    pass_on(line for line in dict.fromkeys(outcome.messages) if line and not line.startswith(NOT_PASSED_ON))
    for outdated in set((folder / "players").glob("?" * 32 + ".pickle")) - entries.files:
        outdated.unlink()
    return Results(folder, json.loads(outcome.output), options), outcome.was_interrupted


def _with_units(keys: dict[str, Any]) -> dict[str, Any]:
    return {**keys, **{name: f"{float(keys[name]):f}s" for name in TIMES if isinstance(keys.get(name), Real)}}


def with_limits_gathered(keys: dict[str, Any]) -> dict[str, Any]:
    keys = _with_units(keys)
    loose = {name: keys[name] for name in LIMITS if keys.get(name) is not None}
    others = {name: value for name, value in keys.items() if name not in LIMITS}
    return {**others, "limits": {**(keys.get("limits") or {}), **loose}} if loose else others


def _as_flags(keys: dict[str, Any]) -> list[str]:
    flags = []
    for name, value in _with_units(keys).items():
        if isinstance(value, (Mapping, list)) and name != "plugin_paths":
            raise TypeError(f"beside a config, {name} takes what its flag takes; put this in the config instead")
        if value is not None and name == "sandbox":
            flags.append("--sandbox" if value else "--no-sandbox")
        elif value is not None and name != "plugin_paths":
            flags.append(f"--{'tournament' if name == 'format' else name.replace('_', '-')}={param_text(value)}")
    return flags
