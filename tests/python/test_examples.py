"""The notebook, the worked example of learning, and the manual's code."""

import os
import re
import sys

import nbclient
import nbformat
from conftest import BUILD, ROOT
from package import run_python


def test_the_notebook_runs_and_shows_boards_tables_and_the_report(tmp_path, monkeypatch):
    for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(BUILD / "python"))
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"])
    notebook = nbformat.read(ROOT / "examples/tour.ipynb", as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("results.summary['forfeited']"))
    nbclient.execute(notebook, cwd=tmp_path, timeout=600, startup_timeout=300)

    shown = [output["data"] for cell in notebook.cells for output in cell.get("outputs", []) if "data" in output]
    assert shown[-1]["text/plain"] == "0"
    pictures = [data["image/svg+xml"] for data in shown if "image/svg+xml" in data]
    assert len(pictures) == 3 and 'class="node pruned"' in pictures[1]
    assert sum("| cramp" in data.get("text/markdown", "") for data in shown) == 2
    assert any("<iframe" in data.get("text/html", "") and "by_hand" in data["text/html"] for data in shown)
    [compared] = [data["text/plain"] for data in shown if data["text/plain"].startswith("AI ")]
    nodes = [line.split()[2] for line in compared.splitlines()[1:]]
    assert nodes[0::2] == nodes[1::2]


def test_a_little_self_play_already_beats_random(tmp_path):
    printed = run_python(f"""
        import runpy, sys, taikai
        sys.argv = ["self_play.py", "10"]
        runpy.run_path({str(ROOT / "examples/self_play.py")!r}, run_name="__main__")
        print(*(pair["score"] for pair in taikai.load("reports/self-play").summary["pairs"]
                if (pair["player"], pair["opponent"]) == ("network", "random")))""", tmp_path)
    assert float(printed.split()[-1]) > 0.65


def test_the_manuals_code_runs(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.S)
    run_python("\n".join([*blocks, "assert results.summary['forfeited'] == 0"]), tmp_path)
    assert len(blocks) > 4
