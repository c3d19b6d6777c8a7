/** @import { Game } from "./types.js" */
import { arrows } from "./arrows.js";
import { set, svg } from "./dom.js";
import { cellsPath } from "./shapes.js";

/**
 * Whether a numeric keypad has the board's shape.
 * @param {Game} game
 */
export function fitsKeypad({ width, height, moves_are: movesAre, look }) {
  return movesAre === "cells" && width === 3 && height === 3 && look.cells.length === 9;
}

/**
 * What is picked for a cell: the cell itself, or its column where pieces fall.
 * @param {Game} game
 * @param {number} cell
 */
export function targetOf(game, cell) {
  return game.by_column ? cell % game.width : cell;
}

/** The parts of a board that take clicks and keys. */
export class Targets {
  #game;
  #cells;

  /**
   * @param {Game} game
   * @param {(target: number, byKey: boolean) => void} onPick
   */
  constructor(game, onPick) {
    const { look, width, height, by_column: byColumn } = game;
    this.#game = game;
    this.#cells = byColumn ? look.cells.slice(0, width) : look.cells;
    this.elements = this.#cells.map(({ name }, index) => {
      const covered = byColumn ? Array.from({ length: height }, (_, row) => row * width + index) : [index];
      const isStraight = byColumn && look.layout !== "hexagons";
      const target = svg("path", {
        class: "target",
        role: "button",
        "data-name": byColumn ? (look.coordinates[index]?.text ?? name) : name,
        tabindex: index === 0 ? 0 : -1,
        d: isStraight ? `M${index} 0h1v${height}h-1z` : cellsPath(game, covered),
      });
      target.addEventListener("click", () => onPick(index, false));
      target.addEventListener("focus", () => this.#keepTabStop(target));
      target.addEventListener("keydown", (event) => {
        // The numeric keypad plays such a board, whatever the state of Num Lock.
        if (/^Numpad\d/.test(event.code) && fitsKeypad(game)) return;
        if (event.key === "Enter" || event.key === " ") onPick(index, true);
        else if (event.key in arrows) this.elements[this.#neighbour(index, ...arrows[event.key])].focus();
        else return;
        event.preventDefault();
      });
      return target;
    });
  }

  /** Puts the keyboard back where it last was on the board. */
  focus() {
    this.elements.find((target) => target.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {SVGElement} focused */
  #keepTabStop(focused) {
    for (const target of this.elements) set(target, { tabindex: target === focused ? 0 : -1 });
  }

  /**
   * The next cell of the grid, else the nearest place that way, else the same cell.
   * @param {number} from
   * @param {number} right
   * @param {number} down
   */
  #neighbour(from, right, down) {
    const { width, look, by_column: byColumn } = this.#game;
    const rows = look.layout === "places" ? 0 : byColumn ? 1 : this.#game.height;
    const [column, row] = [(from % width) + right, Math.floor(from / width) + down];
    const isInGrid = from < width * rows;
    if (isInGrid && column >= 0 && column < width && row >= 0 && row < rows) return row * width + column;

    const here = this.#cells[from];
    const distances = this.#cells.map(({ x, y }, index) => {
      const along = (x - here.x) * right + (y - here.y) * down;
      const across = Math.abs((x - here.x) * down + (y - here.y) * right);
      return along > 0.01 && !(isInGrid && index < width * rows) ? along + 3 * across : Infinity;
    });
    const least = Math.min(...distances);
    return least === Infinity ? from : distances.indexOf(least);
  }
}
