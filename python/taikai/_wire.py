"""The line to Taikai. It is moved off the standard streams, so that print() and input() cannot disturb it."""

from __future__ import annotations

import functools
import io
import json
import os
import sys
from typing import Any, NoReturn


class Wire:
    def __init__(self) -> None:
        self._questions = open(os.dup(0), "rb")
        self._answers = os.dup(1)
        self._decode = json.JSONDecoder().raw_decode
        self._encode = json.JSONEncoder(default=_as_plain_value).encode
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        sys.stdout.flush()
        sys.stdout = sys.stderr
        sys.stdin = _NoKeyboard()

    def receive(self) -> dict[str, Any] | None:
        """None once Taikai has hung up."""
        for line in self._questions:
            if line := line.strip():
                message: dict[str, Any] = self._decode(line.decode())[0]
                return message
        return None

    def encoded(self, answer: dict[str, Any]) -> str:
        # A bare move is the usual answer, and the general way takes ten times as long.
        if len(answer) == 1 and "move" in answer:
            return f'{{"move": {self._encode(answer["move"])}}}'
        return self._encode(answer)

    def send(self, line: str) -> None:
        unsent = (line + "\n").encode()
        try:
            while unsent:
                unsent = unsent[os.write(self._answers, unsent):]
        except BrokenPipeError:
            sys.exit()


@functools.cache
def take_over_streams() -> Wire:
    return Wire()


class _NoKeyboard(io.StringIO):
    def read(self, size: int | None = None) -> NoReturn:
        raise RuntimeError("an AI cannot use input(), since nobody is at the keyboard. To play yourself, use "
                           "`taikai play` or `taikai serve`")

    def readline(self, size: int | None = None) -> NoReturn:
        self.read()


def _as_plain_value(value: Any) -> Any:
    """NumPy's numbers and arrays."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"turn.report cannot hold the {type(value).__name__} {value!r}")
