"""Other programs' game files in and out, moves and boards as people type them, and `book`."""

import json
import struct
import sys

import pytest
from conftest import BUILD

sys.path.insert(0, str(BUILD / "python"))
import taikai as tk  # noqa: E402

START = "-" * 27 + "OX------XO" + "-" * 27
WITH_PASS = "d3 c3 b3 b2 f5 a3 a1 c1 pass e3"
AWKWARD = 'a ]"[b\\ {c} ;) 大会'


def read(taikai, content, game="othello", **options):
    path = taikai.folder / "games.dat"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return tk.positions_in(path, tk.game(game), **options)


def moves_in(taikai, content, game="othello", **options):
    return [" ".join(position.history) for position in read(taikai, content, game, **options)]


def wthor(*games, count=None, end=b"\0"):
    records = [bytes(8) + bytes(10 * int(move[1]) + ord(move[0]) - 96 for move in game.split()).ljust(60, end)
               for game in games]
    return struct.pack("<4BIHH4B", 20, 26, 1, 31, len(games) if count is None else count, 0, 2026, 8, 0, 22, 0) \
        + b"".join(records)


@pytest.mark.parametrize("game, typed, plain", [
    ("othello", "1. F5 d6 2. C3 d3", "f5 d6 c3 d3"), ("othello", "ｆ５ｄ６ｃ３", "f5 d6 c3"),
    ("othello", "f5-d6-c3", "f5 d6 c3"), ("othello", "D3C3B3B2F5A3A1C1PAE3", WITH_PASS),
    ("othello", "d3 c3 b3 b2 f5 a3 a1 c1 -- e3", WITH_PASS), ("othello", "['f5', “d6”]", "f5 d6"),
    ("othello", "1.f5!? 1...d6\u3000２．Ｃ３、d3 → c4; 33-31", "f5 d6 c3 d3 c4"), ("connect4", "1. 4 4 2. 5", "4 4 5"),
    ("connect4", "４-４-５", "4 4 5"), ("checkers", "1. 11-15 22-18 2. 15x22!", "11-15 22-18 15x22"),
    ("hex", "1. Ａ１０ k11-b2", "a10 k11 b2"), ("othello", "(;GM[Othello]B[F5//1]W[d6];)", "f5 d6")])
def test_moves_as_people_type_them(taikai, game, typed, plain):
    def position(moves):
        return taikai.json("compare", "--game", game, "--ai", "first", "--moves", moves)["positions"][0]["position"]
    assert position(typed) == plain


@pytest.mark.parametrize("game, typed, plain", [
    ("othello", START.replace("X", "*") + " *", START + " X"),
    ("othello", START.replace("X", "B").replace("O", "W") + " B", START + " X"),
    ("othello", "[8 " + " ".join(START.replace("X", "*")[at:at + 8] for at in range(0, 64, 8)) + " *]", START + " X"),
    ("othello", "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1", START + " X"),
    ("othello", START.translate(str.maketrans("XO-", "●○・")) + " Black to move", START + " X"),
    ("tictactoe", "  a b c\n1 ○ | _ | _\n2 _ | × | _\n3 _ | _ | _\nＯ", "O---X---- O"),
    ("connect4", "." * 38 + "B..." + " orange", "-" * 38 + "X--- O")])
def test_boards_as_people_paste_them(game, typed, plain):
    assert tk.game(game, board=typed).text == plain


@pytest.mark.parametrize("game, flag, typed, words", [
    ("connect4", "--moves", "4. 4. 5.", "could be a move or a move's number"),
    ("connect4", "--moves", "4455 -3", "move 5"), ("othello", "--moves", "1. f5 d6 2. c9", "move 3"),
    ("othello", "--moves", "---", "expected moves"), ("othello", "--moves", "f5 PA", "move 2"),
    ("othello", "--board", START.replace("-O", "*O") + " X", "could be a piece or mark a legal move")])
def test_what_is_ambiguous_is_refused(taikai, game, flag, typed, words):
    said = taikai("compare", "--game", game, "--ai", "first", f"{flag}={typed}", status=2).stderr
    assert flag in said and words in said


