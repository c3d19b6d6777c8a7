import { arrows } from "../common/arrows.js";

/** @type {string[]} the player and the opponent; by name, since a live report redraws and reorders the table */
let lastVisited = [];

/** The cell of a cross table that the keyboard is on. It passes over pairs that have not met. */
export class HeatCursor {
  row = 0;
  column = 0;
  #rows;
  #columns;
  #hasGames;

  /**
   * @param {string[]} rows
   * @param {string[]} columns
   * @param {(row: number, column: number) => boolean} hasGames
   */
  constructor(rows, columns, hasGames) {
    this.#rows = rows;
    this.#columns = columns;
    this.#hasGames = hasGames;
    if (this.#place(rows.indexOf(lastVisited[0]), columns.indexOf(lastVisited[1]))) return;
    rows.some((_, row) => columns.some((_, column) => this.#place(row, column)));
  }

  /**
   * @param {number} row
   * @param {number} column
   * @returns {boolean} whether that cell has games
   */
  moveTo(row, column) {
    if (!this.#place(row, column)) return false;
    lastVisited = [this.#rows[row], this.#columns[column]];
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was an arrow key
   */
  handleKey(event) {
    if (!(event.key in arrows) || event.altKey || event.ctrlKey || event.metaKey) return false;
    event.preventDefault();
    const [right, down] = arrows[event.key];
    let [row, column] = [this.row + down, this.column + right];
    while (this.#isInside(row, column) && !this.moveTo(row, column)) [row, column] = [row + down, column + right];
    return true;
  }

  /** @type {(row: number, column: number) => boolean} */
  #isInside(row, column) {
    return row in this.#rows && column in this.#columns;
  }

  /** @type {(row: number, column: number) => boolean} */
  #place(row, column) {
    if (!this.#isInside(row, column) || !this.#hasGames(row, column)) return false;
    [this.row, this.column] = [row, column];
    return true;
  }
}
