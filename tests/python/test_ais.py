"""AIs as objects, and Taikai's searches around an evaluation in Python."""

import math
import pickle
import signal
import threading

import numpy as np
import pytest
from conftest import BUILD
from package import discs, run_python, start_python, tk

MIDGAME = tk.game("othello", moves="f5 d6 c3 d3 c4 f4")
COUNTS = ["value", "depth", "nodes", "cutoffs", "first_move_cutoffs", "table_hits", "evaluations", "solved"]


def test_the_known_counts():
    answers = [tk.ai(name).choose(tk.game("tictactoe")) for name in ("minimax", "AlphaBeta")]
    assert [(each.move, each.value, each.nodes, each.solved) for each in answers] == [("a1", 0, 549_946, True),
                                                                                      ("a1", 0, 18_297, True)]


@pytest.mark.parametrize("position", [MIDGAME, tk.game("kalah", moves="3"),
                                      tk.game("checkers", board="B:WK32:BK1,K2", moves="1-5 32-28 5-1 28-32 1-5")])
def test_an_answer_is_what_compare_reports(position):
    answer = tk.ai("pvs:depth=5", table=True).choose(position)
    [row] = tk.compare(game=position, ais=["pvs:depth=5,table=true"]).rows
    assert [answer.move, *(getattr(answer, name) for name in COUNTS)] == [row[name] for name in ["best_move", *COUNTS]]


def test_seeds_budgets_scores_and_passes():
    def moves(ai):
        return [ai.choose(tk.game("hex")).move for _ in range(5)]

    ai = tk.ai("random", seed=7)
    first = moves(ai)
    assert len(set(first)) > 1 and moves(pickle.loads(pickle.dumps(ai))) == first != moves(tk.ai("random"))
    ai.new_game()
    assert moves(ai) == first
    assert tk.ai("alphabeta").choose(MIDGAME, nodes=500).nodes == 500
    assert tk.ai("alphabeta").choose(MIDGAME, move_time="20ms").move in MIDGAME.moves()
    assert tk.ai("alphabeta").scores(tk.game("tictactoe", moves="a1 b1 b2 c3 a2 c2")) == {"c1": 0, "a3": 1, "b3": -1}
    assert tk.ai("mcts").choose(tk.game("othello", moves="d3 c3 b3 b2 f5 a3 a1 c1")).move == tk.PASS


@pytest.mark.parametrize("call, error, words", [
    (lambda: tk.ai("alphbeta"), ValueError, "did you mean 'alphabeta'"),
    (lambda: tk.ai("alphabeta:dept=2"), ValueError, "no parameter 'dept'; did you mean 'depth'"),
    (lambda: tk.ai("alphabeta", depth=-1), ValueError, "depth takes an integer"),
    (lambda: tk.ai("alphabeta:2"), ValueError, "key=value"), (lambda: tk.ai("gone.so"), ValueError, "no file gone.so"),
    (lambda: tk.ai(5), TypeError, "a player is a function"),
    (lambda: tk.ai("solver").choose(tk.game("hex")), ValueError, "solver cannot play hex"),
    (lambda: tk.ai("pvs", symmetry=True).choose(MIDGAME), ValueError, "needs table=true"),
    (lambda: tk.ai("pvs").choose("f5"), TypeError, "needs a position"),
    (lambda: tk.ai("pvs").choose(MIDGAME, 100), TypeError, "write move_time= or nodes="),
    (lambda: tk.ai("pvs").choose(MIDGAME, move_time=math.nan), ValueError, "above 0"),
    (lambda: tk.ai("pvs").choose(tk.game("tictactoe", moves="a1 a2 b1 b2 c1")), ValueError, "the game is over"),
    (lambda: tk.ai("solver").choose(tk.Connect4("X" + "-" * 41, "O")), ValueError, "floats"),
    (lambda: tk.ai(lambda position: "a1").choose(MIDGAME), ValueError, "'a1' is not legal"),
    (lambda: tk.search_ai(), TypeError, "needs a function"),
    (lambda: tk.search_ai(lambda position: None).choose(MIDGAME), TypeError, "is a `return` missing"),
    (lambda: tk.search_ai(lambda position: np.zeros(2)).choose(MIDGAME), TypeError, "one number, not ndarray"),
    (lambda: tk.search_ai(lambda position: math.nan).choose(MIDGAME), ValueError, "evaluate returned NaN"),
    (lambda: tk.search_ai(priority=lambda position, move: "x").choose(MIDGAME), TypeError, "priority must return"),
    (lambda: tk.search_ai(lambda position: 1 / 0).choose(MIDGAME), ZeroDivisionError, "division")])
