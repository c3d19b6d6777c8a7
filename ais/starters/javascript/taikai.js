// Talks to Taikai for bot.js. "Engine protocols" in the manual describes the messages.
"use strict";
const fs = require("node:fs");

/**
 * @typedef {object} Position
 * @property {string} board the cells row by row from the top left; `-` is an empty one
 * @property {string} side the mark of the side to move
 * @property {string[]} legal its moves
 * @property {number | null} [score] for that side, once the game is over
 * @property {number | null} [evaluation] the game's own opinion for that side, if it has one
 */

let unread = Buffer.alloc(0);

/** @returns {any} the next message */
function receive() {
  while (!unread.includes("\n")) {
    const block = Buffer.allocUnsafe(4096);
    const count = fs.readSync(0, block);
    if (count === 0) process.exit(0);
    unread = Buffer.concat([unread, block.subarray(0, count)]);
  }
  const end = unread.indexOf("\n");
  const line = unread.subarray(0, end).toString();
  unread = unread.subarray(end + 1);
  return JSON.parse(line);
}

/** @param {object} message */
function send(message) {
  fs.writeSync(1, JSON.stringify(message) + "\n");
}

/** One move's question, with its budget and its count of work. */
class Turn {
  /** Count the positions that you look at here. */
  nodes = 0;
  /** Figures for the report, such as `depth` and `value`. @type {Record<string, number>} */
  report = {};
  #deadline;
  #nodeLimit;
  #chance;

  /**
   * @param {Position & { seed: number, moves: string[], time_ms: number | null, nodes: number | null }} message
   * @param {Record<string, any>} params from the config
   */
  constructor(message, params) {
    /** @type {Position} */
    this.position = message;
    this.params = params;
    this.#deadline = performance.now() + 0.9 * (message.time_ms ?? Infinity);
    this.#nodeLimit = message.nodes ?? Infinity;
    this.#chance = BigInt(message.seed) + BigInt(message.moves.length);
  }

  /**
   * Taikai knows the rules, and says what follows these moves.
   * @param {string[]} moves
   * @returns {Position}
   */
  after(moves) {
    send({ after: moves });
    return receive();
  }

  shouldStop() {
    return this.nodes >= this.#nodeLimit || performance.now() >= this.#deadline;
  }

  /** From 0 up to 1. With Math.random() instead, games could not be reproduced. */
  random() {
    this.#chance = BigInt.asUintN(
      64,
      (this.#chance ^ (this.#chance >> 29n)) * 6364136223846793005n + 1442695040888963407n,
    );
    return Number(this.#chance >> 11n) / 2 ** 53;
  }
}

/**
 * Plays until Taikai has no more games. From here on, console.log() goes to the log.
 * @param {(turn: Turn) => string[]} choose gives the best moves, of which one is drawn at random
 */
function run(choose) {
  console.log = console.info = console.debug = console.error;
  const { params } = receive();
  send({ ready: true });
  for (;;) {
    const turn = new Turn(receive(), params);
    try {
      const best = [choose(turn)].flat();
      send({ move: best[Math.floor(turn.random() * best.length)], nodes: turn.nodes, ...turn.report });
    } catch (error) {
      console.error(error);
      send({ error: String(error) });
    }
  }
}

module.exports = { Turn, run };
