// Reads a line of moves whose effects the program has already worked out.
/** @import { Game, Line, Piece, Result, Snapshot } from "./types.js" */

/**
 * The text of each cell, such as "-", "X" or "o12".
 * @param {string} board
 * @returns {string[]}
 */
export function splitBoard(board) {
  return board.match(/\D\d*/g) ?? [];
}

/**
 * @param {Game} game
 * @param {string} text of one cell
 * @returns {{ piece: Piece | undefined, count: number }}
 */
export function contentOf(game, text) {
  return { piece: game.look.pieces[text[0]], count: text.length > 1 ? Number(text.slice(1)) : 1 };
}

/**
 * Who is to move after `ply` moves. A side may have several in a row.
 * @param {Line} line
 * @param {number} ply
 */
export function sideAt(line, ply) {
  return Number(line.sides[ply]);
}

/**
 * The plies before `end` at which somebody chose, which leaves out forced passes.
 * @param {Line} line
 * @param {number} end
 */
export function choicesBefore(line, end) {
  return Array.from({ length: end }, (_, ply) => ply).filter((ply) => !line.passes.includes(ply));
}

/**
 * The position after `ply` moves.
 * @param {Line} line
 * @param {number} ply
 * @returns {Snapshot}
 */
export function snapshot(line, ply) {
  const cells = splitBoard(line.board);
  /** @type {number[]} */
  let last = [];
  for (let at = 0; at < ply; ++at) {
    splitBoard(line.contents[at]).forEach((text, index) => (cells[line.changes[at][index]] = text));
    if (!line.passes.includes(at)) last = line.paths[at];
  }
  return {
    board: cells.join(""),
    side: sideAt(line, ply),
    last,
    winning: ply === line.moves.length ? line.winning : [],
  };
}

/**
 * @param {Game} game
 * @param {string} board
 * @param {number} side
 */
export function pieceCount(game, board, side) {
  const contents = splitBoard(board).map((text) => contentOf(game, text));
  return contents.reduce((sum, { piece, count }) => sum + (piece?.side === side ? count : 0), 0);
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
  if (ply === line.moves.length && line.result)
    return resultText(game, line.result) + (line.repeats ? " by repetition" : "");
  const mover = game.sides[sideAt(line, ply)];
  if (line.passes.includes(ply)) return `${mover} has no move and must pass`;
  if (line.passes.includes(ply - 1))
    return `${game.sides[sideAt(line, ply - 1)]} had no move and passed. ${mover} to move`;
  return line.sides[ply - 1] === line.sides[ply] ? `${mover} moves again` : `${mover} to move`;
}
