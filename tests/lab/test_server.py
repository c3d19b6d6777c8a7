import json
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from lab_client import serving

START = json.dumps({"game": "tictactoe"})


@pytest.fixture
def lab(taikai):
    with serving(taikai, "--plugin-path", taikai.faulty, "--search-time", "60s") as running:
        yield running


def test_the_page_needs_nothing_from_elsewhere(lab):
    page = lab.send("GET", "/")
    assert b"ui/lab/main.js" in page.data
    assert page.getheader("Content-Security-Policy").startswith("default-src 'self'")
    assert b"Chart.js" in lab.send("GET", "/ui/chart.js").data


def test_the_page_is_told_which_ais_to_start_with(taikai):
    with serving(taikai, "--plugin-path", taikai.build / "lib/other_names") as running:
        ais = json.loads(running.send("GET", "/api/setup").data)["games"][0]["ais"]
    assert {ai["name"] for ai in ais if ai["suggested"]} == {"alphabeta", "adder"}
    assert {ai["name"] for ai in ais if ai["unpruned"]} == {"minimax", "sibling"}


def test_it_listens_on_loopback_only(lab):
    sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    listening = [row[1] for row in sockets if row[3] == "0A" and row[1].endswith(f":{lab.port:04X}")]
    assert listening == [f"0100007F:{lab.port:04X}"]


def test_only_serve_loads_the_web_server(taikai):
    libraries = subprocess.run(["ldd", taikai.program], capture_output=True, text=True, check=True).stdout
    assert "libstdc++" in libraries
    assert "httplib" not in libraries


