// How each game is drawn. There are no rules here. One unit is the side of a cell.
/** @import { Game } from "./types.js" */

/**
 * @typedef {object} Look
 * @property {[string, string]} sides
 * @property {(side: number, x: number, y: number) => string} piece path data around a cell's centre
 * @property {(game: Game) => string} grid path data
 * @property {boolean} [byColumn] a move names a column
 * @property {boolean} [showsCounts]
 */

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function circlePath(x, y, radius) {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
}

/** @param {Game} game */
function gridLines({ width, height }) {
  let path = "";
  for (let x = 1; x < width; ++x) path += `M${x} 0v${height}`;
  for (let y = 1; y < height; ++y) path += `M0 ${y}h${width}`;
  return path;
}

/** @param {Game} game */
function holes({ width, height }) {
  let path = "";
  for (let cell = 0; cell < width * height; ++cell)
    path += circlePath((cell % width) + 0.5, Math.floor(cell / width) + 0.5, 0.4);
  return path;
}

/** @type {Look} */
const discs = { sides: ["Black", "White"], piece: (_, x, y) => circlePath(x, y, 0.4), grid: gridLines };

/** @type {Record<string, Look>} */
const looks = {
  tictactoe: {
    sides: ["O", "X"],
    piece: (side, x, y) => (side === 0 ? circlePath(x, y, 0.27) : `M${x - 0.25} ${y - 0.25}l.5 .5m0 -.5l-.5 .5`),
    grid: gridLines,
  },
  othello: { ...discs, showsCounts: true },
  connect4: { ...discs, sides: ["Blue", "Orange"], grid: holes, byColumn: true },
};

/** @param {Game} game */
export function lookOf(game) {
  return looks[game.name] ?? discs;
}
