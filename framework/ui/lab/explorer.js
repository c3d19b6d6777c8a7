/** @import { Branching, Lab, LabGame, LabLine, Place, TreeNode, View } from "./types.js" */
import { button, enable, ErrorBox, hint, legend } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { valueText } from "../common/format.js";
import { choicesBefore, resultText } from "../common/line.js";
import { thumbnailSize } from "../common/shapes.js";
import { defaultAi, restorePickers } from "./ai-picker.js";
import { getLine, getNode, Latest } from "./api.js";
import { fileButtons } from "./file-buttons.js";
import { LazyBoards } from "./lazy-boards.js";
import { goOrStart, start } from "./place.js";
import { Queue } from "./queue.js";
import { Scorer } from "./scorer.js";
import { SeedField } from "./seed-field.js";
import { tonesClass } from "./tones.js";

/**
 * The children of one position.
 * @typedef {object} Column
 * @property {string} key the position and the AI, so that a step keeps the columns that it can
 * @property {Place} place
 * @property {Branching} node
 * @property {string} [taken] the move that the path follows
 * @property {Map<string, number | null>} [scores]
 */

/**
 * Forced passes are plies here. An address may leave them out, but those at its end count only if they are written.
 * @param {LabLine} line
 * @param {Place} place
 */
function pliesOf(line, place) {
  let end = (choicesBefore(line, line.moves.length).at(-1) ?? -1) + 1;
  const written = [...place.moves];
  while (end < line.moves.length && written.pop() === line.moves[end]) ++end;
  return line.moves.slice(0, end);
}

/**
 * The game tree around a position: where it came from, its siblings and its children.
 * @implements {View}
 */
export class ExplorerView {
  #game;
  #lab;
  #place = start;
  /** @type {Column[]} */
  #columns = [];
  #scoring = new Latest();
  #boards;
  #usualAi;
  #scorer;
  #seed = new SeedField(() => this.#rescore());
  #error = new ErrorBox();
  #queue = new Queue(this.#error);
  #meaning = hint();
  #path = html("nav", { class: "row path", "aria-label": "Path" });
  #tree = html("div", { class: "explorer", role: "group", "aria-label": "Game tree" });
  #watch = button("Search from here", () => this.#lab.open("search", this.#place));

