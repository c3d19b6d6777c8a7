"""Running the `taikai` program. Whatever forks, or owns the signals, stays out of the interpreter."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import IO, Union

from ._location import PROGRAM

PathText = Union[str, "os.PathLike[str]"]
OnProgress = Callable[[Union[float, None], str], object]


@dataclass(frozen=True)
class Outcome:
    output: str
    messages: list[str]  # from standard error
    was_interrupted: bool


def environment() -> dict[str, str]:
    """Scripts then run in this Python, with its libraries, even if its environment is not activated."""
    path = os.environ.get("PATH", os.defpath)
    own = os.path.dirname(sys.executable)
    is_system_wide = sys.prefix == "/usr"
    return {**os.environ, "PATH": path if is_system_wide or not own else own + os.pathsep + path}


def param_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def with_params(text: str, params: Mapping[str, object]) -> str:
    """As in name:key=value,key=value."""
    listed = ",".join(f"{key}={param_text(value)}" for key, value in params.items())
    return text + ("," if "=" in text.rpartition("/")[2] else ":") + listed if listed else text


def plugin_path_options(folders: PathText | Iterable[PathText]) -> list[str]:
    listed = [folders] if isinstance(folders, (str, os.PathLike)) else folders
    return [f"--plugin-path={os.path.abspath(folder)}" for folder in listed]


def run_program(arguments: Sequence[str], config: str = "", place: Mapping[str, str] | None = None,
                on_progress: OnProgress | None = None, keeps_partial_output: bool = False) -> Outcome:
    """Raises ValueError for bad input and RuntimeError for a failure, with the program's words.

    `config` is its standard input. `place` has Python's words for the places that an error may name.
    With `keeps_partial_output`, Ctrl-C and a failure raise nothing as long as the program has printed its results.
    """
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as printed:
        given.write(config.encode(errors="surrogateescape"))
        given.seek(0)
        # In a session of its own it gets Ctrl-C only from us, and so only once.
        with subprocess.Popen([PROGRAM, *arguments], stdin=given, stdout=printed, stderr=subprocess.PIPE,
                              env={**environment(), "TAIKAI_PROGRESS": "json"}, start_new_session=True) as process:
            messages, was_interrupted = _follow(process, on_progress)
        printed.seek(0)
        outcome = Outcome(printed.read().decode(errors="replace"), messages, was_interrupted)
    if keeps_partial_output and outcome.output and process.returncode in (0, 1, 130):
        return outcome
    if was_interrupted:
        raise KeyboardInterrupt
    if process.returncode != 0:
        raise failure(process.returncode, messages, place or {})
    return outcome


def failure(status: int, messages: list[str], place: Mapping[str, str]) -> Exception:
    first = next((index for index, line in enumerate(messages) if line.startswith("error: ")), 0)
    text = "\n".join(messages[first:]).removeprefix("error: ") or f"taikai ended with status {status}"
    for theirs, ours in place.items():
        if text.startswith(theirs + ":"):
            cause = text.partition(": ")[2]
            text = f"{ours}: {cause}" if ours else cause
            break
    return ValueError(text) if status == 2 else RuntimeError(text)


def pass_on(messages: Iterable[str]) -> None:
    """Warnings and the like go where the program would have put them."""
    for line in messages:
        print(line, file=sys.stderr)


def _follow(process: subprocess.Popen[bytes], on_progress: OnProgress | None) -> tuple[list[str], bool]:
    assert process.stderr
    messages: list[str] = []
    try:
        try:
            _read_messages(process.stderr, messages, on_progress)
            return messages, False
        except KeyboardInterrupt:
            process.send_signal(signal.SIGINT)
            _read_messages(process.stderr, messages, None)
            return messages, True
    except BaseException:
        process.kill()  # no finished game is lost even so
        raise


def _read_messages(stream: IO[bytes], messages: list[str], on_progress: OnProgress | None) -> None:
    for line in stream:
        if not line.startswith(b'{"done":'):
            messages.append(line.decode(errors="replace").rstrip("\n"))
        elif on_progress:
            progress = json.loads(line)
            on_progress(progress["done"], progress["text"])
