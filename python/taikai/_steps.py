"""Sending the steps of a search to Taikai, which asks for them to draw it."""

from __future__ import annotations

import time
from collections.abc import Callable

MOST_AT_ONCE = 500
LONGEST_WAIT = 0.05  # seconds; Taikai can stop a search only when it hears from it


class Steps:
    """`send` takes a line, and returns whether more are wanted. Steps below `deepest_ply` are of no interest."""

    def __init__(self, send: Callable[[str], bool], deepest_ply: int) -> None:
        self.deepest_ply = deepest_ply
        self._send = send
        self._waiting: list[str] = []
        self._last_sent = time.monotonic()
        self._is_wanted = True

    def add(self, step_json: str) -> bool:
        """Returns whether to go on."""
        self._waiting.append(step_json)
        if len(self._waiting) >= MOST_AT_ONCE or time.monotonic() - self._last_sent > LONGEST_WAIT:
            self.flush()
        return self._is_wanted

    def flush(self) -> None:
        if self._waiting and self._is_wanted:
            self._is_wanted = self._send(f'{{"steps":[{",".join(self._waiting)}]}}')
        self._waiting.clear()
        self._last_sent = time.monotonic()
