"""The JSON Schema and the manual say what the program does."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "configs/taikai.schema.json").read_text(encoding="utf-8"))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
MANUAL = (ROOT / "docs/config.md").read_text(encoding="utf-8")
HEADER = (ROOT / "framework/config/keys.hpp").read_text()
KEYS = {part: set(re.findall(r'"(\w+)"', names))
        for part, names in re.findall(r"(\w+)_keys =\s*\{(.*?)\}", HEADER, re.S)}

GOOD = [
    "game: Tic-Tac-Toe", "game: REVERSI", "game: hex:size=5", "game: connect-four", "format: Gauntlet",
    "games: 1e3", "games: 10_000", "seed: 0", "threads: auto", "openings: none", "openings: auto",
    "openings: {random_plies: 2}", "keep_games: none", "name: 2026",
    "limits: {clock: 10 s, increment: 0.1s, margin: 0ms, nodes: 1e5, timeout: 2min, start_timeout: 5s, memory: 1GiB}",
    "sprt: {elo0: -1.5, elo1: 5, alpha: 0.1, beta: 0.1, model: normalized}", "on_start_failure: exclude", "x-mine: [1]",
    "players: [{ai: alphabeta, sweep: {depth: [1, 2]}, params: {table: true}, isolate: true, limits: {nodes: none}}]",
    "players: [first, {command: gtp-rhino, protocol: gtp, send_time: no, init: [set_game Othello]}]",
    "format: swiss", "format: Knockout", "sandbox: true", "limits: {timer: cpu, build_timeout: 1min}",
    "record: moves", "tune: {player: first, params: {a: {min: 0, max: 1}, b: 0..5, c: }, games: 1e4}",
]
BAD = [
    "players: [first, {command: gtp-rhino, protocol: gtp, init: ['']}]",
    f"players: [first, {{command: gtp-rhino, protocol: gtp, init: {['name'] * 101}}}]",
    "record: all", "openings: {plies: 4}", "openings: {random_plies: 2, plies: 4}",
    "game: [othello]", "gmaes: 5", "format: ladder", "rounds: 0", "sandbox: maybe", "limits: {timer: user}",
    "players: [first, {ai: random, student: ann}]", "players: [first, {submissions: x.zip, ai: random}]",
    "games: 0", "games: 1.5", "games: many", "seed: -1", "threads: 0",
    "openings: {random_plies: 2, file: x}", "keep_games: some", "limits: {move_time: 100}", "limits: {time: 1s}",
    "limits: {memory: 512}", "sprt: {alpha: 5}", "sprt: {model: linear}", "on_start_failure: ignore", "players: []",
    "players: [first, {name: x}]", "players: [first, {ai: random, command: [x]}]", "max_faults: 0",
    "players: [first, {ai: random, isolate: maybe}]", "players: [first, {ai: alphabeta, params: {depth: [1]}}]",
]


def test_the_schema_is_one():
    jsonschema.Draft7Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("part", ["config", "player", "limits", "openings", "sprt", "compare", "tune", "tuned_param"])
def test_schema_and_manual_have_the_keys_that_the_program_has(part):
    section = SCHEMA if part == "config" else SCHEMA["definitions"][part]
    assert set(section["properties"]) == KEYS[part]
    manual = (ROOT / "docs/tuning.md").read_text(encoding="utf-8") if part.startswith("tune") else MANUAL
    assert {key for key in KEYS[part] if not re.search(rf"`{{?{key}\b", manual)} == set()


@pytest.mark.parametrize("line", GOOD + BAD)
def test_schema_and_program_agree(taikai, line):
    lines = {"game": "game: othello", "players": "players: [first, random]", line.split(":")[0]: line}
    text = "\n".join(lines.values())
    assert VALIDATOR.is_valid(yaml.safe_load(text)) == (line in GOOD)
    taikai("run", taikai.write("cup.yaml", text), "--dry-run", status=0 if line in GOOD else 2)


def test_every_example_fits_the_schema():
    examples = sorted((ROOT / "configs").rglob("*.yaml"))
    assert len(examples) >= 3
    for example in examples:
        VALIDATOR.validate(yaml.safe_load(example.read_text(encoding="utf-8")))


def test_the_manuals_configs_are_valid(taikai):
    blocks = re.findall(r"```yaml\n(game:.*?)```", MANUAL, re.S)
    assert blocks
    for block in blocks:
        VALIDATOR.validate(yaml.safe_load(block))
        taikai("run", taikai.write("cup.yaml", block), "--dry-run")