  /**
   * @param {LabGame} game
   * @param {Lab} lab
   */
  constructor(game, lab) {
    this.#game = game;
    this.#lab = lab;
    this.#boards = new LazyBoards(game);
    const searches = game.ais.filter(({ kind }) => kind === "search");
    const [first, second] = game.sides;
    const { width, height } = thumbnailSize(game, 50);
    set(this.#tree, { "--board-width": `${width}px`, "--board-height": `${height}px` });
    this.#usualAi = game.small ? "" : defaultAi(searches);
    const picker = { label: "Values from", initial: this.#usualAi, nobody: game.small ? "Perfect play" : "Nobody" };
    this.#scorer = new Scorer(game, picker, this.#seed, () => this.#rescore());
    this.element = html(
      "div",
      { class: `with-sidebar ${tonesClass(game)}` },
      html(
        "div",
        { class: "card" },
        this.#scorer.picker.element,
        this.#seed.element,
        this.#meaning,
        this.#scorer.again,
        legend([
          ["tone-first", `Good for ${first}`],
          ["fill-grey", "Level"],
          ["tone-second", `Good for ${second}`],
        ]),
        button("Play from here", () => lab.open("play", this.#place)),
        this.#watch,
        fileButtons(lab, this.#error),
        hint("Click a board, or walk with the arrow keys."),
      ),
      html("div", { class: "card" }, this.#path, this.#error.element, this.#scorer.prints.element, this.#tree),
    );
    this.#followWidth();
  }

  /** Turning a phone would otherwise leave the position beyond the edge. */
  #followWidth() {
    let width = 0;
    new ResizeObserver(() => {
      if (this.#tree.clientWidth === width) return;
      width = this.#tree.clientWidth;
      this.#tree.scrollLeft = this.#tree.scrollWidth;
    }).observe(this.#tree);
  }

  /** @type {View["enter"]} */
  enter(place, _chosen, fields) {
    const problem = fields && restorePickers([[this.#scorer.picker, fields.values ?? this.#usualAi]]);
    if (fields) this.#seed.restore(fields.seed);
    this.#queue.add(async () => {
      await goOrStart(place, (to) => this.#walk(to), !this.#columns.length);
      // Among hundreds of siblings it may stand far down the page.
      const current = this.#tree.querySelector("[aria-current]");
      if (current && current.getBoundingClientRect().bottom > innerHeight) current.scrollIntoView({ block: "center" });
      if (problem) this.#error.show(problem);
    });
  }

  leave() {
    this.#scoring.begin();
  }

  /** @type {View["handleKey"]} */
  handleKey({ key }) {
    if (!(key in this.#neighbours())) return false;
    this.#queue.add(async () => {
      const moves = this.#neighbours()[key];
      if (moves.every((move) => move !== undefined)) await this.#walk({ board: this.#place.board, moves }, true);
    });
    return true;
  }

  /** @returns {Record<string, (string | undefined)[]>} where each key leads; a move is missing at the tree's edge */
  #neighbours() {
    const { moves } = this.#place;
    const before = moves.slice(0, -1);
    /** @type {(length: number) => string[]} */
    const movesAt = (length) => this.#columnAt(length)?.node.children.map(({ move }) => move) ?? [];
    const siblings = movesAt(moves.length - 1);
    /** @type {(step: number) => string | undefined} */
    const sibling = (step) => siblings[siblings.indexOf(moves[moves.length - 1]) + step];
    return {
      Home: [],
      ArrowLeft: before,
      ArrowRight: [...moves, movesAt(moves.length)[0]],
      ArrowUp: [...before, sibling(-1)],
      ArrowDown: [...before, sibling(1)],
    };
  }

  /** @param {number} ply of the position whose children it lists */
  #columnAt(ply) {
    return this.#columns.find(({ place }) => place.moves.length === ply);
  }

  #rescore() {
    this.#queue.add(() => this.#walk(this.#place));
  }

  #keep() {
    const { setting } = this.#scorer.picker;
    this.#lab.setPlace(this.#place);
    this.#lab.keep({
      values: setting === this.#usualAi ? undefined : setting,
      seed: this.#seed.isUsual ? undefined : this.#seed.text,
    });
  }

  /** @param {string[]} moves */
  #jump(moves) {
    this.#queue.add(() => this.#walk({ board: this.#place.board, moves }, true));
  }

  /**
   * @param {Place} place
   * @param {boolean} takeFocus
   */
  async #walk(place, takeFocus = false) {
    const moves = pliesOf(await getLine(this.#game, place), place);
    const lengths = [moves.length - 2, moves.length - 1, moves.length].filter((length) => length >= 0);
    const columns = await Promise.all(
      lengths.map(async (length) => {
        const above = { board: place.board, moves: moves.slice(0, length) };
        const key = JSON.stringify([above, this.#scorer.key]);
        const known = this.#columns.find((column) => column.key === key);
        const node = known?.node ?? (await getNode(this.#game, above));
        return { key, place: above, node, scores: known?.scores, taken: moves[length] };
      }),
    );
    if (!this.element.isConnected) return;
    this.#place = { board: place.board, moves };
    this.#columns = columns;
    this.#error.clear();
    this.#keep();
    this.#draw(takeFocus);
    const wanted = this.#scoring.begin();
    // The next step must not wait for a slow AI.
    this.#score(wanted).catch((error) => wanted() && this.#error.show(error));
  }

  /** @param {() => boolean} wanted */
  async #score(wanted) {
    const { choice } = this.#scorer.picker;
    this.#seed.element.hidden = !choice;
    this.#scorer.again.hidden = !choice;
    fill(
      this.#meaning,
      choice &&
        `Values are from ${this.#game.sides[0]}'s side. ` +
          "Each column comes from a search of the position on its left.",
    );
    for (const column of [...this.#columns].reverse()) {
      if (!choice || column.scores || column.node.result || column.node.must_pass) continue;
      const { kind, numbers } = await this.#scorer.score(column.place);
      if (!wanted()) return;
      if (kind !== "scores") return fill(this.#meaning, "This AI gives no scores for its moves here.");
      column.scores = new Map(Object.entries(numbers));
      this.#draw(false);
    }
  }

  /**
   * @param {TreeNode & { move?: string, path?: number[] }} node
   * @param {string[]} moves the way to it
   * @param {number | null | undefined} value from the first player's side
   */
  #drawNode(node, moves, value) {
    const known = node.result ?? (this.#scorer.picker.choice ? null : node.truth);
    const verdict = known ?? (value == null ? null : value > 0 ? "first" : value < 0 ? "second" : "draw");
    const current = moves.join() === this.#place.moves.join();
    const label = known ? resultText(this.#game, known) : value == null ? "" : valueText(value);
    return button(
      [
        this.#boards.make(node.board, node.path ?? []),
        html("span", {}, html("b", { title: moves.at(-1) }, moves.at(-1) ?? "start"), " ", html("span", {}, label)),
      ],
      () => this.#jump(moves),
      {
        class: `node ${verdict ? `tone-${verdict}` : ""}`,
        "aria-current": current && "true",
        tabindex: current ? 0 : -1,
      },
    );
  }

  /** @param {Column} column */
  #drawColumn({ place, node, taken, scores }) {
    const title = node.result ? "Game over" : `${this.#game.sides[node.side]}'s moves`;
    return html(
      "div",
      { class: "column" },
      html("h3", {}, title),
      html(
        "ul",
        { "--from": this.#rowOf(place) },
        node.children.map((child) => {
          const score = scores?.get(child.move);
          return html(
            "li",
            { class: child.move === taken && "taken" },
            this.#drawNode(child, [...place.moves, child.move], score && (node.side === 0 ? score : -score)),
          );
        }),
      ),
    );
  }

  /**
   * The row in which a position stands in the column to the left of its children.
   * @param {Place} place
   */
  #rowOf({ moves }) {
    const above = this.#columnAt(moves.length - 1);
    return above?.node.children.findIndex(({ move }) => move === above.taken) ?? 0;
  }

  /** @param {boolean} takeFocus */
  #draw(takeFocus) {
    const { moves } = this.#place;
    const hadFocus = this.#tree.contains(document.activeElement);
    const [top] = this.#columns;
    this.#boards.clear();
    fill(
      this.#path,
      ["start", ...moves].map((name, length) =>
        button(name, () => this.#jump(moves.slice(0, length)), { tabindex: length && -1 }),
      ),
    );
    fill(
      this.#tree,
      html(
        "div",
        { class: "column root" },
        html("h3", {}, `Ply ${top.place.moves.length}`),
        html("ul", {}, html("li", { class: "taken" }, this.#drawNode(top.node, top.place.moves, null))),
      ),
      this.#columns.map((column) => this.#drawColumn(column)),
    );
    enable(this.#watch, !this.#columns[this.#columns.length - 1].node.result);
    this.#tree.scrollLeft = this.#tree.scrollWidth;
    const current = this.#tree.querySelector("[aria-current]");
    if ((takeFocus || hadFocus) && current instanceof HTMLElement) current.focus();
  }
}
