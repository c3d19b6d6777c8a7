"""The Debian package, unpacked and then moved, is all that an author needs."""

import re
import os
import subprocess
import sys
from urllib.parse import unquote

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
        assert file.exists() and file.resolve().is_relative_to(installed.prefix)
        assert file.is_dir() or f"{ROOT}/".encode() not in file.read_bytes(), file
    assert all(ai["file"].startswith(str(installed.prefix)) for ai in installed.json("list")["ais"])


def test_debians_python_finds_the_package_and_plays_with_it(installed):
    code = """import taikai
results = taikai.tournament(game="kalah", players=["first", lambda position: position.moves()[-1]], games=2)
print(results.summary["games"])
print(taikai.__file__)"""
    environment = {**os.environ, "PYTHONPATH": str(installed.prefix / "lib/python3/dist-packages")}
    games, file = subprocess.check_output([sys.executable, "-c", code], cwd=installed.folder, env=environment,
                                          text=True).splitlines()
    assert games == "2" and file.startswith(str(installed.prefix))


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def anchors(page):
    """Those of its headings, as GitHub names them."""
    found = set()
    for heading in re.findall(r"^#+ (.*)", prose(page), re.M):
        name = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        repeats = (f"{name}-{number}" for number in range(1, len(found) + 1))
        found.add(next(anchor for anchor in (name, *repeats) if anchor not in found))
    return found


def relative_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    forms = [r"\]\(([^)\s]+)", r"^\[[^]]+\]: +(\S+)", r'(?:href|src)="([^"]+)"']
    links = [link for form in forms for link in re.findall(form, text, re.M)]
    return [unquote(link) for link in links if not re.match(r"[a-z]+:", link)]


def broken_links(root, pages):
    for page in pages:
        for link in relative_links(page):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            if not target.exists() or not target.is_relative_to(root):
                yield f"{page.name}: {link}"
            elif anchor and target.suffix == ".md" and anchor not in anchors(target):
                yield f"{page.name}: {link}"


def test_every_link_of_the_manual_resolves_when_installed_and_in_the_checkout(installed):
    manual = installed.prefix / "share/doc/taikai"
    pages = [page.relative_to(manual) for page in manual.rglob("*.md")]
    assert {page.relative_to(ROOT) for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]} <= set(pages)
    for root in [manual, ROOT]:
        assert list(broken_links(root, [root / page for page in pages])) == []


def test_a_broken_link_is_noticed(taikai):
    sound = "[a](#a-b) [b](page.md#a-b-1) [c](https://example.org) `[d](code)`\n```\n# Code\n[e](code)\n```\n"
    broken = ["gone.md", "#code", "page.md#a-b-2", "../outside.md"]
    taikai.write("outside.md", "")
    page = taikai.write("manual/page.md", "# A, `b`\n## A b\n" + sound + "".join(f"[x]({link})" for link in broken))
    assert list(broken_links(page.parent, [page])) == [f"page.md: {link}" for link in broken]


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
    shell(f"PATH='{installed.prefix}/bin':$PATH cmake -B build -DCMAKE_BUILD_TYPE=Debug && cmake --build build",
          installed.folder)
    installed("check", "tournament.yaml")
    players = installed.json("run", "tournament.yaml")["players"]
    assert len(players) == 6 and not any(any(player["faults"].values()) for player in players)
    assert next(p for p in players if p["name"].startswith("sampler"))["search"]["counters"]["drawn_playouts"] > 0