@pytest.mark.parametrize("content", [
    "F5d6 Diagonal Opening\nd3 c3 b3 b2 f5 a3 a1 c1 e3 虎定石 (No. 2)\n", f"Tiger: f5 d6\nRose = {WITH_PASS}\n",
    "1 (;GM[Othello]PB[Jos\xe9]TY[8]B[f5/1.5/0.1]W[D6];)\n"
    "2 (;GM[Reversi]\nB[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]"
    "W[e3];)".encode("latin-1"),
    '[Event "a \\" b"]\n[Black "O"Neil"]\n\n1. F5 {good (very)} D6 $1 (1... F6 {)} (1... F4)) *\n\n[Result "1-0"]\n'
    "1.d3 c3 2.b3 b2 ; so far\n3.f5 a3 4.a1 c1 5.e3!",
    "(;FF[4]GM[2]C[a \\] b](;B[fe];W[df])(;B[dc]))\n(;GM[2]SZ[8]AB[ed][de]AW[dd][ee]PL[B];B[dc];W[cc];B[bc];W[bb];B[fe]"
    ";W[ac];B[aa];W[ca];B[];W[ec])",
    f'Name,Moves\n"a, b",f5d6\n,,\nc,"{WITH_PASS.replace(" ", ",")}"\n', f"sep=;\nname;moves\nx;f5 d6\ny;{WITH_PASS}\n",
    f"moves\tvalue\r\nf5d6\t1\r\n{WITH_PASS}\t2".encode("utf-16"),
    '{"moves": ["f5", "d6"]}\n\n' + json.dumps({"game": "othello", "moves": WITH_PASS}),
    f"My openings,\n\nname,moves\na,f5 d6\nb,{WITH_PASS}\nTotal,\n",
    wthor("f5 d6", WITH_PASS.replace("pass ", "")), wthor("f5 d6", WITH_PASS.replace("pass ", ""), end=bytes([92]))])
def test_every_format_is_known_by_its_content(taikai, content):
    assert moves_in(taikai, content) == ["f5 d6", WITH_PASS]
    assert moves_in(taikai, content, plies=3) == ["f5 d6", "d3 c3 b3"]


@pytest.mark.parametrize("moves, plain", [
    (";B[a2];W[cc];B[resign]", "a2 c3"), (";B[a2];W[swap-pieces];B[c1]", "a2 a3"),
    (";B[a2];W[swap-sides];W[c1]", "a2 c1"), (";W[ab];B[ca]", "b1 a3")])
def test_hex_as_its_programs_write_it(taikai, moves, plain):
    assert moves_in(taikai, f"(;FF[4]GM[11]SZ[5]{moves})", "hex:size=5") == [plain]


OTHELLO_GAME = "f5 d6 c5 f4 e3 f6 d7 e2 g3 c6 d2 e8 e1 e6 f7 c4 c8 g5 b4 d8 e7 c7 f8 b5 h6 g8"


@pytest.mark.parametrize("game, content, words", [
    ("hex", "(;GM[Othello]B[f5];)", ":1:6: this is a game of Othello, not of hex"),
    ("othello", "(;GM[Amazons];)", "a game of Amazons"), ("gomoku", "(;GM[1]SZ[19];B[pd])", "a game of Go, not"),
    ("hex", "(;GM[11]SZ[13];B[a1])", "board of size '13'"), ("othello", "(;GM[Othello]TY[8a];)", "fewer discs"),
    ("othello", '[White "x"]\n1. e4 e5 2. Nf3', "a game of chess"),
    ("othello", '[Event "x"]\n1. 11-15 23-19', "a game of checkers"),
    ("hex", f'[Event "x"]\n{OTHELLO_GAME}', "a game of Othello"), ("connect4", f"moves\n{OTHELLO_GAME}", "of Othello"),
    ("othello", "moves\n4453627", ":2:1: move 1: .* these are moves of connect4"),
    ("hex", wthor("f5"), "WTHOR is for Othello"), ("othello", wthor("f5", count=2), "announces 2 games"),
    ("othello", wthor("f5", "f5 a1"), "game 2: move 2: a1 is illegal"),
    ("othello", "(;GM[Othello]B[f5];)\n(;GM[Othello]B[f5]B[d6];)", ":2:21: move 2: 'd6' is played out of turn"),
    ("othello", "(;GM[Othello]B[f5]W[d", ":1:20: this value has no closing"),
    ("othello", "(;GM[Othello]B[f5]\n(;GM[Othello];)", ":1:1: this game has no closing"),
    ("othello", '[Event "x"]\n1. f5 {d6', ":2:7: this comment"), ("othello", "name,moves\na,f5,d6", ":2:6: .* quotes"),
    ("connect4", "moves\n4.45363E+17", "a spreadsheet has rounded"), ("othello", "f5 d6 foo c3", ":1:7: move 3"),
    ("othello", '{"moves": ["f5"]}\n{"moves": ', ":2:1: this line is not one JSON"),
    ("othello", '{"game": "hex", "moves": []}', "a game of 'hex'"),
    pytest.param("hex", "(;GM[11]C" + "[]" * 200_001 + ")", "limit of 200,000", id="many values"),
    pytest.param("othello", "moves\n" + "," * 20_001, "20,000 columns", id="many columns")])
