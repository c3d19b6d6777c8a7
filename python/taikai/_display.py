"""Progress, tables and pages, for a notebook or a terminal. The notebook's own library is used only if it is there."""

from __future__ import annotations

import contextlib
import html
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._optional import need
from ._program import OnProgress, PathText


@dataclass(frozen=True, repr=False)
class Page:
    """A self-contained page, which a notebook shows in a frame."""

    html: str
    height: int = 700

    def save(self, file: PathText) -> None:
        Path(file).write_text(self.html, encoding="utf-8")

    def _repr_html_(self) -> str:
        # Otherwise a link to a section would lead to the notebook's own address.
        framed = self.html.replace("<meta ", '<base href="about:srcdoc"><meta ', 1)
        return (f'<div><iframe title="Taikai" sandbox="allow-scripts allow-downloads allow-modals" width="100%" '
                f'height="{self.height:d}" style="border: 0" srcdoc="{html.escape(framed)}"></iframe></div>')

    def __repr__(self) -> str:
        return "<a page: show it in a notebook, or save() it>"


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing, which a notebook shows."""

    svg: str

    def save(self, file: PathText) -> None:
        Path(file).write_text(self.svg, encoding="utf-8")

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return "<a picture: show it in a notebook, or save() it>"


def data_frame(tables: Mapping[str, Any], name: str) -> Any:
    """`tables` has a function for each, which returns its rows. Nested fields get names such as search.nodes."""
    if name not in tables:
        raise ValueError(f"there is no table {name!r}; there are {', '.join(tables)}")
    return need("pandas", "table()").json_normalize(tables[name]())


def text_table(rows: Sequence[Sequence[str]]) -> str:
    """The first column is aligned left, and the others right."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)


@contextlib.contextmanager
def shown_progress(wanted: bool | OnProgress) -> Iterator[OnProgress | None]:
    """Nothing is shown where nobody would be watching, and nothing stays afterwards."""
    if not isinstance(wanted, bool) and not callable(wanted):
        raise TypeError(f"progress must be True, False or a function of (done, text), not {wanted!r}")
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if callable(wanted):
        yield wanted
    elif wanted and hasattr(shell, "kernel"):
        yield from _progress_in_notebook()
    elif wanted and sys.stderr.isatty():
        yield from _progress_on_terminal()
    else:
        yield None


def _progress_in_notebook() -> Iterator[OnProgress]:
    display = need("IPython.display", "a notebook").display
    handles: list[Any] = []

    def show(done: float | None, text: str) -> None:
        share = "" if done is None else f' value="{done:.3f}"'
        bundle = {"text/html": f"<progress{share}></progress> {html.escape(text)}", "text/plain": text}
        if handles:
            handles[0].update(bundle, raw=True)
        else:
            handles.append(display(bundle, raw=True, display_id=True))

    try:
        yield show
    finally:
        for handle in handles:
            handle.update({"text/html": "", "text/plain": ""}, raw=True)


def _progress_on_terminal() -> Iterator[OnProgress]:
    def show(done: float | None, text: str) -> None:
        line = text if done is None else f"{done:4.0%}  {text}"
        print(f"\r{line[:shutil.get_terminal_size().columns - 1]}\x1b[K", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
