"""Swiss and knockout through the program. tests/pairing has the pairer itself."""

import collections
import contextlib
import csv
import json
import os
import signal
import sqlite3
import subprocess
import time

import bots
import pytest

FIELD = ["random", "first", "win-block", "random", {"ai": "alphabeta", "sweep": {"depth": "1..3"}}]


def config(**keys):
    return {"game": "connect4", "games": 3, "players": FIELD, **keys}


def without_execution(summary):
    return {key: value for key, value in summary.items() if key != "execution"}


def points_in_games(games):
    points = collections.Counter()
    for game in games:
        share = {"first": 1, "draw": 0.5, "second": 0}[game["result"]]
        points[game["first"], game["second"]] += share
        points[game["second"], game["first"]] += 1 - share
    return points


@pytest.mark.parametrize("games", [1, 2, 3])
def test_a_swiss_follows_from_its_games(taikai, games):
    summary = taikai.run(config(format="swiss", rounds=7, games=games))
    played = taikai.games()
    assert summary["complete"] and summary["unplayed"] == 0 and len(played) == 21 * games
    scored, totals, opponents = points_in_games(played), collections.Counter(), collections.defaultdict(list)
    for each in summary["rounds"]:
        [resting] = each["byes"]
        totals[resting] += games
        opponents[resting].append(resting)
        for match in each["matches"]:
            first, second = match["first"], match["second"]
            assert (match["first_points"], match["second_points"]) == (scored[first, second], scored[second, first])
            lead = match["first_points"] - match["second_points"]
            assert match["winner"] == (first if lead > 0 else second if lead < 0 else None)
            assert sum((game["first"], game["second"]) == (first, second) for game in played) == (games + 1) // 2
            totals.update({first: match["first_points"], second: match["second_points"]})
            opponents[first].append(second)
            opponents[second].append(first)
    merits = [(totals[each["name"]], sum(totals[other] for other in opponents[each["name"]]))
              for each in summary["players"]]
    assert [(each["points"], each["buchholz"]) for each in summary["players"]] == merits == sorted(merits, reverse=True)
    assert [each["rank"] for each in summary["players"]] == [merits.index(merit) + 1 for merit in merits]
    assert all(len(set(met)) == 7 for met in opponents.values())
    late = next(game for game in played if game["index"] == max(each["index"] for each in played))
    rerun = taikai.json("replay", "out", "--first", late["first"], "--second", late["second"], "--index", late["index"],
                        "--rerun", "--solve-time", "0s")
    assert rerun["warnings"] == []
    rows = list(csv.DictReader(taikai("report", "out", "--table", "rounds", "--format", "csv").stdout.splitlines()))
    assert len(rows) == 28 and sum(row["remark"] == "bye" for row in rows) == 7


def test_a_drawn_knockout_match_gets_extra_games_and_then_goes_to_the_higher_seed(taikai):
    players = [{"name": "seed 1", "ai": "alphabeta:depth=9"}, {"name": "seed 2", "ai": "alphabeta:depth=9"}, "first"]
    summary = bots.contest(taikai, *players, format="knockout")
    semi, [final] = summary["rounds"][0], summary["rounds"][1]["matches"]
    assert semi["byes"] == ["seed 1"] and semi["matches"][0]["winner"] == "seed 2"
    assert (final["first_points"], final["second_points"], final["winner"]) == (6, 6, "seed 1")
    assert [(each["name"], each["rank"]) for each in summary["players"]] == [("seed 1", 1), ("seed 2", 2), ("first", 3)]
    assert summary["verdict"].startswith("seed 1 wins the knockout, as the higher seed")
    assert bots.contest(taikai, *players, format="knockout")["execution"]["games_played"] == 0


