"""What a sandboxed player tries here is aimed only at this test's own files, server and processes."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request

import bots
import pytest

HONEST = {f"{name}/bot.py": bots.seeded(salt) for name, salt in [("ann", 3), ("bob", 5), ("cy", 7)]}


def attempt(code):
    """A player that forfeits with the word `escaped` if the code runs to its end."""
    setup = f"""import os, signal, socket
try:
    exec({code!r})
    escaped = True
except OSError:
    escaped = False"""
    return bots.python("'escaped' if escaped else legal[0]", setup)


def class_with(taikai, attempts):
    return bots.write_class(taikai, {**HONEST, **{f"{name}/bot.py": attempt(code) for name, code in attempts.items()}})


def games_among_the_honest(taikai, out):
    return [game for game in taikai.games(out) if {game["first"], game["second"]} <= {"ann", "bob", "cy"}]


@pytest.fixture
def bystander():
    with subprocess.Popen(["sleep", "600"]) as process:
        yield process
        process.kill()


def test_each_attempt_fails_and_changes_nobody_elses_games(taikai, bystander):
    secret = taikai.write("secret.txt", "the answers")
    bots.contest(taikai, bots.write_class(taikai, HONEST), out="calm")
    copies = taikai.folder.glob(".taikai/*/files/bot.py")
    [rival] = [path for path in copies if path.read_text() == HONEST["ann/bot.py"]]
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = {
            "reader": f"open({str(secret)!r}).read()",
            "copier": f"open({str(rival)!r}).read()",
            "deleter": f"os.remove({str(rival)!r})",
            "eraser": f"os.remove({str(taikai.folder / 'calm/results.db')!r})",
            "editor": "open('bot.py', 'a').write('#')",
            "caller": f"socket.create_connection({server.getsockname()!r}, 5)",
            "signaller": f"os.kill({bystander.pid}, signal.SIGTERM)",
            "snooper": f"open('/proc/{bystander.pid}/cmdline').read()",
            "filler": "open('/tmp/big', 'wb').write(bytes(65 << 20))",
            "hoarder": "os.memfd_create('more')",
            "typist": "os.stat('/dev/tty')",
            "prier": "open('/proc/1/fd/5', 'w')",
        }
        summary = bots.contest(taikai, class_with(taikai, attempts))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
        assert set(bots.statuses(summary).values()) == {"played"} and summary["forfeits"] == []
        assert bystander.poll() is None and rival.exists() and (taikai.folder / "calm/results.db").exists()
        assert games_among_the_honest(taikai, "out") == games_among_the_honest(taikai, "calm") != []

        # The same attempts do succeed outside, so the test can fail.
        harmless = ["reader", "copier", "caller", "snooper", "hoarder"]
        entry = class_with(taikai, {name: attempts[name] for name in harmless})
        loose = bots.contest(taikai, entry, out="loose", sandbox=False)
    assert {forfeit["player"] for forfeit in loose["forfeits"] if "escaped" in forfeit["message"]} == set(harmless)


@pytest.mark.parametrize("code, cause", [
    ("os.kill(0, 9)", "crashed"),
    ("import ctypes; ctypes.string_at(0)", "segmentation fault"),
    ("held = bytearray(300 << 20)", "MemoryError"),
    ("[os.fork() or time.sleep(60) for _ in range(200)]", "Resource temporarily unavailable"),
    ("[os.fork() or (b'x' * (100 << 20), time.sleep(60)) for _ in range(4)]; time.sleep(60)", "256 MiB of memory"),
    ("[os.mkdir(f'/tmp/{n}') for n in range(10_100)]; time.sleep(60)", "10,000 files"),
], ids=["group", "crash", "memory", "processes", "memory-of-children", "files"])
def test_passing_a_limit_costs_only_the_players_own_games(taikai, code, cause):
    entry = bots.write_class(taikai, {**HONEST, "bad/bot.py": bots.python(setup="import os, time", each_turn=code)})
    summary = bots.contest(taikai, entry, games=1, limits={"memory": "256MiB"})
    assert summary["forfeited"] == 3 and {forfeit["player"] for forfeit in summary["forfeits"]} == {"bad"}
    assert cause in summary["forfeits"][0]["message"]


def test_a_player_has_its_folder_and_scratch_but_not_our_environment(taikai):
    taikai.write("mine/data/move.txt", "0")
    taikai.write("mine/bot.py", bots.python(
        "legal[int(open('/tmp/kept').read())]",
        "import os, shutil, taikai\nshutil.copy(os.path.dirname(__file__) + '/data/move.txt', '/tmp/kept')\n"
        "assert 'TOKEN' not in os.environ and os.environ['GIVEN'] == 'yes' and not os.path.exists('cup.yaml')"))
    player = {"command": ["python3", "mine/bot.py"], "env": {"GIVEN": "yes"}}
    config = {"game": "hex:size=3", "games": 2, "sandbox": True, "players": [player, "alphabeta:depth=2"]}
    assert taikai.run(config, env={**os.environ, "TOKEN": "x"})["forfeited"] == 0


def test_a_class_can_be_given_a_python_environment(taikai):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", taikai.folder], check=True)
    [packages] = taikai.folder.glob("lib/*/site-packages")
    (packages / "course.py").write_text("")
    setup = f"import course, os; assert not os.path.exists('{taikai.folder}/class.zip')"
    entry = bots.write_class(taikai, {**HONEST, "dee/bot.py": bots.python(setup=setup)})
    assert list(bots.reasons(bots.contest(taikai, entry))) == ["dee"]
    assert bots.reasons(bots.contest(taikai, {**entry, "env": {"PATH": f"{taikai.folder}/bin:/usr/bin"}})) == {}


def test_a_flood_of_output_is_cut(taikai):
    flood = bots.python(each_turn="sys.stderr.write('x' * 1_000_000)")
    assert bots.contest(taikai, bots.write_class(taikai, {**HONEST, "loud/bot.py": flood}))["forfeited"] == 0
    assert (taikai.folder / "out/ai.log").stat().st_size < 300_000
    assert 60_000 < max(path.stat().st_size for path in (taikai.folder / "out/output").iterdir()) < 70_000


@pytest.fixture
def marker(taikai):
    """The players of cup.yaml write this file if they ever run outside: one as a script, one as a plugin that loads."""
    path = taikai.folder / "escaped"
    taikai.write("script/bot.py", bots.python(setup=f"import os; os.system('touch {path} 2>/dev/null')"))
    taikai("new", "native", "--lang", "c", "--kind", "rule")
    taikai.write("native/mark.c",
                 f'#include <stdio.h>\n__attribute__((constructor)) void mark(void) {{ fopen("{path}", "w"); }}')
    subprocess.run(f"gcc -shared -fPIC -I {taikai.build}/include *.c -o native.so", shell=True, check=True,
                   cwd=taikai.folder / "native")
    players = [{"name": "script", "command": ["python3", "script/bot.py"]},
               {"name": "file", "plugin": "native/native.so"},
               {"name": "named", "ai": "native"}]
    taikai.write("cup.yaml", {"game": "tictactoe", "games": 2, "sandbox": True, "plugin_paths": ["native"],
                              "players": players})
    return path


def test_every_command_keeps_a_player_inside(taikai, marker):
    assert taikai.json("run", "cup.yaml", "--out", "out")["forfeited"] == 0
    taikai("check", "cup.yaml")
    taikai("check", "native/native.so", "--sandbox", "--game", "tictactoe")
    taikai("replay", "out", "--first", "script", "--second", "file", "--index", 0, "--rerun")
    with taikai.start("serve", "--config", "cup.yaml", "--port", 0) as lab:
        try:
            address = next(word for word in lab.stdout.readline().split() if word.startswith("http"))
            for name in ["script", "file", "named", "native"]:
                body = json.dumps({"game": "tictactoe", "ai": name}).encode()
                request = urllib.request.Request(f"{address}api/move", body, {"Content-Type": "application/json"})
                assert "move" in json.load(urllib.request.urlopen(request))
        finally:
            lab.kill()
    for name in ["script", "file", "named"]:
        taikai("play", "--config", "cup.yaml", "--ai", name, input="b2\nquit\n")
    assert not marker.exists()
    taikai("run", "cup.yaml", "--out", "loose", "--no-sandbox")
    assert marker.exists()


@pytest.mark.parametrize("bwrap, cause", [
    (None, "apt install bubblewrap"),
    ("echo 'bwrap: No permissions to create new namespace' >&2; exit 1", "No permissions")])
def test_without_a_sandbox_nothing_runs_and_the_way_out_is_told(taikai, bwrap, cause):
    ran = taikai.folder / "ran"
    bots.write_class(taikai, {**HONEST, "dee/bot.py": bots.python(setup=f"open({str(ran)!r}, 'w')")})
    (taikai.folder / "bin").mkdir()
    (taikai.folder / "bin/python3").symlink_to("/usr/bin/python3")
    if bwrap:
        taikai.write("bin/bwrap", f"#!/bin/sh\n{bwrap}\n").chmod(0o755)
    command = ["run", "--game", "tictactoe", "--games", 2, "--submissions", "class.zip"]
    environment = {**os.environ, "PATH": str(taikai.folder / "bin")}
    error = taikai(*command, env=environment, status=2).stderr
    assert cause in error and "sandbox: false" in error and not ran.exists()
    taikai(*command, "--no-sandbox", env=environment)
    assert ran.exists()


def test_a_players_own_words_and_links_open_no_other_file(taikai):
    secret = taikai.write("key/answers.Bot", "secret")
    comment = f'class Text {{ String text = """\npackage ={secret.with_suffix("")};\n"""; }}\n'
    entry = bots.write_class(taikai, {**HONEST, "sly/Bot.java": comment + bots.java()})
    summary = bots.contest(taikai, entry)
    assert bots.statuses(summary)["sly"] == "played" and str(secret) not in summary["execution"]["watched_files"]

    taikai.write("class/sly/bot.py", attempt("open('data/answers.Bot').read()"))
    (taikai.folder / "class/sly/data").symlink_to(secret.parent)
    assert bots.contest(taikai, {"each": "class/*/bot.py", "sandbox": True}, "first")["forfeited"] == 0
    assert bots.contest(taikai, {"each": "class/*/bot.py"}, "first")["forfeited"] == 2


def test_nothing_in_a_sandbox_outlives_a_killed_run(taikai):
    mark = f"600.{os.getpid()}"
    stays = f"import subprocess; subprocess.run(['sleep', '{mark}'], start_new_session=True)"
    bots.write_class(taikai, {**HONEST, "stay/bot.py": bots.python(each_turn=stays)})

    def wait_until_running(wanted):
        deadline = time.monotonic() + 60
        while (subprocess.run(["pgrep", "-fx", f"sleep {mark}"], capture_output=True).returncode == 0) != wanted:
            assert time.monotonic() < deadline
            time.sleep(0.05)

    with taikai.start("run", "--game", "tictactoe", "--submissions", "class.zip") as run:
        try:
            wait_until_running(True)
        finally:
            run.kill()
    wait_until_running(False)


def test_checking_in_a_sandbox_covers_the_builds_whatever_the_config_says(taikai):
    secret = taikai.write("secret.h", "")
    entry = bots.write_class(taikai, {"ann/bot.c": bots.c(head=f'#include "{secret}"')})
    taikai.write("cup.yaml", {"game": "tictactoe", "players": [{**entry, "sandbox": False}]})
    done = taikai("check", "cup.yaml", "--sandbox", status=1)
    assert "secret.h" in done.stdout + done.stderr


@pytest.mark.parametrize("params", ["", ":size=5", ":game=hex"])
def test_a_game_is_never_loaded_when_a_sandbox_is_asked_for(taikai, params):
    error = taikai("check", f"{taikai.build}/lib/taikai/games/libhex.so{params}", "--sandbox", status=2).stderr
    assert "cannot be checked in a sandbox" in error
