"""Layouts, archives, builds, and what replays a student's games."""

import io
import os
import tarfile

import bots
import pytest

BOT = bots.python()


def students_of(taikai, entry):
    return [(student["id"], student["name"], student["status"])
            for student in bots.contest(taikai, entry, "first")["students"]]


@pytest.mark.parametrize("files, expected", [
    ({"Ada Lovelace_12_assignsubmission_file/bot.py": BOT, "Bo_b_7_assignsubmission_file_bot.py": BOT,
      "Ada Lovelace_12_assignsubmission_onlinetext/onlinetext.html": ""},
     [("12", "Ada Lovelace", "played"), ("7", "Bo_b", "played")]),
    ({"lovelaceada_101_9001_bot-2.py": bots.python(setup="import part"), "lovelaceada_101_9002_part-1.py": "",
      "turingalan_LATE_102_9003_work.zip": bots.zipped({"bot.py": BOT}), "hoppergrace_103_link.html": ""},
     [("103", "hoppergrace", "missing"), ("101", "lovelaceada", "played"), ("102", "turingalan", "played")]),
    ({"game-ai-submissions/game-ai-ada-l/bot.py": BOT, "game-ai-submissions/game-ai-ada-m/README.md": ""},
     [("ada-l", "ada-l", "played"), ("ada-m", "ada-m", "missing")]),
    ({"hw1-ada/bot.py": BOT, "hw1-ada/.git/HEAD": "", "hw1-alan/bot.py": BOT},
     [("ada", "ada", "played"), ("alan", "alan", "played")]),
    ({"all/team-1/bot.py": BOT, "all/ann.py": BOT, "all/bob.zip": bots.zipped({"x/bot.py": BOT}), "notes.txt": ""},
     [("ann", "ann", "played"), ("bob", "bob", "played"), ("team-1", "team-1", "played")]),
    ({"ann/bot.py": BOT}, [("ann", "ann", "played")]),
    ({"か\u3099く/bot.py": BOT}, [("がく", "がく", "played")]),
], ids=["moodle", "canvas", "classroom", "classroom-zipped", "plain", "one", "macos"])
def test_a_platforms_layout_gives_names_and_ids_zipped_or_not(taikai, files, expected):
    assert students_of(taikai, bots.write_class(taikai, files)) == expected
    for name, content in files.items():
        taikai.write(f"class/{name}", "").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert students_of(taikai, {"submissions": "class"}) == expected


def test_names_in_shift_jis_are_read_in_a_zip_in_a_folder_and_by_each(taikai):
    names = ["能登", "表"]
    entry = bots.write_class(taikai, {f"{name}\\bot.py": BOT for name in names}, shift_jis=True)
    assert sorted(bots.statuses(bots.contest(taikai, entry))) == names
    for name in names:
        taikai.write(f"class/{os.fsdecode(name.encode('cp932'))}/bot.py", BOT)
    for entry in [{"submissions": "class"}, {"each": "class/*/bot.py"}]:
        assert sorted(player["name"] for player in bots.contest(taikai, entry)["players"]) == names


@pytest.mark.parametrize("name", ["../escaped.py", "/escaped.py", "ann/../../escaped.py", "ann\\..\\..\\escaped.py"])
def test_an_archive_that_leaves_its_folder_is_refused(taikai, name):
    entry = bots.write_class(taikai, {"ann/bot.py": BOT, name: BOT})
    taikai.write("cup.yaml", {"game": "tictactoe", "players": [entry, "first"]})
    error = taikai("run", "cup.yaml", status=2).stderr
    assert "cup.yaml:1:" in error and "class.zip is refused" in error and "leaves its folder" in error
    assert sorted(path.name for path in taikai.folder.iterdir()) == ["class.zip", "cup.yaml"]


@pytest.mark.parametrize("content, cause", [
    (b"not a zip", "cannot be unpacked"), (bots.zipped({"a.txt": ""}), "no student"),
    (None, "there is no folder or archive")], ids=["damaged", "empty", "absent"])
def test_a_bad_class_file_is_an_error(taikai, content, cause):
    if content:
        (taikai.folder / "class.zip").write_bytes(content)
    assert cause in taikai("run", "--game", "tictactoe", "--submissions", "class.zip", status=2).stderr


