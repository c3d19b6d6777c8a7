/** @import { Game } from "../common/types.js" */

/** Turns keys into the name of a cell or column. */
export class MoveKeys {
  #game;
  #letter = "";

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {string | null} empty after the first key of two, and null if the key is no part of a move
   */
  read(event) {
    const { width } = this.#game;
    const letter = this.#letter;
    const key = (width === 3 && /^Numpad(\d)$/.exec(event.code)?.[1]) || event.key.toLowerCase();
    this.#letter = key.length === 1 && "abcdefgh".slice(0, width).includes(key) ? key : "";
    if (this.#letter) return "";
    if (!/^[1-9]$/.test(key)) return null;
    if (this.#game.by_column) return key;
    if (letter) return letter + key;
    // A numeric keypad has 7 at the top left.
    return width === 3 ? "abc"[(Number(key) - 1) % 3] + (3 - Math.floor((Number(key) - 1) / 3)) : null;
  }
}
