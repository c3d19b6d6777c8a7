/** @import { LegalMove } from "../common/types.js" */
/** @import { Answer, Lab, LabGame, LabLine, Place, View } from "./types.js" */
import { button, card, enable, ErrorBox, field, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { counted, duration, valueText } from "../common/format.js";
import { choicesBefore, sideAt } from "../common/line.js";
import { Replay } from "../common/replay.js";
import { AiPicker, defaultAi } from "./ai-picker.js";
import { getLine, getMove, Latest } from "./api.js";
import { readGame, saveGame } from "./game-file.js";
import { MoveInput } from "./move-input.js";
import { MoveKeys } from "./move-keys.js";
import { moveItems } from "./move-list.js";
import { Overlay } from "./overlay.js";
import { goOrStart, start } from "./place.js";
import { Queue } from "./queue.js";

// An AI's move waits this long, so that the eye can follow.
const shortestMoveMs = 250;
const noticeableStartSeconds = 1;
/** @type {LegalMove[]} */
const noMoves = [];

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
  #input;
  #keys;

  /**
   * @param {LabGame} game
   * @param {Lab} lab
   */
  constructor(game, lab) {
    this.#game = game;
    this.#lab = lab;
    this.#keys = new MoveKeys(game);
    this.#input = new MoveInput(game, (move) => {
      this.#replay.board.focus();
      this.#take(() => move);
    });
    this.#replay = new Replay(
      game,
      (ply) => this.#seek(ply),
      (target, byKey) =>
        this.#take((legal) => (byKey && this.#keys.typed ? this.#keys.read("Enter", legal) : this.#pick(target))),
      this.#input.element,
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
    const key = this.#keys.keyOf(event);
    const action = { u: () => this.#undo(), r: () => this.#reset(), p: () => this.#togglePause() }[key];
    const recent = this.#line?.legal.slice(Math.max(0, this.#ply - 1), this.#ply + 1).flat() ?? [];
    if (action && !this.#keys.typed && !this.#keys.begins(key, recent)) action();
    else if (key === "Escape") this.#take(() => this.#cancel());
    else if (this.#keys.takes(key)) this.#take((legal) => this.#keys.read(key, legal));
    else return this.#replay.transport.handleKey(event);
    return true;
  }

  /** @returns {Place} */
  #place(ply = this.#ply) {
    return { board: this.#startBoard, moves: this.#line?.moves.slice(0, ply) ?? [] };
  }

  /** @param {number} ply */
  #seatAt(ply) {
    return this.#seats[this.#line ? sideAt(this.#line, ply) : 0];
  }

  #isAiTurn() {
    const line = this.#line;
    return (
      !!line && !line.result && this.#ply === line.moves.length && !this.#paused && !!this.#seatAt(this.#ply).choice
    );
  }

  /**
   * @param {Place} place
   * @param {number} shared how many of its first positions are those of the present line
   */
  async #setLine(place, shared = 0) {
    const known = this.#line?.legal.slice(0, shared) ?? [];
    const line = await getLine(this.#game, place, shared);
    this.#line = { ...line, legal: [...known, ...line.legal] };
    this.#startBoard = place.board;
    this.#ply = this.#line.moves.length;
    this.#keys.clear();
    this.#error.clear();
    fill(this.#lastAnswer);
    this.#update();
  }

  /** The legal moves of the position on show. A forced pass is none of them: the server plays it. */
  #choices() {
    const line = this.#line;
    return !line || line.passes.includes(this.#ply) ? noMoves : line.legal[this.#ply];
  }

  /**
   * Takes a click or a key in its turn, and plays the move that it completes.
   * @param {(legal: LegalMove[]) => string | null} read
   */
  #take(read) {
    this.#queue.add(async () => {
      if (this.#isAiTurn()) return;
      const legal = this.#choices();
      const move = read(legal);
      if (move !== null && legal.some((each) => each.move === move)) await this.#play(move);
      else this.#draw();
    });
  }

  /** @param {number} target */
  #pick(target) {
    this.#keys.clear();
    return this.#input.pick(target);
  }

  #cancel() {
    if (this.#input.element.contains(document.activeElement)) this.#replay.board.focus();
    this.#keys.clear();
    this.#input.cancel();
    return null;
  }

  /** @param {string} move */
  #play(move) {
    return this.#setLine({ board: this.#startBoard, moves: [...this.#place().moves, move] }, this.#ply + 1);
  }

  /** @param {number} ply */
  #seek(ply) {
    this.#ply = ply;
    this.#keys.clear();
    this.#update();
  }

  #reset() {
    this.#queue.add(() => this.#setLine(start));
  }

  /** Goes back to the last choice that a person made. Between AIs it goes back one move, and pauses them. */
  #undo() {
    this.#queue.add(async () => {
      const choices = this.#line ? choicesBefore(this.#line, this.#ply) : [];
      const human = choices.filter((ply) => !this.#seatAt(ply).choice);
      if (!choices.length) return;
      if (!human.length) this.#paused = true;
      const ply = human.at(-1) ?? choices[choices.length - 1];
      await this.#setLine(this.#place(ply), ply);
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
    const legal = this.#choices();
    this.#input.offer(this.#isAiTurn() ? noMoves : legal);
    const notes = this.#overlay.notes(this.#place(), legal, sideAt(line, ply));
    const typed = this.#keys.typed && `typed: ${this.#keys.typed}…`;
    const waiting = this.#paused && !line.result && this.#seatAt(ply).choice ? "paused" : "";
    this.#replay.show(line, ply, {
      names: this.#seats.map((seat) => seat.text || "Human"),
      prompt: this.#input.prompt(notes, legal),
      remark: this.#isAiTurn()
        ? "thinking…"
        : typed || (ply < line.moves.length ? "a move here starts a new line" : waiting),
    });
    const items = moveItems(this.#game, line, ply, (to) => this.#seek(to));
    fill(this.#moveList, items);
    fill(this.#pauseButton, this.#paused ? "Resume AIs" : "Pause AIs");
    enable(this.#undoButton, ply > 0);
  }
}
