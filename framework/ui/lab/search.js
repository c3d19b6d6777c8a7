/** @import { Fields, Lab, LabGame, LabLine, Place, Scene, View } from "./types.js" */
import { Board } from "../common/board.js";
import { button, checkbox, enable, ErrorBox, hint, legend } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { choicesBefore, snapshot, statusText } from "../common/line.js";
import { defaultAi } from "./ai-picker.js";
import { getLine } from "./api.js";
import { fileButtons } from "./file-buttons.js";
import { MoveInput } from "./move-input.js";
import { goOrStart, isSamePlace, start } from "./place.js";
import { Queue } from "./queue.js";
import { SearchClock } from "./search-clock.js";
import { SearchPanel } from "./search-panel.js";
import { tonesClass } from "./tones.js";

/**
 * @param {LabGame} game
 * @param {Scene[]} scenes two of one kind are explained once
 */
function searchLegend({ sides: [first, second] }, scenes) {
  const own = new Map(scenes.map((scene) => [scene.legend.text, scene.legend.swatches]));
  return [
    legend([
      ["tone-first", `Good for ${first}`],
      ["tone-second", `Good for ${second}`],
      ["fill-grey", "Level"],
      ...[...own.values()].flat(),
    ]),
    ...[...own.keys()].map((text) => hint(text)),
  ];
}

/**
 * The animation of one search, or of two side by side. They share one clock, so the cheaper one ends first.
 * @implements {View}
 */
export class SearchView {
  #game;
  #lab;
  #place = start;
  /** @type {LabLine | null} */
  #line = null;
  #clock = new SearchClock(() => this.#showFrame());
  /** What the board was last drawn with, since most frames leave it as it is. */
  #drawnNotes = "";
  #error = new ErrorBox();
  #queue = new Queue(this.#error);
  #status = hint();
  #legend = html("section", { class: "card search-legend", "aria-label": "Legend" });
  #back = button("Back", () => this.#goBack());
  #second = checkbox("Side by side", () => this.#load());
  #board;
  #input;
  #panels;

