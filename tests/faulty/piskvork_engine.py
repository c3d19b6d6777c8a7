"""A Piskvork engine, from the protocol's document. It logs what it is told, and its argument picks a habit."""

import sys

how = sys.argv[1]
size = 0
stones = {}


def say(line):
    print(line, end="\r\n", flush=True)


def read():
    line = sys.stdin.buffer.readline().decode()
    assert not line or line.endswith("\r\n")
    print(">", line.strip(), file=sys.stderr)
    return line.strip() or "END"


def move():
    assert list(stones.values()).count(2) - list(stones.values()).count(1) in (0, 1)
    cell = next((x, y) for y in range(size) for x in range(size) if (x, y) not in stones)
    stones[cell] = 1
    text = f"{cell[0]},{cell[1]}"
    say("MESSAGE Depth 2-3 | Eval -40 | Time 0ms | A1 B2")
    say("DEBUG 3,4")
    say(f"MESSAGE Speed 9K | Depth 7-12 | Eval {'-M4' if how == 'mated' else 35} | Node 1.5K | Time 1ms")
    if how == "suggests":
        say(f"SUGGEST {text}")
        assert read() == f"PLAY {text}"
    say({"off_board": f"{size},0", "fails": "ERROR out of memory"}.get(how, text))


while (line := read()) != "END":
    command, _, rest = line.partition(" ")
    if command == "START":
        size, stones = int(rest), {}
        say("OK - ready" if how != "only_20" else "ERROR unsupported size")
    elif command == "RESTART" and how != "no_restart":
        stones = {}
        say("OK")
    elif command == "BOARD":
        assert not stones
        while (row := read()) != "DONE":
            x, y, owner = map(int, row.split(","))
            stones[x, y] = owner
        move()
    elif command in ("BEGIN", "TURN"):
        stones.update({tuple(map(int, rest.split(","))): 2} if rest else {})
        move()
    elif command != "INFO":
        say("UNKNOWN command")
