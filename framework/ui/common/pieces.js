// Drawings of a position, in units of one cell.
/** @import { Game } from "./types.js" */
import { svg } from "./dom.js";
import { circlePath, lookOf } from "./looks.js";

/**
 * @param {Game} game
 * @param {number} cell
 * @returns {[x: number, y: number]}
 */
export function centre(game, cell) {
  return [(cell % game.width) + 0.5, Math.floor(cell / game.width) + 0.5];
}

/**
 * One path for each side, so that a hundred boards can be redrawn in every frame.
 * @param {Game} game
 * @param {string} board
 * @param {number} last the cell to mark, or -1
 */
export function drawPosition(game, board, last) {
  const look = lookOf(game);
  const paths = ["", ""];
  for (let cell = 0; cell < board.length; ++cell) {
    const side = game.marks.indexOf(board[cell]);
    if (side >= 0) paths[side] += look.piece(side, ...centre(game, cell));
  }
  const [x, y] = centre(game, last);
  return svg(
    "g",
    { class: `position ${game.name}` },
    svg("rect", { class: "ground", width: game.width, height: game.height, rx: game.width / 40 }),
    last >= 0 && svg("rect", { class: "last-cell", x: x - 0.5, y: y - 0.5, width: 1, height: 1 }),
    svg("path", { class: "grid", d: look.grid(game) }),
    paths.map((d, side) => svg("path", { class: `piece side-${side}`, d })),
    last >= 0 && svg("path", { class: `last-dot on-${game.marks.indexOf(board[last])}`, d: circlePath(x, y, 0.11) }),
  );
}

/**
 * @param {Game} game
 * @param {string} board
 * @param {number} last
 */
export function smallBoard(game, board, last) {
  return svg(
    "svg",
    { class: "small-board", viewBox: `0 0 ${game.width} ${game.height}`, "aria-hidden": "true" },
    drawPosition(game, board, last),
  );
}

/**
 * One side's piece, to stand in a line of text.
 * @param {Game} game
 * @param {number} side
 */
export function pieceIcon(game, side) {
  return svg(
    "svg",
    { class: `piece-icon ${game.name}`, viewBox: "0 0 1 1", "aria-hidden": "true" },
    svg("path", { class: `piece side-${side}`, d: lookOf(game).piece(side, 0.5, 0.5) }),
  );
}
