/** @import { LegalMove } from "../common/types.js" */
/** @import { SeedField } from "./seed-field.js" */
/** @import { Fields, LabGame, MoveNote, Place, Scores } from "./types.js" */
import { card, checkbox, ErrorBox, hint } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { valueText } from "../common/format.js";
import { restorePickers } from "./ai-picker.js";
import { Latest } from "./api.js";
import { Scorer } from "./scorer.js";

const meanings = {
  scores: "Scores are for the side to move, on this AI's own scale. The best are yellow.",
  probabilities: "This AI gives no scores, so these are the chances that it plays each move.",
  none: "This AI gives no scores for its moves here.",
};

/**
 * If not, the board cannot show all the notes at once.
 * @param {LegalMove[]} legal
 */
function hasCellForEach(legal) {
  const cells = new Set(legal.map(({ path }) => path[0]));
  return cells.size === legal.length && legal.every(({ path }) => path.length === 1);
}

/** What an AI thinks of each move, and what perfect play makes of it. */
export class Overlay {
  #seed;
  #onChange;
  #scorer;
  #truth;
  #meaning = hint();
  #list = html("ul", { class: "row scored-moves", "aria-label": "Moves, the best first" });
  #error = new ErrorBox();
  #asked = "";
  #latest = new Latest();
  /** @type {Scores | null} */
  #scores = null;

  /**
   * @param {LabGame} game
   * @param {SeedField} seed
   * @param {() => void} onChange
   */
  constructor(game, seed, onChange) {
    this.#seed = seed;
    this.#onChange = onChange;
    this.#scorer = new Scorer(game, { label: "Scores from", initial: "", nobody: "Nobody" }, seed, onChange);
    this.#truth = checkbox("Show each move's true outcome", onChange);
    this.element = card(
      "Overlay",
      this.#scorer.picker.element,
      this.#meaning,
      this.#error.element,
      this.#scorer.again,
      game.small && this.#truth.element,
      this.#list,
      this.#scorer.prints.element,
    );
  }

  /** @returns {Fields} */
  get fields() {
    return { scores: this.#scorer.picker.setting || undefined, truth: this.#truth.input.checked ? "1" : undefined };
  }

  /**
   * @param {Fields} fields
   * @returns {string} what could not be restored
   */
  restore({ scores = "", truth }) {
    this.#truth.input.checked = truth === "1";
    return restorePickers([[this.#scorer.picker, scores]]);
  }

  /**
   * The notes that are known now, the best first. It asks for the rest, and calls `onChange` when they arrive.
   * @param {Place} place
   * @param {LegalMove[]} legal none where nobody has a choice
   * @param {number} side
   * @returns {MoveNote[]}
   */
  notes(place, legal, side) {
    this.#ask(legal.length ? place : null);
    const numbers = new Map(Object.entries(this.#scores?.numbers ?? {}));
    const top = Math.max(...[...numbers.values()].map((number) => number ?? -Infinity));
    const notes = legal.flatMap(({ move, truth }) => {
      const number = numbers.get(move);
      const score =
        number == null ? "" : this.#scores?.kind === "scores" ? valueText(number) : `${Math.round(100 * number)}%`;
      const outcome = truth === "draw" ? 0 : (truth === "first") === (side === 0) ? 1 : -1;
      const verdict = truth && this.#truth.input.checked ? ["Loss", "Draw", "Win"][outcome + 1] : "";
      const [text, below] = [score, verdict].filter(Boolean);
      const worth = numbers.size ? (number ?? -Number.MAX_VALUE) : outcome;
      return text ? [{ move, text, below, best: score ? number === top : outcome > 0, worth }] : [];
    });
    notes.sort((a, b) => b.worth - a.worth);
    this.#listNotes(hasCellForEach(legal) ? [] : notes);
    return notes;
  }

  /** @param {MoveNote[]} notes */
  #listNotes(notes) {
    fill(
      this.#list,
      notes.map(({ move, text, below, best }) =>
        html("li", { class: best && "best" }, html("bdi", {}, move), " ", html("b", {}, text), below && ` ${below}`),
      ),
    );
  }

  /** @param {Place | null} place */
  async #ask(place) {
    const { choice } = this.#scorer.picker;
    const question = JSON.stringify([place, this.#scorer.key]);
    this.#scorer.again.hidden = !choice || !place;
    if (question === this.#asked) return;
    this.#asked = question;
    const wanted = this.#latest.begin();
    this.#scores = null;
    this.#error.clear();
    fill(this.#meaning, place && choice && "Scoring the moves…");
    if (!place || !choice) return;
    try {
      const scores = await this.#scorer.score(place);
      if (!wanted()) return;
      this.#scores = scores;
      fill(this.#meaning, `${meanings[scores.kind]} Seed ${this.#seed.text}.`);
      this.#onChange();
    } catch (error) {
      if (!wanted()) return;
      fill(this.#meaning);
      this.#error.show(error);
    }
  }
}
