"""tournament(), load(), compare() and tree()."""

import gc
import signal
import time

import pytest
from conftest import ROOT
from package import discs, run_python, start_python, tk

KINDS_OF_PLAYER = (ROOT / "tests/python/kinds_of_player.py").read_text()


def last(position):
    return position.moves()[-1]


def test_it_is_the_programs_own_tournament(taikai):
    config = {"game": "connect4", "games": 10, "seed": 3, "limits": {"nodes": 500},
              "players": ["random", "pvs:table=true"]}
    expected = taikai.run(config, "--name", "connect4")
    results = tk.tournament(game=tk.game("connect4"), players=["random", tk.ai("pvs", table=True)], games=10, seed=3,
                            nodes=500)
    for same in (results, tk.load(taikai.folder / "out"), tk.tournament(taikai.folder / "cup.yaml", name="connect4")):
        assert {**same.summary, "execution": 0, "config": 0} == {**expected, "execution": 0, "config": 0}
        assert same.games() == taikai.games()
    assert repr(results).startswith(expected["verdict"])
    assert "| pvs:table=true |" in results._repr_markdown_()
    assert results.table()["search.nodes"][0] == expected["players"][0]["search"]["nodes"]
    assert [len(results.table(name)) for name in ("pairs", "pairings", "games", "forfeits")] == [1, 2, 10, 0]
    assert len(results.games(player="random", result="loss")) == expected["players"][1]["losses"]


@pytest.mark.parametrize("game", ["othello", "kalah"])
def test_positions_are_the_players_choices_with_their_outcomes(taikai, game):
    results = tk.tournament(game=game, players={"=a": "random", "b": "random"}, games=12)
    expected = []
    for played in results.games():
        position, end = tk.game(game), tk.game(game, moves=played["moves"])
        for ply, move in enumerate(played["moves"]):
            if ply >= played["opening_plies"] and move != tk.PASS:
                seat = "first" if position.side == position.marks[0] else "second"
                outcome = end.final_score() * (1 if end.side == position.side else -1)
                expected.append((played[seat], position.board, position.side, position.text, move, outcome))
            position = position.play(move)
    keys = ["player", "board", "side", "position", "move", "outcome"]
    assert [tuple(row[key] for key in keys) for row in results.positions()] == expected
    lines = taikai("export", results.folder, "--positions", "--format", "csv").stdout.splitlines()
    assert len(lines) == len(expected) + 1
    assert not any(field[:1] in ("=", "-") for line in lines for field in line.split(",")[:-1])


def test_every_kind_of_player_can_come_from_the_main_program(tmp_path):
    assert run_python(KINDS_OF_PLAYER, tmp_path) == "all played\n"


def test_a_player_that_fails_only_loses(tmp_path):
    printed = run_python("""
        import ctypes, taikai
        def raises(position):
            print("about to")
            return 1 / 0
        crashes = lambda position: ctypes.string_at(0)
        def hangs(position):
            while True: pass
        players = ["first", raises, crashes, {"ai": hangs, "limits": {"timeout": "300ms"}}, lambda position: "z9"]
        results = taikai.tournament(game="tictactoe", format="gauntlet", players=players, games=2)
        print(*sorted(f"{each['player']}={each['reason']}" for each in results.summary["forfeits"][::2]))
        print(results.summary["players"][0]["wins"], "about to" in results.log, end=" ")
        print({row["outcome"] for row in results.positions()})
        print(results.summary["forfeits"][0]["message"])""", tmp_path)
    assert printed.splitlines()[:2] == ["hangs=timeout lambda#2=illegal lambda=crash raises=error", "8 True {None}"]
    assert "in raises, line 5" in printed


def test_games_are_reused_until_a_player_or_what_it_uses_changes(tmp_path):
    (tmp_path / "helper.py").write_text("def pick(moves, index): return moves[index]\n")
    printed = run_python("""
        import os, helper, taikai
        index = 0
        def mine(position):
            return helper.pick(position.moves(), index)
        def play():
            results = taikai.tournament(game="tictactoe", players=["random", mine], games=4, out="cup")
            print(results.summary["execution"]["games_reused"], len(os.listdir("cup/players")))
            return results
        first = play(); play(); first.games()
        index = -1
        play()
        print("# changed", file=open("helper.py", "a"), flush=True)
        play()
        try:
            first.games()
        except RuntimeError as error:
            print("later run" in str(error))""", tmp_path)
    assert printed.splitlines() == ["0 1", "4 1", "0 1", "0 1", "True"]


def test_a_new_start_of_the_notebook_reuses_games_until_a_late_import_changes(tmp_path):
    cell = "CORNERS = set('a1 c1 a3 c3'.split())\ndef mine(p):\n import late\n return list(CORNERS & {*p.moves()})"
    reused = []
    for start, helper in enumerate(["", "", "# changed"]):
        (tmp_path / "late.py").write_text(helper)
        reused += run_python(f"""
            import taikai
            exec(compile({cell!r}, "/gone/kernel{start}.py", "exec"))
            results = taikai.tournament(game="tictactoe", players=["first", mine], games=4, out="cup", timeout=60.5)
            print(results.summary["execution"]["games_reused"])""", tmp_path).split()
    assert reused == ["0", "4", "0"]


