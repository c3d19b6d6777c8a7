"""`timer: cpu`, and how often a slow script is started."""

import bots
import pytest

SETUP = """import hashlib, os, signal, threading, time
def burn(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        hashlib.sha256(bytes(1 << 18)).digest()
def on_threads(seconds):
    threads = [threading.Thread(target=burn, args=[seconds]) for _ in range(4)]
    [thread.start() for thread in threads], [thread.join() for thread in threads]
def in_children(seconds, first=lambda: None):
    done, held = os.pipe()
    for _ in range(4):
        if os.fork() == 0:
            first(), burn(seconds), os._exit(0)
    os.close(held), os.read(done, 1)
def reap():
    [os.wait() for _ in range(4)]
"""


def messages(taikai, each_turn, sandbox):
    taikai.write("mine/bot.py", bots.python(setup=SETUP, each_turn=each_turn))
    player = {"command": ["python3", "mine/bot.py"], "sandbox": sandbox,
              "limits": {"move_time": "150ms", "timer": "cpu"}}
    return [forfeit["message"] for forfeit in bots.contest(taikai, player, "first", games=1)["forfeits"]]


@pytest.mark.parametrize("sandbox", [False, True])
@pytest.mark.parametrize("each_turn", [
    "on_threads(0.1)", "in_children(0.1); reap()", "in_children(0.1, os.setsid)",
    "signal.signal(signal.SIGCHLD, signal.SIG_IGN); in_children(0.15)"])
def test_threads_and_children_buy_no_time(taikai, each_turn, sandbox):
    [message] = messages(taikai, each_turn, sandbox)
    assert "CPU time" in message


@pytest.mark.parametrize("each_turn", ["time.sleep(0.3)", "on_threads(0.015)", "in_children(0.015); reap()"])
def test_sleep_is_free_and_work_is_charged_once(taikai, each_turn):
    assert messages(taikai, each_turn, True) == []


def test_thinking_on_the_opponents_time_is_charged(taikai):
    taikai.write("slow.py", bots.python(setup=SETUP, each_turn="burn(0.6)"))
    ponder = "threading.Thread(target=burn, args=[1], daemon=True).start()"
    taikai.write("eager.py", bots.python(setup=SETUP, each_turn=ponder))
    eager = {"ai": "eager.py", "limits": {"move_time": "50ms", "timer": "cpu"}}
    [forfeit] = bots.contest(taikai, eager, "slow.py", games=1)["forfeits"]
    assert forfeit["player"] == "eager.py" and len(forfeit["moves"]) >= 2


@pytest.mark.parametrize("threads", [1, 2])
def test_a_slow_script_starts_once_on_each_thread_and_once_to_be_checked(taikai, threads):
    slow = bots.python(setup="import time; time.sleep(0.05); print('started', file=sys.stderr)")
    for number in range(8):
        taikai.write(f"class/{number}/bot.py", slow)
    assert bots.contest(taikai, {"each": "class/*/bot.py"}, games=10, threads=threads)["games"] == 280
    assert 16 <= (taikai.folder / "out/ai.log").read_text().count("started") <= 8 * (threads + 1)