  /**
   * @param {LabGame} game
   * @param {Lab} lab
   */
  constructor(game, lab) {
    this.#game = game;
    this.#lab = lab;
    this.#board = new Board(game, (target) => this.#take(() => this.#input.pick(target)), 0.1);
    this.#input = new MoveInput(game, (move) => {
      this.#board.focus();
      this.#take(() => move);
    });
    const searches = game.ais.filter((ai) => ai.kind === "search");
    const others = searches.filter((ai) => !ai.yours);
    this.#panels = [
      { label: "Algorithm", initial: defaultAi(searches) },
      { label: "Second algorithm", initial: defaultAi(others, "unpruned") },
    ].map(
      (picker) => new SearchPanel(game, picker, { pick: () => this.#load(), seek: (find) => this.#seekWhenIn(find) }),
    );
    this.#panels[1].element.hidden = true;

    const needsRoom = game.look.bounds.width > 9 || game.look.layout === "places";
    this.element = html(
      "div",
      { class: `with-sidebar search-view ${needsRoom ? "wide" : ""} ${tonesClass(game)}` },
      html(
        "section",
        { class: "card search-position", "aria-label": "Position" },
        html("h2", {}, "Position"),
        this.#board.element,
        this.#input.element,
        this.#status,
        this.#error.element,
        html(
          "div",
          { class: "row" },
          this.#back,
          button("Start", () => this.enter(start, true)),
        ),
        fileButtons(lab, this.#error),
        this.#second.element,
      ),
      html(
        "div",
        { class: "stack search-main" },
        this.#clock.element,
        html(
          "div",
          { class: "halves panels" },
          this.#panels.map((panel) => panel.element),
        ),
      ),
      this.#legend,
    );
  }

  /** @type {View["enter"]} */
  enter(place, _chosen, fields) {
    this.#queue.add(async () => {
      const faults = fields ? this.#restore(fields) : [];
      const frame = fields && (Number(/^\d+$/.exec(fields.frame ?? "")) || 0);
      await goOrStart(place, (to) => this.#go(to, frame), !this.#line);
      if (faults.length) throw new Error(faults.join("\n"));
    });
  }

  leave() {
    this.#clock.pause();
  }

  /** @type {View["handleKey"]} */
  handleKey(event) {
    const action = {
      Escape: () => this.#cancel(),
      ",": () => this.#seekWhenIn(() => this.#panels[0].neighbour(-1)),
      ".": () => this.#seekWhenIn(() => this.#panels[0].neighbour(1)),
    }[event.key];
    action?.();
    return action !== undefined || this.#clock.handleKey(event) || this.#jumpByKey(event.key);
  }

  /**
   * To the next landmark of either search, or for a capital letter to the one before.
   * @param {string} typed
   */
  #jumpByKey(typed) {
    const key = typed.toLowerCase();
    if (!this.#panels.some(({ scene }) => scene?.landmarks.some((landmark) => landmark.key === key))) return false;
    const direction = typed === key ? 1 : -1;
    const frames = this.#panels.flatMap((panel) => panel.landmark(key, direction) ?? []);
    if (frames.length) this.#clock.seek(direction > 0 ? Math.min(...frames) : Math.max(...frames));
    return true;
  }

  /**
   * Sets the searches from an address or a file.
   * @param {Fields} fields
   * @returns {string[]} what is wrong with them
   */
  #restore({ ai, ai2, frame = "0" }) {
    const faults = /^\d+$/.test(frame) ? [] : [`“${frame}” is not a frame's number, so the search is at its start.`];
    this.#second.input.checked = ai2 !== undefined;
    [ai, ai2].forEach((setting, index) => {
      const { picker, initial } = this.#panels[index];
      try {
        if (setting || initial) picker.restore(setting || initial);
      } catch (error) {
        faults.push(error instanceof Error ? error.message : String(error));
      }
    });
    return faults;
  }

  #keep() {
    const [first, second] = this.#panels;
    const { frame } = this.#clock;
    this.#lab.keep({
      ai: first.picker.setting === first.initial ? undefined : first.picker.setting,
      ai2: second.element.hidden ? undefined : second.picker.setting,
      frame: frame > 0 && Number.isFinite(frame) ? String(frame) : undefined,
    });
  }

  /**
   * @param {Place} place
   * @param {number} [frame] without it, only another position starts at the first frame
   */
  async #go(place, frame) {
    const line = await getLine(this.#game, place);
    if (!this.element.isConnected) return;
    const before = this.#place;
    this.#line = line;
    this.#place = { board: place.board, moves: line.moves };
    this.#lab.setPlace(this.#place);
    this.#error.clear();
    this.#input.offer(line.legal.at(-1) ?? []);
    fill(this.#status, statusText(this.#game, line, line.moves.length));
    enable(this.#back, line.moves.length > line.passes.length);
    this.#load();
    if (frame !== undefined || !isSamePlace(before, this.#place)) this.#clock.seek(frame ?? 0);
    this.#drawBoard();
  }

  /** A cell that several moves begin at could show only one's value, which would pass for that of all. */
  get #notes() {
    const legal = this.#line?.legal.at(-1) ?? [];
    const cellOf = new Map(legal.map(({ move, path }) => [move, path[0]]));
    const cells = [...cellOf.values()];
    const isAlone = (/** @type {number} */ cell) => cells.indexOf(cell) === cells.lastIndexOf(cell);
    return this.#panels[0].notes.filter(({ move }) => isAlone(cellOf.get(move) ?? -1));
  }

  #drawBoard(notes = this.#notes) {
    this.#drawnNotes = JSON.stringify(notes);
    if (this.#line) this.#board.show(snapshot(this.#line, this.#line.moves.length), this.#input.prompt(notes));
  }

  /** @param {() => string | null} read gives the move that a click or a key completes */
  #take(read) {
    this.#queue.add(async () => {
      const move = read();
      if (move !== null && this.#line?.legal.at(-1)?.some((legal) => legal.move === move))
        await this.#go({ board: this.#place.board, moves: [...this.#place.moves, move] });
      else this.#drawBoard();
    });
  }

  #cancel() {
    if (this.#input.element.contains(document.activeElement)) this.#board.focus();
    this.#input.cancel();
    this.#drawBoard();
  }

  #goBack() {
    this.#queue.add(() => {
      const { board, moves } = this.#place;
      const ply = this.#line ? choicesBefore(this.#line, moves.length).at(-1) : 0;
      return this.#go({ board, moves: moves.slice(0, ply) });
    });
  }

  #load() {
    this.#panels[1].element.hidden = !this.#second.input.checked;
    for (const panel of this.#panels) {
      if (panel.element.hidden || this.#line?.result) panel.clear("The game is over, so there is nothing to search.");
      else panel.load(this.#place);
      panel.loading?.then(() => this.#setRange());
    }
    this.#setRange();
  }

  #setRange() {
    const last = Math.max(...this.#panels.map(({ scene }) => scene?.last ?? 0));
    const isWaiting = this.#panels.some(({ loading }) => loading);
    this.#clock.setRange(last, isWaiting);
    const scenes = this.#panels.flatMap(({ scene }) => scene ?? []);
    if (!isWaiting) fill(this.#legend, searchLegend(this.#game, scenes));
  }

  /** @param {() => number | undefined} find */
  async #seekWhenIn(find) {
    for (const panel of this.#panels) while (panel.loading) await panel.loading;
    const frame = find();
    if (frame !== undefined) this.#clock.seek(frame);
  }

  #showFrame() {
    for (const panel of this.#panels) panel.show(this.#clock.frame);
    const notes = this.#notes;
    if (JSON.stringify(notes) !== this.#drawnNotes) this.#drawBoard(notes);
    // A search may arrive after another view has taken over the address.
    if (this.element.isConnected) this.#keep();
  }
}
