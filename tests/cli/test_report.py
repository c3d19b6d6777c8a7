import csv
import io
import json
import os
import re
import signal
import subprocess
import time
import unicodedata

import pytest

ODD_NAMES = ['say "hi", it\'s', "<script>alert(1)</script>", "=1+1", "-x", "a]|[b](c)", "\x1b[2J\ttwo\nlines", "太郎さん",
             "../{0} $(touch pwned)"]


def run(taikai, players, out="out", *flags, **config):
    config = {"game": "tictactoe", "players": players, "plugin_paths": [taikai.faulty], **config}
    return taikai("run", taikai.write("cup.yaml", config), "--out", out, *flags)


def summary(taikai, out="out"):
    return json.loads((taikai.folder / out / "summary.json").read_text())


def players_of(document):
    return {player["name"]: player for player in document["players"]}


def table(taikai, name):
    return list(csv.DictReader(io.StringIO(taikai("report", "out", "--table", name, "--format", "csv").stdout)))


def section(text, title):
    return next(block for block in text.split("\n\n") if block.startswith(title)).splitlines()


def test_every_format_agrees_with_the_games(taikai):
    printed = run(taikai, ["random", "win-block", "alphabeta"], games=60, openings={"random_plies": 1}, anchor="random")
    games = [json.loads(line) for line in taikai("export", "out").stdout.splitlines()]
    document = taikai.json("report", "out")
    assert document == summary(taikai)
    assert [player["name"] for player in document["players"]] == ["alphabeta", "win-block", "random"]
    assert players_of(document)["random"]["elo"] == 0
    for pairing in document["pairings"]:
        results = [g["result"] for g in games if (g["first"], g["second"]) == (pairing["first"], pairing["second"])]
        assert [pairing[key] for key in ["first_wins", "draws", "second_wins"]] == [
            results.count(result) for result in ["first", "draw", "second"]]
    for player, row in zip(document["players"], table(taikai, "players"), strict=True):
        for seat in ["first", "second"]:
            assert player[f"as_{seat}"]["wins"] == sum(g[seat] == player["name"] and g["result"] == seat for g in games)
        figures = {**player, **player["faults"], **(player["search"] or {})}
        figures.update({key: value for key, value in figures.get("pruning", {}).items() if key != "moves"})
        assert {key: json.loads(row[key]) for key in row if key in figures and key != "name"} == {
            key: figures[key] for key in row if key in figures and key != "name"}
        assert re.search(rf"{player['name']} .*{100 * player['score']:.1f}%", printed.stdout)
    for pair, row in zip(document["pairs"], table(taikai, "pairs"), strict=True):
        assert sum(half_points * count for half_points, count in enumerate(pair["pentanomial"])) == (
            2 * pair["wins"] + pair["draws"])
        assert [int(row[f"pentanomial_{i}"]) for i in range(5)] == pair["pentanomial"]
    assert document["first_player"]["wins"] == sum(game["result"] == "first" for game in games)
    assert len(table(taikai, "pairings")) == len(table(taikai, "seats")) == 6


def test_json_depends_on_neither_threads_nor_folder(taikai):
    players = ["random", "alphabeta:depth=2", "faulty:how=illegal,one_in=5"]
    texts = set()
    for threads in [1, 3]:
        text = run(taikai, players, f"out{threads}", "--threads", threads, "--format", "json", game="connect4").stdout
        texts.add(text[:text.index('"execution"')])
    assert len(texts) == 1


def test_pruning_is_exact_in_tictactoe_and_marked_elsewhere(taikai):
    printed = run(taikai, ["alphabeta", "first"], games=2).stdout
    search = players_of(summary(taikai))["alphabeta"]["search"]
    assert search["by_ply"][0] == {"ply": 0, "moves": 1, "nodes": 18297}
    pruning = search["pruning"]
    assert pruning["exact"] and pruning["visited"] == search["nodes"] == pruning["full_tree"] - pruning["pruned"]
    assert f"{pruning['full_tree']:,}" in printed and "~" not in printed
    assert players_of(summary(taikai))["first"]["search"] is None

    printed = run(taikai, ["alphabeta:depth=5", "first"], game="othello", games=10).stdout
    assert not players_of(summary(taikai))["alphabeta:depth=5"]["search"]["pruning"]["exact"]
    assert re.search(r"~\d.*a sample of \d", section(printed, "Pruning")[3])


@pytest.mark.parametrize("command", ["report out", "replay out --first first --second random --index 0", "list pvs"])
def test_output_fits_a_narrow_terminal(taikai, command):
    run(taikai, ["alphabeta:depth=3", "mcts:playouts=20", "first", "random"], game="othello", games=10)
    words = command.split() + (["--solve-time", "0s"] if "replay" in command else [])
    whole = taikai(*words).stdout
    details = ["--details"] if words[0] in ("run", "report") else []
    shown = taikai.on_terminal(*words, *details, columns=72, errors_too=False)
    lines = [line for line in shown.splitlines() if ".so" not in line]  # a path cannot be broken
    assert max(map(len, lines)) <= 72 < max(map(len, whole.splitlines()))
    assert set(shown.replace("-", "").split()) == set(whole.replace("-", "").split())


