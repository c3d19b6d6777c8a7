"""results.db: its views, its format, and what happens when it cannot be used."""

import os
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

CUP = {"game": "othello", "games": 30,
       "players": ["random", "alphabeta:depth=2", "faulty:how=throw,one_in=4,from_ply=9"]}


def query(taikai, sql):
    with closing(sqlite3.connect(taikai.folder / "out/results.db")) as database, database:
        return database.execute(sql).fetchall()


@pytest.mark.parametrize("keep", ["all", 5])
def test_the_views_agree_with_the_report_and_the_export(taikai, keep):
    taikai.run({**CUP, "seed": 5})  # superseded games must stay out
    summary = taikai.run({**CUP, "keep_games": keep, "max_faults": 6})
    games = taikai.games()

    def rows(items, *keys):
        return sorted(tuple(item[key] for key in keys) for item in items)

    assert sorted(query(taikai, "SELECT * FROM standings")) == \
        rows(summary["players"], "name", "games", "wins", "draws", "losses", "score")
    assert sorted(query(taikai, "SELECT * FROM pairings")) == \
        rows(summary["pairings"], "first", "second", "first_wins", "draws", "second_wins")
    assert query(taikai, "SELECT player, nodes FROM search") == \
        [(player["name"], player["search"]["nodes"]) for player in summary["players"] if player["search"]]
    assert sorted(query(taikai, "SELECT first, second, game_index, reason FROM forfeits")) == \
        rows([game for game in games if game["reason"] != "normal"], "first", "second", "index", "reason")
    assert query(taikai, "SELECT DISTINCT player FROM forfeits") == [(CUP["players"][2],)]
    assert sorted(query(taikai, "SELECT first, second, game_index, result, opening_plies, moves FROM games")) == \
        rows([{**game, "moves": " ".join(game["moves"])} for game in games],
             "first", "second", "index", "result", "opening_plies", "moves")


def test_the_games_view_shows_a_starting_board(taikai):
    taikai.write("book.txt", "OX------- O\n")
    taikai.run({"game": "tictactoe", "games": 2, "openings": {"file": "book.txt"}, "players": ["first", "first"]})
    assert query(taikai, "SELECT board, moves FROM games") == [("OX-------O", "c1 a2 b2 c2 a3")] * 2


def overwrite_the_middle(file):
    content = bytearray(file.read_bytes())
    content[20_000:-1] = b"\xff" * (len(content) - 20_001)
    file.write_bytes(content)


def set_pragma(text):
    def change(file):
        with closing(sqlite3.connect(file)) as database:
            database.execute(f"PRAGMA {text}")
    return change


@pytest.mark.parametrize("spoil, cause", [
    (overwrite_the_middle, "damaged"),
    (lambda file: file.write_bytes(file.read_bytes()[:40_000]), "damaged"),
    (lambda file: file.write_text("notes\n" * 100), "damaged"),
    (set_pragma("user_version = 99"), "newer Taikai"),
    (set_pragma("application_id = 7"), "not Taikai's"),
])
def test_an_unusable_file_is_explained_and_left_alone(taikai, spoil, cause):
    taikai.run(CUP)
    file = taikai.folder / "out/results.db"
    spoil(file)
    before = file.read_bytes()
    for command in (["run", "cup.yaml", "--out", "out", "--plugin-path", taikai.faulty], ["report", "out"],
                    ["export", "out"]):
        error = taikai(*command, status=2).stderr
        assert "results.db" in error and cause in error
    assert file.read_bytes() == before


@pytest.mark.parametrize("change", [
    "UPDATE batch_games SET games = zeroblob(length(games))",
    "UPDATE batch_games SET games = CAST(substr(games, 1, 2) || x'03' || substr(games, 4) AS BLOB)",  # still legal
    "DELETE FROM batch_games",
    "UPDATE batches SET ab_first_wins = ab_second_wins, ab_second_wins = ab_first_wins",
    "UPDATE batch_search SET nodes = nodes + 1",
    "UPDATE batch_forfeits SET seat = 1 - seat",
])
def test_a_changed_value_is_neither_exported_nor_reused(taikai, change):
    taikai.run(CUP)
    query(taikai, change)
    before = (taikai.folder / "out/results.db").read_bytes()
    assert "damaged" in taikai("export", "out", status=2).stderr
    more = taikai("run", "cup.yaml", "--out", "out", "--games", 40, "--plugin-path", taikai.faulty, status=2)
    assert "damaged" in more.stderr and not more.stdout
    assert (taikai.folder / "out/results.db").read_bytes() == before


