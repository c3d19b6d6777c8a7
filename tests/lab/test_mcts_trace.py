"""The steps of a Monte Carlo tree search, held against the AI's own answers and against UCB1 worked out here."""

import math
import struct
from collections import defaultdict, namedtuple

import pytest
from lab_client import header_of, serving

Frame = namedtuple("Frame", "node first_row row_count value phase flags")
Terms = namedtuple("Terms", "node mean bonus sum")
Tally = namedtuple("Tally", "node visits mean proof")
PARTS = [("frames", Frame, "=iIIfBBxx"), ("terms", Terms, "=ifff"), ("tallies", Tally, "=iIfI")]
START, SELECT, EXPAND, PLAY_OUT, PROPAGATE, END = range(6)
KNOWN = 2
WIN, DRAW, LOSS = 4, 8, 16

POSITIONS = [
    {"game": "tictactoe"},
    {"game": "tictactoe", "moves": "a1 b2 c3"},
    {"game": "connect4", "moves": "4 4 3 3"},
    {"game": "othello", "moves": "d3 c3 b3 b2 f5 a3 a1"},
    {"game": "gomoku"},
    {"game": "hex:size=3"},
    {"game": "kalah"},
    {"game": "checkers", "board": "B:WK32:BK1", "moves": "1-5 32-28 5-1 28-32 1-5 32-28"},
]


class Trace:
    def __init__(self, data):
        self.about, start = header_of(data)
        self.nodes = self.about["nodes"]
        for name, kind, layout in PARTS:
            end = start + self.about[name] * struct.calcsize(layout)
            setattr(self, name, [kind(*fields) for fields in struct.iter_unpack(layout, data[start:end])])
            start = end
        assert start == len(data)

    def rows(self, frame):
        return (self.tallies if frame.phase == PROPAGATE else self.terms)[frame.first_row:][:frame.row_count]

    def count(self, *phases):
        return sum(frame.phase in phases for frame in self.frames)

    def path(self, node):
        return [node] + (self.path(self.nodes[node]["parent"]) if node else [])

    def mover(self, node):
        return self.nodes[self.nodes[node]["parent"]]["side"] if node else 1 - self.nodes[0]["side"]

    def move(self):
        assert self.frames[-1].phase == END
        return self.nodes[self.frames[-1].node]["name"]

    def scores(self):
        """On the scale of the AI's own, which runs from -1 to 1."""
        return {self.nodes[tally.node]["name"]: {WIN: 1, DRAW: 0, LOSS: -1}.get(tally.proof, 2 * tally.mean - 1)
                for tally in self.tallies if self.nodes[tally.node]["parent"] == 0}


@pytest.fixture
def lab(taikai):
    with serving(taikai, "--plugin-path", taikai.build / "lib/own_mcts", "--search-time", "100s") as running:
        yield running


def check_choice(trace, frame, visits, points, proofs, exploration):
    parent = trace.nodes[frame.node]["parent"]
    terms = {row.node: row for row in trace.rows(frame)}
    assert len(terms) == trace.nodes[parent]["moves"]
    assert frame.value == pytest.approx(exploration)
    assert terms[frame.node].sum == max(row.sum for row in terms.values())
    for node, row in terms.items():
        assert trace.nodes[node]["parent"] == parent
        if proofs.get(node) == LOSS:
            assert row.sum == -math.inf
            continue
        mean, bonus = points[node] / visits[node], exploration * math.sqrt(math.log(visits[parent]) / visits[node])
        assert math.dist(row[1:], (mean, bonus, mean + bonus)) < 1e-5


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["game"])
def test_the_figures_are_those_of_the_real_search(lab, position):
    question = {**position, "ai": "mcts", "params": {"playouts": "400", "exploration": "0.7"}, "seed": 5}
    trace, answer = Trace(lab.post("trace", **question)), lab.post("move", **question)
    assert trace.move() == answer["move"]
    assert trace.count(PLAY_OUT) == trace.count(PROPAGATE) == answer["playouts"]
    assert trace.count(PLAY_OUT, SELECT, EXPAND) == answer["nodes"]
    assert trace.scores() == pytest.approx(lab.post("scores", **question)["numbers"], abs=1e-6)
    assert (trace.about["limit"], trace.about["spent"]) == ("", "")

    visits, points, proofs = defaultdict(int), defaultdict(float), {}
    assert trace.count(SELECT) > 0
    for frame in trace.frames:
        if frame.phase == SELECT:
            check_choice(trace, frame, visits, points, proofs, 0.7)
        if frame.phase == EXPAND:
            assert visits[frame.node] == 0
        if frame.phase == PLAY_OUT:
            assert bool(frame.flags & KNOWN) == (trace.nodes[frame.node]["over"] or bool(proofs.get(frame.node)))
        if frame.phase == PROPAGATE:
            assert [tally.node for tally in trace.rows(frame)] == trace.path(frame.node)
            for node, told_visits, mean, proofs[node] in trace.rows(frame):
                visits[node] += 1
                points[node] += frame.value if trace.mover(node) == trace.mover(frame.node) else 1 - frame.value
                assert told_visits == visits[node] and abs(mean - points[node] / visits[node]) < 1e-6