def test_a_match_ends_with_its_verdict(taikai):
    assert run(taikai, ["random", "expert"]).stdout.splitlines()[-1].startswith("expert is stronger than random")
    assert "cannot tell" in run(taikai, ["random", "center"], games=4).stdout.splitlines()[-1]


@pytest.mark.parametrize("players, decision, word", [(["expert", "random"], "H1", "passes"),
                                                     (["random", "expert"], "H0", "fails")])
def test_an_sprt_reports_its_path(taikai, players, decision, word):
    assert f"{players[0]} {word} the SPRT" in run(taikai, players, sprt={"elo0": 0, "elo1": 20}).stdout
    sprt = summary(taikai)["sprt"]
    assert sprt["decision"] == decision
    assert sprt["path"][-1] == {"games": summary(taikai)["games"], "llr": sprt["llr"]}
    assert all(sprt["lower_bound"] < point["llr"] < sprt["upper_bound"] for point in sprt["path"][:-1])


@pytest.mark.parametrize("game, plies", [("tictactoe", 0), ("tictactoe", 1), ("othello", 0), ("connect4", 1)])
def test_repeated_games_prove_nothing(taikai, game, plies):
    openings = {"random_plies": plies} if plies else "none"
    done = run(taikai, ["alphabeta:depth=2", "first"], game=game, games=1000, openings=openings)
    assert "`openings`" in done.stderr and "no conclusion" in done.stdout
    [pair] = summary(taikai)["pairs"]
    assert pair["repeats"] and pair["los"] is None and pair["distinct_games"] <= 18
    assert all(player["elo_high"] - player["elo_low"] > 100 for player in summary(taikai)["players"])


def test_copies_of_a_clean_sweep_are_no_evidence(taikai):
    def least_rating(games):
        run(taikai, ["alphabeta:depth=2", "first"], game="othello", games=games, openings="none")
        player = summary(taikai)["players"][0]
        assert player["wins"] == games
        return player["elo_low"]

    assert least_rating(2000) == pytest.approx(least_rating(2), abs=10)


def test_repeated_losses_do_not_lift_a_player_past_one_that_scored(taikai):
    run(taikai, ["alphabeta:depth=4", "first", "win-block", "mcts:playouts=100"], game="connect4", format="gauntlet",
        openings="none")
    scores = [player["score"] for player in summary(taikai)["players"]]
    assert scores == sorted(scores, reverse=True) and scores[1] > scores[2]


def test_an_sprt_on_repeated_games_decides_nothing(taikai):
    done = run(taikai, ["alphabeta:depth=2", "first"], game="connect4", openings="none", sprt={"elo1": 10})
    assert summary(taikai)["sprt"]["decision"] is None and "none: repeated games" in done.stdout


def test_a_leader_that_beat_the_runner_up_is_not_doubted(taikai):
    done = run(taikai, ["random", "alphabeta:depth=2", "alphabeta:depth=5"], game="othello", games=20, anchor="random")
    first, second, _ = summary(taikai)["players"]
    assert first["elo_low"] < second["elo_high"]
    assert "against which it scored" in done.stdout.splitlines()[-1]


def test_a_short_clean_sweep_says_why_it_proves_nothing(taikai):
    assert "could be chance" in run(taikai, ["alphabeta", "random"], game="connect4", games=10).stdout
    assert "could be chance" in taikai("elo", "--wdl", "0,0,5").stdout
    assert "at least +" in run(taikai, ["alphabeta", "random"], game="connect4", games=20).stdout.splitlines()[-1]


def test_random_tie_breaks_are_fair_samples_however_few_games_differ(taikai):
    run(taikai, ["expert", "center-corner"], games=1000)
    [pair] = summary(taikai)["pairs"]
    assert 2 < pair["distinct_games"] < 100
    assert not pair["repeats"] and pair["los"] > 0.99 and not summary(taikai)["warnings"]


def test_a_forfeit_comes_with_a_command_that_replays_it(taikai):
    for name in ODD_NAMES:
        printed = run(taikai, ["random", {"name": name, "ai": "faulty", "params": {"how": "throw", "from_ply": 2}}],
                      "my results", games=2).stdout
        forfeit = summary(taikai, "my results")["forfeits"][0]
        assert forfeit["player"] == name and forfeit["reason"] == "error"
        lines = section(printed, "Forfeits")
        assert all(any(str(forfeit[key]) in line for line in lines) for key in ["message", "position", "seed"])
        [command] = [line for line in lines if "taikai replay" in line]
        replayed = subprocess.run(["bash", "-c", command], cwd=taikai.folder, capture_output=True, text=True,
                                  env={"PATH": f"{taikai.program.parent}:{os.environ['PATH']}"})
        assert replayed.returncode == 0 and "lost my way" in replayed.stdout, replayed.stderr
    assert not (taikai.folder / "pwned").exists()


