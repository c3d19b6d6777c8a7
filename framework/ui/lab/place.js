/** @import { Place } from "./types.js" */

/** @type {Place} */
export const start = { board: "", moves: [] };

/**
 * Without the moves that lie ahead of the one in view.
 * @param {Place} place
 * @returns {Place}
 */
export function inView({ board, moves, ply }) {
  return { board, moves: moves.slice(0, ply) };
}

/** @type {(a: Place, b: Place) => boolean} */
export const isSamePlace = (a, b) => a.board === b.board && a.ply === b.ply && a.moves.join() === b.moves.join();

/**
 * Goes to a position from the address, which may be wrong. A view that would stay empty then goes to the start.
 * @param {Place} place
 * @param {(place: Place) => Promise<void>} go
 * @param {boolean} isEmpty
 */
export async function goOrStart(place, go, isEmpty) {
  try {
    await go(place);
  } catch (error) {
    if (isEmpty) await go(start);
    throw error;
  }
}
