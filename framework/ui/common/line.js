// Reads a line of moves whose effects the program has already worked out.
/** @import { Game, Line, Result, Snapshot } from "./types.js" */

/**
 * The position before each move, and the last one.
 * @param {Game} game
 * @param {Line} line
 * @returns {Snapshot[]}
 */
export function snapshots(game, line) {
  const cells = [...line.board];
  const all = [{ board: line.board, side: line.side, last: -1 }];
  for (const changed of line.changes) {
    const { side, last } = all[all.length - 1];
    for (const cell of changed) cells[cell] = game.marks[side];
    all.push({ board: cells.join(""), side: 1 - side, last: changed[0] ?? last });
  }
  return all;
}

/**
 * @param {Game} game
 * @param {string} board
 * @param {number} side
 */
export function pieceCount(game, board, side) {
  return board.split(game.marks[side]).length - 1;
}

/**
 * @param {Game} game
 * @param {Result} result
 */
export function resultText(game, result) {
  return result === "draw" ? "Draw" : `${game.sides[result === "first" ? 0 : 1]} wins`;
}

/**
 * Whose turn it is after `ply` moves, or the result.
 * @param {Game} game
 * @param {Line} line
 * @param {number} ply
 */
export function statusText(game, line, ply) {
  if (ply === line.moves.length && line.result) return resultText(game, line.result);
  const { sides } = game;
  const side = (line.side + ply) % 2;
  if (line.changes[ply]?.length === 0) return `${sides[side]} has no move and must pass`;
  const passed = line.changes[ply - 1]?.length === 0 ? `${sides[1 - side]} had no move and passed. ` : "";
  return `${passed}${sides[side]} to move`;
}