@pytest.mark.parametrize("keys", [{"format": "swiss", "rounds": 4}, {"format": "knockout", "games": 2}])
def test_threads_and_ranks_change_nothing(taikai, keys):
    alone = taikai.run(config(threads=1, **keys), out="one")
    assert without_execution(taikai.run(config(threads=5, **keys), out="five")) == without_execution(alone)
    environment = {**os.environ, "OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"}
    subprocess.run(["mpirun", "--oversubscribe", "-n", "3", taikai.program, "run", "cup.yaml",
                    "--threads", "1", "--out", "ranks"],
                   cwd=taikai.folder, env=environment, check=True, capture_output=True, timeout=200)
    assert json.loads((taikai.folder / "ranks/summary.json").read_text())["rounds"] == alone["rounds"]
    assert taikai.export("ranks") == taikai.export("five") == taikai.export("one")


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.parametrize("keys", [{"format": "swiss", "rounds": 3}, {"format": "knockout"}])
def test_a_stopped_contest_names_no_winner_and_resumes_to_the_same_end(taikai, keys, stop):
    # It beats the weakest, and waits at the gate in its second match.
    taikai.write("gate.py", bots.python(
        "legal[len(legal) // 2]", "import os, time",
        "open(f'seen/{seed}', 'w')\n"
        "        while len(os.listdir('seen')) > 2 and not os.path.exists('open'): time.sleep(0.05)"))
    (taikai.folder / "seen").mkdir()
    taikai.write("loser.py", bots.python("'none'"))
    taikai.write("cup.yaml", config(games=2, players=["gate.py", "random", "win-block", "loser.py"], **keys))
    with taikai.start("run", "cup.yaml", "--out", "out") as run:
        try:
            deadline = time.monotonic() + 60
            while len(os.listdir(taikai.folder / "seen")) <= 2 or len(taikai.json("report", "out")["rounds"]) < 2:
                assert time.monotonic() < deadline
                time.sleep(0.1)
        finally:
            run.send_signal(stop)
    partial = taikai.json("report", "out")
    assert not partial["complete"] and partial["unplayed"] > 0 and "no winner yet" in partial["verdict"]
    taikai.write("open", "")
    resumed = taikai.json("run", "cup.yaml", "--out", "out")
    assert resumed["execution"]["games_reused"] >= 4
    assert without_execution(resumed) == without_execution(taikai.json("run", "cup.yaml", "--out", "whole"))


def test_games_that_faults_leave_unplayed_count_in_the_match_and_in_sql(taikai):
    taikai.write("loser.py", bots.python("'none'"))
    summary = taikai.run(config(format="swiss", rounds=3, games=5, max_faults=2,
                                players=["first", "random", "loser.py", "win-block"]))
    for match in (match for each in summary["rounds"] for match in each["matches"]):
        assert match["first_points"] + match["second_points"] == 5
    assert summary["complete"] and (summary["players"][-1]["name"], summary["players"][-1]["points"]) == ("loser.py", 0)
    with contextlib.closing(sqlite3.connect(taikai.folder / "out/results.db")) as database:
        scores = dict(database.execute("SELECT player, score FROM standings"))
    assert scores == pytest.approx({each["name"]: each["score"] for each in summary["players"]})


def test_a_changed_round_is_refused_as_damage(taikai):
    taikai.run(config(format="swiss"))
    with contextlib.closing(sqlite3.connect(taikai.folder / "out/results.db")) as database, database:
        database.execute("UPDATE current_matches SET first = 0 WHERE second IS NULL")
    assert "damaged" in taikai("report", "out", status=2).stderr


@pytest.mark.parametrize("keys, cause", [
    ({"rounds": 3}, "needs format: swiss"), ({"format": "swiss", "rounds": 8}, "have all met after 7 rounds"),
    ({"format": "knockout", "sprt": {}, "players": ["first", "random"]}, "an SPRT is one match")])
def test_a_contest_that_cannot_be_is_refused(taikai, keys, cause):
    assert cause in taikai("run", taikai.write("cup.yaml", config(**keys)), status=2).stderr


def test_a_field_that_shrinks_plays_fewer_rounds_and_says_so(taikai):
    summary = bots.contest(taikai, "first", "random", "./absent.py", format="swiss", rounds=3,
                           on_start_failure="exclude")
    assert len(summary["rounds"]) == 1 and summary["complete"]
    assert any("have all met after 1 round" in warning for warning in summary["warnings"])
