"""The game starters, and the examples of "Writing a game"."""

import re
import subprocess
import textwrap

import pytest

from conftest import BUILD, ROOT

GUIDE = (ROOT / "docs/writing-a-game.md").read_text(encoding="utf-8")


def build(taikai, folder):
    subprocess.run(f"cmake -S {folder} -B {folder}/build && cmake --build {folder}/build", shell=True,
                   cwd=taikai.folder, check=True)


def domineering_perft(size, depth, taken=frozenset(), upright=True):
    if depth == 0:
        return 1
    dominoes = ({(x, y), (x, y + 1)} if upright else {(y, x), (y + 1, x)} for x in range(size) for y in range(size - 1))
    free = (cells for cells in dominoes if not cells & taken)
    return sum(domineering_perft(size, depth - 1, taken | cells, not upright) for cells in free)


@pytest.mark.parametrize("lang, name, target", [("cpp", "My-duel", "My-duel"), ("c", "test", "test_game")])
def test_a_new_game_builds_conforms_and_is_played(taikai, lang, name, target):
    assert f"{name}/game.{lang}" in taikai("new", name, "--kind", "game", "--lang", lang).stdout
    assert "is it built?" in taikai("run", name, status=2).stderr
    build(taikai, name)
    library = f"{name}/build/lib{target}.so"
    assert int(taikai("perft", "--game", library + ":size=4", "--depth", 5).stdout) == domineering_perft(4, 5)
    checked = taikai.json("check", name)
    assert [game["name"] for game in checked["games"]] == [name] and len(checked["players"]) == 3
    result = taikai.json("run", name)
    assert result["game"] == name and result["complete"]
    assert min(result["players"], key=lambda player: player["score"])["name"] == "random"

    taikai("new", "mine", "--lang", "c", "--kind", "rule", "--game", library + ":size=5")
    build(taikai, "mine")
    result = taikai.json("run", "mine")
    assert result["game"] == name + ":size=5" and not any(any(p["faults"].values()) for p in result["players"])


def test_an_ais_tournament_keeps_the_parameters_of_a_bundled_game(taikai):
    taikai("new", "mine", "--lang", "python", "--kind", "rule", "--game", "mancala:pits=3,seeds=2")
    assert 'game: "kalah:pits=3,seeds=2"' in (taikai.folder / "mine/tournament.yaml").read_text()


@pytest.mark.parametrize("arguments, cause", [
    (["Reversi"], "built-in game"), (["hex"], "there is a game called 'hex'"), (["x" * 61], "cannot name a game"),
    (["duel", "--lang", "python"], "cpp or c"), (["duel", "--game", "othello"], "what a new AI plays")])
def test_an_unfit_game_is_refused(taikai, arguments, cause):
    assert cause in taikai("new", *arguments, "--kind", "game", status=2).stderr
    assert list(taikai.folder.iterdir()) == []


def test_the_guide_shows_the_starter():
    starter = (ROOT / "ais/starters/game/game.cpp").read_text(encoding="utf-8")
    assert starter[starter.index("#include"):].replace("@name@", "dominoes") in GUIDE


def members(body):
    """By name. Each starts at the margin."""
    starts = re.split(r"^(?=[^\s}])", re.sub(r"^//.*\n", "", body, flags=re.M), flags=re.M)
    return {re.search(r"(\w+)( =|[({;])", text)[1]: text for text in starts if text.strip()}


def stages_of_guide():
    """The struct as it stands after each block of code, and the arguments that export it."""
    structs, exports = {}, {}
    for block in re.findall(r"```cpp\n(.*?)```", GUIDE, re.S):
        if whole := re.search(r"^struct (\w+) \{\n(.*)^\};\n+TAIKAI_EXPORT\((.*)\)", block, re.S | re.M):
            name = whole[1]
            structs[name], exports[name] = members(textwrap.dedent(whole[2])), whole[3]
        else:
            name = re.match(r"// In (\w+)", block)[1]
            structs[name].update(members(block))
        yield f"struct {name} {{\n{''.join(structs[name].values())}}};", exports[name]


def compile_game(taikai, source, *flags):
    taikai.write("game.cpp", "#include <taikai/sdk/game.hpp>\nusing namespace taikai;\n" + source)
    return subprocess.run(["c++", "-std=c++20", f"-I{BUILD}/include", *flags, "game.cpp"], cwd=taikai.folder,
                          capture_output=True, text=True)


def test_the_guides_code_builds_and_conforms_at_every_stage(taikai):
    stages = list(stages_of_guide())
    source = "".join(f"namespace stage{i} {{\n{struct}\nauto declared() {{ return {export}; }}\n}}\n"
                     .replace('"dominoes"', f'"stage{i}"').replace('"pawns"', f'"stage{i}"')
                     for i, (struct, export) in enumerate(stages))
    source += "TAIKAI_EXPORT(" + ", ".join(f"stage{i}::declared()" for i in range(len(stages))) + ")"
    done = compile_game(taikai, source, "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-o", "guide.so")
    assert done.returncode == 0, done.stderr
    checked = {game["name"].split(":")[0] for game in taikai.json("check", "guide.so")["games"]}
    assert checked == {f"stage{i}" for i in range(len(stages))}


def test_the_compiler_names_a_missing_member_and_one_that_would_be_overlooked(taikai):
    struct, export = next(stages_of_guide())
    struct = struct.replace("is_over()", "over()").replace("evaluate() const", "evaluate()")
    done = compile_game(taikai, f"{struct}\nTAIKAI_EXPORT({export})", "-fsyntax-only")
    errors = re.findall("error: (.*)", done.stderr)
    assert len(errors) == 2 and "bool is_over() const" in errors[0] and "must be const: evaluate()" in errors[1]
