"""The Debian package, unpacked and then moved, is all that an author needs."""

import re
import shutil
import subprocess

import pytest

from conftest import BUILD, ROOT


def shell(command, folder):
    done = subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    subprocess.run(["cpack", "--config", BUILD / "CPackConfig.cmake"], cwd=folder, check=True)
    shell("dpkg -x taikai_*.deb root && mv root/usr 'moved 大会'", folder)
    return folder


@pytest.fixture
def installed(taikai, package):
    taikai.prefix = package / "moved 大会"
    taikai.program = taikai.prefix / "bin/taikai"
    return taikai


def test_the_package_names_its_libraries_and_nothing_of_the_checkout(installed, package):
    assert "libyaml-cpp" in shell("dpkg-deb --field taikai_*.deb Depends", package)
    for file in installed.prefix.rglob("*"):
        assert not file.is_symlink()
        assert file.is_dir() or f"{ROOT}/".encode() not in file.read_bytes(), file
    assert all(ai["file"].startswith(str(installed.prefix)) for ai in installed.json("list")["ais"])


def test_examples_are_found_by_name(installed):
    assert installed.json("run", "tictactoe", "--games", 2)["game"] == "tictactoe"
    installed("run", "configs/othello.yaml", "--dry-run")
    assert "connect4" in installed("run", "othello.yaml", status=2).stderr


@pytest.mark.parametrize("lang, kind", [("cpp", "rule"), ("cpp", "eval"), ("cpp", "search"), ("c", "rule"),
                                        ("c", "search"), ("python", "rule"), ("python", "search")])
def test_every_starter_builds_conforms_and_beats_random(installed, lang, kind):
    installed("new", "My-bot", "--lang", lang, "--kind", kind, "--game", "connect4")
    if lang != "python":
        log = shell("cmake -S My-bot -B My-bot/build && VERBOSE=1 cmake --build My-bot/build", installed.folder)
        assert " -O3 " in log and str(ROOT) not in log
    result = installed.json("run", "My-bot/tournament.yaml")
    players = {player["name"]: player for player in result["players"]}
    assert result["complete"] and not any(players["My-bot"]["faults"].values())
    assert players["My-bot"]["search"]["nodes"] > 0 and players["My-bot"]["score"] > players["random"]["score"] + 0.2
    if lang == "python":
        installed("check", "My-bot/bot.py", "--game", "tictactoe")  # the longer games would take it seconds
    else:
        assert len(installed.json("check", "My-bot/build/libMy-bot.so")["players"][0]["games"]) == 3


def test_the_guides_code_builds_conforms_and_plays(installed):
    guide = (installed.prefix / "share/doc/taikai/docs/writing-an-ai.md").read_text(encoding="utf-8")
    files = re.findall(r"```(?:cpp|cmake|yaml|python)\n(?://|#) (\S+)\n(.*?)```", guide, re.S)
    assert len(files) == len(re.findall(r"```(?!sh\n|\n)", guide)), "each block of code starts with its file's name"
    for name, text in files:
        installed.write(name, text)
    shutil.copy(installed.prefix / "share/taikai/starters/python/taikai.py", installed.folder)
    shell(f"PATH='{installed.prefix}/bin':$PATH cmake -B build -DCMAKE_BUILD_TYPE=Debug && cmake --build build",
          installed.folder)
    installed("check", "tournament.yaml")
    players = installed.json("run", "tournament.yaml")["players"]
    assert len(players) == 5 and not any(any(player["faults"].values()) for player in players)
    assert next(p for p in players if p["name"].startswith("sampler"))["search"]["counters"]["drawn_playouts"] > 0
