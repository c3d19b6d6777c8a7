// Drawings of a position, in units of one cell.
/** @import { Game } from "./types.js" */
import { svg } from "./dom.js";
import { centre, circlePath, gridPath, piecePaths } from "./shapes.js";

/**
 * Attributes that hand a game's colours to board.css. Set them once around many boards: on each board they
 * would double the time of a frame.
 * @param {Game} game
 */
export function colours({ look }) {
  /** @type {Record<string, string>} */
  const attributes = {};
  for (const [name, { light, dark }] of Object.entries(look.colours))
    attributes[`--${name}`] = `light-dark(${light}, ${dark})`;
  return attributes;
}

/**
 * @param {Game} game
 * @param {number} side
 * @param {string} d
 */
function drawPieces(game, side, d) {
  return svg("path", { class: `piece side-${side} ${game.look.pieces[side].shape}`, d });
}

/**
 * One path for each side, so that a hundred boards can be redrawn in every frame. It must stand inside
 * an element that has the game's colours().
 * @param {Game} game
 * @param {string} board
 * @param {number} last the cell to mark, or -1
 */
export function drawPosition(game, board, last) {
  const { look, width, height } = game;
  const paths = ["", ""];
  for (let cell = 0; cell < board.length; ++cell) {
    const side = game.marks.indexOf(board[cell]);
    if (side >= 0) paths[side] += piecePaths[look.pieces[side].shape](...centre(game, cell));
  }
  const [x, y] = centre(game, last);
  const lastSide = game.marks.indexOf(board[last]);
  return svg(
    "g",
    { class: `position layout-${look.layout}` },
    svg("rect", { class: "ground", width, height, rx: width / 40 }),
    last >= 0 && svg("rect", { class: "last-cell", x: x - 0.5, y: y - 0.5, width: 1, height: 1 }),
    svg("path", { class: "grid", d: gridPath(game) }),
    paths.map((d, side) => drawPieces(game, side, d)),
    look.pieces[lastSide]?.shape === "disc" &&
      svg("path", { class: `last-dot side-${lastSide}`, d: circlePath(x, y, 0.11) }),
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
    { class: "small-board", viewBox: `0 0 ${game.width} ${game.height}`, "aria-hidden": "true", ...colours(game) },
    drawPosition(game, board, last),
  );
}

/**
 * One side's piece, to stand in a line of text.
 * @param {Game} game
 * @param {number} side
 */
export function pieceIcon(game, side) {
  const piece = game.look.pieces[side];
  const names = piece.outlined ? "piece-icon outlined" : "piece-icon";
  return svg(
    "svg",
    { class: names, viewBox: "0 0 1 1", "aria-hidden": "true", ...colours(game) },
    drawPieces(game, side, piecePaths[piece.shape](0.5, 0.5)),
  );
}
