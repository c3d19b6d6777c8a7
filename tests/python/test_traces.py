"""A search in Python counts and draws as the bundled one does, in whichever style it is written."""

import json
import sys

import pytest
from conftest import ROOT

sys.path.insert(0, str(ROOT / "tests/lab"))
from lab_client import frames_of, header_of, serving  # noqa: E402

SEARCHES = """
from functools import cache
from math import inf
import taikai

def discs(position):
    return position.board.count(position.side) - position.board.count(position.opponent)

evaluation = taikai.search_ai(discs, depth=3)

@taikai.traced
def negamax(position, depth, alpha=-inf, beta=inf):
    if depth == 0:
        return None, discs(position)
    best, best_move = -inf, None
    for move in position.moves():
        value = -negamax(position.play(move), depth - 1, alpha=-beta, beta=-max(alpha, best))[1]
        if value > best:
            best, best_move = value, move
        if best >= beta:
            break
    return best_move, best

def from_the_root(position, turn):
    return negamax(position, turn.params.get("depth", 3))[0]

def min_max(position, depth, alpha, beta, is_mine):
    if depth == 0:
        return discs(position) if is_mine else -discs(position)
    best = -inf if is_mine else inf
    for move in position.moves():
        best = (max if is_mine else min)(best, search(position.play(move), depth - 1, alpha, beta, not is_mine))
        alpha, beta = (max(alpha, best), beta) if is_mine else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return best

class BelowTheRoot:
    def __init__(self, style):
        global search
        flagged = lambda position, depth, alpha, beta, maximizing: min_max(position, depth, alpha, beta, maximizing)
        search = taikai.traced(flagged) if style == "flag" else taikai.traced(values_for="root")(min_max)

    def choose(self, position):
        best, best_move = -inf, None
        for move in position.moves():
            value = search(position.play(move), 2, best, inf, False)
            if value > best:
                best, best_move = value, move
        return best_move

class OutOfTime(Exception):
    pass

@taikai.traced
def endless(position, depth, turn):
    if turn.should_stop():
        raise OutOfTime
    return max([-endless(position.play(move), depth - 1, turn) for move in position.moves() if depth] or [0])

def deepening(position, turn):
    try:
        for depth in range(1, 60):
            endless(position, depth, turn)
    except OutOfTime:
        return position.moves()[0]

@taikai.traced
def counting_up(position, depth, isMax, a, b):
    if depth == 2:
        return discs(position) if isMax else -discs(position)
    best = -inf if isMax else inf
    for move in position.moves():
        best = (max if isMax else min)(best, counting_up(position.play(move), depth + 1, not isMax, a, b))
        a, b = (max(a, best), b) if isMax else (a, min(b, best))
        if a >= b:
            break
    return best

def as_in_tutorials(position):
    best, best_move = -inf, None
    for move in position.moves():
        if (value := counting_up(position.play(move), 0, False, best, inf)) > best:
            best, best_move = value, move
    return best_move

@cache
@taikai.traced
def solve(position):
    return max([-solve(position.play(move)) for move in position.moves()] or [position.final_score()])

def cached(position):
    return max(position.moves(), key=lambda move: -solve(position.play(move)))

@taikai.traced
def by_turns(position, depth):
    return max([value_of(position, move, depth) for move in position.moves() if depth] or [0])

def value_of(position, move, depth):
    after = position.play(move)
    return by_turns(after, depth) if after.side == position.side else -by_turns(after, depth - 1)

def whole_turns(position):
    return [max(position.moves(), key=lambda move: value_of(position, move, depth)) for depth in (1, 2)][-1]

def entering_the_root(position):
    return by_turns(position, 2) or position.moves()[0]

def untraced(position):
    return position.moves()[0]
"""
STYLES = ["evaluation", "from_the_root", "BelowTheRoot,style=flag", "BelowTheRoot,style=root"]
BUNDLED = "alphabeta:depth=3,eval=discs"
POSITION = ["--game", "othello", "--moves", "f5 d6 c3"]


@pytest.fixture(autouse=True)
def searches(taikai):
    taikai.write("s.py", SEARCHES)


