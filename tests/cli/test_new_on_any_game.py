"""The C and C++ starters in games that come as plugins."""

import subprocess

import pytest


def build(taikai, lang, kind):
    taikai("new", "bot", "--lang", lang, "--kind", kind, "--game", "kalah")
    subprocess.run("cmake -S bot -B bot/build -DCMAKE_BUILD_TYPE=Debug && cmake --build bot/build", shell=True,
                   cwd=taikai.folder, check=True)
    return "bot/build/libbot.so"


def row(taikai, game, ai, *options):
    return taikai.json("compare", "--game", game, "--ai", ai, *options)["rows"][0]


@pytest.mark.parametrize("lang, kind", [("cpp", "rule"), ("cpp", "eval"), ("cpp", "search"), ("c", "rule"),
                                        ("c", "search")])
def test_a_starter_plays_any_game(taikai, lang, kind):
    bot = build(taikai, lang, kind)
    for game in ["kalah", "checkers", "hex:size=9"]:
        shallow = {} if kind == "rule" else {"params": {"depth": 2}}
        players = [{"name": "bot", "plugin": bot, **shallow}, "random"]
        result = taikai.run({"game": game, "games": 2, "players": players}, out=game[:3])
        assert result["complete"] and not any(any(player["faults"].values()) for player in result["players"])

    if kind == "rule":
        # Only the third pit ends in the store, and so leaves the opponent no reply.
        assert row(taikai, "kalah", bot)["best_move"] == "3"
    else:
        # With perfect play the first player leads by 2, which takes extra turns.
        value = row(taikai, "kalah:pits=3,seeds=3", bot, "--depths", "end" if kind == "eval" else 64)["value"]
        assert value == (2 if kind == "eval" else 2000)
