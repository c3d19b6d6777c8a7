/** @import { Place } from "./types.js" */

const mostKept = 100;

/** @type {(whole: Place, part: Place) => boolean} */
const contains = (whole, part) =>
  whole.board === part.board && part.moves.every((move, ply) => move === whole.moves[ply]);

/** The lines that Undo, Reset, Load or another move took off the board. */
export class WayBack {
  /** @type {Place[]} the latest last */
  #lines = [];

  get latest() {
    return this.#lines.at(-1);
  }

  /**
   * @param {Place} before
   * @param {Place} after
   * @param {boolean} isBroughtBack
   */
  noteChange(before, after, isBroughtBack) {
    const isEmpty = !before.board && !before.moves.length;
    // A line that is brought back sends the one in its place to the far end, so that each comes round in turn.
    const lines = isBroughtBack ? [before, ...this.#lines] : [...this.#lines, before];
    this.#lines = (isEmpty ? this.#lines : lines).filter((line) => !contains(after, line)).slice(-mostKept);
  }
}
