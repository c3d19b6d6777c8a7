/** @import { Place } from "./types.js" */

/** @type {Place} */
export const start = { board: "", moves: [] };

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