def test_chance_that_was_imported_by_name_is_seeded_too(tmp_path):
    printed = run_python("""
        import taikai
        from random import choice, random
        from numpy.random import randint
        players = [lambda p: choice(p.moves()), lambda p: p.moves()[int(random() * randint(len(p.moves()) + 1))]]
        def play(threads):
            random(), randint(2)
            return taikai.tournament(game="connect4", players=players, games=10, threads=threads).games()
        print(play(1) == play(2), {game["reason"] for game in play(1)})""", tmp_path)
    assert printed == "True {'normal'}\n"


def test_results_without_a_folder_go_with_their_object_unless_they_are_saved(taikai):
    results = tk.tournament(game="tictactoe", players=["first", last], games=2)
    folder, saved = results.folder, results.save(taikai.folder / "kept")
    del results
    gc.collect()
    assert not folder.exists() and len(saved.games()) == 2 and "last" in saved.report().html


ENDLESS = """
    import signal, taikai
    signal.signal(signal.SIGINT, signal.default_int_handler)
    def tell(done, text):
        if not text.startswith("0 "):
            print(text, flush=True)
    try:
        {}
    except KeyboardInterrupt as stop:
        print("kept", {})"""
ENDLESS_RUN = ("taikai.tournament(game='othello', players=['random', 'pvs'], games=10**9, threads=1, out='cup', "
               "progress=tell)")


@pytest.mark.parametrize("call, kept", [
    (ENDLESS_RUN, "stop.results.summary['games'] == len(taikai.load('cup').games()) > 0"),
    ("taikai.compare(game='othello', ais=['minimax'], depths=[1, 30], progress=tell)", "len(stop.results.rows) == 1")])
def test_ctrl_c_keeps_what_is_finished(tmp_path, call, kept):
    with start_python(ENDLESS.format(call, kept), tmp_path) as process:
        assert " of 2 searches" in (line := process.stdout.readline()) or "/ 1,000,000,000 games" in line
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[0].endswith("kept True\n")


def test_a_run_ends_with_its_python(tmp_path):
    with start_python(ENDLESS.format(ENDLESS_RUN, 0), tmp_path) as process:
        process.stdout.readline()
        [run] = open(f"/proc/{process.pid}/task/{process.pid}/children").read().split()
        process.kill()
    deadline = time.monotonic() + 60
    while is_running(run):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(process):
    try:
        return open(f"/proc/{process}/stat").read().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def uses_a_generator(generator):
    return lambda position: next(generator)


@pytest.mark.parametrize("keys, error, words", [
    ({"gmaes": 2}, ValueError, "^gmaes: unknown key 'gmaes'; did you mean 'games'"),
    ({"games": -1}, ValueError, "^games: "), ({"game": "otello"}, ValueError, "^game: unknown game"),
    ({"players": ["random", "alphbeta"]}, ValueError, r"^players\[1\]: unknown AI"),
    ({"players": ["random", 5]}, TypeError, r"^players\[1\]: .* not the int 5"),
    ({"players": "random"}, TypeError, "must be a list"), ({"players": None}, TypeError, "game= and players="),
    ({"players": ["random", uses_a_generator(move for move in "ab")]}, TypeError, "cannot be sent .* 'generator'"),
    ({"players": ["random", dict]}, ValueError, "needs a method choose"),
    ({"seed": object()}, TypeError, "^seed: a config cannot hold"), ({"move_time": "0.1"}, ValueError, "unit"),
    ({"game": tk.game("othello", moves="f5")}, ValueError, "must be the start"),
    ({"progress": 1}, TypeError, "progress")])
def test_a_wrong_argument_is_named(keys, error, words):
    with pytest.raises(error, match=words):
        tk.tournament(**{"game": "tictactoe", "players": ["random", "first"], **keys})


def test_load_refuses_what_is_no_results_folder(tmp_path):
    with pytest.raises(ValueError, match=tmp_path.name):
        tk.load(tmp_path)


def test_compare_and_tree(taikai):
    plain = tk.compare(game="tictactoe", ais=["minimax", "alphabeta"])
    assert [row["nodes"] for row in plain.rows] == plain.table()["nodes"].tolist() == [549_946, 18_297]
    assert "549,946" in repr(plain) and "alphabeta" in plain.report().html
    positions = [tk.game("othello", moves="f5 d6"), tk.game("othello", board=tk.game("othello", moves="d3").text)]
    rows = tk.compare(game="othello", ais=[tk.search_ai(discs), "alphabeta:eval=discs"], positions=positions,
                      depths=range(2, 4)).rows
    assert len(rows) == 8 and [row["nodes"] for row in rows[::2]] == [row["nodes"] for row in rows[1::2]]
    drawn = taikai("tree", "--game", "kalah", "--moves", "3", "--depth", 2, "--ai", "alphabeta").stdout
    assert tk.tree(tk.game("kalah", moves="3"), "AlphaBeta", depth=2).svg == drawn
