"""An NBoard engine, from the protocol's document. It logs what it is told, and its argument picks a habit."""

import re
import sys

import taikai

how = sys.argv[1]
position = None
depth = None


def say(line):
    print(line, flush=True)


def answer():
    move = position.moves()[-1].upper()
    say("status thinking")
    for finished in range(1, depth + 1):
        say(f"search {position.moves()[0].upper()}-xx 9.0 0 {finished} a worse move")
        say(f"search {move}c3 {-finished / 2} 0 {'100%' if how == 'solves' else finished}")
    if how != "no_nodes":
        say("nodestats 1200 0.01")
    say({"spaces": f"=== {move.lower()} 2.50 0.0", "bare": f"=== {move}", "solves": f"=== {move}//0.1",
         "illegal": "=== D4", "nonsense": "=== Z9/1/1"}.get(how, f"=== {move}/2.50/0.00"))
    say("status")


say("=== An engine ===")
for line in sys.stdin:
    print(">", line.strip(), file=sys.stderr)
    command, _, rest = line.strip().partition(" ")
    if command == "set" and rest.startswith("depth"):
        depth = int(rest.split()[1])
        say(f"set myname Mock{depth}")
    elif command == "set" and rest.startswith("game"):
        position = taikai.game("othello", board=re.search(r"BO\[8 (.*?)\]", rest)[1].replace("*", "X"))
        for colour, move in re.findall(r"(?<=\])([BW])\[(\w+)", rest):
            assert position.side == "XO"[colour == "W"]
            position = position.play("pass" if move == "PA" else move)
    elif command == "move":
        assert rest == "PA" or not rest.startswith("PA")
        position = position.play("pass" if rest == "PA" else rest.split("/")[0])
    elif command == "ping":
        say(f"pong {rest}")
    elif command == "go":
        answer() if how != "silent" else say("warning no book")
