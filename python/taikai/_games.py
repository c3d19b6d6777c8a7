"""Finding a game by its name or path, and loading its rules."""

from __future__ import annotations

import functools
import json
import os
import shutil
import tempfile
from collections.abc import Iterable
from typing import Any

from . import _native
from ._checks import whole_number
from ._position import GAMES, Position, give_rules
from ._program import PathText, plugin_path_options, run_program, with_params

_by_rules: dict[tuple[str, str], type[Position]] = {}  # by name and the library's digest
_being_played: dict[str, type[Position]] = {}  # in a script, whatever has become of the library since
# By how they were asked for; with the library, and how it looked then.
_found: dict[tuple[str, ...], tuple[type[Position], str, object]] = {}


def game(name: PathText, *, board: str | None = None, moves: str | Iterable[Any] = (),
         plugin_paths: Iterable[PathText] = (), **params: object) -> Position:
    """The start of a game: "othello", "hex:size=7", game("hex", size=7), or the path of a plugin.

    With `board`, as in a position's `text`, and with `moves`, as in "f5 d6", a later position.
    """
    if not isinstance(name, (str, os.PathLike)):
        raise TypeError(f"a game is given by its name or path, not by the {type(name).__name__} {name!r}")
    position = _kind_of(with_params(os.fspath(name), params), plugin_path_options(plugin_paths))()
    if board is not None:
        position = position._read_position(board)
    for move in position._read_moves(moves) if isinstance(moves, str) else moves:
        position = position.play(move)
    return position


def positions_in(file: PathText, start: Position, *, plies: int | None = None) -> list[Position]:
    """The end of each game in a file of any format that `--positions` takes, or its position after `plies`.

    `start` says which game it is, as in positions_in("WTH_2025.wtb", taikai.game("othello"), plies=20).
    """
    if not isinstance(start, Position):
        raise TypeError(f"the second argument is a game's start, from taikai.game(), not {start!r}")
    positions = []
    for board, moves in start._read_file(os.fsencode(os.path.expanduser(file)),
                                         -1 if plies is None else whole_number(plies, "plies", 0, 30_000)):
        first = type(start)() if board is None else start._read_position(board)
        positions.append(functools.reduce(Position.play, moves, first))
    return positions


def game_of_hello(hello: dict[str, Any]) -> Position:
    plugin = hello.get("plugin")
    if plugin is None:
        return game(hello["game"])
    kind = _load(hello["game"], plugin, plugin.get("copy", ""), blames_game=not plugin["bundled"])
    _being_played.update({kind.game: kind, kind._spec: kind})
    return kind()


def _kind_of(text: str, options: list[str]) -> type[Position]:
    known = GAMES.get(text) or _being_played.get(text)
    if known:
        return known
    request = (text, os.getcwd(), *options)
    if request in _found:
        kind, file, stamp = _found[request]
        if _stamp_of(file) == stamp:
            return kind
    located = json.loads(run_program(["locate-game", f"--game={text}", *options], place={"--game": ""}).output)
    plugin = located["plugin"]
    if plugin is None:
        kind, file = GAMES[located["game"]], ""
    else:
        kind, file = _load_in_session(located["game"], plugin), plugin["file"]
    _found[request] = kind, file, _stamp_of(file)
    return kind


def _stamp_of(file: str) -> object:
    return os.path.exists(file) and (os.stat(file).st_mtime_ns, os.stat(file).st_size)


def _load_in_session(name: str, plugin: dict[str, Any]) -> type[Position]:
    """From a copy, so that a game can be rebuilt while Python runs: the loader would keep the old library."""
    if plugin["bundled"]:
        return _load(name, plugin, "")
    with tempfile.TemporaryDirectory(prefix="taikai-") as folder:
        return _load(name, plugin, shutil.copy(plugin["file"], folder))


def _load(name: str, plugin: dict[str, Any], copy: str, blames_game: bool = False) -> type[Position]:
    key = (name, plugin["digest"])
    if key not in _by_rules:
        facts = _native.open_plugin_game(json.dumps(plugin), os.fsencode(copy), blames_game)
        spec = name if plugin["bundled"] else f"{plugin['file']}:game={name.replace(':', ',', 1)}"
        kind = type("Position", (Position,), {"__slots__": (), "__module__": "taikai"})
        give_rules(kind, facts, spec)
        _by_rules[key] = kind
    return _by_rules[key]