def test_a_mistake_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "pvs", "mtdf"])
def test_a_python_evaluation_gives_the_bundled_ones_counts(algorithm):
    seen = []
    own = tk.search_ai(lambda position: seen.append(position) or np.float32(discs(position)), depth=4,
                       algorithm=algorithm, table=True).choose(MIDGAME)
    assert own == tk.ai(algorithm, depth=4, table=True, eval="discs").choose(MIDGAME)
    assert len(seen) == own.evaluations > 0 and not any(position.is_over() for position in seen)


def test_an_ordering_saves_nodes_and_keeps_the_value():
    plain = tk.search_ai(discs, depth=5).choose(MIDGAME)
    ordered = tk.search_ai(discs, lambda position, move: -discs(position.play(move)), depth=5).choose(MIDGAME)
    assert ordered.value == plain.value and ordered.nodes < plain.nodes


def test_an_evaluation_may_search_but_not_with_its_own_ai():
    inner = tk.search_ai(discs, depth=2)
    outer = tk.search_ai(lambda position: inner.choose(position).value, depth=2)
    assert outer.choose(MIDGAME).value == tk.search_ai(discs, depth=4).choose(MIDGAME).value
    circular = tk.search_ai(lambda position: circular.choose(position).value, depth=1)
    with pytest.raises(RuntimeError, match="in the middle of a search"):
        circular.choose(MIDGAME)


def test_threads_may_share_an_ai():
    ai, answers = tk.ai("alphabeta:depth=6"), []
    threads = [threading.Thread(target=lambda: answers.append(ai.choose(MIDGAME))) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert answers == [ai.choose(MIDGAME)] * 3


def test_a_plugin_or_a_script_plays_from_a_process_of_its_own(taikai):
    plugin = tk.ai("mobile:depth=3", plugin_paths=[BUILD / "lib/own_evaluation"])
    [row] = tk.compare(game=MIDGAME, ais=[plugin]).rows
    answer = plugin.choose(MIDGAME)
    assert (answer.move, answer.nodes) == (row["best_move"], row["nodes"])
    assert max(plugin.scores(MIDGAME).values()) == answer.value

    script = taikai.write("bot.py", "import os\ndef last(position, turn):\n"
                                    "    return position.moves()[-1] if turn.history else os.abort()\n")
    ai = tk.ai(script, function="last")
    with pytest.raises(RuntimeError, match="bot.py:function=last failed: .*abort"):
        ai.choose(tk.game("kalah"))
    for position in (tk.game("kalah", moves="3"), MIDGAME):
        assert ai.choose(position).move == position.moves()[-1]


def test_ais_work_in_multiprocessing(tmp_path):
    assert run_python("""
        import multiprocessing, taikai
        ai = taikai.ai("alphabeta")
        def nodes(position):
            return ai.choose(position).nodes
        print(nodes(taikai.game("tictactoe")))
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(*pool.map_async(nodes, [taikai.game("tictactoe")]).get(60))""", tmp_path).split() == ["18297"] * 2


@pytest.mark.parametrize("ai", ["taikai.ai('minimax:depth=end')", "taikai.search_ai(id, depth='end')"])
def test_ctrl_c_ends_an_endless_search(tmp_path, ai):
    code = f"""
        import os, signal, taikai
        signal.signal(signal.SIGINT, signal.default_int_handler)
        ai, start = {ai}, taikai.game("othello")
        try:
            os.system(f"(sleep 0.3; kill -INT {{os.getpid()}}) &")
            ai.choose(start)
        except KeyboardInterrupt:
            print("stopped", ai.choose(start, nodes=10).nodes)"""
    with start_python(code, tmp_path) as process:
        try:
            assert process.communicate(timeout=60) == ("stopped 10\n", "")
        finally:
            process.send_signal(signal.SIGKILL)
