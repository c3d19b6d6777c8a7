"""The tutorial's commands and code do what its page shows, and the Japanese page shows the same."""

import re
import shlex
import subprocess
import urllib.request
from pathlib import Path

import pytest

from conftest import BUILD, ROOT

DOCS = ROOT / "docs"
ENGLISH = (DOCS / "tutorial.md").read_text(encoding="utf-8")
JAPANESE = (DOCS / "tutorial.ja.md").read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page, re.S | re.M)


def steady(text):
    """Without what differs between machines: times, threads, the port, and the widths that follow from them."""
    text = re.sub(r"(\d+ min )?[\d.,]+ ?(ns|us|µs|ms|s)\b", "TIME", text)
    text = re.sub(r"^[- ]+$", lambda rule: re.sub("-+", "-", rule[0]), text, flags=re.M)
    text = re.sub(r"\d+ threads?", "THREADS", text)
    text = re.sub(r"127\.0\.0\.1:\d+", "ADDRESS", text)
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def shows(page, printed):
    """On the page, a line of three dots stands for one line or more."""
    pattern = "".join(r"(.*\n)+" if line == "..." else re.escape(line) + "\n" for line in steady(page))
    return re.fullmatch(pattern, "".join(line + "\n" for line in steady(printed))) is not None


def serve(taikai, arguments):
    with taikai.start(*arguments) as lab:
        try:
            printed = lab.stdout.readline() + lab.stdout.readline()
            with urllib.request.urlopen(re.search(r"http://\S+", printed)[0], timeout=60) as page:
                assert b"Taikai" in page.read()
        finally:
            lab.terminate()
    return printed


def type_in(taikai, command):
    program, *arguments = shlex.split(command)
    assert program == "taikai"
    if arguments[0] == "serve":
        return serve(taikai, arguments)
    if ">" in arguments:
        done = taikai(*arguments[:-2])
        taikai.write(arguments[-1], done.stdout)
        return done.stderr
    return taikai.on_terminal(*arguments)


def test_the_steps_of_installing_put_the_program_on_the_path(taikai):
    (steps,) = [text for language, text in blocks(ENGLISH) if language == "sh"]
    build, *rest = steps.splitlines()
    assert build == "./dev build"  # which these tests have behind them
    (taikai.folder / "build").symlink_to(BUILD)
    found = subprocess.check_output(["bash", "-ec", "\n".join([*rest, "command -v taikai"])], cwd=taikai.folder)
    assert Path(found.decode().strip()).samefile(taikai.program)


def test_each_command_prints_what_the_page_shows(taikai):
    for language, text in blocks(ENGLISH):
        assert language in ("sh", "python", "yaml", "console")
        if language in ("python", "yaml"):
            taikai.write(re.match(r"# (\S+)\n", text)[1], text)
        elif language == "console":
            assert text.startswith("$ ")
            for step in re.split(r"^\$ ", text, flags=re.M)[1:]:
                command, _, shown = step.partition("\n")
                printed = type_in(taikai, command)
                assert shows(shown, printed), f"$ {command}\n{printed}"
    assert (taikai.folder / "tree.svg").read_bytes() == (DOCS / "images/tutorial-tree.svg").read_bytes()


def test_both_languages_have_the_same_commands_code_output_and_links():
    assert blocks(JAPANESE) == blocks(ENGLISH)
    english, japanese = (re.findall(r"\]\((?!tutorial)([^)]+)\)", page) for page in (ENGLISH, JAPANESE))
    assert sorted(japanese) == sorted(english)


@pytest.mark.parametrize("page, is_right", [("a 1 in 2 ms\nb\nc", True), ("...\nc", True), ("a 2 in 3.5 s\n...", False),
                                            ("b\nc", False), ("...\nb\n...\nc", False), ("", False)])
def test_only_times_and_marked_gaps_may_differ(page, is_right):
    assert shows(page, "a  1 in 3.5 s\n\nb\nc\n") == is_right


@pytest.mark.parametrize("printed, is_right", [("AI   Time\n--  -----\nab  53 ms\n", True),
                                               ("AI        Time\n--  ----------\nab  1 min 20 s\n", True),
                                               ("AI   Time\n---------\nab  53 ms\n", False),
                                               ("AI   Time\nab  53 ms\n", False)])
def test_a_column_of_times_may_have_any_width(printed, is_right):
    assert shows("AI     Time\n--  -------\nab  27.2 ms\n", printed) == is_right
