#!/usr/bin/env bash
# Usage: check.sh BUILD, on x86-64. `./dev portable` installs what it needs and calls it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(realpath "$1")
taikai=$build/bin/taikai
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The first x86-64 CPUs had neither AVX2 nor popcnt, and the emulator faults on both.
for game in tictactoe othello connect4; do
    players=(--ai random --ai pvs:depth=3 --ai mcts:playouts=30 --ai solver)
    [[ $game != othello ]] || players+=(--ai champion --ai montecarlo:playouts=30)
    arguments=(run --game "$game" --games 2 --nodes 2000 --tournament gauntlet --threads 1 "${players[@]}")
    "$taikai" "${arguments[@]}" --out "$scratch/new-$game" &>"$scratch/log" || { cat "$scratch/log" && exit 1; }
    qemu-x86_64 -cpu qemu64 "$taikai" "${arguments[@]}" --out "$scratch/old-$game" &>"$scratch/log" ||
        { cat "$scratch/log" && exit 1; }
    # After a crash the players would be moved to processes of their own, outside the emulator.
    python3 -c 'import json, sys; run = json.load(sys.stdin)["execution"]; assert not run["incidents"], run' \
        <"$scratch/old-$game/summary.json"
    cmp <("$taikai" export "$scratch/new-$game") <("$taikai" export "$scratch/old-$game")
    echo "$game: the same games without AVX2"
done

# There are no Arm libraries here to link with, so this compiles against this machine's headers. Only the
# plugins, which need no library and hold the vector code, are compiled all the way.
includes=(-idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu)
for folder in "$build"/include/*; do includes+=("-I$folder"); done
arm=(aarch64-linux-gnu-g++ -std=c++20 -Wall -Werror -DTAIKAI_VERSION='"0"' "${includes[@]}")
find "$root/ais" -name '*.cpp' -not -path '*/starters/*' -print0 | xargs -0 -n 1 -P "$(nproc)" "${arm[@]}" -S -o /dev/null
for folder in players worker plan match process process/warden base; do
    printf '#include "%s"\n' "$root/framework/$folder"/*.cpp >"$scratch/${folder//\//-}.cpp"
    printf '%s\0' "$scratch/${folder//\//-}.cpp"
done | xargs -0 -n 1 -P "$(nproc)" "${arm[@]}" -fsyntax-only
echo "The AIs and the host compile for 64-bit Arm"
