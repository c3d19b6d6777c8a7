import json
import re
import signal

import pytest
from lab_client import serving

NAMES = ["</script><!--", "=深い|'\"", "third"]


def run(taikai, **settings):
    players = [{"name": name, "ai": "random"} for name in NAMES]
    taikai("run", taikai.write("cup.yaml", {"game": "tictactoe", "players": players, **settings}), "--out", "out")
    return taikai.folder / "out"


def page_data(folder):
    page = (folder / "report.html").read_text()
    return json.loads(re.search(r'<script type="application/json" id="data">([^<]*)</script>', page)[1])


def all_games(lab, **filters):
    games, after = [], {}
    while after is not None:
        page = lab.post("games", **filters, **after)
        games += page["games"]
        after = page["next"]
    return [(NAMES[game["first"]], NAMES[game["second"]], game["index"], game["moves"]) for game in games]


@pytest.mark.parametrize("filters, wanted", [
    ({}, lambda game: True),
    ({"result": "draw"}, lambda game: game["result"] == "draw"),
    ({"player": 2, "opponent": 0, "result": "second"},
     lambda game: {game["first"], game["second"]} == {NAMES[0], NAMES[2]} and game["result"] == "second"),
    ({"player": 1, "result": "won"}, lambda game: game.get(game["result"]) == NAMES[1]),
    ({"player": 1, "result": "lost"},
     lambda game: NAMES[1] in (game["first"], game["second"]) and game.get(game["result"]) not in (None, NAMES[1]))])
def test_the_lab_lists_the_games_that_export_does(taikai, filters, wanted):
    folder = run(taikai, games=130)
    exported = map(json.loads, taikai("export", folder, "--format", "jsonl").stdout.splitlines())
    expected = [(game["first"], game["second"], game["index"], game["moves"]) for game in exported if wanted(game)]
    with serving(taikai, folder) as lab:
        assert expected and all_games(lab, **filters) == expected


def test_the_report_follows_a_run(taikai):
    folder = run(taikai, games=2)
    with serving(taikai, folder) as lab:
        first = lab.post("report")
        assert first["summary"]["games"] == 6 and first["summary"]["complete"]
        assert "summary" not in lab.post("report", known=first["revision"])
        with taikai.start("run", "cup.yaml", "--out", "out", "--games", 10**10, "--threads", 1) as endless:
            report = first
            while report.get("summary", first["summary"])["games"] == 6 and endless.poll() is None:
                report = lab.post("report", known=report["revision"])
            endless.send_signal(signal.SIGINT)
            endless.communicate()
        assert report["summary"]["games"] > 6 and not report["summary"]["complete"]


def test_the_page_holds_the_summary_and_games_of_every_pair(taikai):
    folder = run(taikai, games=100)
    data = page_data(folder)
    assert data["summary"] == json.loads((folder / "summary.json").read_text())
    assert data["names"] == NAMES
    assert {frozenset((game["first"], game["second"])) for game in data["games"]} == \
        {frozenset(pair) for pair in [(0, 1), (0, 2), (1, 2)]}
    assert len(data["games"]) == 3 * 8


def test_forfeits_come_first(taikai):
    players = ["random", "first", "faulty:how=illegal,one_in=4"]
    folder = run(taikai, players=players, games=40, plugin_paths=[taikai.faulty])
    forfeited = [game["fault"] is not None for game in page_data(folder)["games"]]
    assert forfeited[0] and not forfeited[-1] and forfeited == sorted(forfeited, reverse=True)


def test_ten_million_games_make_a_small_page(taikai):
    folder = run(taikai, players=["random", "first"], games=10_000_000, keep_games=100_000)
    assert page_data(folder)["summary"]["games"] == 10_000_000
    assert (folder / "report.html").stat().st_size < 1_000_000


def test_a_large_field_gets_a_letter_for_each_pair(taikai):
    players = [{"name": f"p{number}", "ai": "random"} for number in range(59)] + ["win-block"]
    data = page_data(run(taikai, players=players, games=20))
    assert "pairs" not in data["summary"] and len(data["heat"]) == 60 * 59 // 2
    best = data["summary"]["players"][0]
    scores = [(ord(data["heat"][place * (place - 1) // 2]) - ord("A")) / 20 for place in range(1, 60)]
    assert best["name"] == "win-block" and sum(scores) / 59 == pytest.approx(best["score"], abs=0.025)
