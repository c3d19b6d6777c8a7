// A rule: list the moves that you like best, and one of them is drawn at random. console.log() goes to the log.
"use strict";
const taikai = require("./taikai.js");

/**
 * How good a move is. In some games it is then the same side's turn again.
 * @param {taikai.Turn} turn
 * @param {string} move
 */
function rate(turn, move) {
  const after = turn.after([move]);
  const isStillOurs = after.side === turn.position.side;
  if (after.score != null) return 10_000 * (isStillOurs ? after.score : -after.score);
  return isStillOurs ? 1 : -after.legal.length; // leave the opponent little choice
}

/** @param {taikai.Turn} turn */
function choose(turn) {
  /** @type {string[]} */
  let best = [];
  let bestRating = -Infinity;
  for (const move of turn.position.legal) {
    turn.nodes += 1;
    const rating = rate(turn, move);
    if (rating > bestRating) best = [];
    if (rating >= bestRating) best.push(move);
    bestRating = Math.max(rating, bestRating);
    if (turn.shouldStop()) break;
  }
  return best;
}

taikai.run(choose);
