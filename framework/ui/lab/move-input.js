/** @import { CellNote, Game, LegalMove, Prompt } from "../common/types.js" */
/** @import { MoveNote } from "./types.js" */
import { button } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { targetOf } from "../common/targets.js";

/** @type {(items: (number | undefined)[]) => number[]} */
const distinct = (items) => [...new Set(items)].filter((item) => item !== undefined);

/** Makes a move from the cells that a person picks one after another, and asks where they could mean several. */
export class MoveInput {
  element = html("div", { class: "row move-choices", role: "group", "aria-label": "Choose a move" });
  #game;
  #onChoose;
  /** @type {LegalMove[]} */
  #legal = [];
  /** @type {number[]} */
  #picked = [];

  /**
   * @param {Game} game
   * @param {(move: string) => void} onChoose gets the answer to such a question
   */
  constructor(game, onChoose) {
    this.#game = game;
    this.#onChoose = onChoose;
  }

  /** @param {LegalMove[]} legal the picks last for as long as this is the same array */
  offer(legal) {
    if (legal === this.#legal) return;
    this.#legal = legal;
    this.cancel();
  }

  cancel() {
    this.#picked = [];
    // No cell stands for these.
    this.#ask(this.#legal.filter(({ path }) => !path.length));
  }

  /**
   * @param {number} target a cell or column
   * @returns {string | null} the move, once there is no doubt
   */
  pick(target) {
    const before = this.#picked;
    if (this.#movesFrom([...before, target]).length) return this.#advance([...before, target]);
    if (before.at(-1) === target) {
      this.cancel();
      return null;
    }
    // A long move may be given by its end alone.
    const ending = before.length ? this.#movesFrom(before).filter((move) => this.#steps(move).at(-1) === target) : [];
    if (ending.length) return this.#settle(ending);
    this.cancel();
    return this.#movesFrom([target]).length ? this.#advance([target]) : null;
  }

  /**
   * What the board should show. A cell gets the note of the best move that goes on through it.
   * @param {MoveNote[]} notes the best first
   * @param {LegalMove[]} legal those to note, if none is on offer
   * @returns {Prompt}
   */
  prompt(notes = [], legal = this.#legal) {
    const picked = this.#picked;
    const moves = this.#movesFrom(picked);
    const next = distinct(moves.map(({ path }) => path[picked.length]));
    const farther = picked.length ? moves.filter(({ path }) => path.length > picked.length + 1) : [];
    const ends = distinct(farther.map(({ path }) => path.at(-1))).filter((cell) => !next.includes(cell));

    const cellOf = new Map((picked.length ? moves : legal).map(({ move, path }) => [move, path[picked.length]]));
    /** @type {Map<number, CellNote>} */
    const byCell = new Map();
    for (const note of notes) {
      const cell = cellOf.get(note.move);
      if (cell !== undefined && !byCell.has(cell)) byCell.set(cell, { ...note, cell });
    }
    return { picked: this.#game.by_column ? [] : picked, next, ends, notes: [...byCell.values()] };
  }

  /** @param {LegalMove} move */
  #steps({ path }) {
    return path.map((cell) => targetOf(this.#game, cell));
  }

  /** @param {number[]} picked */
  #movesFrom(picked) {
    return this.#legal.filter((move) => {
      const steps = this.#steps(move);
      return picked.every((target, index) => steps[index] === target);
    });
  }

  /** @param {number[]} picked */
  #advance(picked) {
    const moves = this.#movesFrom(picked);
    const complete = moves.filter(({ path }) => path.length === picked.length);
    this.#picked = picked;
    if (complete.length === moves.length) return this.#settle(moves);
    // A longer move could still be meant, so the keyboard stays on the board.
    this.#ask(complete);
    return null;
  }

  /** @param {LegalMove[]} moves that the board cannot tell apart */
  #settle(moves) {
    if (moves.length === 1) {
      this.cancel();
      return moves[0].move;
    }
    this.#ask(moves);
    this.element.querySelector("button")?.focus();
    return null;
  }

  /** @param {LegalMove[]} moves */
  #ask(moves) {
    const buttons = moves.map(({ move }) => button(move, () => this.#onChoose(move)));
    fill(this.element, buttons.length > 0 && (this.#picked.length ? "Which move?" : "Off the board:"), buttons);
  }
}
