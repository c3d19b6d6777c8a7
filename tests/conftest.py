"""Fixtures for the tests that drive the real program."""

import contextlib
import json
import os
import re
import subprocess
import termios
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("TAIKAI_BUILD_DIR", ROOT / "build"))


class Taikai:
    """Runs the program in a scratch folder."""

    root = ROOT
    build = BUILD
    program = BUILD / "bin" / "taikai"
    faulty = BUILD / "lib" / "faulty"

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *args, status=0, timeout=300, **options):
        options.setdefault("cwd", self.folder)
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        done = subprocess.run([self.program, *map(str, args)], capture_output=True, encoding="utf-8",
                              timeout=timeout, **options)
        assert done.returncode == status, done.stderr
        return done

    def json(self, *args, **options):
        return json.loads(self(*args, "--format", "json", **options).stdout)

    def run(self, config, *args, out="out", **options):
        """Plays a config given as a dictionary, with the faulty AIs at hand, and returns the summary."""
        path = self.write("cup.yaml", config)
        return self.json("run", path, "--out", out, "--plugin-path", self.faulty, *args, **options)

    def export(self, out="out"):
        return self("export", out, "--format", "jsonl").stdout

    def games(self, out="out"):
        return [json.loads(line) for line in self.export(out).splitlines()]

    def start(self, *args, **options):
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen([self.program, *map(str, args)], cwd=self.folder, encoding="utf-8", **options)

    def on_terminal(self, *args, columns=100, errors_too=True):
        """What a person sees, with the progress line as it was left."""
        screen, terminal = os.openpty()
        termios.tcsetwinsize(terminal, (24, columns))
        errors = terminal if errors_too else subprocess.DEVNULL
        with self.start(*args, stdout=terminal, stderr=errors) as run, open(screen, "rb", buffering=0) as output:
            os.close(terminal)
            shown = b""
            with contextlib.suppress(OSError):  # how a terminal ends
                while block := output.read(4096):
                    shown += block
            assert run.wait() == 0, shown
        lines = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", shown.decode()).split("\r\n")
        return "\n".join(line.split("\r")[-1] for line in lines)

    def write(self, name, content):
        """Writes text, or a dictionary as a config (JSON is YAML)."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, default=str, ensure_ascii=False)
        path.write_text(text, encoding="utf-8")
        return path


@pytest.fixture
def taikai(tmp_path):
    return Taikai(tmp_path)


@pytest.fixture
def public_data():
    folder = os.environ.get("TAIKAI_PUBLIC_DATA")
    if not folder:
        pytest.skip("TAIKAI_PUBLIC_DATA is not set")
    return Path(folder).resolve()