def test_what_went_wrong_is_told(taikai):
    players = ["random", "faulty:how=illegal", {"name": "absent", "ai": "faulty", "params": {"how": "start_throw"}},
               {"name": "greedy", "ai": "faulty", "params": {"how": "overspend"}, "limits": {"nodes": 10}},
               {"name": "timed", "ai": "win", "limits": {"move_time": "30s"}}]
    done = run(taikai, players, games=20, max_faults=4, on_start_failure="exclude", anchor="absent")
    document = summary(taikai)
    assert document["complete"] and document["unplayed"] == 48 and document["forfeited"] == 12
    assert players_of(document)["faulty:how=illegal"]["games"] == 12 and len(document["forfeits"]) == 3
    assert [player["name"] for player in document["excluded"]] == ["absent"] and "absent" not in players_of(document)
    for words in ["48 games unplayed", "absent is excluded.*opening book", "overrun by greedy", "clock.*timed",
                  "anchor absent"]:
        assert len(re.findall(words, done.stderr)) >= 1 and len(re.findall(words, "\n".join(document["warnings"]))) == 1
    assert all(player["prior"] for player in document["players"]) and "weak prior" in done.stdout


def test_forfeits_are_not_taken_for_repeats(taikai):
    done = run(taikai, ["first", "faulty:how=illegal"], games=20)
    assert "`openings`" not in done.stderr and done.stdout.endswith("That includes 20 forfeits.\n")


def test_an_interrupted_run_is_marked_incomplete(taikai):
    with taikai.start("run", "--game", "othello", "--ai", "random", "--ai", "greedy", "--games", "1e11",
                      "--keep-games", "none", "--out", "out") as running:
        peek = [taikai.program, "report", taikai.folder / "out"]
        while running.poll() is None and b"Cross table" not in subprocess.run(peek, capture_output=True).stdout:
            time.sleep(0.2)
        running.send_signal(signal.SIGINT)
        printed, warnings = running.communicate()
    document = summary(taikai)
    assert not document["complete"] and document["games"] + document["unplayed"] == 10**11
    assert ", incomplete." in printed and f"{document['unplayed']:,} games to play" in warnings


def test_names_stay_text(taikai):
    printed = run(taikai, [{"name": name, "ai": "random"} for name in ODD_NAMES], games=2).stdout
    assert set(players_of(summary(taikai))) == set(ODD_NAMES)
    assert {json.loads(line)["first"] for line in taikai("export", "out").stdout.splitlines()} == set(ODD_NAMES)

    in_csv = {"'" * (name[0] in "=-") + name.replace("\x1b[2J\t", "\\x1b[2J\\t") for name in ODD_NAMES}
    exported = taikai("export", "out", "--format", "csv").stdout
    assert {row["first"] for row in csv.DictReader(io.StringIO(exported))} == in_csv
    for name, column in [("players", "name"), ("seats", "name"), ("pairings", "first")]:
        assert {row[column] for row in table(taikai, name)} == in_csv

    markdown = taikai("report", "out", "--format", "markdown").stdout
    unescaped = re.sub(r"\\.", "", markdown)
    assert not re.search(r"[<\[\]]", unescaped)
    assert len({line.count("|") for line in section(unescaped, "|")}) == 1

    widths = {sum(1 + (unicodedata.east_asian_width(c) == "W") for c in line) for line in section(printed, "Cross")[1:]}
    assert len(widths) == 1
    for text in [printed, markdown, exported, taikai("report", "out", "--format", "json").stdout]:
        assert not re.search(r"[\x00-\x09\x0b-\x1f]", text)


def test_a_large_field_is_cut_short_and_says_where_the_rest_is(taikai):
    printed = run(taikai, [{"name": f"p{i}", "ai": "random"} for i in range(70)], games=2).stdout
    assert len(printed.splitlines()) < 260 and max(map(len, printed.splitlines())) <= 120
    assert "taikai report out --table pairs" in printed
    assert len(table(taikai, "pairs")) == 70 * 69 // 2


def test_a_closed_pipe_does_not_cost_the_files(taikai):
    unread, pipe = os.pipe()
    os.close(unread)
    with taikai.start("run", "--game", "tictactoe", "--ai", "win", "--ai", "random", "--out", "out", stdout=pipe):
        os.close(pipe)
    assert summary(taikai)["games"] == 100


def test_report_rebuilds_the_files(taikai):
    run(taikai, ["random", "win"])
    before = summary(taikai)
    (taikai.folder / "out/summary.json").unlink()
    taikai("report", "out")
    assert summary(taikai) == before
    (taikai.folder / "out/summary.json").unlink()
    (taikai.folder / "out/summary.json").mkdir()
    done = taikai("report", "out", status=1)
    assert "Standings" in done.stdout and "summary.json" in done.stderr
    assert "nowhere" in taikai("report", "nowhere", status=2).stderr
    assert "did you mean 'pairs'" in taikai("report", "out", "--table", "pair", status=2).stderr
