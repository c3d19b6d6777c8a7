/** @import { CellNote, Game, LegalMove, Snapshot } from "./types.js" */
import { arrows } from "./arrows.js";
import { fill, set, svg } from "./dom.js";
import { colours, drawPosition } from "./pieces.js";
import { centre, circlePath } from "./shapes.js";

const letters = "abcdefghijklmnopqrstuvwxyz";

/** A board with coordinates. Given `onPick`, it is played by pointer or with the arrow keys. */
export class Board {
  #game;
  #drawing = svg("g", { "aria-hidden": "true" });
  /** @type {SVGRectElement[]} one for each cell, or for each column */
  #targets = [];

  /**
   * @param {Game} game
   * @param {(name: string) => void} [onPick] gets the name of a cell or column, legal or not
   * @param {number} marginShare the room for coordinates, as a share of the width
   */
  constructor(game, onPick, marginShare = 0.05) {
    this.#game = game;
    const margin = game.width * marginShare;
    const left = game.by_column ? 0 : margin;
    if (onPick) this.#targets = this.#makeTargets(onPick);
    this.element = svg(
      "svg",
      {
        class: `board layout-${game.look.layout}`,
        role: onPick ? "group" : "img",
        "aria-label": `${game.title} board`,
        viewBox: `${-left} ${-margin} ${game.width + left} ${game.height + margin}`,
        ...colours(game),
      },
      this.#coordinates(margin),
      this.#drawing,
      this.#targets,
    );
  }

  /**
   * @param {Snapshot} position
   * @param {LegalMove[]} legal
   * @param {CellNote[]} notes
   */
  show({ board, last }, legal = [], notes = []) {
    const game = this.#game;
    const dots = legal
      .filter(({ cell }) => cell >= 0 && !notes.some((note) => note.cell === cell))
      .map(({ cell }) => circlePath(...centre(game, cell), game.width / 70));
    fill(
      this.#drawing,
      drawPosition(game, board, last),
      svg("path", { class: "legal", d: dots.join("") }),
      notes.map((note) => this.#drawNote(note)),
    );
    this.element.dataset.board = board;

    const { sides, by_column: byColumn } = game;
    this.#targets.forEach((target, index) => {
      const move = legal.find(({ move }) => move === target.dataset.name);
      const note = notes.find(({ cell }) => cell === move?.cell);
      const owner = byColumn ? "" : sides[game.marks.indexOf(board[index])];
      const words = [(byColumn ? "column " : "") + target.dataset.name, owner, note?.text, note?.below];
      set(target, { "aria-label": words.filter(Boolean).join(", "), "aria-disabled": String(!move) });
    });
  }

  /** @param {CellNote} note */
  #drawNote({ cell, text, below, best }) {
    const [x, y] = centre(this.#game, cell);
    const half = this.#game.width > 3 ? 18 : 12;
    const size = Math.min(1.6 * half, (6.4 * half) / text.length);
    return svg(
      "g",
      { class: best ? "note best" : "note", transform: `translate(${x} ${y}) scale(.01)` },
      svg(
        "rect",
        below
          ? { x: -27, y: -22, width: 54, height: 44, rx: 7 }
          : { x: -2.3 * half, y: -1.3 * half, width: 4.6 * half, height: 2.6 * half, rx: half / 2 },
      ),
      svg("text", { y: below ? -8 : 0, "font-size": size }, text),
      below && svg("text", { y: 11, "font-size": 11 }, below),
    );
  }

  /** @param {number} margin */
  #coordinates(margin) {
    const { width, height, by_column: byColumn } = this.#game;
    // Browsers lay out text badly at a font size below one, so it is drawn large and scaled down.
    return svg(
      "g",
      { class: "coordinates", transform: "scale(.01)", "font-size": 60 * margin, "aria-hidden": "true" },
      Array.from({ length: width }, (_, x) =>
        svg("text", { x: 100 * x + 50, y: -55 * margin }, byColumn ? x + 1 : letters[x]),
      ),
      !byColumn && Array.from({ length: height }, (_, y) => svg("text", { x: -55 * margin, y: 100 * y + 50 }, y + 1)),
    );
  }

  /** @param {(name: string) => void} onPick */
  #makeTargets(onPick) {
    const { width, height } = this.#game;
    const rows = this.#game.by_column ? 1 : height;
    const inset = width / 200;
    return Array.from({ length: width * rows }, (_, index) => {
      const [x, y] = [index % width, Math.floor(index / width)];
      const name = rows === 1 ? String(x + 1) : letters[x] + (y + 1);
      const target = svg("rect", {
        class: "target",
        role: "button",
        "data-name": name,
        tabindex: index === 0 ? 0 : -1,
        x: x + inset,
        y: y + inset,
        width: 1 - 2 * inset,
        height: height / rows - 2 * inset,
      });
      target.addEventListener("click", () => onPick(name));
      target.addEventListener("keydown", (event) => {
        // The numeric keypad plays a board of three by three, whatever the state of Num Lock.
        if (/^Numpad\d/.test(event.code) && width === 3) return;
        if (event.key === "Enter" || event.key === " ") onPick(name);
        else if (event.key in arrows) this.#focus(x + arrows[event.key][0], y + arrows[event.key][1]);
        else return;
        event.preventDefault();
      });
      return target;
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #focus(x, y) {
    const next = x >= 0 && x < this.#game.width && this.#targets[y * this.#game.width + x];
    if (!next) return;
    for (const target of this.#targets) set(target, { tabindex: target === next ? 0 : -1 });
    next.focus();
  }
}
