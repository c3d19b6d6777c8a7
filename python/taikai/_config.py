"""Python's arguments as a config for the program, with functions and classes among the players."""

from __future__ import annotations

import hashlib
import json
import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._ais import BundledAI
from ._location import LAUNCHER
from ._modules import own_modules
from ._pickling import pickled
from ._player import is_player, name_of_player
from ._position import Position
from ._program import PathText
from ._served_ai import ServedAI


@dataclass(frozen=True)
class ConfigText:
    text: str
    place: dict[str, str]  # for each line, the argument that it came from


def config_text(keys: Mapping[str, Any], players_are: str = "players") -> ConfigText:
    """JSON is YAML. Each key and each player has a line of its own, so that an error's line says which is meant."""
    lines = [("{", "")]
    for key, value in keys.items():
        if key == "players":
            lines.append(('"players": [', players_are))
            lines += [(_as_json(player, f"{players_are}[{index}]") + ",", f"{players_are}[{index}]")
                      for index, player in enumerate(value)]
            lines.append(("],", players_are))
        elif value is not None:
            lines.append((f"{json.dumps(key)}: {_as_json(value, key)},", "" if key == "compare" else key))
    lines.append(("}", ""))
    place = {f"<stdin>:{number}": name for number, (_, name) in enumerate(lines, 1)}
    return ConfigText("\n".join(line for line, _ in lines), place)


def _as_json(value: Any, name: str) -> str:
    def plain(part: Any) -> Any:
        if isinstance(part, os.PathLike):
            return os.fspath(part)
        if isinstance(part, range):
            return list(part)
        if hasattr(part, "tolist"):
            return part.tolist()
        raise TypeError(f"{name}: a config cannot hold the {type(part).__name__} {part!r}")

    return json.dumps(value, ensure_ascii=False, default=plain)


def is_start(position: Position) -> bool:
    start = type(position)()
    return position == start


def game_text(game: PathText | Position) -> str:
    if isinstance(game, Position):
        return game._spec
    if not isinstance(game, (str, os.PathLike)):
        raise TypeError(f"game must be a name such as \"othello\", a path or a position, not {game!r}")
    return os.fspath(game)


class Entries:
    """The `players` of a config. Those in Python are pickled into `folder`."""

    def __init__(self, players: Iterable[Any] | Mapping[str, Any], folder: Path, argument: str = "players") -> None:
        if isinstance(players, (str, bytes)) or not isinstance(players, Iterable):
            raise TypeError(f'{argument} must be a list, such as ["random", mine], not {players!r}')
        self.files: set[Path] = set()
        self._folder = folder
        self._plugin_paths: list[str] = []
        if isinstance(players, Mapping):
            players = [{**(each if isinstance(each, Mapping) else {"ai": each}), "name": name}
                       for name, each in players.items()]
        listed = list(players)
        self._names = {each.get("name") if isinstance(each, Mapping) else each for each in listed
                       if isinstance(each, (Mapping, str))}
        self.players = [self._entry(player, f"{argument}[{index}]") for index, player in enumerate(listed)]

    def plugin_paths(self, given: PathText | Iterable[PathText] | None) -> list[PathText] | None:
        listed = [given] if isinstance(given, (str, os.PathLike)) else list(given or ())
        return [*listed, *self._plugin_paths] or None

    def _entry(self, player: Any, place: str) -> Any:
        if isinstance(player, (str, os.PathLike)):
            return player
        entry = dict(player) if isinstance(player, Mapping) else {"ai": player}
        given = entry.get("ai", "")
        if isinstance(given, (str, os.PathLike)):
            return entry
        if not is_player(given):
            raise TypeError(f"{place}: a player is an AI's name, a path, a function, or a class or an object with "
                            f"choose(), not the {type(given).__name__} {given!r}")
        if isinstance(given, BundledAI):
            return {**entry, "ai": given.name}
        entry.setdefault("name", self._free_name(name_of_player(given)))
        if isinstance(given, ServedAI):
            self._plugin_paths += given.plugin_paths
            return {**entry, "ai": given.spec}
        del entry["ai"]
        depends = entry.get("depends", [])
        contents, imports = pickled(given, entry["name"])
        modules = sorted({*own_modules(), *imports})
        entry["depends"] = [*([depends] if isinstance(depends, (str, os.PathLike)) else depends), *modules]
        return {**entry, "command": [sys.executable, LAUNCHER, self._stored(contents)]}

    def _free_name(self, name: str) -> str:
        free = next(each for number in range(1, len(self._names) + 2)
                    if (each := name if number == 1 else f"{name}#{number}") not in self._names)
        self._names.add(free)
        return free

    def _stored(self, contents: bytes) -> Path:
        """Named by its contents, so stored games are reused for exactly as long as the player stays the same."""
        file = self._folder.absolute() / f"{hashlib.sha256(contents).hexdigest()[:32]}.pickle"
        if not file.exists() or file.stat().st_size != len(contents):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(contents)
        self.files.add(file)
        return file