def test_a_wrong_file_is_refused_with_the_place_and_the_cause(taikai, game, content, words):
    with pytest.raises(ValueError, match=f"games.dat.*{words}"):
        read(taikai, content, game)


@pytest.mark.parametrize("game, formats", [
    ("othello", "ggf pgn sgf"), ("othello:size=6", "ggf pgn sgf"), ("hex:size=11", "sgf"), ("gomoku:size=20", "sgf"),
    ("checkers", "pgn"), ("kalah", "")])
def test_every_export_reads_back_to_the_same_games(taikai, game, formats):
    later = tk.game(game).play(tk.game(game).moves()[1])
    taikai.write("book.txt", f"{later.history[0]}\n{later.text}\n")
    players = [{"name": AWKWARD, "ai": "mcts:playouts=5"}, "faulty:how=illegal,one_in=4,from_ply=6"]
    taikai.run({"game": game, "name": AWKWARD, "games": 12, "openings": "book.txt", "record": "moves",
                "players": players if game == "othello" else [players[0], "random"]})
    ends = [tk.game(game, board=each.get("board"), moves=each["moves"]) for each in taikai.games()]
    for form in ["jsonl", "csv", *formats.split()]:
        assert read(taikai, taikai("export", "out", "--format", form).stdout, game) == ends, form
    for form in {"ggf", "pgn", "sgf"} - set(formats.split()):
        assert f"{form.upper()} is for " in taikai("export", "out", "--format", form, status=2).stderr
    boards = [row["position"] for row in map(json.loads, taikai("export", "out", "--positions").stdout.splitlines())]
    table = taikai("export", "out", "--positions", "--format", "csv").stdout
    assert [each.text for each in read(taikai, table, game)] \
        == boards


def test_exports_name_the_winner_from_both_seats(taikai):
    players = ["alphabeta:depth=2", "faulty:how=illegal,one_in=3"]
    taikai.run({"game": "othello", "games": 12, "players": players})
    ggf, sgf = (taikai("export", "out", "--format", form).stdout.split("(;")[1:] for form in ("ggf", "sgf"))
    pgn = taikai("export", "out", "--format", "pgn").stdout.split("[Event")[1:]
    kinds = set()
    for game, in_ggf, in_sgf, in_pgn in zip(taikai.games(), ggf, sgf, pgn, strict=True):
        is_forfeit, (black, white) = game["reason"] != "normal", game["discs"]
        size = 64 if is_forfeit else 64 - 2 * min(black, white)
        lead = {"first": size, "second": -size, "draw": 0}[game["result"]]
        names = f"PB[{game['first']}]PW[{game['second']}]"
        assert f"{names}RE[{lead:+}.000{':r' * is_forfeit}]" in in_ggf
        assert f"{names}RE[{'B' if lead > 0 else 'W'}+{'F' if is_forfeit else size}]" in in_sgf
        assert f'[Black "{game["first"]}"]\n[White "{game["second"]}"]\n[Result "{32 + lead // 2}-{32 - lead // 2}"]' \
            in in_pgn
        kinds.add((game["result"], is_forfeit))
    assert len(kinds) == 4


