/** @import { Game, LegalMove } from "../common/types.js" */
import { fitsKeypad } from "../common/targets.js";

/** Turns keys into the name of a move. */
export class MoveKeys {
  /** The start of a name, in lower case. */
  typed = "";
  /** Keys that were taken, and wait for the move before them. They may be the start of a name too. */
  waiting = 0;
  #game;
  #cellNames;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    // Cells that are taken count too, or typing one's name could end in another move.
    this.#cellNames = game.moves_are === "cells" ? game.look.cells.map(({ name }) => name) : [];
  }

  clear() {
    this.typed = "";
  }

  /** @param {KeyboardEvent} event */
  keyOf({ code, key }) {
    return (fitsKeypad(this.#game) && /^Numpad(\d)$/.exec(code)?.[1]) || key;
  }

  /**
   * Whether a key may be part of a move.
   * @param {string} key
   */
  takes(key) {
    const isTyping = this.typed !== "" || this.waiting > 0;
    return /^\S$/u.test(key) || (isTyping && ["Enter", "Backspace"].includes(key));
  }

  /**
   * @param {string} key
   * @param {LegalMove[]} legal
   */
  begins(key, legal) {
    return this.#namesFrom(key.toLowerCase(), legal).length > 0;
  }

  /**
   * @param {string} key one that it takes
   * @param {LegalMove[]} legal
   * @returns {string | null} the name that it completes, which may be that of a cell that is taken
   */
  read(key, legal) {
    const before = this.typed;
    if (key === "Backspace") {
      this.typed = before.slice(0, -1);
      return null;
    }
    const text = key === "Enter" ? before : before + key.toLowerCase();
    const names = this.#namesFrom(text, legal);
    this.clear();
    if (!names.length && !before) return this.#keypadCell(key, legal);
    // A letter that does not fit starts another name.
    if (!names.length) return /^[a-z]$/i.test(key) ? this.read(key, legal) : null;
    const whole = names.filter((name) => name.length === text.length);
    if (whole.length === 1 && (names.length === 1 || key === "Enter")) return whole[0];
    if (key !== "Enter") this.typed = text;
    return null;
  }

  /**
   * @param {string} start
   * @param {LegalMove[]} legal
   */
  #namesFrom(start, legal) {
    const names = new Set([...legal.map(({ move }) => move), ...this.#cellNames]);
    return [...names].filter((name) => name.toLowerCase().startsWith(start));
  }

  /**
   * @param {string} key
   * @param {LegalMove[]} legal
   */
  #keypadCell(key, legal) {
    // A numeric keypad has 7 at the top left.
    const cell = fitsKeypad(this.#game) ? "789456123".indexOf(key) : -1;
    return legal.find(({ path }) => path[0] === cell)?.move ?? null;
  }
}