@pytest.mark.parametrize("style", STYLES)
def test_counters_and_the_tree_are_the_bundled_searchs(taikai, style):
    ours, theirs = taikai.json("compare", *POSITION, "--ai", f"s.py:function={style}", "--ai", BUNDLED)["rows"]
    keys = ["best_move", "value", "depth", "nodes", "cutoffs", "first_move_cutoffs", "pruning"]
    assert [ours[key] for key in keys] == [theirs[key] for key in keys] and ours["cutoffs"] > 0
    for depth in (2, 3):
        ours, theirs = (taikai.json("tree", *POSITION, "--depth", depth, "--ai", ai)["nodes"]
                        for ai in (f"s.py:function={style}", BUNDLED))
        assert ours == theirs and any(node["pruned"] for node in ours)


def test_a_depth_may_count_up(taikai):
    ours, theirs = taikai.json("compare", *POSITION, "--ai", "s.py:function=as_in_tutorials", "--ai", BUNDLED)["rows"]
    keys = ["best_move", "value", "depth", "nodes", "cutoffs", "first_move_cutoffs", "pruning"]
    assert [ours[key] for key in keys] == [theirs[key] for key in keys]


def test_what_a_cache_answers_is_no_cutoff(taikai):
    [row] = taikai.json("compare", "--game", "tictactoe", "--ai", "s.py:function=cached")["rows"]
    assert (row["nodes"], row["cutoffs"]) == (5478, 0)


def test_a_second_move_of_the_same_side_starts_no_round(taikai):
    ais = ["--ai", "s.py:function=whole_turns", "--ai", "s.py:function=entering_the_root"]
    ours, theirs = taikai.json("compare", "--game", "kalah", *ais)["rows"]
    assert (ours["depth"], ours["pruning"]["visited"]) == (2, theirs["nodes"])


def test_the_lab_gets_the_same_frames_and_says_what_a_script_lacks(taikai):
    names = [f"s.py:function={name}" for name in ("evaluation", "from_the_root", "untraced")]
    with serving(taikai, *(word for name in names for word in ("--ai", name)), "--search-time", "100s") as lab:
        bundled = lab.post("trace", game="othello", ai="alphabeta", params={"depth": "3", "eval": "discs"})
        for name in names[:2]:
            own = lab.post("trace", game="othello", ai=name)
            assert frames_of(own) == frames_of(bundled) and header_of(own)[0] == header_of(bundled)[0]
        assert "@taikai.traced" in lab.post("trace", game="othello", ai=names[2])["error"]


def test_the_lab_can_stop_a_search_that_never_asks(taikai):
    with serving(taikai, "--ai", "s.py:function=from_the_root,depth=20", "--search-time", "5s") as lab:
        assert header_of(lab.post("trace", game="othello", ai="s.py:function=from_the_root,depth=20"))[0]["limit"]


def test_only_finished_rounds_count_and_depths_reach_the_search(taikai):
    [row] = taikai.json("compare", "--game", "othello", "--ai", "s.py:function=deepening", "--nodes", 200)["rows"]
    assert (row["nodes"], row["depth"], row["pruning"]["visited"], row["pruning"]["ratio"]) == (200, 3, 73, 1)
    rows = taikai.json("compare", "--game", "othello", "--ai", "s.py:function=evaluation", "--depths", "1,4")["rows"]
    assert [row["depth"] for row in rows] == [1, 4]


def test_the_search_starter_is_drawn(taikai):
    taikai("new", "bot", "--lang", "python")
    tree = taikai.json("tree", "--game", "kalah:pits=3,seeds=2", "--depth", 3, "--ai", "bot/bot.py:depth=3")
    assert any(node["pruned"] for node in tree["nodes"])


@pytest.mark.parametrize("step, words", [
    ({"phase": "enter", "ply": 1, "move": "z9"}, "must name a move"), ({"phase": "leave"}, "'phase' must be one of"),
    ({"phase": "done", "ply": 3}, "no node has been entered"), ({"phase": "done", "value": []}, "must be a number"),
    (7, "must be an object")])
def test_a_malformed_step_is_the_engines_fault(taikai, step, words):
    lines = [{"ready": True, "traces": True}, {"steps": [step]}]
    taikai.write("raw.py", f"for line in {list(map(json.dumps, lines))}:\n    input()\n    print(line)\ninput()\n")
    said = taikai("tree", "--game", "tictactoe", "--ai", "raw.py", status=1).stderr
    assert "its trace is malformed" in said and words in said