@pytest.mark.parametrize("headers", [
    {"Host": "lab.example"}, {"Host": "127.0.0.1.lab.example"}, {"Host": "localhost:80.lab.example"},
    {"Origin": "http://lab.example"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"},
    {"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"}])
def test_a_foreign_host_or_origin_is_refused(lab, headers):
    for response in lab.send("GET", "/api/setup", None, headers), lab.send("POST", "/api/line", START, headers):
        assert response.status == 403
        assert json.loads(response.data)["error"].startswith("foreign")
        assert response.getheader("Connection") == "close"


def test_its_own_origin_is_served_under_both_names(lab):
    for host in f"127.0.0.1:{lab.port}", f"localhost:{lab.port}":
        assert lab.send("POST", "/api/line", START, {"Host": host, "Origin": f"http://{host}"}).status == 200


def test_no_file_is_served(taikai, lab):
    note = taikai.write("note.txt", "private")
    for path in "/note.txt", "/ui/../note.txt", "/ui/%2e%2e/note.txt", f"/ui/{note}", str(note):
        assert lab.send("GET", path).status == 404


def test_a_request_names_no_path_or_command(taikai, lab):
    script = taikai.write("bot.py", "open('ran', 'w')")
    for ai in script, "bot.py", taikai.faulty / "libfaulty.so", "weights:file=bot.py":
        assert "the lab has no AI" in lab.post("move", 400, game="othello", ai=str(ai))["error"]
    error = lab.post("move", 400, game="othello", ai="weights", params={"file": str(script)})["error"]
    assert "only the command line may set it" in error
    assert "file" not in [param["name"] for param in lab.ais("othello")["weights"]["params"]]
    assert not (taikai.folder / "ran").exists()


def test_a_request_is_bounded(lab):
    assert "larger than 64 KiB" in lab.post("line", 413, game="othello", moves=" " * 70_000)["error"]
    assert lab.send("POST", "/api/line", None, {"Transfer-Encoding": "chunked"}).status == 411
    assert lab.send("POST", "/api/line", START, {"Content-Encoding": "gzip"}).status == 411
    assert lab.send("POST", "/api/line", START, {"Content-Type": "text/plain"}).status == 415
    assert lab.send("PUT", "/api/line", START).status == 405


@pytest.mark.parametrize("path, headers", [
    ("/" + "a" * 9000, {}), ("/" + "a" * 5_000_000, {}), ("/", {"Cookie": "a" * 9000}),
    ("/", {f"X-{number}": "a" for number in range(2000)})], ids=["line", "huge line", "header", "many headers"])
def test_a_request_line_and_headers_are_bounded(lab, path, headers):
    response = lab.send("GET", path, None, headers)
    assert response.status == 431
    assert "larger than 8 KiB" in json.loads(response.data)["error"]
    assert lab.send("GET", "/", None, {"Cookie": "a" * 8000}).status == 200


@pytest.mark.parametrize("rest, status", [(b"\r\n", b"200"), (b"a" * 9000, b"431")], ids=["ends", "never ends"])
def test_headers_may_arrive_in_parts(lab, rest, status):
    with socket.create_connection(("127.0.0.1", lab.port), timeout=120) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n")
        assert lab.send("GET", "/").status == 200
        connection.sendall(rest)
        assert connection.makefile("rb").readline().split()[1] == status


def test_a_refusal_reaches_a_client_that_is_still_sending(lab):
    assert lab.send("POST", "/api/line", b" " * 5_000_000, {"Content-Type": "text/plain"}).status == 415


@pytest.mark.parametrize("body", [b"", b"[]", b"{", b"\xff", b"[" * 30_000 + b"]" * 30_000], ids=len)
def test_a_body_that_is_no_object_is_refused(lab, body):
    response = lab.send("POST", "/api/line", body)
    assert (response.status, json.loads(response.data)["error"]) == (400, "the request is not a JSON object")


@pytest.mark.parametrize("fields, cause", [
    ({"game": "chess"}, "game: "),
    ({"moves": "a1 a1"}, "move 2: a1 is illegal"),
    ({"moves": ["a1"]}, "moves: expected a string"),
    ({"moves": "a1 a2 b1 b2 c1"}, "the game is over"),
    ({"board": "OOO"}, "9 cells"),
    ({"seed": -1}, "seed: expected a whole number"),
    ({"params": {"depth": "deep"}}, "depth"),
    ({"params": {"dpeth": "2"}}, "no parameter 'dpeth'"),
    ({"params": {"symmetry": "true"}}, "table"),
    ({"move_time": "2min"}, "below the lab's limit"),
    ({"ai": "greedy"}, "no AI 'greedy' for tictactoe")])
def test_bad_fields_are_named(lab, fields, cause):
    response = lab.send("POST", "/api/move", json.dumps({"game": "tictactoe", "ai": "alphabeta", **fields}))
    assert cause in json.loads(response.data)["error"]


def test_a_line_tells_what_each_move_changed(lab):
    line = lab.post("line", game="othello", moves="D3c3")
    assert line["moves"] == ["d3", "c3"]
    assert line["changes"] == [[19, 27], [18, 27]]
    assert [legal["move"] for legal in line["legal"][0]] == ["d3", "c4", "f5", "e6"]
    assert lab.post("line", game="connect4", moves="44")["changes"] == [[38], [31]]


def test_a_forced_pass_is_played_in_a_line_and_is_a_child_in_the_tree(lab):
    moves = "d3 c3 b3 b2 f5 a3 a1 c1"
    assert lab.post("line", game="othello", moves=moves)["moves"][-1] == "pass"
    assert [child["move"] for child in lab.post("node", game="othello", moves=moves)["children"]] == ["pass"]


def test_true_outcomes_and_scores_agree(lab):
    children = lab.post("node", game="tictactoe", moves="a1")["children"]
    assert {child["move"] for child in children if child["truth"] == "draw"} == {"b2"}
    scores = lab.post("scores", game="tictactoe", moves="a1", ai="alphabeta")["numbers"]
    assert scores == {child["move"]: {"draw": 0, "first": -1}[child["truth"]] for child in children}


def test_the_seed_decides_a_move(lab):
    def moves():
        return [lab.post("move", game="connect4", ai="random", seed=seed)["move"] for seed in range(8)]
    assert moves() == moves()
    assert len(set(moves())) > 1


@pytest.mark.parametrize("how, cause", [
    ("illegal", "move number 99"), ("throw", "lost my way"), ("segfault", "segmentation fault"), ("abort", "abort"),
    ("exit", "exited"), ("overflow", "stack overflow"), ("start_throw", "opening book"), ("start_crash", "starting")])
def test_a_failing_ai_costs_one_message(lab, how, cause):
    error = lab.post("move", game="othello", ai="faulty", params={"how": how})["error"]
    assert error.startswith("faulty failed") and cause in error
    assert lab.post("move", game="othello", ai="first")["move"] == "d3"
    assert "libfaulty" not in Path(f"/proc/{lab.process.pid}/maps").read_text()


def test_a_hanging_ai_meets_the_time_limit(taikai):
    with serving(taikai, "--plugin-path", taikai.faulty, "--search-time", "300ms") as lab:
        error = lab.post("move", game="othello", ai="faulty", params={"how": "hang"})["error"]
        assert "did not answer within 300 ms" in error and "--search-time" in error
        assert lab.post("line", game="othello")["result"] is None


def test_a_newer_request_ends_the_one_in_its_slot(lab):
    with ThreadPoolExecutor() as pool:
        hanging = pool.submit(lab.post, "move", game="othello", ai="faulty", params={"how": "hang"}, slot="s")
        while not hanging.done():
            lab.post("move", game="othello", ai="first", slot="s")
            time.sleep(0.1)
        assert "a newer request" in hanging.result()["error"]


def test_players_come_from_the_command_line(taikai):
    taikai.write("bot.py", "import json, sys\nfor line in sys.stdin:\n    legal = json.loads(line).get('legal')\n"
                           "    print(json.dumps({'move': legal[-1]} if legal else {'ready': True}), flush=True)\n")
    config = taikai.write("cup.yaml", {"game": "othello", "players": [
        {"name": "<b>深い</b>", "ai": "alphabeta", "params": {"depth": 3}},
        {"name": "bot", "command": ["python3", "bot.py"]}]})
    with serving(taikai, "--config", config, "--ai", "minimax:depth=1") as lab:
        yours = [name for name, ai in lab.ais("othello").items() if ai["yours"]]
        assert yours == ["<b>深い</b>", "bot", "minimax:depth=1"]
        assert lab.post("move", game="othello", ai="<b>深い</b>")["depth"] == 3
        assert lab.post("move", game="othello", ai="<b>深い</b>", params={"depth": "2"})["depth"] == 2
        assert lab.post("move", game="othello", ai="bot")["move"] == "e6"


def test_bad_arguments_stop_it_at_once(taikai, lab):
    assert "alphabeta" in taikai("serve", "--ai", "alphabta", status=2).stderr
    assert "missing" in taikai("serve", "missing", status=2).stderr
    assert "--port" in taikai("serve", "--port", 70000, status=2).stderr
    assert "in use" in taikai("serve", "--port", lab.port, status=1).stderr
