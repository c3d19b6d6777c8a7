/** @import { CellNote, Game, Prompt, Snapshot } from "./types.js" */
import { fill, set, svg } from "./dom.js";
import { contentOf, splitBoard } from "./line.js";
import { colours, drawPosition, fittingSize, writing } from "./pieces.js";
import { cellsPath, circlePath } from "./shapes.js";
import { targetOf, Targets } from "./targets.js";

/** @type {Prompt} */
const noPrompt = { picked: [], next: [], ends: [], notes: [] };

/** A board with coordinates. Given `onPick`, it is played by pointer or with the arrow keys. */
export class Board {
  #game;
  #drawing = svg("g", { "aria-hidden": "true" });
  #targets;

  /**
   * @param {Game} game
   * @param {(target: number, byKey: boolean) => void} [onPick] gets a cell or column, legal or not
   * @param {number} marginShare the room for coordinates, as a share of the board's size
   */
  constructor(game, onPick, marginShare = 0.05) {
    const { bounds, coordinates, layout } = game.look;
    const margin = Math.min(1.1, marginShare * Math.max(bounds.width, bounds.height));
    const [left, top, bottom] = [
      coordinates.some(({ right }) => right < 0),
      coordinates.some(({ down }) => down < 0),
      coordinates.some(({ down }) => down > 0),
    ].map((isUsed) => (isUsed ? margin : 0));
    const [width, height] = [bounds.width + left, bounds.height + top + bottom];
    this.#game = game;
    this.#targets = onPick && new Targets(game, onPick);
    this.aspect = width / height;
    this.element = svg(
      "svg",
      {
        class: `board layout-${layout}`,
        role: onPick ? "group" : "img",
        "aria-label": `${game.title} board`,
        viewBox: `${bounds.x - left} ${bounds.y - top} ${width} ${height}`,
        ...colours(game),
      },
      this.#drawCoordinates(margin),
      this.#drawing,
      this.#targets?.elements,
    );
  }

  focus() {
    this.#targets?.focus();
  }

  /**
   * @param {Snapshot} position
   * @param {Prompt} prompt
   */
  show({ board, last, winning = [] }, prompt = noPrompt) {
    const contents = splitBoard(board);
    fill(
      this.#drawing,
      drawPosition(this.#game, board, last, false),
      this.#drawCaptions(contents),
      this.#drawWinning(winning),
      this.#drawPrompt(contents, prompt),
      prompt.notes.map((note) => this.#drawNote(note, contents[note.cell] !== "-")),
    );
    this.element.dataset.board = board;
    this.#describeTargets(contents, prompt);
  }

  /**
   * @param {string[]} contents
   * @param {Prompt} prompt
   */
  #describeTargets(contents, { picked, next, ends, notes }) {
    const game = this.#game;
    const open = new Set([...picked.slice(-1), ...next, ...ends].map((cell) => targetOf(game, cell)));
    const noteOn = new Map(notes.map((note) => [targetOf(game, note.cell), note]));
    this.#targets?.elements.forEach((target, index) => {
      const { name } = target.dataset;
      const note = noteOn.get(index);
      const what = game.by_column ? [`column ${name}`] : [name || "unnamed cell", this.#contentText(contents[index])];
      set(target, {
        "aria-label": [...what, note?.text, note?.below].filter(Boolean).join(", "),
        "aria-disabled": String(!open.has(index)),
        "aria-pressed": picked.includes(index) && "true",
      });
    });
  }

  /** @param {string} text of one cell */
  #contentText(text) {
    const { piece, count } = contentOf(this.#game, text);
    if (!piece) return "";
    const words = [this.#game.sides[piece.side], piece.name || piece.label].filter(Boolean).join(" ") || "piece";
    return count > 1 ? `${words} × ${count}` : words;
  }

  /** @param {number[][]} chains */
  #drawWinning(chains) {
    if (!chains.length) return null;
    const { cells } = this.#game.look;
    const d = chains.map((chain) => `M${chain.map((cell) => `${cells[cell].x} ${cells[cell].y}`).join("L")}`).join("");
    const names = chains.map((chain) => chain.map((cell) => cells[cell].name).join(" ")).join(", ");
    const width = Math.min(0.16, this.#game.width / 45);
    return svg(
      "g",
      { class: "winning", "data-cells": names },
      svg("path", { class: "halo", d, "stroke-width": 1.5 * width }),
      svg("path", { d, "stroke-width": width }),
    );
  }

  /**
   * A dot on each empty cell that may be picked, and a frame around the others.
   * @param {string[]} contents
   * @param {Prompt} prompt
   */
  #drawPrompt(contents, { picked, next, ends, notes }) {
    const game = this.#game;
    const empty = next.filter((cell) => contents[cell] === "-");
    // On a large board where every empty cell will do, dots would only hide the position.
    const anyWillDo =
      !picked.length && contents.length > 16 && empty.length === contents.filter((text) => text === "-").length;
    const noted = new Set(notes.map(({ cell }) => cell));
    const radius = Math.min(0.14, Math.max(game.width / 70, picked.length ? 0.1 : 0));
    const dots = (anyWillDo ? [] : empty)
      .filter((cell) => !noted.has(cell))
      .map((cell) => circlePath(game.look.cells[cell].x, game.look.cells[cell].y, radius));
    const occupied = next.filter((cell) => contents[cell] !== "-");
    return [
      svg("path", { class: "legal", d: dots.join("") }),
      svg("path", { class: "pickable", d: cellsPath(game, occupied) }),
      svg("path", { class: "pickable far", d: cellsPath(game, ends) }),
      svg("path", { class: "picked", d: cellsPath(game, picked) }),
    ];
  }

  /**
   * @param {CellNote} note
   * @param {boolean} isOccupied the note then makes way for what the cell holds
   */
  #drawNote({ cell, text, below, best }, isOccupied) {
    const { x, y, size: room } = this.#game.look.cells[cell];
    const isNarrow = this.#game.width <= 3;
    const half = isNarrow || below ? 12 : 18;
    const size = Math.min(1.6 * half, (5.6 * half) / text.length);
    const scale = 0.01 * room * (below && !isNarrow ? 1.5 : 1) * (isOccupied ? 0.65 : 1);
    const rise = isOccupied ? room * (below ? 0.27 : 0.33) : 0;
    return svg(
      "g",
      { class: best ? "note best" : "note", transform: `translate(${x} ${y - rise}) scale(${scale})` },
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

  /**
   * A name above the middle of a cell would lie on a piece there, and is left out.
   * @param {string[]} contents
   */
  #drawCaptions(contents) {
    const { captions, cells } = this.#game.look;
    const visible = captions.filter(({ cell, x }) => contents[cell] === "-" || x !== cells[cell].x);
    return visible.map(({ cell, x, y, room }) => {
      const { name, tinted } = cells[cell];
      return writing(tinted ? "caption tinted" : "caption", { x, y, size: fittingSize(name, room, 0.19) }, name);
    });
  }

  /** @param {number} margin */
  #drawCoordinates(margin) {
    return svg(
      "g",
      { class: "coordinates", "aria-hidden": "true" },
      this.#game.look.coordinates.map(({ text, x, y, right, down }) => {
        const size = fittingSize(text, 0.95, 0.6 * margin);
        return writing("", { x: x + 0.55 * margin * right, y: y + 0.55 * margin * down, size }, text);
      }),
    );
  }
}
