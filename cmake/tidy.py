"""Runs clang-tidy on every compiled C and C++ file, or on those under the given paths.

Usage: tidy.py BUILD JOBS [PATH...]

Nearly all of clang-tidy's time goes on library headers, so it checks each target's files as one unit.
"""

import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


@dataclass
class Unit:
    flags: list[str]
    directory: str
    sources: list[Path] = field(default_factory=list)


def sources_of(file: Path) -> list[Path]:
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in re.findall(r'#include "(.*)"', file.read_text())]


def find_units(build: Path, paths: list[Path]) -> dict[str, Unit]:
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        output = words.index("-o")
        target = words[output + 1].split(".dir/")[0].rsplit("/", 1)[-1]
        flags = [flag for flag in words[1:output] if flag != "-Werror"]
        for source in sources_of(Path(entry["file"])):
            if not source.is_relative_to(build) and any(source.is_relative_to(path) for path in paths):
                units.setdefault(target + source.suffix, Unit(flags, entry["directory"])).sources.append(source)
    return units


def check(file: Path, unit: Unit) -> bool:
    file.write_text("".join(f'#include "{source}"\n' for source in unit.sources))
    # libstdc++ 12's stable_sort calls a function that it has itself deprecated. The build still reports our own uses.
    command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(file), "--", *unit.flags,
               "-Wno-unknown-warning-option", "-Wno-deprecated-declarations"]
    done = subprocess.run(command, cwd=unit.directory, capture_output=True, text=True)
    print(f"clang-tidy {file.stem}: {'failed' if done.returncode else 'clean'}", flush=True)
    if done.returncode:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    units = find_units(build, [Path(path).resolve() for path in sys.argv[3:]] or [ROOT])
    (build / "tidy").mkdir(exist_ok=True)
    with ThreadPoolExecutor(int(sys.argv[2])) as pool:
        results = list(pool.map(lambda name: check(build / "tidy" / name, units[name]), units))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
