"""A game that is not bundled, with drops, promotion and a repetition that loses, through the usual commands."""

import json

import pytest

from conftest import BUILD

GAME = BUILD / "lib/minishogi/libminishogi.so"
KINGS_GO_AND_RETURN = "5e4d 1a2b 4d5e 2b1a "


def test_perft_has_the_published_counts(taikai):
    counts = [int(taikai("perft", "--game", GAME, "--depth", depth).stdout) for depth in range(1, 6)]
    assert counts == [14, 181, 2512, 35401, 533203]


def test_it_passes_its_checks(taikai):
    [game] = taikai.json("check", f"{GAME}:plies=60")["games"]
    assert [name for name, found in game["checks"].items() if found["result"] != "pass"] == ["mirrors"]


def test_games_with_both_sides_drops_are_stored_and_replayed(taikai):
    summary = taikai.run({"game": GAME, "games": 20, "players": ["random", "alphabeta:depth=2"]})
    assert summary["verdict"].startswith("alphabeta:depth=2 is stronger") and summary["forfeited"] == 0
    games = taikai.games()
    assert {ply % 2 for game in games for ply, move in enumerate(game["moves"]) if "*" in move} == {0, 1}
    assert any(move.endswith("+") for game in games for move in game["moves"])
    replay = taikai.json("replay", "out", "--first", "random", "--second", "alphabeta:depth=2", "--index", 0,
                         "--solve-time", "0s")
    assert replay["moves"] == games[0]["moves"]


def test_the_fourth_occurrence_loses_for_the_first_player(taikai):
    said = taikai("play", "--game", GAME, "--ai", "first", "--moves", 3 * KINGS_GO_AND_RETURN, input="").stdout
    assert "first wins" in said and "repetition" in said


@pytest.mark.parametrize("board", ["rbs-k/----g/-----/P----/KGSB-/P------r-- b",
                                   "rbs-k----g-----P----KGSB-P------r-- b"])
def test_a_board_with_hands_is_read_and_drawn_like_shogi(taikai, board):
    said = taikai("play", "--game", GAME, "--ai", "first", "--board", board, input="quit\n").stdout
    lines = [line.split() for line in said.splitlines()]
    assert "you are Sente (b)" in said and "P*3c" in said
    assert all(line.split() in lines for line in ["5 4 3 2 1", "e K G S B *", "Sente: P", "Gote: r"])


def test_the_page_turns_the_second_players_tiles_and_colours_promoted_ones(taikai):
    taikai.run({"game": GAME, "games": 2, "players": ["random", "first"]})
    page = (taikai.folder / "out/report.html").read_text()
    pieces = json.JSONDecoder().raw_decode(page, page.index('{', page.index('"pieces":')))[0]
    assert [pieces[letter]["upside_down"] for letter in "Pp"] == [False, True]
    assert (pieces["P"]["ink"], pieces["T"]["ink"]["light"]) == (None, "#b3261e")