def test_a_full_disk_stops_the_run_and_keeps_the_games(taikai):
    config = {"game": "tictactoe", "games": 1000, "players": ["random", "first"]}
    taikai.run(config)
    before = taikai.export()

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3 << 20, 3 << 20))

    error = taikai("run", "cup.yaml", "--out", "out", "--games", 10**8, status=1, preexec_fn=little_room).stderr
    assert "results.db" in error and "disk" in error
    assert taikai.run(config)["execution"]["games_played"] == 0
    assert taikai.export() == before


def test_a_read_only_folder_can_be_read_but_not_run_in(taikai):
    taikai.run({"game": "tictactoe", "players": ["random", "first"]})
    before = taikai.export()
    for path in (*(taikai.folder / "out").iterdir(), taikai.folder / "out"):
        path.chmod(0o555)
    # Root ignores permissions unless it gives that power up.
    powerless = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []

    def attempt(*args):
        return subprocess.run([*powerless, taikai.program, *args], cwd=taikai.folder, capture_output=True, text=True)

    run = attempt("run", "cup.yaml", "--out", "out", "--games", "200")
    assert run.returncode == 1 and "cannot write results here" in run.stderr
    assert attempt("export", "out").stdout == before
    assert "Standings" in attempt("report", "out").stdout
    (taikai.folder / "out").chmod(0o755)


def restore_sample(taikai, version):
    sample = taikai.root / f"tests/data/format-{version}"
    (taikai.folder / "out").mkdir()
    with closing(sqlite3.connect(taikai.folder / "out/results.db")) as database:
        database.executescript((sample / "results.sql").read_text())
    return sample


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_file_of_each_format_opens_whole(taikai, version):
    sample = restore_sample(taikai, version)
    assert taikai.export() == (sample / "games.jsonl").read_text()
    assert taikai.json("report", "out")["games"] == len(taikai.games())


def test_format_3_keeps_its_earlier_run_and_its_records(taikai):
    sample = restore_sample(taikai, 3)
    tuning, cup = taikai.json("history", "out")["runs"]
    assert [player["name"] for player in tuning["players"]] == ["tuned", "start"] and cup["games"] == 4
    assert tuning["games"] == 2 and "not stored" not in tuning["verdict"]
    assert taikai.export().count('"seconds"') == (sample / "games.jsonl").read_text().count('"nodes"') > 0


@pytest.mark.parametrize("version, flags", [(1, ["--openings", 4]), (2, [])])
def test_the_config_of_each_format_still_plays_the_same_games(taikai, version, flags):
    sample = taikai.root / f"tests/data/format-{version}"
    shutil.copy(sample / "cup.yaml", taikai.folder)
    taikai("run", "cup.yaml", "--out", "out", *flags, "--plugin-path", taikai.faulty)
    assert taikai.export() == (sample / "games.jsonl").read_text()


@pytest.mark.parametrize("version", [1, 2])
def test_an_upgraded_file_has_the_columns_of_a_new_one(taikai, version):
    def layout():
        return query(taikai, "SELECT s.name, c.name, c.type FROM sqlite_schema s, pragma_table_info(s.name) c "
                             "ORDER BY s.name, c.cid") + query(taikai, "PRAGMA user_version")

    taikai.run(CUP)
    new = layout()
    shutil.rmtree(taikai.folder / "out")
    restore_sample(taikai, version)
    assert layout() != new
    taikai.run(CUP)
    assert layout() == new


def test_a_folder_of_release_1_keeps_its_default_openings_until_told_otherwise(taikai):
    def openings(*flags):
        return taikai.run({**CUP, "games": 2}, *flags)["openings"]

    restore_sample(taikai, 1)
    assert openings("--dry-run") == openings() == openings() == "4 random plies"
    assert "never repeated" in openings("--seed", 2)
    assert openings() == "4 random plies"
    assert "never repeated" in openings("--fresh", "--dry-run")
    assert "never repeated" in openings("--openings", "auto")
    assert "never repeated" in openings()
