import pytest
from lab_client import DONE, ENTER, LAYOUT, NEW_COUNT, ROUND, Frame, frames_of, header_of, serving


@pytest.fixture
def lab(taikai):
    with serving(taikai, "--plugin-path", taikai.build / "lib" / "own_evaluation", "--search-time", "100s") as running:
        yield running


def last_count(frames):
    return frames[max(at for at, frame in enumerate(frames) if frame.flags & NEW_COUNT):]


@pytest.mark.parametrize("ai, params, visited", [
    ("alphabeta", {}, 18_297), ("pvs", {}, 18_016), ("mtdf", {}, 17_125),
    ("minimax", {"table": "true"}, 16_168), ("mtdf", {"table": "true", "symmetry": "true"}, 877)])
def test_the_counters_end_at_the_known_figures(lab, ai, params, visited):
    frames = frames_of(lab.post("trace", game="tictactoe", ai=ai, params=params))
    assert (frames[0].phase, frames[0].total) == (ROUND, 0)
    assert sum(frame.phase == ENTER for frame in frames) == visited
    totals = [frame.total for frame in frames]
    assert totals == sorted(totals) and totals[-1] == 549_946


@pytest.mark.parametrize("ai", ["minimax", "alphabeta", "pvs", "mtdf", "mobile"])
def test_the_total_is_the_full_tree_of_the_last_round(lab, ai):
    data = lab.post("trace", game="othello", ai=ai, params={"depth": "4", "deepening": "true"})
    assert header_of(data)[0]["exact"]
    assert last_count(frames_of(data))[-1].total == 1 + 4 + 12 + 56 + 244


def test_minimax_prunes_nothing_at_any_frame(lab):
    visited = 0
    for frame in frames_of(lab.post("trace", game="connect4", ai="minimax", params={"depth": "3"})):
        visited += frame.phase == ENTER
        assert frame.total == visited
    assert visited == 400


def test_values_are_from_the_first_players_side(lab):
    question = {"game": "tictactoe", "moves": "a1 a2 b1 b2 c3", "ai": "alphabeta"}
    assert lab.post("move", **question)["value"] == 1
    last = frames_of(lab.post("trace", **question))[-1]
    assert (last.phase, last.value, last.alpha, last.beta) == (DONE, -1, float("-inf"), -1)


def test_a_huge_full_tree_is_estimated(lab):
    params = {"depth": "10", "table": "true", "order": "table+eval"}
    data = lab.post("trace", game="connect4", ai="alphabeta", params=params)
    header, start = header_of(data)
    assert not header["exact"] and not header["limit"]
    last = Frame(*LAYOUT.unpack_from(data, start + (header["frames"] - 1) * LAYOUT.size))
    assert last.total == pytest.approx(314_060_245, rel=0.1)


def test_a_trace_is_bounded(lab):
    data = lab.post("trace", game="connect4", ai="minimax", params={"depth": "7"})
    assert header_of(data)[0]["limit"] == "size"
    assert len(data) < 100 << 20


def test_an_ai_without_a_trace_says_so(lab):
    assert "does not report the steps" in lab.post("trace", game="othello", ai="montecarlo")["error"]
