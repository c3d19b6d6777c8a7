"""`taikai check` passes sound AIs, and finds each kind of flaw and no other."""

import csv
import io
import sys

import pytest

FLAWS = {
    "nonconforming:how=none": None,
    "faulty:how=start_throw": ("interface", "cannot find my opening book"),
    "faulty:how=segfault,from_ply=6": ("legal", "after "),
    "faulty:how=throw": ("legal", "lost my way"),
    "nonconforming:how=last_cell": ("legal", "after "),
    "nonconforming:how=after_pass": ("legal", "pass: "),
    "nonconforming:how=clock_seed": ("seed", "in a second run"),
    "nonconforming:how=own_generator": ("memory", "once it had played other games"),
    "nonconforming:how=table": ("memory", "reported 5 nodes, but 1"),
    "nonconforming:how=global": ("threads", "beside another"),
    "nonconforming:how=race": ("threads", "beside another"),
    "faulty:how=in_company": ("threads", "at the start"),
    "nonconforming:how=greedy": ("nodes", "given 100 nodes, it used 5,000"),
    "nonconforming:how=late": ("time", "given 20 ms"),
    "nonconforming:how=deaf": ("stop", "told to stop"),
    "nonconforming:how=cutoffs": ("counters", "cutoffs = 6, but nodes = 5"),
    "nonconforming:how=total": ("counters", "grow with every move"),
    "nonconforming:how=uncounted": ("counters", "reports no nodes"),
    "nonconforming:how=undeclared": ("counters", "not declared"),
    "nonconforming:how=infinite": ("counters", "not finite"),
}


def failures(player):
    return {name: found for name, found in player["checks"].items() if found["result"] == "fail"}


def test_each_flaw_fails_its_own_check_and_gets_advice(taikai):
    paths = [taikai.faulty, taikai.build / "lib/nonconforming"]
    config = taikai.write("class.yaml", {"game": "othello", "plugin_paths": paths, "players": list(FLAWS)})
    result = taikai.json("check", config, status=1)
    assert [player["name"] for player in result["players"]] == list(FLAWS) and not result["passed"]
    for player, flaw in zip(result["players"], FLAWS.values()):
        found = failures(player)
        assert list(found) == ([flaw[0]] if flaw else []), player
        assert not flaw or (flaw[1] in found[flaw[0]]["detail"] and found[flaw[0]]["advice"]), player


def test_a_plugin_is_checked_in_every_game_that_it_declares(taikai):
    ai = f"{taikai.build}/lib/nonconforming/libnonconforming.so:how=connect4_only"
    assert "nonconforming fails 'legal' in tictactoe" in taikai("check", ai, status=1).stdout
    assert "all is well" in taikai("check", ai, "--game", "connect4").stdout


def test_every_bundled_ai_passes(taikai):
    plugins = sorted((taikai.build / "lib/taikai/ais").glob("*.so"))
    checked = [player["name"] for plugin in plugins for player in taikai.json("check", plugin)["players"]]
    assert sorted(checked) == sorted(ai["name"] for ai in taikai.json("list")["ais"])


@pytest.mark.parametrize("defect, cause", [("future_version", "rebuild it"), ("no_entry", "TAIKAI_EXPORT"),
                                           ("crashes_on_load", "while loading")])
def test_a_plugin_that_cannot_load_is_a_failed_row(taikai, defect, cause):
    done = taikai("check", taikai.build / f"lib/unloadable/lib{defect}.so", "--format", "csv", status=1)
    [row] = csv.DictReader(io.StringIO(done.stdout))
    assert (row["interface"], row["legal"]) == ("fail", "skip") and cause in row["failures"]


def test_engines_are_checked_too(taikai):
    engine = taikai.root / "tests/faulty/engine.py"
    players = [{"name": how, "command": [sys.executable, engine, how]} for how in ["count", "garbage", "start_error"]]
    players += [{"name": "silent", "command": [sys.executable, engine, "silent"], "limits": {"timeout": "200ms"}},
                {"name": "missing", "command": ["./no-such-program"]}]
    result = taikai.json("check", taikai.write("class.yaml", {"game": "tictactoe", "players": players}), status=1)
    assert [list(failures(player)) for player in result["players"]] == [
        [], ["legal"], ["interface"], ["legal"], ["interface"]]
    assert "standard error" in result["players"][1]["checks"]["legal"]["detail"]


def test_what_is_not_there_is_bad_usage(taikai):
    for path in ["libgone.so", "gone.py", "gone.yaml"]:
        assert "no such file" in taikai("check", path, status=2).stderr.lower()
