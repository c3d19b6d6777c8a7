/** @import { LegalMove } from "../common/types.js" */
/** @import { Fields, Lab, LabGame, LabLine, Place, View } from "./types.js" */
import { button, card, enable, ErrorBox, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { counted } from "../common/format.js";
import { choicesBefore, sideAt } from "../common/line.js";
import { Replay } from "../common/replay.js";
import { getLine, getMove, Latest } from "./api.js";
import { fileButtons } from "./file-buttons.js";
import { MoveInput } from "./move-input.js";
import { MoveKeys } from "./move-keys.js";
import { moveItems } from "./move-list.js";
import { Overlay } from "./overlay.js";
import { goOrStart, inView, start } from "./place.js";
import { answerText, passText } from "./play-text.js";
import { Prints } from "./prints.js";
import { Queue } from "./queue.js";
import { Seats } from "./seats.js";
import { SeedField } from "./seed-field.js";
import { WayBack } from "./way-back.js";

// An AI's move waits this long, so that the eye can follow.
const shortestMoveMs = 250;
/** @type {LegalMove[]} */
const noMoves = [];

/**
 * Why the AIs wait. Resume ends any pause. So does a person's move after a game was `restored`, and a change of
 * settings after an AI has `failed`.
 * @typedef {"asked" | "restored" | "failed" | null} Pause
 */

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
  /** @type {Pause} */
  #pause = null;
  #wayBack = new WayBack();
  #thinking = new Latest();

  #error = new ErrorBox();
  #queue = new Queue(this.#error);
  #lastAnswer = hint();
  #passNotice = html("p", { class: "notice info", "aria-live": "polite" });
  #prints = new Prints();
  #seed = new SeedField(() => this.#takeSettings());
  #backButton = button("Bring back", () => this.#bringBack());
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
    this.#overlay = new Overlay(game, this.#seed, () => this.#show());
    this.#seats = new Seats(game, () => this.#takeSettings());
    this.element = html(
      "div",
      { class: "play" },
      html("div", { class: "card" }, this.#replay.element, this.#passNotice, this.#error.element),
      html(
        "div",
        { class: "stack" },
        card(
          "Players",
          this.#seats.element,
          html("div", { class: "row fields" }, this.#seed.element, this.#pauseButton),
          this.#lastAnswer,
          this.#prints.element,
        ),
        card(
          "Game",
          html(
            "div",
            { class: "row" },
            this.#undoButton,
            button("Reset", () => this.#reset()),
            this.#backButton,
            fileButtons(lab, this.#error),
          ),
          this.#moveList,
        ),
        this.#overlay.element,
      ),
    );
  }

  /** @type {View["enter"]} */
  enter(place, chosen, fields) {
    if (!chosen && this.#line) return this.#update();
    const problem = fields && this.#restore(fields, place);
    this.#queue.add(async () => {
      try {
        await goOrStart(place, (to) => this.#setLine(to), !this.#line);
      } catch (error) {
        this.#update();
        throw error;
      }
      if (problem) this.#error.show(problem);
    });
  }

  leave() {
    this.#thinking.begin();
  }

  /** @type {View["handleKey"]} */
  handleKey(event) {
    const key = this.#keys.keyOf(event);
    const action = {
      u: () => this.#undo(),
      r: () => this.#reset(),
      y: () => this.#bringBack(),
      p: () => this.#togglePause(),
    }[key];
    const recent = this.#line?.legal.slice(Math.max(0, this.#ply - 1), this.#ply + 1).flat() ?? [];
    if (action && !this.#keys.typed && !this.#keys.begins(key, recent)) action();
    else if (key === "Escape") this.#take(() => this.#cancel());
    else if (this.#keys.takes(key)) this.#type(key);
    else return this.#replay.transport.handleKey(event);
    return true;
  }

  /**
   * @param {Fields} fields
   * @param {Place} place
   * @returns {string} what could not be restored
   */
  #restore(fields, place) {
    const problems = [this.#seats.restore(fields), this.#overlay.restore(fields)];
    this.#seed.restore(fields.seed);
    const isNewGame = !place.board && !place.moves.length && !this.#seats.pickers[0].choice;
    if (this.#pause !== "asked") this.#pause = isNewGame ? null : "restored";
    return problems.filter(Boolean).join("\n");
  }

  /** @returns {Place} with the moves that lie ahead */
  get #whole() {
    const moves = this.#line?.moves ?? [];
    return { board: this.#startBoard, moves, ply: this.#ply < moves.length ? this.#ply : undefined };
  }

  #place(ply = this.#ply) {
    return inView({ ...this.#whole, ply });
  }

  /** @param {number} ply */
  #seatAt(ply) {
    return this.#seats.pickers[this.#line ? sideAt(this.#line, ply) : 0];
  }

  /** @param {number} ply */
  #isHumanAt(ply) {
    return !this.#seatAt(ply).choice;
  }

  #isAiTurn() {
    const line = this.#line;
    return !!line && !line.result && this.#ply === line.moves.length && !this.#pause && !this.#isHumanAt(this.#ply);
  }

  /**
   * @param {Place} place
   * @param {number} shared how many of its first positions are those of the present line
   */
  async #setLine(place, shared = 0) {
    const isBroughtBack = place === this.#wayBack.latest;
    const known = this.#line?.legal.slice(0, shared) ?? [];
    const line = await getLine(this.#game, place, shared);
    this.#wayBack.noteChange(this.#whole, { board: place.board, moves: line.moves }, isBroughtBack);
    this.#line = { ...line, legal: [...known, ...line.legal] };
    this.#startBoard = place.board;
    this.#ply = Math.min(place.ply ?? Infinity, line.moves.length);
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
      if (move === null || !legal.some((each) => each.move === move)) return this.#draw();
      if (this.#pause === "restored" && this.#isHumanAt(this.#ply)) this.#pause = null;
      if (this.#whole.ply !== undefined) this.#lab.checkpoint();
      await this.#play(move);
    });
  }

  /** @param {string} key */
  #type(key) {
    this.#keys.waiting += 1;
    this.#queue.add(async () => void (this.#keys.waiting -= 1));
    this.#take((legal) => this.#keys.read(key, legal));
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
    this.#queue.add(() => {
      if (this.#line?.moves.length) this.#lab.checkpoint();
      return this.#setLine(start);
    });
  }

  #bringBack() {
    this.#queue.add(async () => {
      const { latest } = this.#wayBack;
      if (!latest) return;
      this.#pause ??= "restored";
      await this.#setLine(latest);
    });
  }

  /** Goes back to the last choice that a person made. Between AIs it goes back one move, and pauses them. */
  #undo() {
    this.#queue.add(async () => {
      const choices = this.#line ? choicesBefore(this.#line, this.#ply) : [];
      const human = choices.filter((ply) => this.#isHumanAt(ply));
      if (!choices.length) return;
      if (!human.length) this.#pause = "asked";
      if (this.#whole.ply !== undefined) this.#lab.checkpoint();
      const ply = human.at(-1) ?? choices[choices.length - 1];
      await this.#setLine(this.#place(ply), ply);
    });
  }

  #takeSettings() {
    if (this.#pause === "failed") this.#pause = null;
    this.#error.clear();
    this.#update();
    this.#queue.add(async () => void this.#seed.read());
  }

  #togglePause() {
    if (this.#pause) this.#error.clear();
    this.#pause = this.#pause ? null : "asked";
    this.#update();
  }

  #update() {
    const wanted = this.#thinking.begin();
    this.#show();
    if (this.element.isConnected && this.#isAiTurn()) this.#think(wanted);
  }

  /** On the page and in the address. */
  #show() {
    if (!this.element.isConnected || !this.#line) return;
    this.#lab.setPlace(this.#whole);
    this.#lab.keep({ ...this.#seats.fields, seed: this.#seed.text, ...this.#overlay.fields });
    this.#draw();
  }

  /** @param {() => boolean} wanted */
  async #think(wanted) {
    const { choice, text } = this.#seatAt(this.#ply);
    if (!choice) return;
    try {
      const reply = getMove(this.#game, this.#place(), choice, "move", this.#seed.read());
      const [answer] = await Promise.all([
        this.#prints.note(`${text}, move ${this.#ply + 1}`, reply),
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
    this.#pause = "failed";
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
    const waiting = this.#pause && !line.result && !this.#isHumanAt(ply) ? "paused" : "";
    this.#replay.show(line, ply, {
      names: this.#seats.names,
      prompt: this.#input.prompt(notes, legal),
      remark: this.#isAiTurn()
        ? "thinking…"
        : typed || (ply < line.moves.length ? "a move here starts a new line" : waiting),
    });
    const items = moveItems(this.#game, line, ply, (to) => this.#seek(to));
    fill(this.#moveList, items);
    fill(this.#pauseButton, this.#pause ? "Resume AIs" : "Pause AIs");
    enable(this.#undoButton, ply > 0);
    const { latest } = this.#wayBack;
    enable(this.#backButton, !!latest);
    this.#backButton.title = latest ? `The line of ${counted(latest.moves.length, "move")} that was here before` : "";
    const passed = passText(this.#game, line, ply, (at) => this.#isHumanAt(at));
    // A screen reader repeats the notice each time that it is replaced.
    if (this.#passNotice.textContent !== passed) fill(this.#passNotice, passed || null);
  }
}
