// Path data. One unit is the width of a cell, and draw/geometry.hpp says where the cells lie.
/** @import { Game } from "./types.js" */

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
 * @param {number[]} cells
 */
export function cellsPath({ look }, cells) {
  return cells
    .map((cell) => look.cells[cell])
    .map(({ x, y, outline }) => `M${x} ${y}${look.outlines[outline]}`)
    .join("");
}

/**
 * A heap, laid out like the seeds of a sunflower. The more beads, the smaller they are, up to what can be told apart.
 * @param {number} count
 */
export function beadsPath(count) {
  const goldenAngle = 2.39996;
  const beads = Math.min(count, 36);
  const radius = Math.min(0.065, 0.175 / Math.sqrt(beads));
  return Array.from({ length: beads }, (_, bead) => {
    const isRing = beads <= 5;
    const angle = isRing ? (2 * Math.PI * (bead + 0.5)) / beads : goldenAngle * bead;
    const distance =
      beads === 1 ? 0 : radius * (isRing ? 1.15 / Math.sin(Math.PI / beads) : 1.4 * Math.sqrt(bead + 0.5));
    return circlePath(distance * Math.sin(angle), distance * Math.cos(angle) - 0.11, radius);
  }).join("");
}

/**
 * The size in pixels of a board that stands among many: `height`, unless its pieces need more room to be read.
 * @param {Game} game
 * @param {number} height
 */
export function thumbnailSize({ look }, height) {
  const pieces = Object.values(look.pieces);
  const hasWriting = pieces.some(({ label, shape }) => label || shape === "seeds");
  const leastCell = hasWriting ? 15 : pieces.some(({ emblem }) => emblem) ? 8 : 6;
  const { width: columns, height: rows } = look.bounds;
  const wanted = Math.max(leastCell, Math.min(height / rows, (2 * height) / columns));
  const cell = Math.min(wanted, 170 / Math.max(columns, rows));
  return { cell, width: cell * columns, height: cell * rows };
}
