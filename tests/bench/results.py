"""A row of the benchmark's table, and the table as text."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rig import Rig

RELATIONS = {"≥": operator.ge, "≤": operator.le, "<": operator.lt}
HEADINGS = ["Row", "Work", "Taikai", "Beside", "Result", "Target", "Status"]


@dataclass(frozen=True)
class Figures:
    ours: str
    beside: str
    result: float


@dataclass(frozen=True)
class Row:
    name: str
    work: str
    measure: Callable[[Rig], Figures]
    style: str  # formats the result and the target
    target: tuple[str, float] | None  # a key of RELATIONS and a number; None if it is only reported

    def status(self, result: float) -> str:
        if self.target is None:
            return "reported"
        return "met" if RELATIONS[self.target[0]](result, self.target[1]) else "MISSED"

    def cells(self, figures: Figures | None, status: str) -> list[str]:
        target = f"{self.target[0]} {self.style.format(self.target[1])}" if self.target else ""
        measured = [figures.ours, figures.beside, self.style.format(figures.result)] if figures else ["", "", ""]
        return [self.name, self.work, *measured, target, status]


def rates(ours: float, name: str, theirs: float) -> Figures:
    return Figures(f"{ours:,.0f}/s", f"{name} {theirs:,.0f}/s", ours / theirs)


def times(ours: float, name: str, theirs: float) -> Figures:
    return Figures(f"{ours:.2f} s", f"{name} {theirs:.2f} s", ours / theirs)


def plain_table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(HEADINGS, *rows)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in [HEADINGS, *rows])


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    alignments = ["---", "---", "--:", "--:", "--:", "--:", "---"]
    return "\n".join(f"| {' | '.join(row)} |" for row in [HEADINGS, alignments, *rows])
