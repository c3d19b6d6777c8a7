/** @import { Lab, LabGame, LabLine, Place, View } from "./types.js" */
import { Board } from "../common/board.js";
import { button, checkbox, enable, ErrorBox, hint, icon, legend, select } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { count } from "../common/format.js";
import { choicesBefore, snapshot, statusText } from "../common/line.js";
import { Transport } from "../common/transport.js";
import { defaultAi } from "./ai-picker.js";
import { getLine, Latest } from "./api.js";
import { MoveInput } from "./move-input.js";
import { goOrStart, start } from "./place.js";
import { Queue } from "./queue.js";
import { SearchPanel } from "./search-panel.js";
import { tonesClass } from "./tones.js";

const framesPerSecond = [1, 3, 10, 100, 1000, 10_000, 100_000];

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
  #at = 0;
  #playing = false;
  #clock = new Latest();
  #error = new ErrorBox();
  #queue = new Queue(this.#error);
  #status = hint();
  #back = button("Back", () => this.#goBack());
  #playButton = button("", () => this.#setPlaying(!this.#playing), { class: "primary play-button" });
  #speed = select(
    framesPerSecond.map((speed) => [String(speed), `${count(speed)} / s`]),
    () => {},
  );
  #transport = new Transport("frame", (frame) => this.#seek(frame));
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
      (picker) =>
        new SearchPanel(
          game,
          picker,
          () => this.#load(),
          (frame) => this.#seek(frame),
        ),
    );
    set(this.#speed, { "aria-label": "Speed in frames a second" }).value = "3";
    this.#panels[1].element.hidden = true;
    this.#setPlaying(false);

    const [first, second] = game.sides;
    const needsRoom = game.look.bounds.width > 9 || game.look.layout === "places";
    this.element = html(
      "div",
      { class: `with-sidebar ${needsRoom ? "wide" : ""} ${tonesClass(game)}` },
      html(
        "section",
        { class: "card", "aria-label": "Position" },
        html("h2", {}, "Position"),
        this.#board.element,
        this.#input.element,
        this.#status,
        this.#error.element,
        html(
          "div",
          { class: "row" },
          this.#back,
          button("Start", () => this.enter(start)),
        ),
        this.#second.element,
        legend([
          ["tone-first", `Good for ${first}`],
          ["tone-second", `Good for ${second}`],
          ["fill-grey", "Level"],
          ["fill-pruned", "Pruned"],
          ["table-hit", "Table hit"],
        ]),
        hint(`Values are from ${first}'s side. Total counts the nodes that plain minimax would have visited by now.`),
      ),
      html(
        "div",
        { class: "stack" },
        html("div", { class: "card playback" }, this.#playButton, this.#speed, this.#transport.element),
        html(
          "div",
          { class: "halves panels" },
          this.#panels.map((panel) => panel.element),
        ),
      ),
    );
  }

  /** @param {Place} place */
  enter(place) {
    this.#queue.add(() => goOrStart(place, (to) => this.#go(to), !this.#line));
  }

  leave() {
    this.#setPlaying(false);
  }

  /** @type {View["handleKey"]} */
  handleKey(event) {
    const action = {
      p: () => this.#setPlaying(!this.#playing),
      Escape: () => this.#cancel(),
      ",": () => this.#panels[0].stepInNode(-1),
      ".": () => this.#panels[0].stepInNode(1),
    }[event.key];
    action?.();
    return action !== undefined || this.#transport.handleKey(event);
  }

  /** @param {Place} place */
  async #go(place) {
    const line = await getLine(this.#game, place);
    if (!this.element.isConnected) return;
    this.#line = line;
    this.#place = { board: place.board, moves: line.moves };
    this.#lab.setPlace(this.#place);
    this.#error.clear();
    this.#input.offer(line.legal.at(-1) ?? []);
    this.#drawBoard();
    fill(this.#status, statusText(this.#game, line, line.moves.length));
    enable(this.#back, line.moves.length > line.passes.length);
    this.#load();
  }

  #drawBoard() {
    if (this.#line) this.#board.show(snapshot(this.#line, this.#line.moves.length), this.#input.prompt());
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

  get #last() {
    return Math.max(...this.#panels.map(({ trace }) => trace?.last ?? 0));
  }

  #load() {
    this.#panels[1].element.hidden = !this.#second.input.checked;
    for (const panel of this.#panels) {
      if (panel.element.hidden || this.#line?.result) panel.clear("The game is over, so there is nothing to search.");
      else panel.load(this.#place).then((isNew) => isNew && this.#seek(0));
    }
    this.#seek(Math.min(this.#at, this.#last));
  }

  /** @param {number} frame */
  #seek(frame) {
    this.#setPlaying(false);
    this.#show(frame);
  }

  /** @param {number} frame */
  #show(frame) {
    this.#at = frame;
    this.#transport.show(frame, this.#last);
    enable(this.#playButton, this.#last > 0);
    for (const panel of this.#panels) panel.show(frame);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    const running = this.#clock.begin();
    this.#playing = playing && this.#last > 0;
    fill(this.#playButton, icon(this.#playing ? "pause" : "play"), this.#playing ? "Pause" : "Play");
    if (!this.#playing) return;
    let position = this.#at === this.#last ? 0 : this.#at + 1;
    let before = performance.now();
    const tick = () => {
      if (!running()) return;
      const now = performance.now();
      position = Math.min(this.#last, position + (Number(this.#speed.value) * (now - before)) / 1000);
      before = now;
      if (Math.floor(position) !== this.#at) this.#show(Math.floor(position));
      if (position === this.#last) this.#setPlaying(false);
      else requestAnimationFrame(tick);
    };
    tick();
  }
}
