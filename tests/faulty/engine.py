"""A jsonl engine that plays the first legal move until it misbehaves as its first argument says."""

import json
import os
import subprocess
import sys
import time

how = sys.argv[1] if len(sys.argv) > 1 else "none"
if how == "start_error":
    raise ImportError("No module named 'numpy2'")

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print(json.dumps({"ready": True}), flush=True)
        continue
    reply = {"move": message["legal"][0]}
    if how == "garbage":
        print("thinking...", flush=True)
    elif how == "silent":
        time.sleep(120)
    elif how == "exit":
        sys.exit(3)
    elif how == "abandon":
        subprocess.Popen(["sleep", "120"])
        os._exit(1)
    elif how == "raise":
        raise ZeroDivisionError("division by zero")
    elif how == "flood":
        print("x" * 2_000_000, flush=True)
    elif how == "illegal":
        reply["move"] = "z9"
    elif how == "echo":
        print(line, end="", file=sys.stderr, flush=True)
    elif how == "count":
        reply.update(nodes=10, depth=1, counters={"looks": 2})
    print(json.dumps(reply), flush=True)
