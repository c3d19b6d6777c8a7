"""The wheel, installed in a clean environment of another Python than the one that it was built with."""

import json
import os
import re
import subprocess

import pytest
from conftest import BUILD, ROOT

TOOLS = BUILD / "wheel-tools/bin"
pytestmark = pytest.mark.skipif(not TOOLS.exists(), reason="`./dev test` installs the tools that build a wheel")


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([ROOT / "cmake/wheel/make.sh", BUILD, folder], check=True)
    [wheel] = folder.glob("taikai-*-cp310-abi3-manylinux*.whl")
    venv = folder / "my 大会"
    subprocess.run([TOOLS / "python", "-m", "venv", "--without-pip", venv], check=True)
    subprocess.run([TOOLS / "python", "-m", "pip", "--python", venv / "bin/python", "install", "--no-index", wheel],
                   check=True)
    return venv


def output_of(*command, folder, **variables):
    environment = {"PATH": os.defpath, **variables}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_command_plays_a_script_in_the_environments_python(venv, tmp_path):
    (tmp_path / "bot.py").write_text("import sys, taikai\nprint(sys.prefix, taikai.__file__)\n"
                                     "taikai.run(lambda position, turn: position.moves(), taikai.ANY_GAME)\n")
    summary = json.loads(output_of(venv / "bin/taikai", "run", "--game", "hex:size=4", "--ai", "bot.py", "--ai", "mcts",
                                   "--games", "4", "--out", "out", "--format", "json", folder=tmp_path))
    assert (summary["games"], summary["forfeited"]) == (4, 0)
    assert f"{venv} {venv}/lib/" in (tmp_path / "out/ai.log").read_text(encoding="utf-8")


def test_the_package_runs_a_class_in_the_sandbox(venv, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ann.py").write_text("def choose(position, turn): return position.moves()[0]\n")
    (tmp_path / "cup.yaml").write_text("{game: kalah, games: 2, players: [{submissions: class}, mcts]}")
    code = """import taikai
summary = taikai.tournament("cup.yaml", sandbox=True, timer="cpu", move_time=2, nodes=100).summary
print(summary["students"][0]["status"], summary["forfeited"], summary["config"].count("sandbox: true"))"""
    assert output_of(venv / "bin/python", "-c", code, folder=tmp_path).split() == ["played", "0", "1"]


def test_the_package_plays_a_tournament(venv, tmp_path):
    code = """import taikai
def mine(position, turn): return taikai.ai("alphabeta:depth=2").choose(position, turn)
results = taikai.tournament(game="kalah", players=["random", mine], games=20)
print(results.summary["players"][0]["name"], results.summary["forfeited"], taikai.__version__)"""
    version = output_of(BUILD / "bin/taikai", "--version", folder=tmp_path).split()[1]
    assert output_of(venv / "bin/python", "-c", code, folder=tmp_path).split() == ["mine", "0", version]


def test_it_brings_its_libraries_and_its_types(venv, tmp_path):
    [package] = venv.glob("lib/*/site-packages/taikai")
    assert (package / "py.typed").exists() and (package / "_native.pyi").exists()
    for file in [package / "_prefix/bin/taikai", *package.rglob("*.so")]:
        found = re.findall(r"(\S+?)\.so\S* => (.*) \(", output_of("ldd", file, folder=tmp_path))
        outside = {name for name, path in found if not path.startswith(str(venv))}
        assert outside <= {"libc", "libm", "libstdc++", "libgcc_s", "libz"}, file


def test_players_of_every_kind_travel_in_that_python_too(tmp_path):
    assert output_of(TOOLS / "python", "-B", "-c", (ROOT / "tests/python/kinds_of_player.py").read_text(),
                     folder=tmp_path, PYTHONPATH=str(BUILD / "python")) == "all played\n"


def test_the_manual_lists_the_packages_that_a_build_needs():
    needed = re.search(r"build_packages=\((.*?)\)", (ROOT / "dev").read_text(), re.S)[1].split()
    listed = re.search(r"sudo apt install (g\+\+.*?)\npip", (ROOT / "docs/install.md").read_text(), re.S)[1].split()
    assert set(needed) == set(listed) - {"\\"}
