/** @import { CellNote, LegalMove } from "../common/types.js" */
/** @import { LabGame, Place, Scores } from "./types.js" */
import { card, checkbox, ErrorBox, hint } from "../common/controls.js";
import { fill } from "../common/dom.js";
import { valueText } from "../common/format.js";
import { AiPicker } from "./ai-picker.js";
import { getScores, Latest } from "./api.js";

const meanings = {
  scores: "Scores are for the side to move, on this AI's own scale. The best are yellow.",
  probabilities: "This AI gives no scores, so these are the chances that it plays each move.",
  none: "This AI gives no scores for its moves here.",
};

/** What an AI thinks of each move, and what perfect play makes of it. */
export class Overlay {
  #game;
  #onChange;
  #picker;
  #truth;
  #meaning = hint();
  #error = new ErrorBox();
  #asked = "";
  #latest = new Latest();
  /** @type {Scores | null} */
  #scores = null;

  /**
   * @param {LabGame} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    this.#picker = new AiPicker({ label: "Scores from", ais: game.ais, initial: "", nobody: "Nobody" }, onChange);
    this.#truth = checkbox("Show each move's true outcome", onChange);
    this.element = card(
      "Overlay",
      this.#picker.element,
      this.#meaning,
      this.#error.element,
      game.small && this.#truth.element,
    );
  }

  /**
   * The notes that are known now. It asks for the rest, and calls `onChange` when they arrive.
   * @param {Place} place
   * @param {LegalMove[]} legal
   * @param {number} side
   * @returns {CellNote[]}
   */
  notes(place, legal, side) {
    const moves = legal.filter(({ cell }) => cell >= 0);
    this.#ask(moves.length ? place : null);
    const numbers = this.#scores?.numbers ?? {};
    const top = Math.max(...Object.values(numbers).map((number) => number ?? -Infinity));
    return moves.flatMap(({ move, cell, truth }) => {
      const number = numbers[move];
      const score =
        number == null ? "" : this.#scores?.kind === "scores" ? valueText(number) : `${Math.round(100 * number)}%`;
      const verdict = truth === "draw" ? "Draw" : (truth === "first") === (side === 0) ? "Win" : "Loss";
      const [text, below] = [score, truth && this.#truth.input.checked ? verdict : ""].filter(Boolean);
      return text ? [{ cell, text, below, best: score ? number === top : verdict === "Win" }] : [];
    });
  }

  /** @param {Place | null} place */
  async #ask(place) {
    const { choice } = this.#picker;
    const question = JSON.stringify([place, choice]);
    if (question === this.#asked) return;
    this.#asked = question;
    const wanted = this.#latest.begin();
    this.#scores = null;
    this.#error.clear();
    fill(this.#meaning, place && choice && "Scoring the moves…");
    if (!place || !choice) return;
    try {
      const scores = await getScores(this.#game, place, choice, "overlay");
      if (!wanted()) return;
      this.#scores = scores;
      fill(this.#meaning, meanings[scores.kind]);
      this.#onChange();
    } catch (error) {
      if (!wanted()) return;
      fill(this.#meaning);
      this.#error.show(error);
    }
  }
}
