// An evaluation and its search: alpha-beta, one ply deeper at a time. console.log() goes to the log.
"use strict";
const taikai = require("./taikai.js");

/**
 * How good a position is for the side to move. This is the first thing to improve: look at position.board.
 * @param {taikai.Position} position
 */
function evaluate(position) {
  if (position.score != null) return 1000 * position.score;
  if (position.evaluation != null) return position.evaluation / 1000; // always less than a win
  return position.legal.length;
}

/**
 * The value of the last of `moves` for `side`, who makes it. It is worthless once turn.shouldStop() is true.
 * @param {taikai.Turn} turn
 * @param {string[]} moves from the turn's position
 * @param {string} side
 * @param {number} depth the plies to look ahead after them
 * @param {number} alpha what `side` can get elsewhere
 * @param {number} beta what its opponent can hold it to
 * @returns {number}
 */
function search(turn, moves, side, depth, alpha, beta) {
  turn.nodes += 1;
  const position = turn.after(moves);
  const sign = position.side === side ? 1 : -1; // in some games a move earns another
  if (depth === 0 || position.score != null) return sign * evaluate(position);
  let best = sign > 0 ? alpha : -beta;
  const enough = sign > 0 ? beta : -alpha;
  for (const move of position.legal) {
    // The opponent will avoid a position that is this good, so its other moves do not matter.
    if (best >= enough || turn.shouldStop()) break;
    best = Math.max(best, search(turn, [...moves, move], position.side, depth - 1, best, enough));
  }
  return sign * best;
}

/**
 * The best moves. One of them is drawn at random.
 * @param {taikai.Turn} turn
 */
function choose(turn) {
  const { legal, side } = turn.position;
  const deepest = turn.params.depth ?? (legal.length <= 40 ? 2 : 1);
  let best = legal;
  for (let depth = 1; depth <= deepest; depth++) {
    const earlierNodes = turn.nodes++;
    /** @type {number[]} */
    const values = [];
    for (const move of legal) {
      values.push(search(turn, [move], side, depth - 1, -Infinity, Infinity));
      if (turn.shouldStop()) return best;
    }
    const value = Math.max(...values);
    best = legal.filter((_, index) => values[index] === value);
    turn.report = { depth, value, visited: turn.nodes - earlierNodes };
  }
  return best;
}

taikai.run(choose);