def test_every_game_of_the_public_base_replays_to_its_score(public_data):
    games = 0
    for file in (public_data / "othello").glob("*.wtb"):
        scores = file.read_bytes()[16 + 6::68]
        ends = tk.positions_in(file, tk.Othello())
        assert all(end.is_over() for end in ends)
        assert [32 + end.final_score() * (1 if end.side == "X" else -1) // 2 for end in ends] == list(scores)
        games += len(ends)
    assert games == 2022


def test_plies_cut_openings_and_positions(taikai):
    taikai.write("games.txt", f"{OTHELLO_GAME}\nd3 c3\nd3 c3 b3 d2 e1 d6 d7 e3 f4\n")
    cup = {"game": "othello", "games": 4, "players": ["random", "first"]}
    summary = taikai.run({**cup, "openings": {"file": "games.txt", "plies": 12}})
    assert {" ".join(game["moves"][:game["opening_plies"]]) for game in taikai.games()} == {OTHELLO_GAME[:35], "d3 c3"}
    assert "games.txt: 1 game ended within 12 plies, and is left out." in summary["warnings"]
    assert taikai.run(cup, "--openings", "games.txt", "--plies", 12)["execution"]["games_reused"] == 4
    said = taikai("run", "cup.yaml", "--openings", "games.txt", status=2).stderr
    assert "games.txt:3:1: the game is already over" in said
    assert "--plies: " in taikai("run", "cup.yaml", "--plies", 4, status=2).stderr
    found = taikai.json("compare", "--game", "othello", "--ai", "first", "--positions", "games.txt", "--plies", 1)
    assert [each["position"] for each in found["positions"]] == ["f5", "d3", "d3"]


@pytest.mark.parametrize("game, ai, within", [("othello", "alphabeta:depth=2", 3), ("kalah", "alphabeta:depth=3", 0)])
def test_a_book_is_level_and_the_same_on_any_threads(taikai, game, ai, within):
    asked = ["book", "--game", game, "--count", 30, "--plies", 6, "--ai", ai, "--within", within]
    book = taikai(*asked, "--threads", 1).stdout
    assert book == taikai(*asked, "--threads", 3).stdout != taikai(*asked, "--seed", 2).stdout
    positions = [tk.game(game, moves=line) for line in book.splitlines()]
    values = [tk.ai(ai).choose(position).value for position in positions]
    assert len(set(positions)) == 30 and {len(position.history) for position in positions} == {6}
    assert max(map(abs, values)) <= within and [each["value"] for each in taikai.json(*asked)["openings"]] == values
    assert moves_in(taikai, taikai(*asked, "--format", "csv").stdout, game) == book.splitlines()


def test_a_book_needs_no_settings_and_can_pick_from_a_file(taikai):
    found = taikai.json("book", "--game", "hex:size=5", "--count", 5, "--plies", 3)
    assert (len(found["openings"]), found["judged"]) == (5, 20)
    taikai.write("games.txt", "b2 a1 c1\nb2 a2 c1\nb2 c3\na1 b2\n")
    level = taikai("book", "--game", "tictactoe", "--positions", "games.txt", "--plies", 2, "--count", 2, "--ai",
                   "minimax", "--within", 0).stdout
    assert sorted(level.splitlines()) == ["a1 b2", "b2 a1"]


@pytest.mark.parametrize("options, status, lines, words", [
    ("--plies 2 --count 13", 1, 12, "only 12 of the 13 openings"),
    ("--plies 2 --count 12 --ai minimax --within 0.5", 1, 5, "the next best is 1 from level"),
    ("--plies 2 --ai random", 2, 0, "reports no value"), ("--within=-1", 2, 0, "--within: ")])
def test_a_book_that_cannot_be_made_says_why(taikai, options, status, lines, words):
    done = taikai("book", "--game", "tictactoe", *options.split(), status=status)
    assert len(done.stdout.splitlines()) == lines and words in done.stderr
