"""The results in reports/ are what their commands print today."""

import os
import re
import subprocess

import pytest

from conftest import ROOT

INDEX = (ROOT / "reports/README.md").read_text()
ROW = re.compile(r"^\| \[(\S+)\].*`(.+)` \|$", re.MULTILINE)
# The rest take too long for a test.
PUBLISHED = ROW.findall(INDEX.partition("take minutes")[0])


def test_each_file_has_a_command():
    files = {file.name for file in (ROOT / "reports").glob("*.md")} - {"README.md"}
    assert {name for name, _ in ROW.findall(INDEX)} == files
    assert len(PUBLISHED) >= 2


@pytest.mark.parametrize("name, command", PUBLISHED)
def test_the_command_prints_the_file(taikai, name, command):
    (taikai.folder / "configs").symlink_to(ROOT / "configs")
    printed = subprocess.run(command, shell=True, cwd=taikai.folder, capture_output=True, encoding="utf-8", check=True,
                             env={**os.environ, "PATH": f"{taikai.program.parent}:{os.environ['PATH']}"})
    assert printed.stdout == (ROOT / "reports" / name).read_text(encoding="utf-8")
