"""Measures Taikai's speed and memory against their targets. docs/performance.md explains the rows.

Exit status: 0 if every measured row meets its target, 1 if one misses it or fails, 2 for bad usage.
"""

import argparse
import os
import platform
import re
import sys
import tempfile
import time
from pathlib import Path

import rows_authors
import rows_contest
import rows_games
import rows_plugins
import rows_python
import rows_scale
import rows_search
import rows_strength
from measure import Failed, Skipped
from results import Row, markdown_table, plain_table
from rig import Rig

ROWS = [*rows_games.ROWS, *rows_search.ROWS, *rows_strength.ROWS, *rows_plugins.ROWS, *rows_python.ROWS,
        *rows_authors.ROWS, *rows_contest.ROWS, *rows_scale.ROWS]
PATHS = {"openspiel": "a driver for OpenSpiel", "edax": "Edax", "ntest": "NTest, beside its coefficients folder",
         "pons": "Pascal Pons's c4solver", "data": "the folder of public test sets (default: $TAIKAI_PUBLIC_DATA)"}


def existing_path(text: str) -> Path:
    if not os.path.exists(text):
        raise argparse.ArgumentTypeError(f"{text} does not exist")
    return Path(text).resolve()


def rows_named(prefix: str) -> list[Row]:
    rows = [row for row in ROWS if row.name.startswith(prefix)]
    if not rows:
        raise argparse.ArgumentTypeError(f"no row starts with {prefix!r}; there are {' '.join(r.name for r in ROWS)}")
    return rows


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__,
                                     epilog="Rows: " + " ".join(row.name for row in ROWS))
    parser.add_argument("rows", nargs="*", type=rows_named, metavar="ROW", help="the start of a name (default: all)")
    for option, what in PATHS.items():
        parser.add_argument(f"--{option}", type=existing_path, metavar="PATH", help=what)
    parser.set_defaults(data=os.environ.get("TAIKAI_PUBLIC_DATA") or None)
    parser.add_argument("--build", type=existing_path, default=Path(__file__).resolve().parents[2] / "build",
                        metavar="PATH", help="the build folder to measure")
    parser.add_argument("--repeats", type=int, default=2, metavar="N", help="take the best of N (default: 2)")
    parser.add_argument("--scale", type=float, default=1, metavar="X", help="multiply the amount of work by X")
    parser.add_argument("--format", choices=["table", "markdown"], default="table")
    arguments = parser.parse_args()
    if arguments.repeats < 1 or not 0 < arguments.scale <= 1000:
        parser.error("--repeats must be at least 1, and --scale above 0 and at most 1000")
    return arguments


def machine() -> str:
    info = Path("/proc/cpuinfo").read_text()
    model = re.search(r"model name\s*: (.*)", info)
    vectors = "AVX2" if " avx2" in info and "TAIKAI_PORTABLE" not in os.environ else "no AVX2"
    return (f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, {vectors}, "
            f"{platform.freedesktop_os_release()['PRETTY_NAME']}; load average {os.getloadavg()[0]:.1f} at the start")


def build_warning(build: Path) -> str:
    cache = build / "CMakeCache.txt"
    settings = cache.read_text() if cache.exists() else ""
    unoptimised = re.search(r"^(TAIKAI_(QUICK|SANITIZE):BOOL=ON|CMAKE_BUILD_TYPE:STRING=Debug)", settings, re.MULTILINE)
    return f"\n\nThis is not a release build ({unoptimised[1]}), so its speeds mean little." if unoptimised else ""


def measured(row: Row, rig: Rig) -> list[str]:
    start = time.perf_counter()
    try:
        figures = row.measure(rig)
        cells = row.cells(figures, row.status(figures.result))
    except Skipped as reason:
        cells = row.cells(None, f"skipped: {reason}")
    # A peer that is not what its option says can fail in any of these ways, and must not cost the other rows.
    except (Failed, OSError, ValueError, LookupError) as cause:
        print(f"{row.name}: {type(cause).__name__}: {cause}", file=sys.stderr)
        cells = row.cells(None, "FAILED")
    print(f"{row.name}: {' '.join(filter(None, cells[2:]))} ({time.perf_counter() - start:.0f} s)", file=sys.stderr)
    return cells


def main() -> int:
    arguments = parse_arguments()
    chosen = [row for row in ROWS if not arguments.rows or any(row in rows for rows in arguments.rows)]
    heading = (f"Machine: {machine()}.\n\nMethod: both sides of a row measured in turns, best of {arguments.repeats}"
               + (f"; work scaled by {arguments.scale:g}." if arguments.scale != 1 else ".")
               + build_warning(arguments.build))
    with tempfile.TemporaryDirectory(prefix="taikai-bench-") as scratch:
        rig = Rig(arguments.build / "bin", Path(scratch), {option: getattr(arguments, option) for option in PATHS},
                  arguments.repeats, arguments.scale)
        table = [measured(row, rig) for row in chosen]
    print(heading, (markdown_table if arguments.format == "markdown" else plain_table)(table), sep="\n\n")
    return 1 if any(cells[-1] in ("MISSED", "FAILED") for cells in table) else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
