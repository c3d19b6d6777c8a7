"""What a tournament plays, and that nothing but its config decides it."""

import json
import os
import subprocess

import pytest

FIELD = ["random", "alphabeta:depth=2", "mcts:playouts=20"]


def stable(summary):
    return json.dumps({key: value for key, value in summary.items() if key != "execution"})


@pytest.mark.parametrize("game, depth, count", [("othello", 10, 24571056), ("othello", 11, 212258216),
                                                ("connect4", 9, 39394572), ("connect4", 10, 268031646)])
def test_deep_perft(taikai, game, depth, count):
    assert taikai("perft", "--game", game, "--depth", depth).stdout == f"{count}\n"


@pytest.mark.parametrize("game, rates", [("tictactoe", (737 / 1260, 8 / 63, 121 / 420)),
                                         ("othello", (0.4542, 0.0417, 0.5041)),
                                         ("connect4", (0.5559, 0.0026, 0.4415))])
def test_random_play_has_the_known_rates(taikai, game, rates):
    games = 200_000
    summary = taikai.run({"game": game, "games": games, "openings": "none", "keep_games": "none",
                          "players": ["random", "random"]})
    for key, rate in zip(("first_wins", "draws", "second_wins"), rates):
        seen = sum(pairing[key] for pairing in summary["pairings"]) / games
        assert seen == pytest.approx(rate, abs=4 * (rate * (1 - rate) / games) ** 0.5)


@pytest.mark.parametrize("game", ["tictactoe", "othello", "connect4"])
def test_threads_and_vector_code_change_nothing(taikai, game):
    config = {"game": game, "games": 151, "players": FIELD}
    runs = [("1", {}), ("2", {}), ("8", {}), ("3", {"TAIKAI_PORTABLE": "1"})]
    summaries = {stable(taikai.run(config, "--threads", n, out=n, env={**os.environ, **env})) for n, env in runs}
    assert len(summaries) == 1
    assert len({taikai.export(out) for out, _ in runs}) == 1
    assert len(taikai.games("1")) == 3 * 151


def test_other_players_change_no_game_of_a_pair(taikai):
    taikai.run({"game": "othello", "games": 20, "players": FIELD}, out="few")
    taikai.run({"game": "othello", "games": 20, "players": ["greedy", *FIELD]}, out="more")
    assert [line for line in taikai.export("more").splitlines() if "greedy" not in line] == \
        taikai.export("few").splitlines()


def test_the_seed_changes_the_games(taikai):
    config = {"game": "connect4", "games": 10, "players": FIELD}
    taikai.run(config, out="one")
    taikai.run(config, "--seed", 2, out="two")
    assert taikai.export("one") != taikai.export("two")