def test_links_deep_archives_and_crowds_of_files_cost_only_their_owner(taikai):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        link = tarfile.TarInfo("bot.py")
        link.type, link.linkname = tarfile.SYMTYPE, "../../ann/bot.py"
        archive.addfile(link)
    deep = bots.zipped({"bot.py": BOT})
    for _ in range(3):
        deep = bots.zipped({"inner.zip": deep})
    for name, content in {"ann/bot.py": BOT.encode(), "tar/a.tgz": packed.getvalue(), "deep/a.zip": deep,
                          "crowd/a.zip": bots.zipped({str(number): "" for number in range(5001)}),
                          "clash/a.zip": bots.zipped({"bot.py": BOT, "x": "", "x/y": ""}), "link/a.txt": b""}.items():
        taikai.write(f"class/{name}", "").write_bytes(content)
    (taikai.folder / "class/link/bot.py").symlink_to("../ann/bot.py")
    summary = bots.contest(taikai, {"submissions": "class"}, "first")
    assert {name for name, status in bots.statuses(summary).items() if status != "refused"} == {"ann"}
    reasons = bots.reasons(summary)
    assert "link that leaves" in reasons["tar"] and "link that leaves" in reasons["link"]
    assert "three deep" in reasons["deep"] and "5,000 files" in reasons["crowd"]


@pytest.mark.parametrize("entry", [{"submissions": "class"}, {"each": "class/*/bot.py"}], ids=["submissions", "each"])
def test_a_change_in_a_subfolder_replays_only_that_students_games(taikai, entry):
    for name in ["ann", "bob", "cy"]:
        taikai.write(f"class/{name}/bot.py", bots.python("legal[int(open('data/index.txt').read())]"))
        taikai.write(f"class/{name}/data/index.txt", "0")
    bots.contest(taikai, entry)
    before = taikai.games()
    taikai.write("class/bob/data/index.txt", "-1")
    run = bots.contest(taikai, entry)["execution"]
    assert (run["games_played"], run["games_reused"]) == (4, 2) and taikai.games() != before


def test_a_build_is_limited_in_time_and_sees_none_of_the_teachers_files(taikai):
    secret = taikai.write("secret.h", "#error the-answer-key\n")
    endless = "constexpr long spin(long n) { for (long i = 0; i < 200000; ++i) n += i % 7; return n; }\n" + "".join(
        f"static_assert(spin({number}) > 0);\n" for number in range(5000))
    entry = bots.write_class(taikai, {"ann/bot.py": BOT, "slow/bot.cpp": bots.c(endless)})
    reasons = bots.reasons(bots.contest(taikai, entry, "first", limits={"build_timeout": "1s"}))
    assert list(reasons) == ["slow"] and "stopped after 1" in reasons["slow"]
    entry = bots.write_class(taikai, {"ann/bot.py": BOT, "spy/bot.c": bots.c(f'#include "{secret}"')})
    assert "No such file" in bots.reasons(bots.contest(taikai, entry, "first"))["spy"]
    assert "the-answer-key" in bots.reasons(bots.contest(taikai, entry, "first", sandbox=False))["spy"]


def test_main_settles_an_ambiguity_and_the_stored_config_plays_the_same(taikai):
    entry = bots.write_class(taikai, {"ann/bot.py": BOT, "ann/bot2.py": bots.seeded(3), "bob/x.py": bots.seeded(5)})
    summary = bots.contest(taikai, {**entry, "main": "bot.py"}, "first")
    assert bots.statuses(summary) == {"ann": "played", "bob": "played"}
    again = taikai.json("run", taikai.write("stored.yaml", summary["config"]), "--out", "out")
    assert again["execution"]["games_played"] == 0 and again["config"] == summary["config"]


@pytest.mark.parametrize("language, kind", [("java", "rule"), ("java", "search"), ("javascript", "rule"),
                                            ("javascript", "search")])
def test_a_new_folder_plays_as_it_is_and_beats_random(taikai, language, kind):
    taikai("new", "mine", "--lang", language, "--kind", kind, "--game", "kalah")
    summary = taikai.json("run", "mine/tournament.yaml", "--ai", "mine", "--ai", "random",
                          "--games", 30, "--threads", 1)
    assert summary["forfeited"] == 0 and summary["players"][0]["name"] == "mine"


def test_a_student_who_ran_a_tournament_is_in_the_class_and_a_runs_own_folder_is_not(taikai):
    for name in ["ann/bot.py", "bob/bot.py", "cy/work/bot.py"]:
        taikai.write(f"class/{name}", BOT)
    for name in ["ann/results.db", "cy/results.db", "cy/work/results.db", "old-run/results.db", "old-run/report.html"]:
        taikai.write(f"class/{name}", "")
    assert students_of(taikai, {"submissions": "class"}) == [(name, name, "played") for name in ["ann", "bob", "cy"]]
