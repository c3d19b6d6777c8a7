"""A plugin, a script or a program as an AI. `taikai engine` runs it, so that its crash is only an exception here."""

from __future__ import annotations

import contextlib
import json
import math
import os
import subprocess
import tempfile
import weakref
from collections.abc import Mapping
from typing import IO, Any

from ._ai import AI, Question
from ._location import PROGRAM
from ._position import GAMES, Position
from ._program import environment, failure, pass_on, run_program, with_params


class ServedAI(AI):
    def __init__(self, source: str, params: Mapping[str, object], seed: int, options: list[str]) -> None:
        super().__init__(with_params(source, params), seed)
        is_path = "/" in source or "." in source
        if is_path and not os.path.isfile(os.path.expanduser(source)):
            raise ValueError(f"there is no file {source}; is it built?")
        if not is_path:
            _check_name(source, options)
        self._source = os.path.abspath(os.path.expanduser(source)) if is_path else source
        self._params = dict(params)
        self._options = options
        self._engine: _Engine | None = None

    @property
    def spec(self) -> str:
        return with_params(self._source, self._params)

    @property
    def plugin_paths(self) -> list[str]:
        return [option.partition("=")[2] for option in self._options]

    def with_params(self, **params: object) -> AI:
        return ServedAI(self._source, {**self._params, **params}, self._seed, self._options)

    def _ask(self, question: Question) -> dict[str, Any]:
        position = question.position
        engine = self._engine
        self._engine = None  # after any exception it may be in the middle of a turn
        if engine is None or engine.kind is not position._rules or engine.owner != os.getpid():
            engine = _Engine(position, self.spec, self._options)
        try:
            reply = engine.ask(_turn_for(question))
        except BaseException:
            engine.close()
            raise
        self._engine = engine
        if "error" in reply:
            raise RuntimeError(f"{self.name} failed: {reply['error']}")
        if reply["move"] not in position.moves():
            raise RuntimeError(f"{self.name} played {reply['move']}, but the legal moves are "
                               f"{' '.join(position.moves())}")
        return reply

    def __reduce__(self) -> tuple[Any, ...]:
        return ServedAI, (self._source, self._params, self._seed, self._options)


def _check_name(name: str, options: list[str]) -> None:
    listed = json.loads(run_program(["list", "--format=json", *options]).output)["ais"]
    names = [word for each in listed for word in (each["name"], *each["aliases"])]
    if name.lower() not in map(str.lower, names):
        import difflib

        near = difflib.get_close_matches(name.lower(), names, 1)
        raise ValueError(f"unknown AI {name!r}; " + (f"did you mean {near[0]!r}?" if near else "`taikai list` has all"))


def _turn_for(question: Question) -> dict[str, Any]:
    position = question.position
    start, moves = position._way_here()
    turn = {"type": "turn", "moves": moves, "seed": question.seed, "new_game": question.is_new_game,
            "time_ms": None if question.seconds is None else math.ceil(question.seconds * 1000),
            "nodes": question.nodes, "want": "scores" if question.wants_scores else None, "keeps_scores": True}
    if start is None:
        return turn
    if position.game in GAMES:
        return {**turn, "board": position.board, "side": position.side}
    return {**turn, "start": start}


class _Engine:
    def __init__(self, position: Position, spec: str, options: list[str]) -> None:
        self.kind = position._rules
        self.owner = os.getpid()  # a fork must start its own
        self._errors = tempfile.TemporaryFile("a+b")
        self._shown = 0
        self._process = subprocess.Popen(
            [PROGRAM, "engine", f"--game={position._spec}", f"--ai={spec}", *options], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=self._errors, env=environment(), start_new_session=True)
        self.close = weakref.finalize(self, _end, self._process, self._errors, self.owner)

    def ask(self, message: dict[str, Any]) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(BrokenPipeError):  # the next read says why
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()
        line = self._process.stdout.readline()
        if not line:
            raise failure(self._process.wait(), self._new_messages(), {"--ai": ""})
        pass_on(self._new_messages())
        reply: dict[str, Any] = json.loads(line)
        return reply

    def _new_messages(self) -> list[str]:
        self._errors.seek(self._shown)
        text = self._errors.read()
        self._shown += len(text)
        return text.decode(errors="replace").splitlines()


def _end(process: subprocess.Popen[bytes], errors: IO[bytes], owner: int) -> None:
    if owner != os.getpid():
        return
    process.kill()  # its keeper then ends the AI
    with contextlib.suppress(BrokenPipeError), process, errors:
        pass
