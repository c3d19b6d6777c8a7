/** @import { Answer, Lab, LabGame, LabLine, Place, View } from "./types.js" */
import { button, card, enable, ErrorBox, field, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { counted, duration, valueText } from "../common/format.js";
import { Replay } from "../common/replay.js";
import { AiPicker, defaultAi } from "./ai-picker.js";
import { getLine, getMove, Latest } from "./api.js";
import { readGame, saveGame } from "./game-file.js";
import { MoveKeys } from "./move-keys.js";
import { moveItems } from "./move-list.js";
import { Overlay } from "./overlay.js";
import { goOrStart, start } from "./place.js";
import { Queue } from "./queue.js";

// An AI's move waits this long, so that the eye can follow.
const shortestMoveMs = 250;
const noticeableStartSeconds = 1;

/**
 * @param {string} name
 * @param {Answer} answer
 */
function answerText(name, { move, value, nodes, playouts, depth, seconds, start_seconds: starting }) {
  const work = [
    value !== null && `value ${valueText(value)}`,
    depth && `depth ${depth}`,
    nodes && counted(nodes, "node"),
    playouts && counted(playouts, "playout"),
    duration(seconds),
  ];
  const played = `${name} played ${move} (${work.filter(Boolean).join(", ")})`;
  if (starting < noticeableStartSeconds) return played;
  return `${played}. It took ${duration(starting)} to start, and the lab starts it again for each move.`;
}

/**
 * A game between people and AIs. AIs move only at the end of the line; a move made before it starts a new one.
 * @implements {View}
 */
export class PlayView {
  #game;
  #lab;
  #startBoard = "";
  /** @type {LabLine | null} */
  #line = null;
  #ply = 0;
  #paused = false;
  #thinking = new Latest();

  #error = new ErrorBox();
  #queue = new Queue(this.#error);
  #lastAnswer = hint();
  #seed = html("input", { type: "text", inputmode: "numeric", value: 1, size: 8 });
  #file = html("input", { type: "file", hidden: true, "aria-label": "Game file" });
  #undoButton = button("Undo", () => this.#undo());
  #pauseButton = button("", () => this.#togglePause());
  #moveList = html("ol", { class: "row move-list", "aria-label": "Moves" });
  #seats;
  #replay;
  #overlay;
  #keys;

  /**
   * @param {LabGame} game
   * @param {Lab} lab
   */
  constructor(game, lab) {
    this.#game = game;
    this.#lab = lab;
    this.#keys = new MoveKeys(game);
    this.#replay = new Replay(
      game,
      (ply) => this.#seek(ply),
      (move) => this.#pick(move),
    );
    this.#overlay = new Overlay(game, () => this.#draw());
    this.#seats = game.sides.map(
      (side, seat) =>
        new AiPicker(
          {
            label: `${side} (${seat ? "second" : "first"})`,
            ais: game.ais,
            initial: seat ? defaultAi(game.ais) : "",
            nobody: "Human",
          },
          () => this.#resume(),
        ),
    );
    this.#seed.addEventListener("change", () => this.#resume());
    this.#file.addEventListener("change", () => this.#load());
    this.element = html(
      "div",
      { class: "play" },
      html("div", { class: "card" }, this.#replay.element, this.#error.element),
      html(
        "div",
        { class: "stack" },
        card(
          "Players",
          html(
            "div",
            { class: "seats" },
            this.#seats.map((seat) => seat.element),
          ),
          html("div", { class: "row fields" }, field("Seed", this.#seed), this.#pauseButton),
          this.#lastAnswer,
        ),
        card(
          "Game",
          html(
            "div",
            { class: "row" },
            this.#undoButton,
            button("Reset", () => this.#reset()),
            button("Save", () => saveGame(game, this.#place(Infinity))),
            button("Load", () => this.#file.click()),
          ),
          this.#file,
          this.#moveList,
        ),
        this.#overlay.element,
      ),
    );
  }

  /** @type {View["enter"]} */
  enter(place, chosen) {
    if (chosen || !this.#line) this.#queue.add(() => goOrStart(place, (to) => this.#setLine(to), !this.#line));
    else this.#update();
  }

  leave() {
    this.#thinking.begin();
  }

  /** @type {View["handleKey"]} */
  handleKey(event) {
    const move = this.#keys.read(event);
    if (move) this.#pick(move);
    if (move !== null) return true;
    const action = { u: () => this.#undo(), r: () => this.#reset(), p: () => this.#togglePause() }[event.key];
    action?.();
    return action !== undefined || this.#replay.transport.handleKey(event);
  }

  /** @returns {Place} */
  #place(ply = this.#ply) {
    return { board: this.#startBoard, moves: this.#line?.moves.slice(0, ply) ?? [] };
  }

  /** @param {number} ply */
  #seatAt(ply) {
    return this.#seats[((this.#line?.side ?? 0) + ply) % 2];
  }

  #isAiTurn() {
    const line = this.#line;
    return (
      !!line && !line.result && this.#ply === line.moves.length && !this.#paused && !!this.#seatAt(this.#ply).choice
    );
  }

  /** @param {Place} place */
  async #setLine(place) {
    this.#line = await getLine(this.#game, place);
    this.#startBoard = place.board;
    this.#ply = this.#line.moves.length;
    this.#error.clear();
    fill(this.#lastAnswer);
    this.#update();
  }

  /** @param {string} move */
  #pick(move) {
    this.#queue.add(async () => {
      if (this.#isAiTurn() || !this.#line?.legal[this.#ply].some((legal) => legal.move === move)) return;
      await this.#play(move);
    });
  }

  /** @param {string} move */
  #play(move) {
    return this.#setLine({ board: this.#startBoard, moves: [...this.#place().moves, move] });
  }

  /** @param {number} ply */
  #seek(ply) {
    this.#ply = ply;
    this.#update();
  }

  #reset() {
    this.#queue.add(() => this.#setLine(start));
  }

  /** Goes back to the last choice that a person made. Between AIs it goes back one move, and pauses them. */
  #undo() {
    this.#queue.add(async () => {
      const choices = this.#place()
        .moves.map((_, ply) => ply)
        .filter((ply) => this.#line?.changes[ply].length);
      const human = choices.filter((ply) => !this.#seatAt(ply).choice);
      if (!choices.length) return;
      if (!human.length) this.#paused = true;
      await this.#setLine(this.#place(human.at(-1) ?? choices.at(-1)));
    });
  }

  #resume() {
    this.#paused = false;
    this.#error.clear();
    this.#update();
  }

  #togglePause() {
    if (this.#paused) return this.#resume();
    this.#paused = true;
    this.#update();
  }

  #load() {
    const file = this.#file.files?.[0];
    this.#file.value = "";
    if (!file) return;
    this.#queue.add(async () => {
      try {
        const { game = this.#game.name, ...place } = await readGame(file);
        if (game === this.#game.name) return await this.#setLine(place);
        await getLine({ ...this.#game, name: game }, place);
        this.#lab.open("play", place, game);
      } catch (error) {
        throw new Error(`Cannot load ${file.name}: ${/** @type {Error} */ (error).message}`);
      }
    });
  }

  #update() {
    const wanted = this.#thinking.begin();
    if (!this.element.isConnected) return;
    this.#lab.setPlace(this.#place());
    this.#draw();
    if (this.#isAiTurn()) this.#think(wanted);
  }

  /** @param {() => boolean} wanted */
  async #think(wanted) {
    const { choice, text } = this.#seatAt(this.#ply);
    if (!choice) return;
    try {
      if (!/^\s*\d{1,15}\s*$/.test(this.#seed.value))
        throw new Error("The seed must be a whole number of up to 15 digits.");
      const [answer] = await Promise.all([
        getMove(this.#game, this.#place(), choice, "move", Number(this.#seed.value)),
        new Promise((done) => setTimeout(done, shortestMoveMs)),
      ]);
      this.#queue.add(async () => {
        if (!wanted()) return;
        await this.#play(answer.move).then(
          () => fill(this.#lastAnswer, answerText(text, answer)),
          (error) => this.#pauseFor(error),
        );
      });
    } catch (error) {
      if (wanted()) this.#pauseFor(error);
    }
  }

  /** @param {unknown} error */
  #pauseFor(error) {
    this.#paused = true;
    this.#error.show(error);
    this.#draw();
  }

  #draw() {
    const line = this.#line;
    if (!line) return;
    const ply = this.#ply;
    const legal = this.#isAiTurn() ? [] : line.legal[ply];
    const waiting = this.#paused && !line.result && this.#seatAt(ply).choice ? "paused" : "";
    this.#replay.show(line, ply, {
      names: this.#seats.map((seat) => seat.text || "Human"),
      legal,
      notes: this.#overlay.notes(this.#place(), line.legal[ply], (line.side + ply) % 2),
      remark: this.#isAiTurn() ? "thinking…" : ply < line.moves.length ? "a move here starts a new line" : waiting,
    });
    const items = moveItems(this.#game, line, ply, (to) => this.#seek(to));
    fill(this.#moveList, items);
    fill(this.#pauseButton, this.#paused ? "Resume AIs" : "Pause AIs");
    enable(this.#undoButton, ply > 0);
  }
}
