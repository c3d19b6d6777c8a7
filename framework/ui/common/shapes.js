// Path data for what a game's look declares. One unit is the side of a cell.
/** @import { Game, Shape } from "./types.js" */

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function circlePath(x, y, radius) {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
}

/**
 * @param {Game} game
 * @param {number} cell
 * @returns {[x: number, y: number]}
 */
export function centre(game, cell) {
  return [(cell % game.width) + 0.5, Math.floor(cell / game.width) + 0.5];
}

/** @param {Game} game */
export function gridPath(game) {
  const { width, height } = game;
  let path = "";
  if (game.look.layout === "holes") {
    for (let cell = 0; cell < width * height; ++cell) path += circlePath(...centre(game, cell), 0.4);
    return path;
  }
  for (let x = 1; x < width; ++x) path += `M${x} 0v${height}`;
  for (let y = 1; y < height; ++y) path += `M0 ${y}h${width}`;
  return path;
}

/** @type {Record<Shape, (x: number, y: number) => string>} around a cell's centre */
export const piecePaths = {
  disc: (x, y) => circlePath(x, y, 0.4),
  ring: (x, y) => circlePath(x, y, 0.27),
  cross: (x, y) => `M${x - 0.25} ${y - 0.25}l.5 .5m0 -.5l-.5 .5`,
};
