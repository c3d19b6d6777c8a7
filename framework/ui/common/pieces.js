// Drawings of a position, in units of one cell.
/** @import { Colour, Game, PieceLook } from "./types.js" */
import { svg } from "./dom.js";
import { centre, circlePath, gridPath, piecePaths } from "./shapes.js";

/**
 * Attributes that hand a declared colour to board.css, which takes the one for the theme.
 * @param {string} names the element's own classes
 * @param {Colour} colour
 */
export function painted(names, { light, dark }) {
  return { class: `${names} painted`, "--light": light, "--dark": dark };
}

/**
 * @param {PieceLook} piece
 * @param {string} d
 */
function drawPieces({ shape, colour }, d) {
  return svg("path", { ...painted(`piece ${shape}`, colour), d });
}

/**
 * One path for each side, so that a hundred boards can be redrawn in every frame.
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
  const lastPiece = look.pieces[game.marks.indexOf(board[last])];
  return svg(
    "g",
    { class: `position layout-${look.layout}` },
    svg("rect", { ...painted("ground", look.ground), width, height, rx: width / 40 }),
    last >= 0 && svg("rect", { ...painted("last-cell", look.last_cell), x: x - 0.5, y: y - 0.5, width: 1, height: 1 }),
    svg("path", { ...painted("grid", look.grid), d: gridPath(game) }),
    paths.map((d, side) => drawPieces(look.pieces[side], d)),
    lastPiece?.shape === "disc" &&
      svg("path", { ...painted("last-dot", lastPiece.last_move), d: circlePath(x, y, 0.11) }),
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
  const piece = game.look.pieces[side];
  return svg(
    "svg",
    { class: piece.outlined ? "piece-icon outlined" : "piece-icon", viewBox: "0 0 1 1", "aria-hidden": "true" },
    drawPieces(piece, piecePaths[piece.shape](0.5, 0.5)),
  );
}