def test_every_pair_of_a_gauntlet_gets_the_same_openings_from_both_sides(taikai):
    taikai.run({"game": "othello", "format": "gauntlet", "games": 10, "players": FIELD})
    games = taikai.games()
    assert [game["first"] == "random" for game in games] == [True, False] * 10
    assert all("random" in (game["first"], game["second"]) and game["opening_plies"] == 10 for game in games)
    openings = {(game["index"] // 2, tuple(game["moves"][:10])) for game in games}
    assert len(openings) == 5 and len({moves for _, moves in openings}) > 1


def test_opening_files_hold_move_lists_and_boards(taikai):
    taikai.write("book.txt", "\ufeff# two\r\nB2 A1\r\n\r\nOX------- O\r\n")
    taikai.run({"game": "tictactoe", "games": 4, "openings": {"file": "book.txt"}, "players": ["first", "first"]})
    assert sorted(" ".join(game["moves"][:3]) for game in taikai.games()) == ["b2 a1 b1"] * 2 + ["c1 a2 b2"] * 2


@pytest.mark.parametrize("line, cause", [("a1 a2 b1 b2 c1", "already over"), ("a1 a1", "illegal")])
def test_a_bad_opening_is_named_by_line(taikai, line, cause):
    taikai.write("book.txt", f"b2\n{line}\n")
    error = taikai("run", "--game", "tictactoe", "--ai", "first", "--ai", "random", "--openings", "book.txt",
                   status=2).stderr
    assert "book.txt:2:" in error and cause in error


def test_xot_openings(taikai, public_data):
    book = public_data / "othello" / "xot-first-500.txt"
    taikai.run({"game": "othello", "games": 1000, "openings": {"file": book}, "players": ["random", "first"]})
    assert {"".join(game["moves"][:8]) for game in taikai.games()} == set(book.read_text().split())


def test_alphabeta_never_loses_and_its_pruning_is_counted(taikai):
    summary = taikai.run({"game": "tictactoe", "games": 500, "players": ["alphabeta", "random"]})
    players = {player["name"]: player for player in summary["players"]}
    assert players["alphabeta"]["losses"] == 0 and players["random"]["search"] is None
    search = players["alphabeta"]["search"]
    assert search["pruning"]["exact"] and search["pruning"]["visited"] == search["nodes"] > 250 * 18297
    assert search["pruning"]["full_tree"] > 250 * 549946


def test_minimax_visits_its_whole_tree(taikai):
    summary = taikai.run({"game": "tictactoe", "games": 4, "players": ["minimax", "random"]})
    pruning = next(player for player in summary["players"] if player["name"] == "minimax")["search"]["pruning"]
    assert (pruning["pruned"], pruning["ratio"]) == (0, 1)


def test_keep_games_keeps_the_first_of_each_pair_and_counts_all(taikai):
    summary = taikai.run({"game": "connect4", "games": 50, "keep_games": 3, "players": FIELD})
    assert summary["games"] == 150
    assert [game["index"] for game in taikai.games()] == [0, 1, 2] * 3


def test_sprt_stops_at_the_same_game_at_any_thread_count(taikai):
    config = {"game": "connect4", "sprt": {"elo0": 0, "elo1": 4}, "players": ["win", "random"]}
    summaries = [taikai.run(config, "--threads", threads, out=threads) for threads in (1, 2, 8)]
    assert len(set(map(stable, summaries))) == 1
    assert summaries[0]["sprt"]["decision"] == "H1" and summaries[0]["complete"] and summaries[0]["games"] > 100
    assert taikai.run(config, out=8)["execution"]["games_played"] == 0


@pytest.mark.parametrize("player, cause", [
    ("alphabta", "did you mean 'alphabeta'"),
    ("alphabeta:dept=3", "did you mean 'depth'"),
    ("alphabeta:depth=deep", "depth takes an integer"),
    ("alphabeta:symmetry=true", "table"),
    ("random:depth=3", "it takes none"),
    ("greedy", "cannot play tictactoe"),
    ("{plugin: nowhere.so}", "no file nowhere.so"),
    ("{command: [no-such-engine]}", "no program 'no-such-engine'"),
])
def test_a_wrong_player_is_refused_before_any_game(taikai, player, cause):
    taikai.write("cup.yaml", f"game: tictactoe\nplayers:\n  - random\n  - {player}\n")
    done = taikai("run", "cup.yaml", status=2)
    assert "cup.yaml:4:" in done.stderr and cause in done.stderr
    assert done.stdout == "" and not list(taikai.folder.rglob("results.db"))


def test_a_dry_run_prints_the_plan_and_writes_nothing(taikai):
    plan = taikai.run({"game": "othello", "players": FIELD}, "--dry-run")
    assert (plan["pairs"], plan["games"]) == (3, 300)
    assert not (taikai.folder / "out").exists()


@pytest.mark.parametrize("name", ["../up", "/tmp/x", "..", "a\nb"])
def test_a_name_never_chooses_a_path(taikai, name):
    taikai("run", "--game", "tictactoe", "--ai", "random", "--ai", "first", "--name", name)
    assert [path.parent.parent for path in taikai.folder.rglob("results.db")] == [taikai.folder / "reports"]


@pytest.mark.parametrize("name", ["tictactoe", "othello", "connect4", "sprt", "gomoku", "hex", "kalah", "checkers"])
def test_the_example_configs_play(taikai, name):
    summary = taikai.json("run", taikai.root / "configs" / f"{name}.yaml", "--games", 4)
    assert summary["complete"] and any(player["search"] for player in summary["players"])


def test_list_shows_what_a_plugin_declares(taikai):
    [ai] = taikai.json("list", "FAULTY", "--plugin-path", taikai.faulty)["ais"]
    assert [(param["name"], param["default"]) for param in ai["params"]][1] == ("one_in", "1")
    assert "greedy" in taikai("list").stdout and "greedy" not in taikai("list", "--game", "connect4").stdout


def test_usage_errors_suggest_the_right_word(taikai):
    assert "did you mean 'run'" in taikai("rnu", status=2).stderr
    assert "did you mean '--threads'" in taikai("run", "--treads", 3, status=2).stderr
    assert "--dry-run" in taikai("run", "--help").stdout


def test_progress_is_drawn_only_on_a_terminal(taikai):
    arguments = ["run", "--game", "tictactoe", "--ai", "random", "--ai", "faulty:how=slow,from_ply=4", "--games", 2,
                 "--plugin-path", taikai.faulty, "--fresh"]
    assert "\x1b" not in taikai(*arguments).stderr
    screen, terminal = os.openpty()
    with taikai.start(*arguments, stdout=subprocess.DEVNULL, stderr=terminal,
                      env={**os.environ, "TERM": "xterm", "NO_COLOR": "1"}) as run:
        assert run.wait(120) == 0
    shown = os.read(screen, 1 << 16).decode()
    assert "/ 2 games" in shown and "\x1b[36m" not in shown


def test_a_flag_is_not_taken_for_a_missing_value(taikai):
    error = taikai("run", "tictactoe", "--out", "--fresh", status=2).stderr
    assert "--out" in error and "needs a value" in error
    assert not list(taikai.folder.iterdir())


@pytest.mark.parametrize("board, replies", [("----O---- X", 8), ("--o------ x", 8), ("--------- O", 9)])
def test_a_board_that_starts_with_dashes_is_a_value(taikai, board, replies):
    assert taikai("perft", "--game", "tictactoe", "--depth", 1, "--board", board).stdout == f"{replies}\n"


def test_a_path_can_choose_among_a_plugins_ais(taikai):
    library = taikai.build / "lib/taikai/ais/libsearch.so"
    flags = ["run", "--game", "tictactoe", "--games", 2, "--ai", "first", "--ai"]
    assert ":ai=NAME" in taikai(*flags, library, status=2).stderr
    players = taikai.json(*flags, f"{library}:ai=pvs,depth=2")["players"]
    assert [(player["ai"], player["search"]["mean_depth"] <= 2) for player in players if player["search"]] == \
        [("pvs", True)]
    checked = taikai.json("check", f"{library}:ai=pvs,depth=2", "--game", "tictactoe")["players"]
    assert [player["name"] for player in checked] == ["pvs"]


def test_a_gauntlet_without_its_first_player_says_so(taikai):
    config = {"game": "tictactoe", "format": "gauntlet", "on_start_failure": "exclude",
              "players": ["./missing.so", "random", "first"]}
    assert "gauntlet's first player" in taikai("run", taikai.write("cup.yaml", config), status=2).stderr


def test_a_folder_that_another_config_used_is_pointed_out(taikai):
    for folder, game in (("p", "connect4"), ("q", "othello")):
        taikai.write(f"{folder}/tournament.yaml", {"game": game, "games": 2, "players": ["random", "first"]})
    assert "another config" not in taikai("run", "p").stderr
    assert "another config" in taikai("run", "q").stderr
    assert "another config" not in taikai("run", "q", "--seed", 2).stderr
    assert taikai.json("run", "p")["execution"]["games_reused"] == 2
