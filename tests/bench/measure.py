"""Running a program, and what that cost."""

import contextlib
import resource
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | int | Path]


class Skipped(Exception):
    """Something that the row needs is not here."""


class Failed(Exception):
    """A program failed, or gave a wrong answer."""


@dataclass(frozen=True)
class Cost:
    output: str
    seconds: float
    cpu_seconds: float  # its children's included
    peak_bytes: int  # summed over its processes; 0 unless watched


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def peak_bytes_of_tree(pid: int) -> int:
    """Sums the peak resident memory of a process and of its living descendants."""
    folder = Path("/proc", str(pid))
    try:
        status = (folder / "status").read_text().splitlines()
        children = [child for path in folder.glob("task/*/children") for child in path.read_text().split()]
    except OSError:
        return 0
    own = sum(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM:"))
    return own + sum(peak_bytes_of_tree(int(child)) for child in children)


def execute(command: Command, folder: Path, stdin: str = "", watch_memory: bool = False) -> Cost:
    """Runs a program to its end. Its streams are files, so that reading them takes no CPU from it."""
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as out, \
            tempfile.TemporaryFile("w+") as errors:
        given.write(stdin)
        given.seek(0)
        peak, cpu_before, start = 0, children_cpu_seconds(), time.perf_counter()
        with subprocess.Popen(list(map(str, command)), cwd=folder, stdin=given, stdout=out, stderr=errors) as process:
            while watch_memory and process.poll() is None:
                peak = max(peak, peak_bytes_of_tree(process.pid))
                time.sleep(0.01)
        seconds = time.perf_counter() - start
        out.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            raise Failed(f"{Path(str(command[0])).name} ended with status {process.returncode}: {errors.read()[-500:]}")
        return Cost(out.read(), seconds, children_cpu_seconds() - cpu_before, peak)


@dataclass(frozen=True)
class Dialogue:
    process: "subprocess.Popen[str]"

    def ask(self, question: str, last_line: str) -> list[str]:
        """Sends lines, and reads the answer up to a line that starts with `last_line`."""
        assert self.process.stdin and self.process.stdout
        print(question, file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            lines.append(line.strip())
            if lines[-1].startswith(last_line):
                return lines
        raise Failed(f"the program ended before it answered {question.splitlines()[0]!r}")


@contextlib.contextmanager
def dialogue(command: Command, folder: Path) -> Iterator[Dialogue]:
    with subprocess.Popen(list(map(str, command)), cwd=folder, text=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield Dialogue(process)
        finally:
            process.kill()
