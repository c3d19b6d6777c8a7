"""The example class, from the zip to the grades, the feedback and the report to publish."""

import csv
import json
import re

import bots
import example_class
import pytest
from conftest import Taikai

STUDENTS = example_class.students()
IDS = [str(7001 + number) for number in range(len(STUDENTS))]
SECRETS = ["illegal-secret", "crash-secret", "counter-secret", "build_secret", "start_secret", "not_installed",
           "markup was here"]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    taikai = Taikai(tmp_path_factory.mktemp("class"))
    (taikai.folder / "class.zip").write_bytes(example_class.archive(STUDENTS))
    taikai.summary = bots.contest(taikai, {"submissions": "class.zip"}, "random", format="swiss", rounds=6)
    return taikai


def data_of(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page.read_text(encoding="utf-8"), re.S)[1])


def test_all_forty_are_in_the_grades_and_excel_can_read_them(played):
    saved = (played.folder / "out/grades.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    assert played("report", "out", "--table", "grades", "--format", "csv").stdout.encode() == saved
    rows = {row["id"]: row for row in csv.DictReader(saved.decode("utf-8-sig").splitlines())}
    assert len(STUDENTS) == 40 and sorted(rows) == IDS
    ranks = {player["name"]: player["rank"] for player in played.summary["players"]}
    for number, (name, _, status) in zip(IDS, STUDENTS):
        row = rows[number]
        assert list(row) == ["id", "name", "status", "rank", "score"]
        assert (row["name"], row["status"]) == ("'" + name if name.startswith("=") else name, status)
        assert row["rank"] == str(ranks.get(name, ranks.get(f"{name} ({number})", "")))
        assert (row["score"] != "") == (status == "played")


def test_only_the_faulty_forfeit_and_each_who_is_left_out_has_a_reason(played):
    assert {forfeit["player"] for forfeit in played.summary["forfeits"]} == {"Illegal Mover", "Crash Later"}
    reasons = bots.reasons(played.summary)
    for name, words in {"Empty Handed": "no file", "Report Only": "report.pdf", "Two Versions": "bot_final.py",
                        "Lost Semicolon": "bot.c:1", "Syntax Slip": "SyntaxError", "Zip Climber": "leaves its folder",
                        "Zip Bomber": "64 MiB", "Half Upload": "cannot be unpacked"}.items():
        assert words in reasons[name]


def test_a_second_run_plays_nothing_and_builds_nothing(played):
    done = played("run", "cup.yaml", "--out", "out", "--format", "json")
    again = json.loads(done.stdout)
    assert "Building" not in done.stderr and again["execution"]["games_played"] == 0
    assert again["rounds"] == played.summary["rounds"]


def test_feedback_has_a_students_own_and_nothing_of_the_others(played):
    played("report", "out", "--feedback", "feedback")
    pages = {page.stem.rsplit("_", 1)[1]: page for page in (played.folder / "feedback").iterdir()}
    assert sorted(pages) == IDS
    own = {name: data_of(pages[number]) for number, (name, _, _) in zip(IDS, STUDENTS)}
    for name, data in own.items():
        text = json.dumps(data, ensure_ascii=False)
        assert [other for other in own if json.dumps(other, ensure_ascii=False)[1:-1] in text] == [name]
    for secret in set(SECRETS) - {"counter-secret"}:
        assert sum(secret in json.dumps(data) for data in own.values()) == 1, secret
    assert "never_read" in own["Plus Parts"]["build_log"] and "build_secret" in own["Lost Semicolon"]["build_log"]
    assert "markup was here" in own["<b>Markup"]["output"]
    assert "illegal-secret" in own["Illegal Mover"]["forfeits"][0]["record"]["fault"]["message"]
    results = {name: {check["name"]: check["result"] for check in data["checks"]} for name, data in own.items()}
    assert results["Illegal Mover"]["legal"] == "fail"
    for starter in ["Node Starter", "Java Starter", "Cee Starter", "Plus Starter", "山田 太郎"]:
        assert results[starter]["legal"] == "pass" and "fail" not in results[starter].values()
    losses = [loss for data in own.values() for loss in data["losses"]]
    assert losses
    for loss in losses:
        assert f"The losing move was move {loss['ply']}, {loss['record']['moves'][loss['ply'] - 1]}." in loss["remark"]


@pytest.mark.parametrize("flags", [[], ["--format", "json"], ["--table", "grades"], ["--brief"]])
def test_the_anonymous_report_names_no_student(played, flags):
    before = (played.folder / "out/report.html").read_bytes()
    done = played("report", "out", "--anonymous", *flags)
    page = played.folder / "out/report-anonymous.html"
    text = page.read_text(encoding="utf-8") + done.stdout + done.stderr
    for private in [name for name, _, _ in STUDENTS] + SECRETS + ["Markup", "Formula", "class.zip", ".taikai", "bot.py",
                                                                  str(played.folder)]:
        assert private not in text
    assert (played.folder / "out/report.html").read_bytes() == before
    shown = data_of(page)["summary"]

    def figures(summary):
        return sorted((each["rank"], each["points"], each["wins"], each["elo"]) for each in summary["players"])
    assert figures(shown) == figures(played.summary)
    assert "random" in [player["name"] for player in shown["players"]]


def test_anonymous_games_keep_their_players_and_results(played):
    played("report", "out", "--anonymous")
    data = data_of(played.folder / "out/report-anonymous.html")
    counted = {(row["first"], row["second"]): row for row in data["summary"]["pairings"]}
    assert data["games"]
    for game in data["games"]:
        row = counted[data["names"][game["first"]], data["names"][game["second"]]]
        assert row[{"first": "first_wins", "draw": "draws", "second": "second_wins"}[game["result"]]] == 1


def test_a_name_that_equals_its_alias_gives_nothing_away(taikai):
    players = [{"name": "Player 1", "ai": "alphabeta:depth=1"}, "random"]
    taikai.run({"game": "tictactoe", "games": 2, "format": "gauntlet", "players": players})
    shown = taikai.json("report", "out", "--anonymous")["players"]
    assert {player["name"]: bool(player["ai"]) for player in shown} == {"Player 1": False, "random": True}
