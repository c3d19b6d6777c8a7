"""Playing a function whose file does not speak the protocol: one that a script defines, or one that was pickled."""

from __future__ import annotations

import ast
import os
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from typing import Any

from . import _seeds, _serve
from ._player import is_player
from ._wire import take_over_streams

PARAMETER = "function"


class _NoSuchPlayer(Exception):
    pass


def play_from_script(name: str, command: list[str]) -> None:
    script = Path(command[0])
    if _takes_the_parameter_itself(script, name):
        interpreter = sys.orig_argv[:len(sys.orig_argv) - len(sys.argv)]
        os.execv(sys.executable, [*interpreter, *command])
    sys.argv = command
    sys.path[0] = str(script.resolve().parent)
    _play(lambda: _player_in(script, name), PARAMETER)


def play_pickled(file: str) -> None:
    from ._pickling import unpickled  # only here, since a tournament starts its players many times

    _play(lambda: unpickled(file), "")


def _play(load: Callable[[], Any], hidden_param: str) -> None:
    wire = take_over_streams()
    _seeds.seed_game(0)  # for what it draws as it loads, such as the keys of a table
    _serve.is_launched = True
    try:
        player = load()
    except Exception as error:
        answer = {"error": str(error)} if isinstance(error, _NoSuchPlayer) else _serve.error_answer(error)
        wire.receive()
        wire.send(wire.encoded(answer))
        return
    _serve.serve(player, [_serve.ANY_GAME], wire, hidden_param)


def _player_in(script: Path, name: str) -> Any:
    if not script.is_file():
        raise _NoSuchPlayer(f"there is no file {script}")
    # Not as __main__, so that the script's own trials do not run; nor in the place of a module that is in use.
    module_name = script.stem + "_" if script.stem in sys.modules or script.stem == "__main__" else script.stem
    loader = SourceFileLoader(module_name, str(script.resolve()))
    spec = spec_from_loader(module_name, loader)
    assert spec
    module = sys.modules[module_name] = module_from_spec(spec)
    # From the source, since Python's cache misses an edit within the same second.
    exec(compile(script.read_bytes(), loader.path, "exec", dont_inherit=True), vars(module))
    if name not in vars(module):
        own = [each for each, value in vars(module).items()
               if is_player(value) and getattr(value, "__module__", "").startswith((module_name, "taikai._ais"))]
        raise _NoSuchPlayer(f"{script} has no function {name!r}; it has {', '.join(own) or 'none'}")
    return vars(module)[name]


def _takes_the_parameter_itself(script: Path, name: str) -> bool:
    """In release 1, `function` was a parameter like any other, and a script that speaks the protocol may rely on it."""
    try:
        tree = ast.parse(script.read_bytes())
    except (OSError, SyntaxError, ValueError):
        return False  # loading it will say why
    nodes = list(ast.walk(tree))
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    names = {getattr(node, field, None) for node in nodes for field in ("id", "name", "asname", "arg", "attr")}
    calls_run = "run" in names and any(
        isinstance(node, (ast.Import, ast.ImportFrom)) and "taikai" in ast.unparse(node) for node in nodes)
    answers_hello = "ready" in names or any(text == "ready" or '"ready"' in text for text in texts)
    reads_turns = "stdin" in names or "input" in names
    speaks_protocol = calls_run or (answers_hello and reads_turns)
    return speaks_protocol and (PARAMETER in texts or PARAMETER in names or name not in names)