def test_passes_extra_turns_and_repetitions_are_among_those_searches(lab):
    othello, kalah, checkers = (Trace(lab.post("trace", **POSITIONS[at], ai="mcts")) for at in (3, 6, 7))
    assert any(node["name"] == "pass" for node in othello.nodes)
    assert any(node["side"] == kalah.mover(at) for at, node in enumerate(kalah.nodes))
    assert {tally.proof for tally in checkers.tallies if checkers.nodes[tally.node]["repeats"]} == {DRAW}


def test_a_search_that_runs_out_of_time_says_so_and_plays_as_with_that_many_playouts(lab):
    question = {"game": "othello", "ai": "mcts"}
    trace = Trace(lab.post("trace", **question, params={"playouts": "1000000000"}, move_time="5ms"))
    assert trace.about["spent"] == "time"
    if playouts := trace.count(PLAY_OUT):  # a busy machine may leave it none
        assert trace.move() == lab.post("move", **question, params={"playouts": str(playouts)})["move"]


def test_a_limit_on_nodes_may_end_it_within_an_iteration(taikai):
    config = taikai.folder / "nodes.yaml"
    players = "".join(f"- {{name: n{nodes}, ai: mcts, limits: {{nodes: {nodes}}}}}\n" for nodes in (18, 19, 20))
    config.write_text(f"game: tictactoe\nplayers:\n{players}")
    with serving(taikai, "--config", config) as lab:
        for nodes, last_phase in (18, PROPAGATE), (19, PROPAGATE), (20, SELECT):
            trace = Trace(lab.post("trace", game="tictactoe", ai=f"n{nodes}"))
            assert (trace.about["spent"], trace.about["visited"]) == ("nodes", nodes)
            assert trace.frames[-2].phase == last_phase
            assert trace.move() == lab.post("move", game="tictactoe", ai=f"n{nodes}")["move"]


def test_a_long_search_is_recorded_up_to_a_whole_iteration_and_claims_no_move(lab):
    data = lab.post("trace", game="connect4", ai="mcts", params={"playouts": "1000000000"})
    about, start = header_of(data)
    assert about["limit"] == "size" and len(data) < 50 << 20
    assert data[start + 20 * (about["frames"] - 1) + 16] == PROPAGATE


def test_a_users_own_search_is_recorded(lab):
    question = {"game": "kalah", "ai": "bandit"}
    trace = Trace(lab.post("trace", **question))
    assert trace.move() == lab.post("move", **question)["move"]
    assert [trace.count(phase) for phase in (EXPAND, SELECT, PLAY_OUT)] == [6, 14, 20]
    assert [row.sum for row in trace.rows(trace.frames[1])] == [math.inf] * 6


def test_wrong_steps_are_refused_with_their_cause(lab):
    for defect, cause in {"illegal": "it searched move number 999 where that is illegal",
                          "scale": "a result or mean is -1, but points run from 0 for a loss to 1 for a win",
                          "early": "it updated a node before the iteration's result",
                          "deep": "it updated ply 1, beyond its path"}.items():
        error = lab.post("trace", game="tictactoe", ai="bandit", params={"defect": defect})["error"]
        assert error == f"bandit failed: its trace is malformed: {cause}"
    assert header_of(lab.post("trace", game="tictactoe", ai="bandit", params={"defect": "endless"}))[0]["limit"]


def test_tree_is_not_given_these_steps(taikai):
    nodes = taikai.json("tree", "--game", "tictactoe", "--depth", 2, "--ai", "mcts")["nodes"]
    assert len([node for node in nodes if node["value"] is not None and node["move"]]) == 9
